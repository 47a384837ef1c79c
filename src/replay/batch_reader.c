#include "replay/batch_reader.h"

bool tape_begin(Tape *tape, const Replay *replay, int attempt, Error *err)
{
    if (tape->replay != replay) {
        tape_free(tape);
        *tape = (Tape){replay, .chunks = chunk_reader_create(&replay->spool)};
    }
    tape->stop = replay->attempts[attempt].stop_offset;
    return tape_return(tape, replay->attempts[attempt].first_offset, err);
}

static bool break_off(Tape *tape)
{
    tape->batch = (Batch){0};
    tape->stop = 0;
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

bool tape_return(Tape *tape, int offset, Error *err)
{
    return (chunk_seek(tape->chunks, mark_before(tape->replay, offset), offset, err) ||
            break_off(tape)) &&
           tape_next(tape, err);
}

bool tape_next(Tape *tape, Error *err)
{
    error_set(err, "an attempt lacks its ticks");
    Chunk chunk = {0};
    while (chunk.tag != CHUNK_TICKS) {
        tape->offset = chunk_reader_offset(tape->chunks);
        if (tape_is_over(tape) || !chunk_open(tape->chunks, &chunk, err)) {
            return break_off(tape);
        }
    }
    return batch_read(&tape->batch, tape->chunks, &chunk) || break_off(tape);
}

bool tape_is_over(const Tape *tape)
{
    return chunk_reader_offset(tape->chunks) >= tape->stop;
}

void tape_free(Tape *tape)
{
    chunk_reader_destroy(tape->chunks);
    *tape = (Tape){0};
}
