/* The pose track of an attempt: where everyone was, ten times a second, and what happened. It is
 * enough to watch or race an attempt that can no longer be simulated, so its layout and its numbers
 * are fixed for good, whatever becomes of the simulation's enums. */
#ifndef REPLAY_POSE_TRACK_H
#define REPLAY_POSE_TRACK_H

#include "replay/pack.h"
#include "sim/world.h"

enum { TRACK_STRIDE_TICKS = 6, ACTOR_FIELD_COUNT = 4 };

typedef struct {
    Actor who;
    Vec2 at;
    Vec2 facing; /* of any length */
    int look;    /* TrackLooks */
} Pose;

typedef enum {
    TRACK_HIDDEN = 1, /* a hero's */
    TRACK_SHIELDED = 2,
    TRACK_DYING = 4,
    TRACK_ACTIVE = 1, /* an enemy's: its countdown is over */
} TrackLook;

typedef struct {
    bool exists;
    int tick;
    int fields[ACTOR_FIELD_COUNT];
} TrackSample;

typedef struct {
    TrackSample earlier, latest;
} TrackActor;

/* What is written so far, for either direction. Start each attempt with track_cursor_start. */
typedef struct {
    int tick;
    int actor_count;
    TrackActor *actors;
} TrackCursor;

void track_cursor_start(TrackCursor *cursor, const Room *room);
void track_cursor_free(TrackCursor *cursor);

/* Call it on the new world, and after every step. */
void pose_track_write(Bytes *bytes, TrackCursor *cursor, const World *world);

static inline bool pose_track_has_entry(const Wire *wire)
{
    return wire->used < wire->size && !wire->failed;
}

/* The ticks from the entry before to the next. */
int pose_track_wait(Wire wire);

/* Reads an entry, which fails the wire if it is later than `last_tick`. Returns whether it was an
 * event; that names only actors and weapons that exist. Online, its own tick may be earlier than
 * the cursor's. */
bool pose_track_read(TrackCursor *cursor, Wire *wire, const WorldDef *def, int last_tick,
                     Event *event);

/* Where the actor was, with a TrackLook, once the cursor has read up to one stride past that
 * moment. False if the pose track does not show it. */
bool pose_track_at(const TrackCursor *cursor, const Room *room, Actor who, double tick, Pose *pose);

#endif
