#include "gfx/text/lettering.h"

#include "base/maths.h"
#include "gfx/text/code_box.h"

#define OVERHANG_EMS 0.2 /* room for Thai's tone marks, and not for a tower of accents */

/* Where glyphs overlap, as joined letters do, their coverage adds up. */
static void add_pixels(SDL_Surface *sheet, SDL_Point to, const SDL_Surface *glyph, SDL_Rect part)
{
    for (int y = 0; y < part.h; y++) {
        const Uint32 *from = (Uint32 *)glyph->pixels + (ptrdiff_t)(part.y + y) * glyph->w + part.x;
        Uint32 *row = (Uint32 *)sheet->pixels + (ptrdiff_t)(to.y + y) * sheet->w + to.x;
        for (int x = 0; x < part.w; x++) {
            const Uint32 alpha = SDL_min((from[x] >> 24) + (row[x] >> 24), 255U);
            row[x] = alpha << 24 | ((from[x] >> 24 != 0 ? from[x] : row[x]) & 0xffffffU);
        }
    }
}

/* Returns the part of the layout that the glyph covers. `onto` may be NULL, to learn only that. */
static SDL_Rect paint_glyph(const Layout *layout, const Glyph *glyph, LetteringLayer layer,
                            const Lettering *onto)
{
    const GlyphImage image = glyph->id != 0 ? face_glyph_image(glyph->face, glyph->id, layout->em)
                                            : code_box_image(glyph->face, glyph->code, layout->em);
    SDL_Rect seen = {0};
    if (image.pixels != NULL && image.is_coloured == (layer == LETTERING_COLOURED)) {
        const int top = glyph->line * layout->line.height;
        const int overhang = real_round(OVERHANG_EMS * layout->em);
        const SDL_Rect place = {real_floor(glyph->left + glyph->offset.x) + image.corner.x,
                                top + layout->line.ascent + real_round(glyph->offset.y) +
                                    image.corner.y,
                                image.pixels->w, image.pixels->h};
        const SDL_Rect band = {place.x, top - overhang, place.w,
                               layout->line.height + 2 * overhang};
        if (SDL_IntersectRect(&place, &band, &seen) && onto != NULL) {
            add_pixels(onto->pixels, (SDL_Point){seen.x - onto->corner.x, seen.y - onto->corner.y},
                       image.pixels, (SDL_Rect){0, seen.y - place.y, seen.w, seen.h});
        }
    }
    if (glyph->id == 0) {
        SDL_FreeSurface(image.pixels);
    }
    return seen;
}

static void stamp(SDL_Surface *letters, SDL_Surface *sheet, Vec2 at)
{
    SDL_BlitSurface(letters, NULL, sheet, &(SDL_Rect){real_round(at.x), real_round(at.y), 0, 0});
}

/* Frees the letters' pixels, and returns them over their edge, with a margin as wide as that. */
static Lettering add_edge(Lettering letters, const TextStyle *style)
{
    enum { OUTLINE_STAMPS = 16 };
    const int edge = int_max(1, real_round(style->size / 16));
    SDL_Surface *sheet =
        SDL_CreateRGBSurfaceWithFormat(0, letters.pixels->w + 2 * edge,
                                       letters.pixels->h + 2 * edge, 32, SDL_PIXELFORMAT_ARGB8888);
    const Vec2 middle = vec2(edge, edge);
    stamp(letters.pixels, sheet, vec2_along(middle, vec2(0, 1), edge));
    for (int i = 0; style->edge == EDGE_OUTLINE && i < OUTLINE_STAMPS; i++) {
        const Vec2 dir = vec2_from_degrees(360.0 * i / OUTLINE_STAMPS);
        stamp(letters.pixels, sheet, vec2_along(middle, dir, edge));
    }
    for (int i = 0; sheet != NULL && i < sheet->h * sheet->pitch / 4; i++) {
        Uint32 *pixel = (Uint32 *)sheet->pixels + i;
        *pixel = (*pixel & 0xff000000U) | COLOUR_INK >> 8;
    }
    stamp(letters.pixels, sheet, middle);
    SDL_FreeSurface(letters.pixels);
    return (Lettering){sheet, {letters.corner.x - edge, letters.corner.y - edge}};
}

Lettering lettering_paint(const Layout *layout, LetteringLayer layer, const TextStyle *style)
{
    SDL_Rect ink = {0};
    for (int i = 0; i < layout->count; i++) {
        const SDL_Rect covered = paint_glyph(layout, &layout->glyphs[i], layer, NULL);
        SDL_UnionRect(&ink, &covered, &ink);
    }
    if (SDL_RectEmpty(&ink)) {
        return (Lettering){0};
    }
    const Lettering letters = {
        SDL_CreateRGBSurfaceWithFormat(0, ink.w, ink.h, 32, SDL_PIXELFORMAT_ARGB8888),
        {ink.x, ink.y}};
    if (letters.pixels == NULL) {
        return letters;
    }
    /* Stretching mixes in the colour of what is clear, too. */
    SDL_FillRect(letters.pixels, NULL, 0x00ffffffU);
    for (int i = 0; i < layout->count; i++) {
        paint_glyph(layout, &layout->glyphs[i], layer, &letters);
    }
    return style->edge != EDGE_NONE ? add_edge(letters, style) : letters;
}
