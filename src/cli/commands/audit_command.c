#include <SDL_cpuinfo.h>
#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "base/wall_clock.h"
#include "cli/audit_report.h"
#include "cli/commands.h"
#include "content/room_set.h"
#include "solver/workers.h"

enum {
    DEFAULT_ROLLOUTS = 2000,
    DEFAULT_ROOM_SECONDS = 10 * 60,
    SECONDS_LIMIT = 24 * 60 * 60,
    ROLLOUT_LIMIT = 1000 * 1000 * 1000,
    CAMPAIGN_ROOMS = 30, /* fewer are not judged as a whole */
    NUMBER_LIMIT = 9999,
};

typedef struct {
    const Arguments *arguments;
    const Rules *rules;
    double start; /* of the command */
    Census census;
    cJSON *rooms; /* NULL unless JSON is wanted */
} AuditRun;

typedef struct {
    int count, capacity;
    RoomSet **sets;
} SetList;

/* The number that the last name in a path starts with, or 0. */
static int number_of(const char *path)
{
    const long number = strtol(path_name(path), NULL, 10);
    return number > 0 && number <= NUMBER_LIMIT ? (int)number : 0;
}

static int number_of_folder(const char *path)
{
    const int length = int_max((int)(path_name(path) - path) - 1, 0);
    return number_of(path_format("%.*s", length, path).text);
}

static double deadline_for_room(const AuditRun *job)
{
    const Arguments *arguments = job->arguments;
    if (argument_given(arguments, "--seconds")) {
        return job->start + argument_int(arguments, "--seconds", 0);
    }
    return argument_given(arguments, "--rollouts") ? (double)INFINITY
                                                   : wall_seconds() + DEFAULT_ROOM_SECONDS;
}

static Finding audit_one(const AuditRun *job, const RoomSet *set, int index, int least_percent)
{
    const Arguments *arguments = job->arguments;
    const char *path = set->sources[index].name;
    Finding finding = {path, number_of_folder(path),
                       .room_number = set->count > 1 ? index + 1 : number_of(path)};
    const bool is_third = finding.room_number == AUDIT_SET_SIZE;
    finding.def = (AuditDef){
        .search = {.problem = {job->rules, set->rooms[index], .party = ALL_HEROES},
                   .seed = (uint64_t)argument_int(arguments, "--seed", 1),
                   .threads = argument_int(arguments, "--threads", SDL_GetCPUCount())},
        .rollouts = argument_int(arguments, "--rollouts", DEFAULT_ROLLOUTS),
        .in_first_set = finding.set_number == 1,
        .is_third = is_third,
        .percent_to_undercut = is_third ? least_percent : 0,
        .stops_at_a_miss = argument_given(arguments, "--quick"),
    };
    const Halt halt = {.clock = wall_seconds, .deadline = deadline_for_room(job)};
    AuditDef timed = finding.def;
    timed.search.problem.halt = isinf(halt.deadline) ? NULL : &halt;
    finding.audit = audit_room(&timed);
    return finding;
}

static void report(AuditRun *job, const Finding *finding)
{
    census_add(&job->census, &finding->audit);
    if (job->rooms != NULL) {
        cJSON_AddItemToArray(job->rooms, finding_to_json(finding));
        return;
    }
    if (job->census.rooms == 1) {
        audit_print_head(stdout);
    }
    finding_print_row(finding, stdout);
    if (finding->def.stops_at_a_miss) {
        finding_print_plans(finding, stdout);
    }
    fflush(stdout);
}

static bool audit_set(AuditRun *job, const RoomSet *set, Error *err)
{
    int least_percent = 0;
    for (int i = 0; i < set->count; i++) {
        const Finding finding = audit_one(job, set, i, least_percent);
        const Audit *audit = &finding.audit;
        least_percent = i == 0 ? audit->best_percent : int_min(least_percent, audit->best_percent);
        report(job, &finding);
        if (argument_given(job->arguments, "--write-plans") && audit->solution.solved &&
            !known_plans_save(&audit->solution.known, known_plans_path(finding.path).text, err)) {
            return false;
        }
    }
    return true;
}

