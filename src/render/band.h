/* A stroked arc as triangles whose edges fade out. A thin curve is a run for nearly every pixel,
 * where a GPU needs a few triangles for every ten. */
#ifndef RENDER_BAND_H
#define RENDER_BAND_H

#include "render/canvas.h"

/* The canvas must have an atlas. */
void band_draw(Canvas *canvas, Arc arc, Stroke stroke);

#endif
