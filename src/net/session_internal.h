/* The inside of a Session, shared by the files that make it up:
 *
 *   session.c           the socket, the party, and each way in
 *   session_invite.c    which addresses go in an invite
 *   session_browsers.c  the page, and its port
 *   session_words.c     what the player is told */
#ifndef NET_SESSION_INTERNAL_H
#define NET_SESSION_INTERNAL_H

#include "base/file.h"
#include "net/session.h"
#include "net/transport/dns.h"
#include "net/transport/lan_discovery.h"
#include "net/transport/port_mapping.h"
#include "net/transport/punch.h"

/* A host with a spare relay asks its router first, and turns to the relay if that opens nothing. */
typedef enum { SPARE_UNUSED, SPARE_WAITING, SPARE_CALLED, SPARE_FAILED } SpareState;

struct Session {
    SessionDef def;             /* its transport passes to the party */
    Transport *joined, *socket; /* that transport and its UDP side, if it is a real socket */
    bool is_in_browser;
    Secret secret;
    Party *party;
    Error failure;
    double now;

    DnsLookup lookup; /* of the invite's endpoint */
    bool is_looking_up;
    Address found;

    Interfaces interfaces;
    double scan_at;
    bool is_offline; /* the host is lost, and no interface leads to where it was */

    LanBeacon *beacon;
    PortMapping *mapping;
    SpareState spare;
    Punch *punch;
    bool awaits_knock; /* a guest whose invite asks for a reply, until the host is heard */
    double punch_began_at;

    Path web_folder;
    Transport *server; /* the other side of `joined`, while browsers are served */
    PortMapping *web_mapping;
};

static inline PartyState session_state(const Session *session)
{
    return session->party != NULL ? party_state(session->party) : PARTY_CONNECTING;
}

static inline bool session_hosts_directly(const Session *session)
{
    return session_state(session) == PARTY_HOSTING && !session->def.invite.by_relay;
}

static inline bool session_is_punching(const Session *session)
{
    return session->punch != NULL && punch_status(session->punch).stun == STUN_KNOWN;
}

static inline bool session_router_is_open(const Session *session)
{
    return session->mapping != NULL && mapping_status(session->mapping).state == MAPPING_OPEN;
}

/* MAPPING_ABSENT if the router is not asked. */
static inline MappingStatus session_web_router(const Session *session)
{
    return session->web_mapping != NULL ? mapping_status(session->web_mapping)
                                        : (MappingStatus){.state = MAPPING_ABSENT};
}

/* session_browsers.c */
bool session_open_server(Session *session, Error *err);
void session_mind_browsers(Session *session);
/* Of a host who serves it: the address that most friends can reach, as a link has only one. */
Endpoint session_page_server(const Session *session);

/* session_invite.c */
bool session_has_public_interface(const Session *session);
/* Whether a guest's host is the one that its invite names. */
bool session_has_invited_host(const Session *session);

/* session_words.c */
/* Why the STUN server's answer, or its silence, rules punching out. */
Error session_stun_failure(const Session *session);

#endif
