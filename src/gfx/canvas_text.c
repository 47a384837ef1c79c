/* Text to pictures: white letters with a dark edge, which a tint then colours. */
#include <string.h>

#include "base/maths.h"
#include "gfx/canvas_internal.h"

#define CAPITAL_HEIGHT_EMS 0.68

enum { FONT_SIZE_LIMIT = 4 << 20, TAG_SIZE = 4 };

/* SDL_ttf cannot switch an OpenType feature on, so we give it the tag of one that always is. */
static void switch_on_feature(char *font, size_t size, const char *tag, const char *default_tag)
{
    const char *end = font + size;
    for (char *at = font; (at = memchr(at, tag[0], (size_t)(end - at))) != NULL; at++) {
        if ((at - font) % 2 == 0 && end - at >= TAG_SIZE && memcmp(at, tag, TAG_SIZE) == 0) {
            memcpy(at, default_tag, TAG_SIZE);
        }
    }
}

bool canvas_open_fonts(Canvas *canvas, const char *data_folder, Error *err)
{
    static const char *const FILES[FONT_COUNT] = {
        [FONT_REGULAR] = "fonts/Vollkorn-Regular.ttf",
        [FONT_BOLD] = "fonts/Vollkorn-Bold.ttf",
        [FONT_BLACK] = "fonts/Vollkorn-Black.ttf",
    };
    for (int i = 0; i < FONT_COUNT; i++) {
        const Path path = path_join(data_folder, FILES[i]);
        size_t size = 0;
        char *file = file_read(path.text, FONT_SIZE_LIMIT, &size, err);
        if (file == NULL) {
            return false;
        }
        /* Vollkorn's usual 0 and 1 pass for o and I, and its uneven digits make a clock jitter. */
        switch_on_feature(file, size, "lnum", "rclt");
        switch_on_feature(file, size, "tnum", "clig");
        canvas->font_files[i] = file;
        canvas->fonts[i] = TTF_OpenFontRW(SDL_RWFromConstMem(file, (int)size), SDL_TRUE, 16);
        if (canvas->fonts[i] == NULL) {
            return error_set(err, "%s: %s", path.text, TTF_GetError());
        }
        TTF_SetFontHinting(canvas->fonts[i], TTF_HINTING_NONE);
    }
    return true;
}

static int em_pixels(const TextStyle *style)
{
    return int_clamp(real_round(style->size), 1, 1024);
}

static int edge_pixels(const TextStyle *style)
{
    return style->edge == EDGE_NONE ? 0 : int_max(1, real_round(style->size / 16));
}

static void stamp(SDL_Surface *letters, SDL_Surface *sheet, Vec2 at)
{
    SDL_BlitSurface(letters, NULL, sheet, &(SDL_Rect){real_round(at.x), real_round(at.y), 0, 0});
}

/* Frees `letters`, and returns them over their edge, with a margin as wide as the edge. */
static SDL_Surface *add_edge(SDL_Surface *letters, const TextStyle *style)
{
    enum { OUTLINE_STAMPS = 16 };
    const int edge = edge_pixels(style);
    SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(
        0, letters->w + 2 * edge, letters->h + 2 * edge, 32, SDL_PIXELFORMAT_ARGB8888);
    const Vec2 middle = vec2(edge, edge);
    stamp(letters, sheet, vec2_along(middle, vec2(0, 1), edge));
    for (int i = 0; style->edge == EDGE_OUTLINE && i < OUTLINE_STAMPS; i++) {
        const Vec2 dir = vec2_from_degrees(360.0 * i / OUTLINE_STAMPS);
        stamp(letters, sheet, vec2_along(middle, dir, edge));
    }
    for (int i = 0; sheet != NULL && i < sheet->h * sheet->pitch / 4; i++) {
        Uint32 *pixel = (Uint32 *)sheet->pixels + i;
        *pixel = (*pixel & 0xff000000U) | COLOUR_INK >> 8;
    }
    stamp(letters, sheet, middle);
    SDL_FreeSurface(letters);
    return sheet;
}

static Picture *make_picture(Canvas *canvas, Hash key, const char *text, const TextStyle *style)
{
    static const int TTF_ALIGNS[] = {[ALIGN_LEFT] = TTF_WRAPPED_ALIGN_LEFT,
                                     [ALIGN_CENTRE] = TTF_WRAPPED_ALIGN_CENTER,
                                     [ALIGN_RIGHT] = TTF_WRAPPED_ALIGN_RIGHT};
    TTF_Font *font = canvas->fonts[style->font];
    /* Setting the size, even to what it is, drops the glyphs that the font has rasterised. */
    if (canvas->font_ems[style->font] != em_pixels(style)) {
        canvas->font_ems[style->font] = em_pixels(style);
        TTF_SetFontSize(font, em_pixels(style));
    }
    TTF_SetFontWrappedAlign(font, TTF_ALIGNS[style->align]);
    SDL_Surface *surface = TTF_RenderUTF8_Blended_Wrapped(
        font, text, colour_to_sdl(COLOUR_WHITE), (Uint32)int_max(0, real_round(style->wrap_width)));
    if (surface == NULL) {
        return canvas_keep(canvas, key, NULL, vec2(0, 0));
    }
    const int edge = edge_pixels(style);
    const Vec2 origin = {edge + surface->w * (int)style->align / 2.0,
                         edge + TTF_FontAscent(font) - style->size * CAPITAL_HEIGHT_EMS / 2};
    return canvas_keep(canvas, key, edge > 0 ? add_edge(surface, style) : surface, origin);
}

static Picture *find_picture(Canvas *canvas, const char *text, const TextStyle *style)
{
    const int16_t look[] = {(int16_t)(style->font << 8 | style->align << 4 | style->edge),
                            (int16_t)em_pixels(style), (int16_t)real_round(style->wrap_width)};
    Hash key = hash_start();
    hash_bytes(&key, look, sizeof look);
    hash_bytes(&key, text, strlen(text));
    Picture *picture = texture_cache_find(&canvas->cache, key);
    return picture != NULL ? picture : make_picture(canvas, key, text, style);
}

void canvas_text(Canvas *canvas, const char *text, Vec2 at, TextStyle style)
{
    const SpriteDraw draw = {
        .at = at, .zoom = style.zoom, .tint = style.colour != 0 ? style.colour : COLOUR_PARCHMENT};
    canvas_picture(canvas, find_picture(canvas, text, &style), &draw);
}

Vec2 canvas_text_size(Canvas *canvas, const char *text, TextStyle style)
{
    const bool empty = text[0] == '\0';
    const Picture *picture = find_picture(canvas, empty ? " " : text, &style);
    const int margins = 2 * edge_pixels(&style);
    return vec2(empty ? 0 : int_max(0, picture->width - margins),
                int_max(0, picture->height - margins));
}
