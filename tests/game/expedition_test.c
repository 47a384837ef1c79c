/* What an expedition keeps: its save file, its replay and its record. */
#include "base/memory.h"
#include "expedition/rolls.h"
#include "game/playthrough.h"

/* A hazard course, which needs no generating and can be died in. */
static void given_a_course(Playthrough *playthrough, HeroSet fallen)
{
    ExpeditionRun run =
        expedition_run_begin(playthrough->expedition->tables, EXPEDITION_ENDLESS, UINT64_MAX, 0);
    run.depth = WING_ROOMS;
    run.here = roll_floor(&run, playthrough->expedition->tables, FLOOR_GREEN);
    run.fallen = fallen;
    expedition_begin(playthrough->expedition, &run);
    autopilot_enter(&playthrough->party);
}

static void when_dying_on_spikes(Playthrough *playthrough, HeroClass hero)
{
    Match *match = playthrough->party.match;
    const Room *room = match->world->room;
    const uint8_t *spikes = memchr(room->tiles, TILE_SPIKES, (size_t)room->width * room->height);
    assert_non_null(spikes);
    autopilot_walk(&playthrough->party, hero,
                   cell_centre(room_cell(room, (int)(spikes - room->tiles))));
    while (match->world->heroes[hero].life == LIFE_ALIVE) {
        match_step(match, &(TickInput){0}, 0);
    }
}

static void when_idling(Playthrough *playthrough, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        match_step(playthrough->party.match, &(TickInput){0}, 0);
    }
}

static void assert_status(const char *replay, const char *status)
{
    cJSON *said = playthrough_verify(replay);
    assert_string_equal(cJSON_GetObjectItem(said, "status")->valuestring, status);
    cJSON_Delete(said);
}

static void a_wipe_ends_the_run_for_good_and_enters_it_in_the_records(void **state)
{
    Playthrough *playthrough = *state;
    given_a_course(playthrough, ALL_HEROES & ~hero_bit(HERO_MAGE));
    when_dying_on_spikes(playthrough, HERO_MAGE);
    when_idling(playthrough, WIPE_PAUSE_TICKS);
    assert_int_equal(playthrough->expedition->phase, EXPEDITION_OVER);
    playthrough_relaunch(playthrough);
    assert_string_equal(playthrough_save_file(playthrough).text, "");

    HighScores *scores = NEW(HighScores, 1);
    assert_true(high_scores_load(scores, path_join(playthrough->folder.text, SCORES_FILE).text,
                                 &(Error){""}));
    const HighScore *ending =
        score_list_find(&scores->kinds[EXPEDITION_ENDLESS], UINT64_MAX,
                        expedition_edition(playthrough->expedition->tables, playthrough->book));
    assert_true(ending != NULL && !ending->won && ending->depth == WING_ROOMS);
    assert_int_equal(scores->kinds[EXPEDITION_CASTLE].count, 0);
    free(scores);
}

static void bots_keep_their_places_on_a_landing(void **state)
{
    Playthrough *playthrough = *state;
    playthrough_begin(playthrough, EXPEDITION_CASTLE, 5);
    autopilot_enter(&playthrough->party);
    const World *world = playthrough->party.match->world;
    while (world->tick < TICKS_PER_SECOND) {
        match_step(playthrough->party.match, &(TickInput){0}, ALL_HEROES);
    }
    FOR_EACH_HERO (seat) {
        assert_true(vec2_within(world->heroes[seat].at, world->room->starts[seat], 0));
    }
}

static void a_death_is_on_disk_at_once_so_quitting_undoes_none(void **state)
{
    Playthrough *playthrough = *state;
    given_a_course(playthrough, 0);
    when_dying_on_spikes(playthrough, HERO_ROGUE);
    ExpeditionRun saved;
    assert_true(save_file_read(playthrough_save_file(playthrough).text, &playthrough->book->rules,
                               &saved, NULL, &(Error){""}));
    assert_int_equal(saved.fallen, hero_bit(HERO_ROGUE));
}

static void a_save_opens_its_own_room_though_the_seed_would_now_make_another(void **state)
{
    Playthrough *playthrough = *state;
    playthrough_begin(playthrough, EXPEDITION_DAILY, 20270131);
    autopilot_enter(&playthrough->party);
    autopilot_leave_by_gate(&playthrough->party, 1);
    autopilot_enter(&playthrough->party);
    const Source *room = &playthrough->party.set->sources[0];
    Source first = source_from(room->name, room->text, room->size);

    playthrough_relaunch(playthrough);
    playthrough->expedition->tables->encounters->epithets.count = 1;
    assert_true(expedition_resume(playthrough->expedition, playthrough_save_file(playthrough).text,
                                  &(Error){""}));
    RoomSet *set = expedition_lead(playthrough->expedition);
    assert_non_null(set);
    assert_string_equal(set->sources[0].text, first.text);
    room_set_destroy(set);
    source_free(&first);
}

