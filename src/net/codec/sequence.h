/* Sequence numbers: a counter's low 16 bits, which the reader widens to the nearest value. */
#ifndef NET_CODEC_SEQUENCE_H
#define NET_CODEC_SEQUENCE_H

#include "base/wire.h"

/* A counter's low 16 bits. */
typedef struct {
    uint32_t low;
} Sequence;

static inline Sequence sequence_of(int64_t number)
{
    return (Sequence){(uint32_t)number & 0xffffU};
}

/* The number closest to `nearby` that has these bits. It may be negative. */
static inline int64_t sequence_near(Sequence sequence, int64_t nearby)
{
    return nearby + ((sequence.low - (uint32_t)nearby + 0x8000U) & 0xffffU) - 0x8000;
}

static inline void sequence_wire(Wire *wire, Sequence *sequence)
{
    wire_uint(wire, &sequence->low, 0xffff);
}

#endif
