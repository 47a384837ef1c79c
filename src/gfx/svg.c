#include "gfx/svg.h"

#include <SDL_image.h>
#include <string.h>

#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "gfx/canvas.h"

enum { SVG_SIZE_LIMIT = 1 << 20, RASTER_SIDE_LIMIT = 8192 };

/* SDL_image keeps the view box to itself, but it is what tells where a sprite's origin is. */
static bool read_view_box(const char *svg, Rect *box)
{
    static const char ATTRIBUTE[] = "viewBox=\"";
    const char *next = strstr(svg, ATTRIBUTE);
    if (next == NULL) {
        return false;
    }
    next += strlen(ATTRIBUTE);
    double numbers[4];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        char *end = NULL;
        numbers[i] = strtod(next, &end);
        if (!(fabs(numbers[i]) <= RASTER_SIDE_LIMIT)) {
            return false;
        }
        next = end + strspn(end, ",");
    }
    *box = (Rect){numbers[0], numbers[1], numbers[2], numbers[3]};
    return box->w >= 1 && box->h >= 1;
}

Svg svg_read(const char *path, SvgSize size)
{
    Svg svg = {0};
    svg.text = file_read(path, SVG_SIZE_LIMIT, &svg.size, IGNORE_ERROR);
    Rect box;
    if (svg.text == NULL || !read_view_box(svg.text, &box)) {
        free(svg.text);
        return (Svg){0};
    }
    const double wanted =
        real_max(real_max(size.height, size.scale * box.h), ceil(size.width * box.h / box.w));
    const double tallest = RASTER_SIDE_LIMIT * real_min(1, box.h / box.w);
    svg.height = real_round(real_clamp(wanted, 1, tallest));
    svg.origin = vec2_scale(vec2(-box.x, -box.y), svg.height / box.h);
    return svg;
}

SDL_Surface *svg_rasterise(Svg *svg)
{
    if (svg->text == NULL) {
        return NULL;
    }
    SDL_RWops *stream = SDL_RWFromConstMem(svg->text, (int)svg->size);
    SDL_Surface *rgba = IMG_LoadSizedSVG_RW(stream, 0, svg->height);
    SDL_RWclose(stream);
    free(svg->text);
    svg->text = NULL;
    /* The one layout that the software renderer blends onto a screen with vector code. */
    SDL_Surface *argb = SDL_ConvertSurfaceFormat(rgba, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(rgba);
    return argb;
}
