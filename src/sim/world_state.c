#include "sim/world_state.h"

#include <limits.h>

#include "base/memory.h"

void world_add_shot(World *world, Attack shot)
{
    APPEND(world->shots, world->shot_count, world->shot_capacity) = shot;
}

HeroSet world_heroes_with(const World *world, Life life)
{
    HeroSet heroes = 0;
    FOR_EACH_HERO (seat) {
        heroes |= world->heroes[seat].life == life ? hero_bit(seat) : 0;
    }
    return heroes;
}

HeroSet world_exposed_heroes(const World *world)
{
    HeroSet exposed = 0;
    FOR_EACH_HERO (seat) {
        exposed |= hero_is_exposed(&world->heroes[seat]) ? hero_bit(seat) : 0;
    }
    return exposed & ~world->authority.absent;
}

HeroClass world_nearest_hero(const World *world, Vec2 point, HeroSet among)
{
    HeroClass nearest = HERO_MAGE;
    double nearest_distance = INFINITY;
    FOR_EACH_HERO (seat) {
        const double distance = vec2_distance(world->heroes[seat].at, point);
        if (hero_in(among, seat) && distance < nearest_distance) {
            nearest = seat;
            nearest_distance = distance;
        }
    }
    return nearest;
}

bool world_has(const World *world, Actor actor)
{
    switch (actor.kind) {
    case ACTOR_HERO:
        return actor.index < HERO_COUNT && world->heroes[actor.index].life != LIFE_ABSENT;
    case ACTOR_ENEMY:
        return actor.index < world->enemy_count;
    case ACTOR_PROP:
        return actor.index < world->prop_count;
    default:
        return false;
    }
}

Shape pillar_bed(const World *world, const Prop *pillar)
{
    const double girth = pillar_girth(world, pillar);
    return (Shape){.centre = vec2_along(pillar->at, pillar->facing, (pillar->length - girth) / 2),
                   .half = vec2((pillar->length + girth) / 2, girth),
                   .facing = pillar->facing};
}

int enemy_reaction_left(const World *world, const Enemy *enemy)
{
    if (enemy->alert == ALERT_NEVER) {
        return INT_MAX;
    }
    const int passed = enemy->alert_tick == 0 ? 0 : int_max(world->tick - enemy->alert_tick, 0);
    return int_max(world->rules->reaction_ticks[enemy->alert] - passed, 0);
}
