/* A picture of the room, with its warnings and the solver's findings below, and a menu beside it.
 * It follows the files as they are saved. */
#include <SDL_cpuinfo.h>
#include <string.h>

#include "app/custom_rooms/custom_rooms.h"
#include "app/custom_rooms/room_list.h"
#include "app/custom_rooms/room_report.h"
#include "app/platform/platform.h"
#include "app/play/game_choice.h"
#include "app/play/hot_reload.h"
#include "app/screens.h"
#include "base/text.h"
#include "game/plan_refit.h"
#include "render/view.h"
#include "solver/solver_job.h"

enum {
    TEAM_ROLLOUTS = 4000,
    LONE_ROLLOUTS = 1000,
    MENU_WIDTH = 380,
    MARGIN = 20,
};
#define PROGRESS_SECONDS 0.25

typedef struct {
    Menu menu;
    Path path;
    RoomWatch watch;
    RoomSet *set; /* NULL while it is broken */
    Error fault;
    int room;
    Warnings warnings; /* of that room */
    World *world;      /* likewise, for the picture */
    View *view;
    SolverJob *job; /* of that room, while it runs */
    Findings findings[SET_ROOM_CAPACITY];
    double unshown_seconds;
} RoomPage;

static void stop_solver(RoomPage *page)
{
    solver_job_cancel(page->job);
    page->job = NULL;
}

static void leave_room(RoomPage *page)
{
    stop_solver(page);
    view_destroy(page->view);
    world_destroy(page->world);
    page->view = NULL;
    page->world = NULL;
    page->warnings.count = 0;
}

static void enter_room(const App *app, RoomPage *page)
{
    const Rules *rules = &app->book->rules;
    leave_room(page);
    room_destroy(room_parse(&page->set->sources[page->room], rules, &page->warnings, &page->fault));
    page->world = world_create(
        &(WorldDef){.rules = rules, .room = page->set->rooms[page->room], .party = ALL_HEROES});
    page->view = view_create();
    view_enter(page->view, page->world);
}

static void load(App *app, RoomPage *page)
{
    leave_room(page);
    room_set_destroy(page->set);
    memset(page->findings, 0, sizeof page->findings);
    page->watch = room_watch_path(page->path.text);
    page->set = room_set_load(page->path.text, &app->book->rules, NULL, &page->fault);
    if (page->set != NULL) {
        page->room = int_min(page->room, page->set->count - 1);
        enter_room(app, page);
    }
    app->needs_redraw = true;
    app_log(app, "%s %s", page->set != NULL ? "showing" : "broken", path_name(page->path.text));
}

static void start_solver(App *app, RoomPage *page)
{
    Error err;
    page->findings[page->room] = (Findings){0};
    page->job = solver_job_start(&(SolverJobDef){&app->book->rules, &page->set->sources[page->room],
                                                 int_max(SDL_GetCPUCount() - 1, 1), TEAM_ROLLOUTS,
                                                 .lone_rollouts = LONE_ROLLOUTS},
                                 &err);
    if (page->job == NULL) {
        toasts_warn(&app->toasts, err.text);
    }
}

/* Beside the room, where practice finds them. Plans that still hold, and are no worse, stay. */
static void keep_plans(App *app, const RoomPage *page, const KnownPlans *found)
{
    KnownPlans old;
    Error err;
    if (refit_known_plans(page->set, page->room, &app->book->rules, &old) &&
        old.fastest.deaths <= found->fastest.deaths &&
        old.fastest.breach_ticks <= found->fastest.breach_ticks) {
        return;
    }
    if (!known_plans_save(found, known_plans_path(page->set->sources[page->room].name).text,
                          &err)) {
        toasts_warn(&app->toasts, err.text);
    }
}

static void follow_solver(App *app, RoomPage *page, double seconds)
{
    Findings *findings = &page->findings[page->room];
    const bool was_done = findings->team_done;
    page->unshown_seconds += seconds;
    if (page->unshown_seconds < PROGRESS_SECONDS) {
        return;
    }
    page->unshown_seconds = 0;
    app->needs_redraw = true;
    *findings = solver_job_findings(page->job);
    if (findings->team_done && !was_done && findings->team.solved) {
        keep_plans(app, page, &findings->known);
    }
    if (findings_are_complete(findings)) {
        stop_solver(page);
        app_log(app, "solver: %s %s", room_report_team(findings).text,
                room_report_alone(findings).text);
    }
}

