/* A shop's keeper that eats the first thing sold and attacks. Until then it is in no list, so
 * nothing can tell it from a real keeper. It is wounded like any enemy, but fights like a boss. */
#ifndef SIM_LOOT_MIMIC_H
#define SIM_LOOT_MIMIC_H

#include "sim/loot/hooks.h"

static inline bool enemy_is_mimic(const World *world, const Enemy *enemy)
{
    return enemy->kind == world->rules->gear.mimic.kind;
}

/* The item that it ate, or NO_ITEM while no keeper has woken. */
int mimic_meal(const World *world);

/* Whether the enemy would turn a hero's blow on that tick, as things stand. */
bool mimic_guards_at(const World *world, const Enemy *enemy, int tick);

/* For the step alone, once the loot's meal and buyer are set. */
void mimic_wake(World *world);

#endif
