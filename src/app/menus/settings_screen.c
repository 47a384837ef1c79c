#include "app/menus/hero_cards.h"
#include "app/platform/platform.h"
#include "app/saves/saves_screen.h"
#include "app/screens.h"

enum { SMALLEST_SCALE = 70, SCALE_STEP = 15 };

typedef struct {
    Menu menu;
    int scale; /* a place in the list of scales */
    bool is_scale_pending;
} SettingsScreen;

static bool sound_rows(Ui *ui, Settings *settings)
{
    const Range volume = {0, 100, 5};
    ui_heading(ui, "Sound");
    const bool changed = ui_percent_slider(ui, LABEL("Effects"), &settings->effects_volume, volume);
    return ui_percent_slider(ui, LABEL("Music"), &settings->music_volume, volume) || changed;
}

static void apply_scale(SettingsScreen *screen, Settings *settings)
{
    if (screen->is_scale_pending) {
        settings->interface_scale = SMALLEST_SCALE + SCALE_STEP * screen->scale;
        screen->is_scale_pending = false;
    }
}

/* A new scale moves every row, so it waits for as long as the pointer is on this one. */
static void scale_row(Ui *ui, SettingsScreen *screen, Settings *settings)
{
    static const char *const SCALES[] = {"70 %", "85 %", "100 %", "115 %", "130 %"};
    const bool is_pointed_at = screen->menu.by_mouse && screen->menu.focus == ui->count;
    const char *help = is_pointed_at ? "Takes effect when you point at another row." : NULL;
    if (ui_choice(ui, LABEL("Interface scale", .help = help), &screen->scale, SCALES,
                  COUNT_OF(SCALES))) {
        screen->is_scale_pending = true;
    } else if (screen->is_scale_pending && !is_pointed_at) {
        apply_scale(screen, settings);
        ui->unsettled = true;
    }
}

static bool picture_rows(Ui *ui, SettingsScreen *screen, Settings *settings)
{
    static const char *const RENDERERS[RENDERER_COUNT] = {"Automatic", "Graphics card",
                                                          "Processor"};
    ui_heading(ui, "Picture");
    bool changed = ui_toggle(ui, LABEL("Full screen", .help = "Also F11."), &settings->fullscreen);
    changed = (PLATFORM.owns_window && ui_toggle(ui, LABEL("Vsync"), &settings->vsync)) || changed;
    scale_row(ui, screen, settings);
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
              LABEL("Aim assist", .help = "A gamepad turns to an enemy or prop within a 30° cone."),
              &settings->aim_assist);
    ui_toggle(ui, LABEL("Rumble"), &settings->rumble);
}

static void game_rows(App *app, Settings *settings)
{
    Ui *ui = &app->ui;
    ui_heading(ui, "Start as");
    HeroClass hero = (HeroClass)settings->hero;
    hero_choice(ui, &hero, HERO_CARDS_BRIEF);
    settings->hero = (int)hero;
    ui_heading(ui, "Game");
    ui_toggle(
        ui, LABEL("Sloppy bots", .help = "They react, mistime and misaim as practised players do."),
        &settings->sloppy_bots);
    ui_toggle(ui,
              LABEL("Begin in place", .help =
                                          "In a room that you have a plan for, the walk to your "
                                          "places is skipped. It still counts on the clock."),
              &settings->begin_in_place);
    ui_toggle(
        ui,
        LABEL(
            "Story",
            .help =
                "The King and the heroes speak, each line once. Without it, bots report plainly."),
        &settings->story);
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("Assists", .detail = settings_assist(settings) ? "On" : "Off"))) {
        assist_screen_open(app);
    }
    if (ui_button(ui, LABEL("Saves", .help = "Export them, or import those of another machine."))) {
        saves_screen_open(app);
    }
}

static void draw_settings(App *app, void *self)
{
    SettingsScreen *screen = self;
    Ui *ui = &app->ui;
    Settings *settings = &app->profile.settings;
    ui_begin_page(ui, &screen->menu, "Settings", 640);
    const bool sound_changed = sound_rows(ui, settings);
    if (picture_rows(ui, screen, settings) || sound_changed) {
        app_apply_settings(app);
    }
    control_rows(app, settings);
    game_rows(app, settings);
    app_end_page(app, self, "Back");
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
    ui_percent_slider(ui, LABEL("Game speed", .help = "Online, the host's counts for the party."),
                      &settings->game_speed, (Range){40, 100, 10});
    ui_toggle(ui,
              LABEL("Checkpoint in every room",
                    .help = "A wipe restarts the room, with everyone alive, and not the set."),
              &settings->room_checkpoints);
    app_end_page(app, self, "Back");
}

static void save(App *app, void *self)
{
    apply_scale(self, &app->profile.settings);
    profile_save_settings(&app->profile);
}

static void show_settings(App *app, void *self)
{
    SettingsScreen *screen = self;
    screen->scale = (app->profile.settings.interface_scale - SMALLEST_SCALE) / SCALE_STEP;
}

void settings_screen_open(App *app)
{
    static const ScreenType TYPE = {"settings", sizeof(SettingsScreen), .draw = draw_settings,
                                    .close = save, .show = show_settings};
    app_push(app, &TYPE);
}

void assist_screen_open(App *app)
{
    static const ScreenType TYPE = {"assists", sizeof(SettingsScreen), .draw = draw_assists,
                                    .close = save};
    app_push(app, &TYPE);
}
