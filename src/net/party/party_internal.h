/* The inside of a Party, shared by the files that make it up:
 *
 *   party.c          links, and which handler gets which message
 *   admission.c      answering join requests
 *   host_search.c    finding a host: on first joining, and when the host is lost
 *   lobby.c          the roster, chat and shares
 *   members.c        idleness, removal and spectators' pings
 *   succession.c     handing the party over
 *   attempt.c        the bundle, orders and the schedule
 *   replication.c    the journal between the peers
 *   packet_writer.c  what goes in each unreliable packet, and when */
#ifndef NET_PARTY_PARTY_INTERNAL_H
#define NET_PARTY_PARTY_INTERNAL_H

#include "net/party/journal_codec.h"
#include "net/party/party.h"

#define SILENCE_SECONDS 3.0 /* after which a peer is given up */

enum { NO_ATTEMPT = -1, CHAT_PER_SECOND = 2, CHAT_BURST = 8 };

enum { CHECK_TICKS = 2 * TICKS_PER_SECOND, CHECKS_KEPT = 4 };

/* When a peer's frames went, and what the next one owes. */
typedef struct {
    TokenBucket budget;
    double sent_at, asked_at;
    bool urgent;       /* it has updates that were never sent, and cannot wait */
    int quick_repeats; /* left for the latest of those */
    bool owes_ack, owes_answer;
    ClockAnswer answer;
    int64_t mark; /* in its stream */
} SendState;

/* The far end of one connection. */
typedef struct {
    bool connected;
    Link link;
    int member;     /* NO_MEMBER unless it is our host or our guest */
    double join_at; /* by us, last; or by them, first */
    ClockSync clock;
    Stream stream;
    JournalCursor cursor;
    SendState sending;

    /* Only for a guest. */
    int entered;      /* the attempt that it has caught up with */
    int writing;      /* the one that its part of the journal belongs to */
    int welcome_size; /* bytes of updates that it was given to catch up by */
    double wrote_at;  /* when its lanes last grew, or were up to date */
    TokenBucket requests, chatter, updates, fetches;
} Peer;

#define FOR_EACH_PEER(peer, party) \
    for (Peer * (peer) = (party)->peers; (peer) < (party)->peers + PARTY_CONNS; (peer)++)
#define FOR_EACH_MEMBER(peer, party) \
    FOR_EACH_PEER (peer, party)      \
        if (peer_is_member(peer))

typedef struct {
    double began_at, connect_at;
    double take_over_at;
    bool went_silent;                /* the host did, and said no goodbye */
    double asking_until;             /* a first join's request is out, and unanswered */
    double lost_at[MEMBER_CAPACITY]; /* when this peer, as host, last lost each member */
    bool answered;                   /* whether anyone with the code has */
    Error complaint;                 /* the best reason so far to give up */
} HostSearch;

typedef struct {
    AttemptOrder order;
    int serial;
    Schedule schedule;
    bool scheduled; /* whether the schedule has come, and so all of the journal before it */
    bool entered, inherited;
    bool breaching, has_begun; /* the second also once the breach is over */
    unsigned awaited;          /* a bit for each member whom the start waits for */
    double start_by;

    Journal journal;
    int writers[LANE_COUNT]; /* members; a guest knows only which lanes are its own */
    int played_tick, missed_tick;
    WorldCheck checks[CHECKS_KEPT]; /* a guest's or its host's, whichever came first */
    bool has_diverged;
} Attempt;

typedef struct {
    bool is_watched;
    double at, next_word_at;
} PlayerActivity;

typedef struct {
    bool is_under_way;
    int heir;
    double began_at, call_at;
    unsigned callers; /* a bit for each member that the heir has heard from */
} Succession;

struct Party {
    PartyDef def;
    PartyState state;
    Error failure;
    double created_at, now;  /* `now` counts from then, and is the clock that other peers see */
    Peer peers[PARTY_CONNS]; /* by connection */
    HostSearch search;
    Address calls[PARTY_CALLS]; /* for a first join */
    int call_count;
    bool patient;
    bool stalled; /* as in a HostRank */

