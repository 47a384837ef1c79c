#include <SDL_cpuinfo.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "base/wall_clock.h"
#include "cli/commands.h"
#include "cli/solve_report.h"
#include "solver/workers.h"

enum {
    DEFAULT_ROLLOUTS = 8000,
    DEFAULT_SECONDS = 8,
    ROLLOUT_LIMIT = 1000 * 1000 * 1000,
    SECONDS_LIMIT = 24 * 60 * 60,
    BAR_WIDTH = 24,
};

typedef struct {
    int rollouts;
    double seconds;
    bool ends_at_a_clear;
} Budget;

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
    const int filled = (int)(real_min(share, 1) * BAR_WIDTH);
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
}

/* A time limit also has to cover measuring the plans that are found. */
static double share_spent(const Budget *budget, const SolverProgress *progress, double seconds)
{
    const double measuring =
        progress->solved ? real_min(seconds * SOLUTION_ROLLOUTS / progress->rollouts, seconds) : 0;
    return real_max((double)progress->rollouts / budget->rollouts,
                    (seconds + measuring) / budget->seconds);
}

static SolverProgress search(Solver *solver, const Budget *budget)
{
    const double start = wall_seconds();
    const bool is_watched = isatty(STDERR_FILENO) != 0;
    SolverProgress progress = {0};
    for (double share = 0; share < 1;) {
        /* In a huge room one round can outlast a time limit, so the first few are short. */
        const int next_check =
            isinf(budget->seconds) ? budget->rollouts : 2 * progress.rollouts + 1;
        progress = solver_advance(solver, int_min(next_check, budget->rollouts));
        share = share_spent(budget, &progress, wall_seconds() - start);
        share = budget->ends_at_a_clear && progress.solved ? 1 : share;
        if (is_watched || share >= 1) {
            draw_progress(share, &progress);
        }
    }
    fputc('\n', stderr);
    return progress;
}

static void write_down(void *context, const TickInput *input)
{
    Script *script = context;
    FOR_EACH_HERO (seat) {
        if (hero_in(script->party, seat)) {
            track_append(&script->tracks[seat], &input->commands[seat], 1);
        }
    }
}

static bool save_script(const Puzzle *puzzle, const Plan *plan, const char *path, Error *err)
{
    Script script = {.party = puzzle->party};
    Rollout *rollout = rollout_create(puzzle);
    rollout_watch(rollout, write_down, &script);
    rollout_play(rollout, plan);
    rollout_destroy(rollout);
    const bool saved = script_save(&script, path, err);
    script_free(&script);
    return saved;
}

static bool save(const Arguments *arguments, const Puzzle *puzzle, const KnownPlans *known,
                 Error *err)
{
    const char *script_path = argument_text(arguments, "--script-out");
    const char *plans_path = argument_text(arguments, "--plans-out");
    return (script_path == NULL || save_script(puzzle, &known->fastest.plan, script_path, err)) &&
           (plans_path == NULL || known_plans_save(known, plans_path, err));
}

static Status report_first_clear(const Arguments *arguments, SolverProgress progress)
{
    if (argument_given(arguments, "--json")) {
        cJSON *json = cJSON_CreateObject();
        cJSON_AddBoolToObject(json, "solved", progress.solved);
        cJSON_AddNumberToObject(json, "rollouts", progress.rollouts);
        cli_print_json(json);
    } else {
        printf("%s clear found in %d rollouts.\n", progress.solved ? "A" : "No", progress.rollouts);
    }
    return progress.solved ? STATUS_DONE : STATUS_NO;
}

static Status solve(const Arguments *arguments, const SolverDef *def, const Budget *budget)
{
    Solver *solver = solver_create(def);
    const SolverProgress progress = search(solver, budget);
    if (budget->ends_at_a_clear) {
        solver_destroy(solver);
        return report_first_clear(arguments, progress);
    }
    const Solution solution = solver_solution(solver);
    solver_destroy(solver);
    Error err;
    if (solution.solved && !save(arguments, &def->puzzle, &solution.known, &err)) {
        return cli_fail(arguments, &err);
    }
    if (argument_given(arguments, "--json")) {
        cli_print_json(solution_to_json(&solution, def));
    } else {
        solution_print(&solution, def, stdout);
    }
    return solution.solved ? STATUS_DONE : STATUS_NO;
}

static Status run_solve(const Arguments *arguments)
{
    SolverDef def = {.threads = argument_int(arguments, "--threads", SDL_GetCPUCount())};
    Budget budget;
    Error err;
    if (!read_classes(argument_text(arguments, "--classes"), &def.puzzle.party, &err) ||
        !argument_seed(arguments, &def.seed, &err) || !read_budget(arguments, &budget, &err)) {
        return cli_fail_usage(arguments, &err);
    }
    Stage stage;
    Status status = STATUS_NO;
    if (stage_load(&stage, arguments->operands[0], NULL, &err)) {
        def.puzzle.rules = &stage.book->rules;
        def.puzzle.room = stage.room;
        status = solve(arguments, &def, &budget);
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
            {"--seconds", "N", "take about this long", .min = 1, .max = SECONDS_LIMIT},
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
