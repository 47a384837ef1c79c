#include "replay/batch.h"

void batch_write(const Batch *batch, Bytes *body)
{
    AttemptSummary summary = batch->summary;
    Wire wire = bytes_writer(body, SUMMARY_WIRE_LIMIT);
    summary_wire(&wire, &summary);
    bytes_keep(body, &wire);
    bytes_add_span(body, batch->track.in, batch->track.size);
    bytes_add_span(body, batch->inputs.in, batch->inputs.size);
}

bool batch_unpack(Batch *batch, Wire wire)
{
    *batch = (Batch){0};
    summary_wire(&wire, &batch->summary);
    batch->track = unpack_span(&wire);
    batch->inputs = unpack_span(&wire);
    return !wire.failed;
}

bool batch_read(Batch *batch, ChunkReader *reader, Chunk *chunk)
{
    if (batch_unpack(batch, chunk->body)) {
        return true;
    }
    /* Only a latecomer's claims can be too many for the window. */
    chunk_fill(reader, chunk, CHUNK_SIZE_LIMIT);
    return batch_unpack(batch, chunk->body);
}