/* Only on top, since practice borrows the set. */
static void advance(App *app, void *self, double seconds)
{
    RoomPage *page = self;
    if (!app_is_on_top(app, self)) {
        return;
    }
    app->rest_seconds = real_min(app->rest_seconds, ROOM_WATCH_SECONDS);
    if (room_watch_advance(&page->watch, page->path.text, seconds)) {
        load(app, page);
    }
    if (page->job != NULL) {
        follow_solver(app, page, seconds);
    }
}

/* The page is laid out for the window, whatever the interface scale. */
static void fit_unit(Ui *ui)
{
    ui->unit = real_min(ui->unit, real_min(ui->screen.h / 620, ui->screen.w / 1100));
}

static Rect picture_frame(const Ui *ui)
{
    return (Rect){0, 0, round(ui->screen.w - (MENU_WIDTH + MARGIN) * ui->unit),
                  round(ui->screen.h - (ROOM_REPORT_HEIGHT + MARGIN) * ui->unit)};
}

static void backdrop(App *app, void *self)
{
    RoomPage *page = self;
    Ui fitted = app->ui;
    fit_unit(&fitted);
    canvas_rect(fitted.canvas, fitted.screen, COLOUR_NIGHT);
    if (page->set != NULL) {
        view_draw(
            page->view, fitted.canvas, page->world,
            &(ViewDef){.frame = picture_frame(&fitted), .no_shake = true, .no_flashes = true});
    }
}

static void draw_fault(Ui *ui, const RoomPage *page)
{
    const Rect frame = picture_frame(ui);
    const Vec2 middle = vec2(frame.w / 2, ui->screen.h * 0.4);
    TextStyle style = ui_centred(ui, FONT_BLACK, 32, COLOUR_GOLD);
    canvas_text(ui->canvas, "This cannot be played yet", middle, style);
    style = ui_centred(ui, FONT_REGULAR, 18, COLOUR_MIST);
    canvas_text(ui->canvas, "Mend it and save, and it shows here.",
                vec2(middle.x, middle.y + 40 * ui->unit), style);
    style.colour = COLOUR_EMBER;
    style.wrap_width = frame.w * 0.8;
    canvas_text(ui->canvas, hot_reload_message(&page->fault, page->path.text),
                vec2(middle.x, middle.y + 90 * ui->unit), style);
}

static void draw_room_choice(App *app, RoomPage *page)
{
    const char *names[SET_ROOM_CAPACITY] = {""};
    for (int i = 0; i < page->set->count; i++) {
        names[i] = page->set->rooms[i]->name;
    }
    if (ui_choice(&app->ui,
                  LABEL(phrase("Room %d of %d", page->room + 1, page->set->count).text,
                        .help = "The one to look at, practise and solve."),
                  &page->room, names, page->set->count)) {
        enter_room(app, page);
    }
}

static void draw_play_rows(App *app, RoomPage *page)
{
    Ui *ui = &app->ui;
    const bool broken = page->set == NULL;
    if (ui_button(ui, LABEL("Play", .help = "With bots. The room reloads whenever you save it.",
                            .disabled = broken))) {
        play_start_set(app, page->set);
    }
    if (PLATFORM.can_host &&
        ui_button(ui, LABEL("Host for friends", .disabled = broken || play_is_online(app),
                            .help = "They need no copy: the game sends it to them."))) {
        host_form_open(app, page->path.text);
    }
    if (!broken && page->set->count > 1) {
        draw_room_choice(app, page);
    }
    if (ui_button(ui, LABEL("Practise", .disabled = broken,
                            .help = "With rewind, and with hints once the solver has run."))) {
        play_start(app,
                   &(GameChoice){MODE_PRACTICE, .set = page->set, page->room,
                                 .role = (HeroClass)app->profile.settings.hero, .in_place = true});
    }
    const bool solving = page->job != NULL;
    if (ui_button(ui, LABEL(solving ? "Stop the solver" : "Run the solver", .disabled = broken,
                            .help = "Bots try thousands of plans, together and alone."))) {
        if (solving) {
            stop_solver(page);
        } else {
            start_solver(app, page);
        }
    }
}

