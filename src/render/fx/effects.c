#include "render/fx/effects.h"

#include "render/fx/boss_effects.h"
#include "render/fx/demolition.h"
#include "render/fx/fx.h"
#include "render/fx/kill_effects.h"
#include "render/fx/loot_effects.h"

static void tracer(Effects *effects, Vec2 from, Vec2 to, Colour colour)
{
    fx_add(effects, (Particle){PARTICLE_TRACER, .ticks = 18, .at = from, .dir = vec2_sub(to, from),
                               .size = 0.15, .end_size = 0.05, .colour = COLOUR_WHITE,
                               .end_colour = colour});
}

static void show_attack(Effects *effects, const Weapon *weapon, const Event *event)
{
    const Vec2 dir = blow_direction(event);
    const Colour colour = colour_mix(colour_of_actor(event->by), COLOUR_WHITE, 0.6);
    if (event->by.kind == ACTOR_PROP) {
        fx_puffs(effects, vec2_along(event->from, dir, 0.9), COLOUR_DUST);
        fx_glow(effects, vec2_along(event->from, dir, 0.9), 1.6, COLOUR_EMBER);
        fx_kick(effects, vec2_scale(dir, -1), 0.18);
    } else if (weapon->blast) {
        fx_ring(effects, event->from, 0.5, weapon->reach, COLOUR_WHITE);
        fx_dust(effects, event->from, vec2(weapon->reach, 0), PI);
        fx_shake(effects, 0.18);
    } else if (weapon->delivery == DELIVERY_INSTANT) {
        tracer(effects, event->from, event->at, COLOUR_DANGER);
    } else if (weapon->delivery == DELIVERY_SHOT) {
        fx_add(effects, (Particle){PARTICLE_SPRITE, "spark", .ticks = 7,
                                   .at = vec2_along(event->from, dir, 0.7), .size = 0.6,
                                   .end_size = 0.2, .colour = colour});
    } else if (weapon->reach <= 0) {
        return;
    } else if (weapon->arc_degrees <= 30) {
        tracer(effects, event->from, vec2_along(event->from, dir, weapon->reach), colour);
    } else {
        fx_add(effects, (Particle){PARTICLE_SLASH, .ticks = 13, .at = event->from,
                                   .size = weapon->reach, .radians = radians_of(dir),
                                   .spin = copysign(weapon->arc_degrees * PI / 180, dir.x),
                                   .colour = colour});
    }
}

static void show_impact(Effects *effects, const Weapon *weapon, const Event *event)
{
    const bool blocked = event->kind == EVENT_BLOCKED;
    /* A blast has fire enough, and may hit dozens. */
    if (weapon->blast) {
        return;
    }
    if (weapon->delivery == DELIVERY_SHOT && weapon->burst == NO_WEAPON &&
        event->by.kind == ACTOR_HERO) {
        tracer(effects, event->from, event->at, colour_of_actor(event->by));
    }
    fx_sparks(effects, event->at, vec2_scale(blow_direction(event), blocked ? -0.8 : 1.2),
              blocked ? 1.2 : 0.7, COLOUR_GOLD);
    fx_add(effects,
           (Particle){PARTICLE_LIGHT, "spark", .ticks = 8, .at = event->at,
                      .size = blocked ? 0.5 : 1.2, .end_size = 0.3, .colour = COLOUR_WHITE});
}

static void show_rescue(Effects *effects, const Event *event)
{
    fx_ring(effects, event->at, 1.4, 0.4, COLOUR_SUCCESS);
    fx_sparks(effects, event->at, vec2(1.2, 0), PI, COLOUR_SUCCESS);
    fx_words(effects, event->at, "Saved!", COLOUR_SUCCESS);
}

static void show_fighting(Effects *effects, const World *world, const Event *event)
{
    const Weapon *weapon = &world->rules->weapons[int_max(event->weapon, 0)];
    switch (event->kind) {
    case EVENT_ATTACKED:
        show_attack(effects, weapon, event);
        break;
    case EVENT_BLOCKED:
    case EVENT_HIT:
        show_impact(effects, weapon, event);
        break;
    case EVENT_STUNNED:
        fx_sparks(effects, event->at, vec2(1, 0), PI, COLOUR_ICE);
        break;
    case EVENT_PARRIED:
        fx_sparks(effects, vec2_lerp(event->from, event->at, 0.5), vec2(1.5, 0), PI, COLOUR_GOLD);
        fx_words(effects, event->from, "Parried!", COLOUR_WARRIOR);
        break;
    default:
        break;
    }
}

static void show_notice(Effects *effects, const Event *event)
{
    switch (event->kind) {
    case EVENT_RESCUED:
        show_rescue(effects, event);
        break;
    case EVENT_SHIELD_BROKE:
        fx_sparks(effects, event->at, vec2(1.7, 0), PI, COLOUR_WARRIOR);
        fx_ring(effects, event->at, 0.7, 1.4, COLOUR_WARRIOR);
        fx_glow(effects, event->at, 1.8, COLOUR_WARRIOR);
        fx_shake(effects, 0.09);
        break;
    case EVENT_SHIELD_RETURNED:
        fx_ring(effects, raised(event->at, 0.26), 1.6, 0.75, COLOUR_WARRIOR);
        break;
    case EVENT_REVEALED:
    case EVENT_HID:
        fx_puffs(effects, event->at, colour_fade(colour_of_actor(event->who), 0.6));
        break;
    case EVENT_ALERTED:
        fx_ring(effects, raised(event->at, 0.3), 0.4, 1.0, colour_fade(COLOUR_DANGER, 0.7));
        break;
    case EVENT_MARKED:
        fx_ring(effects, event->at, 1.6, 0.5, colour_of_actor(event->by));
        break;
    case EVENT_UNMARKED:
        fx_ring(effects, event->at, 0.5, 0.9, colour_fade(colour_of_actor(event->by), 0.6));
        break;
    case EVENT_BELL_RANG:
        fx_ring(effects, event->at, 0.5, 4, COLOUR_GOLD);
        fx_ring(effects, event->at, 0.5, 9, COLOUR_GOLD);
        fx_shake(effects, 0.1);
        break;
    case EVENT_LEVER_PULLED:
        fx_ring(effects, event->at, 0.3, 1.1, COLOUR_SUCCESS);
        break;
    default:
        break;
    }
}

void effects_enter(Effects *effects, const World *world)
{
    const int known_tick = effects->room == world->room ? world->tick : 0;
    *effects = (Effects){world->room, effects->openings, effects->dents, .clock = effects->clock};
    knocks_forget_after(&effects->openings, known_tick);
    knocks_forget_after(&effects->dents, known_tick);
}

void effects_start(Effects *effects, const World *world)
{
    for (int i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (!world_finds_stale(world, event->tick)) {
            show_fighting(effects, world, event);
            show_notice(effects, event);
            demolition_show(effects, world, event);
            kill_effects_show(effects, world, event);
            boss_effects_show(effects, world, event);
            loot_effects_show(effects, world, event);
        }
    }
}
