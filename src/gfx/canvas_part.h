/* A part of a sprite is a sprite too, named as in "archer#head". In the file it is a group that
 * opens as <g id="head" transform="translate(0 -47)">, and that point is its joint: what is put at
 * `at`, and turned about. It is drawn with no other transform of its own or of a group round it. */
#ifndef GFX_CANVAS_PART_H
#define GFX_CANVAS_PART_H

#include "gfx/canvas.h"

/* In SVG units; zero for a part that is missing. */
Vec2 canvas_joint(Canvas *canvas, const char *part);

#endif
