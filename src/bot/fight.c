#include "bot/fight.h"

#include "bot/cue.h"
#include "bot/dodge.h"
#include "bot/people/hands.h"
#include "bot/people/slips.h"
#include "bot/safety.h"
#include "bot/strike.h"
#include "bot/target_choice.h"
#include "bot/walk.h"
#include "sim/actors/boss.h"
#include "sim/actors/retinue.h"

enum {
    CHOICE_TICKS = 8,
    PATIENCE_TICKS = 40,
    HIDDEN_PATIENCE_TICKS = 180,
    LOOKAHEAD_STEPS = 5,
};

#define WAYPOINT_RANGE 0.15
#define DEFENCE_RANGE 2.6
#define WATCH_RANGE 12.0

Intent fight_back(const BotContext *ctx)
{
    return strike_or_defend(ctx, (Intent){0}, DEFENCE_RANGE);
}

static Intent stand_watch(const BotContext *ctx)
{
    return strike_or_defend(ctx, (Intent){0}, WATCH_RANGE);
}

/* Keeps the weapon for the target once that is nearly in reach. */
static Intent guard_on_the_way(const BotContext *ctx, Intent intent)
{
    const bool nearly_there = ctx->state->kill_ticks < ctx->weapon->cooldown_ticks / 2;
    return nearly_there ? intent : strike_or_defend(ctx, intent, DEFENCE_RANGE);
}

static bool has_come_to_a_dead_end(const BotContext *ctx)
{
    return walk_trail_length(&ctx->state->trail, ctx->hero->at) <
               hands_arrival_range(ctx, WAYPOINT_RANGE) ||
           ctx->state->stuck_ticks > STUCK_TICKS;
}

/* Whether a teammate has yet to pull a lever that it was sent for, which is then waited for. */
static bool waits_for_a_lever(const BotContext *ctx)
{
    const World *world = ctx->world;
    for (int i = 0; i < world->prop_count; i++) {
        if (!prop_profile(world, &world->props[i])->lever || world->props[i].state != PROP_WHOLE) {
            continue;
        }
        FOR_EACH_HERO (seat) {
            if (seat != ctx->seat && world->heroes[seat].life == LIFE_ALIVE &&
                !ctx->memory->states[seat].out_of_orders &&
                orders_find_target(&ctx->plan->orders[seat], actor_prop(i)) >= 0) {
                context_report(ctx, ACTIVITY_WAITING_FOR_HERO, actor_hero(seat));
                return true;
            }
        }
    }
    return false;
}

static bool is_archer(const World *world, Actor actor)
{
    return actor.kind == ACTOR_ENEMY && enemy_bow_slot(world, &world->enemies[actor.index]) >= 0;
}

static bool is_bait_for(const BotContext *ctx, Actor target)
{
    return ctx->hero->shielded && is_archer(ctx->world, target);
}

/* Each of these returns false if there is nothing left to do for that step. */

static bool go_to(BotContext *ctx, Vec2 point, Intent *intent)
{
    if (vec2_within(ctx->hero->at, point, hands_arrival_range(ctx, WAYPOINT_RANGE))) {
        return false;
    }
    context_report(ctx, ACTIVITY_WALKING, (Actor){0});
    *intent = strike_or_defend(ctx, strike_advance(ctx, point), DEFENCE_RANGE);
    return !has_come_to_a_dead_end(ctx) || (!ctx->state->trail.arrives && waits_for_a_lever(ctx));
}

static bool take_target(BotContext *ctx, Actor target, Intent *intent)
{
    if (strike_is_settled(ctx, target, hero_bit(ctx->seat))) {
        return false;
    }
    *intent = guard_on_the_way(ctx, strike_pursue(ctx, target, GAIT_DIRECT));
    if (is_bait_for(ctx, target)) {
        context_report(ctx, ACTIVITY_BAITING, (Actor){0});
    }
    return ctx->state->kill_ticks < NEVER_TICKS || intent->buttons != 0 ||
           !has_come_to_a_dead_end(ctx) || waits_for_a_lever(ctx);
}

