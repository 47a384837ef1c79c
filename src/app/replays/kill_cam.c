#include "app/play/hud.h"
#include "app/replays/replay_screens.h"
#include "app/replays/replay_view.h"

#define SPEED 0.35
#define DEAF_SECONDS 0.4 /* a hand that is still fighting must not skip it */
enum { LONGEST_TICKS = 4 * TICKS_PER_SECOND };

typedef struct {
    Replay *replay;
    Projector projector;
    Passage passage;
    double seconds;
} EncoreScreen;

static void advance(App *app, void *self, double seconds)
{
    EncoreScreen *screen = self;
    if (!app_is_on_top(app, self)) {
        return;
    }
    screen->seconds += seconds;
    if (projector_play(&screen->projector, app->audio, seconds, SPEED, screen->passage.last) ||
        (app->news.presses > 0 && screen->seconds > DEAF_SECONDS)) {
        app_close(app, self);
    }
    app_animate(app);
}

static void backdrop(App *app, void *self)
{
    EncoreScreen *screen = self;
    Ui *ui = &app->ui;
    const double unit = ui->unit;
    const Rect frame = hud_room_frame(ui);
    const World *world = playback_world(screen->projector.playback);
    canvas_rect(ui->canvas, ui->screen, COLOUR_NIGHT);
    projector_draw(&screen->projector, ui->canvas, &app->profile.settings,
                   (ViewDef){frame, .fraction = screen->projector.timer.fraction});

    TextStyle style = ui_style(ui, FONT_BLACK, 24, COLOUR_GOLD);
    style.align = ALIGN_CENTRE;
    canvas_text(ui->canvas, phrase("%s falls", world->room->name).text,
                vec2(frame.w / 2, frame.y / 2), style);

    const double bottom = frame.y + frame.h;
    const Passage passage = screen->passage;
    const double played = playback_position(screen->projector.playback) - passage.first;
    canvas_rect(
        ui->canvas,
        (Rect){0, bottom, frame.w * played / int_max(passage.last - passage.first, 1), 3 * unit},
        COLOUR_GOLD);
    style = ui_style(ui, FONT_BLACK, 30, COLOUR_PARCHMENT);
    style.align = ALIGN_CENTRE;
    canvas_text(ui->canvas, phrase_of_time(world_breach_ticks(world)).text,
                vec2(frame.w / 2, bottom + 30 * unit), style);
    style = ui_style(ui, FONT_BOLD, 15, COLOUR_MIST);
    style.align = ALIGN_CENTRE;
    canvas_text(ui->canvas, "Slow motion · press anything to skip",
                vec2(frame.w / 2, bottom + 62 * unit), style);
}

static void close_screen(App *app, void *self)
{
    (void)app;
    EncoreScreen *screen = self;
    projector_close(&screen->projector);
    replay_destroy(screen->replay);
}

void encore_screen_open(App *app, Recorder *recorder)
{
    static const ScreenType TYPE = {"encore", sizeof(EncoreScreen), advance, backdrop,
                                    .close = close_screen};
    Error ignored;
    Replay *replay = replay_of_recorder(recorder, &ignored);
    if (replay != NULL) {
        EncoreScreen *screen = app_push(app, &TYPE);
        screen->replay = replay;
        screen->passage = passage_of_breach(replay, replay->attempt_count - 1, LONGEST_TICKS);
        projector_open(&screen->projector, replay);
        projector_seek(&screen->projector, screen->passage.first);
    }
}
