/* UTF-8 by what a reader takes for one character: a letter with its marks, or a whole emoji. */
#ifndef GFX_TEXT_GRAPHEMES_H
#define GFX_TEXT_GRAPHEMES_H

#include <stddef.h>

/* The bytes of the first, or 0 at the end of the text. A stray byte is a grapheme by itself. */
size_t grapheme_size(const char *text);
/* Removes the last, if there is one. */
void graphemes_drop_last(char *text);
/* Appends as many as fit whole. */
void graphemes_append(char *buffer, size_t size, const char *text);

#endif
