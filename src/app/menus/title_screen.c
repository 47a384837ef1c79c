#include "app/custom_rooms/room_list.h"
#include "app/menus/backdrop.h"
#include "app/platform/platform.h"
#include "app/screens.h"

#define TITLE_SKY 0x0d0b20ffU

void title_draw_backdrop(App *app)
{
    backdrop_draw(app->ui.canvas, "title_backdrop", TITLE_SKY);
}

Preload *title_preload(const char *data_folder, int width, int height)
{
    const Rect place = backdrop_place((Rect){0, 0, width, height});
    return preload_start(data_folder, "title_backdrop", (int)place.w, (int)place.h);
}

static void backdrop(App *app, void *self)
{
    (void)self;
    title_draw_backdrop(app);
}

static void quit(App *app)
{
    app->quitting = true;
}

const MenuEntry GAME_MENUS[GAME_MENU_COUNT] = {
    {"Play", map_screen_open},        {"Expedition", expedition_menu_open},
    {"Practice", practice_menu_open}, {"Speedrun", speedrun_menu_open},
    {"Your rooms", room_list_open},
};

static const MenuEntry *const ENTRIES[] = {
    &GAME_MENUS[0],
    &GAME_MENUS[1],
    &(const MenuEntry){"Online", online_menu_open},
    &GAME_MENUS[2],
    &GAME_MENUS[3],
    &GAME_MENUS[4],
    &(const MenuEntry){"Settings", settings_screen_open},
    &(const MenuEntry){"Credits", credits_screen_open},
    &(const MenuEntry){"Quit", quit},
};

static void draw(App *app, void *self)
{
    Ui *ui = &app->ui;
    /* It lies between the heroes and the castle, or over both if the sky is tall enough. A larger
     * interface scale would not fit. */
    const Rect picture = backdrop_place(ui->screen);
    const double lift = real_min(picture.y / picture.h, 1);
    const double unit = ui->unit = real_min(ui->unit, picture.h / 720) * (1 + 0.5 * lift);
    const Vec2 middle = vec2(picture.x + picture.w * (0.42 + 0.08 * lift),
                             (ui->screen.h - lift * picture.h * 0.5) / 2);
    canvas_sprite(ui->canvas, (SpriteDraw){"logo", vec2(middle.x, middle.y - 262 * unit),
                                           .height = 140 * unit});
    TextStyle style = ui_centred(ui, FONT_BLACK, 72, COLOUR_GOLD);
    style.edge = EDGE_OUTLINE;
    canvas_text(ui->canvas, "Kingsbreach", vec2(middle.x, middle.y - 152 * unit), style);
    style = (TextStyle){FONT_BOLD, 20 * unit, COLOUR_PARCHMENT, ALIGN_CENTRE, .edge = EDGE_OUTLINE};
    canvas_text(ui->canvas, "Plan for a minute. Win in three seconds.",
                vec2(middle.x, middle.y - 94 * unit), style);

    ui_begin_menu(ui, self,
                  (Rect){middle.x - 200 * unit, middle.y - 46 * unit, 400 * unit, 400 * unit});
    const int count = COUNT_OF(ENTRIES) - (PLATFORM.owns_window ? 0 : 1); /* The last is Quit. */
    for (int i = 0; i < count; i++) {
        if (i % 2 == 1) {
            ui_share_row(ui, int_min(2, count - i));
        }
        if (ui_button(ui, LABEL(ENTRIES[i]->text))) {
            ENTRIES[i]->open(app);
        }
    }
    ui_end_menu(ui);
}

void title_screen_open(App *app)
{
    static const ScreenType TYPE = {"title", sizeof(Menu), .backdrop = backdrop, .draw = draw};
    app_push(app, &TYPE);
}
