/* A plan played out on a copy of the present attempt: bots take everyone's places, a real count is
 * called, and the breach runs until the room is cleared, somebody dies or nothing more happens. It
 * is the game's own step, so four bots then do exactly the same. */
#ifndef GAME_REHEARSAL_H
#define GAME_REHEARSAL_H

#include "bot/status.h"
#include "game/match.h"
#include "records/debrief.h"
#include "sim/snapshot.h"

/* That are shown before GO, and after the last kill. */
enum { REHEARSAL_LEAD_TICKS = 20, REHEARSAL_TAIL_TICKS = 24 };

typedef enum {
    REHEARSAL_RUNNING,
    REHEARSAL_CLEARED,
    REHEARSAL_DEATH,
    REHEARSAL_STALL
} RehearsalEnd;

/* The way that a hero goes from where they wait, as far as it fits. */
typedef struct {
    int start; /* the position at which they set off; 0 if they never do */
    int count;
    Vec2 points[ROUTE_CAPACITY];
} HeroTrail;

/* Anyone may read it. */
typedef struct {
    World *world; /* as it is `position` ticks in, with that tick's events */
    int position;
    int length; /* it grows until the end is known, and a stall then loses its dull part */
    RehearsalEnd end;
    Debrief debrief; /* of the whole */
    EventList deeds; /* deaths and broken shields, each dated by its position */
    HeroTrail trails[HERO_COUNT];
    BotStatus holdups[HERO_COUNT]; /* what last kept each hero from acting, since the last kill */

    Match fork;
    Snapshot start;
    int start_tick;  /* the fork's at position 0; 0 until it has come to that */
    int quiet_tick;  /* the fork's latest kill or GO */
    int last_action; /* the position of the latest attack, opened door or GO */
    TickInput *inputs;
    int input_capacity;
} Rehearsal;

/* Whether there is a breach ahead to rehearse. */
bool rehearsal_is_possible(const World *world);

/* The present plan with a part for each of the `humans`: their orders if they have any, and
 * otherwise their pings. Unless those say where to wait, it is where they stand. */
Plan rehearsal_plan(const Match *match, HeroSet humans);

/* Borrows the match's room and bots, and changes nothing in it. The caller owns the result. */
Rehearsal *rehearsal_create(const Match *match, const Plan *plan);
void rehearsal_destroy(Rehearsal *rehearsal); /* Accepts NULL. */

/* Works out up to that many more ticks. Returns whether there is anything to show yet. */
bool rehearsal_extend(Rehearsal *rehearsal, int ticks);
/* To a position from 0 to `length`, once there is something to show. */
void rehearsal_seek(Rehearsal *rehearsal, int position);

#endif
