#include "gfx/text/code_box.h"

#include "base/maths.h"
#include "base/text.h"

enum { ROWS = 2 };

/* In ems. */
#define DIGIT_SIZE 0.54
#define CELL_WIDTH 0.36
#define CELL_HEIGHT 0.44
#define PADDING 0.1
#define LINE_WIDTH 0.04
#define DEPTH 0.2 /* below the baseline */

static int columns_of(uint32_t code)
{
    return code > 0xffff ? 3 : 2;
}

static int pixels(double ems, int em)
{
    return int_max(1, real_round(ems * em));
}

static int box_width(uint32_t code, int em)
{
    return columns_of(code) * pixels(CELL_WIDTH, em) + 2 * pixels(PADDING, em);
}

int code_box_advance(uint32_t code, int em)
{
    return box_width(code, em) + pixels(PADDING, em);
}

static void draw_digits(SDL_Surface *box, Face *face, uint32_t code, int em)
{
    const int columns = columns_of(code);
    const int padding = pixels(PADDING, em);
    const SDL_Point cell = {pixels(CELL_WIDTH, em), pixels(CELL_HEIGHT, em)};
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_utf8(buffer, phrase("%0*X", ROWS * columns, code).text, -1, 0, -1);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    face_shape(face, pixels(DIGIT_SIZE, em), buffer);
    const hb_glyph_info_t *digits = hb_buffer_get_glyph_infos(buffer, NULL);
    for (int i = 0; i < (int)hb_buffer_get_length(buffer); i++) {
        const GlyphImage image =
            face_glyph_image(face, digits[i].codepoint, pixels(DIGIT_SIZE, em));
        if (image.pixels != NULL) {
            SDL_Rect place = {padding + i % columns * cell.x + (cell.x - image.pixels->w) / 2,
                              padding + (i / columns + 1) * cell.y + image.corner.y, 0, 0};
            SDL_BlitSurface(image.pixels, NULL, box, &place);
        }
    }
    hb_buffer_destroy(buffer);
}

GlyphImage code_box_image(Face *face, uint32_t code, int em)
{
    const int padding = pixels(PADDING, em);
    const int line = pixels(LINE_WIDTH, em);
    SDL_Surface *box = SDL_CreateRGBSurfaceWithFormat(
        0, box_width(code, em), ROWS * pixels(CELL_HEIGHT, em) + 2 * padding + line, 32,
        SDL_PIXELFORMAT_ARGB8888);
    if (box == NULL) {
        return (GlyphImage){0};
    }
    SDL_FillRect(box, NULL, 0x80ffffffU);
    SDL_FillRect(box, &(SDL_Rect){line, line, box->w - 2 * line, box->h - 2 * line}, 0x00ffffffU);
    draw_digits(box, face, code, em);
    return (GlyphImage){box, {padding / 2, pixels(DEPTH, em) - box->h}, false};
}
