/* The coarse track of an attempt: where everyone was, ten times a second, and what happened. It is
 * enough to watch or race an attempt that can no longer be simulated, so its layout and its
 * numbers are fixed for good, whatever becomes of the simulation's enums. */
#ifndef REPLAY_POSE_TRACK_H
#define REPLAY_POSE_TRACK_H

#include "replay/pack.h"
#include "sim/world.h"

enum { SKETCH_STRIDE_TICKS = 6, FIGURE_FIELD_COUNT = 4 };

typedef enum {
    SKETCH_HIDDEN = 1, /* a hero's */
    SKETCH_SHIELDED = 2,
    SKETCH_DYING = 4,
    SKETCH_ACTIVE = 1, /* an enemy's: its countdown is over */
} SketchLook;

typedef struct {
    bool exists;
    int tick;
    int fields[FIGURE_FIELD_COUNT];
} SketchSample;

typedef struct {
    SketchSample earlier, latest;
} SketchFigure;

/* What is written so far, for either direction. Start each attempt with sketch_pen_start. */
typedef struct {
    int tick;
    int figure_count;
    SketchFigure *figures;
} SketchPen;

void sketch_pen_start(SketchPen *pen, const Room *room);
void sketch_pen_free(SketchPen *pen);

/* Call it on the new world, and after every step. */
void sketch_write(Bytes *bytes, SketchPen *pen, const World *world);

static inline bool sketch_has_entry(const Wire *wire)
{
    return wire->used < wire->size && !wire->failed;
}

/* The ticks from the entry before to the next. */
int sketch_wait(Wire wire);

/* Reads an entry, which fails the wire if it is later than `last_tick`. Returns whether it was an
 * event; that names only actors and weapons that exist. Online, its own tick may be earlier than
 * the pen's. */
bool sketch_read(SketchPen *pen, Wire *wire, const WorldDef *def, int last_tick, Event *event);

/* Where the actor was, with a SketchLook, once the pen has read up to one stride past that moment.
 * False if the sketch does not show it. */
bool sketch_pose(const SketchPen *pen, const Room *room, Actor who, double tick, Pose *pose);

#endif
