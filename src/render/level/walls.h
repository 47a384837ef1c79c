/* How a room's tiles are seen, from above and a little to the south. */
#ifndef RENDER_LEVEL_WALLS_H
#define RENDER_LEVEL_WALLS_H

#include "sim/room.h"

static inline Tile tile_of(const Room *room, int column, int row)
{
    return room_tile(room, (Cell){column, row});
}

/* Whether a tile is something other than wall and nothing. */
static inline bool tile_is_open(Tile tile)
{
    return tile != TILE_WALL && tile != TILE_NOTHING;
}

/* How much of a wall tile, from its bottom, shows the wall's south face: 0 to 1. A wall with no
 * floor behind it fills its tile, and has its top in the tile above. */
static inline double wall_face_height(const Room *room, int column, int row)
{
    if (tile_of(room, column, row) != TILE_WALL || !tile_is_open(tile_of(room, column, row + 1))) {
        return 0;
    }
    for (int beside = column - 1; beside <= column + 1; beside++) {
        if (tile_is_open(tile_of(room, beside, row - 1))) {
            return 0.625;
        }
    }
    return 1;
}

/* Where a pattern that repeats every `period` tiles starts, for the tile given. */
static inline int repeat_start(int tile, int period)
{
    return real_floor((double)tile / period) * period;
}

#endif