static bool needs_to_recover(const BotContext *ctx)
{
    const HeroProfile *profile = &ctx->world->rules->heroes[ctx->seat];
    return (profile->shield && !ctx->hero->shielded) || (profile->stealth && !ctx->hero->hidden);
}

/* Whether it has yet to act on a cue that comes on `tick`, which is 0 while that is not known. */
static bool waits_for(const BotContext *ctx, int place, int tick, bool is_counted)
{
    BotState *state = ctx->state;
    if (state->cue_tick == 0 || state->cue_tick >= ctx->tick) {
        state->cue_tick = tick;
    }
    return state->cue_tick == 0 ||
           ctx->tick < state->cue_tick + slip_cue_ticks(ctx, place, is_counted, 0);
}

static bool carry_out(BotContext *ctx, int place, Intent *intent)
{
    const PlanStep *step = &ctx->plan->orders[ctx->seat].steps[place];
    if (step->kind == PLAN_TARGET) {
        return take_target(ctx, step->target, intent);
    }
    ctx->state->target = (Actor){0};
    if (step->kind == PLAN_WAYPOINT) {
        return go_to(ctx, slip_place(ctx, place, step->at), intent);
    }
    *intent = stand_watch(ctx);
    const int waited = ctx->state->waited_ticks++;
    if (step->kind == PLAN_CUE) {
        ctx->state->cue = step->cue;
        context_report(ctx, ACTIVITY_AWAITING_CUE, (Actor){0});
        const int tick = cue_tick_of(ctx->memory, ctx->true_world, step->cue, ctx->tick - waited);
        return waits_for(ctx, place, tick, cue_is_counted(step->cue.kind));
    }
    if (step->kind == PLAN_WAIT) {
        context_report(ctx, ACTIVITY_PAUSING, (Actor){0});
        return waited < step->ticks + slip_wait_ticks(ctx, place, step->ticks);
    }
    context_report(ctx, ACTIVITY_RECOVERING, (Actor){0});
    /* An alert never fades, so waiting to recover is given up once it has had ample time. */
    const bool is_over = !needs_to_recover(ctx) || waited >= 3 * ctx->world->rules->calm_ticks;
    return !(is_over && waited == 0) && waits_for(ctx, place, is_over ? ctx->tick : 0, false);
}

static void finish_step(BotState *state)
{
    state->waited_ticks = 0;
    state->cue_tick = 0;
    state->stuck_ticks = 0;
}

/* Such a step is kept for later: a statue until its phase, and a boss until his retinue is dead. */
static bool must_be_put_off(const World *world, const PlanStep *step)
{
    if (step->kind != PLAN_TARGET || step->target.kind != ACTOR_ENEMY ||
        !world_has(world, step->target)) {
        return false;
    }
    const Enemy *enemy = &world->enemies[step->target.index];
    return enemy_is_boss(world, enemy) ? boss_is_guarded(world, enemy)
                                       : retinue_is_for_later(world, step->target.index);
}

static bool follow_orders(BotContext *ctx, Intent *intent)
{
    BotState *state = ctx->state;
    const Orders *orders = &ctx->plan->orders[ctx->seat];
    const double leeway = WAYPOINT_RANGE + ctx->memory->sloppiness.person.off_place;
    if (!state->past_spot && orders->has_spot &&
        !vec2_within(ctx->hero->at, orders->spot, leeway) && go_to(ctx, orders->spot, intent)) {
        return true;
    }
    if (!state->past_spot) {
        state->past_spot = true;
        finish_step(state);
    }
    for (int i = 0; i < orders->step_count; i++) {
        const PlanStep *step = &orders->steps[i];
        if ((state->steps_done & 1U << i) != 0 || must_be_put_off(ctx->world, step)) {
            continue;
        }
        if (carry_out(ctx, i, intent)) {
            return true;
        }
        /* A target with a shot on its way stays on the list, in case the shot misses. */
        if (step->kind != PLAN_TARGET || strike_is_settled(ctx, step->target, 0) ||
            !strike_is_settled(ctx, step->target, hero_bit(ctx->seat))) {
            state->steps_done |= 1U << i;
            finish_step(state);
        }
    }
    return false;
}

