/* The Mimic, once it has woken. Until then loot.h draws it as a shop's keeper. */
#ifndef RENDER_ACTORS_MIMIC_H
#define RENDER_ACTORS_MIMIC_H

#include "render/scene.h"

/* To the rules it is also staggered while it wakes, which is no time for stars. */
bool mimic_is_staggered(const World *world, const Enemy *mimic);

void mimic_draw(const Scene *scene, int index);
/* The move that it is winding up, by the sprite move_<weapon>; and its health, atop the frame. */
void mimic_draw_above(const Scene *scene, int index);

#endif
