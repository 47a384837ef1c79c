#include "replay/batch_reader.h"

bool batch_reader_begin(BatchReader *batches, const Replay *replay, int attempt, Error *err)
{
    if (batches->replay != replay) {
        batch_reader_free(batches);
        *batches = (BatchReader){replay, .chunks = chunk_reader_create(&replay->spool)};
    }
    batches->stop = replay->attempts[attempt].stop_offset;
    return batch_reader_return(batches, replay->attempts[attempt].first_offset, err);
}

static bool break_off(BatchReader *batches)
{
    batches->batch = (Batch){0};
    batches->stop = 0;
    return false;
}

static const ChunkMark *mark_before(const Replay *replay, int offset)
{
    int index = replay->mark_count - 1;
    while (replay->marks[index].offset > offset) {
        index--;
    }
    return &replay->marks[index];
}

bool batch_reader_return(BatchReader *batches, int offset, Error *err)
{
    return (chunk_seek(batches->chunks, mark_before(batches->replay, offset), offset, err) ||
            break_off(batches)) &&
           batch_reader_next(batches, err);
}

bool batch_reader_next(BatchReader *batches, Error *err)
{
    error_set(err, "an attempt lacks its ticks");
    Chunk chunk = {0};
    while (chunk.tag != CHUNK_TICKS) {
        batches->offset = chunk_reader_offset(batches->chunks);
        if (batch_reader_is_over(batches) || !chunk_open(batches->chunks, &chunk, err)) {
            return break_off(batches);
        }
    }
    return batch_read(&batches->batch, batches->chunks, &chunk) || break_off(batches);
}

bool batch_reader_is_over(const BatchReader *batches)
{
    return chunk_reader_offset(batches->chunks) >= batches->stop;
}

void batch_reader_free(BatchReader *batches)
{
    chunk_reader_destroy(batches->chunks);
    *batches = (BatchReader){0};
}
