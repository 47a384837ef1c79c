/* Times a run through a course from its worlds alone, so that the clock on screen and the one that
 * `verify` computes are the same code. Start from zero, and set `room_checkpoints`. */
#ifndef RECORDS_STOPWATCH_H
#define RECORDS_STOPWATCH_H

#include "records/course.h"

typedef struct {
    bool room_checkpoints;
    int ticks; /* the run time; it stops at the last kill */
    int attempts;
    int room; /* of the present attempt */
    bool finished;
    bool irregular; /* an attempt did not follow from the one before, so the time means nothing */
    int split_count;
    Split splits[COURSE_ROOM_CAPACITY]; /* a restart takes back those of the rooms to play again */

    int earlier_ticks;
    int next_room; /* with the next, how an attempt would begin if this one ended now */
    HeroSet next_fallen;
    bool is_unbreached; /* then it may also begin again where it is, with the same fallen */
    HeroSet fallen;
} Stopwatch;

/* `world` is as world_create made it, in one of the course's rooms. */
void stopwatch_begin(Stopwatch *watch, const Course *course, const World *world);
/* Call after each step. */
void stopwatch_note(Stopwatch *watch, const Course *course, const World *world);

/* From the split before, for a room that has its own. */
int stopwatch_segment(const Stopwatch *watch, int room);
int stopwatch_breach_ticks(const Stopwatch *watch);

#endif
