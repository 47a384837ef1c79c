/* Shows a hero's input on this tick: the stick, and a lamp for each button. */
#ifndef APP_PLAY_INPUT_DISPLAY_H
#define APP_PLAY_INPUT_DISPLAY_H

#include "sim/command.h"
#include "ui/ui.h"

enum { INPUT_DISPLAY_WIDTH = 217, INPUT_DISPLAY_HEIGHT = 34 }; /* in the interface's units */

/* `left` is the middle of its left edge. */
void input_display_draw(Ui *ui, Vec2 left, HeroClass hero, const Command *command);

#endif
