/* The killed, from the blow until they lie still. `age` is in ticks since that blow. */
#ifndef RENDER_ACTORS_CORPSE_H
#define RENDER_ACTORS_CORPSE_H

#include "render/actors/rig.h"
#include "render/scene.h"

/* Moves, poses and dims a figure that is as outfit.h gave it, and takes its hat and weapon. */
void corpse_pose(const Body *body, double age, Figure *figure);
/* That hat and weapon, in flight or on the floor. It takes the figure before corpse_pose. */
void corpse_draw_dropped(const Scene *scene, const Body *body, double age, const Figure *figure);
/* Whether it has come down for the first time. */
bool corpse_has_landed(const Body *body, double age);
/* All of it. */
void corpse_draw(const Scene *scene, const Body *body, double age, Figure figure);

#endif
