/* One attempt's pose track, read forwards from its replay. Start from `(TrackReader){0}`. */
#ifndef REPLAY_TRACK_READER_H
#define REPLAY_TRACK_READER_H

#include "replay/batch_reader.h"
#include "replay/pose_track.h"

struct TrackReader {
    BatchReader batches;
    int attempt;
    WorldDef def;
    TrackCursor cursor; /* its tick is that on which the latest event was heard of */
};

/* Borrows the replay. */
void track_reader_begin(TrackReader *reader, const Replay *replay, int attempt);
void track_reader_free(TrackReader *reader);

/* Gives the next event, unless that comes after the tick. */
bool track_reader_event(TrackReader *reader, int tick, Event *event);

/* As pose_track_at. It passes over events, and the tick must not fall from call to call. */
bool track_reader_pose(TrackReader *reader, Actor who, double tick, Pose *pose);

#endif
