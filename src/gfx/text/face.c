#include "gfx/text/face.h"

#include <hb-ot.h>

#include "base/maths.h"
#include "base/memory.h"

enum { KEPT_GLYPHS = 128, INSTANCE_SHIFT = 16 };

typedef struct {
    uint32_t glyph;
    int em; /* 0 in an empty slot */
    GlyphImage image;
} KeptGlyph;

struct Face {
    const FacePainter *painter; /* if so, it has no shaper and no rasteriser */
    int painter_index;
    hb_font_t *shaper; /* holds the file, mapped into memory, which the rasteriser reads too */
    FT_Face rasteriser;
    int rasteriser_em;
    KeptGlyph kept[KEPT_GLYPHS];
};

/* FreeType draws emoji that are pictures or flat layers, but not version 1 of the COLR table. */
static bool has_only_gradient_emoji(hb_face_t *tables)
{
    hb_blob_t *colours = hb_face_reference_table(tables, HB_TAG('C', 'O', 'L', 'R'));
    const bool has_colours = hb_blob_get_length(colours) > 0;
    hb_blob_destroy(colours);
    return has_colours && !hb_ot_color_has_layers(tables);
}

Face *face_open(FT_Library library, const FontFile *file)
{
    Face *face = NEW(Face, 1);
    if (file->painter != NULL) {
        face->painter = file->painter;
        face->painter_index = file->index;
        return face;
    }
    hb_blob_t *blob = hb_blob_create_from_file(file->path.text);
    hb_face_t *tables = hb_face_create(blob, (unsigned)file->index % (1U << INSTANCE_SHIFT));
    face->shaper = hb_font_create(tables);
    if (file->index >> INSTANCE_SHIFT != 0) {
        hb_font_set_var_named_instance(face->shaper, (unsigned)(file->index >> INSTANCE_SHIFT) - 1);
    }
    unsigned size = 0;
    const FT_Byte *bytes = (const FT_Byte *)hb_blob_get_data(blob, &size);
    if (hb_face_get_glyph_count(tables) == 0 || has_only_gradient_emoji(tables) ||
        FT_New_Memory_Face(library, bytes, (FT_Long)size, file->index, &face->rasteriser) != 0) {
        face_close(face);
        face = NULL;
    }
    hb_face_destroy(tables);
    hb_blob_destroy(blob);
    return face;
}

void face_close(Face *face)
{
    if (face == NULL) {
        return;
    }
    for (int i = 0; i < KEPT_GLYPHS; i++) {
        SDL_FreeSurface(face->kept[i].image.pixels);
    }
    FT_Done_Face(face->rasteriser);
    hb_font_destroy(face->shaper);
    free(face);
}

bool face_covers(const Face *face, const FontQuery *query)
{
    for (int i = 0; i < query->count && face->painter == NULL; i++) {
        if (!hb_font_get_nominal_glyph(face->shaper, query->codes[i], &(hb_codepoint_t){0})) {
            return false;
        }
    }
    return true;
}

