/* Short messages that stay for a few seconds in a corner of any screen. Start from zero. */
#ifndef APP_TOASTS_H
#define APP_TOASTS_H

#include "ui/ui.h"

enum { TOAST_CAPACITY = 5 };

typedef struct {
    char text[ERROR_TEXT_SIZE];
    Colour colour;
    double seconds_left;
    bool is_of_a_fight;
} Toast;

typedef struct {
    Toast items[TOAST_CAPACITY];
    int count;
} Toasts;

void toasts_add(Toasts *toasts, const char *text, Colour colour);
/* For news of a fight: it takes the place of any before it, and goes with toasts_end_fight. */
void toasts_add_of_fight(Toasts *toasts, const char *text, Colour colour);
void toasts_end_fight(Toasts *toasts);
/* Stays longer, and goes to standard error too. One that is still showing is not repeated. */
void toasts_warn(Toasts *toasts, const char *text);

/* Returns whether one has gone. */
bool toasts_advance(Toasts *toasts, double seconds);
void toasts_draw(const Toasts *toasts, Ui *ui);

#endif
