/* Heroes and enemies: walking, fighting, fallen, and as ghosts. A character is the sprite that has
 * its name, and holds <name>_weapon if there is one; or held_<item>, for a bought weapon. */
#ifndef RENDER_ACTORS_CHARACTERS_H
#define RENDER_ACTORS_CHARACTERS_H

#include "render/scene.h"

/* How much larger than its sprite it is drawn, for the gold that it has eaten. */
static inline double enemy_bulk(const Enemy *enemy)
{
    return 1 + 0.14 * real_min(enemy->growth, 6);
}

/* What lies flat: shadows, and the bodies of the dead. */
void characters_draw_ground(const Scene *scene);
void character_draw_hero(const Scene *scene, HeroClass seat);
void character_draw_enemy(const Scene *scene, int index);

#endif
