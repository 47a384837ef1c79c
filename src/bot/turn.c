#include "bot/turn.h"

#include "base/memory.h"
#include "bot/aim.h"

Bots *bots_create(const Rules *rules, const Room *room)
{
    Bots *bots = NEW(Bots, 1);
    bots->survey = survey_create(rules, room);
    bots->flood = flood_create(bots->survey);
    return bots;
}

void bots_destroy(Bots *bots)
{
    if (bots != NULL) {
        flood_destroy(bots->flood);
        survey_destroy(bots->survey);
        free(bots);
    }
}

Turn turn_begin(Bots *bots, BotMemory *memory, const World *world, const Plan *plan, HeroClass seat)
{
    const HeroProfile *profile = &world->rules->heroes[seat];
    Turn turn = {
        .bots = bots,
        .memory = memory,
        .mind = &memory->minds[seat],
        .world = world,
        .plan = plan,
        .seat = seat,
        .hero = &world->heroes[seat],
        .weapon = &world->rules->weapons[profile->weapon],
        .tick = world->tick + 1,
        .radius = profile->radius,
        .stride = profile->speed / TICKS_PER_SECOND,
    };
    aim_forecast(&turn);
    return turn;
}
