/* What is in a room besides its figures: doors, exits, props and shots. A prop is the sprite that
 * has its kind's name, and a shot is shot_<weapon>. */
#ifndef RENDER_THINGS_H
#define RENDER_THINGS_H

#include "render/scene.h"

/* Does nothing for a tile that is all scenery. */
void thing_draw_tile(const Scene *scene, Cell cell);
void thing_draw_prop(const Scene *scene, int index);
void things_draw_shots(const Scene *scene);

#endif
