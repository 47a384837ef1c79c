#include "solver/second_beat.h"

#include "solver/propose.h"

/* The place of the wait for another count, or else the end. */
static int end_of_first_beat(const Orders *orders)
{
    int place = 0;
    while (place < orders->step_count && orders->steps[place].cue.kind != CUE_NEXT_GO) {
        place++;
    }
    return place;
}

static bool is_for_later(const Wing *wing, const PlanStep *step)
{
    return step->target.kind == ACTOR_ENEMY && (wing->later & enemy_bit(step->target.index)) != 0;
}

static void keep_first_beat(const Wing *wing, Orders *orders)
{
    const bool regroups = end_of_first_beat(orders) < orders->step_count;
    orders->step_count = end_of_first_beat(orders);
    while (regroups && orders->step_count > 0 &&
           orders->steps[orders->step_count - 1].kind != PLAN_TARGET) {
        orders->step_count--;
    }
    for (int i = orders->step_count - 1; i >= 0; i--) {
        if (is_for_later(wing, &orders->steps[i])) {
            orders_remove(orders, i);
        }
    }
}

static void append(Orders *orders, PlanStep step)
{
    orders_insert(orders, orders->step_count, step);
}

/* Nobody strolls off while an archer of the first beat may yet see them. */
static void await_first_beat(const RoomInfo *info, const Wing *wing, Orders *orders)
{
    for (int i = 0; i < info->threat_count; i++) {
        const Actor threat = actor_enemy(info->threats[i]);
        if ((wing->later & enemy_bit(threat.index)) == 0 &&
            orders_find_target(orders, threat) < 0) {
            append(orders, (PlanStep){PLAN_CUE, .cue = {CUE_ENEMY_FALLS, threat}});
        }
    }
}

void second_beat_propose(const RoomInfo *info, const Wing *wing, Plan *plan, Random *random)
{
    /* It is guessed at as a room of its own, with its own places to wait. */
    RoomInfo alone = *info;
    alone.thresholds = alone.safe = wing->thresholds;
    const Plan second = propose_beat(&alone, wing->later, random);
    FOR_EACH_HERO_IN (seat, info->problem.party) {
        const HeroProfile *profile = &info->problem.rules->heroes[seat];
        const Orders *then = &second.orders[seat];
        Orders *orders = &plan->orders[seat];
        keep_first_beat(wing, orders);
        await_first_beat(info, wing, orders);
        if (profile->shield || profile->stealth) {
            append(orders, (PlanStep){.kind = PLAN_RECOVER});
        }
        append(orders, (PlanStep){PLAN_WAYPOINT, .at = then->spot});
        append(orders, (PlanStep){PLAN_CUE, .cue = {.kind = CUE_NEXT_GO}});
        if (then->delay_ticks > 0) {
            append(orders, (PlanStep){PLAN_WAIT, .ticks = then->delay_ticks});
        }
        for (int i = 0; i < then->step_count; i++) {
            append(orders, then->steps[i]);
        }
    }
}

static bool leaves_for_later(const Wing *wing, const Plan *plan)
{
    FOR_EACH_HERO (seat) {
        const Orders *orders = &plan->orders[seat];
        if (end_of_first_beat(orders) > 0 && is_for_later(wing, &orders->steps[0])) {
            return false;
        }
    }
    return true;
}

const Wing *second_beat_wing(const RoomInfo *info, const Plan *plan, Random *random)
{
    const int first = random_int(random, 0, int_max(info->wing_count - 1, 0));
    for (int i = 0; i < info->wing_count; i++) {
        const Wing *wing = &info->wings[(first + i) % info->wing_count];
        if (leaves_for_later(wing, plan)) {
            return wing;
        }
    }
    return info->wing_count > 0 ? &info->wings[first] : NULL;
}

bool second_beat_takes(const Plan *plan, int enemy)
{
    FOR_EACH_HERO (seat) {
        const Orders *orders = &plan->orders[seat];
        if (orders_find_target(orders, actor_enemy(enemy)) > end_of_first_beat(orders)) {
            return true;
        }
    }
    return false;
}

int second_beat_start(const Orders *orders)
{
    const int place = end_of_first_beat(orders) + 1;
    if (place > orders->step_count) {
        return 0;
    }
    return place + (place < orders->step_count && orders->steps[place].kind == PLAN_WAIT);
}

void second_beat_shift_delay(Orders *orders, int ticks)
{
    const int start = second_beat_start(orders);
    if (start > 0 && orders->steps[start - 1].kind == PLAN_WAIT) {
        ticks += orders->steps[start - 1].ticks;
        orders_remove(orders, start - 1);
    }
    if (start > 0 && ticks > 0) {
        orders_insert(orders, end_of_first_beat(orders) + 1,
                      (PlanStep){PLAN_WAIT, .ticks = int_min(ticks, PLAN_TICK_LIMIT)});
    }
}
