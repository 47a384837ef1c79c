/* What each hero is to do in a room. Plain data; the zero Plan gives nobody any orders. */
#ifndef BOT_PLAN_H
#define BOT_PLAN_H

#include "base/wire.h"
#include "sim/world.h"

enum {
    PLAN_STEP_CAPACITY = 24,
    PLAN_TICK_LIMIT = 60 * TICKS_PER_SECOND, /* of a delay or a wait */
    PLAN_POINT_STEPS = 20,                   /* to a tile */
    PLAN_NOTCH_TICKS = 6,                    /* what players set a delay or a wait in */
    ORDERS_WIRE_SIZE = 11 + 5 * PLAN_STEP_CAPACITY,
};

/* What a hero goes on. */
typedef enum {
    CUE_GO,
    CUE_HERO_GOES,    /* `who` sets off */
    CUE_ENEMY_SHOOTS, /* `who` attacks, or dies first */
    CUE_ENEMY_FALLS,
    CUE_NEXT_GO, /* another count is called, and comes to GO */
    CUE_KIND_COUNT,
} CueKind;

typedef struct {
    CueKind kind;
    Actor who; /* nobody, for a GO */
} Cue;

static inline bool cue_same(Cue a, Cue b)
{
    return a.kind == b.kind && actor_same(a.who, b.who);
}

static inline bool cue_names_an_enemy(CueKind kind)
{
    return kind == CUE_ENEMY_SHOOTS || kind == CUE_ENEMY_FALLS;
}

static inline bool cue_is_counted(CueKind kind)
{
    return kind == CUE_GO || kind == CUE_NEXT_GO;
}

typedef enum {
    PLAN_WAYPOINT, /* walk to `at` */
    PLAN_TARGET,   /* kill, break or work `target` */
    PLAN_WAIT,     /* stand for `ticks`, and fight whatever comes */
    PLAN_RECOVER,  /* likewise, until the shield or stealth is back */
    PLAN_CUE,      /* likewise, until `cue` */
    PLAN_STEP_KIND_COUNT,
} PlanStepKind;

typedef struct {
    PlanStepKind kind;
    int ticks;
    Vec2 at;
    Actor target; /* an enemy or a prop */
    Cue cue;
} PlanStep;

typedef struct {
    bool has_spot;
    Vec2 spot;       /* where to wait for GO */
    int delay_ticks; /* after the cue */
    int step_count;
    PlanStep steps[PLAN_STEP_CAPACITY];
    Cue cue; /* to set off on */
} Orders;

typedef struct {
    Orders orders[HERO_COUNT];
} Plan;

/* The nearest point that the wire and files carry exactly. A plan holds no others. */
Vec2 plan_point(Vec2 point);

/* Each returns false, and changes nothing, if the orders are full. */
bool orders_add_point(Orders *orders, Vec2 point); /* the waiting spot first, then waypoints */
bool orders_toggle_target(Orders *orders, Actor target);

bool orders_insert(Orders *orders, int place, PlanStep step); /* false if they are full */
void orders_remove(Orders *orders, int place);
void orders_shift_delay(Orders *orders, int ticks); /* stays within 0..PLAN_TICK_LIMIT */

void plan_round_to_notches(Plan *plan); /* its delays and its waits */

void orders_clear(Orders *orders);

int orders_find_target(const Orders *orders, Actor target); /* its place, or -1 */
bool orders_are_empty(const Orders *orders);
bool orders_same(const Orders *a, const Orders *b);
bool plan_same(const Plan *a, const Plan *b);
uint64_t plan_hash(const Plan *plan); /* for noticing an edit */

/* In at most ORDERS_WIRE_SIZE bytes. Read into zeroed orders. What is read may name a target or
 * an enemy that the room lacks, which bots pass over. */
bool orders_wire(Wire *wire, Orders *orders);

#endif
