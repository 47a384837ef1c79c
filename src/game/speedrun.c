#include "game/speedrun.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/lock.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/wall_clock.h"

enum { AFTERGLOW_TICKS = TICKS_PER_SECOND, CLOCK_STRIDE_TICKS = 3 };

static bool note_error(Speedrun *run, const Error *err)
{
    if (run->error.text[0] == '\0') {
        run->error = *err;
    }
    return false;
}

static bool has_folder(const Speedrun *run)
{
    return run->folder.text[0] != '\0';
}

static void claim_replay(Speedrun *run)
{
    const Path replays = path_join(run->folder.text, REPLAYS_FOLDER);
    const Path stem =
        path_join(replays.text, wall_stamp(gmtime(&(time_t){(time_t)run->date})).text);
    Error err;
    if (!folder_make(replays.text, &err) ||
        !file_claim(&run->replay_path, stem.text, REPLAY_ENDING, &err)) {
        run->replay_path = (Path){""};
        note_error(run, &err);
    }
}

static Path record_path(const Speedrun *run, const char *ending)
{
    return category_path(&run->record.category, path_join(run->folder.text, RECORDS_FOLDER).text,
                         ending);
}

/* The record as the disk has it now, or else as the run found it. Returns its lock, for the caller
 * to release; or NULL if it must not be saved. */
static Lock *open_record(Speedrun *run, Record *record)
{
    const Path folder = path_join(run->folder.text, RECORDS_FOLDER);
    const Path path = record_path(run, ".json");
    Error err;
    *record = run->before;
    if (!has_folder(run) || !(folder_make(folder.text, &err) || note_error(run, &err))) {
        return NULL;
    }
    Lock *lock = lock_take(path.text);
    if (file_exists(path.text) &&
        !record_find(record, &run->record.category, run->course.room_count, folder.text, &err)) {
        *record = run->before;
        if (!file_set_aside(path.text, &err)) {
            lock_release(lock);
            lock = NULL;
        }
        note_error(run, &err);
    }
    return lock;
}

/* The replay goes first, so that a full disk leaves the older best whole, with its replay. */
static bool write_record(Speedrun *run, const Record *record)
{
    Error err;
    file_drop_draft(record_path(run, REPLAY_ENDING).text);
    return ((!run->is_best ||
             recorder_save(run->log.recorder, record_path(run, REPLAY_ENDING).text, &err)) &&
            record_save(record, record_path(run, ".json").text, &err)) ||
           note_error(run, &err);
}

static void save_record(Speedrun *run)
{
    Record record;
    Lock *lock = open_record(run, &record);
    run->is_best = record_merge(&record, &run->before, &run->record);
    const bool saved = lock != NULL && write_record(run, &record);
    run->best_unsaved = run->is_best && !saved;
    lock_release(lock);
}

Speedrun *speedrun_create(const SpeedrunDef *def)
{
    const Category *category = &def->category;
    Speedrun *run = NEW(Speedrun, 1);
    run->course = *def->course;
    run->watch.room_checkpoints = category->room_checkpoints;
    run->record = (Record){.category = *category, .room_count = run->course.room_count};
    run->unranked = def->unranked;
    run->date = def->date;
    text_copy(run->folder.text, sizeof run->folder.text, def->folder);
    if (has_folder(run)) {
        claim_replay(run);
    }
    Record stored;
    run->before = run->record;
    lock_release(open_record(run, &stored));
    run->before = run->record = stored;

    ReplayHeader header = {.date = def->date,
                           .origin = category->crew == CREW_TAKES ? ORIGIN_TAKES : ORIGIN_PLAY,
                           .game_speed = category->game_speed,
                           .room_checkpoints = category->room_checkpoints};
    text_copy(header.title, sizeof header.title, run->course.name);
    text_copy(header.player, sizeof header.player, def->player);
    text_copy(header.scope, sizeof header.scope, def->unranked ? "" : SCOPE_NAMES[category->scope]);
    const char *path = run->replay_path.text[0] != '\0' ? run->replay_path.text : NULL;
    run->log.recorder = recorder_create(
        &(RecorderDef){path, header, def->book, run->course.sets, run->course.set_count});
    return run;
}

