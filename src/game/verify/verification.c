#include "game/verify/verification.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"
#include "game/verify/seed_check.h"
#include "game/verify/synopsis.h"

static void note_step(Verdict *verdict)
{
    const TickInput *input = &verdict->reel.inputs.input;
    if (!verdict->watch.finished) {
        verdict->fewest_players = int_min(verdict->fewest_players, hero_set_size(input->humans));
        verdict->most_players = int_max(verdict->most_players, hero_set_size(input->humans));
    }
    verdict->online = verdict->online || !input_is_offline(input);
    report_note(&verdict->report, verdict->reel.world);
    logbook_step(&verdict->logbook, &verdict->reel);
    if (verdict->is_run) {
        stopwatch_note(&verdict->watch, &verdict->course, verdict->reel.world);
    }
}

static bool simulate(Verdict *verdict, Error *err)
{
    Reel *reel = &verdict->reel;
    for (int attempt = 0; attempt < verdict->replay->attempt_count; attempt++) {
        if (!reel_begin(reel, verdict->replay, attempt, err)) {
            return false;
        }
        report_free(&verdict->report);
        if (verdict->is_run) {
            stopwatch_begin(&verdict->watch, &verdict->course, reel->world);
        }
        while (!reel_is_over(reel)) {
            if (!reel_step(reel, err)) {
                return false;
            }
            note_step(verdict);
        }
        logbook_note(&verdict->logbook, reel);
    }
    return true;
}

Verdict *verdict_reach(const Replay *replay, Error *err)
{
    if (!replay->whole) {
        *err = replay->damage;
        return NULL;
    }
    Verdict *verdict = NEW(Verdict, 1);
    verdict->replay = replay;
    verdict->is_run = replay->label.scope[0] != '\0' && replay->set_count <= CAMPAIGN_CAPACITY;
    verdict->scope = synopsis_scope(replay, &(Campaign){0});
    verdict->fewest_players = HERO_COUNT;
    verdict->watch.room_checkpoints = replay->label.room_checkpoints;
    for (int i = 0; i < replay->set_count && verdict->is_run; i++) {
        course_add_set(&verdict->course, replay->sets[i]);
    }
    verdict->edition = course_edition(&verdict->course, replay->book, SIMULATION_VERSION);
    if (!replay_is_current(replay, err) || !simulate(verdict, err)) {
        error_wrap(err, "%s", replay->name.text);
        verdict_destroy(verdict);
        return NULL;
    }
    return verdict;
}

static bool compare_run(Verdict *verdict, const Rulebook *book, const char *folder, Error *err)
{
    Campaign campaign = {0};
    const bool loaded =
        campaign_load(&campaign, path_join(folder, "rooms").text, &book->rules, err);
    verdict->stock = loaded && course_is_stock(verdict->edition, &campaign, book);
    verdict->scope = synopsis_scope(verdict->replay, &campaign);
    campaign_free(&campaign);
    return loaded;
}

/* Rooms that the seed makes are hashed by their tables, so that such runs share an edition. */
static bool compare_expedition(Verdict *verdict, const Rulebook *book, const char *folder,
                               int threads, Error *err)
{
    const Replay *replay = verdict->replay;
    Logbook *log = &verdict->logbook;
    Hash edition = edition_of_rules(replay->book);
    log->stock_rules = edition.value == edition_of_rules(book).value;
    Almanac *almanac = almanac_load(folder, &replay->book->rules, NULL, err);
    if (almanac == NULL && log->stock_rules) {
        return false;
    }
    if (almanac == NULL) {
        logbook_fault(log, 0, "its rules do not go with this installation's tables");
    }
    const bool is_made = almanac != NULL && seed_check(log, replay, almanac, threads);
    if (is_made) {
        hash_int(&edition, (int64_t)almanac->edition);
    }
    for (int i = 0; i < replay->set_count && !is_made; i++) {
        for (int room = 0; room < replay->sets[i]->count; room++) {
            edition_add(&edition, &replay->sets[i]->sources[room]);
        }
    }
    log->edition = edition.value;
    log->stock = log->stock_rules && is_made;
    almanac_destroy(almanac);
    return true;
}

bool verdict_compare(Verdict *verdict, const char *data_folder, int threads, Error *err)
{
    if (!verdict->is_run && !verdict->logbook.is_expedition) {
        return true;
    }
    Rulebook *book = rulebook_load(path_join(data_folder, "assets/data").text, NULL, err);
    const bool compared = book != NULL &&
                          (!verdict->is_run || compare_run(verdict, book, data_folder, err)) &&
                          (!verdict->logbook.is_expedition ||
                           compare_expedition(verdict, book, data_folder, threads, err));
    rulebook_destroy(book);
    return compared;
}

void verdict_destroy(Verdict *verdict)
{
    if (verdict != NULL) {
        reel_free(&verdict->reel);
        report_free(&verdict->report);
        logbook_free(&verdict->logbook);
        free(verdict);
    }
}

static const char *status_of(const Stopwatch *watch)
{
    if (watch->irregular) {
        return "irregular";
    }
    return watch->finished ? "finished" : "unfinished";
}

