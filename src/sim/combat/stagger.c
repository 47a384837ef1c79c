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
    const bool interrupts =
        is_interrupted(world, &world->enemies[index], &world->rules->weapons[hit->weapon]);
    if (interrupts) {
        claim_make(world, (Claim){CLAIM_INTERRUPT, hit->stamp, actor_enemy(index),
                                  .by = hit->attack.owner});
    }
    return interrupts;
}

void stagger(World *world, int index, Stamp since, int ticks)
{
    Enemy *enemy = &world->enemies[index];
    enemy->steady_tick = int_max(enemy->steady_tick, since.tick + ticks);
    enemy->windup = (Windup){0};
}

void stagger_apply_interrupt(World *world, const Claim *claim)
{
    const Enemy *enemy = &world->enemies[claim->who.index];
    if (enemy_is_alive(enemy)) {
        world_emit_claim(world, EVENT_INTERRUPTED, claim, enemy->at);
        stagger(world, claim->who.index, claim->stamp, world->rules->interrupt_ticks);
    }
}

void stagger_apply_parry(World *world, const Claim *claim)
{
    const Enemy *enemy = &world->enemies[claim->who.index];
    Claim told = *claim;
    told.from = world->heroes[claim->stamp.seat].at;
    world_emit_claim(world, EVENT_PARRIED, &told, enemy->at);
    stagger(world, claim->who.index, claim->stamp, world->rules->parried_ticks);
}
