/* Makes one line's packets unreadable, unforgeable and unrepeatable to anyone without the code.
 * Each end offers a fresh public key, so a recording is no use on another line, nor to someone
 * who learns the code later. */
#ifndef NET_LINK_CIPHER_H
#define NET_LINK_CIPHER_H

#include "net/codec/join_code.h"
#include "net/transport/transport.h"

enum { SEAL_OVERHEAD = 18 }; /* the most bytes that sealing adds */

typedef struct {
    uint8_t offer[KEY_BYTES]; /* public, for the far end */
    uint8_t private_key[KEY_BYTES];
    uint8_t send_key[KEY_BYTES], receive_key[KEY_BYTES];
    uint64_t sent[2], expected[2]; /* packet numbers, by Carriage */
    uint64_t seen;                 /* bit n: the lossy packet n + 1 before the expected one */
} Seal;

void seal_start(Seal *seal);
/* Fails only on an invalid offer. A wrong secret shows when the first packet does not open. */
bool seal_agree(Seal *seal, const Secret *secret, const uint8_t offer[KEY_BYTES], bool dialled);

/* Both write to `buffer`, which must hold the packet and SEAL_OVERHEAD more. */
Packet seal_close(Seal *seal, Packet plain, uint8_t *buffer);
/* Refuses what is altered or repeated, and a sure packet that is out of turn. */
bool seal_open(Seal *seal, Packet sealed, uint8_t *buffer, Packet *plain);

#endif
