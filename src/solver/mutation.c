#include "solver/mutation.h"

#include <stdlib.h>

#include "solver/propose.h"
#include "solver/second_beat.h"

static int any_place(const Mutation *mutation, const Orders *orders)
{
    return random_int(mutation->random, 0, orders->step_count);
}

/* Most of a breach is decided by everyone's first step. */
static int early_place(const Mutation *mutation, const Orders *orders)
{
    const int first = any_place(mutation, orders);
    return int_min(first, any_place(mutation, orders));
}

static PlanStep *any_step(const Mutation *mutation)
{
    const int count = mutation->orders->step_count;
    return count > 0 ? &mutation->orders->steps[random_int(mutation->random, 0, count - 1)] : NULL;
}

static int any_shift(const Mutation *mutation)
{
    static const int SPANS[] = {1, 1, 1, 2, 3, 8}; /* in notches */
    const int span = SPANS[random_int(mutation->random, 0, COUNT_OF(SPANS) - 1)];
    const int ticks = PLAN_NOTCH_TICKS * random_int(mutation->random, 1, span);
    return random_chance(mutation->random, 0.5) ? ticks : -ticks;
}

static Vec2 nudged(const Mutation *mutation, Vec2 point)
{
    const double range = random_chance(mutation->random, 0.5) ? 0.4 : 1.2;
    const double x = random_real(mutation->random, -range, range);
    const double y = random_real(mutation->random, -range, range);
    const Vec2 moved = room_confine(mutation->info->problem.room, vec2_add(point, vec2(x, y)), 0);
    return survey_at(mutation->info->survey, moved)->reachable ? plan_point(moved) : point;
}

static void shift_delay_by(const Mutation *mutation, int ticks)
{
    if (mutation->plan->orders[mutation->seat].cue.kind != CUE_GO) {
        orders_shift_delay(&mutation->plan->orders[mutation->seat], ticks);
        return;
    }
    /* Going earlier than GO is everyone else going later. */
    FOR_EACH_HERO (seat) {
        if (hero_in(mutation->info->problem.party, seat) &&
            mutation->plan->orders[seat].cue.kind == CUE_GO &&
            (seat == mutation->seat) == (ticks > 0)) {
            orders_shift_delay(&mutation->plan->orders[seat], abs(ticks));
        }
    }
}

void mutation_delay(const Mutation *mutation)
{
    if (second_beat_start(mutation->orders) > 0 && random_chance(mutation->random, 0.5)) {
        second_beat_shift_delay(mutation->orders, any_shift(mutation));
    } else {
        shift_delay_by(mutation, any_shift(mutation));
    }
}

/* Everyone who sets off after this hero leaves it a safe lead. */
static void give_a_lead(const Mutation *mutation)
{
    const int delay = mutation->orders->delay_ticks;
    const int least = delay + propose_safe_gap(mutation->random);
    FOR_EACH_HERO (seat) {
        Orders *orders = &mutation->plan->orders[seat];
        if (hero_in(mutation->info->problem.party, seat) && seat != mutation->seat &&
            orders->delay_ticks >= delay) {
            orders_shift_delay(orders, int_max(least - orders->delay_ticks, 0));
        }
    }
}

static void spread_delays(const Mutation *mutation)
{
    const int percent = random_int(mutation->random, 30, 220);
    FOR_EACH_HERO (seat) {
        Orders *orders = &mutation->plan->orders[seat];
        orders_shift_delay(orders, orders->delay_ticks * (percent - 100) / 100);
    }
}

static void nudge_spot(const Mutation *mutation)
{
    mutation->orders->spot = nudged(mutation, mutation->orders->spot);
}

static void choose_spot(const Mutation *mutation)
{
    mutation->orders->spot =
        propose_spot(mutation->info, mutation->orders, mutation->seat, mutation->random);
}

static void follow_a_teammate(const Mutation *mutation)
{
    const HeroClass leader = propose_hero(mutation->info, mutation->random);
    if (!mutation->info->problem.rules->heroes[leader].stealth) {
        mutation->orders->spot = mutation->plan->orders[leader].spot;
        mutation->orders->delay_ticks = mutation->plan->orders[leader].delay_ticks;
        orders_shift_delay(mutation->orders, random_chance(mutation->random, 0.6)
                                                 ? propose_safe_gap(mutation->random)
                                                 : random_int(mutation->random, 1, 8));
    }
}

