/* The receiving side of poses: interpolates the few that arrive each second, late and unevenly,
 * into one for every tick. Each actor is played back just late enough to have a pose to head for.
 * After a loss it waits and then hurries, as guessing ahead would walk it through walls and into
 * archers' sight. */
#ifndef NET_PARTY_INTERPOLATOR_H
#define NET_PARTY_INTERPOLATOR_H

#include "sim/world.h"

typedef struct PoseBuffer PoseBuffer;

/* Starts zeroed. */
typedef struct {
    PoseBuffer *buffers;
    int count, capacity;
    int16_t places[POSE_CAPACITY]; /* as in a PoseTable */
} Interpolator;

void interp_free(Interpolator *interp);

/* `pose` was true at `tick`, and has come at `now_tick`. One older than the latest is ignored. */
void interp_add(Interpolator *interp, const Pose *pose, int tick, int now_tick);
/* For an actor that is moved here now. */
void interp_forget(Interpolator *interp, Actor who);

/* Call it once before each step. Writes the poses that differ from the last call's, at most
 * POSE_CAPACITY, and returns how many. */
int interp_sample(Interpolator *interp, const World *world, Pose *poses);

#endif
