/* A running 64-bit FNV-1a hash of values, the same on every platform. Not for secrets. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#include "base/vec2.h"

typedef struct {
    uint64_t value;
} Hash;

Hash hash_start(void);
/* Starts one with the text, less its NUL. */
Hash hash_of_text(const char *text);
void hash_bytes(Hash *hash, const void *bytes, size_t count);
void hash_int(Hash *hash, int64_t value);
void hash_real(Hash *hash, double value);
void hash_vec2(Hash *hash, Vec2 value);

#endif
