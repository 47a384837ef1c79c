#include <SDL_cpuinfo.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "base/wall_clock.h"
#include "cli/commands.h"
#include "cli/solve_report.h"
#include "solver/budget.h"
#include "solver/workers.h"

enum {
    DEFAULT_ROLLOUTS = 8000,
    DEFAULT_SECONDS = 8,
    ROLLOUT_LIMIT = 1000 * 1000 * 1000,
    SECONDS_LIMIT = 24 * 60 * 60,
    BAR_WIDTH = 24,
};

static bool read_classes(const char *list, HeroSet *party, Error *err)
{
    *party = list == NULL ? ALL_HEROES : 0;
    while (list != NULL) {
        list += strspn(list, " ");
        char name[NAME_SIZE];
        text_format(name, sizeof name, "%.*s", (int)strcspn(list, ", "), list);
        const int seat = text_find(name, HERO_NAMES, HERO_COUNT);
        list += strcspn(list, ", ");
        list += strspn(list, " ");
        if (seat < 0 || (*list != ',' && *list != '\0')) {
            return error_set(err, "--classes: expected mage, hunter, warrior or rogue, with "
                                  "commas between them");
        }
        *party |= hero_bit((HeroClass)seat);
        list = *list == ',' ? list + 1 : NULL;
    }
    return true;
}

static bool read_budget(const Arguments *arguments, Budget *budget, Error *err)
{
    const bool timed = argument_given(arguments, "--seconds");
    const bool counted = argument_given(arguments, "--rollouts");
    budget->rollouts =
        argument_int(arguments, "--rollouts", timed ? ROLLOUT_LIMIT : DEFAULT_ROLLOUTS);
    budget->seconds =
        counted ? (double)INFINITY : argument_int(arguments, "--seconds", DEFAULT_SECONDS);
    budget->ends_at_a_clear = argument_given(arguments, "--first");
    if (budget->ends_at_a_clear &&
        (argument_given(arguments, "--script-out") || argument_given(arguments, "--plans-out"))) {
        return error_set(err, "--first keeps no plan to write");
    }
    return !(timed && counted) || error_set(err, "give --seconds or --rollouts, not both");
}

static void draw_progress(double share, const SolverProgress *progress)
{
    if (share < 1 && isatty(STDERR_FILENO) == 0) {
        return;
    }
    const int filled = (int)(share * BAR_WIDTH);
    fputs("\r[", stderr);
    for (int i = 0; i < BAR_WIDTH; i++) {
        fputc(i < filled ? '#' : '.', stderr);
    }
    fprintf(stderr, "] %d rollouts, ", progress->rollouts);
    if (progress->solved) {
        fprintf(stderr, "best %.2f s%-13s", (double)progress->par_ticks / TICKS_PER_SECOND,
                progress->deathless ? "" : " with deaths");
    } else {
        fputs("no plan yet", stderr);
    }
    fputs(share < 1 ? "" : "\n", stderr);
}

static void write_down(void *context, const TickInput *input)
{
    Script *script = context;
    FOR_EACH_HERO_IN (seat, script->party) {
        track_append(&script->tracks[seat], &input->commands[seat], 1);
    }
}

static bool save(const Arguments *arguments, const Script *script, const KnownPlans *known,
                 Error *err)
{
    const char *script_path = argument_text(arguments, "--script-out");
    const char *plans_path = argument_text(arguments, "--plans-out");
    return (script_path == NULL || script_save(script, script_path, err)) &&
           (plans_path == NULL || known_plans_save(known, plans_path, err));
}

static void report_first_clear(const Arguments *arguments, const Solution *solution)
{
    if (argument_given(arguments, "--json")) {
        cJSON *json = cJSON_CreateObject();
        cJSON_AddBoolToObject(json, "solved", solution->solved);
        cJSON_AddNumberToObject(json, "rollouts", solution->rollouts);
        cJSON_AddBoolToObject(json, "cut_short", solution->cut_short);
        cli_print_json(json);
    } else {
        printf("%s clear found in %d rollouts.\n", solution->solved ? "A" : "No",
               solution->rollouts);
        solution_print_cut(solution, stdout);
    }
}

static Status solve(const Arguments *arguments, const SolverDef *def, Budget budget)
{
    Script script = {.party = def->problem.party};
    budget.watch = argument_given(arguments, "--script-out") ? write_down : NULL;
    budget.context = &script;
    const Solution solution = budget_solve(&budget, *def);
    Error err;
    const bool saved = !solution.solved || save(arguments, &script, &solution.known, &err);
    script_free(&script);
    if (!saved) {
        return cli_fail(arguments, &err);
    }
    if (budget.ends_at_a_clear) {
        report_first_clear(arguments, &solution);
    } else if (argument_given(arguments, "--json")) {
        cli_print_json(solution_to_json(&solution, def));
    } else {
        solution_print(&solution, def, stdout);
    }
    return solution.solved ? STATUS_DONE : STATUS_NO;
}

static Status run_solve(const Arguments *arguments)
{
    SolverDef def = {.threads = argument_int(arguments, "--threads", SDL_GetCPUCount())};
    Budget budget = {.clock = wall_seconds, .start = wall_seconds(), .show = draw_progress};
    Error err;
    if (!read_classes(argument_text(arguments, "--classes"), &def.problem.party, &err) ||
        !argument_seed(arguments, &def.seed, &err) || !read_budget(arguments, &budget, &err)) {
        return cli_fail_usage(arguments, &err);
    }
    Stage stage;
    Status status = STATUS_NO;
    if (stage_load(&stage, arguments->operands[0], NULL, &err)) {
        def.problem.rules = &stage.book->rules;
        def.problem.room = stage.room;
        status = solve(arguments, &def, budget);
    } else {
        status = cli_fail(arguments, &err);
    }
    stage_free(&stage);
    return status;
}

const Subcommand SOLVE_COMMAND = {
    .name = "solve",
    .operands = "ROOM",
    .min_operands = 1,
    .max_operands = 1,
    .reads = FILE_ROOM,
    .summary = "Searches for plans that clear a room, by having bots play them.",
    .run = run_solve,
    .options =
        {
            {"--classes", "a,b", .help = "the party (default: all four)"},
            {"--seconds", "N", "take this long in all, within a second", .min = 1,
             .max = SECONDS_LIMIT},
            {"--rollouts", "N", "try this many (default: 8000, or 8 s if that is sooner)", .min = 1,
             .max = ROLLOUT_LIMIT},
            {"--seed", "N", .help = "with --rollouts, one seed gives one result (default: 1)"},
            {"--first", .help = "stop at the first clear, and only say that there is one"},
            {"--threads", "N", "default: one for each core", .min = 1, .max = WORKER_LIMIT},
            {"--script-out", "S", "write the fastest plan as a script", .writes = FILE_SCRIPT},
            {"--plans-out", "P", "write the room's known plans, kept beside it as ROOM.plans",
             .writes = FILE_PLANS},
            JSON_OPTION,
        },
};
