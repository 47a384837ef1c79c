/* A boss's airs: his entrance, his mirror, the finery that each phase costs him, and his fall. They
 * are only drawn, so they take no time from the run and stand in nobody's way. */
#ifndef RENDER_ACTORS_KING_H
#define RENDER_ACTORS_KING_H

#include "render/actors/rig.h"
#include "render/scene.h"

/* Whether this is the tick on which his entrance begins to show. */
bool king_begins_entrance(const MotionHistory *history, const World *world);

/* Takes a figure in its fighting pose. Returns false, and leaves it so, if he is busy fighting. */
bool king_pose(const Scene *scene, int index, Figure *figure);
/* What goes behind his figure, and what in front of it. */
void king_draw_behind(const Scene *scene, int index);
void king_draw_in_front(const Scene *scene, int index, const Figure *figure);

/* In place of corpse_draw. */
void king_draw_fall(const Scene *scene, const Body *body, double age, Figure figure);

#endif
