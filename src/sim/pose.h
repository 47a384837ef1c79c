/* Where an actor is and how it looks, as told by the peer that owns it. Unlike a claim, a pose may
 * be lost or blended: an actor keeps its last one until the next. */
#ifndef SIM_POSE_H
#define SIM_POSE_H

#include "base/vec2.h"
#include "base/wire.h"
#include "sim/actor.h"

enum { POSE_CAPACITY = HERO_COUNT + ENEMY_CAPACITY + PROP_CAPACITY, POSE_WIRE_SIZE = 8 };

typedef struct {
    Actor who;
    Vec2 at;
    Vec2 facing; /* of any length */
    int look;    /* 0..255, with a meaning for each kind of actor; never blend it */
} Pose;

typedef struct World World;

/* Writes the poses of all that this world moves, at most POSE_CAPACITY, and returns how many. */
int poses_gather(const World *world, Pose *poses);

/* Ignores a pose for an actor that this world lacks, or moves itself. */
void pose_apply(World *world, const Pose *pose);

/* POSE_WIRE_SIZE bytes. Read into a zeroed Pose. */
void pose_wire(Wire *wire, Pose *pose);

/* The pose as another peer would get it. */
Pose pose_rounded(Pose pose);

#endif
