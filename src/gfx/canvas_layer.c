#include "gfx/canvas_layer.h"

#include "gfx/canvas_internal.h"

/* NULL for the screen again. */
static void draw_into(Canvas *canvas, const Picture *layer)
{
    if (canvas->blits) {
        canvas->layer = layer != NULL ? layer->mounted : NULL;
    } else {
        SDL_SetRenderTarget(canvas->renderer, layer != NULL ? layer->texture : NULL);
    }
}

static const Picture *paint_layer(Canvas *canvas, const Layer *layer)
{
    const SDL_Rect place = rect_to_sdl(layer->place);
    Picture picture = {.width = place.w, .height = place.h};
    if (canvas->blits) {
        picture.mounted =
            SDL_CreateRGBSurfaceWithFormat(0, place.w, place.h, 32, SDL_PIXELFORMAT_RGB888);
    } else {
        picture.texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_TARGET, place.w, place.h);
    }
    if (picture.mounted != NULL || picture.texture != NULL) {
        const Rect clip = canvas->clip;
        const bool is_unseen = canvas->is_unseen;
        canvas->is_unseen = false;
        draw_into(canvas, &picture);
        canvas_clip(canvas, (Rect){0, 0, place.w, place.h});
        layer->paint(canvas, layer->subject);
        draw_into(canvas, NULL);
        canvas->is_unseen = is_unseen;
        canvas_clip(canvas, clip);
    }
    return texture_cache_add(&canvas->cache, layer->key, picture);
}

void canvas_layer(Canvas *canvas, Layer layer)
{
    const Picture *picture = texture_cache_find(&canvas->cache, layer.key);
    if (picture == NULL && canvas_take_allowance(canvas)) {
        picture = paint_layer(canvas, &layer);
    }
    if (picture == NULL) {
        return;
    }
    const SDL_Rect place = rect_to_sdl(layer.place);
    if (picture->mounted != NULL) {
        const BlitTarget target = canvas_target(canvas);
        blit_copy(&target, picture->mounted, (SDL_Point){place.x, place.y});
    } else {
        SDL_RenderCopy(canvas->renderer, picture->texture, NULL, &place);
    }
}

void canvas_prepare_sprite(Canvas *canvas, const char *name, double scale)
{
    if (canvas->is_unseen) {
        canvas_sprite(canvas, (SpriteDraw){.name = name, .scale = scale});
    }
}

static void blit_shade(Canvas *canvas, const SDL_Surface *samples, SDL_Rect place)
{
    SDL_Surface *prepared = blit_prepare(samples);
    const BlitTarget target = canvas_target(canvas);
    if (prepared != NULL) {
        blit_picture(&target,
                     &(Blit){prepared, vec2(place.x, place.y),
                             vec2((double)place.w / samples->w, 0),
                             vec2(0, (double)place.h / samples->h), COLOUR_WHITE, BLIT_MULTIPLY});
    }
    SDL_FreeSurface(prepared);
}

static void render_shade(Canvas *canvas, SDL_Surface *samples, SDL_Rect place)
{
    SDL_Texture *texture = SDL_CreateTextureFromSurface(canvas->renderer, samples);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_MOD);
    SDL_RenderCopy(canvas->renderer, texture, NULL, &place);
    SDL_DestroyTexture(texture);
}

void canvas_shade(Canvas *canvas, Rect rect, const Colour *grid, int columns, int rows)
{
    SDL_Surface *samples =
        SDL_CreateRGBSurfaceWithFormat(0, columns, rows, 32, SDL_PIXELFORMAT_ARGB8888);
    if (samples == NULL) {
        return;
    }
    SDL_ConvertPixels(columns, rows, SDL_PIXELFORMAT_RGBA8888, grid, columns * (int)sizeof(Colour),
                      SDL_PIXELFORMAT_ARGB8888, samples->pixels, samples->pitch);
    if (canvas->blits) {
        blit_shade(canvas, samples, rect_to_sdl(rect));
    } else {
        render_shade(canvas, samples, rect_to_sdl(rect));
    }
    SDL_FreeSurface(samples);
}
