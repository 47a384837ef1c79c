#include "render/fx/effects.h"

#include "render/fx/fx.h"
#include "render/fx/loot_effects.h"
#include "sim/loot/mimic.h"

#define BLOOD 0xb01c38ffU
#define SMOKE 0x4a4258c0U
#define DUST 0xb8b0c0a0U

static Vec2 way_of(const Event *event)
{
    return vec2_towards(event->from, event->at);
}

static void tracer(Effects *effects, Vec2 from, Vec2 to, Colour colour)
{
    fx_add(effects, (Particle){PARTICLE_TRACER, .ticks = 18, .at = from, .dir = vec2_sub(to, from),
                               .size = 0.15, .end_size = 0.05, .colour = COLOUR_WHITE,
                               .end_colour = colour});
}

static void explode(Effects *effects, Vec2 at, double radius)
{
    fx_add(effects, (Particle){PARTICLE_SPRITE, "scorch", .ticks = 6, .stays = true, .at = at,
                               .size = 0.3, .end_size = radius * 0.6, .colour = COLOUR_WHITE});
    fx_add(effects, (Particle){PARTICLE_DISC, .ticks = 12, .at = at, .size = radius * 0.6,
                               .end_size = radius, .colour = colour_fade(COLOUR_EMBER, 0.3)});
    fx_scatter(effects, 7, PI,
               (Particle){PARTICLE_SPRITE, "puff", .born_tick = 3, .ticks = 46, .at = at,
                          .dir = {radius * 0.9, 0}, .size = 0.4, .end_size = radius * 0.5,
                          .colour = SMOKE});
    fx_scatter(effects, 10, PI,
               (Particle){PARTICLE_SPRITE, "blaze", .ticks = 22, .at = at, .dir = {radius * 0.8, 0},
                          .size = radius * 0.4, .end_size = radius * 0.55, .colour = COLOUR_WHITE,
                          .end_colour = 0xc04838ff});
    fx_add(effects, (Particle){PARTICLE_SPRITE, "spark", .ticks = 9, .at = at, .size = radius * 1.5,
                               .end_size = radius * 0.5, .colour = COLOUR_FLAME});
    fx_sparks(effects, at, vec2(radius * 1.5, 0), PI, COLOUR_EMBER);
    fx_ring(effects, at, radius * 0.4, radius, COLOUR_FLAME);
    fx_glow(effects, at, radius * 1.5, colour_fade(COLOUR_EMBER, 0.6));
    fx_shake(effects, 0.07 * radius);
    fx_flash(effects, COLOUR_FLAME, 0.18);
}

static void dust_cloud(Effects *effects, Vec2 at, double radius)
{
    fx_scatter(effects, 9, PI,
               (Particle){PARTICLE_SPRITE, "puff", .ticks = 36, .at = at, .dir = {radius, 0},
                          .size = 0.4, .end_size = 0.85, .colour = DUST});
    fx_shake(effects, 0.18);
}

static void dazzle(Effects *effects, Vec2 at, double radius)
{
    fx_add(effects, (Particle){PARTICLE_SPRITE, "spark", .ticks = 14, .at = at, .size = 4,
                               .end_size = 1, .colour = COLOUR_WHITE});
    fx_sparks(effects, at, vec2(radius, 0), PI, COLOUR_ICE);
    fx_ring(effects, at, 0.5, radius, COLOUR_ICE);
    fx_flash(effects, COLOUR_WHITE, 0.3);
}

static void show_burst(Effects *effects, const Weapon *weapon, const Event *event)
{
    if (weapon->damage == 0 && weapon->stun_ticks > 0) {
        dazzle(effects, event->at, weapon->reach);
    } else if (weapon->reach >= 1) {
        explode(effects, event->at, weapon->reach);
    } else {
        fx_sparks(effects, event->at, vec2(0.8, 0), PI, colour_of_actor(event->by));
    }
}

static void show_break(Effects *effects, const World *world, const Event *event)
{
    const bool ice = prop_profile(world, &world->props[event->who.index])->material == MATERIAL_ICE;
    fx_debris(effects, ice ? "shard" : "splinter", ice ? 9 : 4, event->at);
    fx_puffs(effects, event->at, ice ? colour_fade(COLOUR_ICE, 0.7) : DUST);
    fx_shake(effects, 0.05);
}

static void show_ward_break(Effects *effects, const Event *event)
{
    fx_ring(effects, event->at, 0.8, 2, colour_of_actor(event->by));
    fx_sparks(effects, event->at, vec2(2, 0), PI, colour_of_actor(event->by));
    fx_shake(effects, 0.08);
}

