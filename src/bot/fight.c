#include "bot/fight.h"

#include "bot/dodge.h"
#include "bot/safety.h"
#include "bot/strike.h"
#include "bot/target_choice.h"
#include "bot/walk.h"

enum {
    CHOICE_TICKS = 8,
    PATIENCE_TICKS = 40,
    HIDDEN_PATIENCE_TICKS = 180,
    LOOKAHEAD_STEPS = 5,
};

#define WAYPOINT_RANGE 0.15
#define DEFENCE_RANGE 2.6
#define WATCH_RANGE 12.0

Intent fight_back(const Turn *turn)
{
    return strike_or_defend(turn, (Intent){0}, DEFENCE_RANGE);
}

static Intent stand_watch(const Turn *turn)
{
    return strike_or_defend(turn, (Intent){0}, WATCH_RANGE);
}

/* Keeps the weapon for the target once that is nearly in reach. */
static Intent guard_on_the_way(const Turn *turn, Intent intent)
{
    const bool nearly_there = turn->mind->kill_ticks < turn->weapon->cooldown_ticks / 2;
    return nearly_there ? intent : strike_or_defend(turn, intent, DEFENCE_RANGE);
}

static bool has_come_to_a_dead_end(const Turn *turn)
{
    return walk_trail_length(&turn->mind->trail, turn->hero->at) < WAYPOINT_RANGE ||
           turn->mind->stuck_ticks > STUCK_TICKS;
}

/* Whether a teammate has yet to pull a lever that it was sent for. */
static bool may_yet_open(const Turn *turn)
{
    const World *world = turn->world;
    for (int i = 0; i < world->prop_count; i++) {
        if (!prop_profile(world, &world->props[i])->lever || world->props[i].state != PROP_WHOLE) {
            continue;
        }
        FOR_EACH_HERO (seat) {
            if (seat != turn->seat && world->heroes[seat].life == LIFE_ALIVE &&
                !turn->memory->minds[seat].out_of_orders &&
                orders_find_target(&turn->plan->orders[seat], actor_prop(i)) >= 0) {
                return true;
            }
        }
    }
    return false;
}

/* Each of these returns false if there is nothing left to do for that step. */

static bool go_to(Turn *turn, Vec2 point, Intent *intent)
{
    if (vec2_within(turn->hero->at, point, WAYPOINT_RANGE)) {
        return false;
    }
    *intent = strike_or_defend(turn, strike_advance(turn, point), DEFENCE_RANGE);
    return !has_come_to_a_dead_end(turn) || (!turn->mind->trail.arrives && may_yet_open(turn));
}

static bool take_target(Turn *turn, Actor target, Intent *intent)
{
    if (strike_is_settled(turn, target, hero_bit(turn->seat))) {
        return false;
    }
    *intent = guard_on_the_way(turn, strike_pursue(turn, target, GAIT_DIRECT));
    return turn->mind->kill_ticks < NEVER_TICKS || intent->buttons != 0 ||
           !has_come_to_a_dead_end(turn) || may_yet_open(turn);
}

static bool needs_to_recover(const Turn *turn)
{
    const HeroProfile *profile = &turn->world->rules->heroes[turn->seat];
    return (profile->shield && !turn->hero->shielded) || (profile->stealth && !turn->hero->hidden);
}

static bool carry_out(Turn *turn, const PlanStep *step, Intent *intent)
{
    if (step->kind == PLAN_TARGET) {
        return take_target(turn, step->target, intent);
    }
    turn->mind->target = (Actor){0};
    if (step->kind == PLAN_WAYPOINT) {
        return go_to(turn, step->at, intent);
    }
    *intent = stand_watch(turn);
    const int waited = turn->mind->waited_ticks++;
    /* An alert never fades, so waiting to recover is given up once it has had ample time. */
    return step->kind == PLAN_WAIT
               ? waited < step->ticks
               : needs_to_recover(turn) && waited < 3 * turn->world->rules->calm_ticks;
}

static void finish_step(Mind *mind)
{
    mind->waited_ticks = 0;
    mind->stuck_ticks = 0;
}

static bool follow_orders(Turn *turn, Intent *intent)
{
    Mind *mind = turn->mind;
    const Orders *orders = &turn->plan->orders[turn->seat];
    if (!mind->past_spot && orders->has_spot && go_to(turn, orders->spot, intent)) {
        return true;
    }
    if (!mind->past_spot) {
        mind->past_spot = true;
        finish_step(mind);
    }
    for (int i = 0; i < orders->step_count; i++) {
        const PlanStep *step = &orders->steps[i];
        if ((mind->steps_done & 1U << i) != 0) {
            continue;
        }
        if (carry_out(turn, step, intent)) {
            return true;
        }
        /* A target with a shot on its way stays on the list, in case the shot misses. */
        if (step->kind != PLAN_TARGET || strike_is_settled(turn, step->target, 0) ||
            !strike_is_settled(turn, step->target, hero_bit(turn->seat))) {
            mind->steps_done |= 1U << i;
            finish_step(mind);
        }
    }
    return false;
}

