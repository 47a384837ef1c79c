/* Sends a bundle (the packed rules and rooms, opaque here) from host to guest. A bundle mostly
 * starts like the one before, so a guest that has that prefix fetches only the rest. */
#ifndef NET_PARTY_BUNDLE_TRANSFER_H
#define NET_PARTY_BUNDLE_TRANSFER_H

#include "net/codec/fields.h"

typedef struct {
    uint32_t id; /* 0 for none, which is the lobby */
    int size;
    int prefix_size; /* of the start that it shares with the host's previous bundle */
    uint32_t prefix_hash;
} BundleInfo;

/* Starts zeroed. */
typedef struct {
    BundleInfo info;
    uint8_t *bytes;
    int received, capacity;
    int left_over; /* in the lobby: how many of the bytes are still the last bundle's */
    bool fetching;
    double fetch_at;
} BundleTransfer;

void transfer_free(BundleTransfer *transfer);

/* Names `next`, which is to follow `transfer`. */
BundleInfo transfer_next_info(const BundleTransfer *transfer, Span next);
/* Makes ready for the bundle that `info` describes, keeping what is known of it. */
void transfer_expect(BundleTransfer *transfer, BundleInfo info);
void transfer_add(BundleTransfer *transfer, Span bytes);
bool transfer_is_whole(const BundleTransfer *transfer);

#endif