static void show_attack(Effects *effects, const Weapon *weapon, const Event *event)
{
    const Vec2 dir = way_of(event);
    const Colour colour = colour_mix(colour_of_actor(event->by), COLOUR_WHITE, 0.6);
    if (event->by.kind == ACTOR_PROP) {
        fx_puffs(effects, vec2_along(event->from, dir, 0.9), DUST);
        fx_glow(effects, vec2_along(event->from, dir, 0.9), 1.6, COLOUR_EMBER);
        fx_shake(effects, 0.12);
    } else if (weapon->blast) {
        fx_ring(effects, event->from, 0.5, weapon->reach, COLOUR_WHITE);
        dust_cloud(effects, event->from, weapon->reach);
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
    if (weapon->delivery == DELIVERY_SHOT && weapon->burst == NO_WEAPON &&
        event->by.kind == ACTOR_HERO) {
        tracer(effects, event->from, event->at, colour_of_actor(event->by));
    }
    fx_sparks(effects, event->at, vec2_scale(way_of(event), blocked ? -0.8 : 1.2),
              blocked ? 1.2 : 0.7, COLOUR_GOLD);
    fx_add(effects,
           (Particle){PARTICLE_SPRITE, "spark", .ticks = 8, .at = event->at,
                      .size = blocked ? 0.5 : 1.2, .end_size = 0.3, .colour = COLOUR_WHITE});
}

static void show_death(Effects *effects, const World *world, const Event *event)
{
    const bool hero = event->who.kind == ACTOR_HERO;
    if (!hero && world->enemies[event->who.index].alert == ALERT_NEVER) {
        fx_debris(effects, "splinter", 4, event->at);
        return;
    }
    if (!hero && (enemy_is_boss(world, &world->enemies[event->who.index]) ||
                  enemy_is_mimic(world, &world->enemies[event->who.index]))) {
        fx_ring(effects, event->at, 1, 6, COLOUR_GOLD);
        fx_sparks(effects, event->at, vec2(5, 0), PI, COLOUR_GOLD);
        dust_cloud(effects, event->at, 2.5);
    }
    fx_scatter(effects, 7, 0.6,
               (Particle){PARTICLE_DISC, .ticks = 24, .at = event->at,
                          .dir = vec2_scale(way_of(event), 1.3), .hop = 0.3, .size = 0.1,
                          .end_size = 0.055, .colour = BLOOD, .end_colour = 0x6e1228e0});
    fx_shake(effects, hero ? 0.16 : 0.05);
    if (hero) {
        fx_ring(effects, event->at, 0.3, 1.5, colour_of_actor(event->who));
        fx_flash(effects, COLOUR_CRIMSON, 0.3);
    }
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
    case EVENT_BURST:
        show_burst(effects, weapon, event);
        break;
    case EVENT_BLOCKED:
    case EVENT_HIT:
        show_impact(effects, weapon, event);
        break;
    case EVENT_STRUCK:
    case EVENT_DIED:
        if (event_is_death_blow(event)) {
            show_death(effects, world, event);
        }
        break;
    case EVENT_STUNNED:
        fx_sparks(effects, event->at, vec2(1, 0), PI, COLOUR_ICE);
        break;
    case EVENT_PARRIED:
        fx_sparks(effects, vec2_lerp(event->from, event->at, 0.5), vec2(1.5, 0), PI, COLOUR_GOLD);
        fx_words(effects, event->from, "Parried!", COLOUR_WARRIOR);
        break;
    case EVENT_GLANCED:
        fx_ring(effects, raised(event->at, 0.5), 1.25, 1.1, COLOUR_MIST);
        break;
    case EVENT_WARD_BROKE:
        show_ward_break(effects, event);
        break;
    case EVENT_PHASE_PASSED:
        fx_ring(effects, event->at, 1, 5, COLOUR_GOLD);
        dust_cloud(effects, event->at, 2.5);
        fx_flash(effects, COLOUR_FLAME, 0.3);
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
    case EVENT_CLEARED:
        fx_flash(effects, COLOUR_FLAME, 0.2);
        break;
    default:
        break;
    }
}

static void show_furniture(Effects *effects, const World *world, const Event *event)
{
    switch (event->kind) {
    case EVENT_DOOR_OPENED:
        fx_puffs(effects, event->at, DUST);
        fx_debris(effects, "splinter", 3, event->at);
        fx_shake(effects, 0.06);
        break;
    case EVENT_DENTED:
        fx_debris(effects, "splinter", 2, event->at);
        break;
    case EVENT_PROP_BROKE:
        show_break(effects, world, event);
        break;
    case EVENT_LANDED:
        dust_cloud(effects, event->at, 1.3);
        dust_cloud(effects, vec2_lerp(event->from, event->at, 0.4), 1.3);
        break;
    case EVENT_TOPPLED:
    case EVENT_PORTCULLIS_RAISED:
        fx_puffs(effects, event->at, DUST);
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

void effects_start(Effects *effects, const World *world)
{
    for (int i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (!world_finds_stale(world, event->tick)) {
            show_fighting(effects, world, event);
            show_notice(effects, event);
            show_furniture(effects, world, event);
            loot_effects_show(effects, world, event);
        }
    }
}
