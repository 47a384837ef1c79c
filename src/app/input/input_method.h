/* Typing through the system's input method, as Chinese, Japanese and Korean are typed. What it
 * settles on arrives like any other text. Start from zero. */
#ifndef APP_INPUT_INPUT_METHOD_H
#define APP_INPUT_INPUT_METHOD_H

#include "app/input/menu_input.h"

typedef struct {
    SDL_Rect area;                /* by which it was last told to put its candidates */
    bool has_just_ended;          /* a composition, since the last frame was drawn */
    char abandoned[UI_TEXT_SIZE]; /* a composition that the game has ended by itself */
} InputMethod;

/* Keeps the Ui's composition. Returns whether the event was the input method's alone, as every key
 * is while it composes. */
bool input_method_handle(InputMethod *method, Ui *ui, MenuInput *menu, const SDL_Event *event);

/* After each frame is drawn: has it on while a field has the focus, and off otherwise. */
void input_method_follow_focus(InputMethod *method, Ui *ui, Vec2 pixels_per_point);

#endif
