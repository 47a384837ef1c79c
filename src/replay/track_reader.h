/* One attempt's sketch, read forwards from its replay. Start from `(SketchReader){0}`. */
#ifndef REPLAY_TRACK_READER_H
#define REPLAY_TRACK_READER_H

#include "replay/batch_reader.h"
#include "replay/pose_track.h"

struct SketchReader {
    Tape tape;
    int attempt;
    WorldDef def;
    SketchPen pen; /* its tick is that on which the latest event was heard of */
};

/* Borrows the replay. */
void sketch_reader_begin(SketchReader *reader, const Replay *replay, int attempt);
void sketch_reader_free(SketchReader *reader);

/* Gives the next event, unless that comes after the tick. */
bool sketch_reader_event(SketchReader *reader, int tick, Event *event);

/* As sketch_pose. It passes over events, and the tick must not fall from call to call. */
bool sketch_reader_pose(SketchReader *reader, Actor who, double tick, Pose *pose);

#endif
