/* Writes a replay as it is played. The file is brought up to date every second of play, so a crash
 * loses no more than that. If the disk fails, the replay goes on in memory. One that reaches a
 * limit is finished there, and counts as failed. */
#ifndef REPLAY_RECORDER_H
#define REPLAY_RECORDER_H

#include "content/room_set.h"
#include "content/rules_file.h"
#include "replay/header.h"
#include "replay/spool.h"
#include "sim/world.h"

enum {
    REPLAY_SET_CAPACITY = 2048,
    REPLAY_ATTEMPT_LIMIT = 100000,
    REPLAY_TICK_LIMIT = 24 * 60 * 60 * TICKS_PER_SECOND,
};

#define REPLAY_ENDING ".replay"

/* Nothing here is kept after recorder_create. */
typedef struct {
    const char *path; /* NULL for a replay in memory alone */
    ReplayHeader header;
    const Rulebook *book;
    const RoomSet *sets; /* all that the run is known to come to */
    int set_count;
} RecorderDef;

/* Which attempt begins. */
typedef struct {
    int set, room;
    HeroSet party, fallen;
} Opening;

typedef struct Recorder Recorder;

/* If the path already holds something, that stays until the replay is finished and sound. */
Recorder *recorder_create(const RecorderDef *def);
/* Goes on with the sound part of the replay at `def->path`, whose header and sets are kept. Returns
 * NULL, and leaves the file alone, unless this simulation played that by these rules. */
Recorder *recorder_resume(const RecorderDef *def);
/* Leaves the file as a crash would, unless it was finished. Accepts NULL. */
void recorder_destroy(Recorder *recorder);

/* For a run that finds its rooms as it goes. Returns the set's number, for an Opening. */
int recorder_add_set(Recorder *recorder, const RoomSet *set);

/* `world` is as world_create made it. */
void recorder_begin(Recorder *recorder, Opening opening, const World *world);
/* Call after each step. If the world was rewound before it, a new attempt is written that shares
 * the past with the old one. */
void recorder_step(Recorder *recorder, const TickInput *input, const World *world);
/* Each brings the file up to date. */
void recorder_flush(Recorder *recorder);
void recorder_flag(Recorder *recorder, ReplayFlag flag);

/* Ends the replay; later calls record nothing. Returns as recorder_is_sound. */
bool recorder_finish(Recorder *recorder, Error *err);
/* False once the file could not be written, or a limit was reached. */
bool recorder_is_sound(const Recorder *recorder, Error *err);

/* The replay up to the last step. It lasts until the next call of any kind. */
const Spool *recorder_spool(Recorder *recorder);
/* Writes a copy of it, as file_write would. */
bool recorder_save(Recorder *recorder, const char *path, Error *err);

#endif
