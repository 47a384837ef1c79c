#include "net/link/cipher.h"

#include <sodium.h>

#include "net/codec/sequence.h"

enum { TAG_BYTES = crypto_aead_chacha20poly1305_ietf_ABYTES, WINDOW = 64 };

typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} Nonce;

static Nonce nonce_for(Channel channel, uint64_t number)
{
    Nonce nonce = {{(uint8_t)channel}};
    for (int i = 0; i < 8; i++) {
        nonce.bytes[4 + i] = (uint8_t)(number >> (8 * i));
    }
    return nonce;
}

void cipher_start(Cipher *cipher)
{
    *cipher = (Cipher){0};
    uint8_t seed[crypto_kx_SEEDBYTES];
    secret_bytes(seed, sizeof seed);
    crypto_kx_seed_keypair(cipher->offer, cipher->private_key, seed);
}

bool cipher_agree(Cipher *cipher, const Secret *secret, const uint8_t offer[KEY_BYTES], bool client)
{
    uint8_t receive[KEY_BYTES];
    uint8_t send[KEY_BYTES];
    const int status = (client ? crypto_kx_client_session_keys : crypto_kx_server_session_keys)(
        receive, send, cipher->offer, cipher->private_key, offer);
    sodium_memzero(cipher->private_key, KEY_BYTES);
    if (status != 0) {
        return false;
    }
    crypto_generichash(cipher->receive_key, KEY_BYTES, receive, KEY_BYTES, secret->key, KEY_BYTES);
    crypto_generichash(cipher->send_key, KEY_BYTES, send, KEY_BYTES, secret->key, KEY_BYTES);
    return true;
}

Packet cipher_encrypt(Cipher *cipher, Packet plain, uint8_t *buffer)
{
    const uint64_t number = cipher->sent[plain.channel]++;
    Sequence sequence = sequence_of((int64_t)number);
    Wire header = {.out = buffer, .size = CIPHER_OVERHEAD};
    if (plain.channel == CHANNEL_UNRELIABLE) {
        sequence_wire(&header, &sequence);
    }
    const Nonce nonce = nonce_for(plain.channel, number);
    crypto_aead_chacha20poly1305_ietf_encrypt(buffer + header.used, NULL, plain.bytes, plain.size,
                                              NULL, 0, NULL, nonce.bytes, cipher->send_key);
    return (Packet){plain.channel, buffer, header.used + plain.size + TAG_BYTES};
}

static bool is_fresh(const Cipher *cipher, uint64_t number)
{
    const uint64_t expected = cipher->expected[CHANNEL_UNRELIABLE];
    const uint64_t age = expected - 1 - number;
    return number >= expected || (age < WINDOW && (cipher->seen >> age & 1) == 0);
}

static void mark_seen(Cipher *cipher, uint64_t number)
{
    uint64_t *expected = &cipher->expected[CHANNEL_UNRELIABLE];
    if (number >= *expected) {
        const uint64_t advance = number + 1 - *expected;
        cipher->seen = advance < WINDOW ? cipher->seen << advance : 0;
        *expected = number + 1;
    }
    cipher->seen |= (uint64_t)1 << (*expected - 1 - number);
}

bool cipher_decrypt(Cipher *cipher, Packet encrypted, uint8_t *buffer, Packet *plain)
{
    const bool unreliable = encrypted.channel == CHANNEL_UNRELIABLE;
    uint64_t number = cipher->expected[encrypted.channel];
    Wire header = {.in = encrypted.bytes, .size = encrypted.size};
    if (unreliable) {
        Sequence sequence = {0};
        sequence_wire(&header, &sequence);
        number = (uint64_t)sequence_near(sequence, (int64_t)number);
    }
    const Nonce nonce = nonce_for(encrypted.channel, number);
    if (encrypted.size < header.used + TAG_BYTES || (unreliable && !is_fresh(cipher, number)) ||
        crypto_aead_chacha20poly1305_ietf_decrypt(buffer, NULL, NULL, encrypted.bytes + header.used,
                                                  encrypted.size - header.used, NULL, 0,
                                                  nonce.bytes, cipher->receive_key) != 0) {
        return false;
    }
    if (unreliable) {
        mark_seen(cipher, number);
    } else {
        cipher->expected[CHANNEL_RELIABLE]++;
    }
    *plain = (Packet){encrypted.channel, buffer, encrypted.size - header.used - TAG_BYTES};
    return true;
}
