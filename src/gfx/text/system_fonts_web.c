/* A browser hands over none of its fonts, but draws with them. So a whole run of characters becomes
 * one glyph, which the browser has shaped and painted. */
#include "base/maths.h"
#include "base/memory.h"
#include "base/page.h"
#include "gfx/text/face.h"

typedef enum { STYLE_REGULAR, STYLE_BOLD, STYLE_EMOJI } Style;

enum { BLANK_GLYPH = 0xffffff };

struct SystemFonts {
    char unused;
};

/* The leftmost character has the picture. They share its width, so that a line can be broken. */
static void shape(int style, int em, hb_buffer_t *buffer)
{
    const bool is_right_to_left = hb_buffer_get_direction(buffer) == HB_DIRECTION_RTL;
    unsigned count = 0;
    hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    uint32_t *codes = NEW(uint32_t, count);
    for (unsigned i = 0; i < count; i++) {
        codes[i] = glyphs[i].codepoint;
    }
    const uint32_t word = page_word(codes, (int)count, style == STYLE_BOLD, is_right_to_left);
    free(codes);
    const double width = page_word_measure(word, em, &(PageInk){0});

    if (is_right_to_left) {
        hb_buffer_reverse(buffer);
    }
    hb_buffer_set_content_type(buffer, HB_BUFFER_CONTENT_TYPE_GLYPHS);
    hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    for (unsigned i = 0; i < count; i++) {
        glyphs[i].codepoint = i == 0 ? word : BLANK_GLYPH;
        places[i] = (hb_glyph_position_t){.x_advance = real_round(width * SUBPIXELS / count)};
    }
}

/* Returns whether any of it is not white. What is clear is made white, as in other glyphs. */
static bool find_colour(SDL_Surface *surface)
{
    bool has_colour = false;
    for (int i = 0; i < surface->w * surface->h; i++) {
        Uint32 *pixel = (Uint32 *)surface->pixels + i;
        has_colour = has_colour || (*pixel >> 24 >= 0x80 && (~*pixel & 0xe0e0e0U) != 0);
        *pixel = *pixel >> 24 == 0 ? 0xffffffU : *pixel;
    }
    return has_colour;
}

static GlyphImage paint(uint32_t glyph, int em)
{
    PageInk ink = {0};
    if (glyph != BLANK_GLYPH) {
        page_word_measure(glyph, em, &ink);
    }
    if (ink.width <= 0 || ink.height <= 0) {
        return (GlyphImage){0};
    }
    SDL_Surface *painted =
        SDL_CreateRGBSurfaceWithFormat(0, ink.width, ink.height, 32, SDL_PIXELFORMAT_RGBA32);
    if (painted != NULL) {
        page_word_paint(glyph, em, painted->pixels);
    }
    SDL_Surface *pixels = SDL_ConvertSurfaceFormat(painted, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(painted);
    return (GlyphImage){pixels, {ink.left, ink.top}, pixels != NULL && find_colour(pixels)};
}

SystemFonts *system_fonts_create(void)
{
    return NEW(SystemFonts, 1);
}

void system_fonts_destroy(SystemFonts *fonts)
{
    free(fonts);
}

bool system_fonts_find(SystemFonts *fonts, const FontQuery *query, int rank, FontFile *found)
{
    static const FacePainter BROWSER = {shape, paint};
    (void)fonts;
    const Style style = query->is_emoji ? STYLE_EMOJI : query->is_bold ? STYLE_BOLD : STYLE_REGULAR;
    *found = (FontFile){.index = (int)style, .painter = &BROWSER};
    return rank == 0;
}
