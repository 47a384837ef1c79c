/* What modelled people keep between ticks. Plain data, and private to this folder. */
#ifndef BOT_PEOPLE_PERSON_STATE_H
#define BOT_PEOPLE_PERSON_STATE_H

#include "sim/world.h"

enum {
    WATCHED_ENEMIES = 40, /* any more are seen as they are */
    GLANCE_TICKS = 4,
    GLANCE_COUNT = 9, /* enough for the slowest reaction */
};

typedef struct {
    float x, y, step_x, step_y;
} SeenMotion;

typedef struct {
    int tick;
    SeenMotion enemies[WATCHED_ENEMIES];
} Glance;

/* An actor's latest attack. Online it may show some ticks after it began. */
typedef struct {
    int release_tick, shown_tick;
} SeenAttack;

/* What the screen has shown lately. */
typedef struct {
    int tick;
    Glance glances[GLANCE_COUNT]; /* a ring */
    SeenAttack hero_attacks[HERO_COUNT], enemy_attacks[WATCHED_ENEMIES];
    int fell_ticks[WATCHED_ENEMIES]; /* when each was first shown dead; 0 while it lives */
} Perception;

/* An opening to strike. */
typedef struct {
    Actor target;
    int due_tick;  /* when the hand takes it */
    int open_tick; /* the last on which it was open */
} Chance;

typedef struct {
    Actor mark; /* what the aim is on, or on its way to */
    Vec2 mark_at;
    int aimed_tick;
    Chance sought, sudden; /* at the hero's target, and at anything else */
    Vec2 heading;          /* a unit vector; zero while it stands */
    int heading_tick;      /* when that was taken */
    int shuffle_ticks;     /* spent on getting its spot wrong */
} PersonHands;

#endif
