/* What passes between a relay and its users. It has a version of its own, so that one relay serves
 * every release of the game. */
#ifndef NET_TRANSPORT_RELAY_WIRE_H
#define NET_TRANSPORT_RELAY_WIRE_H

#include "net/codec/join_code.h"
#include "net/codec/version.h"
#include "net/transport/page_url.h"
#include "net/transport/transport.h"

enum {
    RELAY_VERSION = 1,
    RELAY_SLOTS = 8, /* a party, those who ask to join, and the not yet noticed dead */
};

typedef enum { RELAY_DATA, RELAY_DISCONNECT, RELAY_ENTER, RELAY_STATUS, RELAY_PAGE } RelayKind;

/* The first byte of every packet. */
typedef struct {
    RelayKind kind;
    bool client; /* whether the sender made the connection in question */
    int slot;    /* going in, the receiver's; coming out, the sender's */
} RelayHeader;

typedef enum { RELAY_TO_HOST, RELAY_TO_JOIN, RELAY_TO_RETURN } RelayIntent;

/* Follows RELAY_ENTER. Only `version` is there in every version. */
typedef struct {
    int version;
    RelayIntent intent;
    RelayId id;
} RelayEntry;

typedef enum {
    RELAY_ADMITTED,
    RELAY_OTHER_VERSION,
    RELAY_NO_PARTY,
    RELAY_CODE_IN_USE,
    RELAY_PARTY_FULL,
} RelayAnswer;

/* Follows RELAY_STATUS, which answers an entry and reports each arrival and departure. */
typedef struct {
    RelayAnswer answer;
    uint32_t neighbours; /* a bit for each other slot in use */
} RelayStatus;

/* Follows RELAY_PAGE, which a relay that serves browsers sends to whoever it admits. */
typedef struct {
    Version version; /* of the game in the page */
    int port;        /* TCP; 0 if it serves none */
    PageUrl url;     /* empty unless the page is elsewhere than on that port, as behind HTTPS */
} RelayPage;

void relay_header_wire(Wire *wire, RelayHeader *header);
void relay_entry_wire(Wire *wire, RelayEntry *entry);
void relay_status_wire(Wire *wire, RelayStatus *status);
void relay_page_wire(Wire *wire, RelayPage *page);

/* Sends `packet`, which is under PACKET_LIMIT, behind a header. */
void relay_send(Transport *transport, int conn, RelayHeader header, Packet packet);
void relay_send_entry(Transport *transport, int conn, RelayEntry entry);

#endif
