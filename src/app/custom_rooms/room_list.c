/* The player's rooms and sets, a page at a time, kept up with their folder. */
#include "app/custom_rooms/room_list.h"

#include "app/custom_rooms/custom_rooms.h"
#include "app/play/hot_reload.h"
#include "base/text.h"
#include "content/tiled_map.h"

enum { PAGE_LINES = 7 };

typedef struct {
    const char *path; /* in the screen's listing */
    Phrase title, note;
    Error detail;
    bool broken;
} Line;

typedef struct {
    Menu menu;
    Listing entries;
    RoomWatch watch;
    int page, line_count;
    Line lines[PAGE_LINES];
} RoomList;

static Line describe(const App *app, const char *path)
{
    Error err;
    RoomSet *set = room_set_load(path, &app->book->rules, NULL, &err);
    Line line = {path, phrase("%s", set != NULL ? set->name : path_name(path)),
                 .broken = set == NULL};
    const char *place = custom_rooms_is_outside(app, path) ? path : path_name(path);
    text_copy(line.detail.text, sizeof line.detail.text,
              set != NULL ? place : hot_reload_message(&err, path));
    if (set == NULL && tiled_map_explain_file(path, &err)) {
        line.note = phrase("Tiled map");
        text_copy(line.detail.text, sizeof line.detail.text,
                  "An ordinary Tiled map, not a room. Open it to see how to make one.");
    } else if (set == NULL) {
        line.note = phrase("Broken");
    } else if (folder_exists(path)) {
        line.note = phrase("Set of %d", set->count);
    } else {
        const int enemies = set->rooms[0]->enemy_count;
        line.note = phrase("%d %s", enemies, enemies == 1 ? "enemy" : "enemies");
    }
    room_set_destroy(set);
    return line;
}

static int page_count(const RoomList *screen)
{
    return int_max((screen->entries.count + PAGE_LINES - 1) / PAGE_LINES, 1);
}

static void turn_to(const App *app, RoomList *screen, int page)
{
    const int first = page * PAGE_LINES;
    const int count = int_min(screen->entries.count - first, PAGE_LINES);
    if (screen->line_count > 0 && screen->menu.focus >= screen->line_count) {
        screen->menu.focus += count - screen->line_count;
    }
    screen->page = page;
    screen->line_count = count;
    for (int i = 0; i < count; i++) {
        screen->lines[i] = describe(app, screen->entries.paths[first + i].text);
    }
}

static void refresh(App *app, void *self)
{
    RoomList *screen = self;
    listing_free(&screen->entries);
    screen->watch = room_watch_path(custom_rooms_folder(app).text);
    screen->entries = custom_rooms_list(app);
    turn_to(app, screen, int_min(screen->page, page_count(screen) - 1));
    app->needs_redraw = true;
}

static bool draw_line(Ui *ui, const Line *line)
{
    const Colour colour = line->broken ? COLOUR_EMBER : COLOUR_MIST;
    const EntryLine title = {line->title.text, 150, line->note.text,
                             ui_style(ui, FONT_BOLD, 15, colour)};
    return ui_entry(ui, title, (EntryLine){line->detail.text, .margin = 32}, colour);
}

static void draw_actions(App *app, RoomList *screen)
{
    Ui *ui = &app->ui;
    const int pages = page_count(screen);
    if (pages > 1) {
        ui_share_row(ui, 2);
        int turn = ui_button(ui, LABEL("Previous")) ? -1 : 0;
        turn += ui_button(ui, LABEL("Next"));
        if (turn != 0) {
            turn_to(app, screen, (screen->page + turn + pages) % pages);
        }
    }
    ui_share_row(ui, 3);
    if (ui_button(ui, LABEL("New room"))) {
        const Path path = custom_rooms_add(app);
        if (path.text[0] != '\0') {
            room_page_open(app, path.text);
        }
    }
    if (ui_button(ui, LABEL("Open the folder"))) {
        custom_rooms_reveal(app, custom_rooms_folder(app).text);
    }
    app_back_button(app, screen, "Back");
}

static void draw(App *app, void *self)
{
    RoomList *screen = self;
    Ui *ui = &app->ui;
    const int pages = page_count(screen);
    const Phrase title = pages > 1 ? phrase("Your rooms, page %d of %d", screen->page + 1, pages)
                                   : phrase("Your rooms");
    const Path folder = custom_rooms_folder(app);
    ui_begin_page(ui, &screen->menu, title.text, 760);
    for (int i = 0; i < screen->line_count; i++) {
        if (draw_line(ui, &screen->lines[i])) {
            room_page_open(app, screen->lines[i].path);
        }
    }
    if (screen->line_count == 0) {
        ui_paragraph(ui,
                     "Start a new room and edit it in Tiled, or drop a friend's on this window.\n"
                     "A folder of rooms is a set.",
                     COLOUR_MIST);
    }
    draw_actions(app, screen);
    ui->help = folder.text;
    ui_end_page(ui);
}

static void advance(App *app, void *self, double seconds)
{
    RoomList *screen = self;
    if (app_is_on_top(app, self) &&
        room_watch_advance(&screen->watch, custom_rooms_folder(app).text, seconds)) {
        refresh(app, screen);
    }
}

static void close_screen(App *app, void *self)
{
    (void)app;
    listing_free(&((RoomList *)self)->entries);
}

static const ScreenType LIST = {"your rooms", sizeof(RoomList),      advance,
                                .draw = draw, .close = close_screen, .show = refresh};

void room_list_open(App *app)
{
    custom_rooms_prepare(app);
    app_push(app, &LIST);
}

bool room_list_take_drop(App *app, const char *path)
{
    if (!text_ends_with(path, ".json") && !room_set_may_load(path)) {
        return false;
    }
    const Path dropped = path_trim(path);
    custom_rooms_remember(app, dropped.text);
    if (app->screen_count == 1) {
        room_list_open(app);
    }
    Error why;
    const Screen *top = &app->screens[app->screen_count - 1];
    if (top->type == &ROOM_PAGE) {
        room_page_show(app, top->self, dropped.text);
    } else if (top->type == &LIST) {
        room_page_open(app, dropped.text);
    } else if (tiled_map_explain_file(dropped.text, &why)) {
        toasts_warn(&app->toasts, hot_reload_message(&why, dropped.text));
    } else {
        toasts_add(&app->toasts, phrase("Under Your rooms: %s", path_name(dropped.text)).text,
                   COLOUR_SUCCESS);
    }
    return true;
}
