/* Gold and what it buys: coins, shop items, the shop's keeper and the party's purse. All of these
 * draw nothing in a room without an inventory. */
#ifndef RENDER_ACTORS_LOOT_H
#define RENDER_ACTORS_LOOT_H

#include "render/scene.h"

void loot_draw_ground(const Scene *scene);
/* The pedestals and the keeper that stand south of `north`, and no further south than `south`. */
void loot_draw_between(const Scene *scene, double north, double south);
/* With the passes, in a corner of the frame. */
void loot_draw_purse(const Scene *scene);

/* A coin and a number on a plate, `height` tiles high, dull if the purse holds less. */
void loot_draw_price(const Scene *scene, int price, Vec2 centre, double height);
void loot_draw_item(const Scene *scene, int item, SpriteDraw draw);

#endif
