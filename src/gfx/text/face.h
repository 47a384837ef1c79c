/* One open font: HarfBuzz picks and places its glyphs, and FreeType draws them. Lengths and each
 * `em` are in pixels. */
#ifndef GFX_TEXT_FACE_H
#define GFX_TEXT_FACE_H

#include <SDL_surface.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

#include "gfx/text/system_fonts.h"

enum { SUBPIXELS = 64 }; /* to a pixel, in what both libraries measure */

typedef struct Face Face;

/* Borrows `library`. Returns NULL unless the file is a font that can be drawn. */
Face *face_open(FT_Library library, const FontFile *file);
void face_close(Face *face); /* Accepts NULL. */

bool face_covers(const Face *face, const FontQuery *query);
/* Replaces the buffer's characters with glyphs, placed in subpixels. */
void face_shape(Face *face, int em, hb_buffer_t *buffer);

typedef struct {
    int ascent, height;
} LineMetrics;

LineMetrics face_line_metrics(const Face *face, int em);

typedef struct {
    SDL_Surface *pixels; /* ARGB8888 with straight alpha; NULL if there is nothing to see */
    SDL_Point corner;    /* from the pen on the baseline, y down */
    bool is_coloured;    /* or else white */
} GlyphImage;

/* The pixels are the face's, and last until it is next asked for some. */
GlyphImage face_glyph_image(Face *face, uint32_t glyph, int em);

/* A face that the system shapes and draws itself, and that has every character. `index` is its
 * FontFile's. The caller frees the pixels. */
struct FacePainter {
    void (*shape)(int index, int em, hb_buffer_t *buffer);
    GlyphImage (*paint)(uint32_t glyph, int em);
};

#endif
