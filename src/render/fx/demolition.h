/* The fire, dust and light of doors, blasts and furniture. What stays of them is in wreckage.h. */
#ifndef RENDER_FX_DEMOLITION_H
#define RENDER_FX_DEMOLITION_H

#include "render/fx/effects.h"

/* For any event; most are none of its business. */
void demolition_show(Effects *effects, const World *world, const Event *event);

#endif
