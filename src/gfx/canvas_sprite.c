/* Sprites and backdrops, by name. */
#include <SDL_thread.h>
#include <string.h>

#include "base/async_job.h"
#include "base/maths.h"
#include "base/memory.h"
#include "gfx/canvas_internal.h"
#include "gfx/canvas_part.h"
#include "gfx/svg.h"

struct Preload {
    Hash key;
    Svg svg;
    AsyncJob *job;
    SDL_Surface *surface;
};

static Hash key_of(const char *name, SvgSize size)
{
    Hash key = hash_of_text(name);
    hash_int(&key, (int64_t)real_round(size.height) * INT32_MAX + real_round(size.width));
    hash_real(&key, size.scale);
    return key;
}

static Svg read_sprite(const char *data_folder, const char *name, SvgSize size)
{
    const int length = (int)strcspn(name, "#");
    Svg svg =
        svg_read(path_format("%s/assets/sprites/%.*s.svg", data_folder, length, name).text, size);
    if (name[length] == '#') {
        svg_keep_part(&svg, name + length + 1);
    }
    return svg;
}

static Picture *find_picture(Canvas *canvas, const char *name, SvgSize size)
{
    const Hash key = key_of(name, size);
    Picture *picture = texture_cache_find(&canvas->cache, key);
    if (picture != NULL) {
        return picture;
    }
    Svg svg = read_sprite(canvas->data_folder.text, name, size);
    SDL_Surface *surface = svg_rasterise(&svg);
    picture = canvas_keep(canvas, key, surface, svg.origin);
    picture->joint = svg.joint;
    return picture;
}

/* Parts are small, so all those of one sprite count as one picture. */
static bool may_make(Canvas *canvas, const char *name)
{
    Hash file = hash_start();
    hash_bytes(&file, name, strcspn(name, "#"));
    if (file.value != canvas->allowed_file.value && !canvas_take_allowance(canvas)) {
        return false;
    }
    canvas->allowed_file = file;
    return true;
}

void canvas_sprite(Canvas *canvas, SpriteDraw draw)
{
    const SvgSize size = {draw.height, .scale = draw.scale};
    Picture *picture = texture_cache_find(&canvas->cache, key_of(draw.name, size));
    if (picture == NULL && may_make(canvas, draw.name)) {
        picture = find_picture(canvas, draw.name, size);
    }
    if (picture != NULL) {
        canvas_picture(canvas, picture, &draw);
    }
}

bool canvas_has_sprite(Canvas *canvas, const char *name)
{
    return find_picture(canvas, name, (SvgSize){.height = 2})->width > 0;
}

Vec2 canvas_joint(Canvas *canvas, const char *part)
{
    return find_picture(canvas, part, (SvgSize){.height = 2})->joint;
}

void canvas_cover(Canvas *canvas, const char *name, Rect rect)
{
    const SDL_Rect place = rect_to_sdl(rect);
    Picture *picture = find_picture(canvas, name, (SvgSize){place.h, .width = place.w});
    if (picture->width == 0) {
        canvas_rect(canvas, rect, COLOUR_NIGHT);
        return;
    }
    SDL_Rect middle = {(picture->width - place.w) / 2, (picture->height - place.h) / 2, place.w,
                       place.h};
    if (canvas->blits) {
        canvas_rect(canvas, rect, COLOUR_NIGHT);
        canvas_picture_part(canvas, picture, middle, (SDL_Point){place.x, place.y}, COLOUR_WHITE);
        return;
    }
    SDL_Texture *texture = canvas_use_picture(canvas, picture, &middle, COLOUR_WHITE);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_NONE);
    if (picture->texture != NULL) {
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest); /* It is never stretched. */
    }
    SDL_RenderCopy(canvas->renderer, texture, &middle, &place);
}

static void rasterise_ahead(void *data)
{
    Preload *preload = data;
    preload->surface = svg_rasterise(&preload->svg);
}

Preload *preload_start(const char *data_folder, const char *name, int width, int height)
{
    const SvgSize size = {height, .width = width};
    Preload *preload = NEW(Preload, 1);
    *preload = (Preload){key_of(name, size), .svg = read_sprite(data_folder, name, size)};
    preload->job = async_job_start(rasterise_ahead, preload, sizeof *preload);
    return preload;
}

void preload_finish(Preload *preload, Canvas *canvas)
{
    if (preload == NULL) {
        return;
    }
    async_job_finish(preload->job, preload, sizeof *preload);
    if (canvas != NULL && preload->surface != NULL) {
        canvas_keep(canvas, preload->key, preload->surface, preload->svg.origin);
    } else {
        SDL_FreeSurface(preload->surface);
    }
    free(preload);
}

void canvas_glow(Canvas *canvas, Vec2 centre, double radius, Colour colour)
{
    enum { RASTER_RADIUS = 48 };
    if (radius >= 1 && colour != 0) {
        canvas_sprite(canvas, (SpriteDraw){.name = "glow",
                                           .at = centre,
                                           .height = 2 * RASTER_RADIUS,
                                           .zoom = radius / RASTER_RADIUS,
                                           .additive = true,
                                           .tint = colour});
    }
}
