/* A boss's wards breaking, his phases passing, and his fall. */
#ifndef RENDER_FX_BOSS_EFFECTS_H
#define RENDER_FX_BOSS_EFFECTS_H

#include "render/fx/effects.h"

/* For any event; most are none of its business. */
void boss_effects_show(Effects *effects, const World *world, const Event *event);

#endif
