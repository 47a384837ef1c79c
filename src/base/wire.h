/* One bounds-checked codec for both directions, so that a message is described once.
 *
 * Write with `(Wire){.out = buffer, .size = sizeof buffer}` and read with
 * `(Wire){.in = bytes, .size = length}`. Failure sticks, and leaves the value alone. Decode into
 * a temporary, and check `failed` (and for leftover bytes) once at the end. */
#ifndef BASE_WIRE_H
#define BASE_WIRE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *in;
    uint8_t *out; /* NULL when reading */
    size_t size, used;
    bool failed;
} Wire;

void wire_bytes(Wire *wire, void *bytes, size_t count);

/* Numbers go low byte first, in as few bytes as their range needs. One outside it fails. */
void wire_uint(Wire *wire, uint32_t *value, uint32_t max);
void wire_int(Wire *wire, int *value, int min, int max);
void wire_bool(Wire *wire, bool *value);

#endif
