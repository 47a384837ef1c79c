/* Where a room's torches and wall hangings go, and the light that they give. Rooms do not say:
 * it follows from the tiles alone, so that every room, hand-made or generated, is dressed. */
#ifndef RENDER_LEVEL_DECOR_H
#define RENDER_LEVEL_DECOR_H

#include "gfx/canvas.h"
#include "render/theme.h"
#include "sim/room.h"

typedef struct {
    const char *sprite;
    Vec2 at;
    Vec2 foot; /* the floor in front of it, where its light spreads from */
    bool burns;
    bool lets_in_moonlight;
} Fixture;

typedef struct {
    const Room *room;
    const Theme *theme;
    Fixture *fixtures;
    int count, capacity;
} Decor;

/* Borrows `room`. */
Decor decor_plan(const Room *room);
void decor_free(Decor *decor);

static inline Tile tile_of(const Room *room, int column, int row)
{
    return room_tile(room, (Cell){column, row});
}

/* Whether a tile is something other than wall and nothing. */
bool tile_is_open(Tile tile);
/* How much of a wall tile, from its bottom, shows the wall's south face: 0 to 1. A wall with no
 * floor behind it fills its tile, and has its top in the tile above. */
double wall_face_height(const Room *room, int column, int row);

/* Fills a grid with the light at the centres of its cells, which divide `area`. */
void decor_light(const Decor *decor, Rect area, Colour *grid, int columns, int rows);

#endif
