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

static Intent pull_a_lever(BotContext *ctx)
{
    const World *world = ctx->world;
    for (int i = 0; i < world->prop_count; i++) {
        const Goal lever = {actor_prop(i), world->props[i].at};
        if (prop_profile(world, &world->props[i])->lever && world->props[i].state == PROP_WHOLE &&
            walk_find_trail(ctx, ctx->hero->at, lever, GAIT_DIRECT).arrives) {
            return strike_pursue(ctx, lever.target, GAIT_DIRECT);
        }
    }
    context_report(ctx, ACTIVITY_NO_WAY, (Actor){0});
    return (Intent){0};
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
    for (Cell cell; flood_next(ctx->bots->flood, &cell);) {
        if (exit_beside(ctx->world, cell, &exit)) {
            return strike_advance(ctx, cell_centre(cell));
        }
    }
    return pull_a_lever(ctx);
}
