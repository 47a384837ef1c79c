#include "app/play/hud.h"
#include "app/replays/replay_screens.h"
#include "app/replays/replay_view.h"

#define SPEED 0.35
#define DEAF_SECONDS 0.4 /* a hand that is still fighting must not skip it */
enum { LONGEST_TICKS = 4 * TICKS_PER_SECOND };

typedef struct {
    Replay *replay;
    ReplayView replay_view;
    TickRange range;
    double seconds;
} KillCam;

static void advance(App *app, void *self, double seconds)
{
    KillCam *screen = self;
    if (!app_is_on_top(app, self)) {
        return;
    }
    screen->seconds += seconds;
    if (replay_view_play(&screen->replay_view, app->audio, seconds, SPEED, screen->range.last) ||
        (app->events.presses > 0 && screen->seconds > DEAF_SECONDS)) {
        app_close(app, self);
    }
    app_animate(app);
}

static void backdrop(App *app, void *self)
{
    KillCam *screen = self;
    Ui *ui = &app->ui;
    const double unit = ui->unit;
    const Rect frame = hud_room_frame(ui);
    const World *world = playback_world(screen->replay_view.playback);
    canvas_rect(ui->canvas, ui->screen, COLOUR_NIGHT);
    replay_view_draw(&screen->replay_view, ui->canvas, &app->profile.settings,
                     (ViewDef){frame, .fraction = screen->replay_view.timer.fraction});

    canvas_text(ui->canvas, phrase("%s falls", world->room->name).text,
                vec2(frame.w / 2, frame.y / 2), ui_centred(ui, FONT_BLACK, 24, COLOUR_GOLD));

    const double bottom = frame.y + frame.h;
    const TickRange range = screen->range;
    const double played = playback_position(screen->replay_view.playback) - range.first;
    canvas_rect(
        ui->canvas,
        (Rect){0, bottom, frame.w * played / int_max(range.last - range.first, 1), 3 * unit},
        COLOUR_GOLD);
    canvas_text(ui->canvas, phrase_of_time(world_breach_ticks(world)).text,
                vec2(frame.w / 2, bottom + 30 * unit),
                ui_centred(ui, FONT_BLACK, 30, COLOUR_PARCHMENT));
    canvas_text(ui->canvas, "Slow motion · press anything to skip",
                vec2(frame.w / 2, bottom + 62 * unit), ui_centred(ui, FONT_BOLD, 15, COLOUR_MIST));
}

static void close_screen(App *app, void *self)
{
    (void)app;
    KillCam *screen = self;
    replay_view_close(&screen->replay_view);
    replay_destroy(screen->replay);
}

void kill_cam_open(App *app, Recorder *recorder)
{
    static const ScreenType TYPE = {"encore", sizeof(KillCam), advance, backdrop,
                                    .close = close_screen};
    Replay *replay = replay_of_recorder(recorder, IGNORE_ERROR);
    if (replay != NULL) {
        KillCam *screen = app_push(app, &TYPE);
        screen->replay = replay;
        screen->range = breach_range(replay, replay->attempt_count - 1, LONGEST_TICKS);
        replay_view_open(&screen->replay_view, replay);
        replay_view_seek(&screen->replay_view, screen->range.first);
    }
}
