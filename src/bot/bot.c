#include "bot/bot.h"

#include "base/random.h"
#include "bot/consumable.h"
#include "bot/dodge.h"
#include "bot/fight.h"
#include "bot/staging.h"
#include "sim/level/actor_grid.h"

/* A door opened this little before GO is only someone's haste, and does not move the cue. */
enum { HASTE_TICKS = 12 };

/* One hero's own random numbers: the first for its start, and then one for each attack. */
static Random random_for(const BotContext *ctx, int draw)
{
    Random seed = {ctx->memory->sloppiness.seed};
    return (Random){random_bits(&seed) + (uint64_t)(draw * HERO_COUNT + (int)ctx->seat)};
}

/* A swing at the air starts the breach clock too, but is no reason to charge. */
static bool room_is_disturbed(const BotContext *ctx)
{
    const World *world = ctx->world;
    const Survey *survey = ctx->bots->survey;
    for (int i = 0; i < world->enemy_count; i++) {
        if (world->enemies[i].state != ENEMY_IDLE) {
            return true;
        }
    }
    for (int i = 0; i < world->prop_count; i++) {
        if (world->props[i].state != PROP_WHOLE) {
            return true;
        }
    }
    for (int i = 0; i < survey->door_count; i++) {
        if (world_tile(world, survey->doors[i]) != TILE_DOOR) {
            return true;
        }
    }
    return false;
}

static void listen_for_go(const BotContext *ctx)
{
    const World *world = ctx->world;
    int *go_tick = &ctx->memory->go_tick;
    if (*go_tick != 0 && *go_tick < ctx->tick) {
        return;
    }
    *go_tick = world->go_tick != 0 ? world->go_tick : *go_tick;
    if (world->breach_tick != 0 && (*go_tick == 0 || *go_tick > ctx->tick + HASTE_TICKS) &&
        room_is_disturbed(ctx)) {
        *go_tick = world->tick;
    }
}

static bool has_set_off(const BotContext *ctx)
{
    const BotMemory *memory = ctx->memory;
    if (ctx->state->start_tick == 0 && memory->go_tick != 0) {
        Random random = random_for(ctx, 0);
        const int slip = memory->sloppiness.start_ticks;
        const int delay =
            ctx->plan->orders[ctx->seat].delay_ticks + random_int(&random, -slip, slip);
        ctx->state->start_tick = ctx->tick >= memory->go_tick + delay ? ctx->tick : 0;
    }
    return ctx->state->start_tick != 0;
}

static Intent wait_for_go(BotContext *ctx)
{
    const Intent defence = ctx->world->breach_tick != 0 ? fight_back(ctx) : (Intent){0};
    return defence.buttons != 0 ? defence : staging_intent(ctx);
}

static Intent intent_of(BotContext *ctx)
{
    if (ctx->world->outcome != OUTCOME_RUNNING) {
        return (Intent){0};
    }
    if (ctx->hero->life != LIFE_ALIVE) {
        return ctx->hero->life == LIFE_DEAD ? fight_haunt(ctx) : (Intent){0};
    }
    listen_for_go(ctx);
    const Intent intent = has_set_off(ctx) ? fight_intent(ctx) : wait_for_go(ctx);
    /* A blade has to stay where its blow was judged from. */
    if (intent.buttons != 0 && !weapon_is_ranged(ctx->weapon)) {
        return intent;
    }
    const Intent dodge = dodge_adjust(ctx, intent);
    if (!vec2_within(dodge.step, intent.step, 0) && !vec2_is_zero(dodge.step)) {
        ctx->state->trail.stale_tick = 0;
    }
    return dodge;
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

Command bot_command(Bots *bots, BotMemory *memory, const World *world, const Plan *plan,
                    HeroClass seat)
{
    BotContext ctx = {.bots = bots, .memory = memory, .plan = plan};
    actor_grid_fill(world);
    context_begin(&ctx, world, seat);
    update_progress(&ctx);
    const Intent intent = intent_of(&ctx);
    Command command = {.buttons = intent.buttons | consumable_buttons(&ctx, &intent)};
    ctx.state->walking = !vec2_is_zero(intent.step);
    if (ctx.state->walking) {
        command_set_move(&command, vec2_scale(intent.step, 1 / ctx.stride));
    }
    if (!vec2_is_zero(intent.aim)) {
        command_set_aim(&command, intent.buttons != 0 ? shaken_aim(&ctx, intent.aim) : intent.aim);
    }
    actor_grid_clear(world);
    return command;
}

bool bots_in_place(const BotMemory *memory, const World *world, HeroSet seats)
{
    FOR_EACH_HERO (seat) {
        if (hero_in(seats, seat) && world->heroes[seat].life == LIFE_ALIVE &&
            !memory->states[seat].in_place) {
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
