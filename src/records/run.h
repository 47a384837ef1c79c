/* A party's progress through one set: which room it is in, who has fallen, and the clocks. Plain
 * data that says how an attempt starts, so a host can hand it to its guests. Start from
 * `(Run){0}`. */
#ifndef RECORDS_RUN_H
#define RECORDS_RUN_H

#include "content/room_set.h"
#include "sim/world.h"

enum {
    WIPE_PAUSE_TICKS = 27, /* a wipe stays on screen this long: under half a second */
    RUN_WIRE_SIZE = 16 + 8 * SET_ROOM_CAPACITY,
};

typedef struct {
    int run_ticks;    /* the run clock at the room's last kill */
    int breach_ticks; /* of the attempt that cleared it */
} Split;

typedef struct {
    int room;
    HeroSet fallen; /* in earlier rooms; the dead stay dead until the set ends */
    int restarts;
    int earlier_ticks;     /* of all attempts before the present one */
    bool room_checkpoints; /* an assist: a restart goes back only to this room, with all alive */
    bool finished;         /* the party has left the last room: this is the checkpoint */
    Split splits[SET_ROOM_CAPACITY]; /* of the rooms before this one; all of them once finished */
} Run;

/* Whether the attempt in `world` is over, by a wipe, a vote or the exit. */
bool run_attempt_is_over(const World *world);

/* How long it has lasted, up to that end. A peer may step a few ticks more. */
int run_attempt_ticks(const World *world);

/* Where the party goes from an attempt that is over, in a set of that many rooms. */
Run run_after(const Run *run, const World *world, int room_count);
/* Likewise from a cleared room, without waiting for anyone to reach its exit. */
Run run_past(const Run *run, const World *world, int room_count);
/* The start of the same room, with the clock where it stands: for an attempt that was cut short.
 * Those who fell in it stay fallen, unless a fight is being undone with it. */
Run run_resumed(const Run *run, const World *world);

/* Who stays fallen when a room with one try is begun again. A draught that revived someone is given
 * back then, so that hero falls again, unless that would leave nobody. */
HeroSet run_fallen_for_good(HeroSet on_entering, HeroSet now);

/* Every tick since the set began, restarts included. It stops at the set's last kill. */
int run_ticks(const Run *run, const World *world, int room_count);

/* In at most RUN_WIRE_SIZE bytes. Read into a zeroed Run, and check `room` against the set. */
void run_wire(Wire *wire, Run *run);

#endif
