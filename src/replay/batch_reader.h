/* The ticks of one attempt, read from its replay a second at a time. Start from `(BatchReader){0}`.
 */
#ifndef REPLAY_BATCH_READER_H
#define REPLAY_BATCH_READER_H

#include "replay/replay.h"

typedef struct {
    const Replay *replay; /* borrowed */
    ChunkReader *chunks;
    int stop;    /* the offset at which the attempt ends */
    Batch batch; /* the latest, which lasts until the next is read */
    int offset;  /* of its chunk */
} BatchReader;

/* Reads the attempt's first batch. */
bool batch_reader_begin(BatchReader *batches, const Replay *replay, int attempt, Error *err);
/* Reads a batch of the same attempt again, by the offset that it had. */
bool batch_reader_return(BatchReader *batches, int offset, Error *err);
/* Fails, with an empty batch, after the last or if the file has changed. The reader is then at its
 * end. */
bool batch_reader_next(BatchReader *batches, Error *err);
bool batch_reader_is_over(const BatchReader *batches);
void batch_reader_free(BatchReader *batches);

#endif
