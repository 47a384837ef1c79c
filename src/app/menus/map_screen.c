#include "app/play/game_choice.h"
#include "app/screens.h"

typedef struct {
    Menu menu;
    int offered;                      /* the set that the focus was last put on unasked */
    int par_ticks[CAMPAIGN_CAPACITY]; /* read from the plan files when first shown */
} MapScreen;

/* Along the road that map_castle.svg shows, in its 1280x720 units. The last is the throne. */
static const Vec2 STATIONS[] = {{130, 590}, {330, 560},  {540, 590}, {750, 560},
                                {960, 590}, {1130, 450}, {920, 360}, {690, 380},
                                {460, 350}, {420, 190},  {700, 150}};

static double map_scale(const Ui *ui)
{
    return real_min(ui->screen.w / 1280, ui->screen.h / 720);
}

static Vec2 map_point(const Ui *ui, Vec2 point)
{
    return vec2_along(rect_centre(ui->screen), vec2_sub(point, vec2(640, 360)), map_scale(ui));
}

static void backdrop(App *app, void *self)
{
    (void)self;
    Ui *ui = &app->ui;
    canvas_rect(ui->canvas, ui->screen, COLOUR_NIGHT);
    canvas_sprite(ui->canvas, (SpriteDraw){"map_castle", map_point(ui, vec2(0, 0)),
                                           .height = 720 * map_scale(ui)});
}

/* Sets beyond those that the picture has buildings for, such as a modder's, line its top edge. */
static Vec2 station_of(const Campaign *campaign, int place)
{
    const int index = place + 1 - campaign->first_set;
    const int extra = index - COUNT_OF(STATIONS);
    return extra < 0 ? STATIONS[index]
                     : vec2(1220 - 90 * (extra % 10), 50 + 110 * (extra / 10 % 3));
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
    canvas_sprite(ui->canvas,
                  (SpriteDraw){open ? phrase("station_%s", set->rooms[0]->theme).text : "lock", at,
                               .height = (open ? 46 : 34) * unit});
    TextStyle style = ui_centred(ui, FONT_BLACK, 17, open ? COLOUR_PARCHMENT : COLOUR_MIST);
    style.edge = EDGE_OUTLINE;
    canvas_text(ui->canvas, set->name, vec2(at.x, at.y + 50 * unit), style);

    const Vec2 above = vec2(at.x, at.y - 48 * unit);
    if (campaign_is_training(&app->campaign, place)) {
        canvas_sprite(ui->canvas,
                      (SpriteDraw){stars > 0 ? "tick" : "", above, .height = 24 * unit});
    } else if (open) {
        canvas_round_rect(ui->canvas, rect_around(above, 78 * unit, 26 * unit), 13 * unit,
                          COLOUR_INK);
        ui_stars(ui, above, 22, stars);
    }
    if (place == app->campaign.count - 1) {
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
        return phrase("Locked. Clear the %s first.", campaign->sets[place - 1]->name);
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
    int stars = 0;
    for (int place = campaign->first_set; place < campaign->count; place++) {
        stars += progress_stars(&app->profile.progress, campaign->sets[place]->id);
    }
    TextStyle style = ui_style(ui, FONT_BLACK, 40, COLOUR_GOLD);
    style.edge = EDGE_OUTLINE;
    canvas_text(ui->canvas, "The Castle", map_point(ui, vec2(30, 44)), style);
    canvas_sprite(ui->canvas,
                  (SpriteDraw){"star", map_point(ui, vec2(44, 88)), .height = 26 * ui->unit});
    style = (TextStyle){FONT_BOLD, 20 * ui->unit, .edge = EDGE_OUTLINE};
    canvas_text(
        ui->canvas,
        phrase("%d of %d", stars, STAR_COUNT * (campaign->count - campaign->first_set)).text,
        map_point(ui, vec2(64, 89)), style);
}

static void draw(App *app, void *self)
{
    MapScreen *screen = self;
    Ui *ui = &app->ui;
    const Campaign *campaign = &app->campaign;
    const double unit = ui->unit = map_scale(ui);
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
            canvas_text(ui->canvas, describe(app, screen, place).text, map_point(ui, vec2(30, 690)),
                        (TextStyle){FONT_BOLD, 18 * unit, .edge = EDGE_OUTLINE});
        }
        if (touch.used && progress_is_open(&app->profile.progress, campaign, place)) {
            chosen = place;
        }
    }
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

void map_screen_open(App *app)
{
    static const ScreenType TYPE = {"map", sizeof(MapScreen), .backdrop = backdrop, .draw = draw};
    app_push(app, &TYPE);
}
