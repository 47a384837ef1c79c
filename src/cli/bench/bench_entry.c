/* The frame in which a party enters a room, for every room of the campaign. */
#include "app/play/play_screen.h"
#include "cli/bench/bench.h"

enum { STAY_FRAMES = 90 };

typedef struct {
    double opening_ms, next_ms, staying_ms; /* the slowest frame of each kind */
    double next_total_ms;
    int next_count;
} Entries;

static void walk_through(App *app, const RoomSet *set, Entries *entries)
{
    double start = bench_cpu_seconds();
    play_start_set(app, set);
    app_frame(app, 1.0 / TICKS_PER_SECOND);
    entries->opening_ms = real_max(entries->opening_ms, (bench_cpu_seconds() - start) * 1e3);
    Game *game = app->play->game;
    for (int room = 1; room < set->count; room++) {
        for (int i = 0; i < STAY_FRAMES; i++) {
            entries->staying_ms = real_max(entries->staying_ms, bench_frame_ms(app));
        }
        AttemptDef def = game->play.def;
        def.run = run_past(&def.run, game->play.match->world, set->count);
        start = bench_cpu_seconds();
        game_send(game, def);
        app_frame(app, 1.0 / TICKS_PER_SECOND);
        const double ms = (bench_cpu_seconds() - start) * 1e3;
        entries->next_ms = real_max(entries->next_ms, ms);
        entries->next_total_ms += ms;
        entries->next_count++;
    }
    app_close(app, app->play);
    bench_frame_ms(app);
}

bool bench_entry(Bench *bench, Error *err)
{
    App *app = bench_open_window(err);
    if (app == NULL) {
        return false;
    }
    /* The game decodes its sounds between frames, from the title screen on. */
    while (audio_warm(app->audio)) {
    }
    Entries entries = {0};
    for (int i = 0; i < app->campaign.count; i++) {
        walk_through(app, app->campaign.sets[i], &entries);
    }
    app_destroy(app);
    const double mean = entries.next_total_ms / int_max(entries.next_count, 1);
    bench_report(bench, "next_room_first_frame", mean, "ms", AT_MOST(8));
    bench_report(bench, "next_room_first_frame_slowest", entries.next_ms, "ms", AT_MOST(8));
    bench_report(bench, "painting_ahead_slowest_frame", entries.staying_ms, "ms",
                 AT_MOST(1e3 / TICKS_PER_SECOND));
    bench_report(bench, "set_first_frame_slowest", entries.opening_ms, "ms", NO_LIMIT);
    return true;
}