static void nudge_step(const Mutation *mutation)
{
    PlanStep *step = any_step(mutation);
    if (step != NULL && step->kind == PLAN_WAYPOINT) {
        step->at = nudged(mutation, step->at);
    } else if (step != NULL && step->kind == PLAN_WAIT) {
        step->ticks = int_clamp(step->ticks + any_shift(mutation), 1, PLAN_TICK_LIMIT);
    } else {
        mutation_delay(mutation);
    }
}

static void drop_step(const Mutation *mutation)
{
    const PlanStep *step = any_step(mutation);
    if (step != NULL) {
        orders_remove(mutation->orders, (int)(step - mutation->orders->steps));
    }
}

static void move_step(const Mutation *mutation)
{
    const PlanStep *step = any_step(mutation);
    if (step != NULL) {
        const PlanStep moved = *step;
        orders_remove(mutation->orders, (int)(step - mutation->orders->steps));
        orders_insert(mutation->orders, early_place(mutation, mutation->orders), moved);
    }
}

static void add_waypoint(const Mutation *mutation)
{
    const RoomInfo *info = mutation->info;
    const int place = early_place(mutation, mutation->orders);
    const Vec2 here = propose_whereabouts(info, mutation->orders, mutation->seat, place);
    const int tries = random_int(mutation->random, 1, info->floor.count / 8 + 1);
    const Vec2 point = places_near(&info->floor, here, tries, mutation->random);
    orders_insert(mutation->orders, place, (PlanStep){PLAN_WAYPOINT, .at = point});
}

/* Instead of sitting out its delay, the hero covers the way in and shoots whatever shows. */
static void stand_watch(const Mutation *mutation)
{
    Orders *orders = mutation->orders;
    const int ticks = orders->delay_ticks + random_int(mutation->random, 1, 20);
    if (orders_insert(orders, 0, (PlanStep){PLAN_WAIT, .ticks = int_min(ticks, PLAN_TICK_LIMIT)})) {
        orders->delay_ticks = 0;
    }
}

/* Something that a teammate's orders should bring about. */
static Cue cue_from(const Mutation *mutation, HeroClass leader)
{
    const Orders *orders = &mutation->plan->orders[leader];
    const PlanStep *step =
        &orders->steps[early_place(mutation, orders) % int_max(orders->step_count, 1)];
    if (orders->step_count == 0 || step->target.kind != ACTOR_ENEMY) {
        return (Cue){CUE_HERO_GOES, actor_hero(leader)};
    }
    const bool draws = mutation->info->problem.rules->heroes[leader].shield &&
                       random_chance(mutation->random, 0.7);
    return (Cue){draws ? CUE_ENEMY_SHOOTS : CUE_ENEMY_FALLS, step->target};
}

/* The hero sets off on a cue instead of the count, or waits for one on the way, or gives one up. */
static void change_cue(const Mutation *mutation)
{
    Orders *orders = mutation->orders;
    const HeroClass leader = propose_hero(mutation->info, mutation->random);
    if (leader == mutation->seat || mutation->plan->orders[leader].cue.kind != CUE_GO) {
        orders->cue = (Cue){0};
        orders->delay_ticks = propose_safe_gap(mutation->random);
        return;
    }
    const Cue cue = cue_from(mutation, leader);
    const int place = early_place(mutation, orders);
    if (place > 0) {
        orders_insert(orders, place, (PlanStep){PLAN_CUE, .cue = cue});
    } else {
        orders->cue = cue;
        orders->delay_ticks = 0;
    }
}

static void add_trick(const Mutation *mutation)
{
    propose_trick(mutation->info, mutation->orders, mutation->seat,
                  any_place(mutation, mutation->orders), mutation->random);
}

static void forget_target(Orders *orders, Actor target)
{
    const int place = orders_find_target(orders, target);
    if (place >= 0) {
        orders_remove(orders, place);
    }
}

