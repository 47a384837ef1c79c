/* A 16:9 picture behind a menu, whole in a window of any shape. It stands on the window's foot. The
 * sprites <name>_west and <name>_east carry it on to the sides, and a starry sky upwards. */
#ifndef APP_MENUS_BACKDROP_H
#define APP_MENUS_BACKDROP_H

#include "gfx/canvas.h"

/* Where the picture itself goes, in whole pixels. */
Rect backdrop_place(Rect screen);
/* `sky` is the colour of the picture's top edge. */
void backdrop_draw(Canvas *canvas, const char *name, Colour sky);

#endif
