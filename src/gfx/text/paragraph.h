/* What Unicode's rules say of each character of a paragraph: which way it runs, whether a line may
 * end after it, and so which face draws it. */
#ifndef GFX_TEXT_PARAGRAPH_H
#define GFX_TEXT_PARAGRAPH_H

#include <fribidi.h>
#include <hb.h>

#include "gfx/text/fonts.h"

typedef struct {
    const char *grapheme; /* where the one that it is part of starts in the text */
    Face *face;
    hb_script_t script; /* a space, digit or sign has that of the letters beside it */
    bool ends_grapheme;
    bool ends_word; /* a line may well end after it */
} Letter;

/* Each array has an element for each character, in the order of the text. */
typedef struct {
    int count;
    uint32_t *codes;
    Letter *letters;
    FriBidiCharType *bidi_types;
    FriBidiLevel *levels;     /* an odd one runs from right to left */
    FriBidiParType direction; /* of its first letter that is not in an isolate */
} Paragraph;

/* Reads up to a \n or the end, and points into `text`. A stray byte becomes a question mark and a
 * control character a space, and a pile of marks on one letter is cut short. */
Paragraph paragraph_read(Fonts *fonts, Font font, const char *text);
void paragraph_free(Paragraph *paragraph);

/* For the line of characters from `start` to before `end`, fills those places of `order` with
 * their indices as they are seen, from left to right. */
void paragraph_order_line(Paragraph *paragraph, int start, int end, FriBidiStrIndex *order);

#endif
