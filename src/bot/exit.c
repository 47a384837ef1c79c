#include "bot/exit.h"

#include "bot/strike.h"
#include "bot/walk.h"

/* False if no open exit lies beside the tile. */
static bool exit_beside(const World *world, Cell cell, Cell *exit)
{
    static const Cell SIDES[] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        *exit = (Cell){cell.column + SIDES[i].column, cell.row + SIDES[i].row};
        if (world_tile(world, *exit) == TILE_OPEN_EXIT) {
            return true;
        }
    }
    return false;
}

/* The nearest tile beside an exit, by the flood that has been started. */
static bool flood_to_exit(const BotContext *ctx, Cell *cell)
{
    while (flood_next(ctx->bots->flood, cell)) {
        if (exit_beside(ctx->world, *cell, &(Cell){0})) {
            return true;
        }
    }
    return false;
}

/* Furniture that the fight has thrown in the way, and that this hero cannot break. */
static Intent shove_through(BotContext *ctx)
{
    const World *world = ctx->world;
    const Vec2 at = ctx->hero->at;
    FloodDef terms = {.walker = shape_circle(at, ctx->radius), .solid = TILES_BARRED};
    for (int i = 0; i < world->prop_count; i++) {
        const Prop *prop = &world->props[i];
        terms.breakable |= prop_profile(world, prop)->mass > 0 ? 1U << prop->kind : 0;
    }
    flood_start(ctx->bots->flood, world, &terms);
    Cell end;
    if (!flood_to_exit(ctx, &end)) {
        context_report(ctx, ACTIVITY_NO_WAY, (Actor){0});
        return (Intent){0};
    }
    int count = 0;
    const Vec2 next = cell_centre(flood_trace(ctx->bots->flood, end, &count)[1]);
    return (Intent){vec2_scale(vec2_towards(at, next), ctx->stride), .aim = next};
}

static Intent open_a_way(BotContext *ctx)
{
    const World *world = ctx->world;
    for (int i = 0; i < world->prop_count; i++) {
        const Goal lever = {actor_prop(i), world->props[i].at};
        if (prop_profile(world, &world->props[i])->lever && world->props[i].state == PROP_WHOLE &&
            walk_find_trail(ctx, ctx->hero->at, lever, GAIT_DIRECT).arrives) {
            return strike_pursue(ctx, lever.target, GAIT_DIRECT);
        }
    }
    return shove_through(ctx);
}

/* Trails never lead onto an exit, so the last step is taken by sight. */
Intent exit_intent(BotContext *ctx)
{
    const Vec2 at = ctx->hero->at;
    if (ctx->hero->life != LIFE_ALIVE || ctx->world->outcome != OUTCOME_CLEARED) {
        return (Intent){0};
    }
    ctx->state->start_tick = ctx->state->start_tick != 0 ? ctx->state->start_tick : ctx->tick;
    context_report(ctx, ACTIVITY_WALKING, (Actor){0});
    Cell exit;
    if (exit_beside(ctx->world, cell_at(at), &exit)) {
        return (Intent){vec2_clamp(vec2_sub(cell_centre(exit), at), ctx->stride),
                        .aim = cell_centre(exit)};
    }
    walk_flood(ctx, at, GAIT_DIRECT);
    Cell end;
    return flood_to_exit(ctx, &end) ? strike_advance(ctx, cell_centre(end)) : open_a_way(ctx);
}
