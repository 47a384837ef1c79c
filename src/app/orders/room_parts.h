/* Finds what the order editor's pointer is on in the room. Points and lengths are in tiles. */
#ifndef APP_ORDERS_ROOM_PARTS_H
#define APP_ORDERS_ROOM_PARTS_H

#include "app/orders/editor_state.h"

/* The nearest of these orders' marks, an enemy, a prop or a hero; or else the floor. `slack` widens
 * them all. */
OrderPart room_part_at(const World *world, const Orders *orders, Vec2 point, double slack);

/* The living enemy or standing prop there, or nobody. */
Actor room_target_at(const World *world, Vec2 point, double slack);

/* Where the part is in the room. False for one that has no place there. */
bool room_part_place(const World *world, const Orders *orders, OrderPart part, Vec2 *place);

/* The cue that pointing at a hero or an enemy most likely means, or the other if `present` is that
 * already. Anywhere else it is GO, or likewise the next GO. */
Cue room_cue_for(const World *world, Actor who, Cue present);

#endif
