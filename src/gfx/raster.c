#include "gfx/raster.h"

#include "base/maths.h"
#include "gfx/canvas_internal.h"

enum { FULL_COVER = 8, BATCH_RUNS = 128 };

/* Runs of pixels waiting to be drawn, sorted by how much of each pixel the shape covers. */
typedef struct {
    Canvas *canvas;
    Colour colour;
    SDL_Rect runs[FULL_COVER + 1][BATCH_RUNS];
    int counts[FULL_COVER + 1];
} Batches;

static void flush(Batches *batches, int cover)
{
    if (batches->counts[cover] > 0) {
        canvas_fill_rects(batches->canvas, batches->runs[cover], batches->counts[cover],
                          colour_fade(batches->colour, (double)cover / FULL_COVER));
        batches->counts[cover] = 0;
    }
}

static void add_run(Batches *batches, int cover, SDL_Rect run)
{
    if (cover == 0) {
        return;
    }
    if (batches->counts[cover] > 0) {
        SDL_Rect *last = &batches->runs[cover][batches->counts[cover] - 1];
        if (last->y == run.y && last->x + last->w == run.x) {
            last->w += run.w;
            return;
        }
    }
    if (batches->counts[cover] == BATCH_RUNS) {
        flush(batches, cover);
    }
    batches->runs[cover][batches->counts[cover]++] = run;
}

void raster_fill(Canvas *canvas, Outline outline, Colour colour)
{
    const SDL_Rect bounds = rect_to_sdl(rect_grow(outline.bounds, 1));
    const SDL_Rect clip = rect_to_sdl(canvas->clip);
    SDL_Rect area;
    if (colour_to_sdl(colour).a == 0 || !SDL_IntersectRect(&bounds, &clip, &area)) {
        return;
    }
    Batches batches;
    batches.canvas = canvas;
    batches.colour = colour;
    SDL_zeroa(batches.counts);
    const int right = area.x + area.w;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < right;) {
            const double distance = outline.distance(outline.shape, vec2(x + 0.5, y + 0.5));
            const int cover = real_round(real_clamp(0.5 - distance, 0, 1) * FULL_COVER);
            /* Nothing can change before the outline is reached. */
            const int length = (int)real_clamp(fabs(distance) + 0.5, 1, right - x);
            add_run(&batches, cover, (SDL_Rect){x, y, length, 1});
            x += length;
        }
    }
    for (int cover = 1; cover <= FULL_COVER; cover++) {
        flush(&batches, cover);
    }
}

Picture *raster_mask(Canvas *canvas, Hash key, Outline outline)
{
    Picture *picture = texture_cache_find(&canvas->cache, key);
    if (picture != NULL) {
        return picture;
    }
    const SDL_Rect area = rect_to_sdl(outline.bounds);
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, area.w, area.h, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; surface != NULL && y < area.h; y++) {
        Uint32 *row = (Uint32 *)surface->pixels + (ptrdiff_t)y * surface->pitch / 4;
        for (int x = 0; x < area.w; x++) {
            const double distance =
                outline.distance(outline.shape, vec2(area.x + x + 0.5, area.y + y + 0.5));
            row[x] = (Uint32)real_round(real_clamp(0.5 - distance, 0, 1) * 255) << 24 | 0xffffffU;
        }
    }
    return canvas_keep(canvas, key, surface, vec2(-area.x, -area.y));
}
