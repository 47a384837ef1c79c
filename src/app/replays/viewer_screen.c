#include <string.h>

#include "app/platform/platform.h"
#include "app/play/debrief_panel.h"
#include "app/play/game_choice.h"
#include "app/play/hud.h"
#include "app/play/input_display.h"
#include "app/replays/replay_screens.h"
#include "app/replays/replay_view.h"
#include "app/replays/seek_bar.h"
#include "base/wall_clock.h"
#include "game/room_layout.h"
#include "game/verify/synopsis.h"

enum {
    TOP_HEIGHT = 48,
    CONTROLS_HEIGHT = 126,
    MARGIN = 12,
    JUMP_TICKS = 2 * TICKS_PER_SECOND,
    PREPARED_TICKS = 20000,                        /* times the room's characters, in one frame */
    LONGEST_BREACH_TICKS = 120 * TICKS_PER_SECOND, /* of a longer one, the end is studied */
    USUAL_SPEED = 3,
    SCREENS_ABOVE = 6, /* the most that a viewer leads to, with itself */
};

static const double SPEEDS[] = {0.1, 0.25, 0.5, 1, 2, 4, 8};
static const char *const SPEED_NAMES[] = {"0.1×", "0.25×", "0.5×", "1×", "2×", "4×", "8×"};

typedef struct {
    Menu menu;
    Replay *replay;
    ReplayView replay_view;
    int speed;
    bool is_damaged; /* unlike one of a run that is still being played */
    bool paused, show_sight, show_debrief;
    Debrief debrief;
    int debriefed; /* the attempt that it is of; -1 for none */
} ViewerScreen;

static int position_of(const ViewerScreen *screen)
{
    return playback_position(screen->replay_view.playback);
}

static void advance(App *app, void *self, double seconds)
{
    ViewerScreen *screen = self;
    Playback *playback = screen->replay_view.playback;
    app->mood = mood_calm(mood_theme_of(playback_world(playback)));
    if (!app_is_on_top(app, self)) {
        return;
    }
    const int effort = PREPARED_TICKS / (4 * HERO_COUNT + playback_world(playback)->enemy_count);
    if (playback_prepare(playback, effort)) {
        app->rest_seconds = 0;
    }
    if (!screen->paused) {
        const double speed = SPEEDS[screen->speed];
        screen->paused = replay_view_play(&screen->replay_view, speed <= 2 ? app->audio : NULL,
                                          seconds, speed, screen->replay->length);
        app->mood = mood_of(playback_world(playback));
        app_animate(app);
    }
}

/* Of the whole attempt, wherever in it the picture stands. */
static const Debrief *debrief_of(ViewerScreen *screen)
{
    const int attempt = playback_attempt(screen->replay_view.playback);
    if (screen->debriefed != attempt) {
        const TickRange breach = breach_range(screen->replay, attempt, LONGEST_BREACH_TICKS);
        Playback *playback = playback_create(screen->replay);
        screen->debriefed = attempt;
        screen->debrief = (Debrief){0};
        for (int position = breach.first; position <= breach.last; position++) {
            playback_seek(playback, position);
            debrief_note(&screen->debrief, playback_world(playback));
        }
        playback_destroy(playback);
    }
    return &screen->debrief;
}

static void toggle_pause(App *app, ViewerScreen *screen)
{
    screen->paused = !screen->paused;
    if (!screen->paused && position_of(screen) == screen->replay->length) {
        replay_view_seek(&screen->replay_view, 0);
    }
    app_animate(app);
}

static void step(App *app, ViewerScreen *screen, int direction)
{
    screen->paused = true;
    if (direction > 0) {
        replay_view_step(&screen->replay_view, app->audio);
    } else {
        replay_view_seek(&screen->replay_view, position_of(screen) - 1);
    }
}

/* The hero that a person played, if one still stands; otherwise any that does. */
static HeroClass role_to_take(const App *app, const Playback *playback)
{
    const TickInput *input = playback_input(playback);
    const HeroSet living = world_heroes_with(playback_world(playback), LIFE_ALIVE);
    if (input == NULL || playback_world(playback)->departure != DEPARTURE_NONE) {
        return NO_HERO;
    }
    const HeroSet played = living & input->humans & ~input->authority.remote;
    const HeroSet choices = played != 0 ? played : living;
    const HeroClass favourite = (HeroClass)app->profile.settings.hero;
    return hero_in(choices, favourite) ? favourite : hero_after(favourite, choices);
}

