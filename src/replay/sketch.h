/* The coarse track of an attempt: where everyone was, ten times a second, and what happened. It is
 * enough to watch or race an attempt that can no longer be simulated, so its layout and its
 * numbers are fixed for good, whatever becomes of the simulation's enums. */
#ifndef REPLAY_SKETCH_H
#define REPLAY_SKETCH_H

#include "replay/pack.h"
#include "sim/world.h"

enum { SKETCH_STRIDE_TICKS = 6, FIGURE_FIELD_COUNT = 4 };

typedef enum {
    SKETCH_HIDDEN = 1, /* a hero's */
    SKETCH_SHIELDED = 2,
    SKETCH_DYING = 4,
    SKETCH_ACTIVE = 1, /* an enemy's: its countdown is over */
} SketchLook;

/* What is written so far, for either direction. Start each attempt with sketch_pen_start. */
typedef struct {
    int tick;
    int figure_count;
    int (*rows)[FIGURE_FIELD_COUNT];
} SketchPen;

void sketch_pen_start(SketchPen *pen, const Room *room);
void sketch_pen_free(SketchPen *pen);

/* Call it on the new world, and after every step. */
void sketch_write(Bytes *bytes, SketchPen *pen, const World *world);

typedef struct {
    int figure, tick;
    int16_t fields[FIGURE_FIELD_COUNT]; /* a long replay has millions */
} SketchSample;

typedef struct {
    int tick; /* on which it was heard of, which online may be later than the event's own */
    Event event;
} SketchEvent;

/* Start from zero. */
typedef struct {
    SketchSample *samples;
    SketchEvent *events; /* in order; each names only actors and weapons that exist */
    int sample_count, sample_capacity, event_count, event_capacity;
} Sketch;

/* Reads the whole wire, which must not go past `last_tick`. Call sketch_finish after the last. */
bool sketch_read(Sketch *sketch, SketchPen *pen, Wire *wire, const WorldDef *def, int last_tick);
void sketch_finish(Sketch *sketch);
void sketch_free(Sketch *sketch);

/* Where the actor was at any moment, with a SketchLook. False if the sketch does not show it. */
bool sketch_pose(const Sketch *sketch, const Room *room, Actor who, double tick, Pose *pose);

#endif
