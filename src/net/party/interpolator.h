/* The receiving side of poses: turns a few late, uneven ones a second into one for every tick.
 * Each actor is played back just late enough to have a pose to head for. After a loss it waits and
 * then hurries, as guessing ahead would walk it through walls and into archers' sight. */
#ifndef NET_PARTY_INTERPOLATOR_H
#define NET_PARTY_INTERPOLATOR_H

#include "sim/world.h"

typedef struct Glide Glide;

/* Starts zeroed. */
typedef struct {
    Glide *glides;
    int count, capacity;
    int16_t places[POSE_CAPACITY]; /* as in a Board */
} Glides;

void glides_free(Glides *glides);

/* `pose` was true at `tick`, and has come at `now_tick`. One older than the latest is ignored. */
void glides_hear(Glides *glides, const Pose *pose, int tick, int now_tick);
/* For an actor that is moved here now. */
void glides_forget(Glides *glides, Actor who);

/* Call it once before each step. Writes the poses that differ from the last call's, at most
 * POSE_CAPACITY, and returns how many. */
int glides_play(Glides *glides, const World *world, Pose *poses);

#endif
