#include "match/speedrun.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/wall_clock.h"

enum { AFTERGLOW_TICKS = TICKS_PER_SECOND, CLOCK_STRIDE_TICKS = 3 };

static bool note_trouble(Speedrun *run, const Error *err)
{
    if (run->trouble.text[0] == '\0') {
        run->trouble = *err;
    }
    return false;
}

/* Only files that the game named are ever removed: one that a player renames or adds stays. */
static bool is_dated(const char *path)
{
    static const char PATTERN[] = "0000-00-00_00-00-00_000" REPLAY_ENDING;
    const char *name = path_name(path);
    for (size_t i = 0; i < sizeof PATTERN; i++) {
        if (PATTERN[i] == '0' ? name[i] < '0' || name[i] > '9' : name[i] != PATTERN[i]) {
            return false;
        }
    }
    return true;
}

static void remove_oldest_replays(const char *folder)
{
    Listing listing;
    Error ignored;
    folder_list(folder, &listing, &ignored);
    for (int i = listing.count - 1, kept = 0; i >= 0; i--) {
        if (is_dated(listing.paths[i].text) && ++kept >= KEPT_REPLAY_COUNT) {
            remove(listing.paths[i].text);
        }
    }
    listing_free(&listing);
}

static Path new_replay_path(const char *folder, int64_t date)
{
    const Phrase stamp = wall_stamp(gmtime(&(time_t){(time_t)date}));
    Path path;
    int number = 0;
    do {
        text_format(path.text, sizeof path.text, "%s/%s_%03d" REPLAY_ENDING, folder, stamp.text,
                    number++);
    } while (file_exists(path.text));
    return path;
}

static void open_folders(Speedrun *run, const SpeedrunDef *def)
{
    const Path replays = path_join(def->folder, REPLAYS_FOLDER);
    const Path records = path_join(def->folder, RECORDS_FOLDER);
    Error err;
    if (folder_make(replays.text, &err) || note_trouble(run, &err)) {
        remove_oldest_replays(replays.text);
        run->replay_path = new_replay_path(replays.text, def->date);
    }
    bool usable = folder_make(records.text, &err) || note_trouble(run, &err);
    if (!record_find(&run->record, &def->category, def->course->room_count, records.text, &err)) {
        usable = file_set_aside(category_path(&def->category, records.text, ".json").text, &err);
        note_trouble(run, &err);
    }
    run->records_folder = usable ? records : (Path){""};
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
    if (def->folder[0] != '\0') {
        open_folders(run, def);
    }
    run->before = run->record;

    ReplayLabel label = {.date = def->date,
                         .origin = category->crew == CREW_TAKES ? ORIGIN_TAKES : ORIGIN_PLAY,
                         .game_speed = category->game_speed,
                         .room_checkpoints = category->room_checkpoints};
    text_copy(label.title, sizeof label.title, run->course.name);
    text_copy(label.player, sizeof label.player, def->player);
    text_copy(label.scope, sizeof label.scope, def->unranked ? "" : SCOPE_NAMES[category->scope]);
    const char *path = run->replay_path.text[0] != '\0' ? run->replay_path.text : NULL;
    run->recorder = recorder_create(
        &(RecorderDef){path, label, def->book, run->course.sets, run->course.set_count});
    return run;
}

void speedrun_destroy(Speedrun *run)
{
    if (run != NULL) {
        speedrun_end(run);
        recorder_destroy(run->recorder);
        free(run);
    }
}

bool speedrun_is_ranked(const Speedrun *run)
{
    return !run->unranked && !run->watch.irregular;
}

static void begin_attempt(Speedrun *run, const Match *match, const TickInput *input)
{
    World *world = match_opening_world(match);
    const CoursePlace place = course_place(&run->course, course_find(&run->course, world->room));
    const int split_count = run->watch.split_count;
    recorder_begin(run->recorder,
                   (Opening){place.set, place.room, match->def.party, match->run.fallen}, world);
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
    run->is_best = watch->finished && record_note_finish(&run->record, watch);
    if (run->is_best) {
        run->record.paused = run->paused;
        run->record.date = run->date;
    }
}

void speedrun_note(Speedrun *run, const Match *match, const TickInput *input)
{
    const World *world = match->world;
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
    recorder_step(run->recorder, input, world);
    if (!recorder_is_sound(run->recorder, &err)) {
        note_trouble(run, &err);
    }
    if (run->watch.finished) {
        return;
    }
    run->breached = run->breached || world->breach_tick != 0 || world->outcome != OUTCOME_RUNNING;
    run->unranked = run->unranked || hero_set_size(input->humans) != run->players;
    const int split_count = run->watch.split_count;
    stopwatch_note(&run->watch, &run->course, world);
    if (run->watch.split_count > split_count) {
        note_split(run);
    } else if (run->watch.ticks % CLOCK_STRIDE_TICKS == 0) {
        livesplit_set_time(run->link, run->watch.ticks);
    }
}

void speedrun_remark(Speedrun *run, Remark remark)
{
    if (!run->watch.finished) {
        recorder_remark(run->recorder, remark);
        run->paused = run->paused || remark == REMARK_PAUSED;
        run->unranked = run->unranked || remark != REMARK_PAUSED;
    }
}

/* The replay goes first, so that a full disk leaves the older best whole, with its replay. */
static bool save_record(Speedrun *run, Error *err)
{
    const Category *category = &run->record.category;
    const char *folder = run->records_folder.text;
    const Bytes *replay = recorder_bytes(run->recorder);
    return (!run->is_best || file_write(category_path(category, folder, REPLAY_ENDING).text,
                                        replay->data, (size_t)replay->size, err)) &&
           record_save(&run->record, category_path(category, folder, ".json").text, err);
}

void speedrun_end(Speedrun *run)
{
    if (run->ended) {
        return;
    }
    run->ended = true;
    Error err;
    if (!recorder_finish(run->recorder, &err)) {
        note_trouble(run, &err);
    }
    if (!run->watch.finished) {
        livesplit_reset(run->link);
    }
    if (!run->breached) {
        remove(run->replay_path.text);
        return;
    }
    /* One that lost its rank on the way still keeps the segments that it earned before. */
    const bool counts =
        speedrun_is_ranked(run) || run->is_best ||
        memcmp(run->record.segments, run->before.segments, sizeof run->record.segments) != 0;
    run->record.attempts += counts;
    if (counts && run->records_folder.text[0] != '\0' && !save_record(run, &err)) {
        note_trouble(run, &err);
    }
}
