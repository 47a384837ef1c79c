/* Shots in flight. Each is the sprite shot_<weapon>. */
#ifndef RENDER_ACTORS_PROJECTILES_H
#define RENDER_ACTORS_PROJECTILES_H

#include "render/scene.h"

#define CHAIN_LINK_LENGTH 0.24 /* tiles */

void projectiles_draw(const Scene *scene);
void projectiles_draw_chain(const Painter *painter, Vec2 from, Vec2 to);

#endif
