/* The widget kit that every screen shares. A screen lists its widgets anew on each pass, and each
 * call both draws one and says whether it was used. Everything works by mouse, keys or pad alone.
 *
 * Lengths are in units: pixels of a 1280x720 window at an interface scale of 100 %. */
#ifndef UI_UI_H
#define UI_UI_H

#include "audio/audio.h"
#include "gfx/canvas.h"

typedef enum {
    UI_IDLE,
    UI_UP,
    UI_DOWN,
    UI_LEFT,
    UI_RIGHT,
    UI_NEXT, /* in the order listed */
    UI_ACCEPT,
    UI_BACK,
    UI_POINT,
    UI_CLICK,
    UI_DRAG,
    UI_TYPE,
    UI_ERASE,
} UiEventKind;

enum { UI_TEXT_SIZE = 256, MENU_CAPACITY = 96, UI_ROW_GAP = 6 };

typedef struct {
    UiEventKind kind;
    int device; /* 0 is the keyboard and mouse */
    Vec2 pointer;
    bool by_wheel;  /* an up or a down that scrolls a long page, and moves the focus on any other */
    bool is_pasted; /* the text is only the start of what is on the clipboard */
    char text[UI_TEXT_SIZE];
} UiEvent;

/* What the mouse button went down on, and so what a drag moves. */
typedef enum { GRIP_NONE, GRIP_WIDGET, GRIP_SCROLL_BAR } Grip;

/* What a screen remembers of its widgets from pass to pass. Start from zero. */
typedef struct {
    int focus, count;
    double height, scroll; /* of a page's rows, in pixels */
    bool by_mouse;         /* it was last worked so, and must hold still under the pointer */
    Grip grip;
} Menu;

/* What an input method shows in a field until the player has settled on it. */
typedef struct {
    char text[UI_TEXT_SIZE]; /* empty when nothing is being composed */
    size_t caret;            /* in bytes */
} Composition;

typedef struct {
    Canvas *canvas; /* borrowed, as is the audio */
    Audio *audio;
    Rect screen;
    double unit;           /* in pixels */
    UiEvent event;         /* the one that this pass may use up */
    const char *idle_help; /* at the foot of a page when its widget has none */
    bool unsettled;        /* this pass changed what it showed, so another should follow at once */
    bool typing;           /* a text field has the focus */
    Rect typing_area;      /* in it, where the composition is or will be */
    Composition composition;
    char focus_label[UI_TEXT_SIZE];
    int texts_cut; /* how many this pass could not show whole */

    /* The menu being listed. */
    Menu *menu;
    Rect rects[MENU_CAPACITY];
    int count;
    const char *help;
    Rect column; /* where rows go, and outside which the pointer touches nothing */
    double next_y;
    int cells, next_cell; /* of a row that is being shared */
    int span;             /* how many of them the next widget takes */
} Ui;

void ui_begin_pass(Ui *ui, double scale, const UiEvent *event);

/* Uses up the event if it is of that kind. */
bool ui_take(Ui *ui, UiEventKind kind);
/* Whether the player asked to leave the screen. */
bool ui_backed(Ui *ui);

/* Widgets go between these two, in rows from the top of `column` (in pixels). */
void ui_begin_menu(Ui *ui, Menu *menu, Rect column);
void ui_end_menu(Ui *ui);

/* Or between these: a titled panel in the middle of the screen that scrolls if it must. */
void ui_begin_page(Ui *ui, Menu *menu, const char *title, double width);
/* A page that fills the window's width. In an upright window it is narrow, with a larger unit. */
void ui_begin_wide_page(Ui *ui, Menu *menu, const char *title);
void ui_end_page(Ui *ui);
/* Whether what a wide page has side by side should go one below the other. */
bool ui_is_narrow(const Ui *ui);

/* Has the menu's further rows go from the top of another column. */
void ui_move_column(Ui *ui, Rect column);
Rect ui_row(Ui *ui, double height);
/* Has the next `count` widgets share one row. */
void ui_share_row(Ui *ui, int count);
/* Whether the latest widget did. */
bool ui_shares_row(const Ui *ui);
/* Has the next widget take the place of that many in a shared row. */
void ui_span(Ui *ui, int count);
/* The place of one of `count` widgets of a height, which fill rows of `columns` in turn. */
Rect ui_grid_cell(Ui *ui, int index, int count, int columns, double height);
/* In units, of each of `count` that share a row. */
double ui_cell_width(const Ui *ui, int count);

typedef struct {
    Rect whole;
    double top, bottom;
} Columns;

/* Rows go into a left column with that share of the width, and then into a right one. On a narrow
 * page these do nothing. */
Columns ui_begin_columns(Ui *ui, double share);
void ui_next_column(Ui *ui, Columns *columns);
void ui_end_columns(Ui *ui, const Columns *columns);

typedef struct {
    bool focused, used;
    bool clicked; /* used with the mouse */
    bool dragged; /* the mouse has moved, with the button held since it was clicked */
} Touch;

/* A place in the menu, for a widget that draws itself. `help` may be NULL. */
Touch ui_widget(Ui *ui, Rect rect, const char *label, const char *help);

TextStyle ui_style(const Ui *ui, Font font, double size, Colour colour);
TextStyle ui_centred(const Ui *ui, Font font, double size, Colour colour);

#endif
