#include "bot/order_check.h"

#include "bot/aim.h"
#include "bot/cue_check.h"
#include "bot/flood_fill.h"
#include "bot/walk.h"
#include "sim/level/actor_grid.h"
#include "sim/level/vision.h"

/* A bot that gets this near to a point has done as it was told. */
#define NEAR_ENOUGH 1.0

/* Whether anyone is sent to pull, topple or break something, and so may open a way. */
static bool works_a_prop(const Plan *plan)
{
    FOR_EACH_HERO (seat) {
        const Orders *orders = &plan->orders[seat];
        for (int i = 0; i < orders->step_count; i++) {
            if (orders->steps[i].kind == PLAN_TARGET &&
                orders->steps[i].target.kind == ACTOR_PROP) {
                return true;
            }
        }
    }
    return false;
}

static bool may_open_up(const BotContext *ctx, Goal goal)
{
    const bool is_shot_at = goal.target.kind != ACTOR_NONE && weapon_is_ranged(ctx->weapon);
    const Vec2 point = room_confine(ctx->world->room, goal.at, 0.5);
    return works_a_prop(ctx->plan) &&
           (is_shot_at || survey_at(ctx->bots->survey, point)->reachable);
}

static OrderFault check_spot(const BotContext *ctx, Vec2 spot)
{
    const World *world = ctx->world;
    const Shape body = shape_circle(spot, ctx->radius);
    const Gait gait = ctx->hero->hidden ? GAIT_DIRECT : GAIT_SNEAK;
    const Trail trail = walk_find_trail(ctx, ctx->hero->at, (Goal){.at = spot}, gait);
    const int watcher = ctx->hero->hidden ? -1 : vision_watcher(world, &body);
    if ((TILE_BIT(world_tile(world, cell_at(spot))) & TILES_HAZARDOUS) != 0) {
        return (OrderFault){FAULT_SPOT_HURTS, .step = -1};
    }
    if (watcher >= 0) {
        return (OrderFault){FAULT_SPOT_SEEN, -1, actor_enemy(watcher)};
    }
    /* The hidden go on to a spot behind a portcullis once that is raised. */
    const bool has_way = vec2_within(trail.end, spot, NEAR_ENOUGH) ||
                         (ctx->hero->hidden && may_open_up(ctx, trail.goal));
    return (OrderFault){has_way ? FAULT_NONE : FAULT_NO_WAY, .step = -1};
}

static bool is_seen_on(const Survey *survey, const BotRoute *route, int enemy)
{
    for (int i = 0; i < route->count; i++) {
        const Vec2 from = route->points[int_max(i - 1, 0)];
        const int samples = 1 + (int)(2 * vec2_distance(from, route->points[i]));
        for (int k = 1; k <= samples; k++) {
            const Vec2 point = vec2_lerp(from, route->points[i], (double)k / samples);
            if ((survey_at(survey, point)->seen_open & enemy_bit(enemy)) != 0) {
                return true;
            }
        }
    }
    return false;
}

/* A shield with no steps goes to draw an arrow unasked. */
static bool is_dealt_with_by(const BotContext *ctx, HeroClass seat, Actor archer)
{
    const Hero *hero = &ctx->world->heroes[seat];
    const Orders *orders = &ctx->plan->orders[seat];
    if (seat == ctx->seat || hero->life != LIFE_ALIVE || !(hero->hidden || hero->shielded)) {
        return false;
    }
    if (orders_find_target(orders, archer) >= 0 || !hero->shielded) {
        return orders_find_target(orders, archer) >= 0;
    }
    const BotRoute route = bot_route(ctx->bots, ctx->world, orders, seat);
    return orders->step_count == 0 || is_seen_on(ctx->bots->survey, &route, archer.index);
}

static bool is_outdrawn(const BotContext *ctx, Vec2 from, Actor target)
{
    const World *world = ctx->world;
    const Enemy *enemy = &world->enemies[target.index];
    const World *view = survey_with_open_doors(ctx->bots->survey, world);
    if (ctx->hero->hidden || ctx->hero->shielded || enemy_bow_slot(world, enemy) < 0 ||
        enemy_reaction_left(world, enemy) > 0 || vision_obstacle(view, from, enemy->at).found) {
        return false;
    }
    const Cue cue = ctx->plan->orders[ctx->seat].cue;
    bool dealt_with = cue_names_an_enemy(cue.kind) && actor_same(cue.who, target);
    FOR_EACH_HERO (seat) {
        dealt_with = dealt_with || is_dealt_with_by(ctx, seat, target);
    }
    return !dealt_with;
}

/* Whoever is in the line of fire now may be dead by then. */
static bool is_only_screened(const BotContext *ctx, Vec2 from, Actor target)
{
    walk_flood(ctx, from, GAIT_DIRECT);
    for (Cell cell; weapon_is_ranged(ctx->weapon) && flood_next(ctx->bots->flood, &cell);) {
        if (aim_reaches(ctx, cell_centre(cell), target)) {
            return true;
        }
    }
    return false;
}

