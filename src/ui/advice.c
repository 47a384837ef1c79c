#include "ui/advice.h"

#include "sim/actors/boss.h"
#include "sim/loot/mimic.h"

static bool has_a_boss(const World *world)
{
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_is_boss(world, &world->enemies[i])) {
            return true;
        }
    }
    return false;
}

const char *advice_for(const World *world)
{
    const char *own = world->room->hint;
    if (mimic_meal(world) != NO_ITEM && world->enemies_left > 0) {
        return "The Mimic has eaten what you paid for. Strike just after each of its moves.";
    }
    const Enemy *boss = boss_find(world);
    if (boss == NULL) {
        return has_a_boss(world) ? "" : own;
    }
    const char *wanted = boss_hint(world);
    const bool is_lost = wanted == enemy_profile(world, boss)->lost_hint;
    return world->breach_tick == 0 && own[0] != '\0' && !is_lost ? own : wanted;
}
