#include "render/canvas.h"

#include <SDL_image.h>

#include "base/maths.h"
#include "base/memory.h"
#include "render/canvas_private.h"

Canvas *canvas_create(SDL_Renderer *renderer, const char *data_folder, Error *err)
{
    if (TTF_Init() != 0) {
        error_set(err, "cannot draw text: %s", TTF_GetError());
        return NULL;
    }
    Canvas *canvas = NEW(Canvas, 1);
    canvas->renderer = renderer;
    canvas->sprite_folder = path_join(data_folder, "assets/sprites");
    if (!canvas_open_fonts(canvas, data_folder, err)) {
        canvas_destroy(canvas);
        return NULL;
    }
    canvas_begin(canvas);
    return canvas;
}

Canvas *canvas_create_offscreen(int width, int height, const char *data_folder, Error *err)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = surface != NULL ? SDL_CreateSoftwareRenderer(surface) : NULL;
    if (renderer == NULL) {
        error_set(err, "cannot draw %dx%d pixels: %s", width, height, SDL_GetError());
        SDL_FreeSurface(surface);
        return NULL;
    }
    Canvas *canvas = canvas_create(renderer, data_folder, err);
    if (canvas == NULL) {
        SDL_DestroyRenderer(renderer);
        SDL_FreeSurface(surface);
        return NULL;
    }
    canvas->surface = surface;
    return canvas;
}

void canvas_destroy(Canvas *canvas)
{
    if (canvas == NULL) {
        return;
    }
    canvas_forget(canvas);
    for (int i = 0; i < FONT_COUNT; i++) {
        TTF_CloseFont(canvas->fonts[i]);
        free(canvas->font_files[i]);
    }
    TTF_Quit();
    if (canvas->surface != NULL) {
        SDL_DestroyRenderer(canvas->renderer);
        SDL_FreeSurface(canvas->surface);
    }
    free(canvas);
}

void canvas_begin(Canvas *canvas)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(canvas->renderer, &width, &height);
    if (width != canvas->width || height != canvas->height) {
        canvas->width = width;
        canvas->height = height;
        canvas_forget(canvas);
    }
    texture_cache_age(&canvas->cache);
    canvas_clip(canvas, canvas_bounds(canvas));
}

void canvas_forget(Canvas *canvas)
{
    texture_cache_clear(&canvas->cache);
}

Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

SDL_Rect rect_to_sdl(Rect rect)
{
    const int left = real_floor(rect.x + 0.5);
    const int top = real_floor(rect.y + 0.5);
    return (SDL_Rect){left, top, real_floor(rect.x + rect.w + 0.5) - left,
                      real_floor(rect.y + rect.h + 0.5) - top};
}

void canvas_clip(Canvas *canvas, Rect rect)
{
    const SDL_Rect clip = rect_to_sdl(rect);
    canvas->clip = rect;
    SDL_RenderSetClipRect(canvas->renderer, &clip);
}

bool canvas_save_png(Canvas *canvas, const char *path, Error *err)
{
    SDL_Surface *copy =
        SDL_CreateRGBSurfaceWithFormat(0, canvas->width, canvas->height, 24, SDL_PIXELFORMAT_RGB24);
    /* By way of memory, since SDL_image overlooks a full disk. No PNG is larger than this. */
    const int limit = 4 * canvas->width * canvas->height + 4096;
    char *png = NEW(char, limit);
    SDL_RWops *stream = SDL_RWFromMem(png, limit);
    const bool encoded = copy != NULL &&
                         SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGB24,
                                              copy->pixels, copy->pitch) == 0 &&
                         IMG_SavePNG_RW(copy, stream, 0) == 0;
    const bool saved =
        encoded ? file_write(path, png, (size_t)SDL_RWtell(stream), err)
                : error_set(err, "%s: cannot make the picture: %s", path, SDL_GetError());
    SDL_RWclose(stream);
    free(png);
    SDL_FreeSurface(copy);
    return saved;
}

void canvas_use_colour(Canvas *canvas, Colour colour)
{
    const SDL_Color c = colour_to_sdl(colour);
    SDL_SetRenderDrawBlendMode(canvas->renderer,
                               c.a == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, c.r, c.g, c.b, c.a);
}

Picture canvas_keep(Canvas *canvas, Hash key, SDL_Surface *surface, Vec2 origin)
{
    Picture picture = {.origin = origin};
    if (surface != NULL) {
        /* The one layout that the software renderer blends onto a screen with vector code. */
        SDL_Surface *argb = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
        picture.texture = SDL_CreateTextureFromSurface(canvas->renderer, argb);
        picture.width = surface->w;
        picture.height = surface->h;
        SDL_SetTextureScaleMode(picture.texture, SDL_ScaleModeLinear);
        SDL_FreeSurface(argb);
        SDL_FreeSurface(surface);
    }
    texture_cache_add(&canvas->cache, key, picture);
    return picture;
}

void canvas_picture(Canvas *canvas, Picture picture, const SpriteDraw *draw)
{
    if (picture.texture == NULL) {
        return;
    }
    const double zoom = draw->zoom != 0 ? draw->zoom : 1;
    const Vec2 origin = {draw->flip_x ? picture.width - picture.origin.x : picture.origin.x,
                         draw->flip_y ? picture.height - picture.origin.y : picture.origin.y};
    const SDL_Point pivot = {real_round(origin.x * zoom), real_round(origin.y * zoom)};
    const SDL_Rect place = {real_floor(draw->at.x + 0.5) - pivot.x,
                            real_floor(draw->at.y + 0.5) - pivot.y,
                            real_round(picture.width * zoom), real_round(picture.height * zoom)};
    if (SDL_RectEmpty(&place)) {
        return;
    }
    const SDL_Color tint = colour_to_sdl(draw->tint != 0 ? draw->tint : COLOUR_WHITE);
    SDL_SetTextureColorMod(picture.texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(picture.texture, tint.a);
    SDL_SetTextureBlendMode(picture.texture,
                            draw->additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    const int flip =
        (draw->flip_x ? SDL_FLIP_HORIZONTAL : 0) | (draw->flip_y ? SDL_FLIP_VERTICAL : 0);
    SDL_RenderCopyEx(canvas->renderer, picture.texture, NULL, &place, draw->radians * 180 / PI,
                     &pivot, (SDL_RendererFlip)flip);
}
