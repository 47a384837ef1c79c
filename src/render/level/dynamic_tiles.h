/* The tiles that change, but for doors: exits, portcullises, spikes and fire. */
#ifndef RENDER_LEVEL_DYNAMIC_TILES_H
#define RENDER_LEVEL_DYNAMIC_TILES_H

#include "render/scene.h"

void dynamic_tiles_draw(const Scene *scene);

#endif
