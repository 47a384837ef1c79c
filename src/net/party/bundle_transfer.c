#include "net/party/bundle_transfer.h"

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "net/codec/join_code.h"

void cargo_bytes_free(CargoBytes *cargo)
{
    free(cargo->bytes);
    *cargo = (CargoBytes){0};
}

static int known_size(const CargoBytes *cargo)
{
    return cargo->label.id != 0 ? cargo->received : cargo->left_over;
}

static uint32_t hash_of_stem(const CargoBytes *cargo, int size)
{
    Hash hash = hash_start();
    hash_bytes(&hash, cargo->bytes, (size_t)size);
    return (uint32_t)(hash.value ^ hash.value >> 32);
}

CargoLabel cargo_label_next(const CargoBytes *cargo, Span next)
{
    const int most = int_min(known_size(cargo), next.size);
    int shared = 0;
    while (shared < most && cargo->bytes[shared] == next.bytes[shared]) {
        shared++;
    }
    uint32_t id = 0;
    secret_bytes(&id, sizeof id);
    return (CargoLabel){id | 1, next.size, shared, hash_of_stem(cargo, shared)};
}

void cargo_expect(CargoBytes *cargo, CargoLabel label)
{
    if (label.id == cargo->label.id && label.size == cargo->label.size) {
        return;
    }
    const int known = known_size(cargo);
    const bool has_stem = label.stem_size <= int_min(known, label.size) &&
                          hash_of_stem(cargo, label.stem_size) == label.stem_hash;
    *cargo = (CargoBytes){.label = label,
                          .bytes = cargo->bytes,
                          .received = has_stem ? label.stem_size : 0,
                          .capacity = cargo->capacity,
                          .left_over = known};
}

void cargo_add(CargoBytes *cargo, Span bytes)
{
    cargo->bytes = memory_reserve(cargo->bytes, &cargo->capacity, cargo->received + bytes.size, 1);
    memcpy(cargo->bytes + cargo->received, bytes.bytes, (size_t)bytes.size);
    cargo->received += bytes.size;
}

bool cargo_is_whole(const CargoBytes *cargo)
{
    return cargo->received == cargo->label.size;
}