static const char *party_of(const Verdict *verdict)
{
    if (verdict->replay->label.origin != ORIGIN_PLAY) {
        return ORIGIN_NAMES[verdict->replay->label.origin];
    }
    if (verdict->most_players == 0 && verdict->replay->length > 0) {
        return ORIGIN_NAMES[ORIGIN_SCRIPT];
    }
    return verdict->fewest_players < verdict->most_players
               ? "mixed"
               : CREW_NAMES[crew_of(verdict->most_players)];
}

static void add_edition_and_party(cJSON *json, const Verdict *verdict, uint64_t edition, bool stock)
{
    cJSON_AddStringToObject(json, "edition", phrase("%016" PRIx64, edition).text);
    cJSON_AddBoolToObject(json, "stock", stock);
    cJSON_AddStringToObject(json, "party", party_of(verdict));
    cJSON_AddBoolToObject(json, "online", verdict->online);
}

static cJSON *run_to_json(const Verdict *verdict)
{
    const ReplayLabel *label = &verdict->replay->label;
    const Stopwatch *watch = &verdict->watch;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "status", status_of(watch));
    cJSON_AddNumberToObject(json, "run_ticks", watch->ticks);
    cJSON_AddNumberToObject(json, "breach_ticks", stopwatch_breach_ticks(watch));
    cJSON_AddNumberToObject(json, "attempts", watch->attempts);
    cJSON_AddStringToObject(json, "scope", verdict->scope);
    add_edition_and_party(json, verdict, verdict->edition, verdict->stock);
    cJSON_AddNumberToObject(json, "game_speed", label->game_speed);
    cJSON_AddBoolToObject(json, "room_checkpoints", label->room_checkpoints);
    cJSON *remarks = cJSON_AddArrayToObject(json, "remarks");
    for (Remark remark = 0; remark < REMARK_COUNT; remark++) {
        if (replay_remarks(verdict->replay, remark)) {
            cJSON_AddItemToArray(remarks, cJSON_CreateString(REMARK_NAMES[remark]));
        }
    }
    cJSON *splits = cJSON_AddArrayToObject(json, "splits");
    for (int room = 0; room < watch->split_count; room++) {
        cJSON *split = cJSON_CreateObject();
        cJSON_AddStringToObject(split, "room", course_room(&verdict->course, room)->name);
        cJSON_AddNumberToObject(split, "run_ticks", watch->splits[room].run_ticks);
        cJSON_AddNumberToObject(split, "breach_ticks", watch->splits[room].breach_ticks);
        cJSON_AddItemToArray(splits, split);
    }
    return json;
}

cJSON *verdict_to_json(const Verdict *verdict)
{
    cJSON *json = report_to_json(&verdict->report, verdict->reel.world);
    if (verdict->is_run) {
        cJSON_AddItemToObject(json, "run", run_to_json(verdict));
    }
    const Logbook *log = &verdict->logbook;
    if (log->is_expedition) {
        cJSON *expedition = logbook_to_json(log);
        add_edition_and_party(expedition, verdict, log->edition, log->stock);
        cJSON_AddBoolToObject(expedition, "stock_rules", log->stock_rules);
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

static void print_run(const Verdict *verdict, FILE *out)
{
    const ReplayLabel *label = &verdict->replay->label;
    const Stopwatch *watch = &verdict->watch;
    for (int room = 0; room < watch->split_count; room++) {
        fputs("split ", out);
        print_time(watch->splits[room].run_ticks, out);
        fputs("  ", out);
        print_name(course_room(&verdict->course, room)->name, out);
        fputc('\n', out);
    }
    fprintf(out, "%s run; run time ", status_of(watch));
    print_time(watch->ticks, out);
    fprintf(out, " (%d ticks); attempts: %d; scope: %s\n", watch->ticks, watch->attempts,
            verdict->scope);
    fprintf(out, "declared, not proved: speed: %d %%%s", label->game_speed,
            label->room_checkpoints ? "; room checkpoints" : "");
    for (Remark remark = 0; remark < REMARK_COUNT; remark++) {
        if (replay_remarks(verdict->replay, remark)) {
            fprintf(out, "; %s", REMARK_NAMES[remark]);
        }
    }
    fputc('\n', out);
}

static void print_edition_and_party(const Verdict *verdict, uint64_t edition, bool stock, FILE *out)
{
    fprintf(out, "party: %s%s\n", party_of(verdict), verdict->online ? ", online" : "");
    fprintf(out, "edition %016" PRIx64 ": %s this installation's rules and rooms\n", edition,
            stock ? "these are" : "these are NOT");
}

void verdict_print(const Verdict *verdict, FILE *out)
{
    const Logbook *log = &verdict->logbook;
    report_print(&verdict->report, verdict->reel.world, out);
    if (log->is_expedition) {
        logbook_print(log, out);
        print_edition_and_party(verdict, log->edition, log->stock, out);
    }
    if (verdict->is_run) {
        print_run(verdict, out);
        print_edition_and_party(verdict, verdict->edition, verdict->stock, out);
    }
}
