#include "sim/level/cannon.h"

#include "sim/combat/attack.h"
#include "sim/level/prop.h"
#include "sim/outcome.h"
#include "sim/tick.h"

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

void cannon_apply_fire(World *world, const Claim *claim)
{
    Prop *cannon = &world->props[claim->who.index];
    if (cannon->balls == 0) {
        return;
    }
    const int weapon = prop_profile(world, cannon)->weapon;
    outcome_note_breach(world, claim->stamp.tick);
    cannon->balls--;
    cannon->facing = vec2_towards(cannon->at, claim->at);
    cannon->due_tick =
        int_max(cannon->due_tick, claim->stamp.tick + world->rules->weapons[weapon].cooldown_ticks);
    attack_release(world, &(Claim){CLAIM_ATTACK, claim->stamp, .by = claim->who, .weapon = weapon,
                                   .from = cannon->at, .at = claim->at});
}
