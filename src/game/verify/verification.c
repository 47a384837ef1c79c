#include "game/verify/verification.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"
#include "content/json.h"
#include "game/verify/seed_check.h"
#include "game/verify/synopsis.h"

static void note_step(Verification *result)
{
    const TickInput *input = &result->resim.inputs.input;
    if (!result->watch.finished) {
        result->fewest_players = int_min(result->fewest_players, hero_set_size(input->humans));
        result->most_players = int_max(result->most_players, hero_set_size(input->humans));
    }
    result->online = result->online || !input_is_offline(input);
    report_note(&result->report, result->resim.world);
    expedition_check_step(&result->expedition, &result->resim);
    if (result->is_run) {
        stopwatch_note(&result->watch, &result->course, result->resim.world);
    }
}

static bool simulate(Verification *result, Error *err)
{
    Resim *resim = &result->resim;
    for (int attempt = 0; attempt < result->replay->attempt_count; attempt++) {
        if (!resim_begin(resim, result->replay, attempt, err)) {
            return false;
        }
        report_free(&result->report);
        if (result->is_run) {
            stopwatch_begin(&result->watch, &result->course, resim->world);
        }
        while (!resim_is_over(resim)) {
            if (!resim_step(resim, err)) {
                return false;
            }
            note_step(result);
        }
        expedition_check_note(&result->expedition, resim);
    }
    return true;
}

Verification *verify_replay(const Replay *replay, Error *err)
{
    if (!replay->whole) {
        *err = replay->damage;
        return NULL;
    }
    Verification *result = NEW(Verification, 1);
    result->replay = replay;
    result->is_run = replay->header.scope[0] != '\0' && replay->set_count <= CAMPAIGN_CAPACITY;
    result->scope = synopsis_scope(replay, &(Campaign){0});
    result->fewest_players = HERO_COUNT;
    result->watch.room_checkpoints = replay->header.room_checkpoints;
    for (int i = 0; i < replay->set_count && result->is_run; i++) {
        course_add_set(&result->course, replay->sets[i]);
    }
    result->edition = course_edition(&result->course, replay->book, SIMULATION_VERSION);
    if (!replay_is_current(replay, err) || !simulate(result, err)) {
        error_wrap(err, "%s", replay->name.text);
        verification_destroy(result);
        return NULL;
    }
    return result;
}

static bool compare_run(Verification *result, const Rulebook *book, const char *folder, Error *err)
{
    Campaign campaign = {0};
    const bool loaded =
        campaign_load(&campaign, path_join(folder, "rooms").text, &book->rules, err);
    result->stock = loaded && course_is_stock(result->edition, &campaign, book);
    result->scope = synopsis_scope(result->replay, &campaign);
    campaign_free(&campaign);
    return loaded;
}

/* Rooms that the seed makes are hashed by their tables, so that such runs share an edition. */
static bool compare_expedition(Verification *result, const Rulebook *book, const char *folder,
                               int threads, Error *err)
{
    const Replay *replay = result->replay;
    ExpeditionCheck *check = &result->expedition;
    Hash edition = edition_of_rules(replay->book);
    check->stock_rules = edition.value == edition_of_rules(book).value;
    ExpeditionTables *tables = expedition_tables_load(folder, &replay->book->rules, NULL, err);
    if (tables == NULL && check->stock_rules) {
        return false;
    }
    const SeedFault fault =
        tables != NULL ? seed_check(check, replay, tables, threads)
                       : (SeedFault){.text = "its rules do not go with this installation's tables"};
    const bool is_made = fault.text == NULL;
    check->is_unchecked = !is_made && replay->header.simulation < SIMULATION_VERSION;
    if (!check->is_unchecked) {
        expedition_check_fault(check, fault.attempt, fault.text);
    }
    for (int i = 0; i < replay->set_count && !is_made; i++) {
        for (int room = 0; room < replay->sets[i]->count; room++) {
            edition_add(&edition, &replay->sets[i]->sources[room]);
        }
    }
    check->edition = is_made ? expedition_edition(tables, replay->book) : edition.value;
    check->stock = check->stock_rules && is_made;
    expedition_tables_destroy(tables);
    return true;
}

bool verification_compare(Verification *result, const char *data_folder, int threads, Error *err)
{
    if (!result->is_run && !result->expedition.is_expedition) {
        return true;
    }
    Rulebook *book = rulebook_load(path_join(data_folder, "assets/data").text, NULL, err);
    const bool compared = book != NULL &&
                          (!result->is_run || compare_run(result, book, data_folder, err)) &&
                          (!result->expedition.is_expedition ||
                           compare_expedition(result, book, data_folder, threads, err));
    rulebook_destroy(book);
    return compared;
}

void verification_destroy(Verification *result)
{
    if (result != NULL) {
        resim_free(&result->resim);
        report_free(&result->report);
        expedition_check_free(&result->expedition);
        free(result);
    }
}

static const char *status_of(const Stopwatch *watch)
{
    if (watch->irregular) {
        return "irregular";
    }
    return watch->finished ? "finished" : "unfinished";
}

