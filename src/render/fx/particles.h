/* Short-lived shapes. Each is a function of its age alone, so nothing has to be stepped, and they
 * are as smooth in slow motion as at any frame rate. */
#ifndef RENDER_FX_PARTICLES_H
#define RENDER_FX_PARTICLES_H

#include "render/scene.h"
#include "sim/item.h"

typedef enum {
    PARTICLE_SPRITE, /* size: relative to the sprite's own, as for the next three */
    PARTICLE_FIRE,   /* a sprite that swells, and burns away to nothing */
    PARTICLE_LIGHT,  /* a sprite drawn as light */
    PARTICLE_IMPACT, /* a sprite that is held, and then gone at once */
    PARTICLE_DISC,   /* size: its radius, as for the next three */
    PARTICLE_GLOW,
    PARTICLE_RING,
    PARTICLE_SLASH,  /* an arc of `spin` radians to either side of `radians` */
    PARTICLE_SPARK,  /* a dash along its way; size: its width, as for the next */
    PARTICLE_TRACER, /* a line over the whole of its way */
    PARTICLE_WORDS,  /* size: the em, as for the next */
    PARTICLE_NUMBER, /* with its sign */
    PARTICLE_ITEM,   /* its icon, as a sprite */
} ParticleKind;

typedef struct {
    ParticleKind kind;
    const char *name; /* the sprite or the words; must outlive it */
    int born_tick;
    int ticks;
    bool stays;   /* at its end, in place of fading */
    bool is_low;  /* under figures and warnings */
    Vec2 at, dir; /* it slows to a halt at `at + dir` */
    double hop;   /* the height of its flight */
    double size, end_size;
    double radians, spin;
    Colour colour, end_colour; /* the second 0 for no change */
    union {
        int number;
        const Item *item; /* must outlive it */
    };
} Particle;

enum { PARTICLE_CAPACITY = 512 };

/* Start from zeroes. When it is full, the oldest make way. */
typedef struct {
    Particle items[PARTICLE_CAPACITY];
    int added;
} Particles;

void particles_add(Particles *particles, Particle particle);
/* Lights, impacts and glows are flashes, and left out if the scene has none. */
void particles_draw(const Particles *particles, const Scene *scene);

#endif
