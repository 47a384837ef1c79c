/* The building blocks of visual effects: flashes, sparks, rings, floating text and screen shake.
 * Each starts at `effects->clock`. */
#ifndef RENDER_FX_FX_H
#define RENDER_FX_FX_H

#include "render/fx/effects.h"
#include "render/scene.h"

void fx_shake(Effects *effects, double tiles);
void fx_flash(Effects *effects, Colour colour, double opacity);
/* What is left of each: how far the picture is thrown, in tiles, and the veil over all of it. */
Vec2 fx_shake_at(const Effects *effects, double clock);
Colour fx_flash_at(const Effects *effects, double clock);

/* The particle's `born_tick` is its delay. */
void fx_add(Effects *effects, Particle particle);
/* Adds `count` of a particle, each a little different, fanned `spread` radians about its way. */
void fx_scatter(Effects *effects, int count, double spread, Particle model);

void fx_ring(Effects *effects, Vec2 at, double from, double to, Colour colour);
void fx_glow(Effects *effects, Vec2 at, double radius, Colour colour);
void fx_sparks(Effects *effects, Vec2 at, Vec2 dir, double spread, Colour colour);
void fx_puffs(Effects *effects, Vec2 at, Colour colour);
/* Both borrow their strings for as long as the effects last. */
void fx_words(Effects *effects, Vec2 at, const char *text, Colour colour);
void fx_debris(Effects *effects, const char *sprite, int count, Vec2 at);

#endif
