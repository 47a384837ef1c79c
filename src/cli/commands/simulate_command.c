#include "base/text.h"
#include "bot/plan_file.h"
#include "cli/commands.h"
#include "cli/common.h"
#include "game/bot_play.h"
#include "game/report.h"
#include "game/run_log.h"

enum { BOTS_TICK_LIMIT = 300 * TICKS_PER_SECOND };

/* What --bots and its options ask for. */
typedef struct {
    bool play;
    HeroSet idle;
    Sloppiness sloppiness;
} BotOptions;

static bool read_sloppiness(const Arguments *arguments, Sloppiness *sloppiness, Error *err)
{
    const char *level = argument_text(arguments, "--people");
    const bool has_pad = argument_given(arguments, "--pad");
    uint64_t seed;
    if (!argument_seed(arguments, &seed, err)) {
        return false;
    }
    if (level == NULL) {
        *sloppiness =
            argument_given(arguments, "--seed") ? sloppiness_of_reliability(seed) : (Sloppiness){0};
        return !has_pad || error_set(err, "--pad needs --people");
    }
    const int skill = text_find(level, SKILL_NAMES, SKILL_COUNT);
    if (skill < 0) {
        return error_set(err, "--people: expected newcomer, practised or expert");
    }
    *sloppiness =
        sloppiness_of_person((has_pad ? person_at_pad : person_at_mouse)((Skill)skill), seed);
    return true;
}

static bool read_bot_options(const Arguments *arguments, BotOptions *bots, Error *err)
{
    static const char *const OPTIONS[] = {"--plan", "--idle", "--seed", "--people", "--pad"};
    *bots = (BotOptions){.play = argument_given(arguments, "--bots")};
    if (bots->play == argument_given(arguments, "--script")) {
        return error_set(err, bots->play ? "give --script or --bots, but not both"
                                         : "needs --script or --bots");
    }
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (!bots->play && argument_given(arguments, OPTIONS[i])) {
            return error_set(err, "%s needs --bots", OPTIONS[i]);
        }
    }
    const char *name = argument_text(arguments, "--idle");
    const int idle = name != NULL ? text_find(name, HERO_NAMES, HERO_COUNT) : -1;
    if (name != NULL && idle < 0) {
        return error_set(err, "--idle: expected mage, hunter, warrior or rogue");
    }
    bots->idle = idle >= 0 ? hero_bit((HeroClass)idle) : 0;
    return read_sloppiness(arguments, &bots->sloppiness, err);
}

/* Of a room's known plans, it takes the first. */
static bool load_plan(Plan *plan, const char *path, const Room *room, Error *err)
{
    Warnings warnings = {0};
    KnownPlans known;
    const bool is_known = text_ends_with(path, ".plans");
    const bool loaded = is_known ? known_plans_load(&known, path, room, &warnings, err)
                                 : plan_load(plan, path, room, &warnings, err);
    if (loaded && is_known) {
        *plan = known.plans[0].plan;
    }
    cli_print_warnings(&warnings);
    return loaded;
}

static void play(Match *match, const Script *script, const BotOptions *bots, int limit,
                 Report *report)
{
    const World *world = match->world;
    while (world->tick < limit && world->outcome == OUTCOME_RUNNING &&
           !(bots->play && report->recaps.stall.recap.cause != CAUSE_NONE)) {
        if (bots->play) {
            bot_play_step(match, bots->idle);
        } else {
            TickInput input = script_input(script, world->tick + 1);
            match_step(match, &input, 0);
        }
        report_note(report, world);
    }
}

static bool simulate(const Arguments *arguments, const Stage *stage, const BotOptions *bots,
                     Error *err)
{
    const int ticks =
        bots->play ? BOTS_TICK_LIMIT : script_length(&stage->script) + SCRIPT_EXTRA_TICKS;
    const char *plan_path = argument_text(arguments, "--plan");
    RunLog log = {argument_text(arguments, "--record"), .origin = ORIGIN_SCRIPT};
    Match *match = match_create(
        &(MatchDef){stage->book, stage->set, bots->play ? ALL_HEROES : stage->script.party,
                    .watcher = log.path != NULL ? run_log_watcher(&log) : (MatchWatcher){0}});
    match->memory.sloppiness = bots->sloppiness;
    Report report = {0};
    bool done = plan_path == NULL || load_plan(match_plan(match), plan_path, stage->room, err);
    if (done) {
        play(match, &stage->script, bots, argument_int(arguments, "--ticks", ticks), &report);
        done = log.path == NULL || run_log_finish(&log, match, err);
    }
    if (done && argument_given(arguments, "--json")) {
        cli_print_json(report_to_json(&report, match->world));
    } else if (done) {
        report_print(&report, match->world, stdout);
    }
    report_free(&report);
    recorder_destroy(log.recorder);
    match_destroy(match);
    return done;
}

static Status run_simulate(const Arguments *arguments)
{
    const char *script_path = argument_text(arguments, "--script");
    BotOptions bots;
    Stage stage;
    Error err;
    if (!read_bot_options(arguments, &bots, &err)) {
        return cli_fail_usage(arguments, &err);
    }
    const bool ready =
        stage_load(&stage, arguments->operands[0], script_path, &err) &&
        (bots.play || stage.script.party != 0 ||
         error_set(&err, "%s: names no class, so nobody is in the room", script_path));
    if (ready) {
        text_copy(stage.set->name, sizeof stage.set->name, stage.room->name); /* a replay's title */
    }
    const bool done = ready && simulate(arguments, &stage, &bots, &err);
    stage_free(&stage);
    return done ? STATUS_DONE : cli_fail(arguments, &err);
}

const Subcommand SIMULATE_COMMAND = {
    .name = "simulate",
    .operands = "ROOM",
    .min_operands = 1,
    .max_operands = 1,
    .reads = FILE_ROOM,
    .summary = "Plays a script, or bots, in a room until it is cleared, wiped or out of ticks.",
    .run = run_simulate,
    .options =
        {
            {"--script", "S", "the heroes' inputs", .reads = FILE_SCRIPT},
            {"--bots", .help = "in place of a script: four bots, who also stop at a stall"},
            {"--plan", "P", "their orders: a saved plan, or the first in a .plans file",
             .reads = FILE_PLANS},
            {"--idle", "CLASS", .help = "this hero is a player who stands still"},
            {"--people", "LEVEL", .help = "they play as people: newcomer, practised or expert"},
            {"--pad", .help = "those people hold gamepads"},
            {"--seed", "N", .help = "the bots are sloppy, each seed in its own way"},
            {"--ticks", "N", "stop after N ticks (default: the script's length + 300, or 18000)",
             .max = SCRIPT_TICK_LIMIT},
            {"--record", "REPLAY", "also write a replay", .writes = FILE_REPLAY},
            JSON_OPTION,
        },
};
