#include "sim/combat/hazard.h"

#include "sim/combat/hit.h"
#include "sim/tick.h"

int hazard_ticks_to_spikes(const World *world)
{
    const Rules *rules = world->rules;
    const int into_cycle = world_clock(world) % (rules->spike_down_ticks + rules->spike_up_ticks);
    return int_max(rules->spike_down_ticks - into_cycle, 0);
}

CellKinds hazards_live(const World *world)
{
    if (world->outcome == OUTCOME_CLEARED) {
        return 0;
    }
    return hazard_ticks_to_spikes(world) == 0 ? TILES_HAZARDOUS : TILE_BIT(TILE_FIRE);
}

static void tread(World *world, Actor walker, Vec2 at, CellKinds live)
{
    const Cell cell = cell_at(at);
    const Tile tile = world_tile(world, cell);
    if ((TILE_BIT(tile) & live) != 0) {
        const int weapon =
            tile == TILE_FIRE ? world->rules->fire_weapon : world->rules->spike_weapon;
        Attack attack = {{.tick = world->tick}, weapon, cell_centre(cell), at, .direction = {1, 0}};
        hit_try(world, &attack, walker);
    }
}

void hazards_hurt(World *world)
{
    const CellKinds live = hazards_live(world);
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        if (world_plays(world, seat) && hero->life == LIFE_ALIVE && world->tick > hero->safe_tick) {
            tread(world, actor_hero(seat), hero->at, live);
        }
    }
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy_is_active(enemy) && !enemy_is_boss(world, enemy)) {
            tread(world, actor_enemy(i), enemy->at, live);
        }
    }
}
