#include "gfx/canvas.h"

#include <SDL_image.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "gfx/canvas_internal.h"

Canvas *canvas_create(SDL_Renderer *renderer, const char *data_folder, Error *err)
{
    Fonts *fonts = fonts_create(data_folder, err);
    if (fonts == NULL) {
        return NULL;
    }
    Canvas *canvas = NEW(Canvas, 1);
    canvas->renderer = renderer;
    canvas->fonts = fonts;
    text_copy(canvas->data_folder.text, sizeof canvas->data_folder.text, data_folder);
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
    canvas_forget(canvas);
    return canvas;
}

void canvas_destroy(Canvas *canvas)
{
    if (canvas == NULL) {
        return;
    }
    texture_cache_clear(&canvas->cache);
    atlas_free(&canvas->atlas);
    fonts_destroy(canvas->fonts);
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

/* A window's is asked for each time, since a change of size replaces it. */
static SDL_Surface *software_surface(const Canvas *canvas)
{
    SDL_Window *window = SDL_RenderGetWindow(canvas->renderer);
    return window != NULL ? SDL_GetWindowSurface(window) : canvas->surface;
}

BlitTarget canvas_target(const Canvas *canvas)
{
    BlitTarget target = {canvas->layer != NULL ? canvas->layer : software_surface(canvas),
                         .clip = canvas->clip_pixels};
    if (target.surface == NULL ||
        !SDL_IntersectRect(&canvas->clip_pixels,
                           &(SDL_Rect){0, 0, target.surface->w, target.surface->h}, &target.clip)) {
        target.clip = (SDL_Rect){0};
    }
    return target;
}

void canvas_forget(Canvas *canvas)
{
    texture_cache_clear(&canvas->cache);
    atlas_free(&canvas->atlas);
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(canvas->renderer, &info) == 0 &&
        (info.flags & SDL_RENDERER_SOFTWARE) == 0) {
        canvas->atlas = atlas_create(canvas->renderer, canvas->height);
    } else {
        const SDL_Surface *surface = software_surface(canvas);
        canvas->blits = surface != NULL && surface->format->format == SDL_PIXELFORMAT_RGB888;
    }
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
    /* Some versions of SDL take an empty clip for none. */
    canvas->clip = canvas->is_unseen ? (Rect){0, 0, 1, 1} : rect;
    canvas->clip_pixels = rect_to_sdl(canvas->clip);
    if (!canvas->blits) {
        SDL_RenderSetClipRect(canvas->renderer, &canvas->clip_pixels);
    }
}

void canvas_begin_unseen(Canvas *canvas, int picture_limit)
{
    canvas->is_unseen = true;
    canvas->pictures_left = picture_limit;
    canvas->allowed_file = hash_start();
    canvas_clip(canvas, canvas_bounds(canvas));
}

bool canvas_take_allowance(Canvas *canvas)
{
    canvas->pictures_asked++;
    return !canvas->is_unseen || --canvas->pictures_left >= 0;
}

