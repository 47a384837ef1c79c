/* Heroes and enemies: at their posts, walking, fighting, fallen, and as ghosts. This chooses a pose
 * from the state of the world; outfit.h dresses the figure, and rig.h draws it. */
#ifndef RENDER_ACTORS_CHARACTERS_H
#define RENDER_ACTORS_CHARACTERS_H

#include "render/actors/outfit.h"

/* What lies flat: bedding, shadows, and the bodies of the dead. */
void characters_draw_ground(const Scene *scene);
/* Whether it is for character_draw_enemy: it lives, has yet to land, or is a boss. */
bool character_is_upright(const Scene *scene, int index);
void character_draw_hero(const Scene *scene, HeroClass seat);
void character_draw_enemy(const Scene *scene, int index);

#endif