static void when_resuming(Playthrough *playthrough)
{
    playthrough_relaunch(playthrough);
    assert_true(expedition_resume(playthrough->expedition, playthrough_save_file(playthrough).text,
                                  &(Error){""}));
}

static void a_saved_room_that_is_damaged_is_made_again_and_the_player_is_told(void **state)
{
    Playthrough *playthrough = *state;
    playthrough_begin(playthrough, EXPEDITION_CASTLE, 5);
    autopilot_enter(&playthrough->party);
    autopilot_leave_by_gate(&playthrough->party, 0);
    playthrough->expedition->cache.held.rooms[0].source = source_from("room", "{", 1);
    when_resuming(playthrough);
    assert_null(expedition_lead(playthrough->expedition));
    assert_contains(playthrough->expedition->error.text, "made again");
    playthrough->expedition->error.text[0] = '\0';
    autopilot_enter(&playthrough->party);
    assert_true(playthrough->party.match->world->enemy_count > 0);
}

static void when_sitting(Playthrough *playthrough, int ticks)
{
    autopilot_enter(&playthrough->party);
    when_idling(playthrough, ticks);
    expedition_put_aside(playthrough->expedition);
}

static void a_room_that_is_cleared_need_not_be_won_again(void **state)
{
    Playthrough *playthrough = *state;
    playthrough_begin(playthrough, EXPEDITION_CASTLE, 5);
    autopilot_enter(&playthrough->party);
    autopilot_leave_by_gate(&playthrough->party, 0);
    autopilot_enter(&playthrough->party);
    autopilot_breach(&playthrough->party);
    ExpeditionRun after_a_crash;
    assert_true(save_file_read(playthrough_save_file(playthrough).text, &playthrough->book->rules,
                               &after_a_crash, NULL, &(Error){""}));
    assert_int_equal(after_a_crash.rooms, 1);
    when_resuming(playthrough);
    const ExpeditionRun *run = &playthrough->expedition->run;
    assert_true(run->here.stage == STAGE_LANDING && run->rooms == 1);
    assert_true(run->inventory.gold > playthrough->expedition->tables->odds.start_gold);
    when_sitting(playthrough, 10);
    assert_status(playthrough->expedition->replay_path.text, "unfinished");
}

static void to_leave_in_mid_fight_is_an_assist_and_to_leave_before_it_is_not(void **state)
{
    Playthrough *playthrough = *state;
    playthrough_begin(playthrough, EXPEDITION_CASTLE, 5);
    autopilot_enter(&playthrough->party);
    autopilot_leave_by_gate(&playthrough->party, 0);
    when_sitting(playthrough, 10);
    when_resuming(playthrough);
    assert_false(playthrough->expedition->run.assisted);

    autopilot_enter(&playthrough->party);
    Match *match = playthrough->party.match;
    match->memory.go_tick = 1;
    while (!playthrough->expedition->is_in_a_fight) {
        assert_true(match->world->tick < 60 * TICKS_PER_SECOND);
        match_step(match, &(TickInput){0}, ALL_HEROES);
    }
    when_resuming(playthrough);
    assert_true(playthrough->expedition->run.assisted);
}

static void a_hero_who_was_revived_falls_again_on_resuming_unless_alone(void **state)
{
    const HeroSet mage = hero_bit(HERO_MAGE);
    assert_int_equal(run_fallen_for_good(mage, hero_bit(HERO_ROGUE)), mage | hero_bit(HERO_ROGUE));
    assert_int_equal(run_fallen_for_good(mage, ALL_HEROES & ~mage), ALL_HEROES & ~mage);
}

static void a_replay_that_a_crash_cut_off_is_gone_on_with(void **state)
{
    Playthrough *playthrough = *state;
    playthrough_begin(playthrough, EXPEDITION_CASTLE, 5);
    when_sitting(playthrough, 200);
    const Path path = playthrough->expedition->replay_path;
    size_t size = 0;
    char *bytes = file_read(path.text, SIZE_MAX / 2, &size, &(Error){""});
    assert_true(file_write(path.text, bytes, size - 30, &(Error){""}));
    free(bytes);

    when_resuming(playthrough);
    when_sitting(playthrough, 10);
    assert_string_equal(playthrough->expedition->replay_path.text, path.text);
    assert_status(path.text, "unfinished");
}

