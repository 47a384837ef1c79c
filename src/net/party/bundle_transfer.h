/* The bytes that a party plays from, which mean nothing to the network. Each cargo mostly starts
 * like the one before, with the same rules, and a guest that holds that part fetches the rest. */
#ifndef NET_PARTY_BUNDLE_TRANSFER_H
#define NET_PARTY_BUNDLE_TRANSFER_H

#include "net/codec/fields.h"

typedef struct {
    uint32_t id; /* 0 for none, which is the lobby */
    int size;
    int stem_size; /* of the start that it shares with the host's previous cargo */
    uint32_t stem_hash;
} CargoLabel;

/* Starts zeroed. */
typedef struct {
    CargoLabel label;
    uint8_t *bytes;
    int received, capacity;
    int left_over; /* in the lobby: how many of the bytes are still the last cargo's */
    bool fetching;
    double fetch_at;
} CargoBytes;

void cargo_bytes_free(CargoBytes *cargo);

/* Names `next`, which is to follow `cargo`. */
CargoLabel cargo_label_next(const CargoBytes *cargo, Span next);
/* Makes ready for the cargo with that label, keeping what is known of it. */
void cargo_expect(CargoBytes *cargo, CargoLabel label);
void cargo_add(CargoBytes *cargo, Span bytes);
bool cargo_is_whole(const CargoBytes *cargo);

#endif
