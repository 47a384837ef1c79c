/* Fills any shape with smooth edges, given only how far a point is from its outline.
 *
 * SDL draws no smooth edges itself, and its software renderer is slow at triangles and snaps them
 * to whole pixels. Runs of pixels are quick on it, and look the same on every renderer. */
#ifndef GFX_RASTER_H
#define GFX_RASTER_H

#include "gfx/canvas.h"
#include "gfx/texture_cache.h"

typedef struct {
    /* Negative inside. It may fall short of the true distance. It may exceed it only to say how far
     * to the right the row stays as it is: wholly in, or wholly out. */
    double (*distance)(const void *shape, Vec2 point);
    const void *shape;
    Rect bounds;
} Outline;

void raster_fill(Canvas *canvas, Outline outline, Colour colour);
/* The shape as a white picture, kept under `key`, for one that comes again and again. */
Picture *raster_mask(Canvas *canvas, Hash key, Outline outline);

#endif
