/* Text set as glyphs in lines. Places are in pixels from its top left corner. */
#ifndef GFX_TEXT_LAYOUT_H
#define GFX_TEXT_LAYOUT_H

#include "gfx/text/face.h"
#include "gfx/text/fonts.h"

typedef struct {
    Face *face;
    uint32_t id;          /* in the face; 0 if it has none... */
    uint32_t code;        /* ...for this character */
    const char *grapheme; /* in the text */
    int line;
    double left, right; /* of the room that it takes */
    Vec2 offset;        /* of its picture, from `left` on the line's baseline */
    bool is_right_to_left;
} Glyph;

typedef struct {
    Glyph *glyphs; /* line by line, and from left to right */
    int count, capacity;
    int em;
    LineMetrics line; /* always that of the game's own face, whatever else is in a line */
    int line_count;   /* 1 at least */
    int width;        /* of the widest line */
} Layout;

/* The size that text of this style is set in. */
int layout_em(const TextStyle *style);

/* Borrows the text and the fonts' faces. Of the style it takes font, size, align and wrap_width. */
Layout layout_text(Fonts *fonts, const char *text, const TextStyle *style);
void layout_free(Layout *layout);

/* In a text of one line, the x of a caret that follows all that comes before `place`. */
double layout_caret(const Layout *layout, const char *place);

#endif
