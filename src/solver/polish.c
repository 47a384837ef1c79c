#include "solver/polish.h"

/* Not the seeds that a plan is measured with, or its figures would be flattered. */
#define FIRST_SEED 1000

/* A bot's own choice of spot is the same one, if it is this near. */
#define SAME_PLACE 1.5

enum {
    MENDING_PERCENT = 10, /* of the sloppy runs, that mending a fault may cost */
    CUE_CHOICES = 2 * THREAT_CAPACITY + HERO_COUNT,
};

typedef struct {
    const RoomInfo *info;
    Rollout *rollout;
    Polish polish;
    int most_ticks;
    int failure_limit; /* of the sloppy runs */
    Trial kept;
    Vec2 places[HERO_COUNT]; /* where its heroes wait */
} Polisher;

static int failures_of(const Trial *trial)
{
    return trial->sloppy_runs - trial->sloppy_clears;
}

static void play_sloppily(const Polisher *polisher, Trial *trial, int failure_limit)
{
    while (trial->sloppy_runs < polisher->polish.sloppy_runs &&
           failures_of(trial) <= failure_limit && !rollout_is_halted(polisher->rollout)) {
        trial_play_sloppily(trial, polisher->info, polisher->rollout,
                            FIRST_SEED + (uint64_t)trial->sloppy_runs);
    }
}

static void keep(Polisher *polisher, const Trial *trial)
{
    polisher->kept = *trial;
    polisher->failure_limit = int_max(polisher->failure_limit, failures_of(trial));
    FOR_EACH_HERO (seat) {
        polisher->places[seat] = rollout_place(polisher->rollout, seat);
    }
}

static bool goes_as_well(const Polisher *polisher, const Trial *other)
{
    const Trial *kept = &polisher->kept;
    FOR_EACH_HERO (seat) {
        if (!vec2_within(rollout_place(polisher->rollout, seat), polisher->places[seat],
                         SAME_PLACE)) {
            return false;
        }
    }
    return other->cleared && other->dead == kept->dead && other->answer == kept->answer &&
           other->by_order >= kept->by_order && other->breach_ticks <= polisher->most_ticks &&
           other->breach_ticks >= polisher->polish.least_ticks;
}

static bool adds_a_fault(const Polisher *polisher, const Plan *plan)
{
    FOR_EACH_HERO (seat) {
        if (rollout_check(polisher->rollout, plan, seat).kind != FAULT_NONE &&
            rollout_check(polisher->rollout, &polisher->kept.plan, seat).kind == FAULT_NONE) {
            return true;
        }
    }
    return false;
}

/* Keeps the other plan instead, if it is no worse but for `allowance` more sloppy failures. */
static bool consider(Polisher *polisher, const Plan *plan, int allowance)
{
    if (plan_same(plan, &polisher->kept.plan) || rollout_is_halted(polisher->rollout)) {
        return false;
    }
    Trial other = {*plan, .plays_on = polisher->kept.dead != 0};
    trial_play(&other, polisher->info, polisher->rollout);
    if (!goes_as_well(polisher, &other) || adds_a_fault(polisher, plan)) {
        return false;
    }
    const int limit = polisher->failure_limit + allowance;
    play_sloppily(polisher, &other, limit);
    if (failures_of(&other) > limit || rollout_is_halted(polisher->rollout)) {
        return false;
    }
    keep(polisher, &other);
    return true;
}

static bool consider_orders(Polisher *polisher, HeroClass seat, const Orders *orders, int allowance)
{
    Plan plan = polisher->kept.plan;
    plan.orders[seat] = *orders;
    return consider(polisher, &plan, allowance);
}

/* A spot becomes the place where the hero does wait. What it was goes, as does a step, or else
 * becomes the walk that it comes to.
 */
static bool mend(Polisher *polisher, HeroClass seat, int step, int allowance)
{
    Orders orders = polisher->kept.plan.orders[seat];
    Orders other = orders;
    if (step < 0) {
        orders.spot = plan_point(polisher->places[seat]);
        orders_insert(&other, 0, (PlanStep){PLAN_WAYPOINT, .at = other.spot});
        other.spot = orders.spot;
    } else {
        const BotRoute route = rollout_route(polisher->rollout, &orders, seat);
        other.steps[step] =
            (PlanStep){PLAN_WAYPOINT, .at = plan_point(route.points[route.step_ends[step]])};
        orders_remove(&orders, step);
    }
    return consider_orders(polisher, seat, &orders, allowance) ||
           consider_orders(polisher, seat, &other, allowance);
}

static void mend_faults(Polisher *polisher, HeroClass seat)
{
    const int allowance = polisher->polish.sloppy_runs * MENDING_PERCENT / 100;
    for (int round = 0; round <= PLAN_STEP_CAPACITY; round++) {
        const OrderFault fault = rollout_check(polisher->rollout, &polisher->kept.plan, seat);
        if (fault.kind == FAULT_NONE ||
            !(mend(polisher, seat, fault.step, 0) || mend(polisher, seat, fault.step, allowance))) {
            return;
        }
    }
}

