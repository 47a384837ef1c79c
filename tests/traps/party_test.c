#include "game/speedrun.h"
#include "game/verify/verification.h"
#include "net/test_party.h"
#include "support/speedrun.h"

enum { ROOMS = 6, REACHED = 5 };

typedef struct {
    Course course;
    Speedrun *run;
} Timekeeper;

static void keep_time(void *self, const Match *match, const TickInput *input)
{
    Timekeeper *keeper = self;
    if (keeper->run == NULL) {
        course_of_set(&keeper->course, match->def.set);
        keeper->run = speedrun_create(&(SpeedrunDef){match->def.book, &keeper->course,
                                                     category_of(&keeper->course, match->def.book),
                                                     .folder = "", .player = "Ben"});
    }
    speedrun_note(keeper->run, match, input);
}

static void when_the_warrior_strolls_through(TestParty *test_party, Machine *warrior)
{
    const Run *run = &match_of(warrior)->run;
    const int room = run->room;
    WITHIN(test_party, 2, world_of(warrior)->tick > 0);
    when_pressing(test_party, warrior, HERO_WARRIOR, BUTTON_ATTACK);
    command_set_move(&warrior->commands[HERO_WARRIOR], vec2(1, 0));
    WITHIN(test_party, 5, run->room != room || run->finished);
    warrior->commands[HERO_WARRIOR] = (Command){0};
}

static void lose_the_host_in_room_five(TestParty *test_party, bool politely)
{
    static Timekeeper keeper;
    keeper.run = NULL;
    given_lag(test_party, 100, 0.05);
    GIVEN_PARTY(test_party, HERO_MAGE);
    MachineDef def = arrival(test_party, "Ben", HERO_WARRIOR);
    def.game.watcher = (MatchWatcher){keep_time, &keeper};
    Machine *guest = when_arriving(test_party, def);
    for (int room = 0; room < ROOMS; room++) {
        given_room_file(test_party, "../replay/stroll.json");
    }
    when_the_set_starts(test_party, ALL_HEROES);
    for (int room = 1; room < REACHED; room++) {
        when_the_warrior_strolls_through(test_party, guest);
    }
    when_seconds_pass(test_party, 1);
    const Split fourth = keeper.run->watch.splits[REACHED - 2];

    if (politely) {
        when_quitting(&test_party->machines[0]);
    } else {
        when_killed(test_party, &test_party->machines[0]);
    }
    WITHIN(test_party, 4, net_driver_phase(guest->net) == ONLINE_SEARCHING);
    assert_contains(net_driver_status(guest->net).text,
                    politely ? "The host has left" : "Contact is lost");
    WITHIN(test_party, 10, all_together(test_party, ONLINE_PLAYING));
    assert_int_equal(match_of(guest)->run.room + 1, REACHED);
    for (int room = REACHED; room <= ROOMS; room++) {
        when_the_warrior_strolls_through(test_party, guest);
    }

    Error err;
    speedrun_end(keeper.run);
    Replay *replay = replay_of_recorder(keeper.run->log.recorder, &err);
    Verification *result = verify_replay(replay, &err);
    assert_non_null(result);
    assert_true(result->watch.finished && fourth.run_ticks > 0);
    assert_int_equal(result->watch.splits[REACHED - 2].run_ticks, fourth.run_ticks);
    assert_int_equal(result->watch.ticks, keeper.run->watch.ticks);
    verification_destroy(result);
    replay_destroy(replay);
    speedrun_destroy(keeper.run);
}

static void a_run_keeps_its_splits_and_replay_when_the_host_quits_in_room_five(void **state)
{
    lose_the_host_in_room_five(*state, true);
}

static void a_run_keeps_its_splits_and_replay_when_the_host_is_killed_in_room_five(void **state)
{
    lose_the_host_in_room_five(*state, false);
}

static void a_host_that_is_still_loading_answers_at_once_with_its_players(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 100, 0);
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER);
    given_room_file(test_party, "yard.json");
    NetDriver *host = test_party->machines[0].net;
    test_party->machines[1].stalled = true;
    assert_true(game_start_set(test_party->machines[0].game, test_party->book, test_party->set,
                               ALL_HEROES));

    const Machine *late = when_starting(test_party, arrival(test_party, "Cat", NO_HERO));
    WITHIN(test_party, 1, net_driver_phase(late->net) == ONLINE_LOADING);
    assert_int_equal(roster_size(roster_of(late)), 3);
    when_seconds_pass(test_party, 1);
    assert_int_equal(net_driver_phase(host), ONLINE_LOADING);
    assert_contains(net_driver_status(late->net).text, "Waiting for the others");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_LAN(a_run_keeps_its_splits_and_replay_when_the_host_quits_in_room_five),
        ON_A_LAN(a_run_keeps_its_splits_and_replay_when_the_host_is_killed_in_room_five),
        ON_A_LAN(a_host_that_is_still_loading_answers_at_once_with_its_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
