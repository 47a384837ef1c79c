/* A room's walls. Each of these paints what shows in one tile, which may be nothing. */
#ifndef RENDER_LEVEL_WALL_PAINT_H
#define RENDER_LEVEL_WALL_PAINT_H

#include "render/level/decor.h"

/* On an open tile. Walls throw their shadows south and east, where the moon does not reach. */
void wall_paint_shadow(const Painter *painter, const Room *room, int column, int row);
void wall_paint_face(const Painter *painter, const Decor *decor, int column, int row);
/* With battlements on an outer wall above ground. The room's light does not fall on it. */
void wall_paint_top(const Painter *painter, const Decor *decor, int column, int row);

#endif
