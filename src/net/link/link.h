/* One secure connection between two copies of the game: a handshake that compares versions and
 * agrees on keys, and then encrypted packets. */
#ifndef NET_LINK_LINK_H
#define NET_LINK_LINK_H

#include "base/token_bucket.h"
#include "net/codec/version.h"
#include "net/link/cipher.h"

enum { LINK_PAYLOAD_LIMIT = PACKET_LIMIT - CIPHER_OVERHEAD - 1 }; /* one byte is the relay's */

typedef struct {
    Version version;
    Secret secret;
} Credentials;

/* The only thing said in the clear. */
typedef struct {
    Version version;
    bool has_code;
    uint8_t offer[KEY_BYTES];
} Greeting;

typedef enum {
    LINK_CONNECTING,
    LINK_GREETING,
    LINK_UNPROVEN, /* Keys are agreed. The caller speaks first, so that a stranger gets nothing to
                      test guesses against. */
    LINK_TRUSTED,
} LinkStage;

typedef enum {
    LINK_NOTHING,
    LINK_GREETED, /* the caller may now send */
    LINK_PAYLOAD,
    /* After these the owner disconnects. */
    LINK_CLOSED,
    LINK_GARBAGE,
    LINK_OTHER_VERSION,
    LINK_WRONG_CODE,
} LinkStatus;

typedef struct {
    Transport *transport; /* both are borrowed */
    const Credentials *credentials;
    int conn;
    Address address;
    bool client;

    /* The rest starts zeroed, and is the link's to change. */
    LinkStage stage;
    Greeting theirs;
    Cipher cipher;
    TokenBucket allowance;
    double heard_at;
} Link;

/* Call it once the first five fields are set. */
void link_start(Link *link, double now);

/* On LINK_PAYLOAD, `*payload` lies in `buffer`, which must hold PACKET_LIMIT bytes. */
LinkStatus link_receive(Link *link, const ConnEvent *event, double now, uint8_t *buffer,
                        Packet *payload);

void link_send(Link *link, Packet payload);

#endif
