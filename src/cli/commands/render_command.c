#include "cli/commands.h"
#include "cli/common.h"
#include "render/view.h"

enum { SHORTEST_SIDE = 16, LONGEST_SIDE = 8192 };

typedef struct {
    int width, height;
} Size;

static bool parse_size(const char *text, Size *size, Error *err)
{
    char *end = NULL;
    const long width = strtol(text, &end, 10);
    const long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end != '\0' || width < SHORTEST_SIDE || width > LONGEST_SIDE || height < SHORTEST_SIDE ||
        height > LONGEST_SIDE) {
        return error_set(err, "--size must be like 1280x720, each side from %d to %d, not \"%s\"",
                         SHORTEST_SIDE, LONGEST_SIDE, text);
    }
    *size = (Size){(int)width, (int)height};
    return true;
}

static void draw(const Arguments *arguments, const Stage *stage, Canvas *canvas)
{
    const Script *script = &stage->script;
    const int tick = argument_int(arguments, "--tick", script_length(script));
    World *world = stage_world(stage);
    View *view = view_create();
    view_enter(view, world);
    while (world->tick < tick) {
        script_step(script, world);
        view_tick(view, world);
    }
    view_draw(view, canvas, world,
              &(ViewDef){.frame = canvas_bounds(canvas),
                         .fraction = 1,
                         .no_shake = true,
                         .show_sight = argument_given(arguments, "--sight")});
    view_destroy(view);
    world_destroy(world);
}

static Status run_render(const Arguments *arguments)
{
    Error err;
    Size size = {1280, 720};
    if (argument_given(arguments, "--size") &&
        !parse_size(argument_text(arguments, "--size"), &size, &err)) {
        return cli_fail_usage(arguments, &err);
    }
    Stage stage;
    Canvas *canvas = NULL;
    if (stage_load(&stage, arguments->operands[0], argument_text(arguments, "--script"), &err)) {
        canvas = canvas_create_offscreen(size.width, size.height, cli_data_folder().text, &err);
    }
    bool saved = false;
    if (canvas != NULL) {
        draw(arguments, &stage, canvas);
        saved = canvas_save_png(canvas, argument_text(arguments, "-o"), &err);
    }
    canvas_destroy(canvas);
    stage_free(&stage);
    return saved ? STATUS_DONE : cli_fail(arguments, &err);
}

const Subcommand RENDER_COMMAND = {
    .name = "render",
    .operands = "ROOM",
    .min_operands = 1,
    .max_operands = 1,
    .reads = FILE_ROOM,
    .summary = "Draws one frame of a room into a PNG file. Needs no display.",
    .run = run_render,
    .options =
        {
            {"-o", "OUT.png", "the file to write", .required = true, .writes = FILE_PICTURE},
            {"--script", "S", "the heroes' inputs (default: all four stand at their starts)",
             .reads = FILE_SCRIPT},
            {"--tick", "N", "show the room after N ticks (default: the script's length)",
             .max = SCRIPT_TICK_LIMIT},
            {"--size", "WxH", "in pixels (default: 1280x720)", .required = false},
            {.name = "--sight", .help = "shade the floor where enemies would see a hero"},
        },
};
