/* An archer shoots on the first tick on which it is able to and has seen someone. So the cause of
 * a death is whichever of those came last. */
#include "records/recap/causes.h"
#include "sim/level/vision.h"

enum { RECENT_TICKS = 2 * TICKS_PER_SECOND };

typedef struct {
    const Enemy *enemy;
    Sighting sighting; /* of the victim */
    ArcherShot shot;   /* the one before the fatal one; tick 0 if none */
    int loaded_tick;   /* after that one; likewise */
    int badge_tick;    /* when its reaction time ran out; 0 if it had none */
} Archer;

static Archer archer_of(const Death *death)
{
    const World *world = death->world;
    const ArcherLog log = evidence_of_archer(death->evidence, death->hit.attack.owner.index);
    const Weapon *bow = &world->rules->weapons[death->hit.weapon];
    const int reload = bow->windup_ticks + bow->cooldown_ticks;
    Archer archer = {&world->enemies[log.enemy], .sighting = log.sightings[death->seat]};
    for (int i = ARCHER_LOG_SHOTS - 1; i >= 0; i--) {
        if (log.shots[i].tick != 0 && log.shots[i].tick + reload <= death->tick) {
            archer.shot = log.shots[i];
            archer.loaded_tick = archer.shot.tick + reload;
        }
    }
    const AlertLevel alert = archer.enemy->alert;
    const int reaction = alert != ALERT_NEVER ? world->rules->reaction_ticks[alert] : 0;
    archer.badge_tick = reaction != 0 ? archer.enemy->alert_tick + reaction : 0;
    return archer;
}

/* When the victim's last shot was due to reach the archer, or 0 if it was not on its way there. */
static int shot_due_tick(const Death *death)
{
    const HeroLog *log = &death->evidence->heroes[death->seat];
    const Event *shot = &log->attack;
    const Weapon *weapon = &death->world->rules->weapons[shot->weapon];
    if (shot->tick == 0 || shot->tick > death->tick || weapon->delivery != DELIVERY_SHOT ||
        (log->landed_tick != 0 && log->landed_tick < death->tick)) {
        return 0;
    }
    const Shape archer = world_shape_of(death->world, death->hit.attack.owner);
    const double range = real_min(vec2_distance(shot->from, archer.centre), weapon->reach);
    const Vec2 end = vec2_along(shot->from, vec2_towards(shot->from, shot->at), range);
    double fraction = 1;
    if (!shape_stops_ray(&archer, shot->from, end, &fraction) ||
        vision_obstacle(death->world, shot->from, end).fraction < fraction) {
        return 0;
    }
    const int due = shot->tick + (int)(range * fraction / weapon->speed * TICKS_PER_SECOND);
    return due >= death->tick ? due : 0;
}

/* For an archer that had seen its victim, and whose time came before anyone killed it. */
static Finding out_of_time(const Death *death, const Archer *archer, RecapCause cause, Phrase head)
{
    const int due_tick = shot_due_tick(death);
    const int last_seen = archer->sighting.last_tick;
    Phrase ending = phrase("; nobody killed it in time");
    if (due_tick != 0) {
        ending = phrase("; %s's shot was %s from landing", death->victim.text,
                        phrase_of_seconds(int_max(due_tick - death->tick, 1)).text);
    } else if (last_seen != 0 && last_seen < death->tick - 1) {
        ending = phrase("; nobody killed it, and cover is no help once it has seen you");
    }
    return (Finding){cause, head, ending, REMEDY_KILL};
}

static Finding badge_ran_out(const Death *death, const Archer *archer)
{
    const int alert_tick = archer->enemy->alert_tick;
    const Phrase span = phrase_since(death, alert_tick);
    if (death->evidence->heroes[death->seat].reveal_tick == alert_tick) {
        return out_of_time(death, archer, CAUSE_REVEALED,
                           phrase("%s revealed %s, and %s's badge ran out %s later",
                                  phrase_of_last_attack(death).text, death->victim.text,
                                  death->a_killer.text, span.text));
    }
    if (death_followed_shield(death)) {
        return out_of_time(
            death, archer, CAUSE_SHIELD_LOST,
            phrase("%s lost the shield %s before %s's badge ran out", death->victim.text,
                   phrase_since(death, death->hero->shield_hit.tick).text, death->a_killer.text));
    }
    return out_of_time(death, archer, CAUSE_BADGE,
                       phrase("%s shot %s when its %s badge ran out", death->a_killer.text,
                              death->victim.text, span.text));
}

static Finding reload_ended(const Death *death, const Archer *archer)
{
    const Phrase reload = phrase_since(death, archer->shot.tick);
    if (archer->shot.target == death->seat && death_followed_shield(death)) {
        return out_of_time(death, archer, CAUSE_SHIELD_LOST,
                           phrase("%s drew %s's arrow, and had no shield for its next, %s later",
                                  death->victim.text, death->a_killer.text, reload.text));
    }
    const int seen_tick = archer->sighting.first_tick;
    if (seen_tick > archer->shot.tick && seen_tick < death->tick) {
        return out_of_time(death, archer, CAUSE_RELOADED,
                           phrase("%s was seen with only %s left of %s's reload",
                                  death->victim.text, phrase_since(death, seen_tick).text,
                                  death->a_killer.text));
    }
    return out_of_time(death, archer, CAUSE_RELOADED,
                       phrase("%s shot at the %s, reloaded in %s and shot %s", death->a_killer.text,
                              HERO_TITLES[archer->shot.target], reload.text, death->victim.text));
}

