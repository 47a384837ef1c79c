#include "replay/track_reader.h"

#include "base/maths.h"

void sketch_reader_begin(SketchReader *reader, const Replay *replay, int attempt)
{
    Error ignored;
    reader->attempt = attempt;
    reader->def = replay_world_def(replay, attempt);
    sketch_pen_start(&reader->pen, reader->def.room);
    tape_begin(&reader->tape, replay, attempt, &ignored);
}

void sketch_reader_free(SketchReader *reader)
{
    tape_free(&reader->tape);
    sketch_pen_free(&reader->pen);
}

static bool has_entry_by(SketchReader *reader, int tick)
{
    Tape *tape = &reader->tape;
    while (!sketch_has_entry(&tape->batch.sketch)) {
        Error ignored;
        if (tape->batch.tally.tick > tick || tape_is_over(tape) || !tape_next(tape, &ignored)) {
            return false;
        }
    }
    return sketch_wait(tape->batch.sketch) <= tick - reader->pen.tick;
}

bool sketch_reader_event(SketchReader *reader, int tick, Event *event)
{
    Batch *batch = &reader->tape.batch;
    while (has_entry_by(reader, tick)) {
        if (sketch_read(&reader->pen, &batch->sketch, &reader->def, batch->tally.tick, event)) {
            return true;
        }
    }
    return false;
}

bool sketch_reader_pose(SketchReader *reader, Actor who, double tick, Pose *pose)
{
    Event passed;
    while (sketch_reader_event(reader, real_floor(tick) + SKETCH_STRIDE_TICKS, &passed)) {
    }
    return sketch_pose(&reader->pen, reader->def.room, who, tick, pose);
}
