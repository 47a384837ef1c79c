/* The building blocks of visual effects: flashes, sparks, rings, floating text and screen shake.
 * Each starts at `effects->clock`. */
#ifndef RENDER_FX_FX_H
#define RENDER_FX_FX_H

#include "render/fx/effects.h"

#define COLOUR_DUST 0xd8ccc4b0U

void fx_shake(Effects *effects, double tiles);
void fx_rumble(Effects *effects, double tiles, int ticks);
/* Throws the picture one way, from which it springs back. */
void fx_kick(Effects *effects, Vec2 dir, double tiles);
/* Never more than three a second, but for a stronger one. */
void fx_flash(Effects *effects, Colour colour, double opacity);
/* Darkens the scenery, so that all that is in it stands out. It counts as a flash. */
void fx_gloom(Effects *effects, int ticks);
/* What is left of them: how far the picture is thrown, in tiles, and the two veils. */
Vec2 fx_shake_at(const Effects *effects, double clock);
Colour fx_flash_at(const Effects *effects, double clock);
Colour fx_gloom_at(const Effects *effects, double clock);

/* The particle's `born_tick` is its delay. */
void fx_add(Effects *effects, Particle particle);
/* Adds `count` of a particle, each a little different, fanned `spread` radians about its way. */
void fx_scatter(Effects *effects, int count, double spread, Particle model);

void fx_ring(Effects *effects, Vec2 at, double from, double to, Colour colour);
void fx_glow(Effects *effects, Vec2 at, double radius, Colour colour);
/* A star that is held for a few frames, pointing the way of a blow. At `size` 1 it covers a figure.
 */
void fx_impact(Effects *effects, Vec2 at, Vec2 dir, double size, Colour colour);
/* These three are on the floor, and so may be as large as they like. */
void fx_rays(Effects *effects, Vec2 at, double radius, int ticks, Colour colour);
void fx_shockwave(Effects *effects, Vec2 at, double radius, Colour colour);
void fx_dust(Effects *effects, Vec2 at, Vec2 dir, double spread);

void fx_sparks(Effects *effects, Vec2 at, Vec2 dir, double spread, Colour colour);
void fx_puffs(Effects *effects, Vec2 at, Colour colour);
/* Both borrow their strings for as long as the effects last. */
void fx_words(Effects *effects, Vec2 at, const char *text, Colour colour);
void fx_debris(Effects *effects, const char *sprite, int count, Vec2 at);

#endif
