/* A canvas in memory whose pixels a test can read. */
#ifndef GFX_SHEET_H
#define GFX_SHEET_H

#include "support/check.h"

#include "base/hash.h"
#include "gfx/canvas_internal.h"

#define BLACK 0x000000ffU

static inline Canvas *sheet_create(int width, int height)
{
    Error err;
    Canvas *canvas = canvas_create_offscreen(width, height, DATA_DIR, &err);
    assert_non_null(canvas);
    return canvas;
}

static inline void sheet_wipe(Canvas *canvas)
{
    canvas_rect(canvas, canvas_bounds(canvas), BLACK);
}

static inline Colour sheet_pixel(const Canvas *canvas, int x, int y)
{
    const uint32_t *pixels = canvas->surface->pixels;
    return pixels[y * canvas->surface->pitch / 4 + x] << 8 | 0xffU;
}

/* How much has been drawn on black, in white pixels. */
static inline double sheet_ink(const Canvas *canvas)
{
    double ink = 0;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const SDL_Color colour = colour_to_sdl(sheet_pixel(canvas, x, y));
            ink += (colour.r + colour.g + colour.b) / (3 * 255.0);
        }
    }
    return ink;
}

static inline uint64_t sheet_hash(const Canvas *canvas)
{
    Hash hash = hash_start();
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            hash_int(&hash, sheet_pixel(canvas, x, y));
        }
    }
    return hash.value;
}

#endif