static void give_target(const Mutation *mutation, HeroClass seat, Actor target)
{
    Orders *orders = &mutation->plan->orders[seat];
    const bool alone = random_chance(mutation->random, 0.7);
    const bool is_for_later = second_beat_takes(mutation->plan, target.index);
    FOR_EACH_HERO (other) {
        if (alone || other == seat) {
            forget_target(&mutation->plan->orders[other], target);
        }
    }
    const int place =
        int_max(early_place(mutation, orders), is_for_later ? second_beat_start(orders) : 0);
    orders_insert(orders, place, (PlanStep){PLAN_TARGET, .target = target});
    const bool hidden = mutation->info->problem.rules->heroes[seat].stealth;
    if (place == 0 && (hidden || random_chance(mutation->random, 0.4))) {
        orders->spot = propose_spot(mutation->info, orders, seat, mutation->random);
    }
}

void mutation_killer(const Mutation *mutation, int enemy)
{
    give_target(mutation, propose_killer(mutation->info, enemy, mutation->random),
                actor_enemy(enemy));
}

static void reassign(const Mutation *mutation)
{
    const RoomInfo *info = mutation->info;
    if (info->threat_count > 0 && random_chance(mutation->random, 0.5)) {
        mutation_killer(mutation,
                        info->threats[random_int(mutation->random, 0, info->threat_count - 1)]);
    } else if (info->threat_count > 0) {
        mutation_killer(mutation, random_int(mutation->random, 0, info->world->enemy_count - 1));
    }
}

/* Has whoever is to shoot the enemy walk some of the way first, for a surer shot. */
static void close_in(const Mutation *mutation, int enemy)
{
    FOR_EACH_HERO (seat) {
        Orders *orders = &mutation->plan->orders[seat];
        const int place = orders_find_target(orders, actor_enemy(enemy));
        if (place >= 0 && !mutation->info->problem.rules->heroes[seat].stealth) {
            const Vec2 from = propose_whereabouts(mutation->info, orders, seat, place);
            const Vec2 dir = vec2_sub(mutation->info->world->enemies[enemy].at, from);
            const Vec2 point =
                vec2_add(from, vec2_clamp(dir, random_real(mutation->random, 1.5, 5)));
            orders_insert(orders, place,
                          (PlanStep){PLAN_WAYPOINT, .at = plan_point(nudged(mutation, point))});
        }
    }
}

/* Sends a shield at the enemy, to be the nearest thing it sees. */
static void draw_fire(const Mutation *mutation, int enemy)
{
    const bool is_for_later = second_beat_takes(mutation->plan, enemy);
    FOR_EACH_HERO (seat) {
        if (hero_in(mutation->info->problem.party, seat) &&
            mutation->info->problem.rules->heroes[seat].shield) {
            Orders *orders = &mutation->plan->orders[seat];
            forget_target(orders, actor_enemy(enemy));
            orders_insert(orders, is_for_later ? second_beat_start(orders) : 0,
                          (PlanStep){PLAN_TARGET, .target = actor_enemy(enemy)});
            if (!is_for_later && random_chance(mutation->random, 0.5)) {
                orders->spot = propose_spot(mutation->info, orders, seat, mutation->random);
            }
        }
    }
}

/* Has whoever is sent for the enemy set off sooner. */
static void hasten_killer(const Mutation *mutation, int enemy)
{
    FOR_EACH_HERO (seat) {
        if (orders_find_target(&mutation->plan->orders[seat], actor_enemy(enemy)) >= 0 &&
            !mutation->info->problem.rules->heroes[seat].shield) {
            Mutation killer = *mutation;
            killer.seat = seat;
            const int ticks = -random_int(mutation->random, PLAN_NOTCH_TICKS, 14);
            if (second_beat_takes(mutation->plan, enemy)) {
                second_beat_shift_delay(&mutation->plan->orders[seat], ticks);
            } else {
                shift_delay_by(&killer, ticks);
            }
        }
    }
}

/* The hero sets off later in that enemy's beat; or, if it is not to kill it, not until it is dead.
 */
static void hold_back(const Mutation *mutation, Orders *orders, int enemy)
{
    const Cue falls = {CUE_ENEMY_FALLS, actor_enemy(enemy)};
    const bool waits_for_the_kill =
        orders_find_target(orders, falls.who) < 0 && random_chance(mutation->random, 0.5);
    const bool is_for_later = second_beat_takes(mutation->plan, enemy);
    if (!waits_for_the_kill) {
        (is_for_later ? second_beat_shift_delay : orders_shift_delay)(
            orders, random_int(mutation->random, PLAN_NOTCH_TICKS, 14));
    } else if (is_for_later) {
        orders_insert(orders, second_beat_start(orders), (PlanStep){PLAN_CUE, .cue = falls});
    } else {
        orders->cue = falls;
        orders->delay_ticks = 0;
    }
}

