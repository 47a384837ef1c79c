#include "render/canvas_layer.h"

#include "render/canvas_private.h"

static const Picture *paint_layer(Canvas *canvas, const Layer *layer)
{
    const SDL_Rect place = rect_to_sdl(layer->place);
    const Picture picture = {.texture =
                                 SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                                   SDL_TEXTUREACCESS_TARGET, place.w, place.h),
                             .width = place.w,
                             .height = place.h};
    if (picture.texture != NULL) {
        const Rect clip = canvas->clip;
        SDL_SetRenderTarget(canvas->renderer, picture.texture);
        canvas_clip(canvas, (Rect){0, 0, place.w, place.h});
        layer->paint(canvas, layer->subject);
        SDL_SetRenderTarget(canvas->renderer, NULL);
        canvas_clip(canvas, clip);
    }
    return texture_cache_add(&canvas->cache, layer->key, picture);
}

void canvas_layer(Canvas *canvas, Layer layer)
{
    const Picture *picture = texture_cache_find(&canvas->cache, layer.key);
    if (picture == NULL) {
        picture = paint_layer(canvas, &layer);
    }
    const SDL_Rect place = rect_to_sdl(layer.place);
    SDL_RenderCopy(canvas->renderer, picture->texture, NULL, &place);
}

void canvas_shade(Canvas *canvas, Rect rect, const Colour *grid, int columns, int rows)
{
    /* In the layer's own format, the software renderer needs no general conversion. */
    SDL_Surface *samples =
        SDL_CreateRGBSurfaceWithFormat(0, columns, rows, 32, SDL_PIXELFORMAT_RGB888);
    if (samples == NULL) {
        return;
    }
    SDL_ConvertPixels(columns, rows, SDL_PIXELFORMAT_RGBA8888, grid, columns * (int)sizeof(Colour),
                      SDL_PIXELFORMAT_RGB888, samples->pixels, samples->pitch);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(canvas->renderer, samples);
    SDL_FreeSurface(samples);
    const SDL_Rect place = rect_to_sdl(rect);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_MOD);
    SDL_RenderCopy(canvas->renderer, texture, NULL, &place);
    SDL_DestroyTexture(texture);
}
