/* The state of an expedition as its party enters a room: which room, and what they bring. Plain
 * data. With the ExpeditionTables it decides the room's whole text, and that text contains the
 * state, so any peer can continue the run.
 *
 *     LANDING ─► ROOM ─► LANDING ─► … ─► KING ─► WON (or, in Endless, a LANDING)
 *        └─► LIFT ◄─► FLOOR ─► COUNTER ─► LIFT, or from the blue floor the wing's last LANDING
 */
#ifndef EXPEDITION_EXPEDITION_RUN_H
#define EXPEDITION_EXPEDITION_RUN_H

#include "expedition/tables.h"
#include "sim/world.h"

enum { WING_ROOMS = 3, CASTLE_WINGS = 3, CASTLE_ROOMS = CASTLE_WINGS * WING_ROOMS };

typedef enum {
    EXPEDITION_CASTLE,
    EXPEDITION_DAILY,
    EXPEDITION_ENDLESS,
    EXPEDITION_KIND_COUNT
} ExpeditionKind;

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
} Destination;

typedef struct {
    int count;
    Destination items[GATE_CAPACITY];
} Destinations;

typedef struct {
    ExpeditionKind kind;
    uint64_t seed;
    int64_t began; /* seconds since 1970; with the seed it tells runs apart */
    bool assisted;

    Destination here;
    int step;       /* rooms of any kind that lie behind */
    int depth;      /* of the latest room; in the Bank, of the last that it stands in for */
    int bank_depth; /* where the latest Bank came out; 0 before any */
    unsigned floors_entered; /* in this Bank, a bit for each */
    int kings;               /* that have been beaten */

    Inventory inventory;
    HeroSet fallen;
    int rooms, kills, ticks; /* cleared, made and passed so far */
} ExpeditionRun;

ExpeditionRun expedition_run_begin(const ExpeditionTables *tables, ExpeditionKind kind,
                                   uint64_t seed, int64_t now);

/* A number is its own seed, and any other text is hashed, in any letter case. */
uint64_t expedition_seed_of_text(const char *text);
/* The UTC date as a number: 20270131. */
uint64_t expedition_daily_seed(int64_t now);

bool dest_same(const Destination *a, const Destination *b);
/* Whether it is as a run's first room declares it, but for the gold, which the tables decide. */
bool expedition_run_is_at_start(const ExpeditionRun *run, const Rules *rules);

static inline bool expedition_run_is_over(const ExpeditionRun *run)
{
    return run->here.stage == STAGE_WON || run->here.stage == STAGE_LOST;
}

static inline bool expedition_run_is_in_bank(const ExpeditionRun *run)
{
    return run->here.stage >= STAGE_LIFT && run->here.stage <= STAGE_COUNTER;
}

static inline bool expedition_run_has_entered(const ExpeditionRun *run, Floor floor)
{
    return (run->floors_entered & 1U << floor) != 0;
}

/* Whether it is at a landing where the fallen return. */
static inline bool expedition_run_is_between_wings(const ExpeditionRun *run)
{
    return run->here.stage == STAGE_LANDING && run->depth % WING_ROOMS == 0;
}

static inline bool expedition_run_same(const ExpeditionRun *a, const ExpeditionRun *b)
{
    return a->kind == b->kind && a->seed == b->seed && a->began == b->began;
}

/* Where the present room leads, in the order of its gates. A room with an exit has one. */
Destinations expedition_run_dests(const ExpeditionRun *run, const ExpeditionTables *tables);
ExpeditionRun expedition_run_take(const ExpeditionRun *run, const Destination *dest);

/* With the gold, the gear, the fallen and the counts as they stand in `world`, and a gate paid. */
ExpeditionRun expedition_run_settle(const ExpeditionRun *run, const World *world);
/* All of the above, once run_attempt_is_over. */
ExpeditionRun expedition_run_after(const ExpeditionRun *run, const ExpeditionTables *tables,
                                   const World *world);

#endif
