/* Something thrown: it spins through the air, glances off a wall, bounces twice and lies still, or
 * sinks in a moat. Where it is depends on its age alone, so nothing is stepped or kept. */
#ifndef RENDER_FX_TOSS_H
#define RENDER_FX_TOSS_H

#include "sim/room.h"

typedef struct {
    Vec2 from, dir; /* the second is a unit vector */
    double reach;   /* tiles along the floor, if nothing is in its way */
    double height;  /* tiles, at the top of its first arc */
    double spin;    /* radians in all */
    int ticks;
    double margin;   /* it keeps this far from walls */
    CellKinds stops; /* tiles that turn it back as walls do */
} Toss;

typedef struct {
    Vec2 at; /* on the floor */
    double height, radians;
    int landings;
    bool is_still;
    double sunk_ticks; /* since it came down in a moat; 0 if it has not */
} TossPose;

/* `age` is in ticks, from 0 to INFINITY. */
TossPose toss_pose(const Room *room, const Toss *toss, double age);

#endif
