/* The player's replays, and their records, a page at a time. Choosing a line plays it. */
#include <string.h>
#include <time.h>

#include "app/platform/platform.h"
#include "app/play/game_choice.h"
#include "app/play/splits_panel.h"
#include "app/replays/replay_screens.h"
#include "base/memory.h"
#include "base/text.h"
#include "game/verify/synopsis.h"

enum { PAGE_LINES = 8 };

typedef struct {
    Path replay;
    Phrase title, detail, time, note;
    Colour note_colour;
} Line;

typedef struct {
    const char *title, *folder, *ending, *when_empty;
    void (*describe)(const App *app, const char *path, Line *line);
    void (*sort)(Listing *files); /* the last to be shown first; NULL keeps them by name */
} Shelf;

typedef struct {
    Menu menu;
    const Shelf *shelf;
    Listing files;
    int page, line_count;
    Line lines[PAGE_LINES];
} ListScreen;

static Phrase phrase_of_date(int64_t date)
{
    Phrase words = {""};
    const struct tm *local = date != 0 ? localtime(&(time_t){(time_t)date}) : NULL;
    if (local != NULL) {
        strftime(words.text, sizeof words.text, "%Y-%m-%d %H:%M", local);
    }
    return words;
}

static void add_detail(Line *line, const char *text)
{
    if (text[0] != '\0') {
        line->detail =
            phrase("%s%s%s", line->detail.text, line->detail.text[0] != '\0' ? " · " : "", text);
    }
}

static void set_note(Line *line, const char *text, Colour colour)
{
    line->note = phrase("%s", text);
    line->note_colour = colour;
}

static void describe_replay(const App *app, const char *path, Line *line)
{
    Error err;
    Replay *replay = replay_load(path, &err);
    text_copy(line->replay.text, sizeof line->replay.text, path);
    if (replay == NULL) {
        line->title = phrase("%s", path_name(path));
        set_note(line, "Unreadable", COLOUR_EMBER);
        return;
    }
    const Synopsis synopsis = synopsis_of(replay, &app->campaign, app->book);
    line->title = synopsis.title;
    line->time = phrase_of_time(synopsis.ticks);
    add_detail(line, replay->header.date != 0 ? phrase_of_date(replay->header.date).text
                                              : path_name(path));
    add_detail(line, phrase_isolated(replay->header.player).text);
    add_detail(line,
               replay->attempt_count > 1 ? phrase("%d attempts", replay->attempt_count).text : "");
    add_detail(line,
               replay->header.origin != ORIGIN_PLAY ? ORIGIN_NAMES[replay->header.origin] : "");
    if (synopsis.is_custom) {
        const bool is_older = replay->header.simulation < SIMULATION_VERSION;
        add_detail(line, is_older ? "older rules or rooms" : "custom rules or rooms");
    }
    if (!replay_is_current(replay, &err)) {
        set_note(line, "Other simulation", COLOUR_EMBER);
    } else if (!replay->whole) {
        set_note(line, "Incomplete file", COLOUR_EMBER);
    } else {
        static const char *const NOTES[] = {[SYNOPSIS_UNFINISHED] = "Unfinished",
                                            [SYNOPSIS_WIPED] = "Wiped",
                                            [SYNOPSIS_PARTIAL] = "Part of a run",
                                            [SYNOPSIS_FINISHED] = "Finished, unverified"};
        set_note(line, NOTES[synopsis.ending],
                 synopsis.ending == SYNOPSIS_FINISHED ? COLOUR_SUCCESS : COLOUR_MIST);
    }
    replay_destroy(replay);
}

/* Whether this machine's castle has the category's course, in any edition. */
static bool find_course(const App *app, const Category *category, Course *course)
{
    for (int place = app->campaign.first_set; place < app->campaign.count; place++) {
        for (int room = 0; room < app->campaign.sets[place]->count; room++) {
            game_choice_course(app,
                               &(GameChoice){MODE_SPEEDRUN, category->scope,
                                             app->campaign.sets[place], .room = room},
                               course);
            if (strcmp(course->id, category->course) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* Another room may have taken the place of the one that the record was set in. */
static Phrase title_of_older_room(const Course *course, const char *replay_path)
{
    Replay *replay = replay_load(replay_path, IGNORE_ERROR);
    const Phrase title = replay != NULL
                             ? phrase("%s", replay->sets[0]->rooms[0]->name)
                             : phrase("%s, room %s", phrase_isolated(course->sets[0].name).text,
                                      path_name(course->id));
    replay_destroy(replay);
    return title;
}

static void describe_record(const App *app, const char *path, Line *line)
{
    Error err;
    Record record;
    if (!record_load(&record, path, &err)) {
        line->title = phrase("%s", path_name(path));
        set_note(line, "Unreadable", COLOUR_EMBER);
        return;
    }
    const Category *category = &record.category;
    Course *course = NEW(Course, 1);
    const bool known = find_course(app, category, course);
    line->title = phrase("%s", known ? course->name : category->course);
    line->time = phrase_of_best(record_best_ticks(&record));
    category_describe(category, line->detail.text, sizeof line->detail.text);
    add_detail(line, phrase("%d of %d finished", record.finishes, record.attempts).text);
    add_detail(line, phrase_of_date(record.date).text);
    if (record_best_ticks(&record) != 0) {
        line->replay = category_path(category, profile_path(&app->profile, RECORDS_FOLDER).text,
                                     REPLAY_ENDING);
    }
    if (known && course_edition(course, app->book, SIMULATION_VERSION) != category->edition) {
        set_note(line, "Older rules", COLOUR_EMBER);
        if (category->scope == SCOPE_ROOM) {
            line->title = title_of_older_room(course, line->replay.text);
        }
    } else if (record.paused) {
        set_note(line, "Paused", COLOUR_MIST);
    }
    free(course);
}

typedef struct {
    char key[COURSE_ID_SIZE + 16];
    Path path;
} KeyedPath;

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const KeyedPath *)b)->key, ((const KeyedPath *)a)->key);
}

