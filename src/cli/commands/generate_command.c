#include <SDL_cpuinfo.h>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/common.h"
#include "content/json.h"
#include "generator/generator.h"
#include "solver/workers.h"

static bool choose_encounter(const Encounters *tables, const char *name, RoomRequest *request,
                             Error *err)
{
    if (name == NULL) {
        encounters_pick(tables, (PickDef){request->seed, request->depth, PLACE_CASTLE, 1},
                        &request->encounter);
        return true;
    }
    char names[ERROR_TEXT_SIZE / 2] = "";
    for (int i = 0; i < tables->count; i++) {
        text_append(names, sizeof names, i > 0 ? ", " : "");
        text_append(names, sizeof names, tables->items[i].name);
    }
    request->encounter = encounters_find(tables, name);
    return request->encounter != NULL ||
           error_set(err, "--encounter: there is no \"%.40s\"; expected one of: %s", name, names);
}

static cJSON *spawns_to_json(const Rules *rules, const Encounter *encounter,
                             const SpawnCounts *counts)
{
    cJSON *list = cJSON_CreateArray();
    for (int node = 0; node < NODE_KIND_COUNT; node++) {
        const Chances *chances = &encounter->chances[node];
        for (int i = 0; i < chances->count; i++) {
            cJSON *json = json_append_object(list);
            cJSON_AddStringToObject(json, "node", NODE_NAMES[node]);
            cJSON_AddStringToObject(json, "kind", rules->enemy_kinds[chances->kinds[i]].name);
            cJSON_AddNumberToObject(json, "percent", chances->percents[i]);
            cJSON_AddNumberToObject(json, "nodes", counts->nodes[node]);
            cJSON_AddNumberToObject(json, "count", counts->spawns[node][i]);
        }
    }
    return list;
}

static void report(const Arguments *arguments, const Rules *rules, RoomRequest request,
                   const GeneratedRoom *room)
{
    if (!argument_given(arguments, "--json")) {
        printf("%s: %s (%s, depth %d)\n", argument_text(arguments, "-o"), room->source.name,
               request.encounter->name, request.depth);
        return;
    }
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", room->source.name);
    cJSON_AddStringToObject(json, "encounter", request.encounter->name);
    cJSON_AddNumberToObject(json, "depth", request.depth);
    cJSON_AddNumberToObject(json, "candidates", room->candidates);
    cJSON_AddNumberToObject(json, "tiers_eased", room->tiers_eased);
    cJSON_AddNumberToObject(json, "reliability", room->plan.reliability_percent / 100.0);
    cJSON_AddItemToObject(json, "spawns", spawns_to_json(rules, request.encounter, &room->counts));
    cli_print_json(json);
}

static Status generate(const Arguments *arguments, const Generator *generator, RoomRequest request)
{
    Error err;
    GeneratedRoom room;
    if (!choose_encounter(generator->tables, argument_text(arguments, "--encounter"), &request,
                          &err)) {
        return cli_fail_usage(arguments, &err);
    }
    const bool saved =
        generate_room(generator, request, &room, &err) &&
        file_write(argument_text(arguments, "-o"), room.source.text, room.source.size, &err);
    if (saved) {
        report(arguments, generator->rules, request, &room);
    }
    source_free(&room.source);
    return saved ? STATUS_DONE : cli_fail(arguments, &err);
}

static Status run_generate(const Arguments *arguments)
{
    RoomRequest request = {.depth = argument_int(arguments, "--depth", 1)};
    Error err;
    if (!argument_seed(arguments, &request.seed, &err)) {
        return cli_fail_usage(arguments, &err);
    }
    Rulebook *book = cli_load_rules(&err);
    if (book == NULL) {
        return cli_fail(arguments, &err);
    }
    Warnings warnings = {0};
    Encounters *tables = encounters_load(path_join(cli_data_folder().text, "assets/data").text,
                                         &book->rules, &warnings, &err);
    cli_print_warnings(&warnings);
    const Generator generator = {
        &book->rules, tables, .threads = argument_int(arguments, "--threads", SDL_GetCPUCount())};
    const Status status =
        tables != NULL ? generate(arguments, &generator, request) : cli_fail(arguments, &err);
    encounters_destroy(tables);
    rulebook_destroy(book);
    return status;
}

const Subcommand GENERATE_COMMAND = {
    .name = "generate",
    .operands = "",
    .summary = "Makes an expedition's room: one that a team can clear, and no hero alone.",
    .run = run_generate,
    .options =
        {
            {"--seed", "N", "one seed gives one room", .required = true},
            {"--depth", "D", "the deeper, the harder (default: 1)", .min = 1, .max = DEPTH_LIMIT},
            {"--encounter", "NAME", .help = "who holds it (default: drawn from the castle's)"},
            {"--threads", "N", "default: one for each core", .min = 1, .max = WORKER_LIMIT},
            {"-o", "ROOM", "the file to write", .required = true, .writes = FILE_ROOM},
            JSON_OPTION,
        },
};
