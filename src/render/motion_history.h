/* What a picture needs of the past, and a world does not keep. */
#ifndef RENDER_MOTION_HISTORY_H
#define RENDER_MOTION_HISTORY_H

#include "sim/world.h"

enum { HURT_TICKS = 7 }; /* that a figure flashes for, from its `hurt_tick` */

typedef struct {
    Vec2 before, now;
    Vec2 faced, facing;
    double walked; /* tiles, which set the legs' phase */
    /* By the view's clock; 0 for never. */
    int attack_tick, hurt_tick;
    int weapon; /* of the last attack */
} Trace;

typedef struct {
    Trace heroes[HERO_COUNT];
    Trace enemies[ENEMY_CAPACITY];
    Trace props[PROP_CAPACITY];
    int gold; /* as the purse shows it, counting towards what it holds */
} Traces;

void traces_start(Traces *traces, const World *world);
void traces_follow(Traces *traces, const World *world);
void traces_note(Traces *traces, const Event *event, int clock);
/* `actor` must be somebody. */
const Trace *trace_of(const Traces *traces, Actor actor);

#endif
