#include "app/menus/backdrop.h"
#include "app/menus/set_panel.h"
#include "app/menus/set_standing.h"
#include "app/play/game_choice.h"
#include "app/screens.h"

typedef struct {
    Menu menu;
    int offered;                      /* the set that the focus was last put on unasked */
    int par_ticks[CAMPAIGN_CAPACITY]; /* read from the plan files when first shown */
    SetPanel panel;
} MapScreen;

/* Along the road that map_castle.svg shows, in its 1280x720 units. The last is the throne. */
static const Vec2 STATIONS[] = {{130, 590}, {330, 560},  {540, 590}, {750, 560},
                                {960, 590}, {1130, 450}, {920, 360}, {690, 380},
                                {460, 350}, {420, 190},  {700, 150}};

/* The master sets, on the far crag. */
static const Vec2 MASTER_STATIONS[] = {
    {1005, 205}, {1112, 250}, {1219, 235}, {1200, 105}, {1085, 90}};

static Vec2 map_point(const Ui *ui, Vec2 point)
{
    const Rect map = backdrop_place(ui->screen);
    return vec2_along(vec2(map.x, map.y), point, ui->unit);
}

static void backdrop(App *app, void *self)
{
    (void)self;
    backdrop_draw(app->ui.canvas, "map_castle", COLOUR_NIGHT);
}

/* Sets beyond those that the picture has buildings for, such as a modder's, fill the western sky.
 */
static Vec2 station_of(const Campaign *campaign, int place)
{
    const int first_master = campaign_first_master(campaign);
    const int master = place - first_master;
    int spare = int_min(place, first_master) + 1 - campaign->first_set - COUNT_OF(STATIONS);
    if (master >= COUNT_OF(MASTER_STATIONS)) {
        spare = int_max(spare, 0) + master - COUNT_OF(MASTER_STATIONS);
    } else if (master >= 0) {
        return MASTER_STATIONS[master];
    } else if (spare < 0) {
        return STATIONS[place + 1 - campaign->first_set];
    }
    const int column = spare / 3;
    return vec2(55 + 100 * column, 175 + 125 * (spare % 3));
}

static void draw_stars_to_open(Ui *ui, Vec2 at, int stars)
{
    const double unit = ui->unit;
    canvas_round_rect(ui->canvas, rect_around(at, 60 * unit, 26 * unit), 13 * unit, COLOUR_INK);
    canvas_sprite(ui->canvas,
                  (SpriteDraw){"star", vec2(at.x - 13 * unit, at.y), .height = 20 * unit});
    canvas_text(ui->canvas, phrase("%d", stars).text, vec2(at.x + 11 * unit, at.y),
                ui_centred(ui, FONT_BLACK, 17, COLOUR_PARCHMENT));
}

static void draw_medallion(App *app, int place, Vec2 at, bool focused)
{
    Ui *ui = &app->ui;
    const double unit = ui->unit;
    const RoomSet *set = app->campaign.sets[place];
    const Progress *progress = &app->profile.progress;
    const bool open = progress_is_open(progress, &app->campaign, place);
    const int stars = progress_stars(progress, set->id);
    if (focused) {
        canvas_glow(ui->canvas, at, 90 * unit, colour_fade(COLOUR_GOLD, 0.55));
    }
    canvas_disc(ui->canvas, at, (focused ? 37 : 32) * unit, COLOUR_INK);
    canvas_ring(ui->canvas, at, (focused ? 35 : 31) * unit,
                (Stroke){(focused ? 5 : 3) * unit, open || focused ? COLOUR_GOLD : COLOUR_SLATE});
    canvas_sprite(ui->canvas, (SpriteDraw){open ? set_emblem(app, set).text : "lock", at,
                                           .height = (open ? 46 : 34) * unit});
    TextStyle style = ui_centred(ui, FONT_BLACK, 17, open ? COLOUR_PARCHMENT : COLOUR_MIST);
    style.edge = EDGE_OUTLINE;
    ui_fitted_text(ui, set->name, vec2(at.x, at.y + 50 * unit), style, 116 * unit);

    const Vec2 above = vec2(at.x, at.y - 48 * unit);
    if (campaign_is_training(&app->campaign, place)) {
        canvas_sprite(ui->canvas,
                      (SpriteDraw){stars > 0 ? "tick" : "", above, .height = 24 * unit});
    } else if (open) {
        canvas_round_rect(ui->canvas, rect_around(above, 78 * unit, 26 * unit), 13 * unit,
                          COLOUR_INK);
        ui_stars(ui, above, 22, stars);
    } else if (campaign_is_master(&app->campaign, place)) {
        draw_stars_to_open(ui, above, campaign_stars_to_open(&app->campaign, place));
    }
    if (place == campaign_first_master(&app->campaign) - 1) {
        canvas_sprite(ui->canvas, (SpriteDraw){"crown", vec2(at.x, at.y - (open ? 80 : 50) * unit),
                                               .height = 38 * unit,
                                               .tint = stars > 0 ? COLOUR_WHITE : COLOUR_STONE});
    }
}

