/* Playing a plan out. Bots walk the heroes from their starts to their spots, call a count and go on
 * through the breach, one Command a tick, in the real simulation. */
#ifndef SOLVER_ROLLOUT_H
#define SOLVER_ROLLOUT_H

#include "bot/order_check.h"
#include "solver/tempo.h"

/* A room and the party that tries it. It borrows all that it points to. */
typedef struct {
    const Rules *rules;
    const Room *room;
    HeroSet party;
    const Halt *halt; /* optional: while it is due, every play ends at once and shows nothing */
    HeroSet idle;     /* of the party: players who stand still; not all of it */
} Problem;

/* A world and its bots, for one thread. */
typedef struct Rollout Rollout;

/* The caller owns the result. */
Rollout *rollout_create(const Problem *problem);
void rollout_destroy(Rollout *rollout);

/* Has every later tick's input shown to `watch`, or to nobody if that is NULL. */
void rollout_watch(Rollout *rollout, void (*watch)(void *context, const TickInput *input),
                   void *context);

/* Whether the last play may have been cut short. */
bool rollout_is_halted(const Rollout *rollout);

/* Plays from the first tick with exact timing, until the room is cleared, the party is wiped or
 * nothing more happens. The world lasts until the next call. */
const World *rollout_play(Rollout *rollout, const Plan *plan);

/* The same, but it also stops at the first death. */
const World *rollout_play_to_a_death(Rollout *rollout, const Plan *plan);

/* The same, but only until just before GO, for sloppy plays to go on from. */
void rollout_take_places(Rollout *rollout, const Plan *plan);

/* Plays the last plan again from its GO, sloppily, and stops at the first death. */
const World *rollout_play_sloppily(Rollout *rollout, Sloppiness sloppiness);
/* The same, but the living fight on. */
const World *rollout_play_through(Rollout *rollout, Sloppiness sloppiness);

/* Of the last play. It lasts until the next. */
const Tempo *rollout_tempo(const Rollout *rollout);

/* Where that hero stood at the end of the last exact play's count. */
Vec2 rollout_place(const Rollout *rollout, HeroClass seat);

/* As orders_check and bot_route, before the first tick. They leave the last play to be played
 * sloppily, but not its world. */
OrderFault rollout_check(Rollout *rollout, const Plan *plan, HeroClass seat);
BotRoute rollout_route(Rollout *rollout, const Orders *orders, HeroClass seat);

/* Somebody must be dead. */
HeroClass rollout_first_casualty(const World *world);

static inline bool rollout_was_clean(const World *world)
{
    return world->outcome == OUTCOME_CLEARED && world_heroes_with(world, LIFE_DEAD) == 0;
}

#endif
