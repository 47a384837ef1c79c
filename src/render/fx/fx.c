#include "render/fx/fx.h"

#define GLOOM_OPACITY 0.5
#define RAYS_TILES 2.0 /* the radius of their sprite */

enum {
    SHAKE_TICKS = 18,
    KICK_TICKS = 14,
    FLASH_TICKS = 10,
    FLASH_GAP_TICKS = 20,
    IMPACT_TICKS = 7
};

static double impulse_left(Impulse impulse, double clock)
{
    const double left = real_clamp(1 - (clock - impulse.tick) / int_max(impulse.ticks, 1), 0, 1);
    return impulse.strength * left * left;
}

/* Unless what is left of the last is stronger. Returns whether it did. */
static bool restart(Impulse *impulse, Impulse fresh)
{
    const bool is_stronger = fresh.strength >= impulse_left(*impulse, fresh.tick);
    *impulse = is_stronger ? fresh : *impulse;
    return is_stronger;
}

Vec2 fx_shake_at(const Effects *effects, double clock)
{
    const Vec2 shake =
        vec2_scale(vec2(sin(clock * 1.9), cos(clock * 2.7)), impulse_left(effects->shake, clock));
    const double spring = cos((clock - effects->kick.tick) * 0.55);
    return vec2_along(shake, effects->kick_dir, impulse_left(effects->kick, clock) * spring);
}

Colour fx_flash_at(const Effects *effects, double clock)
{
    return colour_fade(effects->flash_colour, impulse_left(effects->flash, clock));
}

Colour fx_gloom_at(const Effects *effects, double clock)
{
    return colour_fade(COLOUR_INK, GLOOM_OPACITY * sqrt(impulse_left(effects->gloom, clock)));
}

void fx_shake(Effects *effects, double tiles)
{
    fx_rumble(effects, tiles, SHAKE_TICKS);
}

void fx_rumble(Effects *effects, double tiles, int ticks)
{
    restart(&effects->shake, (Impulse){effects->clock, ticks, tiles});
}

void fx_kick(Effects *effects, Vec2 dir, double tiles)
{
    if (restart(&effects->kick, (Impulse){effects->clock, KICK_TICKS, tiles})) {
        effects->kick_dir = dir;
    }
}

void fx_flash(Effects *effects, Colour colour, double opacity)
{
    if (effects->clock - effects->flash.tick >= FLASH_GAP_TICKS ||
        opacity > effects->flash.strength) {
        effects->flash = (Impulse){effects->clock, FLASH_TICKS, opacity};
        effects->flash_colour = colour;
    }
}

void fx_gloom(Effects *effects, int ticks)
{
    effects->gloom = (Impulse){effects->clock, ticks, 1};
}

void fx_add(Effects *effects, Particle particle)
{
    const Cell landing = cell_at(vec2_add(particle.at, particle.dir));
    particle.stays = particle.stays && room_tile(effects->room, landing) == TILE_FLOOR;
    particle.born_tick += effects->clock;
    Particles *fleeting = particle.is_low ? &effects->floor : &effects->air;
    particles_add(particle.stays ? &effects->stains : fleeting, particle);
}

void fx_scatter(Effects *effects, int count, double spread, Particle model)
{
    Random *random = &effects->random;
    for (int i = 0; i < count; i++) {
        const double turn = spread * (2 * (i + random_real(random, 0, 1)) / count - 1);
        const double reach = random_real(random, 0.35, 1);
        const double bulk = random_real(random, 0.7, 1.2);
        Particle particle = model;
        particle.dir = vec2_scale(vec2_rotate(model.dir, vec2_from_radians(turn)), reach);
        particle.size *= bulk;
        particle.end_size *= bulk;
        particle.spin *= random_real(random, -1, 1);
        particle.ticks = real_round(model.ticks * random_real(random, 0.7, 1.2));
        fx_add(effects, particle);
    }
}

void fx_ring(Effects *effects, Vec2 at, double from, double to, Colour colour)
{
    fx_add(effects, (Particle){PARTICLE_RING, .ticks = 20, .at = at, .size = from, .end_size = to,
                               .colour = colour});
}

void fx_glow(Effects *effects, Vec2 at, double radius, Colour colour)
{
    fx_add(effects, (Particle){PARTICLE_GLOW, .ticks = 16, .at = at, .size = radius,
                               .end_size = radius, .colour = colour});
}

void fx_rays(Effects *effects, Vec2 at, double radius, int ticks, Colour colour)
{
    fx_add(effects, (Particle){PARTICLE_LIGHT, "rays", .ticks = ticks, .is_low = true, .at = at,
                               .size = 0.6 * radius / RAYS_TILES, .end_size = radius / RAYS_TILES,
                               .colour = colour});
}

void fx_shockwave(Effects *effects, Vec2 at, double radius, Colour colour)
{
    fx_add(effects, (Particle){PARTICLE_RING, .ticks = 28, .is_low = true, .at = at, .size = 0.6,
                               .end_size = radius, .colour = colour});
}

void fx_impact(Effects *effects, Vec2 at, Vec2 dir, double size, Colour colour)
{
    fx_add(effects, (Particle){PARTICLE_IMPACT, "impact", .ticks = IMPACT_TICKS, .at = at,
                               .size = size, .end_size = 0.6 * size, .radians = radians_of(dir),
                               .colour = COLOUR_WHITE, .end_colour = colour});
}

void fx_dust(Effects *effects, Vec2 at, Vec2 dir, double spread)
{
    fx_scatter(effects, spread < PI ? 7 : 12, spread,
               (Particle){PARTICLE_SPRITE, "puff", .ticks = 44, .is_low = true, .at = at,
                          .dir = dir, .size = 0.45, .end_size = 1.1, .colour = COLOUR_DUST});
}

void fx_sparks(Effects *effects, Vec2 at, Vec2 dir, double spread, Colour colour)
{
    fx_scatter(effects, spread < PI ? 6 : 12, spread,
               (Particle){PARTICLE_SPARK, .ticks = 16, .at = at, .dir = dir, .size = 0.11,
                          .end_size = 0.03, .colour = COLOUR_WHITE, .end_colour = colour});
}

void fx_puffs(Effects *effects, Vec2 at, Colour colour)
{
    fx_scatter(effects, 6, PI,
               (Particle){PARTICLE_SPRITE, "puff", .ticks = 26, .at = at, .dir = {0.75, 0},
                          .size = 0.25, .end_size = 0.55, .colour = colour});
}

void fx_words(Effects *effects, Vec2 at, const char *text, Colour colour)
{
    fx_add(effects, (Particle){PARTICLE_WORDS, text, .ticks = 70, .at = raised(at, 1.1),
                               .dir = {0, -0.6}, .size = 0.42, .colour = colour});
}

void fx_debris(Effects *effects, const char *sprite, int count, Vec2 at)
{
    fx_scatter(effects, count, PI,
               (Particle){PARTICLE_SPRITE, sprite, .ticks = 28, .stays = true, .at = at,
                          .dir = {0.95, 0}, .hop = 0.5, .size = 0.65, .end_size = 0.65, .spin = 9,
                          .colour = COLOUR_WHITE, .end_colour = COLOUR_MIST});
}
