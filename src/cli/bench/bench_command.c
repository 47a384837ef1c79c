#include <time.h>

#include "base/text.h"
#include "cli/bench/bench.h"
#include "cli/commands.h"

static const struct {
    const char *name;
    bool (*run)(Bench *bench, Error *err);
} GROUPS[] = {
    /* First, since it counts the process's start and its peak memory. */
    {"window", bench_window},   {"simulation", bench_simulation}, {"garrison", bench_garrison},
    {"solver", bench_solver},   {"online", bench_online},         {"relay", bench_relay},
    {"picture", bench_picture}, {"replay", bench_replay},         {"generator", bench_generator},
    {"crowd", bench_crowd},     {"entry", bench_entry},           {"lag", bench_lag},
};

double bench_cpu_seconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void bench_report(Bench *bench, const char *name, double value, const char *unit, Target target)
{
    const bool at_least = target.kind == TARGET_AT_LEAST;
    const bool met = at_least ? value >= target.limit : value <= target.limit;
    if (bench->metrics == NULL) {
        printf("%-36s %12.*f %-10s", name, value < 100 ? 2 : 0, value, unit);
        if (target.kind != TARGET_NONE) {
            printf(" %s: %s %g", met ? "met" : "MISSED", at_least ? "at least" : "at most",
                   target.limit);
        }
        puts("");
        return;
    }
    cJSON *json = cJSON_AddObjectToObject(bench->metrics, name);
    cJSON_AddNumberToObject(json, "value", value);
    cJSON_AddStringToObject(json, "unit", unit);
    if (target.kind != TARGET_NONE) {
        cJSON_AddNumberToObject(json, at_least ? "at_least" : "at_most", target.limit);
        cJSON_AddBoolToObject(json, "met", met);
    }
}

static bool choose_groups(const Arguments *arguments, bool chosen[], Error *err)
{
    const char *names[COUNT_OF(GROUPS)];
    char choices[128] = "";
    for (int i = 0; i < COUNT_OF(GROUPS); i++) {
        names[i] = GROUPS[i].name;
        chosen[i] = arguments->operand_count == 0;
        text_append(choices, sizeof choices, " ");
        text_append(choices, sizeof choices, names[i]);
    }
    for (int i = 0; i < arguments->operand_count; i++) {
        const int group = text_find(arguments->operands[i], names, COUNT_OF(GROUPS));
        if (group < 0) {
            return error_set(err, "no group \"%s\"; there are:%s", arguments->operands[i], choices);
        }
        chosen[group] = true;
    }
    return true;
}

static Status run_bench(const Arguments *arguments)
{
    Error err;
    bool chosen[COUNT_OF(GROUPS)];
    if (!choose_groups(arguments, chosen, &err)) {
        return cli_fail_usage(arguments, &err);
    }
    const Path folder = path_join(cli_data_folder().text, "assets/bench");
    Bench bench = {.metrics = argument_given(arguments, "--json") ? cJSON_CreateObject() : NULL};
    bool measured = stage_load(&bench.mess_hall, path_join(folder.text, "mess-hall.json").text,
                               path_join(folder.text, "mess-hall.script.json").text, &err);
    for (int i = 0; i < COUNT_OF(GROUPS) && measured; i++) {
        measured = !chosen[i] || GROUPS[i].run(&bench, &err);
    }
    stage_free(&bench.mess_hall);
    if (!measured) {
        cJSON_Delete(bench.metrics);
        return cli_fail(arguments, &err);
    }
    if (bench.metrics != NULL) {
        cli_print_json(bench.metrics);
    }
    return STATUS_DONE;
}

const Subcommand BENCH_COMMAND = {
    .name = "bench",
    .operands = "[GROUP...]",
    .max_operands = COUNT_OF(GROUPS),
    .summary = "Measures the game's speed against its targets.",
    .run = run_bench,
    .options = {JSON_OPTION},
};
