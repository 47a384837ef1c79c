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

void turn_begin(Turn *turn, const World *world, HeroClass seat)
{
    const HeroProfile *profile = &world->rules->heroes[seat];
    turn->world = world;
    turn->mind = &turn->memory->minds[seat];
    turn->seat = seat;
    turn->hero = &world->heroes[seat];
    turn->weapon = &world->rules->weapons[gear_weapon(world, seat)];
    turn->tick = world->tick + 1;
    turn->radius = profile->radius;
    turn->stride = gear_speed(world, seat) / TICKS_PER_SECOND;
    turn->bots->kegs.known = false;
    aim_forecast(turn);
}
