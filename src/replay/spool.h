/* Where a replay's bytes are. A short one is all in memory, and so outlives its file and a full
 * disk; of a long one, the start or the whole is left in the file. */
#ifndef REPLAY_SPOOL_H
#define REPLAY_SPOOL_H

#include <stdio.h>

#include "replay/pack.h"

enum {
    REPLAY_SIZE_LIMIT = 128 << 20, /* of a file, and of its chunks once inflated */
    SPOOL_MEMORY = 8 << 20,
};

/* Start from zero, and free `rest`. */
typedef struct {
    Path path;
    int stored; /* bytes that are read from the file */
    Bytes rest; /* those after them */
} Spool;

/* A pipe can be read only once, so all of it is kept. */
bool spool_load(Spool *spool, const char *path, Error *err);

/* As file_write. */
bool spool_save(const Spool *spool, const char *path, Error *err);

static inline int spool_size(const Spool *spool)
{
    return spool->stored + spool->rest.size;
}

/* Start with the spool alone, which it borrows. */
typedef struct {
    const Spool *spool;
    FILE *file;
} SpoolReader;

/* Fails past the end, or if the file has gone or shrunk. */
bool spool_read(SpoolReader *reader, int offset, uint8_t *bytes, int size);
void spool_reader_close(SpoolReader *reader);

#endif