/* The castle, then each set with its rooms. */
static void sort_records(Listing *files)
{
    KeyedPath *keyed = NEW(KeyedPath, files->count);
    for (int i = 0; i < files->count; i++) {
        Record record;
        keyed[i].path = files->paths[i];
        if (record_load(&record, files->paths[i].text, IGNORE_ERROR)) {
            const Category *category = &record.category;
            text_format(keyed[i].key, sizeof keyed[i].key, "%s %d",
                        category->scope == SCOPE_CASTLE ? "" : category->course,
                        (int)category->crew);
        }
    }
    qsort(keyed, (size_t)files->count, sizeof *keyed, compare_keys);
    for (int i = 0; i < files->count; i++) {
        files->paths[i] = keyed[i].path;
    }
    free(keyed);
}

static int page_count(const ListScreen *screen)
{
    return int_max((screen->files.count + PAGE_LINES - 1) / PAGE_LINES, 1);
}

/* Backwards through the names, which puts the newest of the dated files first. */
static void turn_to(const App *app, ListScreen *screen, int page)
{
    screen->page = (page + page_count(screen)) % page_count(screen);
    const int left = screen->files.count - screen->page * PAGE_LINES;
    const int count = int_min(left, PAGE_LINES);
    screen->menu.focus += screen->line_count > 0 ? count - screen->line_count : 0;
    screen->line_count = count;
    for (int i = 0; i < count; i++) {
        screen->lines[i] = (Line){0};
        screen->shelf->describe(app, screen->files.paths[left - 1 - i].text, &screen->lines[i]);
    }
}

static bool draw_line(Ui *ui, const Line *line)
{
    const EntryLine title = {line->title.text, 160, line->time.text,
                             ui_style(ui, FONT_BLACK, 20, COLOUR_PARCHMENT)};
    const EntryLine detail = {line->detail.text, 160, line->note.text,
                              ui_style(ui, FONT_BOLD, 14, line->note_colour)};
    return ui_entry(ui, title, detail, COLOUR_MIST);
}

static void draw(App *app, void *self)
{
    ListScreen *screen = self;
    Ui *ui = &app->ui;
    const bool paged = page_count(screen) > 1;
    const Phrase title = paged ? phrase("%s, page %d of %d", screen->shelf->title, screen->page + 1,
                                        page_count(screen))
                               : phrase("%s", screen->shelf->title);
    const Path folder = profile_path(&app->profile, screen->shelf->folder);
    ui_begin_page(ui, &screen->menu, title.text, 700);
    for (int i = 0; i < screen->line_count; i++) {
        if (draw_line(ui, &screen->lines[i]) && screen->lines[i].replay.text[0] != '\0') {
            viewer_screen_open_file(app, screen->lines[i].replay.text);
        }
    }
    if (screen->line_count == 0) {
        ui_paragraph(ui, screen->shelf->when_empty, COLOUR_MIST);
    }
    ui_share_row(ui, paged ? 3 : 1);
    int turn = paged && ui_button(ui, LABEL("Previous")) ? -1 : 0;
    turn += paged && ui_button(ui, LABEL("Next"));
    app_back_button(app, self, "Back");
    ui->help = PLATFORM.shows_folders ? folder.text : ui->help;
    ui_end_page(ui);
    if (turn != 0) {
        turn_to(app, screen, screen->page + turn);
    }
}

static void close_screen(App *app, void *self)
{
    (void)app;
    listing_free(&((ListScreen *)self)->files);
}

static void open_list(App *app, const ScreenType *type, const Shelf *shelf)
{
    ListScreen *screen = app_push(app, type);
    screen->files =
        folder_list_ending(profile_path(&app->profile, shelf->folder).text, shelf->ending);
    if (shelf->sort != NULL) {
        shelf->sort(&screen->files);
    }
    screen->shelf = shelf;
    turn_to(app, screen, 0);
}

void replay_list_open(App *app)
{
    static const ScreenType TYPE = {"replays", sizeof(ListScreen), .draw = draw,
                                    .close = close_screen};
    static const Shelf SHELF = {"Replays", REPLAYS_FOLDER, REPLAY_ENDING,
                                "Your attempts will be listed here. To watch a friend's replay, "
                                "drop it on the window.",
                                .describe = describe_replay};
    open_list(app, &TYPE, &SHELF);
}

void record_list_open(App *app)
{
    static const ScreenType TYPE = {"records", sizeof(ListScreen), .draw = draw,
                                    .close = close_screen};
    static const Shelf SHELF = {
        "Records",       RECORDS_FOLDER,
        ".json",         "Finish a room or a set, and its record will be kept here.",
        describe_record, sort_records};
    open_list(app, &TYPE, &SHELF);
}