static Status conclude(const AuditRun *job)
{
    const Census *census = &job->census;
    const bool is_judged = census->rooms >= CAMPAIGN_ROOMS;
    const bool met = census->sound_rooms == census->rooms &&
                     (!is_judged || (census_has_enough_long_rooms(census) &&
                                     census_neglected_classes(census) == 0));
    if (job->rooms != NULL) {
        cJSON *json = cJSON_CreateObject();
        cJSON_AddBoolToObject(json, "met", met);
        cJSON_AddItemReferenceToObject(json, "rooms", job->rooms);
        cJSON_AddItemToObject(json, "totals", census_to_json(census));
        cli_print_json(json);
    } else {
        census_print(census, is_judged, stdout);
    }
    return met ? STATUS_DONE : STATUS_NO;
}

static bool add_set(SetList *list, const char *path, const Rules *rules, Error *err)
{
    Warnings warnings = {0};
    RoomSet *set = room_set_load(path, rules, &warnings, err);
    cli_print_warnings(&warnings);
    if (set != NULL) {
        list->sets = (RoomSet **)memory_reserve((void *)list->sets, &list->capacity,
                                                list->count + 1, sizeof(RoomSet *));
        list->sets[list->count++] = set;
    }
    return set != NULL;
}

/* A room, a set, or a folder that holds sets and no room of its own. */
static bool add_path(SetList *list, const char *path, const Rules *rules, Error *err)
{
    Listing listing = {0};
    bool loaded = !folder_exists(path) || folder_list(path, &listing, err);
    bool holds_rooms = false;
    for (int i = 0; i < listing.count; i++) {
        holds_rooms = holds_rooms || room_set_takes(listing.paths[i].text);
    }
    const int count_before = list->count;
    for (int i = 0; loaded && !holds_rooms && i < listing.count; i++) {
        const char *inner = listing.paths[i].text;
        loaded = !folder_exists(inner) || add_set(list, inner, rules, err);
    }
    listing_free(&listing);
    return loaded && (list->count > count_before || add_set(list, path, rules, err));
}

/* Everything is read first, so that a bad file does not show only after minutes of searching. */
static Status audit_all(const Arguments *arguments, const Rules *rules, SetList *list)
{
    Error err;
    const double start = wall_seconds();
    bool done = true;
    for (int i = 0; done && i < arguments->operand_count; i++) {
        done = add_path(list, arguments->operands[i], rules, &err);
    }
    AuditRun job = {arguments, rules, start,
                    .rooms = argument_given(arguments, "--json") ? cJSON_CreateArray() : NULL};
    for (int i = 0; done && i < list->count; i++) {
        done = audit_set(&job, list->sets[i], &err);
    }
    const Status status = done ? conclude(&job) : cli_fail(arguments, &err);
    cJSON_Delete(job.rooms);
    return status;
}

static Status run_audit(const Arguments *arguments)
{
    Error err;
    Rulebook *book = cli_load_rules(&err);
    if (book == NULL) {
        return cli_fail(arguments, &err);
    }
    SetList list = {0};
    const Status status = audit_all(arguments, &book->rules, &list);
    for (int i = 0; i < list.count; i++) {
        room_set_destroy(list.sets[i]);
    }
    free((void *)list.sets);
    rulebook_destroy(book);
    return status;
}

const Subcommand AUDIT_COMMAND = {
    .name = "audit",
    .operands = "ROOM_OR_FOLDER...",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .reads = FILE_ROOM,
    .summary = "Measures rooms, or sets of them, against the campaign's bar.",
    .run = run_audit,
    .options =
        {
            {"--rollouts", "N", "for each search (default: 2000)", .min = 1, .max = ROLLOUT_LIMIT},
            {"--seconds", "N", "for all (default: 10 minutes a room, unless rollouts are given)",
             .min = 1, .max = SECONDS_LIMIT},
            {"--seed", "N", "one seed gives one result (default: 1)", .min = 0, .max = INT_MAX},
            {"--threads", "N", "default: one for each core", .min = 1, .max = WORKER_LIMIT},
            {"--quick", .help = "stop at each room's first miss, and print the plans found"},
            {"--write-plans", .help = "write each room's known plans beside it",
             .writes = FILE_PLANS},
            JSON_OPTION,
        },
};
