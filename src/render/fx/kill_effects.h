/* The beat of a kill. Time never stops for it, so it is made of a held picture and a kick. */
#ifndef RENDER_FX_KILL_EFFECTS_H
#define RENDER_FX_KILL_EFFECTS_H

#include "render/fx/effects.h"

/* For any event; most are none of its business. */
void kill_effects_show(Effects *effects, const World *world, const Event *event);
/* The count of a multi-kill. */
void kill_effects_draw_streak(const Effects *effects, const Scene *scene);

#endif
