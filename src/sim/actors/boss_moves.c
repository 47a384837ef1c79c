#include "sim/actors/boss_moves.h"

#include "base/random.h"

MoveRange moves_range(const Rules *rules, double distance)
{
    MoveRange range = RANGE_CLOSE;
    while (range < RANGE_LONG && distance > rules->boss_ranges[range]) {
        range++;
    }
    return range;
}

int moves_draw(const World *world, const Enemy *enemy, const MovePool *const *pools, int count)
{
    int total = 0;
    for (int pool = 0; pool < count; pool++) {
        for (int move = 0; move < pools[pool]->count; move++) {
            total += pools[pool]->weights[move];
        }
    }
    Random random = {(uint64_t)world->room->seed << 32 | (uint64_t)enemy->boss.phase << 24 |
                     (uint64_t)enemy->boss.move_count};
    int draw = random_int(&random, 0, int_max(total - 1, 0));
    for (int pool = 0; pool < count; pool++) {
        for (int move = 0; move < pools[pool]->count; move++) {
            draw -= pools[pool]->weights[move];
            if (draw < 0) {
                return pools[pool]->weapons[move];
            }
        }
    }
    return NO_WEAPON;
}
