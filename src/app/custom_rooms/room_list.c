/* The player's rooms and sets, a page at a time, kept up with their folder. */
#include "app/custom_rooms/room_list.h"

#include "app/custom_rooms/custom_rooms.h"
#include "app/menus/set_standing.h"
#include "app/platform/platform.h"
#include "app/play/game_choice.h"
#include "app/play/hot_reload.h"
#include "base/text.h"
#include "content/tiled_map.h"

enum { PAGE_CARDS = 8 };

typedef struct {
    const char *path; /* in the screen's listing */
    RoomSet *set;     /* NULL if it is broken */
    Phrase note;
    Error fault;
    int best_ticks;
} Entry;

typedef struct {
    Menu menu;
    SetPickerDef picker; /* with no `take` unless a set is being picked */
    Listing files;
    RoomWatch watch;
    int page, entry_count;
    Entry entries[PAGE_CARDS];
} RoomList;

static Entry read_entry(const App *app, const char *path, Crew crew)
{
    Error err;
    RoomSet *set = room_set_load(path, &app->book->rules, NULL, &err);
    Entry entry = {path, set, .best_ticks = set != NULL ? set_best_ticks(app, set, crew) : 0};
    if (set == NULL && tiled_map_explain_file(path, &err)) {
        entry.note = phrase("Tiled map");
        error_set(&entry.fault,
                  "An ordinary Tiled map, not a room. Open it to see how to make one.");
    } else if (set == NULL) {
        entry.note = phrase("Broken");
        error_set(&entry.fault, "%s", hot_reload_message(&err, path));
    } else if (folder_exists(path)) {
        entry.note = phrase("Set of %d", set->count);
    } else {
        const int enemies = set->rooms[0]->enemy_count;
        entry.note = phrase("%d %s", enemies, enemies == 1 ? "enemy" : "enemies");
    }
    return entry;
}

static void free_entries(RoomList *screen)
{
    for (int i = 0; i < screen->entry_count; i++) {
        room_set_destroy(screen->entries[i].set);
    }
}

static int page_count(const RoomList *screen)
{
    return int_max((screen->files.count + PAGE_CARDS - 1) / PAGE_CARDS, 1);
}

static void turn_to(const App *app, RoomList *screen, int page)
{
    const int first = page * PAGE_CARDS;
    const int count = int_min(screen->files.count - first, PAGE_CARDS);
    if (screen->entry_count > 0 && screen->menu.focus >= screen->entry_count) {
        screen->menu.focus += count - screen->entry_count;
    }
    free_entries(screen);
    screen->page = page;
    screen->entry_count = count;
    for (int i = 0; i < count; i++) {
        screen->entries[i] =
            read_entry(app, screen->files.paths[first + i].text, screen->picker.crew);
    }
}

static void refresh(App *app, void *self)
{
    RoomList *screen = self;
    listing_free(&screen->files);
    screen->watch = room_watch_path(custom_rooms_folder(app).text);
    screen->files = custom_rooms_list(app);
    turn_to(app, screen, int_min(screen->page, page_count(screen) - 1));
    app->needs_redraw = true;
}

static void entry_button(App *app, const RoomList *screen, Entry *entry, Rect cell)
{
    const RoomSet *set = entry->set;
    const PictureCard card = {set != NULL ? set->name : path_name(entry->path),
                              entry->note.text,
                              entry->path,
                              set != NULL ? NULL : entry->fault.text,
                              set != NULL ? &set->sources[0] : NULL,
                              .is_faulty = set == NULL,
                              .best_ticks = entry->best_ticks};
    if (!picture_card_button(app, cell, &card)) {
        return;
    }
    if (screen->picker.take == NULL || set == NULL) {
        room_page_open(app, entry->path);
        return;
    }
    screen->picker.take(app, screen->picker.self, (PickedSet){set, entry->set});
    entry->set = NULL;
}

static void draw_folder_actions(App *app)
{
    if (ui_button(&app->ui, LABEL("New room"))) {
        const Path path = custom_rooms_add(app);
        if (path.text[0] != '\0') {
            room_page_open(app, path.text);
        }
    }
    if (ui_button(&app->ui, LABEL("Open the folder"))) {
        custom_rooms_reveal(app, custom_rooms_folder(app).text);
    }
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
    ui_share_row(ui, PLATFORM.shows_folders ? 3 : 2);
    if (PLATFORM.shows_folders) {
        draw_folder_actions(app);
    } else if (ui_button(ui, LABEL("Add a room's file"))) {
        platform_choose_files();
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
    ui_begin_wide_page(ui, &screen->menu, title.text);
    const int columns = ui_is_narrow(ui) ? 3 : 4;
    const double height = ui_cell_width(ui, columns) * 0.6 + CARD_TITLE_HEIGHT + CARD_NOTE_HEIGHT;
    for (int i = 0; i < screen->entry_count; i++) {
        entry_button(app, screen, &screen->entries[i],
                     ui_grid_cell(ui, i, screen->entry_count, columns, height));
    }
    if (screen->entry_count == 0) {
        ui_paragraph(ui,
                     PLATFORM.shows_folders
                         ? "Start a new room and edit it in Tiled, or drop a friend's on this "
                           "window.\nA folder of rooms is a set."
                         : "Drop a room on this page, or a folder of them for a set.\n"
                           "Rooms are made in Tiled, with the installed game.",
                     COLOUR_MIST);
    }
    draw_actions(app, screen);
    ui->help = ui->help != NULL || !PLATFORM.shows_folders ? ui->help : folder.text;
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
    free_entries(self);
    listing_free(&((RoomList *)self)->files);
}

static const ScreenType LIST = {"your rooms", sizeof(RoomList),      advance,
                                .draw = draw, .close = close_screen, .show = refresh};

void room_list_pick(App *app, const SetPickerDef *def)
{
    if (PLATFORM.shows_folders) {
        custom_rooms_prepare(app);
    }
    ((RoomList *)app_push(app, &LIST))->picker = *def;
}

void room_list_open(App *app)
{
    room_list_pick(app, &(SetPickerDef){.crew = play_crew(app)});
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
