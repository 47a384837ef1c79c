#include <SDL_cpuinfo.h>
#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/wall_clock.h"
#include "cli/audit_report.h"
#include "cli/commands.h"
#include "content/room_set.h"
#include "game/plan_refit.h"
#include "solver/workers.h"

enum {
    DEFAULT_ROLLOUTS = 2000,
    QUICK_ROLLOUTS = 100,
    DEFAULT_ROOM_SECONDS = 10 * 60,
    SECONDS_LIMIT = 24 * 60 * 60,
    ROLLOUT_LIMIT = 500 * 1000 * 1000,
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

static Path folder_of(const char *path)
{
    return path_format("%.*s", int_max((int)(path_name(path) - path) - 1, 0), path);
}

static RoomPlace place_of(const RoomSet *set, int index)
{
    const char *path = set->sources[index].name;
    const Path folder = folder_of(path);
    return (RoomPlace){text_same(path_name(folder_of(folder.text).text), "masters"),
                       number_of(folder.text), set->count > 1 ? index + 1 : number_of(path)};
}

/* The room may have been edited since they were written, so whatever it lacks is dropped. Returns
 * how many there are. */
static int load_openings(const char *room_path, const Room *room, Plan *openings)
{
    const Path path = known_plans_path(room_path);
    Warnings warnings = {0};
    KnownPlans known;
    Error err;
    if (!file_exists(path.text)) {
        return 0;
    }
    if (!known_plans_load(&known, path.text, &LARGEST_ROOM, &warnings, &err)) {
        fprintf(stderr, "%s\nThe search starts without it.\n", err.text);
        return 0;
    }
    cli_print_warnings(&warnings);
    for (int i = 0; i <= known.count; i++) {
        openings[i] =
            refit_plan(i < known.count ? &known.plans[i].plan : &known.fastest.plan, NULL, room);
    }
    return known.count + 1;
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

static Finding audit_one(const AuditRun *job, const RoomSet *set, int index)
{
    const Arguments *arguments = job->arguments;
    const bool is_quick = argument_given(arguments, "--quick");
    Finding finding = {.path = set->sources[index].name};
    finding.def = (AuditDef){
        .search = {.problem = {job->rules, set->rooms[index], .party = ALL_HEROES},
                   .seed = (uint64_t)argument_int(arguments, "--seed", 1),
                   .threads = argument_int(arguments, "--threads", SDL_GetCPUCount()),
                   .is_rough = is_quick},
        .rollouts =
            argument_int(arguments, "--rollouts", is_quick ? QUICK_ROLLOUTS : DEFAULT_ROLLOUTS),
        .place = place_of(set, index),
    };
    const Halt halt = {.clock = wall_seconds, .deadline = deadline_for_room(job)};
    Plan openings[KNOWN_PLAN_CAPACITY + 1];
    AuditDef def = finding.def;
    def.search.problem.halt = isinf(halt.deadline) ? NULL : &halt;
    def.search.openings = openings;
    def.search.opening_count = load_openings(finding.path, set->rooms[index], openings);
    finding.audit = audit_room(&def);
    return finding;
}

static void report(AuditRun *job, const Finding *finding)
{
    census_add(&job->census, &finding->audit, finding->def.place);
    if (job->rooms != NULL) {
        cJSON_AddItemToArray(job->rooms, finding_to_json(finding));
        return;
    }
    if (job->census.rooms == 1) {
        audit_print_head(stdout);
    }
    finding_print_row(finding, stdout);
    if (finding->def.search.is_rough) {
        finding_print_plans(finding, stdout);
    }
    fflush(stdout);
}

static bool audit_set(AuditRun *job, const RoomSet *set, Error *err)
{
    for (int i = 0; i < set->count; i++) {
        const Finding finding = audit_one(job, set, i);
        const Solution *solution = &finding.audit.solution;
        report(job, &finding);
        if (argument_given(job->arguments, "--write-plans") && solution->solved &&
            !known_plans_save(&solution->known, known_plans_path(finding.path).text, err)) {
            return false;
        }
    }
    return true;
}

static Status conclude(const AuditRun *job)
{
    const Census *census = &job->census;
    const bool is_judged = census->castle_rooms >= CAMPAIGN_ROOMS;
    bool met = census->sound_rooms == census->rooms;
    for (CampaignGoal goal = 0; goal < GOAL_COUNT && is_judged; goal++) {
        met = met && census_judge(census, goal).met;
    }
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
            {"--rollouts", "N", "for one hero or two; three get 2 N, and four 4 N (default: 2000)",
             .min = 1, .max = ROLLOUT_LIMIT},
            {"--seconds", "N", "for all (default: 10 minutes a room, unless rollouts are given)",
             .min = 1, .max = SECONDS_LIMIT},
            {"--seed", "N", "one seed gives one result (default: 1)", .min = 0, .max = INT_MAX},
            {"--threads", "N", "default: one for each core", .min = 1, .max = WORKER_LIMIT},
            {"--quick", .help = "measure roughly, and print who dies to what and the plans found"},
            {"--write-plans", .help = "write each room's known plans beside it",
             .writes = FILE_PLANS},
            JSON_OPTION,
        },
};
