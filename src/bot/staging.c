#include "bot/staging.h"

#include "base/hash.h"
#include "bot/aim.h"
#include "bot/cue.h"
#include "bot/people/slips.h"
#include "bot/target_choice.h"
#include "bot/walk.h"
#include "sim/level/vision.h"

enum { SPOT_TICKS = 30, STACK_CHOICES = 16, THRESHOLD_CHOICES = 24 };
enum { SHUFFLE_TICKS = BOT_LEAD_TICKS - PERSON_EARLIEST_TICKS };

/* The shield stands nearest to the door, and then the bow that must follow it. */
static const int PLACE_IN_STACK[HERO_COUNT] = {
    [HERO_WARRIOR] = 0, [HERO_HUNTER] = 1, [HERO_MAGE] = 2, [HERO_ROGUE] = 3};

/* How long the breach would take from there, in ticks. */
static double ticks_from(const BotContext *ctx, Vec2 threshold, Goal goal)
{
    const Trail trail = walk_find_trail(ctx, threshold, goal, GAIT_DIRECT);
    return walk_trail_length(&trail, threshold) / ctx->stride +
           aim_flight_ticks(ctx->weapon, vec2_distance(trail.end, goal.at));
}

/* Of the safe tiles that are one step from a door or from sight, the best to set off from. */
static Vec2 best_threshold(const BotContext *ctx, Vec2 start, Goal goal)
{
    Cell thresholds[THRESHOLD_CHOICES];
    int count = 0;
    walk_flood(ctx, start, GAIT_SNEAK);
    while (count < THRESHOLD_CHOICES && flood_next(ctx->bots->flood, &thresholds[count])) {
        count += survey_is_threshold(ctx->bots->survey, thresholds[count]);
    }
    Vec2 best = start;
    double least = INFINITY;
    for (int i = 0; i < count; i++) {
        const double ticks = ticks_from(ctx, cell_centre(thresholds[i]), goal);
        if (ticks < least) {
            best = cell_centre(thresholds[i]);
            least = ticks;
        }
    }
    return best;
}

/* Beside the threshold, where opening the door shows nobody, if there is such a place. */
static Vec2 place_in_stack(const BotContext *ctx, Vec2 threshold)
{
    const int place = PLACE_IN_STACK[ctx->seat];
    Vec2 spot = threshold;
    int covered = 0;
    Cell cell;
    walk_flood(ctx, threshold, GAIT_SNEAK);
    for (int i = 0; i < STACK_CHOICES && flood_next(ctx->bots->flood, &cell); i++) {
        if (survey_at(ctx->bots->survey, cell_centre(cell))->seen_open == 0 && covered++ == place) {
            return cell_centre(cell);
        }
        spot = i == place ? cell_centre(cell) : spot;
    }
    return spot;
}

/* The first step that leads anywhere, or NULL. */
static const PlanStep *first_errand(const World *world, const Orders *orders)
{
    for (const PlanStep *step = orders->steps; step < orders->steps + orders->step_count; step++) {
        if (step->kind == PLAN_WAYPOINT ||
            (step->kind == PLAN_TARGET && world_has(world, step->target))) {
            return step;
        }
    }
    return NULL;
}

static Goal first_goal(const BotContext *ctx)
{
    const Orders *orders = &ctx->plan->orders[ctx->seat];
    const PlanStep *step = first_errand(ctx->world, orders);
    if (step != NULL) {
        return step->kind == PLAN_WAYPOINT
                   ? (Goal){.at = step->at}
                   : (Goal){step->target, actor_at(ctx->world, step->target)};
    }
    const Actor target = orders->has_spot ? (Actor){0} : choice_target(ctx);
    return (Goal){target, target.kind != ACTOR_NONE ? actor_at(ctx->world, target) : ctx->hero->at};
}

/* It is reckoned from the start, so that the answer does not drift as the hero walks. */
static Vec2 own_spot(const BotContext *ctx, Goal goal)
{
    const Vec2 start = ctx->world->room->starts[ctx->seat];
    return ctx->hero->hidden ? walk_find_trail(ctx, start, goal, GAIT_DIRECT).end
                             : place_in_stack(ctx, best_threshold(ctx, start, goal));
}

uint64_t bots_staging_hash(const World *world, const Plan *plan)
{
    Plan opening = {0};
    FOR_EACH_HERO_IN (seat, ALL_HEROES & ~world_heroes_with(world, LIFE_ABSENT)) {
        const Orders *orders = &plan->orders[seat];
        const PlanStep *step = first_errand(world, orders);
        /* It chooses a target by what everyone else is to do. */
        if (step == NULL && !orders->has_spot) {
            return plan_hash(plan);
        }
        opening.orders[seat] = (Orders){orders->has_spot, orders->spot, .cue = orders->cue};
        if (step != NULL) {
            orders_insert(&opening.orders[seat], 0, *step);
        }
    }
    return ~plan_hash(&opening);
}

