/* Asks the system which of its fonts has some characters. This is all of drawing text that differs
 * between systems, and each has a system_fonts_*.c of its own. */
#ifndef GFX_TEXT_SYSTEM_FONTS_H
#define GFX_TEXT_SYSTEM_FONTS_H

#include <stdint.h>

#include "base/file.h"

enum { FONT_QUERY_CAPACITY = 16 };

typedef struct {
    uint32_t codes[FONT_QUERY_CAPACITY]; /* of one grapheme, less those that are never seen */
    int count;
    bool is_bold, is_emoji; /* these two are only preferences */
} FontQuery;

typedef struct FacePainter FacePainter;

typedef struct {
    Path path;
    int index; /* as FreeType takes it: of the font in its file, and above 16 bits its instance */
    const FacePainter *painter; /* in the place of a file, where the system keeps its fonts */
} FontFile;

typedef struct SystemFonts SystemFonts;

/* Reads the system's list of fonts, which takes time. If there is none, nothing will be found. */
SystemFonts *system_fonts_create(void);
void system_fonts_destroy(SystemFonts *fonts); /* Accepts NULL. */

/* The best font is of rank 0, and the next best of rank 1. Returns false if there is none such. */
bool system_fonts_find(SystemFonts *fonts, const FontQuery *query, int rank, FontFile *found);

#endif
