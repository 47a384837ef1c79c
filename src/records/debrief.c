#include "records/debrief.h"

#include "base/text.h"
#include "sim/level/vision.h"

static bool is_seen(const World *world, HeroClass seat)
{
    const Hero *hero = &world->heroes[seat];
    const Shape body = world_shape_of(world, actor_hero(seat));
    /* One who is shot on sight is dead by the end of the very tick. */
    if (!hero_is_exposed(hero) && hero->death.tick != world->tick) {
        return false;
    }
    return vision_watcher(world, &body) >= 0;
}

static void note_hero(HeroRow *row, const World *world, HeroClass seat)
{
    row->death_tick = world->heroes[seat].death.tick;
    row->is_dead = world->heroes[seat].life == LIFE_DEAD;
    if (!is_seen(world, seat)) {
        return;
    }
    const int count = row->sighting_count;
    if (count == 0 ||
        (row->sightings[count - 1].last_tick < world->tick - 1 && count < SIGHTING_CAPACITY)) {
        row->sightings[row->sighting_count++].first_tick = world->tick;
    }
    row->sightings[row->sighting_count - 1].last_tick = world->tick;
}

/* The first hero that it felled, or NO_HERO. */
static HeroClass first_victim(const World *world, int enemy)
{
    HeroClass first = NO_HERO;
    FOR_EACH_HERO (seat) {
        const HitInfo *death = &world->heroes[seat].death;
        if (actor_same(death->attack.owner, actor_enemy(enemy)) &&
            (first == NO_HERO || death->tick < world->heroes[first].death.tick)) {
            first = seat;
        }
    }
    return first;
}

EnemyRow debrief_row_of(const World *world, int enemy)
{
    const Enemy *subject = &world->enemies[enemy];
    EnemyRow row = {enemy, .alert_tick = subject->alert_tick, .victim = first_victim(world, enemy)};
    text_copy(row.name, sizeof row.name, enemy_profile(world, subject)->name);
    row.felled_a_hero = row.victim != NO_HERO;
    if (row.felled_a_hero) {
        row.deadline_tick = world->heroes[row.victim].death.tick;
    } else if (subject->alert_tick != 0) {
        /* A drawn shot buys an archer's reload. */
        const int bow = enemy_bow_slot(world, subject);
        row.deadline_tick =
            int_max(subject->alert_tick + world->rules->reaction_ticks[subject->alert],
                    bow >= 0 ? subject->uses[bow].ready_tick : 0);
        row.was_reloading = bow >= 0 && subject->uses[bow].ready_tick == row.deadline_tick;
    }
    if (enemy_is_alive(subject)) {
        row.timing = TIMING_MISSED;
        return row;
    }
    row.death_tick = subject->death.tick;
    row.killer = subject->death.attack.owner;
    if (row.deadline_tick != 0) {
        const int margin = row.deadline_tick - row.death_tick;
        row.timing = margin >= 0 && !row.felled_a_hero ? TIMING_EARLY : TIMING_LATE;
        row.ticks = margin >= 0 ? margin : -margin;
    }
    return row;
}

static void note_enemies(Debrief *debrief, const World *world)
{
    int spare_rows = DEBRIEF_ENEMY_ROWS;
    for (int i = 0; i < world->enemy_count; i++) {
        spare_rows -= first_victim(world, i) != NO_HERO;
    }
    debrief->row_count = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        if (first_victim(world, i) != NO_HERO || spare_rows-- > 0) {
            debrief->enemies[debrief->row_count++] = debrief_row_of(world, i);
        }
    }
}

void debrief_note(Debrief *debrief, const World *world)
{
    recaps_note(&debrief->recaps, world);
    debrief->recap = *recaps_first(&debrief->recaps);
    /* A hazard can kill before anyone has gone in. */
    const Recap *death = recaps_death_after(&debrief->recaps, 0);
    const int breach_tick =
        world->breach_tick == 0 && death != NULL ? death->tick : world->breach_tick;
    if (breach_tick == 0 ||
        (debrief->outcome != OUTCOME_RUNNING && debrief->outcome == world->outcome)) {
        return;
    }
    text_copy(debrief->room, sizeof debrief->room, world->room->name);
    debrief->breach_tick = breach_tick;
    debrief->end_tick = world_end_tick(world);
    debrief->outcome = world->outcome;
    debrief->enemies_left = world->enemies_left;
    debrief->enemy_count = world->enemy_count;
    FOR_EACH_HERO (seat) {
        note_hero(&debrief->heroes[seat], world, seat);
    }
    note_enemies(debrief, world);
}