static const char *party_of(const Verification *result)
{
    if (result->replay->header.origin != ORIGIN_PLAY) {
        return ORIGIN_NAMES[result->replay->header.origin];
    }
    if (result->most_players == 0 && result->replay->length > 0) {
        return ORIGIN_NAMES[ORIGIN_SCRIPT];
    }
    return result->fewest_players < result->most_players
               ? "mixed"
               : CREW_NAMES[crew_of(result->most_players)];
}

static void add_edition_and_party(cJSON *json, const Verification *result, uint64_t edition,
                                  bool stock)
{
    cJSON_AddStringToObject(json, "edition", phrase("%016" PRIx64, edition).text);
    cJSON_AddBoolToObject(json, "stock", stock);
    cJSON_AddStringToObject(json, "party", party_of(result));
    cJSON_AddBoolToObject(json, "online", result->online);
}

static cJSON *run_to_json(const Verification *result)
{
    const ReplayHeader *header = &result->replay->header;
    const Stopwatch *watch = &result->watch;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "status", status_of(watch));
    cJSON_AddNumberToObject(json, "run_ticks", watch->ticks);
    cJSON_AddNumberToObject(json, "breach_ticks", stopwatch_breach_ticks(watch));
    cJSON_AddNumberToObject(json, "attempts", watch->attempts);
    cJSON_AddStringToObject(json, "scope", result->scope);
    add_edition_and_party(json, result, result->edition, result->stock);
    cJSON_AddNumberToObject(json, "game_speed", header->game_speed);
    cJSON_AddBoolToObject(json, "room_checkpoints", header->room_checkpoints);
    cJSON_AddItemToObject(
        json, "remarks",
        json_from_names(result->replay->flags, REPLAY_FLAG_NAMES, REPLAY_FLAG_COUNT));
    cJSON *splits = cJSON_AddArrayToObject(json, "splits");
    for (int room = 0; room < watch->split_count; room++) {
        cJSON *split = json_append_object(splits);
        cJSON_AddStringToObject(split, "room", course_room(&result->course, room)->name);
        cJSON_AddNumberToObject(split, "run_ticks", watch->splits[room].run_ticks);
        cJSON_AddNumberToObject(split, "breach_ticks", watch->splits[room].breach_ticks);
    }
    return json;
}

cJSON *verification_to_json(const Verification *result)
{
    cJSON *json = report_to_json(&result->report, result->resim.world);
    if (result->is_run) {
        cJSON_AddItemToObject(json, "run", run_to_json(result));
    }
    const ExpeditionCheck *check = &result->expedition;
    if (check->is_expedition) {
        cJSON *expedition = expedition_check_to_json(check);
        add_edition_and_party(expedition, result, check->edition, check->stock);
        cJSON_AddBoolToObject(expedition, "stock_rules", check->stock_rules);
        cJSON_AddBoolToObject(expedition, "seed_checked", !check->is_unchecked);
        cJSON_AddItemToObject(json, "expedition", expedition);
    }
    return json;
}

static void print_time(int ticks, FILE *out)
{
    const int seconds = ticks / TICKS_PER_SECOND;
    fprintf(out, "%d:%02d.%03d", seconds / 60, seconds % 60,
            ticks % TICKS_PER_SECOND * 1000 / TICKS_PER_SECOND);
}

/* A room's name is a stranger's text, which must not pass for lines of the report. */
static void print_name(const char *name, FILE *out)
{
    for (; *name != '\0'; name++) {
        fputc((unsigned char)*name < ' ' ? ' ' : *name, out);
    }
}

static void print_run(const Verification *result, FILE *out)
{
    const ReplayHeader *header = &result->replay->header;
    const Stopwatch *watch = &result->watch;
    for (int room = 0; room < watch->split_count; room++) {
        fputs("split ", out);
        print_time(watch->splits[room].run_ticks, out);
        fputs("  ", out);
        print_name(course_room(&result->course, room)->name, out);
        fputc('\n', out);
    }
    fprintf(out, "%s run; run time ", status_of(watch));
    print_time(watch->ticks, out);
    fprintf(out, " (%d ticks); attempts: %d; scope: %s\n", watch->ticks, watch->attempts,
            result->scope);
    fprintf(out, "declared, not proved: speed: %d %%%s", header->game_speed,
            header->room_checkpoints ? "; room checkpoints" : "");
    for (ReplayFlag flag = 0; flag < REPLAY_FLAG_COUNT; flag++) {
        if (replay_has_flag(result->replay, flag)) {
            fprintf(out, "; %s", REPLAY_FLAG_NAMES[flag]);
        }
    }
    fputc('\n', out);
}

static void print_edition_and_party(const Verification *result, uint64_t edition, bool stock,
                                    FILE *out)
{
    fprintf(out, "party: %s%s\n", party_of(result), result->online ? ", online" : "");
    fprintf(out, "edition %016" PRIx64 ": %s this installation's rules and rooms\n", edition,
            stock ? "these are" : "these are NOT");
}

void verification_print(const Verification *result, FILE *out)
{
    const ExpeditionCheck *check = &result->expedition;
    report_print(&result->report, result->resim.world, out);
    if (check->is_expedition) {
        expedition_check_print(check, out);
        print_edition_and_party(result, check->edition, check->stock, out);
    }
    if (result->is_run) {
        print_run(result, out);
        print_edition_and_party(result, result->edition, result->stock, out);
    }
}
