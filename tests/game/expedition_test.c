/* What an expedition keeps: its bookmark, its replay and its record. */
#include "base/memory.h"
#include "expedition/rolls.h"
#include "game/playthrough.h"

/* A hazard course, which needs no generating and can be died in. */
static void given_a_course(Trek *trek, HeroSet fallen)
{
    Journey journey = journey_begin(trek->expedition->almanac, VENTURE_ENDLESS, UINT64_MAX, 0);
    journey.depth = WING_ROOMS;
    journey.here = fortune_floor(&journey, trek->expedition->almanac, FLOOR_GREEN);
    journey.fallen = fallen;
    expedition_begin(trek->expedition, &journey);
    wayfarer_enter(&trek->party);
}

static void when_dying_on_spikes(Trek *trek, HeroClass hero)
{
    Match *match = trek->party.match;
    const Room *room = match->world->room;
    const uint8_t *spikes = memchr(room->tiles, TILE_SPIKES, (size_t)room->width * room->height);
    assert_non_null(spikes);
    wayfarer_walk(&trek->party, hero, cell_centre(room_cell(room, (int)(spikes - room->tiles))));
    while (match->world->heroes[hero].life == LIFE_ALIVE) {
        match_step(match, &(TickInput){0}, 0);
    }
}

static void when_idling(Trek *trek, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        match_step(trek->party.match, &(TickInput){0}, 0);
    }
}

static void assert_status(const char *replay, const char *status)
{
    cJSON *said = trek_verify(replay);
    assert_string_equal(cJSON_GetObjectItem(said, "status")->valuestring, status);
    cJSON_Delete(said);
}

static void a_wipe_ends_the_run_for_good_and_enters_it_in_the_records(void **state)
{
    Trek *trek = *state;
    given_a_course(trek, ALL_HEROES & ~hero_bit(HERO_MAGE));
    when_dying_on_spikes(trek, HERO_MAGE);
    when_idling(trek, WIPE_PAUSE_TICKS);
    assert_int_equal(trek->expedition->phase, EXPEDITION_OVER);
    trek_relaunch(trek);
    assert_string_equal(trek_bookmark(trek).text, "");

    Annals *annals = NEW(Annals, 1);
    assert_true(annals_load(annals, path_join(trek->folder.text, ANNALS_FILE).text, &(Error){""}));
    const Ending *ending = endings_find(&annals->ventures[VENTURE_ENDLESS], UINT64_MAX);
    assert_true(ending != NULL && !ending->won && ending->depth == WING_ROOMS);
    assert_int_equal(annals->ventures[VENTURE_CASTLE].count, 0);
    free(annals);
}

static void bots_keep_their_places_on_a_landing(void **state)
{
    Trek *trek = *state;
    trek_begin(trek, VENTURE_CASTLE, 5);
    wayfarer_enter(&trek->party);
    const World *world = trek->party.match->world;
    while (world->tick < TICKS_PER_SECOND) {
        match_step(trek->party.match, &(TickInput){0}, ALL_HEROES);
    }
    FOR_EACH_HERO (seat) {
        assert_true(vec2_within(world->heroes[seat].at, world->room->starts[seat], 0));
    }
}

static void a_death_is_on_disk_at_once_so_quitting_undoes_none(void **state)
{
    Trek *trek = *state;
    given_a_course(trek, 0);
    when_dying_on_spikes(trek, HERO_ROGUE);
    Journey saved;
    assert_true(
        bookmark_load(trek_bookmark(trek).text, &trek->book->rules, &saved, NULL, &(Error){""}));
    assert_int_equal(saved.fallen, hero_bit(HERO_ROGUE));
}

