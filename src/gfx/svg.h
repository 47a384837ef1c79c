/* SVG files to pixels. */
#ifndef GFX_SVG_H
#define GFX_SVG_H

#include <SDL_surface.h>

#include "base/vec2.h"

/* It is rasterised at the largest size that any of these asks for. */
typedef struct {
    double height, width; /* in pixels */
    double scale;         /* pixels to one SVG unit */
} SvgSize;

typedef struct {
    char *text; /* NULL if the file is missing or unreadable */
    size_t size;
    int height;   /* in pixels */
    Vec2 origin;  /* the pixel at the SVG's (0, 0), or at a part's joint */
    double scale; /* pixels to one SVG unit */
    bool is_part;
    Vec2 joint; /* of a part, in SVG units */
} Svg;

Svg svg_read(const char *path, SvgSize size);
/* Leaves only the group of that id: see canvas_part.h. If there is none, the text is freed. */
void svg_keep_part(Svg *svg, const char *id);
/* Frees the text, and returns ARGB8888 pixels for the caller to free, or NULL. A part's are cropped
 * to what is drawn, which moves the origin. Any thread may call it, even before SDL_Init. */
SDL_Surface *svg_rasterise(Svg *svg);

#endif
