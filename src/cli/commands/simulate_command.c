#include "base/text.h"
#include "cli/commands.h"
#include "cli/common.h"
#include "game/report.h"
#include "replay/recorder.h"

static Recorder *start_recording(const char *path, const Stage *stage, const World *world)
{
    RecorderDef def = {path, {.origin = ORIGIN_SCRIPT}, stage->book, stage->set, .set_count = 1};
    text_copy(def.header.title, sizeof def.header.title, stage->room->name);
    Recorder *recorder = recorder_create(&def);
    recorder_begin(recorder, (Opening){.party = stage->script.party}, world);
    return recorder;
}

static bool simulate(const Arguments *arguments, const Stage *stage, Error *err)
{
    const int limit =
        argument_int(arguments, "--ticks", script_length(&stage->script) + SCRIPT_EXTRA_TICKS);
    World *world = world_create(&(WorldDef){
        .rules = &stage->book->rules, .room = stage->room, .party = stage->script.party});
    const char *path = argument_text(arguments, "--record");
    Recorder *recorder = path != NULL ? start_recording(path, stage, world) : NULL;
    Report report = {0};
    while (world->tick < limit && world->outcome == OUTCOME_RUNNING) {
        const TickInput input = script_input(&stage->script, world->tick + 1);
        world_step(world, &input);
        report_note(&report, world);
        if (recorder != NULL) {
            recorder_step(recorder, &input, world);
        }
    }
    const bool recorded = recorder == NULL || recorder_finish(recorder, err);
    if (recorded && argument_given(arguments, "--json")) {
        cli_print_json(report_to_json(&report, world));
    } else if (recorded) {
        report_print(&report, world, stdout);
    }
    report_free(&report);
    recorder_destroy(recorder);
    world_destroy(world);
    return recorded;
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
    const bool done = ready && simulate(arguments, &stage, &err);
    stage_free(&stage);
    return done ? STATUS_DONE : cli_fail(arguments, &err);
}

const Subcommand SIMULATE_COMMAND = {
    .name = "simulate",
    .operands = "ROOM",
    .min_operands = 1,
    .max_operands = 1,
    .reads = FILE_ROOM,
    .summary = "Plays a script in a room until it is cleared, wiped or out of ticks.",
    .run = run_simulate,
    .options =
        {
            {"--script", "S", "the heroes' inputs", .required = true, .reads = FILE_SCRIPT},
            {"--ticks", "N", "stop after N ticks (default: the script's length + 300)",
             .max = SCRIPT_TICK_LIMIT},
            {"--record", "REPLAY", "also write a replay", .writes = FILE_REPLAY},
            JSON_OPTION,
        },
};
