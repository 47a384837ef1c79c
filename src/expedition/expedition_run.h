/* An expedition as its party enters a room: plain data that says which room that is, and what they
 * bring. With an Almanac it decides the room's whole text, and that text holds the Journey again,
 * so any peer can carry a run on.
 *
 *     LANDING ─► ROOM ─► LANDING ─► … ─► KING ─► WON (or, in Endless, a LANDING)
 *        └─► LIFT ◄─► FLOOR ─► COUNTER ─► LIFT, or from the blue floor the wing's last LANDING
 */
#ifndef EXPEDITION_EXPEDITION_RUN_H
#define EXPEDITION_EXPEDITION_RUN_H

#include "expedition/tables.h"
#include "sim/world.h"

enum { WING_ROOMS = 3, CASTLE_WINGS = 3, CASTLE_ROOMS = CASTLE_WINGS * WING_ROOMS };

typedef enum { VENTURE_CASTLE, VENTURE_DAILY, VENTURE_ENDLESS, VENTURE_COUNT } Venture;

typedef enum {
    STAGE_LANDING, /* a crossroads, with a gift or a shop */
    STAGE_ROOM,
    STAGE_KING,
    STAGE_LIFT,
    STAGE_FLOOR,   /* a generated room, or the green floor's hazard course */
    STAGE_COUNTER, /* the shop at the back of a floor */
    STAGE_WON,
    STAGE_LOST,
    STAGE_COUNT,
} StageKind;

/* Where a gate or an exit leads. */
typedef struct {
    StageKind stage;
    Floor floor;
    char encounter[NAME_SIZE]; /* of a generated room; otherwise empty */
    Reward reward;             /* of a room, and of the landing after it */
    int gift;                  /* an item, or NO_ITEM */
} Way;

typedef struct {
    int count;
    Way items[GATE_CAPACITY];
} Ways;

typedef struct {
    Venture venture;
    uint64_t seed;
    int64_t began; /* seconds since 1970; with the seed it tells runs apart */
    bool assisted;

    Way here;
    int step;       /* rooms of any kind that lie behind */
    int depth;      /* of the latest room; in the Bank, of the last that it stands in for */
    int bank_depth; /* where the latest Bank came out; 0 before any */
    unsigned floors_entered; /* in this Bank, a bit for each */
    int kings;               /* that have been beaten */

    Baggage baggage;
    HeroSet fallen;
    int rooms, kills, ticks; /* cleared, made and passed so far */
} Journey;

Journey journey_begin(const Almanac *almanac, Venture venture, uint64_t seed, int64_t now);

/* A number is its own seed, and any other text is hashed, in any letter case. */
uint64_t journey_seed_of_text(const char *text);
/* The UTC date as a number: 20270131. */
uint64_t journey_daily_seed(int64_t now);

bool way_same(const Way *a, const Way *b);
/* Whether it is as a run's first room declares it, but for the gold, which the almanac decides. */
bool journey_is_at_start(const Journey *journey, const Rules *rules);

static inline bool journey_is_over(const Journey *journey)
{
    return journey->here.stage == STAGE_WON || journey->here.stage == STAGE_LOST;
}

static inline bool journey_is_in_bank(const Journey *journey)
{
    return journey->here.stage >= STAGE_LIFT && journey->here.stage <= STAGE_COUNTER;
}

static inline bool journey_has_entered(const Journey *journey, Floor floor)
{
    return (journey->floors_entered & 1U << floor) != 0;
}

/* Whether it is at a landing where the fallen return. */
static inline bool journey_is_between_wings(const Journey *journey)
{
    return journey->here.stage == STAGE_LANDING && journey->depth % WING_ROOMS == 0;
}

static inline bool journey_same_run(const Journey *a, const Journey *b)
{
    return a->venture == b->venture && a->seed == b->seed && a->began == b->began;
}

/* The ways on from the present room, in the order of its gates. A room with an exit has one. */
Ways journey_ways(const Journey *journey, const Almanac *almanac);
Journey journey_take(const Journey *journey, const Way *way);

/* With the gold, the gear, the fallen and the counts as they stand in `world`, and a gate paid. */
Journey journey_settle(const Journey *journey, const World *world);
/* All of the above, once run_attempt_is_over. */
Journey journey_after(const Journey *journey, const Almanac *almanac, const World *world);

#endif