static void a_replay_of_other_rules_is_left_whole_and_the_run_goes_on_in_another(void **state)
{
    Playthrough *playthrough = *state;
    playthrough_begin(playthrough, EXPEDITION_CASTLE, 5);
    when_sitting(playthrough, 10);
    const Path first = playthrough->expedition->replay_path;

    *strchr(playthrough->book->sources[0].text, '\n') = ' ';
    when_resuming(playthrough);
    when_sitting(playthrough, 10);
    assert_contains(playthrough->expedition->replay_path.text, "part-2");
    cJSON *said = playthrough_verify(first.text);
    assert_int_equal(cJSON_GetObjectItem(said, "run_ticks")->valueint, 10);
    cJSON_Delete(said);
}

static void gold_written_into_a_save_makes_the_replay_irregular(void **state)
{
    Playthrough *playthrough = *state;
    playthrough_begin(playthrough, EXPEDITION_CASTLE, 5);
    when_sitting(playthrough, 10);
    when_resuming(playthrough);
    playthrough->expedition->run.inventory.gold++;
    when_sitting(playthrough, 10);
    assert_status(playthrough->expedition->replay_path.text, "irregular");
}

static void a_seed_keeps_its_best_ending_and_the_list_stays_in_order(void **state)
{
    ScoreList *endings = NEW(ScoreList, 1);
    assert_int_equal(score_list_add(endings, &(HighScore){1, .depth = 4, .ticks = 900}), 0);
    assert_int_equal(
        score_list_add(endings, &(HighScore){2, .depth = 9, .won = true, .assisted = true}), 1);
    assert_int_equal(score_list_add(endings, &(HighScore){3, .depth = 4, .ticks = 800}), 0);
    assert_int_equal(score_list_add(endings, &(HighScore){1, .depth = 3}), -1);
    assert_int_equal(score_list_add(endings, &(HighScore){1, .depth = 5}), 0);
    assert_int_equal(endings->count, 3);
    for (uint64_t seed = 10; seed < 2 * (uint64_t)SCORES_CAPACITY; seed++) {
        score_list_add(endings, &(HighScore){seed, .depth = 1});
    }
    assert_int_equal(endings->count, SCORES_CAPACITY);
    assert_int_equal(endings->items[0].depth, 5);
    free(endings);
}

static void a_full_list_of_older_scores_neither_outranks_nor_bars_a_new_one(void **state)
{
    ScoreList *endings = NEW(ScoreList, 1);
    for (uint64_t edition = 0; edition < 3; edition++) {
        for (int seed = 0; seed < SCORES_CAPACITY; seed++) {
            const HighScore score = {(uint64_t)seed, .depth = 9 - (int)edition, .edition = edition};
            assert_int_equal(score_list_add(endings, &score), seed);
        }
    }
    assert_int_equal(score_list_find(endings, 7, 0)->depth, 9);
    assert_int_equal(score_list_sift(endings, 2), SCORES_CAPACITY);
    assert_true(endings->items[1].edition == 2 && endings->items[1].seed == 1);
    free(endings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_PLAYTHROUGH(a_wipe_ends_the_run_for_good_and_enters_it_in_the_records),
        ON_A_PLAYTHROUGH(bots_keep_their_places_on_a_landing),
        ON_A_PLAYTHROUGH(a_death_is_on_disk_at_once_so_quitting_undoes_none),
        ON_A_PLAYTHROUGH(a_save_opens_its_own_room_though_the_seed_would_now_make_another),
        ON_A_PLAYTHROUGH(a_saved_room_that_is_damaged_is_made_again_and_the_player_is_told),
        ON_A_PLAYTHROUGH(a_room_that_is_cleared_need_not_be_won_again),
        ON_A_PLAYTHROUGH(to_leave_in_mid_fight_is_an_assist_and_to_leave_before_it_is_not),
        ON_A_PLAYTHROUGH(a_hero_who_was_revived_falls_again_on_resuming_unless_alone),
        ON_A_PLAYTHROUGH(a_replay_that_a_crash_cut_off_is_gone_on_with),
        ON_A_PLAYTHROUGH(a_replay_of_other_rules_is_left_whole_and_the_run_goes_on_in_another),
        ON_A_PLAYTHROUGH(gold_written_into_a_save_makes_the_replay_irregular),
        ON_A_PLAYTHROUGH(a_seed_keeps_its_best_ending_and_the_list_stays_in_order),
        cmocka_unit_test(a_full_list_of_older_scores_neither_outranks_nor_bars_a_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
