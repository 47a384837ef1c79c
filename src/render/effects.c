#include "render/effects.h"

enum { SHAKE_TICKS = 18, FLASH_TICKS = 10 };

#define BLOOD 0xb01c38ffU
#define SMOKE 0x4a4258c0U
#define DUST 0xb8b0c0a0U

static double jolt_left(Jolt jolt, double clock, int ticks)
{
    const double left = real_clamp(1 - (clock - jolt.tick) / ticks, 0, 1);
    return jolt.strength * left * left;
}

Vec2 effects_shake(const Effects *effects, double clock)
{
    return vec2_scale(vec2(sin(clock * 1.9), cos(clock * 2.7)),
                      jolt_left(effects->shake, clock, SHAKE_TICKS));
}

Colour effects_flash(const Effects *effects, double clock)
{
    return colour_fade(effects->flash_colour, jolt_left(effects->flash, clock, FLASH_TICKS));
}

static void shake(Effects *effects, double tiles)
{
    if (tiles > jolt_left(effects->shake, effects->clock, SHAKE_TICKS)) {
        effects->shake = (Jolt){effects->clock, tiles};
    }
}

static void flash(Effects *effects, Colour colour, double opacity)
{
    effects->flash = (Jolt){effects->clock, opacity};
    effects->flash_colour = colour;
}

static void add(Effects *effects, Particle particle)
{
    const Cell landing = cell_at(vec2_add(particle.at, particle.way));
    particle.stays = particle.stays && room_tile(effects->room, landing) == TILE_FLOOR;
    particle.born_tick += effects->clock;
    Particles *fleeting = particle.kind == PARTICLE_GLOW ? &effects->lights : &effects->air;
    particles_add(particle.stays ? &effects->ground : fleeting, particle);
}

/* Adds `count` of a particle, each a little different, fanned `spread` radians about its way. */
static void scatter(Effects *effects, int count, double spread, Particle model)
{
    Random *random = &effects->random;
    for (int i = 0; i < count; i++) {
        const double turn = spread * (2 * (i + random_real(random, 0, 1)) / count - 1);
        const double reach = random_real(random, 0.35, 1);
        const double bulk = random_real(random, 0.7, 1.2);
        Particle particle = model;
        particle.way = vec2_scale(vec2_rotate(model.way, vec2_from_radians(turn)), reach);
        particle.size *= bulk;
        particle.end_size *= bulk;
        particle.spin *= random_real(random, -1, 1);
        particle.ticks = real_round(model.ticks * random_real(random, 0.7, 1.2));
        add(effects, particle);
    }
}

static void ring(Effects *effects, Vec2 at, double from, double to, Colour colour)
{
    add(effects, (Particle){PARTICLE_RING, .ticks = 20, .at = at, .size = from, .end_size = to,
                            .colour = colour});
}

static void glow(Effects *effects, Vec2 at, double radius, Colour colour)
{
    add(effects, (Particle){PARTICLE_GLOW, .ticks = 16, .at = at, .size = radius,
                            .end_size = radius, .colour = colour});
}

static void sparks(Effects *effects, Vec2 at, Vec2 way, double spread, Colour colour)
{
    scatter(effects, spread < PI ? 6 : 12, spread,
            (Particle){PARTICLE_SPARK, .ticks = 16, .at = at, .way = way, .size = 0.11,
                       .end_size = 0.03, .colour = COLOUR_WHITE, .end_colour = colour});
}

static void puffs(Effects *effects, Vec2 at, Colour colour)
{
    scatter(effects, 6, PI,
            (Particle){PARTICLE_SPRITE, "puff", .ticks = 26, .at = at, .way = {0.75, 0},
                       .size = 0.25, .end_size = 0.55, .colour = colour});
}

static void words(Effects *effects, Vec2 at, const char *text, Colour colour)
{
    add(effects, (Particle){PARTICLE_WORDS, text, .ticks = 70, .at = raised(at, 1.1),
                            .way = {0, -0.6}, .size = 0.42, .colour = colour});
}

static void debris(Effects *effects, const char *sprite, int count, Vec2 at)
{
    scatter(effects, count, PI,
            (Particle){PARTICLE_SPRITE, sprite, .ticks = 28, .stays = true, .at = at,
                       .way = {0.95, 0}, .hop = 0.5, .size = 0.65, .end_size = 0.65, .spin = 9,
                       .colour = COLOUR_WHITE, .end_colour = COLOUR_MIST});
}

static Colour colour_of(Actor actor)
{
    return actor.kind == ACTOR_HERO ? colour_of_hero((HeroClass)actor.index) : COLOUR_DANGER;
}

static Vec2 way_of(const Event *event)
{
    return vec2_towards(event->from, event->at);
}

static void tracer(Effects *effects, Vec2 from, Vec2 to, Colour colour)
{
    add(effects,
        (Particle){PARTICLE_TRACER, .ticks = 18, .at = from, .way = vec2_sub(to, from),
                   .size = 0.15, .end_size = 0.05, .colour = COLOUR_WHITE, .end_colour = colour});
}

