#include "ui/keycap.h"

#include <string.h>

#include "base/text.h"
#include "ui/phrases.h"

enum { SHAPE_SIZE = 14, PADDING = 5, LEAST_WIDTH = 20 };

typedef struct {
    Phrase words;
    const char *shape; /* the sprite that follows them, or NULL */
    double words_width, width;
} Face;

static TextStyle style_of(const Ui *ui)
{
    return ui_style(ui, FONT_BLACK, 13, COLOUR_INK);
}

static Face face_of(Ui *ui, const char *key)
{
    static const char *const NAMES[] = {"Cross", "Circle", "Square", "Triangle"};
    static const char *const SHAPES[] = {"button_cross", "button_circle", "button_square",
                                         "button_triangle"};
    const char *last = strchr(key, '+') != NULL ? strrchr(key, '+') + 1 : key;
    const int shape = text_find(last, NAMES, COUNT_OF(NAMES));
    Face face = {.words = phrase("%s", key)};
    if (shape >= 0) {
        face = (Face){phrase("%.*s", (int)(last - key), key), .shape = SHAPES[shape]};
    }
    face.words_width = canvas_text_size(ui->canvas, face.words.text, style_of(ui)).x;
    face.width = face.words_width + (shape >= 0 ? SHAPE_SIZE * ui->unit : 0);
    return face;
}

double ui_keycap_width(Ui *ui, const char *key)
{
    return real_max(face_of(ui, key).width + 2 * PADDING * ui->unit, LEAST_WIDTH * ui->unit);
}

double ui_keycap(Ui *ui, const char *key, Vec2 left)
{
    const double unit = ui->unit;
    const Rect cap = {left.x, left.y - 10 * unit, ui_keycap_width(ui, key), 19 * unit};
    canvas_round_rect(ui->canvas, (Rect){cap.x, cap.y, cap.w, cap.h + 2 * unit}, 4 * unit,
                      COLOUR_STONE);
    canvas_round_rect(ui->canvas, cap, 4 * unit, COLOUR_PARCHMENT);
    const Face face = face_of(ui, key);
    const Vec2 start = vec2_sub(rect_centre(cap), vec2(face.width / 2, 0));
    canvas_text(ui->canvas, face.words.text, start, style_of(ui));
    if (face.shape != NULL) {
        const Vec2 at = {start.x + face.words_width + SHAPE_SIZE * unit / 2, start.y};
        canvas_sprite(ui->canvas, (SpriteDraw){face.shape, at, .height = SHAPE_SIZE * unit});
    }
    return cap.w;
}
