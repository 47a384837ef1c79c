/* Short messages that stay for a few seconds in a corner of any screen. Start from zero. */
#ifndef APP_TOASTS_H
#define APP_TOASTS_H

#include "ui/ui.h"

enum { NOTICE_CAPACITY = 5 };

typedef struct {
    char text[ERROR_TEXT_SIZE];
    Colour colour;
    double seconds_left;
} Notice;

typedef struct {
    Notice items[NOTICE_CAPACITY];
    int count;
} Notices;

void notices_add(Notices *notices, const char *text, Colour colour);
/* Stays longer, and goes to standard error too. One that is still showing is not repeated. */
void notices_warn(Notices *notices, const char *text);

/* Returns whether one has gone. */
bool notices_advance(Notices *notices, double seconds);
void notices_draw(const Notices *notices, Ui *ui);

#endif
