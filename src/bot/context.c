#include "bot/context.h"

#include "base/memory.h"
#include "bot/aim.h"
#include "sim/loot/gear.h"

Bots *bots_create(const Rules *rules, const Room *room)
{
    return bots_create_until(rules, room, NULL);
}

Bots *bots_create_until(const Rules *rules, const Room *room, const Halt *halt)
{
    Bots *bots = NEW(Bots, 1);
    bots->survey = survey_create(rules, room, halt);
    bots->flood = flood_create(bots->survey);
    for (int i = 0; i < COMPASS_POINTS; i++) {
        bots->compass[i] = vec2_from_degrees(360.0 * i / COMPASS_POINTS);
    }
    return bots;
}

void bots_destroy(Bots *bots)
{
    if (bots != NULL) {
        world_destroy(bots->view);
        flood_destroy(bots->flood);
        survey_destroy(bots->survey);
        free(bots);
    }
}

void context_begin(BotContext *ctx, const World *world, HeroClass seat)
{
    const HeroProfile *profile = &world->rules->heroes[seat];
    ctx->world = world;
    ctx->state = &ctx->memory->states[seat];
    ctx->seat = seat;
    ctx->hero = &world->heroes[seat];
    ctx->weapon = &world->rules->weapons[gear_weapon(world, seat)];
    ctx->tick = world->tick + 1;
    ctx->radius = profile->radius;
    ctx->stride = gear_speed(world, seat) / TICKS_PER_SECOND;
    ctx->bots->kegs.known = false;
    aim_forecast(ctx);
}
