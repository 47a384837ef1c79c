#include "gfx/canvas_snapshot.h"

#include "gfx/canvas_internal.h"

/* In ARGB8888; NULL on failure. */
static SDL_Surface *resample(const Snapshot *snapshot)
{
    SDL_Surface *source = snapshot->source->surface;
    const SDL_Rect part =
        rect_to_sdl(rect_overlap(snapshot->part, canvas_bounds(snapshot->source)));
    SDL_Surface *small = SDL_CreateRGBSurfaceWithFormat(0, snapshot->width, snapshot->height, 32,
                                                        source->format->format);
    SDL_RenderFlush(snapshot->source->renderer);
    SDL_Surface *opaque = small != NULL && SDL_SoftStretchLinear(source, &part, small, NULL) == 0
                              ? SDL_ConvertSurfaceFormat(small, SDL_PIXELFORMAT_ARGB8888, 0)
                              : NULL;
    SDL_FreeSurface(small);
    return opaque;
}

void canvas_keep_snapshot(Canvas *canvas, const Snapshot *snapshot)
{
    canvas_drop_snapshot(canvas, snapshot->key);
    canvas_keep(canvas, snapshot->key, snapshot->source != NULL ? resample(snapshot) : NULL,
                vec2(0, 0));
}

bool canvas_draw_snapshot(Canvas *canvas, Hash key, Vec2 corner, Colour tint)
{
    Picture *picture = texture_cache_find(&canvas->cache, key);
    if (picture != NULL) {
        canvas_picture(canvas, picture, &(SpriteDraw){.at = corner, .tint = tint});
    }
    return picture != NULL;
}

void canvas_drop_snapshot(Canvas *canvas, Hash key)
{
    texture_cache_remove(&canvas->cache, key);
}
