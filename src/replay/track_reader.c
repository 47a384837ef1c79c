#include "replay/track_reader.h"

#include "base/maths.h"

void track_reader_begin(TrackReader *reader, const Replay *replay, int attempt)
{
    reader->attempt = attempt;
    reader->def = replay_world_def(replay, attempt);
    track_cursor_start(&reader->cursor, reader->def.room);
    batch_reader_begin(&reader->batches, replay, attempt, IGNORE_ERROR);
}

void track_reader_free(TrackReader *reader)
{
    batch_reader_free(&reader->batches);
    track_cursor_free(&reader->cursor);
}

static bool has_entry_by(TrackReader *reader, int tick)
{
    BatchReader *batches = &reader->batches;
    while (!pose_track_has_entry(&batches->batch.track)) {
        if (batches->batch.summary.tick > tick || batch_reader_is_over(batches) ||
            !batch_reader_next(batches, IGNORE_ERROR)) {
            return false;
        }
    }
    return pose_track_wait(batches->batch.track) <= tick - reader->cursor.tick;
}

bool track_reader_event(TrackReader *reader, int tick, Event *event)
{
    Batch *batch = &reader->batches.batch;
    while (has_entry_by(reader, tick)) {
        if (pose_track_read(&reader->cursor, &batch->track, &reader->def, batch->summary.tick,
                            event)) {
            return true;
        }
    }
    return false;
}

bool track_reader_pose(TrackReader *reader, Actor who, double tick, Pose *pose)
{
    Event passed;
    while (track_reader_event(reader, real_floor(tick) + TRACK_STRIDE_TICKS, &passed)) {
    }
    return pose_track_at(&reader->cursor, reader->def.room, who, tick, pose);
}
