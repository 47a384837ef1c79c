/* What drawing needs and a world does not keep: last tick's positions, and animation timers. */
#ifndef RENDER_MOTION_HISTORY_H
#define RENDER_MOTION_HISTORY_H

#include "sim/world.h"

enum { HURT_TICKS = 7 }; /* that a character flashes for, from its `hurt_tick` */

typedef struct {
    Vec2 before, now;
    Vec2 faced, facing;
    double walked; /* tiles, which set the legs' phase */
    /* By the view's clock; 0 for never. */
    int attack_tick, hurt_tick;
    int weapon; /* of the last attack */
} Motion;

typedef struct {
    Motion heroes[HERO_COUNT];
    Motion enemies[ENEMY_CAPACITY];
    Motion props[PROP_CAPACITY];
    int gold; /* as the purse shows it, counting towards what it holds */
} MotionHistory;

void history_start(MotionHistory *history, const World *world);
void history_follow(MotionHistory *history, const World *world);
void history_note(MotionHistory *history, const Event *event, int clock);
/* `actor` must be somebody. */
const Motion *motion_of(const MotionHistory *history, Actor actor);

#endif
