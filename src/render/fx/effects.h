/* Decides how each event looks. */
#ifndef RENDER_FX_EFFECTS_H
#define RENDER_FX_EFFECTS_H

#include "base/random.h"
#include "render/fx/particles.h"
#include "sim/world.h"

/* Something that starts at full strength and dies away. */
typedef struct {
    int tick;
    double strength;
} Impulse;

/* Start from a room, and zeroes. */
typedef struct {
    const Room *room;
    Particles air, ground;
    Particles lights; /* the bright ones, which a player can switch off */
    Impulse shake, flash;
    Colour flash_colour;
    Random random;
    int clock;
} Effects;

/* Starts the effects of `world->events`, as of `effects->clock`. */
void effects_start(Effects *effects, const World *world);

#endif
