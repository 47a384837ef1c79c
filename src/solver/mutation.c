#include "solver/mutation.h"

#include <stdlib.h>

#include "solver/propose.h"

static int any_place(const Change *change, const Orders *orders)
{
    return random_int(change->random, 0, orders->step_count);
}

/* Most of a breach is decided by everyone's first step. */
static int early_place(const Change *change, const Orders *orders)
{
    const int first = any_place(change, orders);
    return int_min(first, any_place(change, orders));
}

static PlanStep *any_step(const Change *change)
{
    const int count = change->orders->step_count;
    return count > 0 ? &change->orders->steps[random_int(change->random, 0, count - 1)] : NULL;
}

static int any_shift(const Change *change)
{
    static const int SPANS[] = {2, 6, 6, 15, 15, 45};
    const int span = SPANS[random_int(change->random, 0, COUNT_OF(SPANS) - 1)];
    const int ticks = random_int(change->random, 1, span);
    return random_chance(change->random, 0.5) ? ticks : -ticks;
}

static Vec2 nudged(const Change *change, Vec2 point)
{
    const double range = random_chance(change->random, 0.5) ? 0.4 : 1.2;
    const double x = random_real(change->random, -range, range);
    const double y = random_real(change->random, -range, range);
    const Vec2 moved = room_confine(change->scout->puzzle.room, vec2_add(point, vec2(x, y)), 0);
    return survey_at(change->scout->survey, moved)->reachable ? plan_point(moved) : point;
}

static void shift_delay_by(const Change *change, int ticks)
{
    /* Going earlier than GO is everyone else going later. */
    FOR_EACH_HERO (seat) {
        if (hero_in(change->scout->puzzle.party, seat) && (seat == change->seat) == (ticks > 0)) {
            orders_shift_delay(&change->plan->orders[seat], abs(ticks));
        }
    }
}

void change_delay(const Change *change)
{
    shift_delay_by(change, any_shift(change));
}

/* Everyone who sets off after this hero leaves it a safe lead. */
static void give_a_lead(const Change *change)
{
    const int delay = change->orders->delay_ticks;
    const int least = delay + invent_safe_gap(change->random);
    FOR_EACH_HERO (seat) {
        Orders *orders = &change->plan->orders[seat];
        if (hero_in(change->scout->puzzle.party, seat) && seat != change->seat &&
            orders->delay_ticks >= delay) {
            orders_shift_delay(orders, int_max(least - orders->delay_ticks, 0));
        }
    }
}

static void spread_delays(const Change *change)
{
    const int percent = random_int(change->random, 30, 220);
    FOR_EACH_HERO (seat) {
        Orders *orders = &change->plan->orders[seat];
        orders_shift_delay(orders, orders->delay_ticks * (percent - 100) / 100);
    }
}

static void nudge_spot(const Change *change)
{
    change->orders->spot = nudged(change, change->orders->spot);
}

static void choose_spot(const Change *change)
{
    change->orders->spot = invent_spot(change->scout, change->orders, change->seat, change->random);
}

static void follow_a_teammate(const Change *change)
{
    const HeroClass leader = invent_hero(change->scout, change->random);
    if (!change->scout->puzzle.rules->heroes[leader].stealth) {
        change->orders->spot = change->plan->orders[leader].spot;
        change->orders->delay_ticks = change->plan->orders[leader].delay_ticks;
        orders_shift_delay(change->orders, random_chance(change->random, 0.6)
                                               ? invent_safe_gap(change->random)
                                               : random_int(change->random, 1, 8));
    }
}

static void nudge_step(const Change *change)
{
    PlanStep *step = any_step(change);
    if (step != NULL && step->kind == PLAN_WAYPOINT) {
        step->at = nudged(change, step->at);
    } else if (step != NULL && step->kind == PLAN_WAIT) {
        step->ticks = int_clamp(step->ticks + any_shift(change), 1, PLAN_TICK_LIMIT);
    } else {
        change_delay(change);
    }
}

static void drop_step(const Change *change)
{
    const PlanStep *step = any_step(change);
    if (step != NULL) {
        orders_remove(change->orders, (int)(step - change->orders->steps));
    }
}

static void move_step(const Change *change)
{
    const PlanStep *step = any_step(change);
    if (step != NULL) {
        const PlanStep moved = *step;
        orders_remove(change->orders, (int)(step - change->orders->steps));
        orders_insert(change->orders, early_place(change, change->orders), moved);
    }
}

