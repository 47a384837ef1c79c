#include "render/fx/fx.h"

enum { SHAKE_TICKS = 18, FLASH_TICKS = 10 };

static double jolt_left(Jolt jolt, double clock, int ticks)
{
    const double left = real_clamp(1 - (clock - jolt.tick) / ticks, 0, 1);
    return jolt.strength * left * left;
}

Vec2 flourish_shake_at(const Effects *effects, double clock)
{
    return vec2_scale(vec2(sin(clock * 1.9), cos(clock * 2.7)),
                      jolt_left(effects->shake, clock, SHAKE_TICKS));
}

Colour flourish_flash_at(const Effects *effects, double clock)
{
    return colour_fade(effects->flash_colour, jolt_left(effects->flash, clock, FLASH_TICKS));
}

void flourish_shake(Effects *effects, double tiles)
{
    if (tiles > jolt_left(effects->shake, effects->clock, SHAKE_TICKS)) {
        effects->shake = (Jolt){effects->clock, tiles};
    }
}

void flourish_flash(Effects *effects, Colour colour, double opacity)
{
    effects->flash = (Jolt){effects->clock, opacity};
    effects->flash_colour = colour;
}

void flourish_add(Effects *effects, Particle particle)
{
    const Cell landing = cell_at(vec2_add(particle.at, particle.way));
    particle.stays = particle.stays && room_tile(effects->room, landing) == TILE_FLOOR;
    particle.born_tick += effects->clock;
    Particles *fleeting = particle.kind == PARTICLE_GLOW ? &effects->lights : &effects->air;
    particles_add(particle.stays ? &effects->ground : fleeting, particle);
}

void flourish_scatter(Effects *effects, int count, double spread, Particle model)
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
        flourish_add(effects, particle);
    }
}

void flourish_ring(Effects *effects, Vec2 at, double from, double to, Colour colour)
{
    flourish_add(effects, (Particle){PARTICLE_RING, .ticks = 20, .at = at, .size = from,
                                     .end_size = to, .colour = colour});
}

void flourish_glow(Effects *effects, Vec2 at, double radius, Colour colour)
{
    flourish_add(effects, (Particle){PARTICLE_GLOW, .ticks = 16, .at = at, .size = radius,
                                     .end_size = radius, .colour = colour});
}

void flourish_sparks(Effects *effects, Vec2 at, Vec2 way, double spread, Colour colour)
{
    flourish_scatter(effects, spread < PI ? 6 : 12, spread,
                     (Particle){PARTICLE_SPARK, .ticks = 16, .at = at, .way = way, .size = 0.11,
                                .end_size = 0.03, .colour = COLOUR_WHITE, .end_colour = colour});
}

void flourish_puffs(Effects *effects, Vec2 at, Colour colour)
{
    flourish_scatter(effects, 6, PI,
                     (Particle){PARTICLE_SPRITE, "puff", .ticks = 26, .at = at, .way = {0.75, 0},
                                .size = 0.25, .end_size = 0.55, .colour = colour});
}

void flourish_words(Effects *effects, Vec2 at, const char *text, Colour colour)
{
    flourish_add(effects, (Particle){PARTICLE_WORDS, text, .ticks = 70, .at = raised(at, 1.1),
                                     .way = {0, -0.6}, .size = 0.42, .colour = colour});
}

void flourish_debris(Effects *effects, const char *sprite, int count, Vec2 at)
{
    flourish_scatter(effects, count, PI,
                     (Particle){PARTICLE_SPRITE, sprite, .ticks = 28, .stays = true, .at = at,
                                .way = {0.95, 0}, .hop = 0.5, .size = 0.65, .end_size = 0.65,
                                .spin = 9, .colour = COLOUR_WHITE, .end_colour = COLOUR_MIST});
}
