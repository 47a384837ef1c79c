#include <SDL_hints.h>
#include <SDL_timer.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

#include "app/play/play_screen.h"
#include "app/story/telling.h"
#include "base/wall_clock.h"
#include "cli/bench/bench.h"
#include "cli/open_window.h"

enum { LOADS = 50, FRAMES = 600, REST_MS = 2000 };

static void frame(App *app)
{
    app_frame(app, 1.0 / TICKS_PER_SECOND);
}

double bench_frame_ms(App *app)
{
    const double start = bench_cpu_seconds();
    frame(app);
    return (bench_cpu_seconds() - start) * 1e3;
}

static Uint32 ask_to_quit(Uint32 interval, void *context)
{
    (void)interval;
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return 0;
}

/* The game's own loop, with the music playing. */
static double percent_busy_at_rest(App *app)
{
    while (audio_warm(app->audio)) {
    }
    const double start = wall_seconds();
    const double cpu_start = bench_cpu_seconds();
    SDL_AddTimer(REST_MS, ask_to_quit, NULL);
    app_run(app);
    app->quitting = false;
    return 100 * (bench_cpu_seconds() - cpu_start) / (wall_seconds() - start);
}

/* From the file to a match that can be stepped. */
static double load_milliseconds(const App *app, const char *path, Error *err)
{
    const double start = wall_seconds();
    for (int i = 0; i < LOADS; i++) {
        RoomSet *set = room_set_load(path, &app->book->rules, NULL, err);
        match_destroy(match_create(&(MatchDef){app->book, set, .party = ALL_HEROES}));
        room_set_destroy(set);
    }
    return (wall_seconds() - start) * 1e3 / LOADS;
}

static void push_key(SDL_Scancode key, bool down)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = down ? SDL_PRESSED : SDL_RELEASED,
                                       .keysym.scancode = key}});
}

static void tap(const App *app, Action action)
{
    const Control key = app->profile.settings.bindings.controls[SCHEME_KEYBOARD][action];
    push_key((SDL_Scancode)key, true);
    push_key((SDL_Scancode)key, false);
}

static int frames_until_a_key_shows(App *app)
{
    const Hero *hero = &app->play->game->play.match->world->heroes[app->locals.players[0].hero];
    const double before = hero->at.y;
    int frames = 0;
    for (tap(app, ACTION_DOWN); hero->at.y == before && frames < FRAMES; frames++) {
        frame(app);
    }
    return frames;
}

/* The bots walk to their places, and go in on the count. */
static void measure_frames(Bench *bench, App *app)
{
    const double start = wall_seconds();
    const double cpu_start = bench_cpu_seconds();
    tap(app, ACTION_COUNTDOWN);
    for (int i = 0; i < FRAMES; i++) {
        frame(app);
    }
    const double cpu_ms = (bench_cpu_seconds() - cpu_start) * 1e3 / FRAMES;
    const double rate = FRAMES / (wall_seconds() - start);
    bench_report(bench, "window_rate", rate, "frames/s", AT_LEAST(60));
    bench_report(bench, "window_frame_cpu", cpu_ms, "ms", NO_LIMIT);
}

static void measure_play(Bench *bench, App *app, RoomSet *set)
{
    const double start = wall_seconds();
    play_start_set(app, set);
    room_set_destroy(set);
    frame(app);
    bench_report(bench, "room_first_frame", (wall_seconds() - start) * 1e3, "ms", NO_LIMIT);
    bench_report(bench, "input_to_picture", frames_until_a_key_shows(app), "frames", AT_MOST(1));
    measure_frames(bench, app);
#ifndef _WIN32
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    bench_report(bench, "peak_resident", (double)usage.ru_maxrss / 1024, "MiB", AT_MOST(120));
#endif
}

App *bench_open_window(Error *err)
{
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_DEFAULT);
    App *app = cli_open_window(err);
    if (app != NULL) {
        app->profile.folder.text[0] = '\0';
        app->profile.settings = settings_default();
        progress_see(&app->profile.progress, SCENE_PROLOGUE);
        app_apply_settings(app);
        frame(app);
    }
    return app;
}

bool bench_window(Bench *bench, Error *err)
{
    /* All that this process has done so far, a launch does too. */
    const double start = wall_seconds() - bench_cpu_seconds();
    App *app = bench_open_window(err);
    if (app == NULL) {
        return false;
    }
    bench_report(bench, "launch_to_title", (wall_seconds() - start) * 1e3, "ms", AT_MOST(175));
    bench_report(bench, "menu_at_rest_cpu", percent_busy_at_rest(app), "% of core", NO_LIMIT);
    const Path path = path_join(app->data_folder.text, "assets/bench/mess-hall.json");
    RoomSet *set = room_set_load(path.text, &app->book->rules, NULL, err);
    if (set != NULL) {
        bench_report(bench, "room_load", load_milliseconds(app, path.text, err), "ms", AT_MOST(10));
        measure_play(bench, app, set);
    }
    app_destroy(app);
    return set != NULL;
}