static void add_waypoint(const Change *change)
{
    const Scout *scout = change->scout;
    const int place = early_place(change, change->orders);
    const Vec2 here = invent_whereabouts(scout, change->orders, change->seat, place);
    const int tries = random_int(change->random, 1, scout->floor.count / 8 + 1);
    const Vec2 point = places_near(&scout->floor, here, tries, change->random);
    orders_insert(change->orders, place, (PlanStep){PLAN_WAYPOINT, .at = point});
}

/* Instead of sitting out its delay, the hero covers the way in and shoots whatever shows. */
static void stand_watch(const Change *change)
{
    Orders *orders = change->orders;
    const int ticks = orders->delay_ticks + random_int(change->random, 1, 20);
    if (orders_insert(orders, 0, (PlanStep){PLAN_WAIT, .ticks = int_min(ticks, PLAN_TICK_LIMIT)})) {
        orders->delay_ticks = 0;
    }
}

static void add_trick(const Change *change)
{
    invent_trick(change->scout, change->orders, change->seat, any_place(change, change->orders),
                 change->random);
}

static void forget_target(Orders *orders, Actor target)
{
    const int place = orders_find_target(orders, target);
    if (place >= 0) {
        orders_remove(orders, place);
    }
}

static void give_target(const Change *change, HeroClass seat, Actor target)
{
    Orders *orders = &change->plan->orders[seat];
    const bool alone = random_chance(change->random, 0.7);
    FOR_EACH_HERO (other) {
        if (alone || other == seat) {
            forget_target(&change->plan->orders[other], target);
        }
    }
    const int place = early_place(change, orders);
    orders_insert(orders, place, (PlanStep){PLAN_TARGET, .target = target});
    const bool hidden = change->scout->puzzle.rules->heroes[seat].stealth;
    if (place == 0 && (hidden || random_chance(change->random, 0.4))) {
        orders->spot = invent_spot(change->scout, orders, seat, change->random);
    }
}

void change_killer(const Change *change, int enemy)
{
    give_target(change, invent_killer(change->scout, enemy, change->random), actor_enemy(enemy));
}

static void reassign(const Change *change)
{
    const Scout *scout = change->scout;
    if (scout->threat_count > 0 && random_chance(change->random, 0.5)) {
        change_killer(change,
                      scout->threats[random_int(change->random, 0, scout->threat_count - 1)]);
    } else if (scout->threat_count > 0) {
        change_killer(change, random_int(change->random, 0, scout->world->enemy_count - 1));
    }
}

/* Has whoever is to shoot the enemy walk some of the way first, for a surer shot. */
static void close_in(const Change *change, int enemy)
{
    FOR_EACH_HERO (seat) {
        Orders *orders = &change->plan->orders[seat];
        const int place = orders_find_target(orders, actor_enemy(enemy));
        if (place >= 0 && !change->scout->puzzle.rules->heroes[seat].stealth) {
            const Vec2 from = invent_whereabouts(change->scout, orders, seat, place);
            const Vec2 way = vec2_sub(change->scout->world->enemies[enemy].at, from);
            const Vec2 point = vec2_add(from, vec2_clamp(way, random_real(change->random, 1.5, 5)));
            orders_insert(orders, place,
                          (PlanStep){PLAN_WAYPOINT, .at = plan_point(nudged(change, point))});
        }
    }
}

/* Sends a shield at the enemy, to be the nearest thing it sees. */
static void draw_fire(const Change *change, int enemy)
{
    FOR_EACH_HERO (seat) {
        if (hero_in(change->scout->puzzle.party, seat) &&
            change->scout->puzzle.rules->heroes[seat].shield) {
            Orders *orders = &change->plan->orders[seat];
            forget_target(orders, actor_enemy(enemy));
            orders_insert(orders, 0, (PlanStep){PLAN_TARGET, .target = actor_enemy(enemy)});
            if (random_chance(change->random, 0.5)) {
                orders->spot = invent_spot(change->scout, orders, seat, change->random);
            }
        }
    }
}

