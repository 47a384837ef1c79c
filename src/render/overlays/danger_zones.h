/* Where something is about to hurt, drawn on the floor: wind-ups, fuses and falling stone. */
#ifndef RENDER_OVERLAYS_DANGER_ZONES_H
#define RENDER_OVERLAYS_DANGER_ZONES_H

#include "render/scene.h"

void danger_zones_draw(const Scene *scene);

#endif
