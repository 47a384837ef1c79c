/* Stands in for a character that no font has: a box that holds its number in hexadecimal, so that
 * two names still differ. Lengths are in pixels. */
#ifndef GFX_TEXT_CODE_BOX_H
#define GFX_TEXT_CODE_BOX_H

#include "gfx/text/face.h"

int code_box_advance(uint32_t code, int em);
/* With the digits of `face`. The caller frees the pixels. */
GlyphImage code_box_image(Face *face, uint32_t code, int em);

#endif
