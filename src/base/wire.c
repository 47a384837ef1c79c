#include "base/wire.h"

#include <string.h>

void wire_bytes(Wire *wire, void *bytes, size_t count)
{
    wire->failed = wire->failed || count > wire->size - wire->used;
    if (wire->failed || count == 0) {
        return;
    }
    if (wire->out != NULL) {
        memcpy(wire->out + wire->used, bytes, count);
    } else {
        memcpy(bytes, wire->in + wire->used, count);
    }
    wire->used += count;
}

void wire_uint(Wire *wire, uint32_t *value, uint32_t max)
{
    const uint32_t written = wire->out != NULL ? *value : 0;
    uint32_t moved = 0;
    for (unsigned shift = 0; shift < 32 && (max >> shift) != 0; shift += 8) {
        uint8_t byte = (uint8_t)(written >> shift);
        wire_bytes(wire, &byte, 1);
        moved |= (uint32_t)byte << shift;
    }
    wire->failed = wire->failed || written > max || moved > max;
    if (!wire->failed) {
        *value = moved;
    }
}

void wire_int(Wire *wire, int *value, int min, int max)
{
    uint32_t offset = wire->out != NULL ? (uint32_t)*value - (uint32_t)min : 0;
    wire_uint(wire, &offset, (uint32_t)max - (uint32_t)min);
    if (!wire->failed) {
        *value = (int)(min + (int64_t)offset);
    }
}

void wire_bool(Wire *wire, bool *value)
{
    uint32_t bit = wire->out != NULL && *value;
    wire_uint(wire, &bit, 1);
    if (!wire->failed) {
        *value = bit != 0;
    }
}
