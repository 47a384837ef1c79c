/* Wire codecs for the fields that several messages share. */
#ifndef NET_CODEC_FIELDS_H
#define NET_CODEC_FIELDS_H

#include <assert.h>
#include <string.h>

#include "base/wire.h"

/* Returns `value`, or what was read in its place: `kind = field_choice(wire, kind, LAST_KIND)`. */
static inline unsigned field_choice(Wire *wire, unsigned value, unsigned last)
{
    uint32_t moved = value;
    wire_uint(wire, &moved, last);
    return moved;
}

/* A moment on a peer's clock, to the millisecond. It is good for 49 days. */
static inline void field_seconds(Wire *wire, double *seconds)
{
    uint32_t milliseconds = (uint32_t)(int64_t)(*seconds * 1000 + 0.5);
    wire_uint(wire, &milliseconds, UINT32_MAX);
    *seconds = milliseconds / 1000.0;
}

/* Bytes that belong to someone else. */
typedef struct {
    const uint8_t *bytes;
    int size;
} Span;

/* What is read points into the wire's own bytes. */
static inline void field_span(Wire *wire, Span *span, int limit)
{
    wire_int(wire, &span->size, 0, limit);
    wire->failed = wire->failed || (size_t)span->size > wire->size - wire->used;
    if (wire->failed) {
        return;
    }
    if (wire->out == NULL) {
        span->bytes = wire->in + wire->used;
    } else if (span->size > 0) {
        memcpy(wire->out + wire->used, span->bytes, (size_t)span->size);
    }
    wire->used += (size_t)span->size;
}

static inline Wire span_reader(Span span)
{
    return (Wire){.in = span.bytes, .size = (size_t)span.size};
}

static inline Span span_written(const Wire *wire)
{
    assert(!wire->failed);
    return (Span){wire->out, (int)wire->used};
}

static inline bool read_whole(const Wire *wire)
{
    return !wire->failed && wire->used == wire->size;
}

#endif
