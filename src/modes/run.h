/* A party's way through one set: which room it is in, who has fallen, and the
 * run clock. Plain data, so that a host can hand it to its guests. Start from
 * `(Run){0}`. */
#ifndef MODES_RUN_H
#define MODES_RUN_H

#include "sim/world.h"

/* How long a wipe stays on screen before the set restarts: under half a second.
 */
enum { WIPE_PAUSE_TICKS = 27 };

typedef struct {
    int room;
    HeroSet fallen; /* in earlier rooms; the dead stay dead until the set ends */
    int restarts;
    int earlier_ticks; /* of all attempts before the present one */
    bool finished;     /* the last room is cleared: this is the checkpoint */
} Run;

/* Whether the attempt in `world` is over, by a wipe, a vote or the exit. */
bool run_attempt_is_over(const World *world);

/* Where the party goes from an attempt that is over, in a set of that many
 * rooms. */
Run run_after(const Run *run, const World *world, int room_count);

/* Every tick since the set began, restarts included. It stops at the set's last
 * kill. */
int run_ticks(const Run *run, const World *world, int room_count);

#endif
