#include "sim/level/cannon.h"

#include "sim/combat/attack.h"
#include "sim/level/prop.h"

/* An aim this near the hero, as a stick gives, is a direction and not a place. */
#define NEAREST_MARK 2.0

Vec2 cannon_heading(const World *world, const Hero *hero)
{
    return vec2_within(hero->at, hero->aim, NEAREST_MARK)
               ? hero->facing
               : vec2_towards(world->props[hero->cannon].at, hero->aim);
}

void cannons_follow_heroes(World *world)
{
    FOR_EACH_HERO (seat) {
        world->heroes[seat].cannon = NO_PROP;
    }
    for (int i = 0; i < world->prop_count; i++) {
        if (world->props[i].balls == 0) {
            continue;
        }
        FOR_EACH_HERO (seat) {
            Hero *hero = &world->heroes[seat];
            if (hero->cannon == NO_PROP && prop_is_at_hand(world, i, seat, CANNON_HANDLING_GAP)) {
                hero->cannon = i;
                world->props[i].facing = cannon_heading(world, hero);
            }
        }
    }
}

void cannon_fire(World *world, int index, Vec2 aim)
{
    Prop *cannon = &world->props[index];
    const int weapon = prop_profile(world, cannon)->weapon;
    cannon->balls--;
    cannon->facing = vec2_towards(cannon->at, aim);
    cannon->due_tick = world->tick + world->rules->weapons[weapon].cooldown_ticks;
    attack_release(world,
                   &(AttackDef){{actor_prop(index), world->tick}, weapon, cannon->at, .aim = aim});
}