static void reconsider(Turn *turn)
{
    Mind *mind = turn->mind;
    const int patience = turn->hero->hidden ? HIDDEN_PATIENCE_TICKS : PATIENCE_TICKS;
    const bool has_target = !strike_is_settled(turn, mind->own_target, ALL_HEROES);
    if (has_target && mind->held_ticks > patience) {
        const EnemySet bit = choice_bit(mind->own_target);
        mind->barred = (mind->barred & bit) != 0 ? bit : mind->barred | bit;
        mind->held_ticks = 0;
    }
    if (!has_target || turn->tick >= mind->choice_tick) {
        mind->own_target = choice_target(turn);
        mind->choice_tick = turn->tick + CHOICE_TICKS;
    }
}

/* Notes who stands between the hero and its kill, and returns whether it must stop here. */
static bool is_held_back(Turn *turn, const Intent *intent)
{
    Mind *mind = turn->mind;
    if (intent->buttons != 0 || vec2_is_zero(intent->step)) {
        mind->barring = intent->buttons != 0 ? caution_bars_attack(turn, mind->target) : 0;
        return mind->barring != 0;
    }
    /* An archer who has seen it will shoot it wherever it stops, so the only way is on. */
    if (mind->target.kind == ACTOR_ENEMY &&
        enemy_bow_slot(turn->world, &turn->world->enemies[mind->target.index]) >= 0 &&
        hero_in(turn->world->enemies[mind->target.index].seen, turn->seat) &&
        mind->kill_ticks <= caution_arrow_ticks(turn, mind->target.index)) {
        return false;
    }
    /* Looking a few steps ahead also keeps it behind whoever draws the arrow. */
    const Vec2 ahead = vec2_along(turn->hero->at, intent->step, LOOKAHEAD_STEPS);
    const EnemySet near = caution_bars_step(turn, vec2_add(turn->hero->at, intent->step)) |
                          caution_bars_step(turn, ahead);
    const bool has_far_to_go =
        actor_same(mind->trail.goal.target, mind->target) && mind->trail.arrives;
    mind->barring = near | (has_far_to_go ? caution_bars_step(turn, mind->trail.end) : 0);
    return near != 0 || (mind->barring != 0 && caution_shows_hero(turn, ahead));
}

static Intent back_off(const Turn *turn, Intent intent)
{
    if (turn->hero->hidden) {
        return intent;
    }
    const Vec2 cover = footwork_take_cover(turn);
    const Vec2 step = vec2_is_zero(cover) ? footwork_give_ground(turn) : cover;
    intent.step = vec2_is_zero(step) ? intent.step : step;
    return intent;
}

static Intent improvise(Turn *turn)
{
    Mind *mind = turn->mind;
    reconsider(turn);
    mind->target = mind->own_target;
    mind->barring = 0;
    if (mind->target.kind == ACTOR_NONE) {
        return stand_watch(turn);
    }
    const bool baits =
        mind->target.kind == ACTOR_ENEMY && choice_is_to_bait(turn, mind->target.index);
    const Intent intent =
        strike_pursue(turn, mind->target, turn->hero->hidden || baits ? GAIT_DIRECT : GAIT_WARY);
    const bool hopeless = mind->kill_ticks >= NEVER_TICKS && intent.buttons == 0 && !baits;
    mind->shut_out = mind->shut_out || hopeless;
    if (is_held_back(turn, &intent) || hopeless) {
        mind->held_ticks += hopeless ? CHOICE_TICKS : 1;
        return strike_or_defend(turn, back_off(turn, (Intent){.aim = intent.aim}), WATCH_RANGE);
    }
    mind->held_ticks = 0;
    if (weapon_is_ranged(turn->weapon) && turn_reload_ticks(turn) > 0) {
        return back_off(turn, intent);
    }
    return guard_on_the_way(turn, intent);
}

Intent fight_intent(Turn *turn)
{
    Intent intent = {0};
    turn->mind->out_of_orders = !follow_orders(turn, &intent);
    return turn->mind->out_of_orders ? improvise(turn) : intent;
}

static bool can_be_stunned(const World *world, const Enemy *enemy)
{
    return enemy_is_roused(enemy) && enemy_profile(world, enemy)->melee &&
           (enemy->wake_tick == 0 ||
            world->tick >= enemy->wake_tick + world->rules->stun_immune_ticks);
}

Intent fight_haunt(const Turn *turn)
{
    const World *world = turn->world;
    const HeroSet alive = world_heroes_with(world, LIFE_ALIVE);
    Intent intent = {0};
    double least = INFINITY;
    for (int i = 0; i < world->enemy_count && alive != 0; i++) {
        const Vec2 at = world->enemies[i].at;
        const Vec2 prey = world->heroes[world_nearest_hero(world, at, alive)].at;
        const double cost = vec2_distance(at, turn->hero->at) + vec2_distance(at, prey);
        if (cost < least && can_be_stunned(world, &world->enemies[i])) {
            least = cost;
            intent = (Intent){vec2_clamp(vec2_sub(at, turn->hero->at), turn->stride), .aim = at};
        }
    }
    return intent;
}
