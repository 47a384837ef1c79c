/* Decides how the events of gold, gear and the Mimic look. */
#ifndef RENDER_FX_LOOT_EFFECTS_H
#define RENDER_FX_LOOT_EFFECTS_H

#include "render/fx/effects.h"

/* Does nothing for an event of another kind. */
void loot_effects_show(Effects *effects, const World *world, const Event *event);

#endif
