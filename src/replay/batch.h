/* The body of a chunk of ticks: up to a second of one attempt. */
#ifndef REPLAY_BATCH_H
#define REPLAY_BATCH_H

#include "replay/chunk.h"
#include "replay/summary.h"

typedef struct {
    AttemptSummary summary; /* after its last tick */
    Wire track, inputs;
} Batch;

void batch_write(const Batch *batch, Bytes *body);
/* Each borrows the bytes: of a whole body, or of the chunk that is open. */
bool batch_unpack(Batch *batch, Wire wire);
bool batch_read(Batch *batch, ChunkReader *reader, Chunk *chunk);

#endif
