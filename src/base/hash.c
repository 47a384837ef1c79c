#include "base/hash.h"

#include <string.h>

#define PRIME UINT64_C(0x100000001b3)

Hash hash_start(void)
{
    return (Hash){0xcbf29ce484222325U};
}

void hash_bytes(Hash *hash, const void *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        hash->value = (hash->value ^ ((const uint8_t *)bytes)[i]) * PRIME;
    }
}

Hash hash_of_text(const char *text)
{
    Hash hash = hash_start();
    hash_bytes(&hash, text, strlen(text));
    return hash;
}

void hash_int(Hash *hash, int64_t value)
{
    /* Most of a world is small numbers, and a zero byte only multiplies. */
    if ((uint64_t)value <= UINT8_MAX) {
        hash->value = (hash->value ^ (uint64_t)value) *
                      (PRIME * PRIME * PRIME * PRIME * PRIME * PRIME * PRIME * PRIME);
        return;
    }
    for (unsigned shift = 0; shift < 64; shift += 8) {
        const uint8_t byte = (uint8_t)((uint64_t)value >> shift);
        hash_bytes(hash, &byte, 1);
    }
}

void hash_real(Hash *hash, double value)
{
    int64_t bits;
    memcpy(&bits, &value, sizeof bits);
    hash_int(hash, bits);
}

void hash_vec2(Hash *hash, Vec2 value)
{
    hash_real(hash, value.x);
    hash_real(hash, value.y);
}
