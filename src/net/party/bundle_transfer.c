#include "net/party/bundle_transfer.h"

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "net/codec/join_code.h"

void transfer_free(BundleTransfer *transfer)
{
    free(transfer->bytes);
    *transfer = (BundleTransfer){0};
}

static int known_size(const BundleTransfer *transfer)
{
    return transfer->info.id != 0 ? transfer->received : transfer->left_over;
}

static uint32_t hash_of_prefix(const BundleTransfer *transfer, int size)
{
    Hash hash = hash_start();
    hash_bytes(&hash, transfer->bytes, (size_t)size);
    return (uint32_t)(hash.value ^ hash.value >> 32);
}

BundleInfo transfer_next_info(const BundleTransfer *transfer, Span next)
{
    const int most = int_min(known_size(transfer), next.size);
    int shared = 0;
    while (shared < most && transfer->bytes[shared] == next.bytes[shared]) {
        shared++;
    }
    uint32_t id = 0;
    secret_bytes(&id, sizeof id);
    return (BundleInfo){id | 1, next.size, shared, hash_of_prefix(transfer, shared)};
}

void transfer_expect(BundleTransfer *transfer, BundleInfo info)
{
    if (info.id == transfer->info.id && info.size == transfer->info.size) {
        return;
    }
    const int known = known_size(transfer);
    const bool has_prefix = info.prefix_size <= int_min(known, info.size) &&
                            hash_of_prefix(transfer, info.prefix_size) == info.prefix_hash;
    *transfer = (BundleTransfer){.info = info,
                                 .bytes = transfer->bytes,
                                 .received = has_prefix ? info.prefix_size : 0,
                                 .capacity = transfer->capacity,
                                 .left_over = known};
}

void transfer_add(BundleTransfer *transfer, Span bytes)
{
    RESERVE(transfer->bytes, transfer->capacity, transfer->received + bytes.size);
    memcpy(transfer->bytes + transfer->received, bytes.bytes, (size_t)bytes.size);
    transfer->received += bytes.size;
}

bool transfer_is_whole(const BundleTransfer *transfer)
{
    return transfer->received == transfer->info.size;
}
