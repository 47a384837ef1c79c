#include "bot/bot.h"

#include "bot/aim.h"
#include "bot/walk.h"
#include "sim/level/actor_grid.h"

static Vec2 route_end(const BotRoute *route)
{
    return route->points[route->count - 1];
}

static void extend(const BotContext *ctx, BotRoute *route, Goal goal)
{
    if (goal.target.kind != ACTOR_NONE && aim_is_clean(ctx, route_end(route), goal.target)) {
        return;
    }
    Trail trail = walk_find_trail(ctx, route_end(route), goal, GAIT_DIRECT);
    while (route->count < ROUTE_CAPACITY && !vec2_within(route_end(route), trail.end, 0)) {
        const Vec2 corner = walk_next_corner(ctx, &trail, route_end(route));
        route->points[route->count++] = corner;
        if (trail.beyond > 0 && trail.next >= trail.count - 1) {
            trail = walk_find_trail(ctx, corner, goal, GAIT_DIRECT);
        }
    }
}

BotRoute bot_route(Bots *bots, const World *world, const Orders *orders, HeroClass seat)
{
    BotMemory memory = {0};
    memory.states[seat].start_tick = 1;
    BotContext ctx = {.bots = bots, .memory = &memory};
    actor_grid_fill(world);
    context_begin(&ctx, world, seat);
    BotRoute route = {.count = 1, .points = {orders->has_spot ? orders->spot : ctx.hero->at}};
    for (int i = 0; i < orders->step_count; i++) {
        const PlanStep *step = &orders->steps[i];
        if (step->kind == PLAN_WAYPOINT) {
            extend(&ctx, &route, (Goal){.at = step->at});
        } else if (step->kind == PLAN_TARGET && world_has(world, step->target)) {
            extend(&ctx, &route, (Goal){step->target, actor_at(world, step->target)});
        }
        route.step_ends[i] = route.count - 1;
    }
    actor_grid_clear(world);
    return route;
}