static bool was_given_away(const Death *death, const Archer *archer)
{
    const World *world = death->world;
    const Event *shot = &death->evidence->heroes[death->seat].attack;
    const Shape eye = world_shape_of(world, death->hit.attack.owner);
    const double radius = world->rules->heroes[death->seat].radius;
    const Shape body = shape_circle(death->hit.at, radius);
    return shot->tick != 0 && death->tick - shot->tick <= RECENT_TICKS &&
           weapon_is_ranged(&world->rules->weapons[shot->weapon]) &&
           archer->sighting.last_tick <= archer->shot.tick && !vision_sees(world, &eye, &body);
}

static bool was_uncovered(const Death *death)
{
    const double near = 1.2;
    const Event *opening = &death->evidence->opening;
    const int age = death->tick - opening->tick;
    const Shape gap = shape_circle(opening->at, near);
    double fraction = 1;
    /* Cover breaks after the archers have looked. */
    return opening->tick != 0 && age >= 0 && age <= (opening->kind == EVENT_PROP_BROKE) &&
           shape_stops_ray(&gap, death->hit.from, death->hit.at, &fraction);
}

/* How the victim came to be noticed. */
static Finding exposure(const Death *death, const Archer *archer)
{
    const char *victim = death->victim.text;
    const Event *opening = &death->evidence->opening;
    Finding finding = {CAUSE_SEEN, phrase("%s stepped out", victim),
                       .awaited = REMEDY_DRAW_OR_KILL};
    if (death->evidence->heroes[death->seat].reveal_tick == death->tick) {
        finding.cause = CAUSE_REVEALED;
        finding.head = phrase("%s revealed %s", phrase_of_last_attack(death).text, victim);
    } else if (was_given_away(death, archer)) {
        finding.cause = CAUSE_GIVEN_AWAY;
        finding.head = phrase("a shot gave %s away", victim);
    } else if (was_uncovered(death) && opening->kind == EVENT_PROP_BROKE) {
        finding.head = phrase("%s's cover broke", victim);
    } else if (was_uncovered(death)) {
        finding.head = actor_same(opening->by, actor_hero(death->seat))
                           ? phrase("%s opened a door", victim)
                           : phrase("a door opened on %s", victim);
    } else if (archer->enemy->round_ticks != 0 && vec2_is_zero(death->hero->velocity) &&
               archer->enemy->alert_tick == death->tick) {
        finding.head = phrase("a sentry's round exposed %s", victim);
    }
    return finding;
}

static Finding archer_was_waiting(const Death *death, const Archer *archer)
{
    const char *killer = death->a_killer.text;
    Finding finding = exposure(death, archer);
    const bool was_seen = finding.cause == CAUSE_SEEN;
    if (archer->loaded_tick != 0 && death->tick - archer->loaded_tick <= RECENT_TICKS) {
        finding.cause = was_seen ? CAUSE_RELOADED : finding.cause;
        finding.ending = phrase(" %s after %s had reloaded from its shot at the %s",
                                phrase_since(death, archer->loaded_tick).text, killer,
                                HERO_TITLES[archer->shot.target]);
        finding.awaited = REMEDY_NONE;
    } else if (finding.cause == CAUSE_GIVEN_AWAY) {
        finding.ending = phrase(" to %s that was loaded, and so fired first", killer);
    } else if (death_followed_shield(death)) {
        finding.cause = CAUSE_SHIELD_LOST;
        finding.ending = phrase(" in sight of %s, %s after losing the shield", killer,
                                phrase_since(death, death->hero->shield_hit.tick).text);
        finding.awaited = REMEDY_NONE;
    } else if (archer->badge_tick != 0) {
        finding.cause = was_seen ? CAUSE_BADGE : finding.cause;
        finding.ending = phrase(" in sight of %s whose badge had run out %s before", killer,
                                phrase_since(death, archer->badge_tick).text);
    } else {
        finding.ending =
            phrase(" in sight of %s that was ready, with nobody drawing its arrow", killer);
    }
    return finding;
}

Finding finding_of_arrow(const Death *death)
{
    const Archer archer = archer_of(death);
    if (death->tick == archer.badge_tick) {
        return badge_ran_out(death, &archer);
    }
    if (death->tick == archer.loaded_tick) {
        return reload_ended(death, &archer);
    }
    if (death->tick == int_max(archer.enemy->steady_tick, archer.enemy->wake_tick)) {
        return out_of_time(death, &archer, CAUSE_RECOVERED,
                           phrase("%s shot %s as soon as its stun wore off", death->a_killer.text,
                                  death->victim.text));
    }
    return archer_was_waiting(death, &archer);
}
