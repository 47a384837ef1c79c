/* SVG files to pictures. */
#include <SDL_image.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "render/canvas_private.h"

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

/* Rasterises at the largest of the sizes that `draw` and `least_width` ask for. */
static SDL_Surface *rasterise(const char *path, const SpriteDraw *draw, double least_width,
                              Vec2 *origin)
{
    Error ignored;
    size_t size = 0;
    char *svg = file_read(path, SVG_SIZE_LIMIT, &size, &ignored);
    SDL_Surface *surface = NULL;
    Rect box;
    if (svg != NULL && read_view_box(svg, &box)) {
        const double wanted = real_max(real_max(draw->height, draw->scale * box.h),
                                       ceil(least_width * box.h / box.w));
        const double tallest = RASTER_SIDE_LIMIT * real_min(1, box.h / box.w);
        const int height = real_round(real_clamp(wanted, 1, tallest));
        SDL_RWops *stream = SDL_RWFromConstMem(svg, (int)size);
        surface = IMG_LoadSizedSVG_RW(stream, 0, height);
        SDL_RWclose(stream);
        *origin = vec2_scale(vec2(-box.x, -box.y), height / box.h);
    }
    free(svg);
    return surface;
}

static Picture find_picture(Canvas *canvas, const SpriteDraw *draw, double least_width)
{
    Hash key = hash_start();
    hash_bytes(&key, draw->name, strlen(draw->name));
    hash_int(&key, real_round(draw->height));
    hash_real(&key, draw->scale);
    hash_real(&key, least_width);
    Picture picture;
    if (texture_cache_find(&canvas->cache, key, &picture)) {
        return picture;
    }
    Path path;
    text_format(path.text, sizeof path.text, "%s/%s.svg", canvas->sprite_folder.text, draw->name);
    Vec2 origin = {0};
    SDL_Surface *surface = rasterise(path.text, draw, least_width, &origin);
    return canvas_keep(canvas, key, surface, origin);
}

void canvas_sprite(Canvas *canvas, SpriteDraw draw)
{
    canvas_picture(canvas, find_picture(canvas, &draw, 0), &draw);
}

bool canvas_has_sprite(Canvas *canvas, const char *name)
{
    return find_picture(canvas, &(SpriteDraw){.name = name, .height = 2}, 0).texture != NULL;
}

void canvas_cover(Canvas *canvas, const char *name, Rect rect)
{
    const SDL_Rect place = rect_to_sdl(rect);
    const Picture picture =
        find_picture(canvas, &(SpriteDraw){.name = name, .height = place.h}, place.w);
    if (picture.texture == NULL) {
        canvas_rect(canvas, rect, COLOUR_NIGHT);
        return;
    }
    const SDL_Rect middle = {(picture.width - place.w) / 2, (picture.height - place.h) / 2, place.w,
                             place.h};
    SDL_SetTextureBlendMode(picture.texture, SDL_BLENDMODE_NONE);
    SDL_RenderCopy(canvas->renderer, picture.texture, &middle, &place);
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
