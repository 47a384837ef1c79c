/* Keeps a file up to date with a spool that grows, and lets go of the memory of what is safely
 * there. Start from zero, which has no file, and add to `spool.rest`. */
#ifndef REPLAY_SPOOL_WRITER_H
#define REPLAY_SPOOL_WRITER_H

#include "replay/spool.h"

typedef struct {
    Spool spool;
    bool failed; /* from then on, bytes are kept in memory alone */
    Error error;

    /* Its own. */
    Path path;
    FILE *file;
    FileDraft draft; /* has the file, while that is to replace another */
    int written;
} SpoolWriter;

/* A file that holds anything is replaced only when the writer finishes with no failure. */
void spool_writer_open(SpoolWriter *writer, const char *path);
/* Takes over a spool that was loaded, and cuts it and its file down to that size. */
void spool_writer_resume(SpoolWriter *writer, const Spool *old, int size);
void spool_writer_flush(SpoolWriter *writer);
void spool_writer_finish(SpoolWriter *writer);

/* Gives up replacing a file, if it was going to. */
void spool_writer_abandon(SpoolWriter *writer);
/* Notes that the system could not do that to the file. */
void spool_writer_fail(SpoolWriter *writer, const char *verb);
void spool_writer_free(SpoolWriter *writer);

#endif
