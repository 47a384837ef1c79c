#include "app/play/hot_reload.h"

#include <string.h>

#include "base/text.h"

enum { WARNINGS_SHOWN = 3 };

typedef struct {
    Menu menu;
    const void *game;
    Error fault;
} FaultScreen;

const char *hot_reload_message(const Error *message, const char *path)
{
    const size_t folders = (size_t)(path_name(path) - path);
    return message->text + (strncmp(message->text, path, folders) == 0 ? folders : 0);
}

static void draw_fault(App *app, void *self)
{
    FaultScreen *screen = self;
    Ui *ui = &app->ui;
    ui_begin_page(ui, &screen->menu, "The room is broken", 680);
    ui_paragraph(ui, screen->fault.text, COLOUR_EMBER);
    ui_row(ui, 4);
    ui_share_row(ui, 2);
    if (ui_back_button(ui, "Play the last good version")) {
        app_close(app, self);
    }
    if (ui_button(ui, LABEL("Leave"))) {
        app_close(app, screen->game);
    }
    ui->help = "Mend it and save, and the game carries on by itself.";
    ui_end_page(ui);
}

static void show_fault(App *app, const void *game, const char *fault)
{
    static const ScreenType TYPE = {"broken room", sizeof(FaultScreen), .draw = draw_fault};
    FaultScreen *screen = app_push(app, &TYPE);
    screen->game = game;
    text_copy(screen->fault.text, sizeof screen->fault.text, fault);
    app_log(app, "broken %s", fault);
}

/* A game above this one, such as practice from the pause menu, has borrowed the set. */
static bool is_in_sight(const App *app, const void *screen)
{
    int place = app->screen_count - 1;
    while (place > 0 && app->screens[place].type->backdrop == NULL) {
        place--;
    }
    return app->screens[place].self == screen;
}

RoomSet *hot_reload_advance(HotReload *reload, App *app, const Match *match, double seconds)
{
    const RoomSet *set = match->def.set;
    const int room = match->run.room;
    const char *path = set->sources[room].name;
    if (reload->room != set->rooms[room]) {
        reload->room = set->rooms[room];
        reload->watching = set->sources[room].is_a_file && file_is_regular(path);
        reload->watch = room_watch_source(&set->sources[room]);
    }
    if (!reload->watching || !is_in_sight(app, reload->screen)) {
        return NULL;
    }
    app->rest_seconds = real_min(app->rest_seconds, ROOM_WATCH_SECONDS);
    if (!room_watch_advance(&reload->watch, path, seconds)) {
        return NULL;
    }
    Warnings warnings = {0};
    Error err;
    RoomSet *edited = room_set_reread(set, room, &match->def.book->rules, &warnings, &err);
    app_close_above(app, reload->screen);
    if (edited == NULL) {
        show_fault(app, reload->screen, hot_reload_message(&err, path));
        return NULL;
    }
    toasts_add(&app->toasts, phrase("Reloaded %s", path_name(path)).text, COLOUR_SUCCESS);
    for (int i = 0; i < int_min(warnings.count, WARNINGS_SHOWN); i++) {
        toasts_warn(&app->toasts, hot_reload_message(&warnings.items[i], path));
    }
    app_log(app, "reloaded %s", path_name(path));
    return edited;
}
