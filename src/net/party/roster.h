/* Who is in a party, and who plays which hero. The host decides, and every peer has a copy. */
#ifndef NET_PARTY_ROSTER_H
#define NET_PARTY_ROSTER_H

#include "net/codec/typed_text.h"
#include "net/transport/address.h"
#include "sim/actor.h"

enum {
    PARTY_SIZE = HERO_COUNT, /* of machines with a seat */
    SPECTATOR_CAPACITY = 4,
    MEMBER_CAPACITY = PARTY_SIZE + SPECTATOR_CAPACITY,
    REMOVED_CAPACITY = 8, /* past that, the first to be removed is forgotten */
    NO_MEMBER = -1,
    TOKEN_BYTES = 16,
};

typedef struct {
    uint8_t bytes[TOKEN_BYTES];
} Token;

typedef enum {
    MEMBER_VACANT,
    MEMBER_AWAY,     /* gone; bots keep its seats warm */
    MEMBER_ARRIVING, /* in touch, but still catching up with the attempt */
    MEMBER_PRESENT,
} Presence;

/* One machine, with any number of players on its couch. With no seat it is a spectator. */
typedef struct {
    Presence presence;
    char name[PLAYER_NAME_SIZE];
    Token fingerprint; /* a hash of the token by which it is known when it returns */
    uint32_t identity; /* part of a hash of its installation's */
    Address address;   /* where to look for it when the host is lost */
    bool ready;
} Member;

typedef struct {
    int member; /* NO_MEMBER for a bot */
    int player; /* on that member's couch, from 0 */
} Holder;

typedef enum {
    ATTENTION_PAID,
    ATTENTION_IDLE,     /* its player has touched nothing for a while, and has no vote */
    ATTENTION_STOOD_IN, /* and a bot plays for them until they do */
} Attention;

typedef struct {
    uint32_t id; /* tells two parties with one code apart; never 0 */
    int term;    /* counts the changes of host */
    int host;
    bool was_handed_over; /* and not lost, at the last change of host */
    Member members[MEMBER_CAPACITY];
    Holder seats[HERO_COUNT];
    Attention attention[HERO_COUNT];
    HeroSet trades[HERO_COUNT];         /* the one seat, if any, that each would trade for */
    uint32_t removed[REMOVED_CAPACITY]; /* identities, the latest first; 0 for none */
} Roster;

/* A request to be let in. */
typedef struct {
    char name[PLAYER_NAME_SIZE];
    Token token;                  /* random, and the same for as long as the program runs */
    Token identity;               /* the same whenever it runs; with zero, the name serves */
    int players;                  /* 0..HERO_COUNT; 0 only watches */
    HeroClass wishes[HERO_COUNT]; /* NO_HERO for any class */
    bool insists;                 /* on the wishes, rather than take another class or watch */
} JoinRequest;

typedef enum { ADMITTED, PARTY_IS_FULL, CLASS_IS_TAKEN, WAS_REMOVED } Admission;

Token token_of_text(const char *text);

/* A party of one, who hosts. */
Roster roster_found(uint32_t id, const JoinRequest *founder);

/* Seats the applicant as MEMBER_ARRIVING, where it sat before if it is known, and sets `*member`.
 * A refusal changes nothing. */
Admission roster_admit(Roster *roster, const JoinRequest *request, int *member);

/* The member with this token, or NO_MEMBER. */
int roster_find(const Roster *roster, const Token *token);
/* Whether the applicant might be a member whose crash is not yet noticed. */
bool roster_may_have(const Roster *roster, const JoinRequest *request);

/* Moves a player to a class; to NO_HERO takes them off the couch. Two on one couch swap. If another
 * member in touch has it, this asks to trade, takes that back, or accepts their asking, as long as
 * `may_trade`. Returns whether anything changed. */
bool roster_choose(Roster *roster, Holder who, HeroClass choice, bool may_trade);
/* The seat that this one's player would trade for, or NO_HERO. */
HeroClass roster_trade_of(const Roster *roster, HeroClass seat);

/* Frees the member's place and seats, and refuses it from then on. */
void roster_remove(Roster *roster, int member);

static inline bool roster_in_touch(const Roster *roster, int member)
{
    return member != NO_MEMBER && roster->members[member].presence >= MEMBER_ARRIVING;
}

/* Whether it is a party with a host, and that member is another who is in touch. */
bool roster_has_guest(const Roster *roster, int member);
int roster_size(const Roster *roster); /* of those in touch */
HeroSet roster_seats_of(const Roster *roster, int member);
int roster_spectator_count(const Roster *roster);
HeroSet roster_idle_seats(const Roster *roster);
/* The seats of members who are present, unless a bot stands in. */
HeroSet roster_humans(const Roster *roster);
/* Its own while it is present; the host also answers for all that are left. */
HeroSet roster_steered_by(const Roster *roster, int member);

void roster_wire(Wire *wire, Roster *roster);
void join_request_wire(Wire *wire, JoinRequest *request);

#endif
