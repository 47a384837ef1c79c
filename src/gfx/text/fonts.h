/* The game's own faces, and those of the system's that some text has needed. The system is asked
 * nothing until a character turns up that the game's own lack. */
#ifndef GFX_TEXT_FONTS_H
#define GFX_TEXT_FONTS_H

#include "gfx/canvas.h"

typedef struct Fonts Fonts;
typedef struct Face Face;

/* `data_folder` holds fonts/. On failure returns NULL and says why in `err`. */
Fonts *fonts_create(const char *data_folder, Error *err);
void fonts_destroy(Fonts *fonts); /* Accepts NULL, and closes every face. */

Face *fonts_own(const Fonts *fonts, Font font);
/* The face for the `count` characters of one grapheme, which is the game's own if no other has
 * them either. `previous` is that of the grapheme before, or NULL. */
Face *fonts_choose(Fonts *fonts, Font font, const uint32_t *codes, int count, Face *previous);
bool fonts_have_asked_system(const Fonts *fonts);

#endif
