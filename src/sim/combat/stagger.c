#include "sim/combat/stagger.h"

#include "sim/loot/hooks.h"
#include "sim/tick.h"

static bool is_early_in_windup(const World *world, const Enemy *enemy)
{
    const int length = world->rules->weapons[enemy->windup.weapon].windup_ticks;
    const int passed = length - (enemy->windup.release_tick - world->tick);
    return enemy_is_winding_up(enemy) && passed * 100 < length * world->rules->interrupt_percent;
}

/* Only its feeding stops the Mimic, or four heroes would never let it move. */
static bool is_interrupted(const World *world, const Enemy *enemy, const Weapon *weapon)
{
    if (enemy->ring_tick != 0 ||
        (enemy_is_winding_up(enemy) && world->rules->weapons[enemy->windup.weapon].heals > 0)) {
        return weapon->damage > 0;
    }
    return !loot_controls(world, enemy) && (weapon->heavy || is_early_in_windup(world, enemy));
}

bool stagger_from_hit(World *world, int index, const HitInfo *hit)
{
    const Enemy *enemy = &world->enemies[index];
    const bool interrupts = is_interrupted(world, enemy, &world->rules->weapons[hit->weapon]);
    if (interrupts) {
        world_emit(world, (Event){EVENT_INTERRUPTED, .who = actor_enemy(index), hit->attack.owner,
                                  .at = enemy->at});
        stagger(world, index, world->rules->interrupt_ticks);
    }
    return interrupts;
}

void stagger_from_parry(World *world, int index, HeroClass seat)
{
    world_emit(world, (Event){EVENT_PARRIED, .who = actor_enemy(index), actor_hero(seat),
                              .at = world->enemies[index].at, .from = world->heroes[seat].at});
    stagger(world, index, world->rules->parried_ticks);
}

void stagger(World *world, int index, int ticks)
{
    Enemy *enemy = &world->enemies[index];
    enemy->steady_tick = int_max(enemy->steady_tick, world->tick + ticks);
    enemy->windup = (Windup){0};
}
