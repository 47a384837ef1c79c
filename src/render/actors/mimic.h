/* The Mimic, once it has woken. Until then there is only the keeper of loot.h. */
#ifndef RENDER_ACTORS_MIMIC_H
#define RENDER_ACTORS_MIMIC_H

#include "render/scene.h"

/* To the rules it also reels while it wakes, which is no time for stars. */
bool mimic_is_staggered(const World *world, const Enemy *mimic);

void mimic_draw(const Scene *scene, int index);
/* The move that it is winding up, by the sprite move_<weapon>; and its health, atop the frame. */
void mimic_draw_above(const Scene *scene, int index);

#endif
