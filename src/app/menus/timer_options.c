#include <string.h>

#include "app/platform/platform.h"
#include "app/replays/replay_screens.h"
#include "app/screens.h"
#include "base/text.h"
#include "base/wall_clock.h"

typedef struct {
    Menu menu;
    LiveSplit *link; /* only to show whether the server answers */
    bool connected;
    char called[SETTING_TEXT_SIZE];
} OptionsScreen;

LiveSplit *timer_options_call_livesplit(App *app)
{
    const Settings *settings = &app->profile.settings;
    const char *address = settings->livesplit_server;
    Endpoint server;
    Error err;
    if (!settings->livesplit || !PLATFORM.reaches_programs) {
        return NULL;
    }
    if (!endpoint_parse(address[0] != '\0' ? address : "127.0.0.1", LIVESPLIT_PORT, &server,
                        &err)) {
        error_wrap(&err, "LiveSplit's address");
        toasts_warn(&app->toasts, err.text);
        return NULL;
    }
    return livesplit_create(&server);
}

static void reconnect(App *app, OptionsScreen *screen)
{
    livesplit_destroy(screen->link);
    screen->link = timer_options_call_livesplit(app);
    text_copy(screen->called, sizeof screen->called, app->profile.settings.livesplit_server);
}

static void advance(App *app, void *self, double seconds)
{
    (void)seconds;
    OptionsScreen *screen = self;
    const bool was_connected = screen->connected;
    if (screen->link != NULL) {
        livesplit_update(screen->link, wall_seconds());
    }
    screen->connected = screen->link != NULL && livesplit_is_connected(screen->link);
    app->needs_redraw = app->needs_redraw || screen->connected != was_connected;
}

static void draw(App *app, void *self)
{
    OptionsScreen *screen = self;
    Ui *ui = &app->ui;
    Settings *settings = &app->profile.settings;
    ui_begin_page(ui, &screen->menu, "Timer options", 620);
    ui_toggle(ui, LABEL("Show inputs", .help = "In runs and in replays."),
              &settings->input_display);
    if (!PLATFORM.reaches_programs) {
        ui_paragraph(ui, "Only the installed game can drive LiveSplit.", COLOUR_MIST);
        app_end_page(app, self, "Back");
        return;
    }
    const bool toggled =
        ui_toggle(ui,
                  LABEL("Drive LiveSplit",
                        .help = "In speedruns and online sets. Never in practice or replays."),
                  &settings->livesplit);
    keyboard_field(app, LABEL("Server", .detail = "127.0.0.1:16834"), settings->livesplit_server,
                   sizeof settings->livesplit_server);
    /* Half an address is somebody else's, so none is called while it is being typed. */
    const bool retyped = strcmp(screen->called, settings->livesplit_server) != 0;
    if (toggled || (retyped && !ui->typing)) {
        reconnect(app, screen);
    }
    if (settings->livesplit) {
        ui_paragraph(ui,
                     screen->connected
                         ? "Connected. Have LiveSplit compare against Game Time."
                         : "No answer yet. In LiveSplit, choose Control, then Start TCP Server.",
                     screen->connected ? COLOUR_SUCCESS : COLOUR_MIST);
    }
    app_end_page(app, self, "Back");
}

static void close_screen(App *app, void *self)
{
    livesplit_destroy(((OptionsScreen *)self)->link);
    profile_save_settings(&app->profile);
}

void timer_options_open(App *app)
{
    static const ScreenType TYPE = {"timer options", sizeof(OptionsScreen), advance, .draw = draw,
                                    .close = close_screen};
    reconnect(app, app_push(app, &TYPE));
}
