/* All that a friend needs to join, as one string to copy and paste:
 * kingsbreach://join/HOST:PORT/CODE or kingsbreach://relay/HOST:PORT/CODE. */
#ifndef NET_PARTY_INVITE_H
#define NET_PARTY_INVITE_H

#include "net/codec/join_code.h"
#include "net/transport/address.h"

typedef struct {
    Endpoint endpoint; /* of the host, or of the relay */
    bool by_relay;
    JoinCode code;
} Invite;

typedef struct {
    char text[sizeof "kingsbreach://relay//" + sizeof(EndpointText) + (size_t)3 * CODE_SIZE];
} InviteText;

InviteText invite_text(const Invite *invite);

/* Finds an invite anywhere in `text`, such as a whole chat message. Failing that, reads `text` as
 * a host's address, with no code. */
bool invite_parse(const char *text, Invite *invite, Error *err);

#endif