static void take_over(App *app, ViewerScreen *screen, HeroClass role)
{
    const Replay *replay = screen->replay;
    const Playback *playback = screen->replay_view.playback;
    const Opening *opening = &replay->attempts[playback_attempt(playback)].opening;
    screen->paused = true;
    const World *world = playback_world(playback);
    play_start(app,
               &(GameChoice){MODE_PRACTICE, .set = replay->sets[opening->set], opening->room,
                             .replay = replay, role, .resume = world->tick > 0 ? world : NULL});
}

/* Whether `theirs` is laid out as our rooms are, from that one on. */
static bool has_our_layouts(const RoomSet *theirs, const RoomSet *ours, int first)
{
    bool same = first + theirs->count <= ours->count;
    for (int room = 0; room < theirs->count && same; room++) {
        same = layout_of(&theirs->sources[room]) == layout_of(&ours->sources[first + room]);
    }
    return same;
}

/* The course of this machine's castle that the replay goes through. */
static bool find_race(const App *app, const Replay *replay, GameChoice *choice)
{
    *choice = (GameChoice){MODE_SPEEDRUN, SCOPE_CASTLE, .replay = replay};
    if (replay->attempts[replay_best_attempt(replay)].end.outcome != OUTCOME_CLEARED) {
        return false;
    }
    if (replay->set_count > 1) {
        bool same = synopsis_spans_castle(replay, &app->campaign);
        for (int i = 0; i < replay->set_count && same; i++) {
            same = has_our_layouts(replay->sets[i], app->campaign.sets[app->campaign.first_set + i],
                                   0);
        }
        return same;
    }
    const RoomSet *theirs = replay->sets[0];
    choice->scope = theirs->count > 1 ? SCOPE_SET : SCOPE_ROOM;
    for (int place = app->campaign.first_set; place < app->campaign.count; place++) {
        const RoomSet *set = choice->set = app->campaign.sets[place];
        for (choice->room = 0; choice->room < set->count; choice->room++) {
            if (strcmp(set->rooms[choice->room]->name, theirs->rooms[0]->name) == 0 &&
                has_our_layouts(theirs, set, choice->room)) {
                return true;
            }
        }
    }
    return false;
}

static const char *seek_row(App *app, ViewerScreen *screen)
{
    Ui *ui = &app->ui;
    int position = position_of(screen);
    const Touch touch = seek_bar(ui, screen->replay, &position);
    const int direction = touch.focused ? ui_take(ui, UI_RIGHT) - ui_take(ui, UI_LEFT) : 0;
    if (direction != 0 && screen->paused) {
        step(app, screen, direction);
    } else if (direction != 0 || position != position_of(screen)) {
        const int jump = int_max(JUMP_TICKS, screen->replay->length / 100);
        replay_view_seek(&screen->replay_view, position + direction * jump);
    } else if (touch.used && !touch.clicked) {
        toggle_pause(app, screen);
    }
    return screen->paused ? "Left and right step one tick. Press to play."
                          : "Left and right seek. Press to pause.";
}

static void transport_buttons(App *app, ViewerScreen *screen)
{
    Ui *ui = &app->ui;
    if (ui_button(ui, LABEL(screen->paused ? "Play" : "Pause"))) {
        toggle_pause(app, screen);
    }
    if (ui_button(ui, LABEL("− Tick", .help = "One tick back: a sixtieth of a second."))) {
        step(app, screen, -1);
    }
    if (ui_button(ui, LABEL("+ Tick", .help = "One tick on: a sixtieth of a second."))) {
        step(app, screen, 1);
    }
    if (ui_button(ui, LABEL("Slower", .disabled = screen->speed == 0))) {
        screen->speed--;
    }
    if (ui_button(ui, LABEL("Faster", .disabled = screen->speed == COUNT_OF(SPEEDS) - 1))) {
        screen->speed++;
    }
    if (ui_button(ui, LABEL(screen->show_sight ? "Sight: on" : "Sight",
                            .help = "Shades the floor where an enemy would see a hero."))) {
        screen->show_sight = !screen->show_sight;
    }
    if (ui_button(ui, LABEL("Debrief", "Who was seen when, and how early or late each kill was.",
                            .disabled = playback_doubt(screen->replay_view.playback) != NULL))) {
        screen->show_debrief = !screen->show_debrief;
    }
}

/* By way of a copy, since a run that is under way is not all in its file. */
static void download(App *app, const Replay *replay)
{
    const Phrase stamp = wall_stamp(localtime(&(time_t){(time_t)replay->header.date}));
    const Path copy = profile_path(&app->profile, phrase("%s" REPLAY_ENDING, stamp.text).text);
    Error err;
    if (spool_save(&replay->spool, copy.text, &err)) {
        platform_hand_over(&app->toasts, copy.text);
        remove(copy.text);
    } else {
        toasts_warn(&app->toasts, err.text);
    }
}

