#include "sim/outcome.h"

#include "sim/loot/hooks.h"
#include "sim/signals.h"
#include "sim/tick.h"

static int last_kill_tick(const World *world)
{
    int tick = 1;
    for (int i = 0; i < world->enemy_count; i++) {
        tick = int_max(tick, world->enemies[i].death.tick);
    }
    return tick;
}

static int last_death_tick(const World *world)
{
    int tick = 1;
    FOR_EACH_HERO (seat) {
        tick = int_max(tick, world->heroes[seat].death.tick);
    }
    return tick;
}

int world_end_tick(const World *world)
{
    if (world->outcome == OUTCOME_RUNNING) {
        return world->tick;
    }
    return world->outcome == OUTCOME_CLEARED ? last_kill_tick(world) : last_death_tick(world);
}

int world_breach_ticks(const World *world)
{
    return world->breach_tick == 0 ? 0 : int_max(world_end_tick(world) - world->breach_tick, 0);
}

void outcome_note_breach(World *world)
{
    if (world->breach_tick == 0) {
        world->breach_tick = world->tick;
    }
}

/* A room with gates is left through one of them, and is never won. */
static bool is_emptied(const World *world)
{
    return world->enemies_left == 0 && world->room->gate_count == 0;
}

bool outcome_is_won(const World *world)
{
    return world->outcome == OUTCOME_CLEARED ||
           (is_emptied(world) && world->tick > last_kill_tick(world));
}

void outcome_end_threats(World *world)
{
    for (int i = 0; i < world->shot_count; i++) {
        Attack *shot = &world->shots[i];
        shot->spent = shot->spent || shot->id.owner.kind == ACTOR_ENEMY;
    }
}

/* If the last hero and the last enemy die on one tick, the party is wiped. */
static void judge_fight(World *world)
{
    if (world_heroes_with(world, LIFE_ALIVE) == 0) {
        world->outcome = OUTCOME_WIPED;
        world_emit(world, (Event){EVENT_WIPED, .tick = world_end_tick(world)});
    } else if (is_emptied(world)) {
        world->outcome = OUTCOME_CLEARED;
        world_emit(world, (Event){EVENT_CLEARED, .tick = world_end_tick(world)});
        for (int i = 0; i < world->room->width * world->room->height; i++) {
            world->tiles[i] = world->tiles[i] == TILE_EXIT ? TILE_OPEN_EXIT : world->tiles[i];
        }
        loot_on_cleared(world);
    }
}

static Departure departure(const World *world, HeroSet humans)
{
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        if (hero->life != LIFE_ABSENT && world_tile(world, cell_at(hero->at)) == TILE_OPEN_EXIT) {
            return DEPARTURE_EXIT;
        }
    }
    if (world->room->permadeath) {
        return DEPARTURE_NONE;
    }
    const int needed = signal_votes_needed(world->rules, hero_set_size(humans));
    return hero_set_size(world->votes & humans) >= needed ? DEPARTURE_RESET : DEPARTURE_NONE;
}

void outcome_judge(World *world, HeroSet humans)
{
    if (world->outcome == OUTCOME_RUNNING) {
        judge_fight(world);
    }
    if (world->departure == DEPARTURE_NONE) {
        world->departure = departure(world, humans);
        world->departure_tick = world->departure != DEPARTURE_NONE ? world->tick : 0;
    }
}