static void reconsider(BotContext *ctx)
{
    BotState *state = ctx->state;
    const int patience = ctx->hero->hidden ? HIDDEN_PATIENCE_TICKS : PATIENCE_TICKS;
    const bool has_target = !strike_is_settled(ctx, state->own_target, ALL_HEROES);
    if (has_target && state->held_ticks > patience) {
        const EnemySet bit = choice_bit(state->own_target);
        state->barred = (state->barred & bit) != 0 ? bit : state->barred | bit;
        state->held_ticks = 0;
    }
    if (!has_target || ctx->tick >= state->choice_tick) {
        state->own_target = choice_target(ctx);
        state->choice_tick = ctx->tick + CHOICE_TICKS;
    }
}

/* Notes who stands between the hero and its kill, and returns whether it must stop here. */
static bool is_held_back(BotContext *ctx, const Intent *intent)
{
    BotState *state = ctx->state;
    if (intent->buttons != 0 || vec2_is_zero(intent->step)) {
        state->barring = intent->buttons != 0 ? safety_bars_attack(ctx, state->target) : 0;
        return state->barring != 0;
    }
    /* An archer who has seen it will shoot it wherever it stops, so the only way is on. */
    if (is_archer(ctx->world, state->target) &&
        hero_in(ctx->world->enemies[state->target.index].seen, ctx->seat) &&
        state->kill_ticks <= safety_arrow_ticks(ctx, state->target.index)) {
        return false;
    }
    /* Looking a few steps ahead also keeps it behind whoever draws the arrow. */
    const Vec2 ahead = vec2_along(ctx->hero->at, intent->step, LOOKAHEAD_STEPS);
    const EnemySet near =
        safety_bars_step(ctx, vec2_add(ctx->hero->at, intent->step)) | safety_bars_step(ctx, ahead);
    const bool has_far_to_go =
        actor_same(state->trail.goal.target, state->target) && state->trail.arrives;
    state->barring = near | (has_far_to_go ? safety_bars_step(ctx, state->trail.end) : 0);
    return near != 0 || (state->barring != 0 && safety_shows_hero(ctx, ahead));
}

static Intent back_off(const BotContext *ctx, Intent intent)
{
    if (ctx->hero->hidden) {
        return intent;
    }
    const Vec2 cover = dodge_take_cover(ctx);
    const Vec2 step = vec2_is_zero(cover) ? dodge_give_ground(ctx) : cover;
    intent.step = vec2_is_zero(step) ? intent.step : step;
    return intent;
}

/* What is left is a player's to take, out of this hero's reach, or as good as dead. */
static void report_no_target(const BotContext *ctx)
{
    context_report(ctx, ACTIVITY_NONE, (Actor){0});
    for (int i = 0; i < ctx->world->enemy_count; i++) {
        if (strike_is_settled(ctx, actor_enemy(i), ALL_HEROES)) {
            continue;
        }
        Actor claimant = choice_claimant(ctx, i);
        if (claimant.kind == ACTOR_NONE && !enemy_is_roused(&ctx->world->enemies[i])) {
            claimant = cues_awaited_leader(ctx->memory, ctx->world, ctx->plan);
        }
        if (claimant.kind != ACTOR_NONE) {
            context_report(ctx, ACTIVITY_WAITING_FOR_HERO, claimant);
            return;
        }
        context_report(ctx, ACTIVITY_NO_WAY, (Actor){0});
    }
}

