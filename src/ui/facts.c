#include "ui/facts.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

#include "sim/actors/boss.h"
#include "sim/actors/retinue.h"
#include "sim/actors/sentry.h"
#include "sim/level/bell.h"
#include "ui/plan_words.h"

static void say(Facts *facts, const char *format, ...) PRINTF_LIKE(2, 3);

static void say(Facts *facts, const char *format, ...)
{
    char line[sizeof facts->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_append(facts->text, sizeof facts->text, facts->text[0] != '\0' ? "\n" : "");
    text_append(facts->text, sizeof facts->text, line);
}

static Phrase counted(int count, const char *one, const char *many)
{
    return phrase("%d %s", count, count == 1 ? one : many);
}

static Phrase enemies(int count)
{
    return count == 0 ? phrase("nobody") : counted(count, "enemy", "enemies");
}

static Phrase tiles(double length)
{
    return phrase("%.3g %s", length, length == 1 ? "tile" : "tiles");
}

static void say_reaction(Facts *facts, const World *world, const Enemy *enemy)
{
    static const char *const LEVELS[ALERT_NEVER] = {"Ready", "On guard", "Unaware", "Asleep"};
    const int ticks = enemy_reaction_left(world, enemy);
    if (enemy->alert == ALERT_NEVER) {
        say(facts, "Never notices you.");
    } else if (ticks == 0) {
        say(facts, "%s: acts the moment it is alerted.", LEVELS[enemy->alert]);
    } else {
        say(facts, "%s: acts %s after it is alerted.", LEVELS[enemy->alert],
            seconds_in_words(ticks).text);
    }
}

static void say_weapon(Facts *facts, const Weapon *weapon)
{
    const Phrase windup = seconds_in_words(weapon->windup_ticks);
    const Phrase every = seconds_in_words(weapon->windup_ticks + weapon->cooldown_ticks);
    if (weapon->delivery == DELIVERY_INSTANT) {
        const Phrase aims = phrase("Aims for %s. ", windup.text);
        say(facts, "%sNever misses, at any range.\nReloads in %s.",
            weapon->windup_ticks > 0 ? aims.text : "",
            seconds_in_words(weapon->cooldown_ticks).text);
    } else if (weapon->charge_speed > 0) {
        say(facts, "Charges from %s, and blows up on touch or after %s.\nThe blast reaches %s.",
            tiles(weapon->range).text, windup.text, tiles(weapon->reach).text);
    } else if (weapon->delivery == DELIVERY_SHOT) {
        say(facts, "Aims for %s, then fires %s that %s.\nShoots from %s, every %s.", windup.text,
            weapon->shots > 1 ? phrase("%d shots", weapon->shots).text : "a shot",
            weapon->homing_degrees > 0 ? "will follow you" : "you can dodge",
            tiles(weapon->range).text, every.text);
    } else {
        say(facts, "Winds up for %s, then %s within %s.", windup.text,
            weapon->steals > 0 ? phrase("steals %d gold", weapon->steals).text : "strikes",
            tiles(weapon->reach).text);
    }
}

static void say_pace(Facts *facts, const World *world, const EnemyProfile *profile, bool has_round)
{
    const double hero_speed = world->rules->heroes[HERO_WARRIOR].speed;
    if (profile->speed == 0) {
        say(facts, has_round ? "Stands still once it is alerted." : "Stands still.");
    } else {
        say(facts, "Moves %s you.",
            profile->speed > hero_speed   ? "faster than"
            : profile->speed < hero_speed ? "slower than"
                                          : "as fast as");
    }
}

static void say_duties(Facts *facts, const World *world, int index)
{
    const Prop *bell = bell_of(world, index);
    if (enemy_has_round(world, index)) {
        say(facts,
            "Sets out on GO, and walks its round every %s.\nNotices the dead and the alerted.",
            seconds_in_words(round_length_ticks(&world->room->enemies[index])).text);
    }
    if (retinue_phase(world, index) != NO_PHASE) {
        say(facts, "Keeps the wards of phase %d locked while it lives.",
            retinue_phase(world, index) + 1);
    }
    if (bell != NULL) {
        say(facts, "%s the bell, which takes %s. Any wound interrupts that.",
            !bell_occupies(world, index)                              ? "It fights, but also rings"
            : bell_is_in_reach(world, bell, world->enemies[index].at) ? "First it rings"
                                                                      : "First it runs to ring",
            seconds_in_words(prop_profile(world, bell)->ring_ticks).text);
    }
}

static void say_enemy(Facts *facts, const World *world, int index, const Forecast *forecast)
{
    const Enemy woken = retinue_as_woken(world, index);
    const Enemy *enemy = &woken;
    const EnemyProfile *profile = enemy_profile(world, enemy);
    if (retinue_is_stone(world, index)) {
        say(facts, "A statue: nothing harms it until its phase wakes it.");
    }
    say_reaction(facts, world, enemy);
    say_duties(facts, world, index);
    if (enemy_is_boss(world, enemy)) {
        say(facts, "No blow wounds him. Break all his wards, %s.",
            counted(boss_phase_count(world->room, profile), "time", "times").text);
        say(facts, "%s", world->rules->phases[profile->first_phase + enemy->boss.phase].hint);
    } else if (enemy->alert != ALERT_NEVER) {
        for (int slot = 0; slot < profile->weapon_count; slot++) {
            say_weapon(facts, &world->rules->weapons[profile->weapons[slot]]);
        }
        say_pace(facts, world, profile, enemy_has_round(world, index));
    }
    if (enemy->health > 1 && !enemy_is_boss(world, enemy)) {
        const int damage =
            int_max(world->rules->weapons[world->rules->heroes[HERO_HUNTER].weapon].damage, 1);
        say(facts, "Takes %s to kill.",
            counted((enemy->health + damage - 1) / damage, "arrow", "arrows").text);
    }
    if (profile->flight.escape_ticks > 0) {
        say(facts, "Gets away %s after a theft.",
            seconds_in_words(profile->flight.escape_ticks).text);
    }
    if (profile->appetite.times > 0) {
        say(facts, "Eats loose gold, and grows tougher.");
    }
    say(facts, "Alerted or killed, it alerts %s.", enemies(forecast->alerted.count).text);
}

static void say_keg(Facts *facts, const Weapon *blast, const Forecast *forecast)
{
    say(facts, "Blows up %s after any hit, and reaches %s.%s",
        seconds_in_words(blast->windup_ticks).text, tiles(blast->reach).text,
        (blast->factions & A_HERO) != 0 ? "\nIt hurts heroes too." : "");
    if (forecast->set_off.count > 0) {
        say(facts, "It sets off %d more.", forecast->set_off.count);
    }
    say(facts, "It kills %s, and alerts %s.", enemies(forecast->killed.count).text,
        enemies(forecast->alerted.count).text);
}

static void say_prop(Facts *facts, const World *world, const Prop *prop, const Forecast *forecast)
{
    const PropProfile *profile = prop_profile(world, prop);
    const Weapon *weapon = &world->rules->weapons[int_max(profile->weapon, 0)];
    if (prop_is_bell(world, prop)) {
        say(facts, "Takes %s to ring. Every enemy then acts at once, through any wall.",
            seconds_in_words(profile->ring_ticks).text);
    }
    if (profile->lever) {
        say(facts, prop->state == PROP_PULLED ? "Already pulled."
                                              : "A touch or a hit raises the bars shown in green.");
    } else if (profile->material == MATERIAL_POWDER) {
        say_keg(facts, weapon, forecast);
    } else if (profile->balls > 0) {
        say(facts, "Stand at it and attack to fire.\n%s left, %s apart.",
            counted(prop->balls, "ball", "balls").text,
            seconds_in_words(weapon->cooldown_ticks).text);
    } else if (profile->height > 0) {
        say(facts, "Falls away from a blast.\nAfter %s it crushes all along %s.",
            seconds_in_words(weapon->windup_ticks).text, tiles(profile->height).text);
    } else if (profile->material == MATERIAL_WOOD || profile->material == MATERIAL_ICE) {
        say(facts, "Breaks after %s, which alerts %s.",
            counted(prop->health, "light hit", "light hits").text,
            enemies(forecast->alerted.count).text);
    }
    static const char *const STOPS[2][2] = {
        {"feet, but not shots or sight", "shots, but not sight"},
        {"sight, but not shots", "sight and shots"}};
    say(facts, "Stops %s.", STOPS[profile->stops_sight][profile->stops_shots]);
}

Facts facts_of_actor(const World *world, Actor actor, const Forecast *forecast)
{
    Facts facts = {target_in_words(world, actor), ""};
    facts.title.text[0] = (char)toupper((unsigned char)facts.title.text[0]);
    if (actor.kind == ACTOR_ENEMY) {
        say_enemy(&facts, world, actor.index, forecast);
    } else {
        say_prop(&facts, world, &world->props[actor.index], forecast);
    }
    return facts;
}

Facts facts_of_floor(const World *world, HeroClass hero, Vec2 at, const Forecast *forecast)
{
    int now = 0;
    for (int i = 0; i < forecast->alerted.count; i++) {
        now += forecast->alerted.items[i].by.kind == ACTOR_HERO;
    }
    Facts facts = {now > 0 ? phrase("Seen by %d", now) : phrase("Out of sight"), ""};
    if (forecast->alerted.count > now) {
        say(&facts, "Seen by %d once the doors are open.", forecast->alerted.count);
    }
    if (forecast->alerted.count > 0 && world->heroes[hero].hidden) {
        say(&facts, "Not while the %s stays hidden.", HERO_TITLES[hero]);
    }
    const Tile tile = world_tile(world, cell_at(at));
    if (tile == TILE_SPIKES) {
        say(&facts, "Spikes: up for %s, then down for %s.",
            seconds_in_words(world->rules->spike_up_ticks).text,
            seconds_in_words(world->rules->spike_down_ticks).text);
    } else if (tile == TILE_FIRE) {
        say(&facts, "Fire burns whoever steps in it.");
    }
    return facts;
}
