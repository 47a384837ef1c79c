/* A party on the real network: its socket, the look-up of the address that the player gave, and,
 * only if asked for, the LAN beacon and the router's port. Nothing here blocks. */
#ifndef NET_SESSION_H
#define NET_SESSION_H

#include "net/party/invite.h"
#include "net/party/party.h"
#include "net/transport/upnp.h"

typedef struct {
    bool hosts;
    /* To join: as pasted, typed or listed. To host: the code, and the relay if there is to be one.
     * A host with no code gets a generated one if it uses a relay or opens the router. */
    Invite invite;
    int port; /* to listen on: GAME_PORT for a host without a relay, and otherwise 0 for any */
    JoinRequest request;
    /* These two apply while this peer hosts without a relay, also by taking over. */
    bool announce, use_upnp;

    Transport *transport;   /* if not NULL, taken over and used instead of a socket */
    const Version *version; /* NULL for this game's own */
} SessionDef;

typedef struct Session Session;

/* Returns NULL if the port is in use. */
Session *session_create(const SessionDef *def, double now, Error *err);
void session_destroy(Session *session); /* Accepts NULL. */

/* Includes party_receive. */
void session_update(Session *session, double now);

/* NULL until the address has been looked up. */
Party *session_party(const Session *session);
/* For the player; NULL unless the session is over. */
const char *session_failure(const Session *session);

/* For friends to join by. It changes once the router has told its address. */
Invite session_invite(const Session *session);

typedef struct {
    bool blocked; /* friends on the internet cannot get in */
    Error words;  /* who can join, and if not everyone, the ways round; empty for a guest */
} Advice;

Advice session_advice(const Session *session);

#endif
