/* Enemies at their posts: sleeping, dicing, eating, reading or keeping watch, and starting up. */
#ifndef RENDER_ACTORS_PASTIMES_H
#define RENDER_ACTORS_PASTIMES_H

#include "render/actors/rig.h"
#include "render/scene.h"

/* The bed or mat of that enemy, alive or dead, and whatever it has left on it. */
void pastime_draw_ground(const Scene *scene, int index);

/* Takes a figure in its fighting pose, and puts it back at its pastime, or as far from there as it
 * has yet to rise. */
void pastime_pose(const Scene *scene, int index, Grip grip, Figure *figure);
/* What lies over that figure: a blanket, a book, a lantern's light. */
void pastime_draw_over(const Scene *scene, int index, const Figure *figure);

#endif