void mutation_fix_failure(const Mutation *mutation)
{
    const Failure *failure = &mutation->trial->failure;
    Orders *fallen = &mutation->plan->orders[failure->casualty];
    const int lesson = random_int(mutation->random, failure->fatal ? 0 : 10, 13);
    if (failure->culprit < 0) {
        reassign(mutation);
    } else if (lesson < 4) {
        hold_back(mutation, fallen, failure->culprit);
    } else if (lesson == 4) {
        propose_trick(mutation->info, fallen, failure->casualty, any_place(mutation, fallen),
                      mutation->random);
    } else if (lesson == 5) {
        draw_fire(mutation, failure->culprit);
    } else if (lesson < 9) {
        hasten_killer(mutation, failure->culprit);
    } else if (lesson < 11) {
        close_in(mutation, failure->culprit);
    } else {
        mutation_killer(mutation, failure->culprit);
    }
}

void mutation_last_kill(const Mutation *mutation)
{
    const Trial *trial = mutation->trial;
    Mutation laggard = *mutation;
    if (trial->last_killer.kind == ACTOR_HERO) {
        laggard.seat = (HeroClass)trial->last_killer.index;
        laggard.orders = &mutation->plan->orders[laggard.seat];
    }
    const int roll = random_int(mutation->random, 0, 9);
    if (roll < 3) {
        mutation_killer(mutation, trial->last_kill);
    } else if (roll < 6) {
        const int delay = laggard.orders->delay_ticks;
        shift_delay_by(&laggard, -random_int(mutation->random, PLAN_NOTCH_TICKS,
                                             int_max(delay, PLAN_NOTCH_TICKS)));
    } else if (roll < 8) {
        drop_step(&laggard);
    } else {
        (roll == 8 ? move_step : choose_spot)(&laggard);
    }
}

static void use_prop(const Mutation *mutation)
{
    const RoomInfo *info = mutation->info;
    if (info->device_count > 0 && random_chance(mutation->random, 0.85)) {
        const int device = random_int(mutation->random, 0, info->device_count - 1);
        propose_use_of_prop(info, mutation->plan, info->devices[device], mutation->random);
        return;
    }
    const int prop = random_int(mutation->random, 0, int_max(info->world->prop_count - 1, 0));
    if (prop < info->world->prop_count &&
        prop_profile(info->world, &info->world->props[prop])->stops_shots) {
        propose_use_of_prop(info, mutation->plan, prop, mutation->random);
    } else {
        reassign(mutation);
    }
}

static void swap_roles(const Mutation *mutation)
{
    Orders *other = &mutation->plan->orders[propose_hero(mutation->info, mutation->random)];
    const Orders own = *mutation->orders;
    *mutation->orders = *other;
    *other = own;
}

static void borrow_orders(const Mutation *mutation)
{
    *mutation->orders = mutation->other->orders[mutation->seat];
}

static void rethink_second_beat(const Mutation *mutation)
{
    const Wing *wing = second_beat_wing(mutation->info, mutation->plan, mutation->random);
    if (wing != NULL) {
        second_beat_propose(mutation->info, wing, mutation->plan, mutation->random);
    } else {
        reassign(mutation);
    }
}

typedef struct {
    void (*make)(const Mutation *mutation);
    int bold_weight, gentle_weight;
} ChangeKind;

static const ChangeKind CHANGE_KINDS[] = {
    {mutation_delay, 5, 10},
    {spread_delays, 1, 2},
    {nudge_spot, 2, 5},
    {choose_spot, 3, 2},
    {follow_a_teammate, 2, 2},
    {nudge_step, 2, 2},
    {drop_step, 3, 3},
    {move_step, 2, 2},
    {add_waypoint, 2, 2},
    {add_trick, 2, 0},
    {mutation_fix_failure, 5, 0},
    {reassign, 4, 1},
    {borrow_orders, 1, 0},
    {swap_roles, 2, 0},
    {give_a_lead, 1, 4},
    {stand_watch, 1, 2},
    {use_prop, 3, 0},
    {change_cue, 2, 3},
    {rethink_second_beat, 3, 1},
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

void mutation_any(const Mutation *mutation)
{
    any_kind(mutation->other != NULL, mutation->random)->make(mutation);
}
