#include "render/fx/fx.h"

enum { SHAKE_TICKS = 18, FLASH_TICKS = 10 };

static double impulse_left(Impulse impulse, double clock, int ticks)
{
    const double left = real_clamp(1 - (clock - impulse.tick) / ticks, 0, 1);
    return impulse.strength * left * left;
}

Vec2 fx_shake_at(const Effects *effects, double clock)
{
    return vec2_scale(vec2(sin(clock * 1.9), cos(clock * 2.7)),
                      impulse_left(effects->shake, clock, SHAKE_TICKS));
}

Colour fx_flash_at(const Effects *effects, double clock)
{
    return colour_fade(effects->flash_colour, impulse_left(effects->flash, clock, FLASH_TICKS));
}

void fx_shake(Effects *effects, double tiles)
{
    if (tiles > impulse_left(effects->shake, effects->clock, SHAKE_TICKS)) {
        effects->shake = (Impulse){effects->clock, tiles};
    }
}

void fx_flash(Effects *effects, Colour colour, double opacity)
{
    effects->flash = (Impulse){effects->clock, opacity};
    effects->flash_colour = colour;
}

void fx_add(Effects *effects, Particle particle)
{
    const Cell landing = cell_at(vec2_add(particle.at, particle.dir));
    particle.stays = particle.stays && room_tile(effects->room, landing) == TILE_FLOOR;
    particle.born_tick += effects->clock;
    Particles *fleeting = particle.kind == PARTICLE_GLOW ? &effects->lights : &effects->air;
    particles_add(particle.stays ? &effects->ground : fleeting, particle);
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
