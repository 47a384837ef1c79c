/* Path following: a trail of tiles, with corners cut wherever the straight line is walkable. */
#ifndef BOT_WALK_H
#define BOT_WALK_H

#include "bot/context.h"

/* The exit is among these: taking the party on is for a player to decide. */
#define TILES_BARRED (TILES_UNWALKABLE | TILE_BIT(TILE_OPEN_EXIT) | TILE_BIT(TILE_FIRE))

/* Starts the bots' flood at `from`, on the terms of a gait. */
void walk_flood(const BotContext *ctx, Vec2 from, Gait gait);

Trail walk_find_trail(const BotContext *ctx, Vec2 from, Goal goal, Gait gait);

/* Moves the trail on as far as it can be seen from `from`, and returns the point to head for. */
Vec2 walk_next_corner(const BotContext *ctx, Trail *trail, Vec2 from);

/* One step towards the goal, along the mind's trail, which it renews as needed. */
Intent walk_towards(BotContext *ctx, Goal goal, Gait gait);

/* Of what is left of it, in tiles. */
double walk_trail_length(const Trail *trail, Vec2 from);

#endif
