#include <time.h>

#include "app/replays/clip.h"
#include "app/replays/replay_screens.h"
#include "base/text.h"
#include "base/wall_clock.h"

#define WORK_SECONDS 0.05 /* in one frame of the window */

typedef enum { PART_BREACH, PART_FROM_HERE, PART_ATTEMPT, PART_ALL, PART_COUNT } Part;

typedef struct {
    Menu menu;
    const Replay *replay;
    int position;
    int part, kind;
    Clip *clip;
    Path path;
    Error result;
    bool saved;
} ClipScreen;

static TickRange range_of(const ClipScreen *screen)
{
    const Replay *replay = screen->replay;
    const int index = replay_attempt_at(replay, screen->position);
    const ReplayAttempt *attempt = &replay->attempts[index];
    const TickRange parts[PART_COUNT] = {
        breach_range(replay, index, REPLAY_TICK_LIMIT),
        {screen->position, int_min(screen->position + 10 * TICKS_PER_SECOND, replay->length)},
        {attempt->start + int_min(attempt->end.tick, 1), attempt->start + attempt->end.tick},
        {0, replay->length},
    };
    TickRange range = parts[screen->part];
    if (screen->kind == CLIP_GIF) {
        range.first = int_max(range.first, range.last - GIF_TICK_LIMIT);
    }
    return range;
}

static void start(App *app, ClipScreen *screen)
{
    const Path folder = profile_path(&app->profile, "clips");
    const Phrase stamp = wall_stamp(localtime(&(time_t){time(NULL)}));
    screen->path = path_format("%s/%s%s", folder.text, stamp.text, CLIP_ENDINGS[screen->kind]);
    screen->saved = false;
    if (folder_make(folder.text, &screen->result)) {
        screen->clip =
            clip_start(&(ClipDef){screen->replay, range_of(screen), (ClipKind)screen->kind,
                                  screen->path.text, app->data_folder.text},
                       &screen->result);
    }
    app_animate(app);
}

static void finish(App *app, ClipScreen *screen)
{
    screen->saved = clip_finish(screen->clip, &screen->result);
    screen->clip = NULL;
    if (screen->saved) {
        error_set(&screen->result, "Saved as %s", screen->path.text);
    }
    app_log(app, "clip %s", screen->result.text);
}

static void advance(App *app, void *self, double seconds)
{
    (void)seconds;
    ClipScreen *screen = self;
    const double until = wall_seconds() + WORK_SECONDS;
    while (screen->clip != NULL && wall_seconds() < until) {
        if (!clip_continue(screen->clip)) {
            finish(app, screen);
        }
        app_animate(app);
    }
}

static void draw_progress(Ui *ui, double progress)
{
    Rect bar = rect_grow(ui_row(ui, 34), -11 * ui->unit);
    canvas_round_rect(ui->canvas, bar, bar.h / 2, COLOUR_INK);
    bar.w = bar.h + (bar.w - bar.h) * progress;
    canvas_round_rect(ui->canvas, bar, bar.h / 2, COLOUR_GOLD);
}

static void draw(App *app, void *self)
{
    static const char *const PARTS[PART_COUNT] = {"This breach", "10 s from here", "This attempt",
                                                  "The whole replay"};
    static const char *const KINDS[CLIP_KIND_COUNT] = {"Video, 720p", "GIF, up to 15 s"};
    ClipScreen *screen = self;
    Ui *ui = &app->ui;
    const bool busy = screen->clip != NULL;
    const TickRange range = range_of(screen);
    ui_begin_page(ui, &screen->menu, "Export a clip", 560);
    if (ui_button(
            ui, LABEL(phrase("Export %s s", phrase_of_time(range.last - range.first).text).text,
                      "Needs ffmpeg. A video has sound, and a GIF has none.", .disabled = busy))) {
        start(app, screen);
    }
    if (busy) {
        draw_progress(ui, clip_progress(screen->clip));
    } else {
        ui_choice(ui, LABEL("Part"), &screen->part, PARTS, PART_COUNT);
        ui_choice(ui, LABEL("Format"), &screen->kind, KINDS, CLIP_KIND_COUNT);
    }
    if (!busy && screen->clip == NULL && screen->result.text[0] != '\0') {
        ui_paragraph(ui, screen->result.text, screen->saved ? COLOUR_SUCCESS : COLOUR_EMBER);
    }
    app_end_page(app, self, busy ? "Cancel" : "Back");
}

static void close_screen(App *app, void *self)
{
    ClipScreen *screen = self;
    if (screen->clip != NULL) {
        finish(app, screen);
    }
}

void clip_screen_open(App *app, const Replay *replay, int position)
{
    static const ScreenType TYPE = {"clip", sizeof(ClipScreen), advance, .draw = draw,
                                    .close = close_screen};
    *(ClipScreen *)app_push(app, &TYPE) = (ClipScreen){.replay = replay, .position = position};
}
