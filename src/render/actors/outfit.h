/* Who wears and holds what: the sprites of each hero and enemy, found by their names. */
#ifndef RENDER_ACTORS_OUTFIT_H
#define RENDER_ACTORS_OUTFIT_H

#include "render/actors/rig.h"
#include "render/scene.h"

/* How much larger than its sprite it is drawn, for the gold that it has eaten. */
static inline double enemy_bulk(const Enemy *enemy)
{
    return 1 + 0.14 * real_min(enemy->growth, 6);
}

/* These two give a figure that is dressed, armed and in its place, but has no pose yet. */
Figure outfit_hero(const Scene *scene, HeroClass seat);
Figure outfit_enemy(const Scene *scene, int index);

/* Puts an arrow or a bolt on its weapon, if that has such a sprite. */
void outfit_load_weapon(const Scene *scene, Figure *figure);

#endif
