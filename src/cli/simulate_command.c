#include "cli/commands.h"
#include "cli/common.h"
#include "match/report.h"

enum { EXTRA_TICKS = 300 };

static void simulate(const Arguments *arguments, const Stage *stage)
{
    const int limit =
        argument_int(arguments, "--ticks", script_length(&stage->script) + EXTRA_TICKS);
    World *world = world_create(&(WorldDef){
        .rules = &stage->book->rules, .room = stage->room, .party = stage->script.party});
    Report report = {0};
    while (world->tick < limit && world->outcome == OUTCOME_RUNNING) {
        script_step(&stage->script, world);
        report_note(&report, world);
    }
    if (argument_given(arguments, "--json")) {
        cli_print_json(report_to_json(&report, world));
    } else {
        report_print(&report, world, stdout);
    }
    report_free(&report);
    world_destroy(world);
}

static Status run_simulate(const Arguments *arguments)
{
    const char *script_path = argument_text(arguments, "--script");
    Stage stage;
    Error err;
    const bool ready =
        stage_load(&stage, arguments->operands[0], script_path, &err) &&
        (stage.script.party != 0 ||
         error_set(&err, "%s: names no class, so nobody is in the room", script_path));
    if (ready) {
        simulate(arguments, &stage);
    }
    stage_free(&stage);
    return ready ? STATUS_DONE : cli_fail(arguments, &err);
}

const Subcommand SIMULATE_COMMAND = {
    .name = "simulate",
    .operands = "ROOM",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Plays a script in a room until it is cleared, wiped or out of ticks.",
    .run = run_simulate,
    .options =
        {
            {"--script", "S", "the heroes' inputs", .required = true},
            {"--ticks", "N", "stop after N ticks (default: the script's length + 300)",
             .max = SCRIPT_TICK_LIMIT},
            JSON_OPTION,
        },
};
