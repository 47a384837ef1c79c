/* A stroked arc as triangles whose edges fade out. On a GPU this is far cheaper than raster.h,
 * which needs a span for nearly every pixel of a thin curve. */
#ifndef GFX_ARC_MESH_H
#define GFX_ARC_MESH_H

#include "gfx/canvas.h"

/* The canvas must have an atlas. */
void arc_mesh_draw(Canvas *canvas, Arc arc, Stroke stroke);

#endif
