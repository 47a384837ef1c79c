/* The strings that friends copy and paste to each other. An invite is all that it takes to join:
 *
 *   kingsbreach://relay/HOST:PORT/CODE
 *   kingsbreach://join/HOST:PORT/CODE, then any /or/IP:PORT, and perhaps /punch/IP:PORT
 *
 * A link is an invite that a browser can open too. What follows the # is not sent to its server:
 *
 *   PAGE#relay/CODE or PAGE#join/CODE, then /udp/HOST:PORT unless PAGE implies it, and the rest
 *
 * A reply answers one that has /punch/, and tells the host where to knock. */
#ifndef NET_PARTY_INVITE_H
#define NET_PARTY_INVITE_H

#include "net/codec/join_code.h"
#include "net/transport/page_url.h"

#define INVITE_SCHEME "kingsbreach"

enum { INVITE_OTHERS = 8 };

typedef struct {
    Endpoint endpoint; /* of the host, or of the relay */
    bool by_relay;
    JoinCode code;
    Address others[INVITE_OTHERS]; /* where else the host may be reached */
    int other_count;
    Address punch; /* where it can be once it has a reply; zero if it takes none */
    PageUrl page;  /* makes it a link */
} Invite;

typedef struct {
    char text[sizeof INVITE_SCHEME "://relay//" + sizeof(PageUrl) + sizeof(EndpointText) +
              (size_t)3 * CODE_SIZE + (INVITE_OTHERS + 1) * sizeof "/punch/255.255.255.255:65535"];
} InviteText;

InviteText invite_text(const Invite *invite);
/* As its endpoint if it has none yet. Does nothing with port 0, a repeat, or one too many. */
void invite_add(Invite *invite, Address address);

/* Whether `text` has something that begins like an invite. */
bool invite_is_in(const char *text);
/* Finds an invite or a link anywhere in `text`, such as a whole chat message, in any letter case.
 * Failing that, reads `text` as a host's address, with no code. */
bool invite_parse(const char *text, Invite *invite, Error *err);

typedef struct {
    char text[sizeof "reply-0000-0000-0000-0000"];
} ReplyText;

ReplyText reply_text(Address guest, const Secret *secret);
/* Finds the next reply in `*text`, and moves that past it. Returns false if there is none. The
 * address is zero if the reply is mistyped, or meant for another party. */
bool reply_next(const char **text, const Secret *secret, Address *guest);

#endif