static void a_save_opens_its_own_room_though_the_seed_would_now_make_another(void **state)
{
    Trek *trek = *state;
    trek_begin(trek, VENTURE_DAILY, 20270131);
    wayfarer_enter(&trek->party);
    wayfarer_leave_by_gate(&trek->party, 1);
    wayfarer_enter(&trek->party);
    const Source *room = &trek->party.set->sources[0];
    Source first = source_from(room->name, room->text, room->size);

    trek_relaunch(trek);
    trek->expedition->almanac->encounters->epithets.count = 1;
    assert_true(expedition_resume(trek->expedition, trek_bookmark(trek).text, &(Error){""}));
    RoomSet *set = expedition_lead(trek->expedition);
    assert_non_null(set);
    assert_string_equal(set->sources[0].text, first.text);
    room_set_destroy(set);
    source_free(&first);
}

static void when_resuming(Trek *trek)
{
    trek_relaunch(trek);
    assert_true(expedition_resume(trek->expedition, trek_bookmark(trek).text, &(Error){""}));
}

static void a_saved_room_that_is_damaged_is_made_again_and_the_player_is_told(void **state)
{
    Trek *trek = *state;
    trek_begin(trek, VENTURE_CASTLE, 5);
    wayfarer_enter(&trek->party);
    wayfarer_leave_by_gate(&trek->party, 0);
    trek->expedition->guide.held.rooms[0].source = source_from("room", "{", 1);
    when_resuming(trek);
    assert_null(expedition_lead(trek->expedition));
    assert_contains(trek->expedition->trouble.text, "made again");
    trek->expedition->trouble.text[0] = '\0';
    wayfarer_enter(&trek->party);
    assert_true(trek->party.match->world->enemy_count > 0);
}

static void when_sitting(Trek *trek, int ticks)
{
    wayfarer_enter(&trek->party);
    when_idling(trek, ticks);
    expedition_put_aside(trek->expedition);
}

static void a_room_that_is_cleared_need_not_be_won_again(void **state)
{
    Trek *trek = *state;
    trek_begin(trek, VENTURE_CASTLE, 5);
    wayfarer_enter(&trek->party);
    wayfarer_leave_by_gate(&trek->party, 0);
    wayfarer_enter(&trek->party);
    wayfarer_breach(&trek->party);
    Journey after_a_crash;
    assert_true(bookmark_load(trek_bookmark(trek).text, &trek->book->rules, &after_a_crash, NULL,
                              &(Error){""}));
    assert_int_equal(after_a_crash.rooms, 1);
    when_resuming(trek);
    const Journey *journey = &trek->expedition->journey;
    assert_true(journey->here.stage == STAGE_LANDING && journey->rooms == 1);
    assert_true(journey->baggage.gold > trek->expedition->almanac->odds.start_gold);
    when_sitting(trek, 10);
    assert_status(trek->expedition->replay_path.text, "unfinished");
}

static void to_leave_in_mid_fight_is_an_assist_and_to_leave_before_it_is_not(void **state)
{
    Trek *trek = *state;
    trek_begin(trek, VENTURE_CASTLE, 5);
    wayfarer_enter(&trek->party);
    wayfarer_leave_by_gate(&trek->party, 0);
    when_sitting(trek, 10);
    when_resuming(trek);
    assert_false(trek->expedition->journey.assisted);

    wayfarer_enter(&trek->party);
    Match *match = trek->party.match;
    match->memory.go_tick = 1;
    while (!trek->expedition->is_in_a_fight) {
        assert_true(match->world->tick < 60 * TICKS_PER_SECOND);
        match_step(match, &(TickInput){0}, ALL_HEROES);
    }
    when_resuming(trek);
    assert_true(trek->expedition->journey.assisted);
}

static void a_hero_who_was_revived_falls_again_on_resuming_unless_alone(void **state)
{
    const HeroSet mage = hero_bit(HERO_MAGE);
    assert_int_equal(run_fallen_for_good(mage, hero_bit(HERO_ROGUE)), mage | hero_bit(HERO_ROGUE));
    assert_int_equal(run_fallen_for_good(mage, ALL_HEROES & ~mage), ALL_HEROES & ~mage);
}

