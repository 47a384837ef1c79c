/* Props. Each is the sprite <kind>_<theme>, or else <kind>. Every other one is <kind>_<theme>_2, if
 * there is such a sprite. */
#ifndef RENDER_LEVEL_PROPS_H
#define RENDER_LEVEL_PROPS_H

#include "render/scene.h"

/* What lies flat: planks, and toppled pillars. */
void props_draw_ground(const Scene *scene);
/* Draws nothing for one that is broken or lies flat. */
void prop_draw(const Scene *scene, int index);

#endif
