/* The container of a replay: a signature, then chunks, each of which can be trusted without those
 * after it. All are parts of one deflate stream, and each one's CRC covers the file so far, so
 * none can be changed, moved or dropped unnoticed. docs/replays.md has the layout. */
#ifndef REPLAY_CHUNK_H
#define REPLAY_CHUNK_H

#include "replay/pack.h"

enum { REPLAY_SIZE_LIMIT = 128 << 20 }; /* of a file, and of its chunks once inflated */

/* A reader passes over a small letter that it does not know, and stops at such a capital. */
typedef enum {
    CHUNK_LABEL = 'L',
    CHUNK_RULES = 'R',
    CHUNK_SET = 'S',
    CHUNK_ATTEMPT = 'A',
    CHUNK_TICKS = 'T',
    CHUNK_REMARK = 'r',
    CHUNK_END = 'E',
} ChunkTag;

typedef struct {
    ChunkTag tag;
    Wire body;
} Chunk;

typedef struct ChunkWriter ChunkWriter;

/* Borrows `file`, and adds the signature to it. */
ChunkWriter *chunk_writer_create(Bytes *file);
void chunk_writer_destroy(ChunkWriter *writer);
void chunk_write(ChunkWriter *writer, ChunkTag tag, const Bytes *body);

typedef struct ChunkReader ChunkReader;

/* Borrows the bytes. Returns NULL if they lack the signature. */
ChunkReader *chunk_reader_create(const uint8_t *file, size_t size, Error *err);
void chunk_reader_destroy(ChunkReader *reader); /* Accepts NULL. */
/* The chunk lasts until the next call. Fails at the end of the file too. */
bool chunk_read(ChunkReader *reader, Chunk *chunk, Error *err);
/* Where in the file the next chunk starts. */
size_t chunk_reader_offset(const ChunkReader *reader);

#endif
