/* What a checked room costs, and what making rooms in the background does to the frames. */
#include <SDL_timer.h>

#include "base/wall_clock.h"
#include "cli/bench/bench.h"
#include "generator/room_worker.h"
#include "render/view.h"

enum { ROOMS = 9, FRAMES = 3 * TICKS_PER_SECOND, WIDTH = 1280, HEIGHT = 720 };

static RoomRequest request_at(const Encounters *tables, int depth)
{
    RoomRequest request = {.seed = (uint64_t)depth, .depth = depth};
    encounters_pick(tables, (PickDef){request.seed, depth, PLACE_CASTLE, 1}, &request.encounter);
    return request;
}

static int by_size(const void *a, const void *b)
{
    const double lead = *(const double *)a - *(const double *)b;
    return (lead > 0) - (lead < 0);
}

/* One for each depth of a standard run. */
static bool time_rooms(Bench *bench, const Generator *generator, Error *err)
{
    double seconds[ROOMS];
    for (int i = 0; i < ROOMS; i++) {
        const double start = bench_cpu_seconds();
        GeneratedRoom room;
        if (!generate_room(generator, request_at(generator->tables, i + 1), &room, err)) {
            return false;
        }
        source_free(&room.source);
        seconds[i] = bench_cpu_seconds() - start;
    }
    qsort(seconds, ROOMS, sizeof seconds[0], by_size);
    bench_report(bench, "checked_room_median", seconds[ROOMS / 2], "s", AT_MOST(3));
    bench_report(bench, "checked_room_slowest", seconds[ROOMS - 1], "s", NO_LIMIT);
    return true;
}

/* A stalled frame is one that waits, so processor time would not show it. */
static double wall_ms(void)
{
    return 1e3 * wall_seconds();
}

typedef struct {
    const Stage *stage;
    const Encounters *tables;
    Canvas *canvas;
    RoomWorker *worker;     /* NULL for frames with nothing in the background */
    int depth;              /* of the room that is awaited */
    double longest_call_ms; /* to the room worker: all that a frame can wait for */
} Loop;

static void collect(Loop *loop)
{
    GeneratedRoom room = {0};
    Error err;
    if (loop->worker != NULL &&
        room_worker_take(loop->worker, request_at(loop->tables, loop->depth), &room, &err) !=
            REQUEST_PENDING) {
        source_free(&room.source);
        loop->depth++;
    }
}

/* Plays and draws the mess hall at 60 Hz. The first frame paints the scenery, and is left out. */
static double longest_frame_ms(Loop *loop)
{
    const Stage *stage = loop->stage;
    World *world = stage_world(stage);
    View *view = view_create();
    view_enter(view, world);
    double longest = 0;
    for (int frame = 0; frame <= FRAMES; frame++) {
        const double start = wall_ms();
        collect(loop);
        loop->longest_call_ms = real_max(loop->longest_call_ms, wall_ms() - start);
        script_step(&stage->script, world);
        view_tick(view, world);
        canvas_begin(loop->canvas);
        view_draw(view, loop->canvas, world,
                  &(ViewDef){.frame = canvas_bounds(loop->canvas), .steered = ALL_HEROES});
        const double spent = wall_ms() - start;
        longest = frame > 0 ? real_max(longest, spent) : 0;
        SDL_Delay((Uint32)real_max(1e3 / TICKS_PER_SECOND - spent, 0));
    }
    view_destroy(view);
    world_destroy(world);
    return longest;
}

static void time_frames(Bench *bench, Loop *loop)
{
    longest_frame_ms(loop); /* so that both measured passes find the sprites drawn */
    const double idle = longest_frame_ms(loop);
    loop->worker = room_worker_create(&loop->stage->book->rules, loop->tables);
    const double busy = longest_frame_ms(loop);
    const double start = wall_ms();
    room_worker_destroy(loop->worker);
    const double halt = wall_ms() - start;
    bench_report(bench, "longest_frame_not_generating", idle, "ms", NO_LIMIT);
    bench_report(bench, "longest_frame_generating", busy, "ms", AT_MOST(16.7));
    bench_report(bench, "longest_wait_for_generator", loop->longest_call_ms, "ms", AT_MOST(1));
    bench_report(bench, "generator_halt", halt, "ms", AT_MOST(33.3));
}

bool bench_generator(Bench *bench, Error *err)
{
    const Rules *rules = &bench->mess_hall.book->rules;
    const Path folder = cli_data_folder();
    Encounters *tables =
        encounters_load(path_join(folder.text, "assets/data").text, rules, NULL, err);
    Loop loop = {&bench->mess_hall, tables, .depth = 1};
    bool measured =
        tables != NULL && time_rooms(bench, &(Generator){rules, tables, .threads = 1}, err);
    if (measured) {
        loop.canvas = canvas_create_offscreen(WIDTH, HEIGHT, folder.text, err);
        measured = loop.canvas != NULL;
    }
    if (measured) {
        time_frames(bench, &loop);
    }
    canvas_destroy(loop.canvas);
    encounters_destroy(tables);
    return measured;
}
