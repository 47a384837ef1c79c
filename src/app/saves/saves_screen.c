#include "app/saves/saves_screen.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

#include "app/custom_rooms/custom_rooms.h"
#include "app/platform/platform.h"
#include "app/saves/save_transfer.h"
#include "base/text.h"

enum { LINES_OF_A_FOLDER = 2, LINE_CAPACITY = 3 * LINES_OF_A_FOLDER };

typedef struct {
    Menu menu;
    Phrase name;
    SaveArchive archive;
} ImportPage;

typedef struct {
    Menu menu;
    int count;
    Path found[LINE_CAPACITY];
} SavesScreen;

static void draw_contents(Ui *ui, const SaveArchive *archive)
{
    static const struct {
        SavedKind kind;
        const char *title;
    } LINES[] = {{SAVED_RECORD, "Records"},
                 {SAVED_PLAN, "Plans"},
                 {SAVED_EXPEDITION, "Expeditions under way"},
                 {SAVED_ROOM, "Rooms"},
                 {SAVED_REPLAY, "Replays"}};
    int counts[SAVED_KIND_COUNT] = {0};
    for (int i = 0; i < archive->count; i++) {
        counts[archive->files[i].kind]++;
    }
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        ui_ledger_line(ui, LINES[i].title, phrase("%d", counts[LINES[i].kind]).text, FONT_REGULAR,
                       COLOUR_PARCHMENT);
    }
}

static void draw_import(App *app, void *self)
{
    ImportPage *page = self;
    Ui *ui = &app->ui;
    ui_begin_page(ui, &page->menu, "Import these saves?", 640);
    ui_paragraph(ui, page->name.text, COLOUR_GOLD);
    draw_contents(ui, &page->archive);
    ui_paragraph(ui,
                 "Of stars and records you keep the best of both. Its settings and plans take the "
                 "place of yours, which are backed up first.",
                 COLOUR_MIST);
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("Import"))) {
        Error err;
        if (saves_import(&app->profile, &app->book->rules, &page->archive, &err)) {
            toasts_add(&app->toasts, "The saves are imported", COLOUR_SUCCESS);
        } else {
            toasts_warn(&app->toasts, err.text);
        }
        app_apply_settings(app);
        app_close(app, self);
    }
    app_end_page(app, self, "Cancel");
}

static void close_import(App *app, void *self)
{
    (void)app;
    save_archive_free(&((ImportPage *)self)->archive);
}

bool saves_screen_take_drop(App *app, const char *path)
{
    static const ScreenType TYPE = {"import", sizeof(ImportPage), .draw = draw_import,
                                    .close = close_import};
    if (!text_ends_with(path, ARCHIVE_ENDING)) {
        return false;
    }
    const Screen *top = &app->screens[app->screen_count - 1];
    SaveArchive archive;
    Error err;
    if (top->type == &TYPE || app->screen_count == SCREEN_CAPACITY) {
        toasts_warn(&app->toasts, "Close this page first, and then drop the saves again");
    } else if (!save_archive_load(&archive, path, &err)) {
        toasts_warn(&app->toasts, err.text);
    } else {
        *(ImportPage *)app_push(app, &TYPE) =
            (ImportPage){.name = phrase("%s", path_name(path)), .archive = archive};
    }
    return true;
}

static bool is_backup(const char *path)
{
    return strncmp(path_name(path), BACKUP_PREFIX, strlen(BACKUP_PREFIX)) == 0;
}

/* Their names sort by date. */
static void list_latest(SavesScreen *screen, const char *folder, bool backups)
{
    Listing files = folder_list_ending(folder, ARCHIVE_ENDING);
    const int end = screen->count + LINES_OF_A_FOLDER;
    for (int i = files.count - 1; i >= 0 && screen->count < end; i--) {
        if (is_backup(files.paths[i].text) == backups) {
            screen->found[screen->count++] = files.paths[i];
        }
    }
    listing_free(&files);
}

static void refresh(App *app, void *self)
{
    SavesScreen *screen = self;
    const Path exports = profile_path(&app->profile, EXPORTS_FOLDER);
    const char *home = SDL_getenv(SDL_getenv("USERPROFILE") != NULL ? "USERPROFILE" : "HOME");
    screen->count = 0;
    if (home != NULL) {
        list_latest(screen, path_join(home, "Downloads").text, false);
    }
    list_latest(screen, exports.text, false);
    list_latest(screen, exports.text, true);
}

static void export_saves(App *app)
{
    Export made;
    Error err;
    if (!saves_export(&app->profile, &made, &err)) {
        toasts_warn(&app->toasts, err.text);
        return;
    }
    platform_hand_over(&app->toasts, made.path.text);
    if (!PLATFORM.shows_folders) {
        remove(made.path.text);
    }
    if (made.replays_left_out > 0) {
        toasts_warn(&app->toasts,
                    phrase("Replays that did not fit in it: %d", made.replays_left_out).text);
    }
}

static void draw(App *app, void *self)
{
    SavesScreen *screen = self;
    Ui *ui = &app->ui;
    ui_begin_page(ui, &screen->menu, "Saves", 720);
    ui_paragraph(ui,
                 "An export is one file with your progress, records, plans, rooms, replays and "
                 "settings. To import one, drop it on this window.",
                 COLOUR_MIST);
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("Export"))) {
        export_saves(app);
        refresh(app, screen);
    }
    if (ui_button(ui, LABEL(PLATFORM.shows_folders ? "Open the folder" : "Import a file"))) {
        const Path folder = profile_path(&app->profile, EXPORTS_FOLDER);
        if (PLATFORM.shows_folders) {
            folder_make(folder.text, IGNORE_ERROR);
            custom_rooms_reveal(app, folder.text);
        } else {
            platform_choose_files();
        }
    }
    if (screen->count > 0) {
        ui_heading(ui, "Import");
    }
    for (int i = 0; i < screen->count; i++) {
        const char *path = screen->found[i].text;
        const char *help = is_backup(path) ? "Your saves as they were before an import." : path;
        if (ui_button(ui, LABEL(path_name(path), .help = help))) {
            saves_screen_take_drop(app, path);
        }
    }
    app_end_page(app, self, "Back");
}

void saves_screen_open(App *app)
{
    static const ScreenType TYPE = {"saves", sizeof(SavesScreen), .draw = draw, .show = refresh};
    app_push(app, &TYPE);
}
