#include "sim/hero.h"

#include "sim/alert.h"
#include "sim/door.h"
#include "sim/motion.h"
#include "sim/step.h"

static Vec2 wanted_step(const World *world, HeroClass seat, const Command *command)
{
    const Hero *hero = &world->heroes[seat];
    if (hero->life == LIFE_DYING || (hero->life == LIFE_ALIVE && world->tick < hero->free_tick)) {
        return vec2(0, 0);
    }
    return vec2_scale(vec2_clamp(command_move(command), 1),
                      world->rules->heroes[seat].speed / TICKS_PER_SECOND);
}

static void take_aim(Hero *hero, const Command *command)
{
    hero->aim = command_has_aim(command) ? command_aim(command) : vec2_add(hero->at, hero->facing);
    if (hero->life != LIFE_DYING && !vec2_within(hero->aim, hero->at, 1e-9)) {
        hero->facing = vec2_towards(hero->at, hero->aim);
    }
}

void heroes_move(World *world, const Command commands[HERO_COUNT])
{
    bool anyone_walks = false;
    FOR_EACH_HERO (seat) {
        Hero *hero = &world->heroes[seat];
        if (!world_plays(world, seat)) {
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
        }
    }
}

static void reveal(World *world, HeroClass seat)
{
    Hero *hero = &world->heroes[seat];
    hero->hidden = false;
    world_emit(world, (Event){EVENT_REVEALED, .who = actor_hero(seat), .at = hero->at});
    doors_open_to(world, actor_hero(seat), seat);
}

void heroes_attack(World *world)
{
    /* Far enough for the direction to survive the rounding on the wire. */
    const double aim_distance = 16;
    FOR_EACH_HERO (seat) {
        Hero *hero = &world->heroes[seat];
        const int weapon = world->rules->heroes[seat].weapon;
        const Buttons triggers = world->rules->weapons[weapon].repeats ? hero->held : hero->pressed;
        if (!world_plays(world, seat) || hero->life != LIFE_ALIVE ||
            !button_in(triggers, BUTTON_ATTACK) || world->tick < hero->ready_tick) {
            continue;
        }
        if (hero->hidden) {
            reveal(world, seat);
        }
        if (world->rules->heroes[seat].stealth) {
            hero->calm_ticks = 0;
        }
        claim_make(world, (Claim){CLAIM_ATTACK, world_stamp(world, seat), .by = actor_hero(seat),
                                  .weapon = weapon, .from = hero->at,
                                  .at = vec2_along(hero->at, hero->facing, aim_distance)});
    }
}

void heroes_recover(World *world)
{
    FOR_EACH_HERO (seat) {
        Hero *hero = &world->heroes[seat];
        const HeroProfile *profile = &world->rules->heroes[seat];
        const bool wants_shield = profile->shield && !hero->shielded;
        const bool wants_stealth = profile->stealth && !hero->hidden;
        if (!world_plays(world, seat) || hero->life != LIFE_ALIVE ||
            !(wants_shield || wants_stealth) || alert_is_up(world)) {
            hero->calm_ticks = 0;
        } else if (hero->calm_ticks++ == world->rules->calm_ticks) {
            hero->shielded = profile->shield;
            hero->hidden = profile->stealth;
            world_emit(world, (Event){wants_shield ? EVENT_SHIELD_RETURNED : EVENT_HID,
                                      .who = actor_hero(seat), .at = hero->at});
        }
    }
}
