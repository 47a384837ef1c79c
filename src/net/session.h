/* A party on the real network: its socket, and the ways by which friends reach it. It contacts
 * only those that its definition, or a later call, names. Nothing here blocks, but that a host
 * who stops hosting waits a moment for the router to close its port. */
#ifndef NET_SESSION_H
#define NET_SESSION_H

#include "net/party/invite.h"
#include "net/party/party.h"
#include "net/web/web_socket.h"

typedef struct {
    bool hosts;
    /* To join: as pasted, typed or listed. To host: the code, and the relay if there is to be one.
     * A host with no code gets a generated one if any way below leads to the internet. */
    Invite invite;
    int port; /* to listen on: GAME_PORT for a host without a relay, and otherwise 0 for any */
    JoinRequest request;

    /* These three apply while this peer hosts, also by taking over. */
    bool announce;       /* on the LAN; at a relay only with the next */
    bool announces_code; /* so that whoever sees the party there can join it */
    bool asks_router;    /* for the port */
    /* Each of these is left out if its host is empty. */
    Endpoint address;     /* as session_set_address; a port of 0 is the session's own */
    Endpoint spare_relay; /* for a host whose router opens nothing */
    Endpoint stun;        /* as session_punch */

    bool takes_browsers;    /* from the start, as session_take_browsers */
    int web_port;           /* TCP, for them; 0 for any */
    const char *web_folder; /* where their page is; may be NULL */

    WebSocket *web_socket;  /* if not NULL, taken over and used as in a browser */
    Transport *transport;   /* if not NULL, taken over and used instead of a socket */
    const Version *version; /* NULL for this game's own */
} SessionDef;

typedef struct Session Session;

/* Returns NULL if a port is in use, if there is no page to serve, or in a browser with no link. */
Session *session_create(const SessionDef *def, double now, Error *err);
void session_destroy(Session *session); /* Accepts NULL. */

/* Includes party_receive. */
void session_update(Session *session, double now);

/* NULL until the way is settled. While that is connecting, an update may replace it. */
Party *session_party(const Session *session);
/* For the player; NULL unless the session is over. */
const char *session_failure(const Session *session);
/* For the player: what a peer that has no host, yet or any more, is waiting for. */
Error session_status(const Session *session);
int session_port(const Session *session);

/* ---- Invites. ---- */

typedef enum {
    INVITE_NONE,     /* none would work: offer none */
    INVITE_PENDING,  /* likewise, for a few seconds */
    INVITE_NEARBY,   /* on this machine's networks and VPNs */
    INVITE_BY_REPLY, /* anywhere, once the host has pasted the friend's reply */
    INVITE_ANYWHERE,
} InviteRange;

typedef struct {
    InviteRange range;
    bool blocked; /* something that was tried has failed */
    Error words;  /* who can join, and if not everyone, what to try next; may be empty */
} Advice;

Advice session_advice(const Session *session);
/* For friends to join by, with every address that may work. It changes as the advice does. */
Invite session_invite(const Session *session);
/* For this peer to come back by, whoever hosts by then. */
Invite session_way_back(const Session *session);

/* ---- More ways in. ---- */

typedef struct {
    bool can_widen; /* it hosts, with a code and no relay, and so may use the calls below */
    bool can_punch; /* also for a guest whose invite asks for a reply */
    bool asks_router;
    uint32_t public_ip; /* as the router or a STUN server has told it; or IP_ANY */
} Ways;

Ways session_ways(const Session *session);
void session_ask_router(Session *session);
/* Puts an address that the player vouches for first in the invite, in place of any punching that
 * nobody has come by. An empty host takes it out. */
void session_set_address(Session *session, const Endpoint *address);
/* Asks that STUN server for this machine's public address, and meets by hole punching. */
void session_punch(Session *session, const Endpoint *stun);
/* A guest's, for the host; empty unless it is waiting for the host to paste it. */
ReplyText session_reply(const Session *session);
bool session_takes_replies(const Session *session);
/* For a host: knocks for every reply in the text. Fails if there is none for this party. */
bool session_take_replies(Session *session, const char *text, Error *err);

/* ---- Browsers. ---- */

/* Whether it is an installed game that hosts, and so has a say in this. */
bool session_decides_on_browsers(const Session *session);
bool session_takes_browsers(const Session *session);
/* Makes the invite a link. Unless a relay does it, serves the page and its players on a TCP port:
 * of the UDP port's number, if that is free. A party with no code gets one. Turning it off closes
 * that port, on those who play through it too. On failure nothing changes. */
bool session_take_browsers(Session *session, bool is_wanted, Error *err);
/* Empty unless the party is at a relay that serves the page of this version. */
PageUrl session_relay_page(const Session *session);

#endif
