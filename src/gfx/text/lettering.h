/* A layout as pixels. Letters are white, for a tint to colour. Emoji have colours of their own,
 * and so a picture of their own, which goes over the letters'. */
#ifndef GFX_TEXT_LETTERING_H
#define GFX_TEXT_LETTERING_H

#include "gfx/text/layout.h"

typedef enum { LETTERING_PLAIN, LETTERING_COLOURED, LETTERING_LAYERS } LetteringLayer;

typedef struct {
    SDL_Surface *pixels; /* ARGB8888, for the caller to free; NULL if there is nothing to see */
    SDL_Point corner;    /* in the layout */
} Lettering;

/* With the style's dark edge. What reaches far above or below its line is cut off. */
Lettering lettering_paint(const Layout *layout, LetteringLayer layer, const TextStyle *style);

#endif