/* An archer bars the way only until a shield has drawn its arrow. */
static void report_held_back(const BotContext *ctx)
{
    const World *world = ctx->world;
    Actor bar = {0};
    for (int i = 0; i < world->enemy_count && bar.kind == ACTOR_NONE; i++) {
        if ((ctx->state->barring & enemy_bit(i)) != 0 && enemy_is_alive(&world->enemies[i])) {
            bar = actor_enemy(i);
        }
    }
    context_report(ctx, ACTIVITY_NO_SAFE_SHOT, bar);
    FOR_EACH_HERO (seat) {
        const BotState *other = &ctx->memory->states[seat];
        const bool may_draw = !context_is_bot(ctx, seat) || other->start_tick == 0 ||
                              other->activity == ACTIVITY_BAITING;
        if (seat != ctx->seat && world->heroes[seat].life == LIFE_ALIVE &&
            world->heroes[seat].shielded && may_draw && is_archer(world, bar)) {
            context_report(ctx, ACTIVITY_WAITING_FOR_HERO, actor_hero(seat));
        }
    }
}

static Intent improvise(BotContext *ctx)
{
    BotState *state = ctx->state;
    reconsider(ctx);
    state->target = state->own_target;
    state->barring = 0;
    if (state->target.kind == ACTOR_NONE) {
        report_no_target(ctx);
        return stand_watch(ctx);
    }
    const bool baits =
        state->target.kind == ACTOR_ENEMY && choice_is_to_bait(ctx, state->target.index);
    const Intent intent =
        strike_pursue(ctx, state->target, ctx->hero->hidden || baits ? GAIT_DIRECT : GAIT_WARY);
    const bool hopeless = state->kill_ticks >= NEVER_TICKS && intent.buttons == 0 && !baits;
    state->shut_out = state->shut_out || hopeless;
    if (is_held_back(ctx, &intent) || hopeless) {
        state->held_ticks += hopeless ? CHOICE_TICKS : 1;
        if (hopeless) {
            context_report(ctx, ACTIVITY_NO_WAY, (Actor){0});
        } else {
            report_held_back(ctx);
        }
        return strike_or_defend(ctx, back_off(ctx, (Intent){.aim = intent.aim}), WATCH_RANGE);
    }
    state->held_ticks = 0;
    if (baits) {
        const bool is_stranded = vec2_is_zero(intent.step) && state->kill_ticks >= NEVER_TICKS;
        context_report(ctx, is_stranded ? ACTIVITY_NO_WAY : ACTIVITY_BAITING, (Actor){0});
    }
    if (weapon_is_ranged(ctx->weapon) && context_reload_ticks(ctx) > 0) {
        return back_off(ctx, intent);
    }
    return guard_on_the_way(ctx, intent);
}

Intent fight_intent(BotContext *ctx)
{
    Intent intent = {0};
    ctx->state->out_of_orders = !follow_orders(ctx, &intent);
    return ctx->state->out_of_orders ? improvise(ctx) : intent;
}

static bool can_be_stunned(const World *world, const Enemy *enemy)
{
    return enemy_is_roused(enemy) && enemy_profile(world, enemy)->melee &&
           (enemy->wake_tick == 0 ||
            world->tick >= enemy->wake_tick + world->rules->stun_immune_ticks);
}

Intent fight_haunt(const BotContext *ctx)
{
    const World *world = ctx->world;
    const HeroSet alive = world_heroes_with(world, LIFE_ALIVE);
    Intent intent = {0};
    double least = INFINITY;
    for (int i = 0; i < world->enemy_count && alive != 0; i++) {
        if (!can_be_stunned(world, &world->enemies[i])) {
            continue;
        }
        const Vec2 at = world->enemies[i].at;
        const Vec2 prey = world->heroes[world_nearest_hero(world, at, alive)].at;
        const double cost = vec2_distance(at, ctx->hero->at) + vec2_distance(at, prey);
        if (cost < least) {
            least = cost;
            intent = (Intent){vec2_clamp(vec2_sub(at, ctx->hero->at), ctx->stride), .aim = at};
        }
    }
    return intent;
}
