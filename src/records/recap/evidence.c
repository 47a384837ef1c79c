#include "records/recap/evidence.h"

#include <string.h>

#include "sim/combat/hazard.h"
#include "sim/level/vision.h"

static int place_of(const Evidence *evidence, int enemy)
{
    int place = 0;
    while (place < evidence->archer_count && evidence->archers[place].enemy != enemy) {
        place++;
    }
    return place;
}

/* When the logs are full, it takes that of the archer who has gone longest without a shot. */
static ArcherLog *open_log(Evidence *evidence, int enemy)
{
    int place = place_of(evidence, enemy);
    if (place < evidence->archer_count) {
        return &evidence->archers[place];
    }
    if (place == ARCHER_LOG_CAPACITY) {
        place = 0;
        for (int i = 1; i < ARCHER_LOG_CAPACITY; i++) {
            const ArcherLog *logs = evidence->archers;
            place = logs[i].shots[0].tick < logs[place].shots[0].tick ? i : place;
        }
    }
    evidence->archer_count = int_max(evidence->archer_count, place + 1);
    evidence->archers[place] = (ArcherLog){.enemy = enemy};
    return &evidence->archers[place];
}

static void note_hero_attack(HeroLog *log, const World *world, const Event *event)
{
    log->attack = *event;
    log->attack.tick +=
        event->kind == EVENT_WOUND_UP ? world->rules->weapons[event->weapon].windup_ticks : 0;
    log->landed_tick = 0;
    log->reveal_tick = log->is_lurking ? event->tick : log->reveal_tick;
    log->is_lurking = false;
}

static bool is_archer(const World *world, Actor actor)
{
    return actor.kind == ACTOR_ENEMY && enemy_bow_slot(world, &world->enemies[actor.index]) >= 0;
}

static void note_event(Evidence *evidence, const World *world, const Event *event)
{
    const EventKind kind = event->kind;
    if ((kind == EVENT_ATTACKED || kind == EVENT_WOUND_UP) && event->by.kind == ACTOR_HERO) {
        note_hero_attack(&evidence->heroes[event->by.index], world, event);
    } else if (kind == EVENT_HIT && event->by.kind == ACTOR_HERO) {
        HeroLog *log = &evidence->heroes[event->by.index];
        log->landed_tick = log->landed_tick != 0 ? log->landed_tick : world->tick;
    } else if (kind == EVENT_ATTACKED && is_archer(world, event->by) &&
               event->who.kind == ACTOR_HERO) {
        ArcherShot *shots = open_log(evidence, event->by.index)->shots;
        memmove(shots + 1, shots, (ARCHER_LOG_SHOTS - 1) * sizeof *shots);
        shots[0] = (ArcherShot){event->tick, (HeroClass)event->who.index};
    } else if (kind == EVENT_ALERTED && is_archer(world, event->who) &&
               evidence->archer_count < ARCHER_LOG_CAPACITY) {
        open_log(evidence, event->who.index);
    } else if (kind == EVENT_BELL_RANG && evidence->bell.tick == 0) {
        evidence->bell = *event;
    } else if (kind == EVENT_DOOR_OPENED ||
               (kind == EVENT_PROP_BROKE &&
                prop_profile(world, &world->props[event->who.index])->stops_sight)) {
        evidence->opening = *event;
    }
}

static void note_sighting(ArcherLog *log, const World *world, HeroClass seat)
{
    const Hero *hero = &world->heroes[seat];
    const Shape eye = world_shape_of(world, actor_enemy(log->enemy));
    const Shape body = world_shape_of(world, actor_hero(seat));
    const bool was_just_struck = hero->death.tick == world->tick;
    if (!(hero_is_exposed(hero) || was_just_struck) || !vision_sees(world, &eye, &body)) {
        return;
    }
    const int tick = world->tick;
    Sighting *sighting = &log->sightings[seat];
    if (sighting->last_tick == 0 || sighting->last_tick < tick - 1) {
        sighting->first_tick = tick;
    }
    sighting->last_tick = tick;
}

void evidence_note(Evidence *evidence, const World *world)
{
    for (int i = 0; i < world->events.count; i++) {
        note_event(evidence, world, &world->events.items[i]);
    }
    FOR_EACH_HERO (seat) {
        HeroLog *log = &evidence->heroes[seat];
        log->is_lurking =
            (log->is_lurking || world->heroes[seat].hidden) && world->tick > log->attack.tick;
        for (int i = 0; i < evidence->archer_count; i++) {
            if (enemy_is_alive(&world->enemies[evidence->archers[i].enemy])) {
                note_sighting(&evidence->archers[i], world, seat);
            }
        }
    }
    if (hazard_ticks_to_spikes(world) == 0) {
        if (evidence->spikes_last_tick < world->tick - 1) {
            evidence->spikes_rose_tick = world->tick;
        }
        evidence->spikes_last_tick = world->tick;
    }
}

ArcherLog evidence_of_archer(const Evidence *evidence, int enemy)
{
    const int place = place_of(evidence, enemy);
    return place < evidence->archer_count ? evidence->archers[place] : (ArcherLog){.enemy = enemy};
}
