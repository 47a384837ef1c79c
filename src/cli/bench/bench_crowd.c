/* The whole game, frame by frame, in a room with all the enemies and kegs that a room may hold. */
#include "app/play/play_screen.h"
#include "cli/bench/bench.h"
#include "sim/level/prop.h"

enum { HALL_SIDE = 80, CALM_FRAMES = 120, BLAST_FRAMES = 300 };

static double frames_a_second(App *app, int frames, double *slowest_ms)
{
    double total_ms = 0;
    for (int i = 0; i < frames; i++) {
        const double ms = bench_frame_ms(app);
        total_ms += ms;
        *slowest_ms = real_max(*slowest_ms, ms);
    }
    return 1e3 * frames / total_ms;
}

/* One near the party, so that the fire spreads through the picture. */
static void light_a_keg(World *world)
{
    const Vec2 goal = {12, 8};
    int nearest = 0;
    for (int i = 1; i < world->prop_count; i++) {
        if (vec2_distance(world->props[i].at, goal) <
            vec2_distance(world->props[nearest].at, goal)) {
            nearest = i;
        }
    }
    const Vec2 at = world->props[nearest].at;
    prop_take_hit(world, nearest,
                  &(HitInfo){world->tick, SEAT_HOST, {.tick = world->tick}, .from = at, .at = at});
}

bool bench_crowd(Bench *bench, Error *err)
{
    App *app = bench_open_window(err);
    if (app == NULL) {
        return false;
    }
    const HallDef hall = {HALL_SIDE, ENEMY_CAPACITY, PROP_CAPACITY, "keg"};
    RoomSet *set = bench_hall(&app->book->rules, hall, err);
    const bool is_made = set != NULL;
    if (is_made) {
        play_start_set(app, set);
        bench_frame_ms(app);
        double slowest = 0;
        const double calm = frames_a_second(app, CALM_FRAMES, &slowest);
        light_a_keg(app->play->game->play.match->world);
        const double blast = frames_a_second(app, BLAST_FRAMES, &slowest);
        bench_report(bench, "crowd_rate", calm, "frames/s", AT_LEAST(60));
        bench_report(bench, "crowd_rate_in_blasts", blast, "frames/s", AT_LEAST(60));
        bench_report(bench, "crowd_slowest_frame", slowest, "ms", NO_LIMIT);
    }
    room_set_destroy(set);
    app_destroy(app);
    return is_made;
}
