#include "sim/actors/hero.h"

#include "sim/actors/alert.h"
#include "sim/actors/motion.h"
#include "sim/combat/attack.h"
#include "sim/level/cannon.h"
#include "sim/level/door.h"
#include "sim/level/prop_physics.h"
#include "sim/loot/hooks.h"
#include "sim/tick.h"

/* Far enough for the direction to survive the rounding in a replay's track. */
#define AIM_DISTANCE 16.0

static Vec2 wanted_step(const World *world, HeroClass seat, const Command *command)
{
    const Hero *hero = &world->heroes[seat];
    Vec2 drag;
    if (loot_drags(world, seat, &drag)) {
        return drag;
    }
    if (hero->life == LIFE_ALIVE && world->tick < hero->free_tick) {
        return vec2(0, 0);
    }
    return vec2_scale(vec2_clamp(command_move(command), 1),
                      gear_speed(world, seat) / TICKS_PER_SECOND);
}

static void take_aim(Hero *hero, const Command *command)
{
    hero->aim = command_has_aim(command) ? command_aim(command) : vec2_add(hero->at, hero->facing);
    if (!vec2_within(hero->aim, hero->at, 1e-9)) {
        hero->facing = vec2_towards(hero->at, hero->aim);
    }
}

void heroes_move(World *world, const Command commands[HERO_COUNT])
{
    bool anyone_walks = false;
    FOR_EACH_HERO (seat) {
        Hero *hero = &world->heroes[seat];
        if (!world_plays(world, seat)) {
            hero->velocity = vec2(0, 0);
            hero->shoving = false;
            continue;
        }
        hero->pressed = commands[seat].buttons & ~hero->held;
        hero->held = commands[seat].buttons;
        hero->velocity = wanted_step(world, seat, &commands[seat]);
        if (hero->life == LIFE_DEAD) {
            hero->at = room_confine(world->room, vec2_add(hero->at, hero->velocity),
                                    world->rules->heroes[seat].radius);
        } else {
            anyone_walks = anyone_walks || !vec2_is_zero(hero->velocity);
        }
    }
    if (anyone_walks) {
        motion_move(world, ACTOR_HERO);
    }
    FOR_EACH_HERO (seat) {
        if (world_plays(world, seat)) {
            take_aim(&world->heroes[seat], &commands[seat]);
            world->heroes[seat].shoving =
                prop_is_shoved(world, seat, wanted_step(world, seat, &commands[seat]));
        }
    }
}

void hero_reveal(World *world, HeroClass seat)
{
    Hero *hero = &world->heroes[seat];
    hero->hidden = false;
    loot_on_revealed(world, seat);
    world_emit(world, (Event){EVENT_REVEALED, .who = actor_hero(seat), .at = hero->at});
    doors_open_to(world, actor_hero(seat));
}

void hero_break_cover(World *world, HeroClass seat)
{
    if (world->heroes[seat].hidden) {
        hero_reveal(world, seat);
    }
    if (world->rules->heroes[seat].stealth) {
        world->heroes[seat].calm_ticks = 0;
    }
}

/* The weapon that the hero's buttons ask for, or NO_WEAPON. */
static int wanted_weapon(const World *world, HeroClass seat)
{
    const Hero *hero = &world->heroes[seat];
    if (button_in(hero->pressed, BUTTON_HEAVY) && gear_heavy_weapon(world, seat) != NO_WEAPON) {
        return gear_heavy_weapon(world, seat);
    }
    if (!button_in(hero->held, BUTTON_ATTACK) || hero->cannon != NO_PROP ||
        loot_takes_attack_button(world, seat)) {
        return NO_WEAPON;
    }
    const int weapon = gear_weapon(world, seat);
    const bool triggered =
        world->rules->weapons[weapon].repeats || button_in(hero->pressed, BUTTON_ATTACK);
    return triggered ? weapon : NO_WEAPON;
}

void hero_raise_guard(World *world, HeroClass seat)
{
    Hero *hero = &world->heroes[seat];
    if (world->rules->heroes[seat].parries &&
        (hero->guard_tick == 0 ||
         world->tick >= hero->guard_tick + world->rules->guard_cooldown_ticks)) {
        hero->guard_tick = world->tick;
        hero->ready_tick = int_max(hero->ready_tick, world->tick + world->rules->guard_ticks);
        world_emit(world, (Event){EVENT_GUARDED, .who = actor_hero(seat), .at = hero->at});
    }
}

static void begin_attack(World *world, HeroClass seat, int weapon)
{
    Hero *hero = &world->heroes[seat];
    const Weapon *profile = &world->rules->weapons[weapon];
    hero->attack_tick = world->tick + profile->windup_ticks;
    hero->ready_tick = hero->attack_tick + gear_cooldown_ticks(world, seat, profile);
    hero->free_tick = world->tick + profile->root_ticks + 1;
    loot_on_hero_attack(world, seat, profile);
    attack_begin(world, &(AttackDef){{actor_hero(seat), world->tick},
                                     weapon,
                                     hero->at,
                                     .aim = vec2_along(hero->at, hero->facing, AIM_DISTANCE)});
}

static void act(World *world, HeroClass seat)
{
    const Hero *hero = &world->heroes[seat];
    if (button_in(hero->pressed, BUTTON_GUARD) && !loot_dazes(world, seat)) {
        hero_raise_guard(world, seat);
    }
    if (world->tick < hero->ready_tick) {
        return;
    }
    const int weapon = wanted_weapon(world, seat);
    if (weapon != NO_WEAPON) {
        hero_break_cover(world, seat);
        begin_attack(world, seat, weapon);
    } else if (hero->cannon != NO_PROP && button_in(hero->held, BUTTON_ATTACK) &&
               cannon_is_loaded(world, &world->props[hero->cannon])) {
        const Vec2 muzzle = world->props[hero->cannon].at;
        hero_break_cover(world, seat);
        cannon_fire(world, hero->cannon,
                    vec2_along(muzzle, cannon_heading(world, hero), AIM_DISTANCE));
    }
}

void heroes_attack(World *world)
{
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        if (hero->life != LIFE_ALIVE) {
            continue;
        }
        if (hero->windup.release_tick == 0 && world_plays(world, seat)) {
            act(world, seat);
        } else if (hero->windup.release_tick != 0 && world->tick >= hero->windup.release_tick) {
            attack_end_windup(world, actor_hero(seat));
        }
    }
}

void heroes_recover(World *world)
{
    FOR_EACH_HERO (seat) {
        if (!world_plays(world, seat)) {
            continue;
        }
        loot_on_recovery(world, seat);
        Hero *hero = &world->heroes[seat];
        const HeroProfile *profile = &world->rules->heroes[seat];
        const bool wants_shield = profile->shield && !hero->shielded;
        const bool wants_stealth = profile->stealth && !hero->hidden;
        if (hero->life != LIFE_ALIVE || !(wants_shield || wants_stealth) || alert_is_up(world)) {
            hero->calm_ticks = 0;
        } else if (hero->calm_ticks++ == world->rules->calm_ticks) {
            hero->shielded = hero->shielded || profile->shield;
            hero->hidden = hero->hidden || profile->stealth;
            world_emit(world, (Event){wants_shield ? EVENT_SHIELD_RETURNED : EVENT_HID,
                                      .who = actor_hero(seat), .at = hero->at});
        }
    }
}
