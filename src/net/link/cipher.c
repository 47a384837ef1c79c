#include "net/link/cipher.h"

#include <sodium.h>

#include "net/codec/sequence.h"

enum { TAG_BYTES = crypto_aead_chacha20poly1305_ietf_ABYTES, WINDOW = 64 };

typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} Nonce;

static Nonce nonce_for(Carriage carriage, uint64_t number)
{
    Nonce nonce = {{(uint8_t)carriage}};
    for (int i = 0; i < 8; i++) {
        nonce.bytes[4 + i] = (uint8_t)(number >> (8 * i));
    }
    return nonce;
}

void seal_start(Seal *seal)
{
    *seal = (Seal){0};
    uint8_t seed[crypto_kx_SEEDBYTES];
    secret_bytes(seed, sizeof seed);
    crypto_kx_seed_keypair(seal->offer, seal->private_key, seed);
}

bool seal_agree(Seal *seal, const Secret *secret, const uint8_t offer[KEY_BYTES], bool dialled)
{
    uint8_t receive[KEY_BYTES];
    uint8_t send[KEY_BYTES];
    const int status = (dialled ? crypto_kx_client_session_keys : crypto_kx_server_session_keys)(
        receive, send, seal->offer, seal->private_key, offer);
    sodium_memzero(seal->private_key, KEY_BYTES);
    if (status != 0) {
        return false;
    }
    crypto_generichash(seal->receive_key, KEY_BYTES, receive, KEY_BYTES, secret->key, KEY_BYTES);
    crypto_generichash(seal->send_key, KEY_BYTES, send, KEY_BYTES, secret->key, KEY_BYTES);
    return true;
}

Packet seal_close(Seal *seal, Packet plain, uint8_t *buffer)
{
    const uint64_t number = seal->sent[plain.carriage]++;
    Serial serial = serial_of((int64_t)number);
    Wire header = {.out = buffer, .size = SEAL_OVERHEAD};
    if (plain.carriage == CARRIAGE_LOSSY) {
        serial_wire(&header, &serial);
    }
    const Nonce nonce = nonce_for(plain.carriage, number);
    crypto_aead_chacha20poly1305_ietf_encrypt(buffer + header.used, NULL, plain.bytes, plain.size,
                                              NULL, 0, NULL, nonce.bytes, seal->send_key);
    return (Packet){plain.carriage, buffer, header.used + plain.size + TAG_BYTES};
}

static bool is_fresh(const Seal *seal, uint64_t number)
{
    const uint64_t expected = seal->expected[CARRIAGE_LOSSY];
    const uint64_t age = expected - 1 - number;
    return number >= expected || (age < WINDOW && (seal->seen >> age & 1) == 0);
}

static void mark_seen(Seal *seal, uint64_t number)
{
    uint64_t *expected = &seal->expected[CARRIAGE_LOSSY];
    if (number >= *expected) {
        const uint64_t advance = number + 1 - *expected;
        seal->seen = advance < WINDOW ? seal->seen << advance : 0;
        *expected = number + 1;
    }
    seal->seen |= (uint64_t)1 << (*expected - 1 - number);
}

bool seal_open(Seal *seal, Packet sealed, uint8_t *buffer, Packet *plain)
{
    const bool lossy = sealed.carriage == CARRIAGE_LOSSY;
    uint64_t number = seal->expected[sealed.carriage];
    Wire header = {.in = sealed.bytes, .size = sealed.size};
    if (lossy) {
        Serial serial = {0};
        serial_wire(&header, &serial);
        number = (uint64_t)serial_near(serial, (int64_t)number);
    }
    const Nonce nonce = nonce_for(sealed.carriage, number);
    if (sealed.size < header.used + TAG_BYTES || (lossy && !is_fresh(seal, number)) ||
        crypto_aead_chacha20poly1305_ietf_decrypt(buffer, NULL, NULL, sealed.bytes + header.used,
                                                  sealed.size - header.used, NULL, 0, nonce.bytes,
                                                  seal->receive_key) != 0) {
        return false;
    }
    if (lossy) {
        mark_seen(seal, number);
    } else {
        seal->expected[CARRIAGE_SURE]++;
    }
    *plain = (Packet){sealed.carriage, buffer, sealed.size - header.used - TAG_BYTES};
    return true;
}
