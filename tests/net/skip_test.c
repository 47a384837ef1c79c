/* The walks that a party skips, on a bad line. */
#include "game/verify/verification.h"
#include "net/test_party.h"

enum { PEERS = 3, ROOMS = 3, SEEDS = 6 };

static const HeroClass SEATS[PEERS] = {HERO_HUNTER, HERO_MAGE, HERO_ROGUE};
static const Vec2 SPOTS[PEERS] = {{17.5, 1.5}, {15.5, 3.5}, {13.5, 1.5}};

/* The Warrior, who is a bot, clears it. */
static const char LONG_HALL[] =
    "{\"format\": 1, \"name\": \"Long hall\", \"tiles\": ["
    "\"########################################\","
    "\"#...................#..................#\","
    "\"#...................D..................E\","
    "\"#...................#..................#\","
    "\"########################################\"],"
    "\"starts\": {\"mage\": [1.5, 3.5], \"hunter\": [3.5, 1.5], \"warrior\": [18.5, 2.5],"
    "             \"rogue\": [1.5, 1.5]},"
    "\"enemies\": [{\"kind\": \"swordsman\", \"at\": [23.5, 2.5], \"alert\": \"asleep\"}]}";

static void load_plans(void *self, Match *match)
{
    (void)self;
    for (int room = 0; room < match->def.set->count; room++) {
        for (int i = 0; i < PEERS; i++) {
            orders_add_point(&match->plans[room].orders[SEATS[i]], SPOTS[i]);
        }
        orders_toggle_target(&match->plans[room].orders[HERO_WARRIOR], actor_enemy(0));
    }
}

static void save_plans(void *self, const Match *match)
{
    (void)self;
    (void)match;
}

static void given_a_party_with_a_plan(TestParty *test_party, uint64_t seed)
{
    static const Campaign NO_CAMPAIGN;
    static const GameOwner OWNER = {"Ann", "", .campaign = &NO_CAMPAIGN, load_plans, save_plans};
    test_party->lag.seed = seed;
    given_lag(test_party, 250, 0.05);
    for (int room = 0; room < ROOMS; room++) {
        given_room_text(test_party, LONG_HALL);
        test_party->set->sources[room].is_a_file = true;
    }
    for (int i = 0; i < PEERS; i++) {
        MachineDef def = arrival(test_party, HERO_NAMES[SEATS[i]], SEATS[i]);
        def.game = (GameDef){.owner = &OWNER, .count_waits = true};
        when_arriving(test_party, def)->game->assists.begin_in_place = true;
    }
    WITHIN(test_party, 5, all_together(test_party, ONLINE_LOBBY));
    assert_true(game_start_set(test_party->machines[0].game, test_party->book, test_party->set,
                               ALL_HEROES));
    WITHIN(test_party, 30, all_together(test_party, ONLINE_PLAYING));
}

static void assert_all_in_place(const TestParty *test_party)
{
    for (int peer = 0; peer < PEERS; peer++) {
        for (int i = 0; i < PEERS && test_party->machines[peer].game != NULL; i++) {
            const Vec2 at = world_of(&test_party->machines[peer])->heroes[SEATS[i]].at;
            assert_near(vec2_distance(at, SPOTS[i]), 0, 0.3);
        }
    }
}

static void when_a_guest_calls_both_counts(TestParty *test_party)
{
    const Machine *host = &test_party->machines[0];
    Machine *guest = &test_party->machines[1];
    const int room = match_of(host)->run.room;
    when_pressing(test_party, guest, HERO_MAGE, BUTTON_COUNTDOWN);
    WITHIN(test_party, 10, world_of(guest)->outcome == OUTCOME_CLEARED);
    when_seconds_pass(test_party, 0.5);
    assert_agreement(test_party);
    when_pressing(test_party, guest, HERO_MAGE, BUTTON_COUNTDOWN);
    WITHIN(test_party, 1.5, match_of(host)->run.room != room || game_is_over(host->game));
}

static void assert_replay_verifies_to(const Game *game, int run_ticks)
{
    Error err;
    Replay *replay = replay_of_recorder(game_last_recording(game), &err);
    assert_non_null(replay);
    Verification *result = verify_replay(replay, &err);
    assert_non_null(result);
    assert_true(result->watch.finished && !result->watch.irregular);
    assert_int_equal(result->watch.ticks, run_ticks);
    verification_destroy(result);
    replay_destroy(replay);
}

static void a_party_begins_in_place_leaves_at_a_press_and_verifies_to_one_time(void **state)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        test_party_tear_down(state);
        test_party_on_a_lan(state);
        TestParty *test_party = *state;
        given_a_party_with_a_plan(test_party, seed);
        for (int room = 0; room < ROOMS; room++) {
            when_seconds_pass(test_party, 1.7);
            assert_all_in_place(test_party);
            when_a_guest_calls_both_counts(test_party);
        }
        WITHIN(test_party, 2, all_together(test_party, ONLINE_FINISHED));
        for (int i = 0; i < PEERS; i++) {
            const Game *game = test_party->machines[i].game;
            assert_int_equal(game->play.flags, 0);
            assert_true(speedrun_is_ranked(game->play.speedrun));
            assert_replay_verifies_to(game, match_run_ticks(match_of(&test_party->machines[0])));
        }
    }
}

