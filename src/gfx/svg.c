#include "gfx/svg.h"

#include <SDL_image.h>
#include <string.h>

#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "gfx/canvas.h"

enum { SVG_SIZE_LIMIT = 1 << 20, RASTER_SIDE_LIMIT = 8192 };

/* Unlike strtod, it takes a point in any locale. Moves `*text` past it and its separator. */
static double read_number(const char **text)
{
    char *end = NULL;
    const double sign = (*text)[strspn(*text, " ")] == '-' ? -1 : 1;
    double number = (double)strtol(*text, &end, 10);
    if (*end == '.') {
        double place = sign;
        for (end++; *end >= '0' && *end <= '9'; end++) {
            place /= 10;
            number += place * (*end - '0');
        }
    }
    *text = end + strspn(end, ",");
    return number;
}

/* Reads the numbers that follow the first `opening` in the text. */
static bool read_numbers(const char *text, const char *opening, double *numbers, int count)
{
    const char *next = strstr(text, opening);
    if (next == NULL) {
        return false;
    }
    next += strlen(opening);
    for (int i = 0; i < count; i++) {
        numbers[i] = read_number(&next);
        if (!(fabs(numbers[i]) <= RASTER_SIDE_LIMIT)) {
            return false;
        }
    }
    return true;
}

/* SDL_image keeps the view box to itself, but it is what tells where a sprite's origin is. */
static bool read_view_box(const char *svg, Rect *box)
{
    double numbers[4];
    if (!read_numbers(svg, "viewBox=\"", numbers, COUNT_OF(numbers))) {
        return false;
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
    svg.scale = svg.height / box.h;
    svg.origin = vec2_scale(vec2(-box.x, -box.y), svg.scale);
    return svg;
}

/* The tag that closes the group whose content starts here, or NULL. */
static const char *end_of_group(const char *content)
{
    int depth = 0;
    for (const char *tag = strchr(content, '<'); tag != NULL; tag = strchr(tag + 1, '<')) {
        if (strncmp(tag, "</g>", 4) == 0 && --depth < 0) {
            return tag;
        }
        depth += strncmp(tag, "<g ", 3) == 0 || strncmp(tag, "<g>", 3) == 0;
    }
    return NULL;
}

void svg_keep_part(Svg *svg, const char *id)
{
    const char *group =
        svg->text != NULL ? strstr(svg->text, phrase("<g id=\"%s\"", id).text) : NULL;
    const char *content = group != NULL ? strchr(group, '>') : NULL;
    const char *end = content != NULL ? end_of_group(content) : NULL;
    if (end == NULL) {
        free(svg->text);
        *svg = (Svg){0};
        return;
    }
    double joint[2];
    if (read_numbers(phrase("%.*s", (int)(content - group), group).text, "translate(", joint, 2)) {
        svg->joint = vec2(joint[0], joint[1]);
    }
    /* What comes before the first part holds the gradients and the strokes' style. */
    const int head = (int)(strstr(svg->text, "<g id=\"") - svg->text);
    const size_t size = svg->size + sizeof(Phrase);
    char *text = NEW(char, size);
    text_format(text, size, "%.*s<g transform=\"translate(%d %d)\"%.*s</g></g></svg>", head,
                svg->text, real_round(svg->joint.x), real_round(svg->joint.y), (int)(end - content),
                content);
    free(svg->text);
    svg->text = text;
    svg->size = strlen(text);
    svg->origin = vec2_along(svg->origin, svg->joint, svg->scale);
    svg->is_part = true;
}

/* The box round all that is not clear, with a clear edge where there is room. Never empty. */
static SDL_Rect drawn_area(const SDL_Surface *argb)
{
    SDL_Point low = {argb->w, argb->h};
    SDL_Point high = {-1, -1};
    for (int y = 0; y < argb->h; y++) {
        const Uint32 *row = (const Uint32 *)argb->pixels + (ptrdiff_t)y * (argb->pitch / 4);
        for (int x = 0; x < argb->w; x++) {
            if (row[x] >> 24 != 0) {
                low = (SDL_Point){int_min(low.x, x), int_min(low.y, y)};
                high = (SDL_Point){int_max(high.x, x), y};
            }
        }
    }
    const SDL_Rect edged = {low.x - 1, low.y - 1, high.x - low.x + 3, high.y - low.y + 3};
    SDL_Rect area;
    return SDL_IntersectRect(&edged, &argb->clip_rect, &area) ? area : (SDL_Rect){0, 0, 1, 1};
}

/* Frees `argb`. */
static SDL_Surface *cropped(SDL_Surface *argb, Vec2 *origin)
{
    const SDL_Rect area = drawn_area(argb);
    SDL_Surface *part =
        SDL_CreateRGBSurfaceWithFormat(0, area.w, area.h, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceBlendMode(argb, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(argb, &area, part, NULL);
    SDL_FreeSurface(argb);
    /* Whole, so that parts on one joint round alike, whichever side of it they lie. */
    *origin = vec2(round(origin->x) - area.x, round(origin->y) - area.y);
    return part;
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
    return svg->is_part && argb != NULL ? cropped(argb, &svg->origin) : argb;
}