static uint64_t situation_of(const BotContext *ctx)
{
    const World *world = ctx->world;
    Hash hash = {bots_staging_hash(world, ctx->plan)};
    hash_bytes(&hash, world->pings.enemies, (size_t)world->enemy_count);
    FOR_EACH_HERO (seat) {
        hash_int(&hash, context_is_bot(ctx, seat));
    }
    return hash.value;
}

static bool all_are_in_place(const BotContext *ctx)
{
    HeroSet bots = 0;
    FOR_EACH_HERO (seat) {
        bots |= context_is_bot(ctx, seat) ? hero_bit(seat) : 0;
    }
    return bots_in_place(ctx->memory, ctx->world, bots);
}

/* Once all are in place they keep their choices, and after GO they choose in step with it. So
 * nothing hangs on how long they have waited. */
static bool chooses_now(BotContext *ctx)
{
    BotState *state = ctx->state;
    if (ctx->tick == ctx->memory->go_tick) {
        return true;
    }
    if (ctx->tick < state->spot_tick) {
        return false;
    }
    const uint64_t before = state->situation;
    state->situation = situation_of(ctx);
    state->spot_tick = ctx->tick + SPOT_TICKS;
    return state->situation != before || cues_have_begun(ctx->memory, ctx->world) ||
           !all_are_in_place(ctx);
}

static void choose_spot(BotContext *ctx)
{
    BotState *state = ctx->state;
    const Orders *orders = &ctx->plan->orders[ctx->seat];
    Vec2 spot = orders->has_spot ? orders->spot : state->spot;
    if (chooses_now(ctx)) {
        const Goal goal = first_goal(ctx);
        state->target = goal.target;
        state->kill_ticks = NEVER_TICKS;
        state->spot_tick = ctx->tick + SPOT_TICKS;
        spot = orders->has_spot ? spot : own_spot(ctx, goal);
    }
    state->in_place = state->in_place && vec2_within(spot, state->spot, 0);
    state->spot = spot;
}

static bool is_seen_at(const BotContext *ctx, Vec2 point)
{
    const Shape body = shape_circle(point, ctx->radius);
    return vision_watcher(ctx->world, &body) >= 0;
}

/* Keeps a hair's breadth off walls and doors, so that it knows just where the step will end. */
static Vec2 careful_step(const BotContext *ctx, Vec2 step)
{
    const double clearance = ctx->radius + 0.03;
    const Grid walls = world_grid(ctx->world, TILES_BARRED | TILE_BIT(TILE_DOOR));
    Vec2 to = vec2_add(ctx->hero->at, step);
    for (int round = 0; round < 2; round++) {
        const Gap gap = grid_gap(&walls, to, clearance);
        to = vec2_along(to, gap.away, clearance - gap.distance);
    }
    step = vec2_clamp(vec2_sub(to, ctx->hero->at), ctx->stride);
    return is_seen_at(ctx, vec2_along(ctx->hero->at, step, 1.2)) ? vec2(0, 0) : step;
}

/* A person ends up a little off the spot, though never so as to be seen. It does that as the count
 * runs out, so that one walk to the spot serves any number of tries. */
static Vec2 shuffle_off_spot(const BotContext *ctx)
{
    const int ticks_left = ctx->memory->go_tick - ctx->tick;
    PersonHands *hands = &ctx->state->hands;
    if (!ctx->memory->sloppiness.is_person || ctx->memory->go_tick == 0 ||
        ticks_left > BOT_LEAD_TICKS || hands->shuffle_ticks == SHUFFLE_TICKS) {
        return vec2(0, 0);
    }
    hands->shuffle_ticks++;
    const Vec2 at = ctx->hero->at;
    const Vec2 step =
        vec2_scale(vec2_sub(slip_place(ctx, SLIP_AT_SPOT, at), at), 1.0 / SHUFFLE_TICKS);
    return ctx->hero->hidden || vec2_is_zero(step) ? step : careful_step(ctx, step);
}

Intent staging_intent(BotContext *ctx)
{
    BotState *state = ctx->state;
    /* A landing has no door to wait at. */
    if (ctx->world->room->gate_count > 0 && !ctx->plan->orders[ctx->seat].has_spot) {
        state->in_place = true;
        return (Intent){0};
    }
    choose_spot(ctx);
    if (state->in_place) {
        const bool has_target = state->target.kind != ACTOR_NONE;
        return (Intent){shuffle_off_spot(ctx),
                        .aim = has_target ? actor_at(ctx->world, state->target) : vec2(0, 0)};
    }
    const bool hidden = ctx->hero->hidden;
    Intent intent = walk_towards(ctx, (Goal){.at = state->spot}, hidden ? GAIT_DIRECT : GAIT_SNEAK);
    intent.step = hidden ? intent.step : careful_step(ctx, intent.step);
    if (vec2_length(intent.step) < CRAWL * ctx->stride || state->stuck_ticks > STUCK_TICKS) {
        state->in_place = true;
        state->stuck_ticks = 0;
        intent.step = vec2(0, 0);
    }
    return intent;
}