static void a_new_host_skips_the_walk_that_the_old_one_was_lost_in(void **state)
{
    TestParty *test_party = *state;
    const Machine *guest = &test_party->machines[2];
    given_a_party_with_a_plan(test_party, 0);
    WITHIN(test_party, 1, world_of(guest)->tick > 20);
    assert_true(game_is_skipping(guest->game));
    when_killed(test_party, &test_party->machines[0]);
    WITHIN(test_party, 10, all_together(test_party, ONLINE_PLAYING));
    when_seconds_pass(test_party, 2);
    assert_all_in_place(test_party);
}

static void a_new_host_ends_practice_and_the_set_goes_on_with_its_plan(void **state)
{
    TestParty *test_party = *state;
    given_a_party_with_a_plan(test_party, 0);
    Game *host = test_party->machines[0].game;
    const Game *guest = test_party->machines[2].game;
    when_seconds_pass(test_party, 2);
    when_a_guest_calls_both_counts(test_party);
    when_seconds_pass(test_party, 2);
    Course course;
    course_of_room(&course, test_party->set, 0);
    game_start(host, (AttemptDef){test_party->book, &course, MODE_PRACTICE, .nested = true,
                                  .party = ALL_HEROES});
    when_seconds_pass(test_party, 5);
    assert_ptr_equal(guest->mode, &PRACTICE_MODE);
    when_killed(test_party, &test_party->machines[0]);
    WITHIN(test_party, 10, all_together(test_party, ONLINE_PLAYING));
    game_return(test_party->machines[game_leads(guest) ? 2 : 1].game);
    when_seconds_pass(test_party, 5);
    assert_ptr_equal(guest->mode, &SET_MODE);
    assert_int_equal(guest->play.match->run.room, 1);
    assert_all_in_place(test_party);
}

static void a_castle_run_crosses_sets_and_verifies_to_one_time(void **state)
{
    TestParty *test_party = *state;
    given_a_party_with_a_plan(test_party, 0);
    Game *host = test_party->machines[0].game;
    Course castle = {.scope = SCOPE_CASTLE};
    course_add_set(&castle, test_party->set);
    course_add_set(&castle, test_party->set);
    game_start(host, (AttemptDef){test_party->book, &castle, MODE_SPEEDRUN, .party = ALL_HEROES});
    when_seconds_pass(test_party, 3);
    for (int room = 0; room < castle.room_count; room++) {
        when_seconds_pass(test_party, 2);
        when_a_guest_calls_both_counts(test_party);
    }
    WITHIN(test_party, 2, all_together(test_party, ONLINE_FINISHED));
    for (int i = 0; i < PEERS; i++) {
        assert_true(speedrun_is_ranked(test_party->machines[i].game->play.speedrun));
        assert_replay_verifies_to(test_party->machines[i].game, host->play.speedrun->watch.ticks);
    }
}

static void a_change_of_speed_in_a_skip_marks_the_run_and_keeps_everyone_in_step(void **state)
{
    TestParty *test_party = *state;
    given_a_party_with_a_plan(test_party, 0);
    Game *host = test_party->machines[0].game;
    WITHIN(test_party, 1, host->play.match->world->tick > 20);
    host->assists.speed = 30;
    when_seconds_pass(test_party, 0.5);
    host->assists.speed = 100;
    when_seconds_pass(test_party, 2);
    assert_all_in_place(test_party);
    for (int i = 0; i < PEERS; i++) {
        const Play *play = &test_party->machines[i].game->play;
        assert_near(play->match->world->tick, host->play.match->world->tick, 2);
        assert_int_equal(play->flags, 1U << REPLAY_ASSISTED);
    }
}

static void a_latecomer_learns_that_the_run_was_assisted(void **state)
{
    TestParty *test_party = *state;
    given_a_party_with_a_plan(test_party, 1);
    Game *host = test_party->machines[0].game;
    game_flag(host, REPLAY_ASSISTED);
    game_send(host, host->play.def);
    const Machine *late = when_arriving(test_party, arrival(test_party, "Dan", HERO_WARRIOR));
    WITHIN(test_party, 30, all_together(test_party, ONLINE_PLAYING));
    assert_true(game_is_assisted(late->game));

    game_start_over(host);
    when_seconds_pass(test_party, 3);
    assert_false(game_is_assisted(late->game) || game_is_assisted(host));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_LAN(a_party_begins_in_place_leaves_at_a_press_and_verifies_to_one_time),
        ON_A_LAN(a_new_host_skips_the_walk_that_the_old_one_was_lost_in),
        ON_A_LAN(a_new_host_ends_practice_and_the_set_goes_on_with_its_plan),
        ON_A_LAN(a_castle_run_crosses_sets_and_verifies_to_one_time),
        ON_A_LAN(a_change_of_speed_in_a_skip_marks_the_run_and_keeps_everyone_in_step),
        ON_A_LAN(a_latecomer_learns_that_the_run_was_assisted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
