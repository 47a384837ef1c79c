#include "sim/outcome.h"

#include "sim/combat/damage.h"
#include "sim/loot/hooks.h"
#include "sim/signals.h"
#include "sim/tick.h"

static int last_kill_tick(const World *world)
{
    int tick = 1;
    for (int i = 0; i < world->enemy_count; i++) {
        tick = int_max(tick, world->enemies[i].death.stamp.tick);
    }
    return tick;
}

static int last_death_tick(const World *world)
{
    int tick = 1;
    FOR_EACH_HERO (seat) {
        tick = int_max(tick, world->heroes[seat].death.stamp.tick);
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

void outcome_note_breach(World *world, int tick)
{
    if (world->breach_tick == 0 || tick < world->breach_tick) {
        world->breach_tick = tick;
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
    const int tick = last_kill_tick(world);
    FOR_EACH_HERO (seat) {
        const HitInfo *death = &world->heroes[seat].death;
        if (world->heroes[seat].life == LIFE_DYING && death->stamp.tick > tick) {
            damage_undo(world, (Actor){0}, (Stamp){death->attack.tick - 1, SEAT_HOST},
                        RESCUE_ROOM_CLEARED);
        }
    }
}

static Outcome result(const World *world)
{
    const HeroSet alive = world_heroes_with(world, LIFE_ALIVE);
    if ((alive | world_heroes_with(world, LIFE_DYING)) == 0) {
        /* A peer's kills arrive before its deaths, so no more can be on their way. */
        const bool in_time = is_emptied(world) && last_kill_tick(world) < last_death_tick(world);
        return in_time ? OUTCOME_CLEARED : OUTCOME_WIPED;
    }
    if (!is_emptied(world) || alive == 0) {
        return OUTCOME_RUNNING;
    }
    /* A remote hero who looks alive may have been struck: that takes one grace to become a death
     * and another to be heard of. */
    const bool surely_alive =
        (alive & ~world->authority.remote) != 0 ||
        world->tick > last_kill_tick(world) + 2 * world->authority.grace_ticks;
    return surely_alive ? OUTCOME_CLEARED : OUTCOME_RUNNING;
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
    if (world->authority.guest) {
        return;
    }
    const Stamp stamp = world_stamp(world, SEAT_HOST);
    const Outcome outcome = world->outcome == OUTCOME_RUNNING ? result(world) : OUTCOME_RUNNING;
    if (outcome != OUTCOME_RUNNING) {
        claim_make(world, (Claim){CLAIM_OUTCOME, stamp, .value = (int)outcome});
    }
    const Departure way_out = departure(world, humans);
    if (world->departure == DEPARTURE_NONE && way_out != DEPARTURE_NONE) {
        claim_make(world, (Claim){CLAIM_DEPARTURE, stamp, .value = (int)way_out});
    }
}

void outcome_apply(World *world, const Claim *claim)
{
    if (world->outcome != OUTCOME_RUNNING) {
        return;
    }
    if (claim->value == OUTCOME_WIPED) {
        world->outcome = OUTCOME_WIPED;
        world_emit(world, (Event){EVENT_WIPED, .tick = world_end_tick(world)});
    } else if (claim->value == OUTCOME_CLEARED) {
        world->outcome = OUTCOME_CLEARED;
        world_emit(world, (Event){EVENT_CLEARED, .tick = world_end_tick(world)});
        for (int i = 0; i < world->room->width * world->room->height; i++) {
            world->tiles[i] = world->tiles[i] == TILE_EXIT ? TILE_OPEN_EXIT : world->tiles[i];
        }
        loot_on_cleared(world);
    }
}

void outcome_apply_departure(World *world, const Claim *claim)
{
    if (world->departure == DEPARTURE_NONE && claim->value < DEPARTURE_COUNT) {
        world->departure = (Departure)claim->value;
        world->exit_tick = world->departure == DEPARTURE_EXIT ? claim->stamp.tick : 0;
    }
}
