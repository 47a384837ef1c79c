#include "app/screens.h"

typedef struct {
    Menu menu;
} SettingsScreen;

static bool sound_rows(Ui *ui, Settings *settings)
{
    const Range volume = {0, 100, 5};
    ui_heading(ui, "Sound");
    const bool changed = ui_percent_slider(ui, LABEL("Effects"), &settings->effects_volume, volume);
    return ui_percent_slider(ui, LABEL("Music"), &settings->music_volume, volume) || changed;
}

static bool picture_rows(Ui *ui, Settings *settings)
{
    static const char *const RENDERERS[RENDERER_COUNT] = {"Automatic", "Graphics card",
                                                          "Processor"};
    static const char *const SCALES[] = {"70 %", "85 %", "100 %", "115 %", "130 %"};
    ui_heading(ui, "Picture");
    bool changed = ui_toggle(ui, LABEL("Full screen", .help = "Also F11."), &settings->fullscreen);
    changed = ui_toggle(ui, LABEL("Vsync"), &settings->vsync) || changed;
    /* Not a slider, which would move under the pointer as it was dragged. */
    int scale = (settings->interface_scale - 70) / 15;
    if (ui_choice(ui, LABEL("Interface scale"), &scale, SCALES, COUNT_OF(SCALES))) {
        settings->interface_scale = 70 + 15 * scale;
    }
    ui_toggle(ui, LABEL("Screen shake"), &settings->shake);
    ui_toggle(ui, LABEL("Flashes"), &settings->flashes);
    ui_choice(ui, LABEL("Drawn by", .help = "Takes effect when the game next starts."),
              &settings->renderer, RENDERERS, RENDERER_COUNT);
    return changed;
}

static void control_rows(App *app, Settings *settings)
{
    Ui *ui = &app->ui;
    const Range dead_zone = {0, 60, 5};
    ui_heading(ui, "Controls");
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("Keyboard and mouse"))) {
        controls_screen_open(app, SCHEME_KEYBOARD);
    }
    if (ui_button(ui, LABEL("Gamepad"))) {
        controls_screen_open(app, SCHEME_PAD);
    }
    ui_percent_slider(ui, LABEL("Left stick dead zone"), &settings->move_dead_zone, dead_zone);
    ui_percent_slider(ui, LABEL("Right stick dead zone"), &settings->aim_dead_zone, dead_zone);
    ui_toggle(ui,
              LABEL("Aim assist", .help = "A gamepad turns to a visible enemy within a 30° cone."),
              &settings->aim_assist);
    ui_toggle(ui, LABEL("Rumble"), &settings->rumble);
}

static void game_rows(App *app, Settings *settings)
{
    Ui *ui = &app->ui;
    ui_heading(ui, "Game");
    ui_choice(
        ui, LABEL("Start as", .help = "Your hero when the game starts. You can swap in any room."),
        &settings->hero, HERO_TITLES, HERO_COUNT);
    ui_toggle(ui,
              LABEL("Sloppy bots",
                    .help = "They set off up to 0.1 s early or late, and aim up to 3° off."),
              &settings->sloppy_bots);
    if (ui_button(ui, LABEL("Assists", .detail = settings_assist(settings) ? "On" : "Off"))) {
        assist_screen_open(app);
    }
}

static void draw_settings(App *app, void *self)
{
    SettingsScreen *screen = self;
    Ui *ui = &app->ui;
    Settings *settings = &app->profile.settings;
    ui_begin_page(ui, &screen->menu, "Settings", 640);
    const bool sound_changed = sound_rows(ui, settings);
    if (picture_rows(ui, settings) || sound_changed) {
        app_apply_settings(app);
    }
    control_rows(app, settings);
    game_rows(app, settings);
    if (ui_back_button(ui, "Back")) {
        app_close(app, self);
    }
    ui_end_page(ui);
}

static void draw_assists(App *app, void *self)
{
    SettingsScreen *screen = self;
    Ui *ui = &app->ui;
    Settings *settings = &app->profile.settings;
    ui_begin_page(ui, &screen->menu, "Assists", 600);
    ui_paragraph(
        ui, "Make the castle as kind as you like. Stars and records earned this way are marked.",
        COLOUR_MIST);
    ui_percent_slider(ui, LABEL("Game speed", .help = "Online play always runs at full speed."),
                      &settings->game_speed, (Range){40, 100, 10});
    ui_toggle(ui,
              LABEL("Checkpoint in every room",
                    .help = "A wipe restarts the room, with everyone alive, and not the set."),
              &settings->room_checkpoints);
    if (ui_back_button(ui, "Back")) {
        app_close(app, self);
    }
    ui_end_page(ui);
}

static void save(App *app, void *self)
{
    (void)self;
    profile_save_settings(&app->profile);
}

void settings_screen_open(App *app)
{
    static const ScreenType TYPE = {"settings", sizeof(SettingsScreen), .draw = draw_settings,
                                    .close = save};
    app_push(app, &TYPE);
}

void assist_screen_open(App *app)
{
    static const ScreenType TYPE = {"assists", sizeof(SettingsScreen), .draw = draw_assists,
                                    .close = save};
    app_push(app, &TYPE);
}
