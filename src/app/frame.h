/* What the turn of the loop, in frame.c, shares with app.c. */
#ifndef APP_FRAME_H
#define APP_FRAME_H

#include "app/app.h"

/* Frees the screens that are closing, from the top down. */
void frame_sweep_screens(App *app);

#endif