static void leaving_buttons(App *app, ViewerScreen *screen)
{
    Ui *ui = &app->ui;
    const bool has_room =
        app->screen_count + SCREENS_ABOVE <= SCREEN_CAPACITY && play_can_wait(app);
    const HeroClass role = role_to_take(app, screen->replay_view.playback);
    if (ui_button(ui, LABEL("Take over", "Play on from this moment, in practice, after a count.",
                            .disabled = role == NO_HERO || !has_room))) {
        take_over(app, screen, role);
    }
    GameChoice race;
    if (ui_button(ui, LABEL("Race", "Run the same course with this replay as a ghost.",
                            .disabled = !find_race(app, screen->replay, &race) || !has_room))) {
        play_start(app, &race);
    }
    if (!PLATFORM.reaches_programs) {
        if (ui_button(ui, LABEL("Download", "As a file. The installed game makes clips of it."))) {
            download(app, screen->replay);
        }
    } else if (ui_button(ui, LABEL("Clip", .help = "Export a video or a GIF."))) {
        clip_screen_open(app, screen->replay, position_of(screen));
    }
    app_back_button(app, screen, "Back");
}

static void draw(App *app, void *self)
{
    ViewerScreen *screen = self;
    Ui *ui = &app->ui;
    const double unit = ui->unit;
    const Rect column = {MARGIN * unit, ui->screen.h - (CONTROLS_HEIGHT - 8) * unit,
                         ui->screen.w - 2 * MARGIN * unit, CONTROLS_HEIGHT * unit};
    ui_begin_menu(ui, &screen->menu, column);
    const char *keys = seek_row(app, screen);
    ui_share_row(ui, 11);
    transport_buttons(app, screen);
    leaving_buttons(app, screen);
    const char *help = screen->menu.focus == 0 ? keys : ui->help;
    TextStyle style = ui_centred(ui, FONT_REGULAR, 14, COLOUR_MIST);
    canvas_text(ui->canvas, help != NULL ? help : "",
                vec2(ui->screen.w / 2, ui->screen.h - 15 * unit), style);
    ui_end_menu(ui);
}

static Phrase caption_of(const ViewerScreen *screen)
{
    const Replay *replay = screen->replay;
    Phrase words = phrase("Replay%s%s", replay->header.player[0] != '\0' ? " by " : "",
                          phrase_isolated(replay->header.player).text);
    if (replay->attempt_count > 1) {
        const bool permadeath = playback_world(screen->replay_view.playback)->room->permadeath;
        words = phrase("%s · %s %d of %d", words.text, permadeath ? "room" : "attempt",
                       playback_attempt(screen->replay_view.playback) + 1, replay->attempt_count);
    }
    if (replay->header.origin != ORIGIN_PLAY) {
        words = phrase("%s · %s", words.text, ORIGIN_NAMES[replay->header.origin]);
    }
    for (ReplayFlag flag = 0; flag < REPLAY_FLAG_COUNT; flag++) {
        if (replay_has_flag(replay, flag)) {
            words = phrase("%s · marked as %s", words.text, REPLAY_FLAG_NAMES[flag]);
        }
    }
    return words;
}

static void draw_top(Ui *ui, const ViewerScreen *screen)
{
    const double unit = ui->unit;
    const World *world = playback_world(screen->replay_view.playback);
    const char *doubt = playback_doubt(screen->replay_view.playback);
    const double width = ui->screen.w / 2 - 200 * unit;
    ui_fitted_text(ui, caption_of(screen).text, vec2(14 * unit, 12 * unit),
                   ui_style(ui, FONT_BOLD, 12, COLOUR_MIST), width);
    ui_fitted_text(ui, world->room->name, vec2(14 * unit, 32 * unit),
                   ui_style(ui, FONT_BLACK, 20, COLOUR_PARCHMENT), width);
    if (doubt != NULL || screen->is_damaged) {
        TextStyle style = ui_centred(ui, FONT_BOLD, 14, COLOUR_EMBER);
        canvas_text(ui->canvas,
                    doubt != NULL ? "Shown from its coarse track: it cannot be simulated here"
                                  : "Damaged or cut off: this is the good part",
                    vec2(ui->screen.w / 2, TOP_HEIGHT * unit / 2), style);
    }
    hud_draw_figure(ui, "Breach", phrase_of_time(world_breach_ticks(world)).text, 14,
                    world->outcome == OUTCOME_CLEARED ? COLOUR_SUCCESS : COLOUR_GOLD);
    hud_draw_figure(ui, "Tick", phrase("%d", world->tick).text, 104, COLOUR_PARCHMENT);
    hud_draw_figure(ui, "Speed", SPEED_NAMES[screen->speed], 184, COLOUR_PARCHMENT);
}