/* Once the fight has begun, one who charges is no longer at its post. */
static bool may_have_come_out(const BotContext *ctx, Actor target)
{
    const Orders *orders = &ctx->plan->orders[ctx->seat];
    bool has_fought = false;
    for (int i = orders_find_target(orders, target) - 1; i >= 0; i--) {
        has_fought = has_fought || orders->steps[i].kind == PLAN_TARGET;
    }
    return has_fought && enemy_profile(ctx->world, &ctx->world->enemies[target.index])->melee;
}

/* These two move `at` on to where the step ends. */

static OrderFaultKind check_walk(const BotContext *ctx, Vec2 *at, Goal goal)
{
    const Trail trail = walk_find_trail(ctx, *at, goal, GAIT_DIRECT);
    *at = trail.end;
    return trail.arrives || vec2_within(trail.end, goal.at, NEAR_ENOUGH) || may_open_up(ctx, goal)
               ? FAULT_NONE
               : FAULT_NO_WAY;
}

static OrderFaultKind check_target(const BotContext *ctx, Vec2 *at, Actor target)
{
    const World *world = ctx->world;
    const Goal goal = {target, actor_at(world, target)};
    if (target.kind == ACTOR_PROP) {
        const Prop *prop = &world->props[target.index];
        if (prop->state != PROP_WHOLE) {
            return FAULT_NONE;
        }
        if (prop_profile(world, prop)->balls > 0) {
            /* The way may yet be barred, but what follows is fired from there all the same. */
            const OrderFaultKind way = check_walk(ctx, at, (Goal){.at = goal.at});
            *at = goal.at;
            return way;
        }
        return aim_can_affect(ctx, prop) ? check_walk(ctx, at, goal) : FAULT_CANNOT_HARM;
    }
    const Enemy *enemy = &world->enemies[target.index];
    if (!enemy_is_alive(enemy) || enemy_is_boss(world, enemy)) {
        return FAULT_NONE;
    }
    const OrderFaultKind way = check_walk(ctx, at, goal);
    if (way == FAULT_NONE) {
        return is_outdrawn(ctx, *at, target) ? FAULT_ARCHER_READY : FAULT_NONE;
    }
    /* To draw an arrow, a shield need only be seen. */
    const bool baits = ctx->hero->shielded && enemy_bow_slot(world, enemy) >= 0;
    return baits || may_have_come_out(ctx, target) || is_only_screened(ctx, *at, target)
               ? FAULT_NONE
               : way;
}

static bool is_at_a_cannon(const World *world, Vec2 at)
{
    for (int i = 0; i < world->prop_count; i++) {
        if (world->props[i].balls > 0 && vec2_within(at, world->props[i].at, TOUCH_RANGE)) {
            return true;
        }
    }
    return false;
}

/* What is fired at from a cannon is not judged by the hero's own weapon. */
static OrderFault check_steps(const BotContext *ctx, const Orders *orders, int count)
{
    Vec2 at = orders->has_spot ? orders->spot : ctx->hero->at;
    for (int i = 0; i < count; i++) {
        const PlanStep *step = &orders->steps[i];
        OrderFault fault = {.step = i};
        if (step->kind == PLAN_WAYPOINT) {
            fault.kind = check_walk(ctx, &at, (Goal){.at = step->at});
        } else if (step->kind == PLAN_TARGET && world_has(ctx->world, step->target) &&
                   !is_at_a_cannon(ctx->world, at)) {
            fault = (OrderFault){check_target(ctx, &at, step->target), i, step->target};
        }
        if (fault.kind != FAULT_NONE) {
            return fault;
        }
    }
    return (OrderFault){0};
}

static OrderFault first_fault(Bots *bots, const World *world, const Plan *plan, HeroClass seat)
{
    const Orders *orders = &plan->orders[seat];
    if (world->heroes[seat].life != LIFE_ALIVE) {
        return (OrderFault){0};
    }
    BotMemory memory = {0};
    BotContext ctx = {.bots = bots, .memory = &memory, .plan = plan};
    context_begin(&ctx, world, seat);
    const OrderFault spot = orders->has_spot ? check_spot(&ctx, orders->spot) : (OrderFault){0};
    if (spot.kind != FAULT_NONE) {
        return spot;
    }
    memory.states[seat].start_tick = 1;
    const int reached = cues_steps_reached(world, plan, seat);
    const OrderFault step = check_steps(&ctx, orders, reached);
    if (step.kind != FAULT_NONE || reached == orders->step_count) {
        return step;
    }
    const Cue cue = reached < 0 ? orders->cue : orders->steps[reached].cue;
    return (OrderFault){FAULT_CUE_NEVER_COMES, reached, cue.who};
}

OrderFault orders_check(Bots *bots, const World *world, const Plan *plan, HeroClass seat)
{
    actor_grid_fill(world);
    const OrderFault fault = first_fault(bots, world, plan, seat);
    actor_grid_clear(world);
    return fault;
}
