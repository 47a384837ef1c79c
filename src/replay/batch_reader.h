/* The ticks of one attempt, read from its replay a second at a time. Start from `(Tape){0}`. */
#ifndef REPLAY_BATCH_READER_H
#define REPLAY_BATCH_READER_H

#include "replay/replay.h"

typedef struct {
    const Replay *replay; /* borrowed */
    ChunkReader *chunks;
    int stop;    /* the offset at which the attempt ends */
    Batch batch; /* the latest, which lasts until the next is read */
    int offset;  /* of its chunk */
} Tape;

/* Reads the attempt's first batch. */
bool tape_begin(Tape *tape, const Replay *replay, int attempt, Error *err);
/* Reads a batch of the same attempt again, by the offset that it had. */
bool tape_return(Tape *tape, int offset, Error *err);
/* Fails, with an empty batch, after the last or if the file has changed. The tape is then over. */
bool tape_next(Tape *tape, Error *err);
bool tape_is_over(const Tape *tape);
void tape_free(Tape *tape);

#endif
