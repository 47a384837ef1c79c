/* One player in one room, over and over: with bots, with their own earlier takes, and with time
 * under their control. Only a restart ends an attempt. */
#ifndef MATCH_PRACTICE_H
#define MATCH_PRACTICE_H

#include "content/script.h"
#include "match/match.h"
#include "modes/debrief.h"
#include "sim/snapshot.h"

typedef struct {
    const Rulebook *book; /* borrowed, as is the set */
    const RoomSet *set;
    int room;
    HeroClass role;
    bool in_place; /* attempts begin with everyone already at their waiting spots */
    bool sloppy_bots;
} PracticeDef;

/* All that a rewind must put back. */
typedef struct {
    Snapshot snapshot;
    BotMemory memory;
    Debrief debrief;
} Moment;

/* Anyone may read it, edit the match's plan, and set `assisted`. A change to `def` takes effect at
 * the next restart. */
typedef struct {
    PracticeDef def;
    Match *match;
    HeroClass role; /* in the present attempt */
    Debrief debrief;
    bool assisted; /* by slow motion, rewinding or the like: this attempt may set no record */

    Script takes;             /* its party is the roles recorded so far */
    HeroSet assisted_takes;   /* likewise may set none */
    int takes_countdown_tick; /* when the takes expect the countdown to be called; 0 for never */
    int takes_start_tick;     /* from when the first of them was the player's own doing */
    Track recording;          /* of the role, in this attempt */
    int countdown_tick;       /* when this attempt's first was called; 0 if it was not */
    int start_tick;           /* the last that was played before the player took over */

    Moment *history; /* a ring, with the state before each of the latest ticks */
    int history_capacity, history_count;
} Practice;

/* `plan` is what the bots follow. The caller owns the result. */
Practice *practice_create(const PracticeDef *def, const Plan *plan);
void practice_destroy(Practice *practice); /* Accepts NULL. */

void practice_restart(Practice *practice);

/* Goes on from a copy of another world of this room, such as a replay's, as an assisted attempt. */
void practice_resume(Practice *practice, const World *world);

/* One tick, with the player's command for the role. */
void practice_step(Practice *practice, Command command);

/* Takes back one tick. Returns false if none is left. */
bool practice_rewind(Practice *practice);

/* Keeps the role's part in this attempt, to be replayed beside the player in later ones. */
void practice_keep_take(Practice *practice);
void practice_forget_takes(Practice *practice);

/* The heroes that takes are playing in this attempt. */
HeroSet practice_replayed(const Practice *practice);
bool practice_is_assisted(const Practice *practice);

#endif
