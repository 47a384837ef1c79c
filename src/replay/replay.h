/* A run of attempts, with the rooms and rule data that they were played by. All of it is checked
 * when it is opened, but its ticks are not kept: a BatchReader reads them again. Its moments are
 * numbered by `position`: the ticks played since the run began. */
#ifndef REPLAY_REPLAY_H
#define REPLAY_REPLAY_H

#include "replay/batch.h"
#include "replay/pose_track.h"
#include "replay/recorder.h"

typedef struct {
    Opening opening;
    int start;                     /* the position of its tick 0 */
    AttemptSummary end;            /* as stored */
    int first_offset, stop_offset; /* between which its batches lie in the file */
    int simulation; /* the header's, unless the replay was taken up by another release */
} ReplayAttempt;

typedef struct {
    int position;
    Actor who, by;
} ReplayDeath;

typedef struct TrackReader TrackReader;

typedef struct {
    Path name; /* for messages; usually the path */
    ReplayHeader header;
    Rulebook *book;
    RoomSet *sets[REPLAY_SET_CAPACITY];
    int set_count;
    ReplayAttempt *attempts; /* at least one */
    int attempt_count, attempt_capacity;
    int length;     /* the last position */
    unsigned flags; /* a bit for each ReplayFlag */
    bool whole;     /* otherwise this is the good part, and `damage` says where it ends */
    Error damage;
    ReplayDeath *deaths; /* in order; without those that no screen could show apart */
    int death_count, death_capacity;

    /* Its own. */
    Spool spool;
    ChunkMark *marks;
    int mark_count, mark_capacity;
    TrackReader *ghost;
} Replay;

/* Each returns a replay for the caller to destroy, or NULL if not even a part can be played. */
Replay *replay_parse(const char *name, const uint8_t *bytes, size_t size, Error *err);
Replay *replay_load(const char *path, Error *err);
Replay *replay_of_recorder(Recorder *recorder, Error *err); /* as far as it has come */
void replay_destroy(Replay *replay);                        /* Accepts NULL. */

/* Whether this release can run the inputs. If not, `err` says which simulation recorded them. */
bool replay_is_current(const Replay *replay, Error *err);

static inline bool replay_has_flag(const Replay *replay, ReplayFlag flag)
{
    return (replay->flags & 1U << flag) != 0;
}

const Room *replay_room(const Replay *replay, int attempt);
const Source *replay_room_source(const Replay *replay, int attempt);
/* How the attempt's world was made, but for its pings. It borrows from the replay. */
WorldDef replay_world_def(const Replay *replay, int attempt);
/* Where the pose track has a hero at any moment; false if it does not show one. It is quick while
 * the attempt is the same and the tick rises. */
bool replay_hero_pose(const Replay *replay, int attempt, HeroClass seat, double tick, Pose *pose);
/* A position between two attempts is the end of the earlier. */
int replay_attempt_at(const Replay *replay, int position);
/* The last attempt that says it was cleared, or else the last of all. */
int replay_best_attempt(const Replay *replay);

#endif
