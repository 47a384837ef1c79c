#include "match/verdict.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/text.h"

static void note_step(Verdict *verdict)
{
    const TickInput *input = &verdict->reel.inputs.input;
    if (!verdict->watch.finished) {
        verdict->fewest_players = int_min(verdict->fewest_players, hero_set_size(input->humans));
        verdict->most_players = int_max(verdict->most_players, hero_set_size(input->humans));
    }
    verdict->online = verdict->online || !input_is_offline(input);
    report_note(&verdict->report, verdict->reel.world);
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
        const Opening *opening = &verdict->replay->attempts[attempt].opening;
        logbook_note(&verdict->logbook,
                     &verdict->replay->sets[opening->set]->sources[opening->room], reel->world,
                     verdict->online);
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

void verdict_destroy(Verdict *verdict)
{
    if (verdict != NULL) {
        reel_free(&verdict->reel);
        report_free(&verdict->report);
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
    return verdict->fewest_players < verdict->most_players
               ? "mixed"
               : CREW_NAMES[crew_of(verdict->most_players)];
}

static cJSON *run_to_json(const Verdict *verdict)
{
    const ReplayLabel *label = &verdict->replay->label;
    const Stopwatch *watch = &verdict->watch;
    char edition[17];
    text_format(edition, sizeof edition, "%016" PRIx64, verdict->edition);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "status", status_of(watch));
    cJSON_AddNumberToObject(json, "run_ticks", watch->ticks);
    cJSON_AddNumberToObject(json, "breach_ticks", stopwatch_breach_ticks(watch));
    cJSON_AddNumberToObject(json, "attempts", watch->attempts);
    cJSON_AddStringToObject(json, "scope", label->scope);
    cJSON_AddStringToObject(json, "edition", edition);
    cJSON_AddBoolToObject(json, "stock", verdict->stock);
    cJSON_AddStringToObject(json, "party", party_of(verdict));
    cJSON_AddBoolToObject(json, "online", verdict->online);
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
    if (verdict->logbook.is_expedition) {
        cJSON_AddItemToObject(json, "expedition", logbook_to_json(&verdict->logbook));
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

void verdict_print(const Verdict *verdict, FILE *out)
{
    const ReplayLabel *label = &verdict->replay->label;
    const Stopwatch *watch = &verdict->watch;
    report_print(&verdict->report, verdict->reel.world, out);
    if (verdict->logbook.is_expedition) {
        logbook_print(&verdict->logbook, out);
    }
    if (!verdict->is_run) {
        return;
    }
    for (int room = 0; room < watch->split_count; room++) {
        fputs("split ", out);
        print_time(watch->splits[room].run_ticks, out);
        fputs("  ", out);
        print_name(course_room(&verdict->course, room)->name, out);
        fputc('\n', out);
    }
    fprintf(out, "%s run; run time ", status_of(watch));
    print_time(watch->ticks, out);
    fprintf(out, " (%d ticks); attempts: %d; party: %s%s; speed: %d %%%s", watch->ticks,
            watch->attempts, party_of(verdict), verdict->online ? ", online" : "",
            label->game_speed, label->room_checkpoints ? "; room checkpoints" : "");
    for (Remark remark = 0; remark < REMARK_COUNT; remark++) {
        if (replay_remarks(verdict->replay, remark)) {
            fprintf(out, "; %s", REMARK_NAMES[remark]);
        }
    }
    fprintf(out, "\nedition %016" PRIx64 ": %s this installation's rules and rooms\n",
            verdict->edition, verdict->stock ? "these are" : "these are NOT");
}
