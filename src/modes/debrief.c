#include "modes/debrief.h"

#include "sim/vision.h"

static bool is_seen(const World *world, HeroClass seat)
{
    const Hero *hero = &world->heroes[seat];
    const Shape body = world_shape_of(world, actor_hero(seat));
    /* One who is shot on sight is dead by the end of the very tick. */
    if (!hero_is_exposed(hero) && hero->death.stamp.tick != world->tick) {
        return false;
    }
    return vision_watcher(world, &body) >= 0;
}

void debrief_note(Debrief *debrief, const World *world)
{
    if (world->breach_tick == 0 || world_end_tick(world) != world->tick) {
        return;
    }
    FOR_EACH_HERO (seat) {
        int *count = &debrief->sighting_counts[seat];
        Sighting *sightings = debrief->sightings[seat];
        if (!is_seen(world, seat)) {
            continue;
        }
        if (*count == 0 ||
            (sightings[*count - 1].last_tick < world->tick - 1 && *count < SIGHTING_CAPACITY)) {
            sightings[(*count)++].first_tick = world->tick;
        }
        sightings[*count - 1].last_tick = world->tick;
    }
}

/* The tick on which it first felled a hero, or 0. */
static int first_kill_tick(const World *world, int enemy)
{
    int first = 0;
    FOR_EACH_HERO (seat) {
        const Blow *death = &world->heroes[seat].death;
        if (actor_same(death->attack.owner, actor_enemy(enemy)) &&
            (first == 0 || death->stamp.tick < first)) {
            first = death->stamp.tick;
        }
    }
    return first;
}

Timing debrief_timing(const World *world, int enemy)
{
    const Enemy *subject = &world->enemies[enemy];
    Timing timing = {.deadline_tick = first_kill_tick(world, enemy)};
    timing.felled_a_hero = timing.deadline_tick != 0;
    if (!timing.felled_a_hero && subject->alert_tick != 0) {
        /* A drawn shot buys an archer's reload. */
        const int bow = enemy_bow_slot(world, subject);
        timing.deadline_tick =
            int_max(subject->alert_tick + world->rules->reaction_ticks[subject->alert],
                    bow >= 0 ? subject->uses[bow].ready_tick : 0);
    }
    if (enemy_is_alive(subject)) {
        timing.kind = TIMING_MISSED;
    } else if (timing.deadline_tick != 0) {
        const int margin = timing.deadline_tick - subject->death.stamp.tick;
        timing.kind = margin >= 0 && !timing.felled_a_hero ? TIMING_EARLY : TIMING_LATE;
        timing.ticks = margin >= 0 ? margin : -margin;
    }
    return timing;
}
