/* One attempt at one room. Equal definitions and equal TickInputs give equal worlds, tick for
 * tick. Nothing here reads a clock, file or device. Anyone may read a world; only world_step and
 * snapshot_restore change it. */
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "sim/outcome.h"
#include "sim/world_state.h"

typedef struct {
    const Rules *rules; /* borrowed, as is the room: both must outlive the world */
    const Room *room;
    HeroSet party;
    HeroSet fallen;     /* those of the party who enter as ghosts */
    const Pings *pings; /* copied; may be NULL */
    int simulation;     /* for a replay: the version that played it; 0 means this one */
} WorldDef;

/* The caller owns the result. */
World *world_create(const WorldDef *def);
void world_destroy(World *world); /* Accepts NULL. */

/* Advances exactly one tick. Cannot fail. Returns `&world->events`. */
const EventList *world_step(World *world, const TickInput *input);

/* Covers the whole state but `clock_tick`. Comparable between compatible simulations. */
uint64_t world_hash(const World *world);

#endif