/* Has whoever is sent for the enemy set off sooner. */
static void hasten_killer(const Change *change, int enemy)
{
    FOR_EACH_HERO (seat) {
        if (orders_find_target(&change->plan->orders[seat], actor_enemy(enemy)) >= 0 &&
            !change->scout->puzzle.rules->heroes[seat].shield) {
            Change killer = *change;
            killer.seat = seat;
            shift_delay_by(&killer, -random_int(change->random, 1, 12));
        }
    }
}

void change_after_mishap(const Change *change)
{
    const Mishap *mishap = &change->trial->mishap;
    Orders *fallen = &change->plan->orders[mishap->casualty];
    const int lesson = random_int(change->random, mishap->fatal ? 0 : 9, 12);
    if (mishap->culprit < 0) {
        reassign(change);
    } else if (lesson < 3) {
        orders_shift_delay(fallen, random_int(change->random, 2, 14));
    } else if (lesson == 3) {
        invent_trick(change->scout, fallen, mishap->casualty, any_place(change, fallen),
                     change->random);
    } else if (lesson == 4) {
        draw_fire(change, mishap->culprit);
    } else if (lesson < 8) {
        hasten_killer(change, mishap->culprit);
    } else if (lesson < 10) {
        close_in(change, mishap->culprit);
    } else {
        change_killer(change, mishap->culprit);
    }
}

void change_last_kill(const Change *change)
{
    const Trial *trial = change->trial;
    Change laggard = *change;
    if (trial->last_killer.kind == ACTOR_HERO) {
        laggard.seat = (HeroClass)trial->last_killer.index;
        laggard.orders = &change->plan->orders[laggard.seat];
    }
    const int way = random_int(change->random, 0, 9);
    if (way < 3) {
        change_killer(change, trial->last_kill);
    } else if (way < 6) {
        const int delay = laggard.orders->delay_ticks;
        shift_delay_by(&laggard, -random_int(change->random, 1, int_max(delay, 6)));
    } else if (way < 8) {
        drop_step(&laggard);
    } else {
        (way == 8 ? move_step : choose_spot)(&laggard);
    }
}

static void use_prop(const Change *change)
{
    const Scout *scout = change->scout;
    if (scout->device_count > 0 && random_chance(change->random, 0.85)) {
        const int device = random_int(change->random, 0, scout->device_count - 1);
        invent_use_of_prop(scout, change->plan, scout->devices[device], change->random);
        return;
    }
    const int prop = random_int(change->random, 0, int_max(scout->world->prop_count - 1, 0));
    if (prop < scout->world->prop_count &&
        prop_profile(scout->world, &scout->world->props[prop])->stops_shots) {
        invent_use_of_prop(scout, change->plan, prop, change->random);
    } else {
        reassign(change);
    }
}

static void swap_roles(const Change *change)
{
    Orders *other = &change->plan->orders[invent_hero(change->scout, change->random)];
    const Orders own = *change->orders;
    *change->orders = *other;
    *other = own;
}

static void borrow_orders(const Change *change)
{
    *change->orders = change->other->orders[change->seat];
}

typedef struct {
    void (*make)(const Change *change);
    int bold_weight, gentle_weight;
} ChangeKind;

static const ChangeKind CHANGE_KINDS[] = {
    {change_delay, 5, 10},
    {spread_delays, 1, 2},
    {nudge_spot, 2, 5},
    {choose_spot, 3, 2},
    {follow_a_teammate, 2, 2},
    {nudge_step, 2, 2},
    {drop_step, 3, 3},
    {move_step, 2, 2},
    {add_waypoint, 2, 2},
    {add_trick, 2, 0},
    {change_after_mishap, 5, 0},
    {reassign, 4, 1},
    {borrow_orders, 1, 0},
    {swap_roles, 2, 0},
    {give_a_lead, 1, 4},
    {stand_watch, 1, 2},
    {use_prop, 3, 0},
};

static int weight_of(const ChangeKind *kind, bool bold)
{
    return bold ? kind->bold_weight : kind->gentle_weight;
}

static const ChangeKind *any_kind(bool bold, Random *random)
{
    int weights[COUNT_OF(CHANGE_KINDS)];
    for (int i = 0; i < COUNT_OF(CHANGE_KINDS); i++) {
        weights[i] = weight_of(&CHANGE_KINDS[i], bold);
    }
    return &CHANGE_KINDS[random_weighted(random, weights, COUNT_OF(weights))];
}

void change_anyhow(const Change *change)
{
    any_kind(change->other != NULL, change->random)->make(change);
}