static Phrase describe(const App *app, MapScreen *screen, int place)
{
    const Campaign *campaign = &app->campaign;
    const SetProgress progress = progress_of(&app->profile.progress, campaign->sets[place]->id);
    if (campaign_is_training(campaign, place)) {
        return phrase("Learn the four heroes and how to plan, in a few minutes.");
    }
    if (!progress_is_open(&app->profile.progress, campaign, place)) {
        return phrase("%s to open it.", set_unlock_words(app, place).text);
    }
    if (screen->par_ticks[place] == 0) {
        screen->par_ticks[place] = campaign_par_ticks(campaign->sets[place]);
    }
    return phrase("Stars: clear it · with no death · and within a breach time of %s s%s",
                  phrase_of_time(screen->par_ticks[place]).text,
                  progress.assisted_stars > progress.stars ? "  (earned with assists)" : "");
}

static void draw_heading(App *app)
{
    Ui *ui = &app->ui;
    const Campaign *campaign = &app->campaign;
    const int stars = progress_total_stars(&app->profile.progress, campaign);
    const double left = map_point(ui, vec2(30, 0)).x;
    TextStyle style = ui_style(ui, FONT_BLACK, 40, COLOUR_GOLD);
    style.edge = EDGE_OUTLINE;
    canvas_text(ui->canvas, "The Castle", vec2(left, 44 * ui->unit), style);
    canvas_sprite(ui->canvas, (SpriteDraw){"star", vec2(left + 14 * ui->unit, 88 * ui->unit),
                                           .height = 26 * ui->unit});
    style = (TextStyle){FONT_BOLD, 20 * ui->unit, .edge = EDGE_OUTLINE};
    canvas_text(
        ui->canvas,
        phrase("%d of %d", stars, STAR_COUNT * (campaign->count - campaign->first_set)).text,
        vec2(left + 34 * ui->unit, 89 * ui->unit), style);
}

/* A tall window has space in its sky for the rooms of the set that has the focus. */
static void draw_rooms(App *app, MapScreen *screen)
{
    enum { HEADING_HEIGHT = 120, ROOMS_HEIGHT = 280 };
    Ui *ui = &app->ui;
    const double unit = ui->unit;
    const double spare = backdrop_place(ui->screen).y - (HEADING_HEIGHT + ROOMS_HEIGHT) * unit;
    if (spare < 0 || screen->menu.focus >= app->campaign.count) {
        return;
    }
    const RoomSet *set = app->campaign.sets[screen->menu.focus];
    if (screen->panel.set != set) {
        screen->panel = set_panel_read(app, set, play_crew(app));
    }
    ui_move_column(
        ui, (Rect){30 * unit, HEADING_HEIGHT * unit + spare / 2, 1220 * unit, ROOMS_HEIGHT * unit});
    set_panel_room_row(app, &screen->panel, ROOMS_HEIGHT);
}

static void draw(App *app, void *self)
{
    MapScreen *screen = self;
    Ui *ui = &app->ui;
    const Campaign *campaign = &app->campaign;
    const double unit = ui->unit = backdrop_place(ui->screen).w / 1280;
    const int next = progress_next(&app->profile.progress, campaign);
    if (screen->offered != next) {
        screen->menu.focus = screen->offered = next;
    }
    draw_heading(app);

    int chosen = -1;
    ui_begin_menu(ui, &screen->menu, ui->screen);
    for (int place = 0; place < campaign->count; place++) {
        const Vec2 at = map_point(ui, station_of(campaign, place));
        const Touch touch = ui_widget(ui, rect_around(at, 100 * unit, 110 * unit),
                                      campaign->sets[place]->name, NULL);
        draw_medallion(app, place, at, touch.focused);
        if (touch.focused) {
            ui_fitted_text(ui, describe(app, screen, place).text, map_point(ui, vec2(30, 690)),
                           (TextStyle){FONT_BOLD, 18 * unit, .edge = EDGE_OUTLINE}, 910 * unit);
        }
        if (touch.used && progress_is_open(&app->profile.progress, campaign, place)) {
            chosen = place;
        }
    }
    draw_rooms(app, screen);
    const Vec2 corner = map_point(ui, vec2(950, 668));
    ui_move_column(ui, (Rect){corner.x, corner.y, 310 * unit, 50 * unit});
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL(settings_assist(&app->profile.settings) ? "Assists: on" : "Assists"))) {
        assist_screen_open(app);
    }
    app_back_button(app, self, "Back");
    ui_end_menu(ui);
    if (chosen >= 0) {
        play_start_set(app, campaign->sets[chosen]);
    }
}

static void show(App *app, void *self)
{
    (void)app;
    ((MapScreen *)self)->panel.set = NULL; /* Its bests may have changed. */
}

void map_screen_open(App *app)
{
    static const ScreenType TYPE = {"map", sizeof(MapScreen), .backdrop = backdrop, .draw = draw,
                                    .show = show};
    app_push(app, &TYPE);
}
