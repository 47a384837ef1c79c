#include "sim/actors/retinue.h"

#include "sim/actors/alert.h"
#include "sim/actors/boss.h"

int retinue_phase(const World *world, int index)
{
    return index < world->room->enemy_count ? world->room->enemies[index].phase - 1 : NO_PHASE;
}

bool retinue_stands(const World *world, int phase)
{
    for (int i = 0; i < world->enemy_count; i++) {
        if (retinue_phase(world, i) == phase && enemy_is_alive(&world->enemies[i])) {
            return true;
        }
    }
    return false;
}

bool retinue_is_stone(const World *world, int index)
{
    return world->enemies[index].alert == ALERT_NEVER && retinue_phase(world, index) > 0;
}

bool retinue_is_for_later(const World *world, int index)
{
    const Enemy *boss = retinue_is_stone(world, index) ? boss_find(world) : NULL;
    return boss != NULL && boss->boss.phase < retinue_phase(world, index);
}

Enemy retinue_as_woken(const World *world, int index)
{
    Enemy enemy = world->enemies[index];
    enemy.alert = retinue_is_stone(world, index) ? world->room->enemies[index].alert : enemy.alert;
    return enemy;
}

void retinue_wake(World *world, int boss)
{
    for (int i = 0; i < world->enemy_count; i++) {
        if (retinue_is_stone(world, i) &&
            retinue_phase(world, i) == world->enemies[boss].boss.phase) {
            world->enemies[i] = retinue_as_woken(world, i);
            alert_raise(world, i, actor_enemy(boss));
        }
    }
}
