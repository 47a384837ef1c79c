/* Pictures that are costly to paint and never change: painted once, then kept like sprites. */
#ifndef GFX_CANVAS_LAYER_H
#define GFX_CANVAS_LAYER_H

#include "base/hash.h"
#include "gfx/canvas.h"

typedef struct {
    Hash key;   /* of everything that decides its look, its size included */
    Rect place; /* whole pixels */
    /* Must cover the whole canvas that it is given, which is the size of `place`. */
    void (*paint)(Canvas *canvas, const void *subject);
    const void *subject;
} Layer;

void canvas_layer(Canvas *canvas, Layer layer);
/* While drawing unseen, makes a sprite that a layer is about to need, so that the two do not cost
 * the same frame. Otherwise it does nothing. `scale` is as in a SpriteDraw. */
void canvas_prepare_sprite(Canvas *canvas, const char *name, double scale);

/* Multiplies `rect` by a grid of colours, stretched smoothly over it. Its outermost half a cell
 * must lie outside the clip. */
void canvas_shade(Canvas *canvas, Rect rect, const Colour *grid, int columns, int rows);

#endif
