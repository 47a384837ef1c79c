#include "bot/plan.h"

#include <string.h>

#include "base/hash.h"
enum { POINT_LIMIT = ROOM_SIDE_LIMIT * PLAN_POINT_STEPS };

static int to_steps(double tiles)
{
    return real_round(real_clamp(tiles, 0, ROOM_SIDE_LIMIT) * PLAN_POINT_STEPS);
}

static Vec2 from_steps(int x, int y)
{
    return vec2((double)x / PLAN_POINT_STEPS, (double)y / PLAN_POINT_STEPS);
}

Vec2 plan_point(Vec2 point)
{
    return from_steps(to_steps(point.x), to_steps(point.y));
}

bool orders_insert(Orders *orders, int place, PlanStep step)
{
    if (orders->step_count == PLAN_STEP_CAPACITY) {
        return false;
    }
    memmove(&orders->steps[place + 1], &orders->steps[place],
            (size_t)(orders->step_count++ - place) * sizeof step);
    orders->steps[place] = step;
    return true;
}

void orders_remove(Orders *orders, int place)
{
    memmove(&orders->steps[place], &orders->steps[place + 1],
            (size_t)(--orders->step_count - place) * sizeof(PlanStep));
}

int orders_find_target(const Orders *orders, Actor target)
{
    for (int i = 0; i < orders->step_count; i++) {
        if (orders->steps[i].kind == PLAN_TARGET && actor_same(orders->steps[i].target, target)) {
            return i;
        }
    }
    return -1;
}

bool orders_toggle_target(Orders *orders, Actor target)
{
    const int place = orders_find_target(orders, target);
    if (place >= 0) {
        orders_remove(orders, place);
        return true;
    }
    return orders_insert(orders, orders->step_count, (PlanStep){PLAN_TARGET, .target = target});
}

bool orders_add_point(Orders *orders, Vec2 point)
{
    if (!orders->has_spot) {
        orders->has_spot = true;
        orders->spot = plan_point(point);
        return true;
    }
    return orders_insert(orders, orders->step_count,
                         (PlanStep){PLAN_WAYPOINT, .at = plan_point(point)});
}

void orders_shift_delay(Orders *orders, int ticks)
{
    orders->delay_ticks = int_clamp(orders->delay_ticks + ticks, 0, PLAN_TICK_LIMIT);
}

static int nearest_notch(int ticks)
{
    return (ticks + PLAN_NOTCH_TICKS / 2) / PLAN_NOTCH_TICKS * PLAN_NOTCH_TICKS;
}

void plan_round_to_notches(Plan *plan)
{
    FOR_EACH_HERO (seat) {
        Orders *orders = &plan->orders[seat];
        orders->delay_ticks = nearest_notch(orders->delay_ticks);
        for (int i = 0; i < orders->step_count; i++) {
            orders->steps[i].ticks = nearest_notch(orders->steps[i].ticks);
        }
    }
}

void orders_clear(Orders *orders)
{
    *orders = (Orders){0};
}

bool orders_are_empty(const Orders *orders)
{
    return !orders->has_spot && orders->delay_ticks == 0 && orders->step_count == 0 &&
           orders->cue.kind == CUE_GO;
}

static bool steps_same(const PlanStep *a, const PlanStep *b)
{
    return a->kind == b->kind && a->ticks == b->ticks && vec2_within(a->at, b->at, 0) &&
           actor_same(a->target, b->target) && cue_same(a->cue, b->cue);
}

bool orders_same(const Orders *a, const Orders *b)
{
    bool same = a->has_spot == b->has_spot && (!a->has_spot || vec2_within(a->spot, b->spot, 0)) &&
                a->delay_ticks == b->delay_ticks && a->step_count == b->step_count &&
                cue_same(a->cue, b->cue);
    for (int i = 0; same && i < a->step_count; i++) {
        same = steps_same(&a->steps[i], &b->steps[i]);
    }
    return same;
}

bool plan_same(const Plan *a, const Plan *b)
{
    FOR_EACH_HERO (seat) {
        if (!orders_same(&a->orders[seat], &b->orders[seat])) {
            return false;
        }
    }
    return true;
}

static void plan_point_wire(Wire *wire, Vec2 *point)
{
    int x = to_steps(point->x);
    int y = to_steps(point->y);
    wire_int(wire, &x, 0, POINT_LIMIT);
    wire_int(wire, &y, 0, POINT_LIMIT);
    *point = from_steps(x, y);
}

static void cue_wire(Wire *wire, Cue *cue)
{
    int kind = (int)cue->kind;
    wire_int(wire, &kind, 0, CUE_KIND_COUNT - 1);
    cue->kind = (CueKind)kind;
    if (cue->kind == CUE_HERO_GOES) {
        cue->who.kind = ACTOR_HERO;
        wire_int(wire, &cue->who.index, 0, HERO_COUNT - 1);
    } else if (cue_names_an_enemy(cue->kind)) {
        cue->who.kind = ACTOR_ENEMY;
        wire_int(wire, &cue->who.index, 0, ENEMY_CAPACITY - 1);
    }
}

static void step_wire(Wire *wire, PlanStep *step)
{
    int kind = (int)step->kind;
    wire_int(wire, &kind, 0, PLAN_STEP_KIND_COUNT - 1);
    step->kind = (PlanStepKind)kind;
    if (step->kind == PLAN_WAYPOINT) {
        plan_point_wire(wire, &step->at);
    } else if (step->kind == PLAN_WAIT) {
        wire_int(wire, &step->ticks, 0, PLAN_TICK_LIMIT);
    } else if (step->kind == PLAN_TARGET) {
        bool is_prop = step->target.kind == ACTOR_PROP;
        wire_bool(wire, &is_prop);
        wire_int(wire, &step->target.index, 0, (is_prop ? PROP_CAPACITY : ENEMY_CAPACITY) - 1);
        step->target.kind = is_prop ? ACTOR_PROP : ACTOR_ENEMY;
    } else if (step->kind == PLAN_CUE) {
        cue_wire(wire, &step->cue);
    }
}

bool orders_wire(Wire *wire, Orders *orders)
{
    wire_bool(wire, &orders->has_spot);
    if (orders->has_spot) {
        plan_point_wire(wire, &orders->spot);
    }
    cue_wire(wire, &orders->cue);
    wire_int(wire, &orders->delay_ticks, 0, PLAN_TICK_LIMIT);
    wire_int(wire, &orders->step_count, 0, PLAN_STEP_CAPACITY);
    for (int i = 0; i < orders->step_count && !wire->failed; i++) {
        step_wire(wire, &orders->steps[i]);
    }
    return !wire->failed;
}

uint64_t plan_hash(const Plan *plan)
{
    Hash hash = hash_start();
    FOR_EACH_HERO (seat) {
        Orders orders = plan->orders[seat];
        uint8_t bytes[ORDERS_WIRE_SIZE];
        Wire wire = {.out = bytes, .size = sizeof bytes};
        orders_wire(&wire, &orders);
        hash_bytes(&hash, bytes, wire.used);
    }
    return hash.value;
}
