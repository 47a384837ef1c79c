/* A link that is alive is never given up, and a dead one soon is. */
#include "base/random.h"
#include "base/wall_clock.h"
#include "game/drivers/keep_alive.h"
#include "net/test_party.h"

enum { ANN, BEN, CAT, DAN, GAMES = 100, GAME_SECONDS = 6 };

static bool anyone_left(const TestParty *test_party)
{
    bool left = false;
    for (int i = 0; i < test_party->count; i++) {
        const Chat *chat = party_chat(party_of(&test_party->machines[i]));
        for (int age = 0; chat_line(chat, age) != NULL; age++) {
            left = left || strstr(chat_line(chat, age)->text, "has left") != NULL;
        }
    }
    return left;
}

static void nobody_is_dropped_in_100_games_at_300_ms_with_a_tenth_lost(void **state)
{
    TestParty *test_party = *state;
    Random random = {5};
    given_lag(test_party, 300, 0.1);
    GIVEN_PARTY(test_party, FOUR);
    given_room_file(test_party, "yard.json");
    for (int game = 0; game < GAMES; game++) {
        when_the_set_starts(test_party, ALL_HEROES);
        for (int turn = 0; turn < 4 * GAME_SECONDS; turn++) {
            FOR_EACH_HERO (seat) {
                command_set_move(&test_party->machines[seat].commands[seat],
                                 vec2_from_degrees(random_real(&random, 0, 360)));
            }
            when_seconds_pass(test_party, 0.25);
        }
        assert_false(anyone_left(test_party));
    }
    when_killed(test_party, &test_party->machines[DAN]);
    WITHIN(test_party, 5, chat_shows(&test_party->machines[BEN], "Dan has left."));
    WITHIN(test_party, 2,
           settled_of(&test_party->machines[BEN])->tick + TICKS_PER_SECOND >
               world_of(&test_party->machines[BEN])->tick);
}

static void the_others_play_on_while_a_hosts_or_a_guests_window_is_held(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 100, 0.05);
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER, HERO_WARRIOR);
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    const Machine *cat = &test_party->machines[CAT];
    for (Machine *held = test_party->machines; held < cat; held++) {
        held->stalled = true;
        for (int frame = 0; frame < 20 * TICKS_PER_SECOND; frame++) {
            when_a_frame_passes(test_party);
            net_driver_mind_links(held->net, test_party->now + held->clock_error);
            assert_in_range(world_of(cat)->tick - settled_of(cat)->tick, 0, TICKS_PER_SECOND);
        }
        held->stalled = false;
        when_seconds_pass(test_party, 1);
        assert_in_range(abs(world_of(held)->tick - world_of(cat)->tick), 0, 2);
    }
    assert_false(anyone_left(test_party));
    assert_int_equal(match_of(cat)->attempts, 1);
    assert_agreement(test_party);
}

static void a_thread_minds_the_links_for_as_long_as_they_are_lent_to_it(void **state)
{
    TestParty *test_party = *state;
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER);
    const Machine *ann = &test_party->machines[ANN];
    KeepAlive *keep_alive = keep_alive_create(ann->net);
    party_say(party_of(&test_party->machines[BEN]), "Still there?");
    for (int tries = 0; !chat_shows(ann, "Still there?"); tries++) {
        assert_true(tries < 20);
        keep_alive_begin(keep_alive, test_party->now + ann->clock_error);
        wall_sleep(0.5);
        keep_alive_end(keep_alive);
    }
    keep_alive_destroy(keep_alive);
    when_seconds_pass(test_party, 2);
    assert_true(chat_shows(&test_party->machines[BEN], "Still there?"));
    assert_false(anyone_left(test_party));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_LAN(nobody_is_dropped_in_100_games_at_300_ms_with_a_tenth_lost),
        ON_A_LAN_AND_AT_A_RELAY(the_others_play_on_while_a_hosts_or_a_guests_window_is_held),
        ON_A_LAN(a_thread_minds_the_links_for_as_long_as_they_are_lent_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
