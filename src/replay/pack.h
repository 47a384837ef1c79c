/* How a replay encodes numbers, rows and texts. These encodings must never change. */
#ifndef REPLAY_PACK_H
#define REPLAY_PACK_H

#include "base/wire.h"
#include "content/source.h"

enum {
    PACKED_NUMBER_LIMIT = 5, /* bytes */
    ROW_FIELD_LIMIT = 31,
    ROW_VALUE_LIMIT = 1 << 28, /* either way */
    PACKED_ROW_LIMIT = PACKED_NUMBER_LIMIT * (1 + ROW_FIELD_LIMIT),
};

/* A buffer that grows. Start from `(Bytes){0}`. */
typedef struct {
    uint8_t *data;
    int size, capacity;
} Bytes;

void bytes_append(Bytes *bytes, const void *data, size_t size);
void bytes_free(Bytes *bytes);

/* A wire that can write `most` bytes at the end; bytes_keep then adds what it wrote. */
Wire bytes_writer(Bytes *bytes, size_t most);
void bytes_keep(Bytes *bytes, const Wire *writer);
Wire bytes_reader(const Bytes *bytes);

/* 0..max, seven bits to a byte, the lowest first. */
void pack_number(Wire *wire, int *value, int max);
void pack_bits(Wire *wire, uint64_t *bits);

/* Moves only what differs from `last`: a mask of the fields that changed, then each one's change.
 * Both rows are equal afterwards. */
void pack_row(Wire *wire, int *row, int *last, int count);

/* Likewise with no mask, which deflates better where most fields change. */
void pack_busy_row(Wire *wire, int *row, int *last, int count);

void bytes_add_number(Bytes *bytes, int value);
/* Its length, then itself. */
void bytes_add_span(Bytes *bytes, const void *data, size_t size);
/* Reads such a span as a wire of its own, which borrows the bytes. */
Wire unpack_span(Wire *wire);

/* Its file name, without the folders that would tell who recorded it, then its text. */
void bytes_add_source(Bytes *bytes, const Source *source);
/* The caller frees the result, even if the wire has failed. */
Source unpack_source(Wire *wire);
void unpack_text(Wire *wire, char *text, size_t size);

#endif
