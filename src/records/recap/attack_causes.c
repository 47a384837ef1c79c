/* Attacks that give warning. The recap names what kept the victim from heeding it, or else how much
 * warning there was. */
#include "records/recap/causes.h"
#include "sim/loot/gear.h"

enum { RECENT_TICKS = TICKS_PER_SECOND, EARLY_PARRY_TICKS = TICKS_PER_SECOND / 2 };

/* The weapon that was loosed, if it was its burst that hit. */
static int weapon_used(const Death *death)
{
    const Rules *rules = death->world->rules;
    for (int i = 0; i < rules->weapon_count; i++) {
        if (rules->weapons[i].burst == death->hit.weapon) {
            return i;
        }
    }
    return death->hit.weapon;
}

static bool is_counter(const Rules *rules, int weapon)
{
    for (int i = 0; i < rules->weapon_count; i++) {
        if (rules->weapons[i].counter == weapon) {
            return true;
        }
    }
    return false;
}

static Finding found(RecapCause cause, Phrase head)
{
    return (Finding){cause, head, .awaited = REMEDY_KILL};
}

/* `attack` is "a swordsman's falchion". The cause is CAUSE_NONE if the victim was unhindered. */
static Finding hindrance(const Death *death, const Weapon *weapon, const char *attack)
{
    const Rules *rules = death->world->rules;
    const Hero *hero = death->hero;
    const char *victim = death->victim.text;
    const int daze_tick = gear_of(death->world, death->seat)->daze_tick;
    const int unguarded_tick = hero->guard_tick + rules->guard_ticks - 1;
    if (daze_tick > death->tick) {
        return found(CAUSE_HELD, phrase("%s was stunned for %s more when %s struck", victim,
                                        phrase_of_seconds(daze_tick - death->tick).text, attack));
    }
    if (hero->free_tick > death->tick + 1) {
        return found(CAUSE_HELD,
                     phrase("%s had rooted %s for %s more when %s struck",
                            phrase_of_last_attack(death).text, victim,
                            phrase_of_seconds(hero->free_tick - death->tick).text, attack));
    }
    if (weapon_is_melee(weapon) && hero->guard_tick != 0 &&
        death->tick - unguarded_tick <= EARLY_PARRY_TICKS) {
        return found(CAUSE_EARLY_PARRY, phrase("%s parried %s too early for %s", victim,
                                               phrase_since(death, unguarded_tick).text, attack));
    }
    if (death_followed_shield(death)) {
        return found(CAUSE_SHIELD_LOST,
                     phrase("%s lost the shield %s before %s struck", victim,
                            phrase_since(death, hero->shield_hit.tick).text, attack));
    }
    return (Finding){.cause = CAUSE_NONE};
}

static Finding shot(const Death *death, const Weapon *weapon, const char *attack)
{
    const int flight = death->tick - death->hit.attack.tick;
    if (weapon->homing_degrees > 0) {
        return (Finding){CAUSE_SHOT,
                         phrase("%s homed in on %s for %s", attack, death->victim.text,
                                phrase_since(death, death->hit.attack.tick).text),
                         phrase("; cover stops it"), REMEDY_KILL};
    }
    return (Finding){CAUSE_SHOT,
                     phrase("%s hit %s %s after it was aimed", attack, death->victim.text,
                            phrase_of_seconds(weapon->windup_ticks + flight).text),
                     phrase("; it flies straight, and can be dodged"), REMEDY_KILL};
}

static Finding blow(const Death *death, const Weapon *weapon, const char *attack)
{
    const World *world = death->world;
    const Enemy *enemy = &world->enemies[death->hit.attack.owner.index];
    const int reaction =
        enemy->alert != ALERT_NEVER ? world->rules->reaction_ticks[enemy->alert] : 0;
    const int badge_tick = enemy->alert_tick + reaction;
    Finding finding =
        found(CAUSE_MELEE, phrase("%s struck %s after a %s wind-up", attack, death->victim.text,
                                  phrase_of_seconds(weapon->windup_ticks).text));
    if (reaction != 0 && death->tick - badge_tick <= RECENT_TICKS) {
        finding = found(CAUSE_BADGE,
                        phrase("%s struck %s %s after its badge ran out", death->a_killer.text,
                               death->victim.text, phrase_since(death, badge_tick).text));
    }
    finding.ending = death->hero->ready_tick > death->tick
                         ? phrase(", with %s's next attack %s away", death->victim.text,
                                  phrase_of_seconds(death->hero->ready_tick - death->tick).text)
                         : phrase("; back away while it winds up");
    return finding;
}

Finding finding_of_attack(const Death *death)
{
    const Rules *rules = death->world->rules;
    const int used = weapon_used(death);
    const Weapon *weapon = &rules->weapons[used];
    const char *victim = death->victim.text;
    const Phrase attack =
        phrase("%s's %s", death->a_killer.text,
               phrase_of_weapon(death->world, used, death->hit.attack.owner).text);
    if (weapon->charge_speed > 0) {
        return (Finding){CAUSE_BLAST,
                         phrase("%s charged and blew up %s", death->a_killer.text, victim),
                         .ending = phrase(", who was %s; kill it before it comes close",
                                          phrase_of_escape(death).text)};
    }
    if (is_counter(rules, used)) {
        return (Finding){CAUSE_COUNTER,
                         phrase("%s was struck on its guard, and its answer caught %s %s later",
                                death->the_killer.text, victim,
                                phrase_of_seconds(weapon->windup_ticks).text),
                         .ending = phrase("; hold back while it guards")};
    }
    const Finding hindered = hindrance(death, weapon, attack.text);
    if (hindered.cause != CAUSE_NONE) {
        return hindered;
    }
    if (weapon->delivery == DELIVERY_SHOT) {
        return shot(death, weapon, attack.text);
    }
    if (weapon->blast) {
        return found(CAUSE_BLAST, phrase("%s was %s of %s, which gives %s of warning", victim,
                                         phrase_of_escape(death).text, attack.text,
                                         phrase_of_seconds(weapon->windup_ticks).text));
    }
    return blow(death, weapon, attack.text);
}
