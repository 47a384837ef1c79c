/* The parts of the main loop (frame.c) that app.c calls. */
#ifndef APP_FRAME_H
#define APP_FRAME_H

#include "app/app.h"

/* Frees the screens that are closing, from the top down. */
void frame_sweep_screens(App *app);

#endif
