#include "render/fx/demolition.h"

#include "render/fx/fx.h"
#include "render/level/doors.h"

#define SMOKE 0x4a425890U
#define BEAM_TILES 2.0 /* the length of its sprite */

/* Each blast that is shown in full keeps them busy for the first, up to the second. */
enum { BLAST_BUSY_TICKS = 8, BLAST_BUSIEST_TICKS = 40 };

static void throw_light(Effects *effects, const World *world, const Knock *burst)
{
    const double longest = 5.5;
    const Grid walls = world_grid(world, TILES_OPAQUE);
    double share = 1;
    if (!grid_stops_ray(&walls, burst->at, vec2_along(burst->at, burst->dir, longest), &share)) {
        share = 1;
    }
    const double size = real_max(longest * share, 2) / BEAM_TILES;
    fx_add(effects, (Particle){PARTICLE_LIGHT, "beam", .ticks = 42, .is_low = true, .at = burst->at,
                               .size = size * 0.75, .end_size = size,
                               .radians = radians_of(burst->dir), .colour = COLOUR_FLAME});
}

static void show_opening(Effects *effects, const World *world, const Event *event)
{
    const Knock opening = door_opening(world, event);
    knocks_add(&effects->openings, opening);
    if (opening.is_gentle) {
        return;
    }
    const Vec2 sill = vec2_along(opening.at, opening.dir, 0.4);
    throw_light(effects, world, &opening);
    fx_dust(effects, sill, vec2_scale(opening.dir, 2.2), 1.25);
    fx_sparks(effects, sill, vec2_scale(opening.dir, 3), 0.7, COLOUR_FLAME);
    fx_impact(effects, opening.at, opening.dir, 1.05, COLOUR_FLAME);
    fx_kick(effects, opening.dir, 0.16);
}

static Particle blaze(Vec2 at, double radius)
{
    return (Particle){PARTICLE_FIRE,
                      "blaze",
                      .ticks = 34,
                      .is_low = true,
                      .at = at,
                      .dir = {radius * 0.75, 0},
                      .size = radius * 0.44,
                      .end_size = radius * 0.62,
                      .colour = COLOUR_WHITE};
}

static void scorch(Effects *effects, Vec2 at, double radius)
{
    fx_add(effects, (Particle){PARTICLE_SPRITE, "scorch", .ticks = 6, .stays = true, .at = at,
                               .size = 0.3, .end_size = radius * 0.6, .colour = COLOUR_WHITE});
}

/* Powder goes up as well as out. */
static void raise_column(Effects *effects, Vec2 at, double radius)
{
    Particle fire = blaze(at, radius * 0.9);
    fire.dir = vec2(0, -radius * 1.25);
    fire.ticks = 42;
    fx_scatter(effects, 4, 0.3,
               (Particle){PARTICLE_SPRITE, "puff", .born_tick = 10, .ticks = 64, .is_low = true,
                          .at = raised(at, 1), .dir = {0, -radius}, .size = 0.5,
                          .end_size = radius * 0.55, .colour = SMOKE});
    fx_scatter(effects, 5, 0.35, fire);
    fx_scatter(effects, 10, PI,
               (Particle){PARTICLE_DISC, .ticks = 50, .at = at, .dir = {radius * 1.4, 0},
                          .hop = 1.6, .size = 0.09, .end_size = 0.04, .colour = COLOUR_FLAME,
                          .end_colour = COLOUR_EMBER});
    fx_rumble(effects, 0.1 * radius, 26);
}

