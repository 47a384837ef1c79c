/* The ordinary widgets. Each takes the menu's next row, and returns whether it was used or changed.
 */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "ui/keycap.h"
#include "ui/ui.h"

enum { UI_ROW_HEIGHT = 42, UI_MAIN_ROW_HEIGHT = 54 };

typedef struct {
    const char *text;
    const char *help;   /* shown at the foot of a page while it has the focus; may be NULL */
    const char *detail; /* at a button's right end; may be NULL */
    bool disabled;
} Label;

#define LABEL(...) ((Label){.text = __VA_ARGS__})

typedef struct {
    int min, max, step;
} Range;

bool ui_button(Ui *ui, Label label);
/* The one that a page is for, in gold, with its detail under its text. */
bool ui_main_button(Ui *ui, Label label);
/* A button that also answers to the back key. */
bool ui_back_button(Ui *ui, const char *text);
/* Left and right change these two only where they have a row to themselves. */
bool ui_toggle(Ui *ui, Label label, bool *value);
bool ui_choice(Ui *ui, Label label, int *index, const char *const *names, int count);
/* A choice whose options are all in view, side by side. */
bool ui_tabs(Ui *ui, int *index, const Label *tabs, int count);
bool ui_percent_slider(Ui *ui, Label label, int *value, Range range);

typedef enum {
    FIELD_UNCHANGED,
    FIELD_EDITED,
    FIELD_ENTERED,    /* by the Enter key */
    FIELD_NEEDS_KEYS, /* it was picked with a pad, which has no letters */
} FieldResult;

/* `label.detail` is shown while the text is empty. */
FieldResult ui_field(Ui *ui, Label label, char *text, size_t size);

typedef struct {
    const char *text;
    double margin;     /* units of the row's width that the text may not use */
    const char *aside; /* at the right end; may be NULL */
    TextStyle aside_style;
} EntryLine;

/* A button of two lines, for a list of files. */
bool ui_entry(Ui *ui, EntryLine title, EntryLine detail, Colour detail_colour);

/* These take no focus. */
void ui_heading(Ui *ui, const char *text);
void ui_paragraph(Ui *ui, const char *text, Colour colour);
void ui_ledger_line(Ui *ui, const char *name, const char *value, Font font, Colour colour);

/* A row with its label on the left. `*value` is the part of it that is left for the value. */
Touch ui_labelled_row(Ui *ui, const Label *label, Rect *value);
/* A row's background, for a widget that draws itself. */
void ui_plate(Ui *ui, Rect rect, bool focused);
/* A tick in a ring, in the top right corner of an option that is in force. */
void ui_chosen_mark(Ui *ui, Rect rect);
/* One line, made smaller if it must be. What still does not fit ends in an ellipsis. */
void ui_fitted_text(Ui *ui, const char *text, Vec2 at, TextStyle style, double width_pixels);
/* Likewise, half way down a box, in as many lines as that holds. */
void ui_boxed_text(Ui *ui, const char *text, Rect box, TextStyle style);

/* Three stars in a row, `earned` of them gold. */
void ui_stars(Ui *ui, Vec2 centre, double height, int earned);

#endif
