/* A boss's puzzle: whose wards are down and for how long, and where each hero must stand. */
#ifndef RENDER_OVERLAYS_WARDS_H
#define RENDER_OVERLAYS_WARDS_H

#include "render/scene.h"

/* Both do nothing for an enemy that is neither a living boss nor of his retinue. */
void wards_draw_ground(const Scene *scene, int index);
void wards_draw_above(const Scene *scene, int index);

#endif
