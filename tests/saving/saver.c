#include "saving/saver.h"

#include "base/memory.h"
#include "base/text.h"
#include "expedition/save_file.h"
#include "replay/replay.h"
#include "support/speedrun.h"

enum { SLOWEST_TICKS = LAST_ROUND + 10 };

Saver *saver_create(void)
{
    Error err;
    Saver *saver = NEW(Saver, 1);
    profile_open(&saver->profile, &saver->toasts);
    saver->book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &err);
    saver->set =
        room_set_load(SOURCE_DIR "/tests/replay/stroll.json", &saver->book->rules, NULL, &err);
    course_of_set(&saver->course, saver->set);
    saver->plan = profile_load_plan(&saver->profile, saver->set, 0);
    return saver;
}

void saver_destroy(Saver *saver)
{
    speedrun_destroy(saver->speedrun);
    profile_close(&saver->profile);
    room_set_destroy(saver->set);
    rulebook_destroy(saver->book);
    free(saver);
}

void saver_run(Saver *saver, int ticks)
{
    speedrun_destroy(saver->speedrun);
    saver->speedrun = speedrun_create(
        &(SpeedrunDef){saver->book, &saver->course, category_of(&saver->course, saver->book),
                       .folder = saver->profile.folder.text, .player = "Zoë"});
    Match *match =
        match_create(&(MatchDef){saver->book, &saver->course.sets[0], .party = ALL_HEROES});
    for (int tick = 1; tick <= ticks; tick++) {
        TickInput input = {.humans = hero_bit(HERO_WARRIOR)};
        input.commands[HERO_WARRIOR].buttons = tick == ticks ? button_bit(BUTTON_ATTACK) : 0;
        match_step(match, &input, 0);
        speedrun_note(saver->speedrun, match, &input);
    }
    match_destroy(match);
}

void saver_play(Saver *saver, int round)
{
    Progress *progress = &saver->profile.progress;
    saver->profile.settings.port = round;
    progress_finish(progress, "01-gatehouse", STAR_COUNT, false);
    progress_finish(progress, phrase("%d", round).text, 1, false);
    saver->plan.orders[HERO_ROGUE] = (Orders){.has_spot = true, .spot = {2, 2}, round};
    saver_run(saver, SLOWEST_TICKS - round);
    saver->run.step = round;
    score_list_add(&saver->scores.kinds[EXPEDITION_DAILY],
                   &(HighScore){.depth = 1, .kills = round, .players = 1});
}

static Path own_file(const Saver *saver, const char *name)
{
    return path_join(saver->profile.folder.text, name);
}

/* With no Expedition, which would set about generating rooms. */
static void save_expedition(Saver *saver)
{
    Error err;
    const RoomCache cache = {.tables = &(ExpeditionTables){.rules = &saver->book->rules}};
    if (!save_file_write(own_file(saver, "bookmark.json").text, &saver->run, &cache, &err)) {
        toasts_warn(&saver->toasts, err.text);
    }
    if (!high_scores_save(&saver->scores, own_file(saver, SCORES_FILE).text, &err)) {
        toasts_warn(&saver->toasts, err.text);
    }
}

void saver_save(Saver *saver)
{
    profile_save_settings(&saver->profile);
    profile_save_progress(&saver->profile);
    profile_save_plan(&saver->profile, saver->set, 0, &saver->plan);
    speedrun_end(saver->speedrun);
    save_expedition(saver);
}

Rounds saver_find_rounds(void)
{
    Saver *saver = saver_create();
    const Profile *profile = &saver->profile;
    assert_string_equal(saver->toasts.items[0].text, "");
    assert_int_equal(progress_stars(&profile->progress, "01-gatehouse"), STAR_COUNT);

    Error err = {""};
    Record record;
    const Category category = category_of(&saver->course, saver->book);
    const Path folder = path_join(profile->folder.text, RECORDS_FOLDER);
    assert_true(record_find(&record, &category, 1, folder.text, &err));
    Replay *replay = replay_load(category_path(&category, folder.text, REPLAY_ENDING).text, &err);
    assert_true(replay != NULL && replay->whole);
    assert_true(save_file_read(own_file(saver, "bookmark.json").text, &saver->book->rules,
                               &saver->run, NULL, &err));
    assert_true(high_scores_load(&saver->scores, own_file(saver, SCORES_FILE).text, &err));

    const Rounds rounds = {{
        [KEPT_SETTINGS] = profile->settings.port,
        [KEPT_PROGRESS] =
            (int)strtol(profile->progress.sets[profile->progress.count - 1].id, NULL, 10),
        [KEPT_PLAN] = saver->plan.orders[HERO_ROGUE].delay_ticks,
        [KEPT_RECORD] = SLOWEST_TICKS - record_best_ticks(&record),
        [KEPT_REPLAY] = SLOWEST_TICKS - replay->length,
        [KEPT_SAVE_FILE] = saver->run.step,
        [KEPT_HIGH_SCORES] = saver->scores.kinds[EXPEDITION_DAILY].items[0].kills,
    }};
    replay_destroy(replay);
    saver_destroy(saver);
    return rounds;
}