static void explode(Effects *effects, Vec2 at, double radius)
{
    add(effects, (Particle){PARTICLE_SPRITE, "scorch", .ticks = 6, .stays = true, .at = at,
                            .size = 0.3, .end_size = radius * 0.6, .colour = COLOUR_WHITE});
    add(effects, (Particle){PARTICLE_DISC, .ticks = 12, .at = at, .size = radius * 0.6,
                            .end_size = radius, .colour = colour_fade(COLOUR_EMBER, 0.3)});
    scatter(effects, 7, PI,
            (Particle){PARTICLE_SPRITE, "puff", .born_tick = 3, .ticks = 46, .at = at,
                       .way = {radius * 0.9, 0}, .size = 0.4, .end_size = radius * 0.5,
                       .colour = SMOKE});
    scatter(effects, 10, PI,
            (Particle){PARTICLE_SPRITE, "blaze", .ticks = 22, .at = at, .way = {radius * 0.8, 0},
                       .size = radius * 0.4, .end_size = radius * 0.55, .colour = COLOUR_WHITE,
                       .end_colour = 0xc04838ff});
    add(effects, (Particle){PARTICLE_SPRITE, "spark", .ticks = 9, .at = at, .size = radius * 1.5,
                            .end_size = radius * 0.5, .colour = COLOUR_FLAME});
    sparks(effects, at, vec2(radius * 1.5, 0), PI, COLOUR_EMBER);
    ring(effects, at, radius * 0.4, radius, COLOUR_FLAME);
    glow(effects, at, radius * 1.5, colour_fade(COLOUR_EMBER, 0.6));
    shake(effects, 0.07 * radius);
    flash(effects, COLOUR_FLAME, 0.18);
}

static void dust_cloud(Effects *effects, Vec2 at, double radius)
{
    scatter(effects, 9, PI,
            (Particle){PARTICLE_SPRITE, "puff", .ticks = 36, .at = at, .way = {radius, 0},
                       .size = 0.4, .end_size = 0.85, .colour = DUST});
    shake(effects, 0.18);
}

static void show_burst(Effects *effects, const Weapon *weapon, const Event *event)
{
    if (weapon->reach >= 1) {
        explode(effects, event->at, weapon->reach);
    } else {
        sparks(effects, event->at, vec2(0.8, 0), PI, colour_of(event->by));
    }
}

static void show_break(Effects *effects, const World *world, const Event *event)
{
    const bool ice = prop_profile(world, &world->props[event->who.index])->material == MATERIAL_ICE;
    debris(effects, ice ? "shard" : "splinter", ice ? 9 : 4, event->at);
    puffs(effects, event->at, ice ? colour_fade(COLOUR_ICE, 0.7) : DUST);
    shake(effects, 0.05);
}

static void show_ward_break(Effects *effects, const Event *event)
{
    ring(effects, event->at, 0.8, 2, colour_of(event->by));
    sparks(effects, event->at, vec2(2, 0), PI, colour_of(event->by));
    shake(effects, 0.08);
}

static void show_attack(Effects *effects, const Weapon *weapon, const Event *event)
{
    const Vec2 way = way_of(event);
    const Colour colour = colour_mix(colour_of(event->by), COLOUR_WHITE, 0.6);
    if (event->by.kind == ACTOR_PROP) {
        puffs(effects, vec2_along(event->from, way, 0.9), DUST);
        glow(effects, vec2_along(event->from, way, 0.9), 1.6, COLOUR_EMBER);
        shake(effects, 0.12);
    } else if (weapon->blast) {
        ring(effects, event->from, 0.5, weapon->reach, COLOUR_WHITE);
        dust_cloud(effects, event->from, weapon->reach);
    } else if (weapon->delivery == DELIVERY_INSTANT) {
        tracer(effects, event->from, event->at, COLOUR_DANGER);
    } else if (weapon->delivery == DELIVERY_SHOT) {
        add(effects, (Particle){PARTICLE_SPRITE, "spark", .ticks = 7,
                                .at = vec2_along(event->from, way, 0.7), .size = 0.6,
                                .end_size = 0.2, .colour = colour});
    } else if (weapon->arc_degrees <= 30) {
        tracer(effects, event->from, vec2_along(event->from, way, weapon->reach), colour);
    } else {
        add(effects,
            (Particle){PARTICLE_SLASH, .ticks = 13, .at = event->from, .size = weapon->reach,
                       .radians = radians_of(way),
                       .spin = copysign(weapon->arc_degrees * PI / 180, way.x), .colour = colour});
    }
}

static void show_impact(Effects *effects, const Weapon *weapon, const Event *event)
{
    const bool blocked = event->kind == EVENT_BLOCKED;
    if (weapon->delivery == DELIVERY_SHOT && weapon->burst == NO_WEAPON &&
        event->by.kind == ACTOR_HERO) {
        tracer(effects, event->from, event->at, colour_of(event->by));
    }
    sparks(effects, event->at, vec2_scale(way_of(event), blocked ? -0.8 : 1.2), blocked ? 1.2 : 0.7,
           COLOUR_GOLD);
    add(effects, (Particle){PARTICLE_SPRITE, "spark", .ticks = 8, .at = event->at,
                            .size = blocked ? 0.5 : 1.2, .end_size = 0.3, .colour = COLOUR_WHITE});
}

