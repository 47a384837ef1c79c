/* The container of a replay: a signature, then chunks, each of which can be trusted without those
 * after it. All are parts of one deflate stream, and each one's CRC covers the file so far, so
 * none can be changed, moved or dropped unnoticed. docs/reference/formats.md has the layout. */
#ifndef REPLAY_CHUNK_H
#define REPLAY_CHUNK_H

#include "replay/spool.h"

enum {
    CHUNK_SIZE_LIMIT = 65 << 20, /* inflated: a full set of the largest rooms */
    CHUNK_WINDOW = 7 << 20,      /* holds the largest rules, or any one room */
    CHUNK_HISTORY = 1 << 15,     /* how far back deflate looks */
};

/* A reader passes over a small letter that it does not know, and stops at such a capital. */
typedef enum {
    CHUNK_HEADER = 'L',
    CHUNK_RULES = 'R',
    CHUNK_SET = 'S',
    CHUNK_ATTEMPT = 'A',
    CHUNK_TICKS = 'T',
    CHUNK_FLAG = 'r',
    CHUNK_END = 'E',
} ChunkTag;

typedef struct {
    ChunkTag tag;
    Wire body;
} Chunk;

/* All that it takes to read on from the start of a chunk. Plain data. */
typedef struct {
    int offset;   /* in the file */
    int unpacked; /* bytes in the chunks before it */
    uint32_t crc;
    unsigned history_size;
    uint8_t history[CHUNK_HISTORY];
} ChunkMark;

typedef struct ChunkWriter ChunkWriter;

/* Each borrows `file`, and only ever adds to it: the first the signature, and the second what
 * follows a mark. */
ChunkWriter *chunk_writer_create(Bytes *file);
ChunkWriter *chunk_writer_resume(Bytes *file, const ChunkMark *mark);
void chunk_writer_destroy(ChunkWriter *writer);
void chunk_write(ChunkWriter *writer, ChunkTag tag, const Bytes *body);
/* Of the next chunk. */
void chunk_writer_mark(ChunkWriter *writer, ChunkMark *mark);
/* The file's size, packed or unpacked, whichever is the greater. */
int chunk_writer_size(const ChunkWriter *writer);

typedef struct ChunkReader ChunkReader;

/* Borrows the spool. */
ChunkReader *chunk_reader_create(const Spool *spool);
void chunk_reader_destroy(ChunkReader *reader); /* Accepts NULL. */
bool chunk_check_signature(ChunkReader *reader, Error *err);

/* Closes any chunk before it, checks the next one's CRC, and gives up to a window of its body,
 * which lasts until the next call. Fails at the end of the file too. */
bool chunk_open(ChunkReader *reader, Chunk *chunk, Error *err);
/* Moves the window on, so that it has that many unread bytes, or all that are left. */
void chunk_fill(ChunkReader *reader, Chunk *chunk, int size);
/* Passes over the rest of the body. Fails if any of it could not be inflated, or was too much. */
bool chunk_close(ChunkReader *reader, Error *err);

/* Where in the file the next chunk starts. */
int chunk_reader_offset(const ChunkReader *reader);
/* As chunk_writer_size, of what has been read. */
int chunk_reader_size(const ChunkReader *reader);
/* Of the next chunk, once the last is closed. Fails if the stream was not flushed there. */
bool chunk_reader_mark(ChunkReader *reader, ChunkMark *mark);
/* Goes to the chunk at that offset, by way of a mark before it if that is the shorter way. */
bool chunk_seek(ChunkReader *reader, const ChunkMark *mark, int offset, Error *err);

#endif