    Roster roster, announced;
    bool roster_changed;
    int me;
    int pings_ms[MEMBER_CAPACITY];
    PlayerActivity activity[HERO_COUNT];
    Pointing pointings[MEMBER_CAPACITY];
    Succession succession;
    Chat chat;
    TokenBucket chatter;
    Share shares[SHARE_SLOTS];
    int unechoed[SHARE_SLOTS]; /* our own shares that the host has yet to put in order */

    BundleTransfer bundle;
    Attempt attempt;
    double host_offset;   /* the host's clock less ours */
    Journal last_journal; /* of the last attempt that was played, whose end may be unseen */
    int last_serial;
};

static inline bool party_hosts(const Party *party)
{
    return party->state == PARTY_HOSTING;
}

/* Whether it is our host or one of our guests. */
static inline bool peer_is_member(const Peer *peer)
{
    return peer->connected && peer->member != NO_MEMBER;
}

/* Whether it is a browser that this peer serves. At a relay they are like any other. */
static inline bool peer_is_browser(const Peer *peer)
{
    return peer->link.address.port == BROWSER_PORT;
}

/* A handler returns false for what no honest peer sends, and the sender is dropped. The host's own
 * requests go through the same ones, with `from` NULL. */
typedef bool Handler(Party *party, Peer *from, const Message *message);

static inline int party_member_of(const Party *party, const Peer *from)
{
    return from != NULL ? from->member : party->me;
}

/* Whether the sender has a say in the game. */
static inline bool party_heeds(const Party *party, const Peer *from)
{
    return from == NULL || roster_seats_of(&party->roster, from->member) != 0;
}

/* party.c */
Peer *party_peer(Party *party, int member); /* NULL if there is no connection to it */
void party_connect(Party *party, Address address);
void party_drop(Party *party, Peer *peer);
void party_drop_quietly(Peer *peer); /* with no word in the roster, and no search */
void party_drop_all(Party *party, const Peer *except);
void party_request(Party *party, const Message *message); /* to the host, even if that is us */
void party_broadcast(Party *party, const Message *message);
void peer_send(Peer *peer, const Message *message);
void stream_add_update(Stream *stream, const Update *update);
void peer_queue(Peer *peer, const Update *update);

/* admission.c */
Handler admission_on_join;
HostRank party_host_rank(const Party *party);

/* host_search.c */
Handler search_on_refusal, search_on_welcome;
void search_begin(Party *party, double extra_seconds);
void search_update(Party *party);
void search_take_over(Party *party, bool is_handed_over);
void search_send_join(Party *party, Peer *peer);
void search_on_link_error(Party *party, Peer *peer, LinkStatus status);

/* lobby.c */
Handler lobby_on_roster, lobby_on_choice, lobby_on_ready, lobby_on_pings;
Handler lobby_pass_on_chat, lobby_on_chat, lobby_pass_on_share, lobby_on_share;
void lobby_welcome(Party *party, Peer *guest);
void lobby_update(Party *party);

/* members.c */
Handler members_on_attention, members_pass_on_point, members_on_point;
void members_update(Party *party);

/* succession.c */
Handler succession_on_word, succession_on_ready;
void succession_note_caller(Party *party, const Token *token);
void succession_update(Party *party);

/* attempt.c */
Handler attempt_on_fetch, attempt_on_piece, attempt_on_pause;
void attempt_on_order(Party *party, const AttemptOrder *order);
void attempt_on_entered(Party *party, Peer *guest, int number);
void attempt_welcome(Party *party, Peer *guest);
void attempt_inherit(Party *party, unsigned awaited);
void attempt_update(Party *party);
bool party_clock_is_shared(const Party *party);

/* replication.c */
Handler replication_on_updates;
void replication_welcome(Party *party, Peer *guest);
void replication_reclaim(Party *party, int member); /* its lanes, for the host */
void replication_update(Party *party);
bool replication_has_news(const Party *party, const Peer *peer);
void replication_queue(Party *party, Peer *peer); /* all of the journal that it lacks */

/* packet_writer.c */
Handler writer_on_question, writer_on_answer, writer_on_ack;
void writer_send_if_due(Party *party, Peer *peer);

#endif