static void a_replay_that_a_crash_cut_off_is_gone_on_with(void **state)
{
    Trek *trek = *state;
    trek_begin(trek, VENTURE_CASTLE, 5);
    when_sitting(trek, 200);
    const Path path = trek->expedition->replay_path;
    size_t size = 0;
    char *bytes = file_read(path.text, SIZE_MAX / 2, &size, &(Error){""});
    assert_true(file_write(path.text, bytes, size - 30, &(Error){""}));
    free(bytes);

    when_resuming(trek);
    when_sitting(trek, 10);
    assert_string_equal(trek->expedition->replay_path.text, path.text);
    assert_status(path.text, "unfinished");
}

static void a_replay_of_other_rules_is_left_whole_and_the_run_goes_on_in_another(void **state)
{
    Trek *trek = *state;
    trek_begin(trek, VENTURE_CASTLE, 5);
    when_sitting(trek, 10);
    const Path first = trek->expedition->replay_path;

    *strchr(trek->book->sources[0].text, '\n') = ' ';
    when_resuming(trek);
    when_sitting(trek, 10);
    assert_contains(trek->expedition->replay_path.text, "part-2");
    cJSON *said = trek_verify(first.text);
    assert_int_equal(cJSON_GetObjectItem(said, "run_ticks")->valueint, 10);
    cJSON_Delete(said);
}

static void gold_written_into_a_save_makes_the_replay_irregular(void **state)
{
    Trek *trek = *state;
    trek_begin(trek, VENTURE_CASTLE, 5);
    when_sitting(trek, 10);
    when_resuming(trek);
    trek->expedition->journey.baggage.gold++;
    when_sitting(trek, 10);
    assert_status(trek->expedition->replay_path.text, "irregular");
}

static void a_seed_keeps_its_best_ending_and_the_list_stays_in_order(void **state)
{
    Endings *endings = NEW(Endings, 1);
    assert_int_equal(endings_add(endings, &(Ending){1, .depth = 4, .ticks = 900}), 0);
    assert_int_equal(endings_add(endings, &(Ending){2, .depth = 9, .won = true, .assisted = true}),
                     1);
    assert_int_equal(endings_add(endings, &(Ending){3, .depth = 4, .ticks = 800}), 0);
    assert_int_equal(endings_add(endings, &(Ending){1, .depth = 3}), -1);
    assert_int_equal(endings_add(endings, &(Ending){1, .depth = 5}), 0);
    assert_int_equal(endings->count, 3);
    for (uint64_t seed = 10; seed < 2 * (uint64_t)ANNALS_CAPACITY; seed++) {
        endings_add(endings, &(Ending){seed, .depth = 1});
    }
    assert_int_equal(endings->count, ANNALS_CAPACITY);
    assert_int_equal(endings->items[0].depth, 5);
    free(endings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_TREK(a_wipe_ends_the_run_for_good_and_enters_it_in_the_records),
        ON_A_TREK(bots_keep_their_places_on_a_landing),
        ON_A_TREK(a_death_is_on_disk_at_once_so_quitting_undoes_none),
        ON_A_TREK(a_save_opens_its_own_room_though_the_seed_would_now_make_another),
        ON_A_TREK(a_saved_room_that_is_damaged_is_made_again_and_the_player_is_told),
        ON_A_TREK(a_room_that_is_cleared_need_not_be_won_again),
        ON_A_TREK(to_leave_in_mid_fight_is_an_assist_and_to_leave_before_it_is_not),
        ON_A_TREK(a_hero_who_was_revived_falls_again_on_resuming_unless_alone),
        ON_A_TREK(a_replay_that_a_crash_cut_off_is_gone_on_with),
        ON_A_TREK(a_replay_of_other_rules_is_left_whole_and_the_run_goes_on_in_another),
        ON_A_TREK(gold_written_into_a_save_makes_the_replay_irregular),
        ON_A_TREK(a_seed_keeps_its_best_ending_and_the_list_stays_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