static void draw_file_rows(App *app, RoomPage *page)
{
    Ui *ui = &app->ui;
    if (!PLATFORM.shows_folders) {
        if (ui_button(
                ui, LABEL("Remove", .help = "From this browser. Drop it again to have it back."))) {
            custom_rooms_remove(page->path.text);
            app_close(app, page);
        }
    } else if (ui_button(ui,
                         LABEL("Open its folder", .help = "Edit rooms in Tiled, with the project "
                                                          "file in your rooms' folder."))) {
        Path folder = page->path;
        if (!folder_exists(folder.text)) {
            folder.text[path_name(folder.text) - folder.text] = '\0';
        }
        custom_rooms_reveal(app, folder.text);
    }
    if (custom_rooms_is_outside(app, page->path.text) &&
        ui_button(ui, LABEL("Take off the list", .help = "The files stay where they are."))) {
        custom_rooms_forget(app, page->path.text);
        app_close(app, page);
    }
    app_back_button(app, page, "Back");
}

static void draw_menu(App *app, RoomPage *page, Rect panel)
{
    Ui *ui = &app->ui;
    const double unit = ui->unit;
    const Rect inside = rect_grow(panel, -MARGIN * unit);
    const double middle = rect_centre(panel).x;
    canvas_panel(ui->canvas, panel, 14 * unit, (Stroke){2 * unit, COLOUR_SLATE});
    TextStyle style = ui_centred(ui, FONT_BLACK, 28, COLOUR_GOLD);
    ui_fitted_text(ui, page->set != NULL ? page->set->name : path_name(page->path.text),
                   vec2(middle, panel.y + 40 * unit), style, inside.w);
    ui_begin_menu(ui, &page->menu,
                  (Rect){inside.x, panel.y + 76 * unit, inside.w, panel.h - 76 * unit});
    draw_play_rows(app, page);
    draw_file_rows(app, page);
    ui_end_menu(ui);
    style = (TextStyle){FONT_REGULAR, 15 * unit, COLOUR_MIST, ALIGN_CENTRE, .wrap_width = inside.w};
    canvas_text(ui->canvas, ui->help != NULL ? ui->help : ui->idle_help,
                vec2(middle, panel.y + panel.h - 52 * unit), style);
}

static void draw(App *app, void *self)
{
    RoomPage *page = self;
    Ui *ui = &app->ui;
    fit_unit(ui);
    const Rect frame = picture_frame(ui);
    const double margin = MARGIN * ui->unit;
    if (page->set != NULL) {
        const RoomReport report = {page->set->rooms[page->room],
                                   page->set->sources[page->room].name, &page->warnings,
                                   &page->findings[page->room], page->job != NULL};
        room_report_draw(
            ui, &report,
            (Rect){margin, frame.h, frame.w - 2 * margin, ROOM_REPORT_HEIGHT * ui->unit});
    } else {
        draw_fault(ui, page);
    }
    draw_menu(app, page, (Rect){frame.w, margin, MENU_WIDTH * ui->unit, ui->screen.h - 2 * margin});
}

static void close_screen(App *app, void *self)
{
    (void)app;
    RoomPage *page = self;
    leave_room(page);
    room_set_destroy(page->set);
}

const ScreenType ROOM_PAGE = {"room", sizeof(RoomPage),     advance, backdrop,
                              draw,   .close = close_screen};

void room_page_show(App *app, void *self, const char *path)
{
    RoomPage *page = self;
    text_copy(page->path.text, sizeof page->path.text, path);
    page->room = 0;
    load(app, page);
}

void room_page_open(App *app, const char *path)
{
    room_page_show(app, app_push(app, &ROOM_PAGE), path);
}
