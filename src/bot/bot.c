#include "bot/bot.h"

#include "base/random.h"
#include "bot/consumable.h"
#include "bot/cue.h"
#include "bot/dodge.h"
#include "bot/exit.h"
#include "bot/fight.h"
#include "bot/people/hands.h"
#include "bot/people/perception.h"
#include "bot/people/slips.h"
#include "bot/staging.h"
#include "sim/actors/boss.h"
#include "sim/level/actor_grid.h"
#include "sim/level/ray_cache.h"

enum { BREATH_TICKS = 2 * TICKS_PER_SECOND }; /* of a boss's rest, before the count */

/* One hero's own random numbers: the first for its start, and then one for each attack. */
static Random random_for(const BotContext *ctx, int draw)
{
    Random seed = {ctx->memory->sloppiness.seed};
    return (Random){random_bits(&seed) + (uint64_t)(draw * HERO_COUNT + (int)ctx->seat)};
}

/* A count can be anticipated. Any other cue cannot, so there a sloppy bot is never early. */
static int slip_ticks(const BotContext *ctx)
{
    const Orders *orders = &ctx->plan->orders[ctx->seat];
    const int most = ctx->memory->sloppiness.start_ticks;
    const bool is_counted = cue_is_counted(orders->cue.kind);
    if (ctx->memory->sloppiness.is_person) {
        return slip_cue_ticks(ctx, SLIP_AT_SPOT, is_counted, orders->delay_ticks);
    }
    Random random = random_for(ctx, 0);
    return random_int(&random, -most, most) +
           (is_counted ? 0 : int_max(most - orders->delay_ticks, 0));
}

static bool has_set_off(const BotContext *ctx)
{
    const int due_tick = cue_due_tick(ctx->memory, ctx->plan, ctx->seat);
    if (ctx->state->start_tick == 0 && due_tick != 0 && ctx->tick >= due_tick + slip_ticks(ctx)) {
        ctx->state->start_tick = ctx->tick;
        ctx->state->trail = (Trail){0};
    }
    return ctx->state->start_tick != 0;
}

static Intent wait_for_cue(BotContext *ctx)
{
    const Intent defence = ctx->world->breach_tick != 0 ? fight_back(ctx) : (Intent){0};
    const Intent intent = defence.buttons != 0 ? defence : staging_intent(ctx);
    ctx->state->cue = ctx->plan->orders[ctx->seat].cue;
    const bool is_cued = cue_due_tick(ctx->memory, ctx->plan, ctx->seat) != 0 &&
                         cue_has_come(ctx->memory, ctx->world, ctx->state->cue, 0);
    const Activity waiting = is_cued ? ACTIVITY_PAUSING : ACTIVITY_AWAITING_CUE;
    context_report(ctx, ctx->state->in_place ? waiting : ACTIVITY_TAKING_PLACE, (Actor){0});
    return intent;
}

static Intent with_dodge(const BotContext *ctx, Intent intent)
{
    /* A blade has to stay where its blow was judged from. */
    if (intent.buttons != 0 && !weapon_is_ranged(ctx->weapon)) {
        return intent;
    }
    const Intent dodge = dodge_adjust(ctx, intent);
    if (!vec2_within(dodge.step, intent.step, 0)) {
        context_report(ctx, ACTIVITY_DODGING, (Actor){0});
        if (!vec2_is_zero(dodge.step)) {
            ctx->state->trail.stale_tick = 0;
        }
    }
    return dodge;
}

static Intent intent_of(BotContext *ctx)
{
    if (ctx->world->outcome != OUTCOME_RUNNING) {
        return (Intent){0};
    }
    if (ctx->hero->life != LIFE_ALIVE) {
        return ctx->hero->life == LIFE_DEAD ? fight_haunt(ctx) : (Intent){0};
    }
    return with_dodge(ctx, has_set_off(ctx) ? fight_intent(ctx) : wait_for_cue(ctx));
}

static Vec2 shaken_aim(const BotContext *ctx, Vec2 aim)
{
    const double spread = ctx->memory->sloppiness.aim_degrees;
    if (spread == 0) {
        return aim;
    }
    Random random = random_for(ctx, ++ctx->state->attacks);
    const Vec2 twist = vec2_from_degrees(random_real(&random, -spread, spread));
    return vec2_add(ctx->hero->at, vec2_rotate(vec2_sub(aim, ctx->hero->at), twist));
}

static void update_progress(const BotContext *ctx)
{
    BotState *state = ctx->state;
    /* A player has steered this hero since, so it may be anywhere. */
    if (state->tick != ctx->world->tick) {
        state->in_place = false;
        state->trail.stale_tick = 0;
    }
    state->tick = ctx->tick;
    const bool stuck = state->walking && ctx->tick > ctx->hero->free_tick &&
                       vec2_length(ctx->hero->velocity) < CRAWL * ctx->stride;
    state->stuck_ticks = stuck ? state->stuck_ticks + 1 : 0;
}

