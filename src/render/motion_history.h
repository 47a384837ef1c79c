/* What drawing needs and a world does not keep: last tick's positions, and animation timers. */
#ifndef RENDER_MOTION_HISTORY_H
#define RENDER_MOTION_HISTORY_H

#include "base/hash.h"
#include "render/actors/fall.h"
#include "render/actors/post.h"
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

/* A hero's or an enemy's. What the rules change at once, a body takes a few ticks over. */
typedef struct {
    Vec2 headed, heading; /* which follow its facing */
    Vec2 gait;            /* the way that it goes, of length 1 at a run */
    Post post;
    double risen;   /* 0 at its pastime, and 1 once it is ready to fight */
    int phase_tick; /* when a boss last lost a phase, by the view's clock; 0 for never */
    bool is_dead;   /* and has left a body in this room */
    int dead_ticks;
    Fall fall;
} Body;

/* Start from zeroes. */
typedef struct {
    Motion heroes[HERO_COUNT];
    Motion enemies[ENEMY_CAPACITY];
    Motion props[PROP_CAPACITY];
    Body hero_bodies[HERO_COUNT];
    Body enemy_bodies[ENEMY_CAPACITY];
    Hash room_name;
    bool is_first_visit; /* the last start was in another room */
    int gold;            /* as the purse shows it, counting towards what it holds */
} MotionHistory;

void history_start(MotionHistory *history, const World *world);
void history_follow(MotionHistory *history, const World *world);
void history_note(MotionHistory *history, const Event *event, int clock);
/* `actor` must be somebody. */
const Motion *motion_of(const MotionHistory *history, Actor actor);
/* `actor` must be a hero or an enemy. */
const Body *body_of(const MotionHistory *history, Actor actor);

#endif
