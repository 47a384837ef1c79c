/* Doors: shut, swung open, or burst off their hinges and lying in the room. Each was somebody's, so
 * they differ. */
#ifndef RENDER_LEVEL_DOORS_H
#define RENDER_LEVEL_DOORS_H

#include "render/fx/wreckage.h"

enum { DOOR_LOOK_COUNT = 6 };

/* The names of their sprites. */
extern const char *const DOOR_LOOKS[DOOR_LOOK_COUNT];

/* The way through a doorway, from the floor on one side of it. */
Vec2 doorway_direction(const Room *room, Cell cell);

/* What an EVENT_DOOR_OPENED amounts to. The Rogue and the garrison use the handle, as does anyone
 * once the room is won. */
Knock door_opening(const World *world, const Event *event);

/* The doors themselves are on the floor's layer, so that they hide nobody. */
void doors_draw(const Scene *scene, const Knocks *openings, WreckageLayer layer);

#endif
