#include "records/recap/recap.h"

#include <string.h>

#include "records/recap/causes.h"
#include "sim/loot/gear.h"

Phrase phrase_of_escape(const Death *death)
{
    const Rules *rules = death->world->rules;
    const double depth = rules->weapons[death->hit.weapon].reach +
                         rules->heroes[death->seat].radius -
                         vec2_distance(death->hit.from, death->hit.at);
    const int ticks = real_round(depth / gear_speed(death->world, death->seat) * TICKS_PER_SECOND);
    return phrase("%s from getting clear", phrase_of_seconds(int_max(ticks, 1)).text);
}

Phrase phrase_of_last_attack(const Death *death)
{
    const Rules *rules = death->world->rules;
    const Weapon *weapon = &rules->weapons[death->evidence->heroes[death->seat].attack.weapon];
    if (!weapon_is_melee(weapon)) {
        return phrase("an attack");
    }
    return phrase(rules->heroes[death->seat].stealth ? "a stab" : "a blow");
}

static void end_with(Recap *recap, Phrase ending, Remedy awaited)
{
    text_format(recap->text + recap->head_size, sizeof recap->text - recap->head_size, "%s.",
                ending.text);
    recap->awaited = awaited;
}

/* Whether a bell that has just rung is why the killer could act as soon as it did. */
static bool is_owed_to_a_bell(const Death *death)
{
    enum { ECHO_TICKS = 5 * TICKS_PER_SECOND };
    const World *world = death->world;
    const int rung_tick = death->evidence->bell.tick;
    const int killer = death->hit.attack.owner.index;
    if (rung_tick == 0 || death->tick - rung_tick > ECHO_TICKS ||
        killer >= world->room->enemy_count) {
        return false;
    }
    const AlertLevel alert = world->room->enemies[killer].alert;
    return alert != ALERT_NEVER &&
           world->enemies[killer].alert_tick + world->rules->reaction_ticks[alert] >= rung_tick;
}

static Finding finding_of_bell(const Death *death)
{
    const Event *bell = &death->evidence->bell;
    return (Finding){CAUSE_BELL,
                     phrase("%s rang the bell, which made the whole garrison ready",
                            phrase_of_actor(death->world, bell->by).text),
                     phrase("; %s killed %s %s later", death->a_killer.text, death->victim.text,
                            phrase_since(death, bell->tick).text),
                     REMEDY_NONE};
}

static Finding finding_of(const Death *death)
{
    if (death->hit.attack.owner.kind != ACTOR_ENEMY) {
        return finding_of_room(death);
    }
    if (is_owed_to_a_bell(death)) {
        return finding_of_bell(death);
    }
    return death->world->rules->weapons[death->hit.weapon].delivery == DELIVERY_INSTANT
               ? finding_of_arrow(death)
               : finding_of_attack(death);
}

Recap recap_of_death(const Evidence *evidence, const World *world, HeroClass victim)
{
    const Hero *hero = &world->heroes[victim];
    const Death death = {world,
                         evidence,
                         victim,
                         hero,
                         hero->death,
                         hero->death.tick,
                         phrase_of_actor(world, actor_hero(victim)),
                         phrase_of_actor(world, hero->death.attack.owner),
                         phrase_of_known_actor(world, hero->death.attack.owner)};
    const Finding finding = finding_of(&death);
    Recap recap = {.tick = death.tick, finding.cause, victim, death.hit};
    text_copy(recap.text, sizeof recap.text, phrase_capitalised(finding.head).text);
    recap.head_size = strlen(recap.text);
    end_with(&recap, finding.ending, finding.awaited);
    return recap;
}

/* The tick on which a hero with a shield came into the archer's sight, if that lasted until the
 * death or came after it; otherwise 0. */
static int draw_tick(const Recap *recap, const ArcherLog *log, const World *world, HeroClass seat)
{
    const Hero *hero = &world->heroes[seat];
    const Sighting sighting = log->sightings[seat];
    const bool had_shield = hero->shielded || hero->shield_hit.tick >= recap->tick;
    return seat != recap->victim && had_shield && sighting.last_tick >= recap->tick
               ? sighting.first_tick
               : 0;
}

static void await_draw(Recap *recap, const ArcherLog *log, const World *world)
{
    FOR_EACH_HERO (seat) {
        const int tick = draw_tick(recap, log, world, seat);
        if (tick == 0) {
            continue;
        }
        const Phrase archer = phrase_of_known_actor(world, recap->hit.attack.owner);
        end_with(recap,
                 tick > recap->tick
                     ? phrase(" %s before the %s could draw %s's arrow",
                              phrase_of_seconds(tick - recap->tick).text, HERO_TITLES[seat],
                              archer.text)
                     : phrase(" before %s had shot: it saw the %s too, but picked the %s",
                              archer.text, HERO_TITLES[seat], HERO_TITLES[recap->victim]),
                 REMEDY_NONE);
        return;
    }
}

static void await_kill(Recap *recap, const World *world)
{
    const Enemy *enemy = &world->enemies[recap->hit.attack.owner.index];
    const Actor slayer = enemy->death.attack.owner;
    if (enemy_is_alive(enemy) || (slayer.kind != ACTOR_HERO && slayer.kind != ACTOR_PROP)) {
        return;
    }
    /* A shot that had come sooner would have met a loaded archer. */
    if (recap->awaited == REMEDY_DRAW_OR_KILL && slayer.kind == ACTOR_HERO &&
        !weapon_is_melee(&world->rules->weapons[enemy->death.weapon])) {
        return;
    }
    const Phrase by = phrase_of_actor(world, slayer);
    const Phrase killer = phrase_of_known_actor(world, recap->hit.attack.owner);
    const Phrase margin = phrase_of_seconds(int_max(enemy->death.tick - recap->hit.attack.tick, 1));
    end_with(recap,
             recap->awaited == REMEDY_KILL
                 ? phrase("; %s killed %s %s too late", by.text, killer.text, margin.text)
                 : phrase(" %s before %s killed %s", margin.text, by.text, killer.text),
             REMEDY_NONE);
}

void recap_sharpen(Recap *recap, const Evidence *evidence, const World *world)
{
    if (world->tick > recap->tick + RECAP_SHARPENING_TICKS) {
        recap->awaited = REMEDY_NONE;
    }
    if (recap->awaited == REMEDY_DRAW_OR_KILL) {
        const ArcherLog log = evidence_of_archer(evidence, recap->hit.attack.owner.index);
        await_draw(recap, &log, world);
    }
    if (recap->awaited != REMEDY_NONE) {
        await_kill(recap, world);
    }
}
