/* The picture on SDL's software renderer, as on a machine with no GPU. */
#include "cli/bench/bench.h"
#include "render/view.h"

enum { WIDTH = 1280, HEIGHT = 720, AFTERMATH_TICKS = 60 };

/* Returns the seconds that it took. */
static double draw_frame(View *view, Canvas *canvas, const World *world)
{
    const double start = bench_cpu_seconds();
    canvas_begin(canvas);
    view_draw(view, canvas, world,
              &(ViewDef){.frame = canvas_bounds(canvas), .fraction = 0.5, .steered = ALL_HEROES});
    return bench_cpu_seconds() - start;
}

bool bench_picture(Bench *bench, Error *err)
{
    Canvas *canvas = canvas_create_offscreen(WIDTH, HEIGHT, cli_data_folder().text, err);
    if (canvas == NULL) {
        return false;
    }
    const Stage *stage = &bench->mess_hall;
    World *world = stage_world(stage);
    View *view = view_create();
    view_enter(view, world);
    const double first = draw_frame(view, canvas, world);

    const int frames = script_length(&stage->script) + AFTERMATH_TICKS;
    double total = 0;
    double slowest = 0;
    for (int i = 0; i < frames; i++) {
        script_step(&stage->script, world);
        view_tick(view, world);
        const double seconds = draw_frame(view, canvas, world);
        total += seconds;
        slowest = real_max(slowest, seconds);
    }
    bench_report(bench, "picture_first_frame", first * 1e3, "ms", NO_LIMIT);
    bench_report(bench, "picture_rate", frames / total, "frames/s", AT_LEAST(60));
    bench_report(bench, "picture_slowest_frame", slowest * 1e3, "ms", AT_MOST(16.7));
    view_destroy(view);
    world_destroy(world);
    canvas_destroy(canvas);
    return true;
}
