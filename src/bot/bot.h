/* Teammates. A bot reads a world and answers with a Command, as a player does, and has no other
 * way to act. Equal worlds, plans and memories give equal commands. */
#ifndef BOT_BOT_H
#define BOT_BOT_H

#include "base/halt.h"
#include "bot/bot_state.h"
#include "bot/people/person.h"
#include "bot/plan.h"

/* A study of one room, and working memory for one thread. It carries nothing from call to call, so
 * one serves every attempt at the room. */
typedef struct Bots Bots;

/* Borrows both, which must outlive the result. The caller owns the result. */
Bots *bots_create(const Rules *rules, const Room *room);
/* The same, but hurries once `halt` is due, and the bots are then fit only to be destroyed. */
Bots *bots_create_until(const Rules *rules, const Room *room, const Halt *halt);
void bots_destroy(Bots *bots); /* Accepts NULL. */

/* Until this long before GO, sloppiness makes no difference. */
enum { BOT_LEAD_TICKS = PERSON_EARLIEST_TICKS + 4 };

/* Zero is exact. */
typedef struct {
    uint64_t seed;
    int start_ticks;    /* each bot sets off up to this much early or late */
    double aim_degrees; /* each attack goes up to this far to either side */
    bool is_person;     /* in place of those two */
    Person person;
} Sloppiness;

/* What reliability is measured with: 100 ms and 3 degrees. */
static inline Sloppiness sloppiness_of_reliability(uint64_t seed)
{
    return (Sloppiness){seed, TICKS_PER_SECOND / 10, .aim_degrees = 3};
}

static inline Sloppiness sloppiness_of_person(Person person, uint64_t seed)
{
    return (Sloppiness){seed, .is_person = true, .person = person};
}

/* What plans are searched for under, and how the game's sloppy bots play. */
static inline Sloppiness sloppiness_practised(uint64_t seed)
{
    return sloppiness_of_person(person_at_mouse(SKILL_PRACTISED), seed);
}

/* All that the bots remember of one attempt: start each from zero, with any sloppiness, and copy
 * it beside a Snapshot to rewind. */
typedef struct {
    Sloppiness sloppiness;
    /* Follows the world's countdown. Set it to send the bots in without one, which leaves the
     * world's clock as it is: a plan may then take another course. */
    int go_tick;
    CueWatch watch;
    Perception perception; /* kept only for people */
    BotState states[HERO_COUNT];
} BotMemory;

/* The seat's command for the world's next tick. Call it once a tick for each seat that a bot
 * plays, in seat order. Which seats those are, and the plan, may change at any time. */
Command bot_command(Bots *bots, BotMemory *memory, const World *world, const Plan *plan,
                    HeroClass seat);

/* In place of bot_command: walks a living hero to the nearest open exit of a cleared room. */
Command bot_command_to_exit(Bots *bots, BotMemory *memory, const World *world, HeroClass seat);

/* Whether every living bot among `seats` stands at its waiting spot, or as near as is safe,
 * with all at rest around it. From then on, it makes no difference when GO comes. */
bool bots_in_place(const BotMemory *memory, const World *world, HeroSet seats);

/* Covers all of the plan that bots go by until the breach begins, an enemy dies or GO comes. */
uint64_t bots_staging_hash(const World *world, const Plan *plan);

/* Whether any living bot among `seats` has yet to set off, or to finish its orders. */
bool bots_have_orders_left(const BotMemory *memory, const World *world, HeroSet seats);

/* Whether one of them waits for another count, and the rest have done what they can; or whether
 * they have had time to take their places while a boss rests. */
bool bots_await_next_go(const BotMemory *memory, const World *world, HeroSet seats);
/* Whether none of them is walking, fighting or counting off a wait. */
bool bots_stand_by(const BotMemory *memory, const World *world, HeroSet seats);

enum { ROUTE_CAPACITY = 128 };

/* A line on the floor, from the waiting spot (or the hero, if its orders name none) through each
 * waypoint, to each place from which it attacks. */
typedef struct {
    int count;
    Vec2 points[ROUTE_CAPACITY];
    int step_ends[PLAN_STEP_CAPACITY]; /* for each step, the point at which it is carried out */
} BotRoute;

/* The way that a bot would take through these orders if nothing in the world moved. */
BotRoute bot_route(Bots *bots, const World *world, const Orders *orders, HeroClass seat);

#endif
