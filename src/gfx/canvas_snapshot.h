/* Small copies of what an offscreen canvas has drawn, kept by another canvas like its sprites. */
#ifndef GFX_CANVAS_SNAPSHOT_H
#define GFX_CANVAS_SNAPSHOT_H

#include "base/hash.h"
#include "gfx/canvas.h"

typedef struct {
    Hash key;             /* of everything that decides its look, its size included */
    const Canvas *source; /* offscreen; NULL keeps an empty picture */
    Rect part;            /* of the source; it is smoothest at twice the size */
    int width, height;
} Snapshot;

void canvas_keep_snapshot(Canvas *canvas, const Snapshot *snapshot);
/* Returns false if it is not kept, or no longer. */
bool canvas_draw_snapshot(Canvas *canvas, Hash key, Vec2 corner, Colour tint);
void canvas_drop_snapshot(Canvas *canvas, Hash key);

#endif
