/* Encrypts and authenticates one connection's packets under the join code, and rejects repeats.
 * Each end offers a fresh public key, so a recording is no use on another connection, nor to
 * someone who learns the code later. */
#ifndef NET_LINK_CIPHER_H
#define NET_LINK_CIPHER_H

#include "net/codec/join_code.h"
#include "net/transport/transport.h"

enum { CIPHER_OVERHEAD = 18 }; /* the most bytes that encryption adds */

typedef struct {
    uint8_t offer[KEY_BYTES]; /* public, for the far end */
    uint8_t private_key[KEY_BYTES];
    uint8_t send_key[KEY_BYTES], receive_key[KEY_BYTES];
    uint64_t sent[2], expected[2]; /* packet numbers, by Channel */
    uint64_t seen;                 /* bit n: the unreliable packet n + 1 before the expected one */
} Cipher;

void cipher_start(Cipher *cipher);
/* Fails only on an invalid offer. A wrong secret shows when the first packet does not open. */
bool cipher_agree(Cipher *cipher, const Secret *secret, const uint8_t offer[KEY_BYTES],
                  bool client);

/* Both write to `buffer`, which must hold the packet and CIPHER_OVERHEAD more. */
Packet cipher_encrypt(Cipher *cipher, Packet plain, uint8_t *buffer);
/* Refuses what is altered or repeated, and a reliable packet that is out of order. */
bool cipher_decrypt(Cipher *cipher, Packet encrypted, uint8_t *buffer, Packet *plain);

#endif
