#include "app/screens.h"

typedef struct {
    Menu menu;
    MenuRows rows;
    void *context;
} PauseScreen;

static void draw(App *app, void *self)
{
    PauseScreen *screen = self;
    Ui *ui = &app->ui;
    ui_begin_page(ui, &screen->menu, "Paused", 560);
    if (ui_back_button(ui, "Resume")) {
        app_close(app, self);
    }
    if (ui_button(ui, LABEL("Settings"))) {
        settings_screen_open(app);
    }
    screen->rows(app, screen->context);
    ui_end_page(ui);
}

void pause_screen_open(App *app, MenuRows rows, void *context)
{
    static const ScreenType TYPE = {"pause", sizeof(PauseScreen), .draw = draw};
    *(PauseScreen *)app_push(app, &TYPE) = (PauseScreen){.rows = rows, .context = context};
}

bool pause_screen_leaver_row(App *app)
{
    const int count = app->couch.count;
    const bool leaves =
        count > 1 && ui_button(&app->ui, LABEL(phrase("Player %d leaves", count).text));
    if (leaves) {
        couch_leave(&app->couch, count - 1);
    }
    return leaves;
}