static void show_death(Effects *effects, const World *world, const Event *event)
{
    const bool hero = event->who.kind == ACTOR_HERO;
    if (!hero && world->enemies[event->who.index].alert == ALERT_NEVER) {
        debris(effects, "splinter", 4, event->at);
        return;
    }
    if (!hero && enemy_is_boss(world, &world->enemies[event->who.index])) {
        ring(effects, event->at, 1, 6, COLOUR_GOLD);
        sparks(effects, event->at, vec2(5, 0), PI, COLOUR_GOLD);
        dust_cloud(effects, event->at, 2.5);
    }
    scatter(effects, 7, 0.6,
            (Particle){PARTICLE_DISC, .ticks = 24, .at = event->at,
                       .way = vec2_scale(way_of(event), 1.3), .hop = 0.3, .size = 0.1,
                       .end_size = 0.055, .colour = BLOOD, .end_colour = 0x6e1228e0});
    shake(effects, hero ? 0.16 : 0.05);
    if (hero) {
        ring(effects, event->at, 0.3, 1.5, colour_of(event->who));
        flash(effects, COLOUR_CRIMSON, 0.3);
    }
}

static void show_rescue(Effects *effects, const Event *event)
{
    ring(effects, event->at, 1.4, 0.4, COLOUR_SUCCESS);
    sparks(effects, event->at, vec2(1.2, 0), PI, COLOUR_SUCCESS);
    words(effects, event->at, "Saved!", COLOUR_SUCCESS);
}

static void show(Effects *effects, const World *world, const Event *event)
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
    case EVENT_DIED:
        show_death(effects, world, event);
        break;
    case EVENT_RESCUED:
        show_rescue(effects, event);
        break;
    case EVENT_SHIELD_BROKE:
        sparks(effects, event->at, vec2(1.7, 0), PI, COLOUR_WARRIOR);
        ring(effects, event->at, 0.7, 1.4, COLOUR_WARRIOR);
        glow(effects, event->at, 1.8, COLOUR_WARRIOR);
        shake(effects, 0.09);
        break;
    case EVENT_SHIELD_RETURNED:
        ring(effects, raised(event->at, 0.26), 1.6, 0.75, COLOUR_WARRIOR);
        break;
    case EVENT_REVEALED:
    case EVENT_HID:
        puffs(effects, event->at, colour_fade(colour_of(event->who), 0.6));
        break;
    case EVENT_ALERTED:
        ring(effects, raised(event->at, 0.3), 0.4, 1.0, colour_fade(COLOUR_DANGER, 0.7));
        break;
    case EVENT_STUNNED:
        sparks(effects, event->at, vec2(1, 0), PI, COLOUR_ICE);
        break;
    case EVENT_DOOR_OPENED:
        puffs(effects, event->at, DUST);
        debris(effects, "splinter", 3, event->at);
        shake(effects, 0.06);
        break;
    case EVENT_MARKED:
        ring(effects, event->at, 1.6, 0.5, colour_of(event->by));
        break;
    case EVENT_UNMARKED:
        ring(effects, event->at, 0.5, 0.9, colour_fade(colour_of(event->by), 0.6));
        break;
    case EVENT_PARRIED:
        sparks(effects, vec2_lerp(event->from, event->at, 0.5), vec2(1.5, 0), PI, COLOUR_GOLD);
        words(effects, event->from, "Parried!", COLOUR_WARRIOR);
        break;
    case EVENT_GLANCED:
        ring(effects, raised(event->at, 0.5), 1.25, 1.1, COLOUR_MIST);
        break;
    case EVENT_DENTED:
        debris(effects, "splinter", 2, event->at);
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
        puffs(effects, event->at, DUST);
        break;
    case EVENT_LEVER_PULLED:
        ring(effects, event->at, 0.3, 1.1, COLOUR_SUCCESS);
        break;
    case EVENT_WARD_BROKE:
        show_ward_break(effects, event);
        break;
    case EVENT_PHASE_PASSED:
        ring(effects, event->at, 1, 5, COLOUR_GOLD);
        dust_cloud(effects, event->at, 2.5);
        flash(effects, COLOUR_FLAME, 0.3);
        break;
    case EVENT_CLEARED:
        flash(effects, COLOUR_FLAME, 0.2);
        break;
    default:
        break;
    }
}

void effects_start(Effects *effects, const World *world)
{
    for (int i = 0; i < world->events.count; i++) {
        /* A latecomer hears the whole attempt at once, and is shown none of it. */
        if (world->tick - world->events.items[i].tick <= TICKS_PER_SECOND) {
            show(effects, world, &world->events.items[i]);
        }
    }
}
