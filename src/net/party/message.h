/* The messages that peers exchange over an encrypted link. A packet is one or more messages.
 * docs/reference/protocol.md has the conversation; raise PROTOCOL_VERSION when any bytes change. */
#ifndef NET_PARTY_MESSAGE_H
#define NET_PARTY_MESSAGE_H

#include "net/link/clock_sync.h"
#include "net/link/reliable_stream.h"
#include "net/party/bundle_transfer.h"
#include "net/party/roster.h"
#include "sim/claim.h"

enum {
    SHARE_LIMIT = 1024,
    SHARE_SLOTS = HERO_COUNT + 2,
    PIECE_SIZE = 32000,
    BUNDLE_LIMIT = 32 << 20,
    OPENING_LIMIT = 200,
    JOURNAL_PART_LIMIT = STREAM_RECORD_LIMIT - 1,
    PING_LIMIT_MS = 9999,
    NEVER_STOPS = TICK_LIMIT,
};

typedef enum {
    /* Sent surely. */
    MESSAGE_JOIN,
    MESSAGE_REFUSAL,
    MESSAGE_ROSTER, /* the first is the welcome */
    MESSAGE_CHOICE,
    MESSAGE_READY,
    MESSAGE_CHAT,
    MESSAGE_SHARE,
    MESSAGE_FETCH,
    MESSAGE_PIECE,
    MESSAGE_PAUSE,
    MESSAGE_ATTENTION,
    MESSAGE_POINT,
    MESSAGE_SUCCESSION,
    /* Sent in frames. */
    MESSAGE_QUESTION,
    MESSAGE_ANSWER,
    MESSAGE_PINGS,
    MESSAGE_ACK,
    MESSAGE_UPDATES,
    MESSAGE_KIND_COUNT,
} MessageKind;

/* Of two who both host one party, the higher carries on. */
typedef struct {
    uint32_t party; /* 0 from a newcomer, which says nothing else */
    int member;
    bool hosting;
    bool stalled; /* it lost its guests by a stall of its own */
    int size, term;
} HostRank;

typedef enum {
    /* Final. */
    REFUSAL_FULL,
    REFUSAL_CLASS_TAKEN,
    REFUSAL_REMOVED, /* also from the host, to a guest */
    REFUSAL_NEEDS_CODE,
    REFUSAL_OTHER_PARTY,
    /* Worth another join request. */
    REFUSAL_NOT_HOST,
    REFUSAL_WAIT,      /* the party is in better hands than the caller's */
    REFUSAL_ELSEWHERE, /* and this is where */
} RefusalReason;

/* From the host. The heir's one word, that all have called, is the first. */
typedef enum { SUCCESSION_CALL, SUCCESSION_GO, SUCCESSION_OFF } SuccessionStage;

typedef struct {
    MessageKind kind;
    union {
        struct {
            JoinRequest request;
            HostRank rank;
        } join;
        struct {
            RefusalReason reason;
            Address host;
        } refusal;
        struct {
            int you;
            Roster roster;
        } roster;
        struct {
            int player;
            HeroClass seat;
        } choice;
        bool ready;
        struct {
            int member; /* the host fills it in, as it does for a share */
            char text[CHAT_SIZE];
        } chat;
        struct {
            int member;
            int slot;
            Span bytes;
        } share;
        struct {
            uint32_t bundle;
            int offset;
            Span bytes; /* none in a fetch */
        } piece;
        bool pause;
        struct {
            HeroClass seat;
            Attention state;
        } attention;
        struct {
            int member;
            Vec2 at;
        } point;
        struct {
            SuccessionStage stage;
            int heir;
        } succession;
        double asked_at;
        ClockAnswer answer;
        int pings_ms[MEMBER_CAPACITY];
        Sequence ack;
        StreamSlice updates;
    };
} Message;

/* Read into a zeroed Message. Its spans then point into the wire's bytes. */
void message_wire(Wire *wire, Message *message);

/* When an attempt's ticks fall. */
typedef struct {
    bool started;
    double origin; /* when `origin_tick` falls, on the host's clock */
    int origin_tick;
    int stop_tick; /* NEVER_STOPS unless paused */
    int paused_by;
    int speed;     /* percent */
    int skip_tick; /* up to which the ticks fall SKIP_SPEED times as fast */
} Schedule;

typedef struct {
    int number; /* 0..255, and round again */
    BundleInfo bundle;
    uint8_t opening[OPENING_LIMIT]; /* the match's own account of how it begins */
    int opening_size;
} AttemptOrder;

/* Part of a settled world's hash. */
typedef struct {
    int tick;
    uint32_t hash;
} WorldCheck;

typedef enum {
    UPDATE_JOURNAL, /* of the attempt last ordered, or from a guest, that it last said it writes */
    UPDATE_ATTEMPT, /* followed by its journal so far, and then its schedule */
    UPDATE_HANDOVER,
    UPDATE_SCHEDULE,
    UPDATE_WRITING,
    UPDATE_ENTERED,
    UPDATE_CHECK,
} UpdateKind;

/* A record of a Stream: what must arrive at once, and in order. */
typedef struct {
    UpdateKind kind;
    union {
        Span journal; /* see journal_codec.h */
        AttemptOrder attempt;
        HeroClass seat; /* whose lane the receiver writes from here on */
        Schedule schedule;
        int number; /* of an attempt */
        WorldCheck check;
    };
} Update;

/* Read into a zeroed Update. */
void update_wire(Wire *wire, Update *update);

#endif