/* A hero keeps one step, so that its part can still be told. The tail is tried whole first, as
 * mopping up seldom needs orders. */
static void drop_steps(Polisher *polisher, HeroClass seat)
{
    const Orders *kept = &polisher->kept.plan.orders[seat];
    Orders shorter = *kept;
    for (shorter.step_count = 1; shorter.step_count < kept->step_count; shorter.step_count++) {
        consider_orders(polisher, seat, &shorter, 0);
    }
    for (int place = kept->step_count - 2; place >= 0; place--) {
        Orders leaner = *kept;
        orders_remove(&leaner, place);
        consider_orders(polisher, seat, &leaner, 0);
    }
}

/* The easiest to follow first. */
static int list_cues(const RoomInfo *info, HeroClass seat, Cue cues[CUE_CHOICES])
{
    int count = 0;
    for (CueKind kind = CUE_ENEMY_SHOOTS; kind <= CUE_ENEMY_FALLS; kind++) {
        for (int i = 0; i < info->threat_count; i++) {
            cues[count++] = (Cue){kind, actor_enemy(info->threats[i])};
        }
    }
    FOR_EACH_HERO (other) {
        if (other != seat && hero_in(info->problem.party, other)) {
            cues[count++] = (Cue){CUE_HERO_GOES, actor_hero(other)};
        }
    }
    return count;
}

/* Tries each cue in `slot`, which is part of `orders`. Only sloppy runs tell one that matters from
 * one that happens to come at the right time. */
static bool find_cue(Polisher *polisher, HeroClass seat, const Orders *orders, Cue *slot)
{
    Cue cues[CUE_CHOICES];
    const int count = list_cues(polisher->info, seat, cues);
    for (int i = 0; i < count && polisher->polish.sloppy_runs > 0; i++) {
        *slot = cues[i];
        if (consider_orders(polisher, seat, orders, 0)) {
            return true;
        }
    }
    return false;
}

static void replace_waits(Polisher *polisher, HeroClass seat)
{
    const Orders *kept = &polisher->kept.plan.orders[seat];
    if (kept->step_count > 0 && kept->steps[0].kind == PLAN_WAIT) {
        Orders delayed = *kept;
        orders_shift_delay(&delayed, kept->steps[0].ticks);
        orders_remove(&delayed, 0);
        consider_orders(polisher, seat, &delayed, 0);
    }
    for (int place = 0; place < kept->step_count; place++) {
        if (kept->steps[place].kind == PLAN_WAIT) {
            Orders cued = *kept;
            cued.steps[place] = (PlanStep){.kind = PLAN_CUE};
            find_cue(polisher, seat, &cued, &cued.steps[place].cue);
        }
    }
}

static void replace_delay(Polisher *polisher, HeroClass seat)
{
    Orders prompt = polisher->kept.plan.orders[seat];
    const bool is_delayed = prompt.delay_ticks > 0;
    prompt.delay_ticks = 0;
    if (is_delayed && !consider_orders(polisher, seat, &prompt, 0)) {
        find_cue(polisher, seat, &prompt, &prompt.cue);
    }
}

static void drop_spot(Polisher *polisher, HeroClass seat)
{
    Orders orders = polisher->kept.plan.orders[seat];
    orders.has_spot = false;
    orders.spot = vec2(0, 0);
    consider_orders(polisher, seat, &orders, 0);
}

static void begin(Polisher *polisher, const Plan *plan)
{
    Trial trial = {*plan, .plays_on = true};
    trial_play(&trial, polisher->info, polisher->rollout);
    play_sloppily(polisher, &trial, polisher->polish.sloppy_runs);
    keep(polisher, &trial);
    polisher->most_ticks = trial.breach_ticks * (100 + polisher->polish.slack_percent) / 100;
    if (!trial.by_order) {
        consider(polisher, &trial.as_played, 0);
    }
    FOR_EACH_HERO (seat) {
        mend_faults(polisher, seat);
    }
}

Plan polish_faults(const RoomInfo *info, Rollout *rollout, const Plan *plan, Polish polish)
{
    Polisher polisher = {info, rollout, polish, .kept.plan = *plan};
    FOR_EACH_HERO (seat) {
        if (rollout_check(rollout, plan, seat).kind != FAULT_NONE) {
            begin(&polisher, plan);
            break;
        }
    }
    return polisher.kept.plan;
}

Plan polish_plan(const RoomInfo *info, Rollout *rollout, const Plan *plan, Polish polish)
{
    static void (*const PASSES[])(Polisher *, HeroClass) = {replace_waits, replace_delay,
                                                            drop_steps, drop_spot};
    Polisher polisher = {info, rollout, .polish = polish};
    begin(&polisher, plan);
    for (int i = 0; i < COUNT_OF(PASSES); i++) {
        FOR_EACH_HERO (seat) {
            PASSES[i](&polisher, seat);
        }
    }
    return polisher.kept.plan;
}
