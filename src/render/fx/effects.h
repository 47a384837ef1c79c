/* Decides how each event looks. */
#ifndef RENDER_FX_EFFECTS_H
#define RENDER_FX_EFFECTS_H

#include "base/random.h"
#include "render/fx/knocks.h"
#include "render/fx/particles.h"
#include "sim/world.h"

/* Something that starts at full strength and dies away. */
typedef struct {
    int tick, ticks;
    double strength;
} Impulse;

/* The party's kills that have come hard on each other's heels. */
typedef struct {
    int count;
    int tick; /* of the last, as is the place */
    Vec2 at;
    Colour colour;
} Streak;

/* Start from zeroes, and effects_enter. */
typedef struct {
    const Room *room;
    Knocks openings, dents;
    Particles stains, floor, air; /* the first stay; the first two are under every warning */
    Impulse shake, kick, flash, gloom;
    Vec2 kick_dir;
    Colour flash_colour;
    Streak streak;
    int blast_busy_tick; /* far ahead while many go off, which are then shown sparingly */
    Random random;
    int clock;
} Effects;

/* Ends them all, for a world that has begun or jumped. Borrows its room. */
void effects_enter(Effects *effects, const World *world);
/* Starts the effects of `world->events`, as of `effects->clock`. */
void effects_start(Effects *effects, const World *world);

/* The way that an event's blow went. */
static inline Vec2 blow_direction(const Event *event)
{
    return vec2_towards(event->from, event->at);
}

#endif