/* Those of the heroes whose commands this replay holds. */
static void draw_inputs(Ui *ui, const Playback *playback, double y)
{
    const TickInput *input = playback_input(playback);
    const double stride = (INPUT_DISPLAY_WIDTH + 28) * ui->unit;
    FOR_EACH_HERO (seat) {
        if (input != NULL && world_plays(playback_world(playback), seat)) {
            const double x = ui->screen.w / 2 + ((int)seat - 2) * stride + 14 * ui->unit;
            input_display_draw(ui, vec2(x, y), seat, &input->commands[seat]);
        }
    }
}

static void backdrop(App *app, void *self)
{
    ViewerScreen *screen = self;
    Ui *ui = &app->ui;
    const Settings *settings = &app->profile.settings;
    const double inputs = settings->input_display ? INPUT_DISPLAY_HEIGHT * ui->unit : 0;
    const Rect frame = {0, round(TOP_HEIGHT * ui->unit), ui->screen.w,
                        round(ui->screen.h - (TOP_HEIGHT + CONTROLS_HEIGHT) * ui->unit - inputs)};
    canvas_rect(ui->canvas, ui->screen, COLOUR_NIGHT);
    replay_view_draw(&screen->replay_view, ui->canvas, settings,
                     (ViewDef){frame, screen->paused ? 1 : screen->replay_view.timer.fraction,
                               .no_shake = screen->paused, .no_flashes = screen->paused,
                               .show_sight = screen->show_sight});
    draw_top(ui, screen);
    if (screen->show_debrief && playback_doubt(screen->replay_view.playback) == NULL &&
        debrief_of(screen)->breach_tick != 0) {
        debrief_number_enemies(ui, screen->replay_view.view,
                               playback_world(screen->replay_view.playback), &screen->debrief);
        debrief_panel_draw(ui, frame, vec2(ui->screen.w, 0), &screen->debrief);
    }
    if (settings->input_display) {
        draw_inputs(ui, screen->replay_view.playback,
                    frame.y + frame.h + inputs / 2 + 4 * ui->unit);
    }
}

static void close_screen(App *app, void *self)
{
    (void)app;
    ViewerScreen *screen = self;
    replay_view_close(&screen->replay_view);
    replay_destroy(screen->replay);
}

static void open_at(App *app, Replay *replay, int position, bool is_damaged)
{
    static const ScreenType TYPE = {"viewer", sizeof(ViewerScreen), advance,
                                    backdrop, .draw = draw,         .close = close_screen};
    const Screen top = app->screens[app->screen_count - 1];
    if (top.type == &TYPE) {
        app_close(app, top.self);
    }
    if (app->screen_count + 2 > SCREEN_CAPACITY) {
        toasts_add(&app->toasts, "Too many screens are open; go back first", COLOUR_EMBER);
        replay_destroy(replay);
        return;
    }
    if (is_damaged) {
        toasts_warn(&app->toasts, replay->damage.text);
    }
    ViewerScreen *screen = app_push(app, &TYPE);
    screen->is_damaged = is_damaged;
    screen->replay = replay;
    screen->speed = USUAL_SPEED;
    screen->debriefed = -1;
    replay_view_open(&screen->replay_view, replay);
    replay_view_seek(&screen->replay_view, position);
}

void viewer_screen_open(App *app, Replay *replay)
{
    open_at(app, replay, 0, !replay->whole);
}

void viewer_screen_open_last_breach(App *app, Recorder *recorder)
{
    Error err;
    Replay *replay = replay_of_recorder(recorder, &err);
    if (replay == NULL) {
        toasts_warn(&app->toasts, err.text);
        return;
    }
    int attempt = replay->attempt_count - 1;
    while (attempt > 0 && replay->attempts[attempt].end.breach_ticks == 0 &&
           replay->attempts[attempt].end.outcome == OUTCOME_RUNNING) {
        attempt--;
    }
    open_at(app, replay, breach_range(replay, attempt, LONGEST_BREACH_TICKS).first, false);
}

void viewer_screen_open_file(App *app, const char *path)
{
    Error err;
    Replay *replay = replay_load(path, &err);
    if (replay != NULL) {
        viewer_screen_open(app, replay);
    } else {
        toasts_warn(&app->toasts, err.text);
    }
}
