/* What enemies have been given to do: sentries' rounds, and who rings which bell. */
#ifndef RENDER_OVERLAYS_DUTIES_H
#define RENDER_OVERLAYS_DUTIES_H

#include "render/scene.h"

void duties_draw_ground(const Scene *scene);
void duties_draw_above(const Scene *scene);

/* How far a bell hangs from the upright, in radians. */
double duties_bell_tilt(const Scene *scene, const Prop *bell);

#endif
