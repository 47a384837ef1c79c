/* The bytes that a party plays from, which mean nothing to the network. Each cargo mostly starts
 * like the one before, with the same rules, and a guest that holds that part fetches the rest. */
#ifndef NET_PARTY_BUNDLE_TRANSFER_H
#define NET_PARTY_BUNDLE_TRANSFER_H

#include "net/codec/fields.h"

typedef struct {
    uint32_t id; /* 0 for none, which is the lobby */
    int size;
    int prefix_size; /* of the start that it shares with the host's previous cargo */
    uint32_t prefix_hash;
} BundleInfo;

/* Starts zeroed. */
typedef struct {
    BundleInfo info;
    uint8_t *bytes;
    int received, capacity;
    int left_over; /* in the lobby: how many of the bytes are still the last cargo's */
    bool fetching;
    double fetch_at;
} BundleTransfer;

void transfer_free(BundleTransfer *transfer);

/* Names `next`, which is to follow `transfer`. */
BundleInfo transfer_next_info(const BundleTransfer *transfer, Span next);
/* Makes ready for the cargo with that label, keeping what is known of it. */
void transfer_expect(BundleTransfer *transfer, BundleInfo info);
void transfer_add(BundleTransfer *transfer, Span bytes);
bool transfer_is_whole(const BundleTransfer *transfer);

#endif