bool canvas_end_unseen(Canvas *canvas)
{
    canvas->is_unseen = false;
    canvas_clip(canvas, canvas_bounds(canvas));
    return canvas->pictures_left >= 0;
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

void canvas_fill_rects(Canvas *canvas, const SDL_Rect *rects, int count, Colour colour)
{
    /* Beyond this, a change of texture costs less than sampling one. */
    enum { SMALL_PIXELS = 128 * 128 };
    const SDL_Color c = colour_to_sdl(colour);
    if (canvas->blits) {
        const BlitTarget target = canvas_target(canvas);
        blit_fill(&target, rects, count, colour);
        return;
    }
    if (canvas->atlas.texture != NULL && (int64_t)rects[0].w * rects[0].h <= SMALL_PIXELS) {
        atlas_fill_rects(&canvas->atlas, canvas->renderer, rects, count, c);
        return;
    }
    SDL_SetRenderDrawBlendMode(canvas->renderer,
                               c.a == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, c.r, c.g, c.b, c.a);
    SDL_RenderFillRects(canvas->renderer, rects, count);
}

Picture *canvas_keep(Canvas *canvas, Hash key, SDL_Surface *surface, Vec2 origin)
{
    Picture picture = {.origin = origin};
    if (surface != NULL) {
        picture.mounted =
            canvas->blits ? blit_prepare(surface) : atlas_mount(&canvas->atlas, surface);
        if (picture.mounted == NULL && !canvas->blits) {
            picture.texture = SDL_CreateTextureFromSurface(canvas->renderer, surface);
            SDL_SetTextureScaleMode(picture.texture, SDL_ScaleModeLinear);
        }
        picture.width = surface->w;
        picture.height = surface->h;
        SDL_FreeSurface(surface);
    }
    return texture_cache_add(&canvas->cache, key, picture);
}

SDL_Texture *canvas_use_picture(Canvas *canvas, Picture *picture, SDL_Rect *part, Colour tint)
{
    SDL_Texture *texture = picture->texture;
    if (picture->mounted != NULL) {
        atlas_place(&canvas->atlas, picture->mounted, &picture->slot);
        part->x += picture->slot.corner.x;
        part->y += picture->slot.corner.y;
        texture = canvas->atlas.texture;
    }
    const SDL_Color c = colour_to_sdl(tint);
    SDL_SetTextureColorMod(texture, c.r, c.g, c.b);
    SDL_SetTextureAlphaMod(texture, c.a);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

void canvas_picture_part(Canvas *canvas, Picture *picture, SDL_Rect part, SDL_Point to, Colour tint)
{
    const SDL_Rect place = {to.x, to.y, part.w, part.h};
    if (!canvas->blits) {
        SDL_Texture *texture = canvas_use_picture(canvas, picture, &part, tint);
        SDL_RenderCopy(canvas->renderer, texture, &part, &place);
        return;
    }
    const BlitTarget whole = canvas_target(canvas);
    BlitTarget target = whole;
    if (picture->mounted != NULL && SDL_IntersectRect(&place, &whole.clip, &target.clip)) {
        blit_picture(&target, &(Blit){picture->mounted, vec2(to.x - part.x, to.y - part.y),
                                      .across = {1, 0}, .down = {0, 1}, tint, BLIT_OVER});
    }
}

/* As SDL_RenderCopyEx would: stretched over `place`, flipped within it, and turned about `pivot`.
 */
static void blit_sprite(Canvas *canvas, const Picture *picture, const SpriteDraw *draw,
                        SDL_Rect place, SDL_Point pivot)
{
    const Vec2 turn = draw->radians != 0 ? vec2_from_radians(draw->radians) : vec2(1, 0);
    const Vec2 stretch = {(draw->flip_x ? -1.0 : 1.0) * place.w / picture->width,
                          (draw->flip_y ? -1.0 : 1.0) * place.h / picture->height};
    const Vec2 corner = {(draw->flip_x ? place.w : 0) - pivot.x,
                         (draw->flip_y ? place.h : 0) - pivot.y};
    const BlitTarget target = canvas_target(canvas);
    blit_picture(
        &target,
        &(Blit){picture->mounted,
                vec2_add(vec2(place.x + pivot.x, place.y + pivot.y), vec2_rotate(corner, turn)),
                vec2_rotate(vec2(stretch.x, 0), turn), vec2_rotate(vec2(0, stretch.y), turn),
                draw->tint != 0 ? draw->tint : COLOUR_WHITE,
                draw->additive ? BLIT_ADD : BLIT_OVER});
}

static double or_one(double factor)
{
    return factor != 0 ? factor : 1;
}

void canvas_picture(Canvas *canvas, Picture *picture, const SpriteDraw *draw)
{
    const Vec2 zoom =
        vec2_scale(vec2(or_one(draw->stretch.x), or_one(draw->stretch.y)), or_one(draw->zoom));
    const Vec2 origin = {draw->flip_x ? picture->width - picture->origin.x : picture->origin.x,
                         draw->flip_y ? picture->height - picture->origin.y : picture->origin.y};
    const SDL_Point pivot = {real_round(origin.x * zoom.x), real_round(origin.y * zoom.y)};
    const SDL_Rect place = {
        real_floor(draw->at.x + 0.5) - pivot.x, real_floor(draw->at.y + 0.5) - pivot.y,
        real_round(picture->width * zoom.x), real_round(picture->height * zoom.y)};
    if (SDL_RectEmpty(&place)) {
        return;
    }
    if (canvas->blits) {
        if (picture->mounted != NULL) {
            blit_sprite(canvas, picture, draw, place, pivot);
        }
        return;
    }
    SDL_Rect whole = {0, 0, picture->width, picture->height};
    SDL_Texture *texture =
        canvas_use_picture(canvas, picture, &whole, draw->tint != 0 ? draw->tint : COLOUR_WHITE);
    if (draw->additive) {
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_ADD);
    }
    const int flip =
        (draw->flip_x ? SDL_FLIP_HORIZONTAL : 0) | (draw->flip_y ? SDL_FLIP_VERTICAL : 0);
    SDL_RenderCopyEx(canvas->renderer, texture, &whole, &place, draw->radians * 180 / PI, &pivot,
                     (SDL_RendererFlip)flip);
}