static void explode(Effects *effects, const Event *event, double radius)
{
    const Vec2 at = event->at;
    if (effects->blast_busy_tick - effects->clock > BLAST_BUSIEST_TICKS) {
        Particle fire = blaze(at, radius * 1.5);
        fire.dir = vec2(0, -0.6);
        fx_add(effects, fire);
        return;
    }
    effects->blast_busy_tick = int_max(effects->blast_busy_tick, effects->clock) + BLAST_BUSY_TICKS;
    scorch(effects, at, radius);
    fx_add(effects,
           (Particle){PARTICLE_DISC, .ticks = 12, .is_low = true, .at = at, .size = radius * 0.6,
                      .end_size = radius, .colour = colour_fade(COLOUR_EMBER, 0.3)});
    fx_scatter(effects, 7, PI,
               (Particle){PARTICLE_SPRITE, "puff", .born_tick = 3, .ticks = 46, .is_low = true,
                          .at = at, .dir = {radius, 0}, .size = 0.4, .end_size = radius * 0.5,
                          .colour = SMOKE});
    if (event->by.kind == ACTOR_PROP && radius > 1.5) {
        raise_column(effects, at, radius);
    }
    fx_scatter(effects, 9, PI, blaze(at, radius));
    fx_add(effects,
           (Particle){PARTICLE_LIGHT, "spark", .ticks = 9, .is_low = true, .at = at,
                      .size = radius * 1.7, .end_size = radius * 0.5, .colour = COLOUR_FLAME});
    fx_sparks(effects, at, vec2(radius * 1.5, 0), PI, COLOUR_EMBER);
    fx_shockwave(effects, at, radius, COLOUR_FLAME);
    fx_glow(effects, at, radius * 1.5, colour_fade(COLOUR_EMBER, 0.6));
    fx_shake(effects, 0.07 * radius);
}

static void dazzle(Effects *effects, Vec2 at, double radius)
{
    fx_add(effects, (Particle){PARTICLE_LIGHT, "spark", .ticks = 14, .at = at, .size = 4,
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
        explode(effects, event, weapon->reach);
    } else {
        fx_sparks(effects, event->at, vec2(0.8, 0), PI, colour_of_actor(event->by));
    }
}

static void show_dent(Effects *effects, const World *world, const Event *event)
{
    if (knocks_find(&effects->dents, event->who.index) == NULL) {
        knocks_add(&effects->dents,
                   (Knock){event->who.index, world->tick, event->at, .dir = blow_direction(event)});
    }
    fx_scatter(effects, 3, 1,
               (Particle){PARTICLE_SPRITE, "splinter", .ticks = 22, .at = event->at,
                          .dir = vec2_scale(blow_direction(event), 1.3), .hop = 0.6, .size = 0.5,
                          .end_size = 0.5, .spin = 9, .colour = COLOUR_WHITE});
}

static void show_break(Effects *effects, const World *world, const Event *event)
{
    const Material material = prop_profile(world, &world->props[event->who.index])->material;
    if (material == MATERIAL_POWDER) {
        return;
    }
    fx_puffs(effects, event->at,
             material == MATERIAL_ICE ? colour_fade(COLOUR_ICE, 0.7) : COLOUR_DUST);
    if (material == MATERIAL_ICE) {
        fx_sparks(effects, event->at, vec2(1.6, 0), PI, COLOUR_ICE);
    }
    fx_kick(effects, blow_direction(event), 0.07);
}

/* The dust is squeezed out to both sides, all along it. */
static void show_landing(Effects *effects, const Event *event)
{
    const Vec2 side = vec2_scale(vec2_perpendicular(blow_direction(event)), 1.7);
    for (int i = 1; i <= 2; i++) {
        const Vec2 at = vec2_lerp(event->from, event->at, 0.45 * i);
        fx_dust(effects, at, side, 0.7);
        fx_dust(effects, at, vec2_scale(side, -1), 0.7);
        scorch(effects, at, 1.5);
    }
    fx_shockwave(effects, vec2_lerp(event->from, event->at, 0.7), 3, COLOUR_MIST);
    fx_kick(effects, vec2(0, 1), 0.26);
    fx_rumble(effects, 0.12, 30);
}

void demolition_show(Effects *effects, const World *world, const Event *event)
{
    switch (event->kind) {
    case EVENT_DOOR_OPENED:
        show_opening(effects, world, event);
        break;
    case EVENT_BURST:
        show_burst(effects, &world->rules->weapons[int_max(event->weapon, 0)], event);
        break;
    case EVENT_DENTED:
        show_dent(effects, world, event);
        break;
    case EVENT_PROP_BROKE:
        show_break(effects, world, event);
        break;
    case EVENT_LANDED:
        show_landing(effects, event);
        break;
    case EVENT_TOPPLED:
        fx_debris(effects, "bit_rubble", 3, event->at);
        fx_puffs(effects, event->at, COLOUR_DUST);
        break;
    case EVENT_PORTCULLIS_RAISED:
        fx_puffs(effects, event->at, COLOUR_DUST);
        break;
    default:
        break;
    }
}
