/* All of a room that never changes: floor, moat, walls, dressing, light and what lies outside.
 * It is painted in square chunks, each the first time it shows at a zoom, and afterwards only
 * copied. */
#ifndef RENDER_LEVEL_SCENERY_H
#define RENDER_LEVEL_SCENERY_H

#include "base/hash.h"
#include "render/level/decor.h"
#include "render/painter.h"

typedef struct {
    Decor decor;
    Hash look; /* equal for rooms that look alike, which then share their chunks */
} Scenery;

/* Borrows `room`. */
Scenery scenery_plan(const Room *room);
void scenery_free(Scenery *scenery);

/* Covers the camera's whole frame. */
void scenery_draw(const Scenery *scenery, const Painter *painter);
/* The torches' flames, which do move. */
void scenery_draw_flames(const Scenery *scenery, const Painter *painter);
void flame_draw(const Painter *painter, Vec2 at, double scale);

#endif
