/* Decides how the events of gold, gear and the Mimic look. */
#ifndef RENDER_GEAR_EFFECTS_H
#define RENDER_GEAR_EFFECTS_H

#include "render/effects.h"

/* Does nothing for an event of another kind. */
void gear_effects_show(Effects *effects, const World *world, const Event *event);

#endif