void speedrun_close(Speedrun *run, RunLog *kept)
{
    speedrun_end(run);
    if (run->best_unsaved) {
        save_record(run);
    }
    recorder_destroy(run->log.breached ? kept->recorder : run->log.recorder);
    *kept = run->log.breached ? run->log : *kept;
    free(run);
}

bool speedrun_is_ranked(const Speedrun *run)
{
    return !run->unranked && !run->watch.irregular;
}

static void begin_attempt(Speedrun *run, const Match *match, const TickInput *input)
{
    World *world = match_opening_world(match);
    const int split_count = run->watch.split_count;
    stopwatch_begin(&run->watch, &run->course, world);
    world_destroy(world);
    if (run->watch.attempts == 1) {
        run->players = hero_set_size(input->humans);
        livesplit_start(run->watch.irregular ? NULL : run->link);
    }
    for (int i = run->watch.split_count; i < split_count; i++) {
        livesplit_unsplit(run->link);
    }
}

static void note_split(Speedrun *run)
{
    const Stopwatch *watch = &run->watch;
    livesplit_split(run->link, watch->splits[watch->split_count - 1].run_ticks);
    if (!speedrun_is_ranked(run)) {
        return;
    }
    record_note_split(&run->record, watch);
    if (watch->finished && record_note_finish(&run->record, watch)) {
        run->record.paused = speedrun_was_paused(run);
        run->record.date = run->date;
        Record stored;
        lock_release(open_record(run, &stored));
        run->is_best = record_merge(&stored, &run->before, &run->record);
    }
}

void speedrun_note(Speedrun *run, const Match *match, const TickInput *input)
{
    const World *world = match->settled;
    if (run->watch.finished && (world->tick == 1 || run->afterglow_ticks++ == AFTERGLOW_TICKS)) {
        speedrun_end(run);
    }
    if (run->ended) {
        return;
    }
    if (world->tick == 1) {
        begin_attempt(run, match, input);
    }
    Error err;
    const CoursePlace place = course_place(&run->course, run->watch.room);
    run_log_note(&run->log, match, place.set, input);
    if (!recorder_is_sound(run->log.recorder, &err)) {
        note_error(run, &err);
    }
    if (run->watch.finished) {
        return;
    }
    run->unranked = run->unranked || hero_set_size(input->humans) != run->players;
    const int split_count = run->watch.split_count;
    stopwatch_note(&run->watch, &run->course, world);
    if (run->watch.split_count > split_count) {
        note_split(run);
    } else if (run->watch.ticks % CLOCK_STRIDE_TICKS == 0) {
        livesplit_set_time(run->link, run->watch.ticks);
    }
}

void speedrun_flag(Speedrun *run, ReplayFlag flag)
{
    if (!run->watch.finished) {
        run_log_flag(&run->log, flag);
        run->unranked = run->unranked || flag != REPLAY_PAUSED;
    }
}

void speedrun_end(Speedrun *run)
{
    if (run->ended) {
        return;
    }
    run->ended = true;
    Error err;
    if (!recorder_finish(run->log.recorder, &err)) {
        note_error(run, &err);
    }
    if (!run->watch.finished) {
        livesplit_reset(run->link);
    }
    if (!run->log.breached) {
        remove(run->replay_path.text);
        return;
    }
    /* One that lost its rank on the way still keeps the segments that it earned before. */
    const bool counts =
        speedrun_is_ranked(run) || run->is_best ||
        memcmp(run->record.segments, run->before.segments, sizeof run->record.segments) != 0;
    run->record.attempts += counts;
    if (counts) {
        save_record(run);
    }
    if (run->replay_path.text[0] != '\0' &&
        !pruning_add(run->folder.text, path_name(run->replay_path.text), KEPT_REPLAY_COUNT, &err)) {
        note_error(run, &err);
    }
}
