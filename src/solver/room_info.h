/* An analysis of a room, done once, from which the solver builds plans. */
#ifndef SOLVER_ROOM_INFO_H
#define SOLVER_ROOM_INFO_H

#include "base/random.h"
#include "bot/survey.h"
#include "solver/rollout.h"

enum { THREAT_CAPACITY = 20, SCOUTED_DEVICE_LIMIT = 32, WING_CAPACITY = 4 };

/* The centres of some tiles. */
typedef struct {
    int count;
    Vec2 *points;
} Places;

/* Enemies who need not notice a fight with the rest, and so can be left for a second beat. */
typedef struct {
    EnemySet later;
    Places first_thresholds; /* those of the room that give on the rest */
    Places thresholds; /* to be reached unseen by them, and one step from their sight or door */
} Wing;

typedef struct {
    Problem problem;
    World *world; /* before its first tick */
    Survey *survey;
    Places floor;      /* all that can be walked to */
    Places safe;       /* to be reached unseen, with no door opened; never empty */
    Places thresholds; /* safe, and one step from a door or from sight; never empty */
    Places cover;      /* out of every archer's sight, even with the doors open; never empty */
    /* The archers and others that a plan must have an answer to; failing those, anyone. */
    int threat_count;
    int threats[THREAT_CAPACITY];
    /* The props that do more than stand in the way: kegs, pillars, levers and cannons. */
    int device_count;
    int devices[SCOUTED_DEVICE_LIMIT];
    int round_ticks; /* of the longest that a sentry walks; 0 if none does */
    int wing_count;
    Wing wings[WING_CAPACITY];
} RoomInfo;

/* The caller owns the result. */
RoomInfo *room_info_create(const Problem *problem);
void room_info_destroy(RoomInfo *info);

bool room_info_is_threat(const RoomInfo *info, int enemy);

/* Whether that hero has any way to hit the enemy: a blade cannot cross a moat. */
bool room_info_can_take(const RoomInfo *info, HeroClass seat, int enemy);

/* Likewise for a prop: only a blast topples a pillar. */
bool room_info_can_work(const RoomInfo *info, HeroClass seat, int prop);

Vec2 places_any(const Places *places, Random *random);
/* The nearest to `point` of `tries` taken at random. */
Vec2 places_near(const Places *places, Vec2 point, int tries, Random *random);

#endif
