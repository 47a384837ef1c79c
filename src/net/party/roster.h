/* Who is in a party, and who plays which hero. The host decides, and every peer has a copy. */
#ifndef NET_PARTY_ROSTER_H
#define NET_PARTY_ROSTER_H

#include "net/codec/typed_text.h"
#include "net/transport/address.h"
#include "sim/actor.h"

enum { PARTY_SIZE = 4, NO_MEMBER = -1, TOKEN_BYTES = 16 };

typedef struct {
    uint8_t bytes[TOKEN_BYTES];
} Token;

typedef enum {
    MEMBER_VACANT,
    MEMBER_AWAY,     /* gone; bots keep its seats warm */
    MEMBER_ARRIVING, /* in touch, but still catching up with the attempt */
    MEMBER_PRESENT,
} Presence;

/* One machine, with any number of players on its couch. */
typedef struct {
    Presence presence;
    char name[PLAYER_NAME_SIZE];
    Token fingerprint; /* a hash of the token by which it is known when it returns */
    Address address;   /* where to look for it when the host is lost */
    bool ready;
} Member;

typedef struct {
    int member; /* NO_MEMBER for a bot */
    int player; /* on that member's couch, from 0 */
} Holder;

typedef struct {
    uint32_t id; /* tells two parties with one code apart; never 0 */
    int term;    /* counts the changes of host */
    int host;
    Member members[PARTY_SIZE];
    Holder seats[HERO_COUNT];
} Roster;

/* A request to be let in. */
typedef struct {
    char name[PLAYER_NAME_SIZE];
    Token token;                  /* random, and the same for as long as the program runs */
    int players;                  /* 0..HERO_COUNT; 0 only watches */
    HeroClass wishes[HERO_COUNT]; /* NO_HERO for any class */
    bool insists;                 /* on the wishes, rather than take another class */
} JoinRequest;

typedef enum { ADMITTED, PARTY_IS_FULL, CLASS_IS_TAKEN } Admission;

/* A party of one, who hosts. */
Roster roster_found(uint32_t id, const JoinRequest *founder);

/* Seats the applicant as MEMBER_ARRIVING, where it sat before if it is known, and sets `*member`.
 * A refusal changes nothing. */
Admission roster_admit(Roster *roster, const JoinRequest *request, int *member);

/* The member with this token, or NO_MEMBER. */
int roster_find(const Roster *roster, const Token *token);
/* Whether the applicant might be a member whose crash is not yet noticed. */
bool roster_may_have(const Roster *roster, const JoinRequest *request);

/* Moves a player to a class; to NO_HERO takes them off the couch. Two on one couch swap. Fails if
 * another member has it, unless that one is away and not `keep_for_the_away`. */
bool roster_choose(Roster *roster, Holder who, HeroClass choice, bool keep_for_the_away);

static inline bool roster_in_touch(const Roster *roster, int member)
{
    return member != NO_MEMBER && roster->members[member].presence >= MEMBER_ARRIVING;
}

/* Whether it is a party with a host, and that member is another who is in touch. */
bool roster_has_guest(const Roster *roster, int member);
int roster_size(const Roster *roster); /* of those in touch */
HeroSet roster_seats_of(const Roster *roster, int member);
/* The seats of members who are present. */
HeroSet roster_humans(const Roster *roster);
/* Its own while it is present; the host also answers for all that are left. */
HeroSet roster_steered_by(const Roster *roster, int member);

void roster_wire(Wire *wire, Roster *roster);
void join_request_wire(Wire *wire, JoinRequest *request);

#endif
