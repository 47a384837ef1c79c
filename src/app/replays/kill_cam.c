#include "app/play/hud.h"
#include "app/replays/replay_screens.h"
#include "app/replays/replay_view.h"
#include "sim/signals.h"

#define SPEED 0.35
#define DEAF_SECONDS 0.4 /* a hand that is still fighting must not skip it */
enum { LONGEST_TICKS = 4 * TICKS_PER_SECOND, BEFORE_DEATH_TICKS = 50, AFTER_DEATH_TICKS = 45 };

typedef struct {
    Replay *replay;
    ReplayView replay_view;
    TickRange range;
    double seconds, deaf_seconds;
    /* The rest is for a death. */
    Recap death;
    const Game *game;
    bool was_breaching;
} KillCam;

/* Online, the game goes on beneath. */
static bool party_is_going(KillCam *screen)
{
    const Match *match = screen->game != NULL ? screen->game->play.match : NULL;
    const bool was_breaching = screen->was_breaching;
    screen->was_breaching = match != NULL && world_is_breaching(match->world);
    return match != NULL &&
           (signal_count(match->world) > 0 || (screen->was_breaching && !was_breaching));
}

static void advance(App *app, void *self, double seconds)
{
    KillCam *screen = self;
    if (!app_is_on_top(app, self)) {
        return;
    }
    const bool is_skipped = app->events.presses > 0 && screen->seconds >= screen->deaf_seconds;
    screen->seconds += seconds;
    if (replay_view_play(&screen->replay_view, app->audio, seconds, SPEED, screen->range.last) ||
        is_skipped || party_is_going(screen)) {
        app_close(app, self);
    }
    app_animate(app);
}

static void ring(Ui *ui, const View *view, Vec2 at, Colour colour)
{
    const Vec2 centre = view_to_pixel(view, at);
    const double radius = 0.85 * view_tile_pixels(view);
    canvas_ring(ui->canvas, centre, radius, (Stroke){7 * ui->unit, COLOUR_INK});
    canvas_ring(ui->canvas, centre, radius, (Stroke){3.5 * ui->unit, colour});
}

static void pick_out_death(Ui *ui, const View *view, const World *world, const Recap *death)
{
    const Actor culprit = death->hit.attack.owner;
    const Vec2 victim =
        world->tick < death->tick ? view_place_of(view, actor_hero(death->victim)) : death->hit.at;
    const bool has_culprit = culprit.kind != ACTOR_NONE && world_has(world, culprit);
    ring(ui, view, has_culprit ? view_place_of(view, culprit) : death->hit.from, COLOUR_DANGER);
    ring(ui, view, victim, colour_of_hero(death->victim));
}

static void draw_caption(Ui *ui, const char *text, TextStyle style, Rect frame)
{
    style.wrap_width = frame.w - 40 * ui->unit;
    const double extra = canvas_text_size(ui->canvas, text, style).y - 1.4 * style.size;
    canvas_text(ui->canvas, text, vec2(frame.w / 2, (frame.y - extra) / 2), style);
}

static Phrase clock_of(const KillCam *screen, const World *world)
{
    const int ticks = world->tick - screen->death.tick;
    if (screen->death.cause == CAUSE_NONE) {
        return phrase_of_time(world_breach_ticks(world));
    }
    return phrase("%s s %s", phrase_of_time(abs(ticks)).text, ticks < 0 ? "before" : "after");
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

    if (screen->death.cause == CAUSE_NONE) {
        draw_caption(ui, phrase("%s: cleared", phrase_isolated(world->room->name).text).text,
                     ui_centred(ui, FONT_BLACK, 24, COLOUR_GOLD), frame);
    } else {
        pick_out_death(ui, screen->replay_view.view, world, &screen->death);
        draw_caption(ui, screen->death.text, ui_centred(ui, FONT_BOLD, 18, COLOUR_PARCHMENT),
                     frame);
    }

    const double bottom = frame.y + frame.h;
    const TickRange range = screen->range;
    const double played = playback_position(screen->replay_view.playback) - range.first;
    canvas_rect(
        ui->canvas,
        (Rect){0, bottom, frame.w * played / int_max(range.last - range.first, 1), 3 * unit},
        COLOUR_GOLD);
    canvas_text(ui->canvas, clock_of(screen, world).text, vec2(frame.w / 2, bottom + 30 * unit),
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

/* Takes over the replay. */
static KillCam *open_on(App *app, Replay *replay, TickRange range)
{
    static const ScreenType TYPE = {"encore", sizeof(KillCam), advance, backdrop,
                                    .close = close_screen};
    KillCam *screen = app_push(app, &TYPE);
    screen->replay = replay;
    screen->range = range;
    replay_view_open(&screen->replay_view, replay);
    replay_view_seek(&screen->replay_view, range.first);
    return screen;
}

void kill_cam_open(App *app, Recorder *recorder)
{
    Replay *replay = replay_of_recorder(recorder, IGNORE_ERROR);
    if (replay != NULL) {
        const TickRange range = breach_range(replay, replay->attempt_count - 1, LONGEST_TICKS);
        open_on(app, replay, range)->deaf_seconds = DEAF_SECONDS;
    }
}

/* NULL if no hero dies in it. */
static const ReplayAttempt *last_deadly_attempt(const Replay *replay)
{
    for (int i = replay->death_count - 1; i >= 0; i--) {
        if (replay->deaths[i].who.kind == ACTOR_HERO) {
            return &replay->attempts[replay_attempt_at(replay, replay->deaths[i].position)];
        }
    }
    return NULL;
}

void kill_cam_open_death(App *app, const Game *game, const Recap *death)
{
    Error err = {"That death was not recorded"};
    Replay *replay = replay_of_recorder(game_last_recording(game), &err);
    const ReplayAttempt *attempt = replay != NULL ? last_deadly_attempt(replay) : NULL;
    if (attempt == NULL || attempt->end.tick < death->tick) {
        toasts_warn(&app->toasts, err.text);
        replay_destroy(replay);
        return;
    }
    const int first = int_max(death->tick - BEFORE_DEATH_TICKS, 1);
    const int last = int_min(death->tick + AFTER_DEATH_TICKS, attempt->end.tick);
    KillCam *screen =
        open_on(app, replay, (TickRange){attempt->start + first, attempt->start + last});
    screen->death = *death;
    screen->game = game;
    screen->was_breaching = world_is_breaching(game->play.match->world);
}
