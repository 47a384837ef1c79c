/* A stroked arc as triangles whose edges fade out. A thin curve is a run for nearly every pixel,
 * where a GPU needs a few triangles for every ten. */
#ifndef GFX_ARC_MESH_H
#define GFX_ARC_MESH_H

#include "gfx/canvas.h"

/* The canvas must have an atlas. */
void arc_mesh_draw(Canvas *canvas, Arc arc, Stroke stroke);

#endif