static const World *world_as_seen(BotContext *ctx, const World *world, HeroClass seat)
{
    if (!ctx->memory->sloppiness.is_person) {
        return world;
    }
    ctx->seat = seat;
    ctx->state = &ctx->memory->states[seat];
    perception_watch(&ctx->memory->perception, world);
    return perception_view(ctx->bots, &ctx->memory->perception, world, seat,
                           slip_reaction_ticks(ctx));
}

static Command decide(BotContext *ctx, const World *world, HeroClass seat,
                      Intent (*think)(BotContext *ctx))
{
    ctx->true_world = world;
    const World *seen = world_as_seen(ctx, world, seat);
    actor_grid_fill(seen);
    ray_cache_open(seen);
    context_begin(ctx, seen, seat);
    update_progress(ctx);
    context_report(ctx, ACTIVITY_NONE, (Actor){0});
    Intent intent = think(ctx);
    if (ctx->memory->sloppiness.is_person) {
        intent = hands_carry_out(ctx, intent);
    }
    Command command = {.buttons = intent.buttons | consumable_buttons(ctx, &intent)};
    ctx->state->walking = !vec2_is_zero(intent.step);
    if (ctx->state->walking) {
        command_set_move(&command, vec2_scale(intent.step, 1 / ctx->stride));
    }
    if (!vec2_is_zero(intent.aim)) {
        command_set_aim(&command, intent.buttons != 0 ? shaken_aim(ctx, intent.aim) : intent.aim);
    }
    ray_cache_close(seen);
    actor_grid_clear(seen);
    return command;
}

Command bot_command(Bots *bots, BotMemory *memory, const World *world, const Plan *plan,
                    HeroClass seat)
{
    cues_watch(memory, world, plan);
    return decide(&(BotContext){.bots = bots, .memory = memory, .plan = plan}, world, seat,
                  intent_of);
}

Command bot_command_to_exit(Bots *bots, BotMemory *memory, const World *world, HeroClass seat)
{
    static const Plan NO_PLAN;
    return decide(&(BotContext){.bots = bots, .memory = memory, .plan = &NO_PLAN}, world, seat,
                  exit_intent);
}

/* A crate that was shoved on the way slides on for a moment. */
static bool has_props_sliding(const World *world, const Hero *hero)
{
    const double range = 2;
    for (int i = 0; i < world->prop_count; i++) {
        const Prop *prop = &world->props[i];
        if (prop_stands(prop) && prop->drift.restless && vec2_within(prop->at, hero->at, range)) {
            return true;
        }
    }
    return false;
}

bool bots_in_place(const BotMemory *memory, const World *world, HeroSet seats)
{
    FOR_EACH_HERO (seat) {
        if (hero_in(seats, seat) && world->heroes[seat].life == LIFE_ALIVE &&
            (!memory->states[seat].in_place || has_props_sliding(world, &world->heroes[seat]))) {
            return false;
        }
    }
    return true;
}

bool bots_have_orders_left(const BotMemory *memory, const World *world, HeroSet seats)
{
    FOR_EACH_HERO (seat) {
        if (hero_in(seats, seat) && world->heroes[seat].life == LIFE_ALIVE &&
            !memory->states[seat].out_of_orders) {
            return true;
        }
    }
    return false;
}

static bool is_getting_on(Activity activity)
{
    return activity == ACTIVITY_WALKING || activity == ACTIVITY_ATTACKING ||
           activity == ACTIVITY_BAITING || activity == ACTIVITY_PAUSING ||
           activity == ACTIVITY_RECOVERING || activity == ACTIVITY_DODGING;
}

bool bots_stand_by(const BotMemory *memory, const World *world, HeroSet seats)
{
    FOR_EACH_HERO_IN (seat, seats) {
        if (world->heroes[seat].life == LIFE_ALIVE &&
            is_getting_on(memory->states[seat].activity)) {
            return false;
        }
    }
    return true;
}

bool bots_await_next_go(const BotMemory *memory, const World *world, HeroSet seats)
{
    const int rested_ticks = boss_rested_ticks(world);
    if (rested_ticks > 0) {
        return rested_ticks > BREATH_TICKS && world->tick > world->go_tick;
    }
    bool awaited = false;
    FOR_EACH_HERO_IN (seat, seats) {
        awaited = awaited || cues_awaits_next_go(memory, world, seat);
    }
    return awaited && bots_stand_by(memory, world, seats) && memory->go_tick != 0 &&
           world->tick > world->go_tick;
}