void face_shape(Face *face, int em, hb_buffer_t *buffer)
{
    /* Vollkorn's usual 0 and 1 pass for o and I, and its uneven digits make a clock jitter. */
    static const hb_feature_t EVEN_DIGITS[] = {
        {HB_TAG('l', 'n', 'u', 'm'), 1, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('t', 'n', 'u', 'm'), 1, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
    };
    if (face->painter != NULL) {
        face->painter->shape(face->painter_index, em, buffer);
        return;
    }
    hb_font_set_scale(face->shaper, em * SUBPIXELS, em * SUBPIXELS);
    hb_shape(face->shaper, buffer, EVEN_DIGITS, COUNT_OF(EVEN_DIGITS));
}

LineMetrics face_line_metrics(const Face *face, int em)
{
    const FT_FaceRec *font = face->rasteriser;
    const double scale = (double)em / int_max(font->units_per_EM, 1);
    return (LineMetrics){(int)ceil(font->ascender * scale), (int)ceil(font->height * scale)};
}

/* Returns by how much its glyphs must then be scaled: a font of pictures has only a few sizes. */
static double set_size(Face *face, int em)
{
    FT_Face font = face->rasteriser;
    if (FT_HAS_FIXED_SIZES(font) && (FT_HAS_COLOR(font) || !FT_IS_SCALABLE(font))) {
        FT_Select_Size(font, font->num_fixed_sizes - 1);
        return (double)em / int_max(font->size->metrics.y_ppem, 1);
    }
    if (face->rasteriser_em != em) {
        face->rasteriser_em = em;
        FT_Set_Pixel_Sizes(font, 0, (FT_UInt)em);
    }
    return 1;
}

static SDL_Surface *blank_surface(int width, int height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
}

/* Its alpha is premultiplied if it is coloured. */
static SDL_Surface *copy_bitmap(const FT_Bitmap *bitmap)
{
    SDL_Surface *surface = blank_surface((int)bitmap->width, (int)bitmap->rows);
    for (int y = 0; surface != NULL && y < surface->h; y++) {
        const Uint8 *from = bitmap->buffer + (ptrdiff_t)y * bitmap->pitch;
        Uint32 *to = (Uint32 *)surface->pixels + (ptrdiff_t)y * surface->w;
        if (bitmap->pixel_mode == FT_PIXEL_MODE_BGRA) {
            SDL_ConvertPixels(surface->w, 1, SDL_PIXELFORMAT_BGRA32, from, bitmap->pitch,
                              SDL_PIXELFORMAT_ARGB8888, to, surface->pitch);
        }
        for (int x = 0; bitmap->pixel_mode == FT_PIXEL_MODE_GRAY && x < surface->w; x++) {
            to[x] = (Uint32)from[x] << 24 | 0xffffffU;
        }
    }
    return surface;
}

/* Frees `surface`. It shrinks by half at most in a step, so that no pixel is passed over. */
static SDL_Surface *resize(SDL_Surface *surface, int width, int height)
{
    while (surface != NULL && (surface->w != width || surface->h != height)) {
        SDL_Surface *next =
            blank_surface(int_max(width, surface->w / 2), int_max(height, surface->h / 2));
        if (next != NULL) {
            SDL_SoftStretchLinear(surface, NULL, next, NULL);
        }
        SDL_FreeSurface(surface);
        surface = next;
    }
    return surface;
}

static void straighten_alpha(SDL_Surface *surface)
{
    for (int i = 0; i < surface->w * surface->h; i++) {
        Uint32 *pixel = (Uint32 *)surface->pixels + i;
        const Uint32 alpha = *pixel >> 24;
        Uint32 straight = alpha << 24;
        for (int shift = 0; alpha != 0 && shift < 24; shift += 8) {
            straight |= SDL_min((*pixel >> shift & 0xffU) * 255 / alpha, 255U) << shift;
        }
        *pixel = straight;
    }
}

static GlyphImage rasterise(Face *face, uint32_t glyph, int em)
{
    if (face->painter != NULL) {
        return face->painter->paint(glyph, em);
    }
    const double scale = set_size(face, em);
    const FT_GlyphSlotRec *slot = face->rasteriser->glyph;
    /* Some Chinese and Japanese fonts also hold jagged bitmaps of their small sizes. */
    const FT_Int32 kind = FT_HAS_COLOR(face->rasteriser) ? FT_LOAD_COLOR : FT_LOAD_NO_BITMAP;
    if (FT_Load_Glyph(face->rasteriser, glyph, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | kind) != 0 ||
        slot->bitmap.width == 0 || slot->bitmap.rows == 0) {
        return (GlyphImage){0};
    }
    const GlyphImage image = {
        resize(copy_bitmap(&slot->bitmap), int_max(1, real_round(slot->bitmap.width * scale)),
               int_max(1, real_round(slot->bitmap.rows * scale))),
        {real_round(slot->bitmap_left * scale), -real_round(slot->bitmap_top * scale)},
        slot->bitmap.pixel_mode == FT_PIXEL_MODE_BGRA};
    if (image.is_coloured && image.pixels != NULL) {
        straighten_alpha(image.pixels);
    }
    return image;
}

GlyphImage face_glyph_image(Face *face, uint32_t glyph, int em)
{
    KeptGlyph *kept = &face->kept[(glyph + 37 * (uint32_t)em) % KEPT_GLYPHS];
    if (kept->glyph != glyph || kept->em != em) {
        SDL_FreeSurface(kept->image.pixels);
        *kept = (KeptGlyph){glyph, em, rasterise(face, glyph, em)};
    }
    return kept->image;
}
