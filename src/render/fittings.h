/* The tiles that change: doors, exits, portcullises, spikes and fire. */
#ifndef RENDER_FITTINGS_H
#define RENDER_FITTINGS_H

#include "render/scene.h"

void fittings_draw(const Scene *scene);

#endif
