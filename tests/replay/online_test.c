#include "net/test_party.h"
#include "replay/rehearsal.h"

static void each_of_four_lagging_peers_replays_to_its_own_hash(void **state)
{
    TestParty *test_party = *state;
    RunLog logs[HERO_COUNT] = {0};
    given_lag(test_party, 150, 0.05);
    given_room_file(test_party, "../replay/storeroom.json");
    FOR_EACH_HERO (seat) {
        MachineDef def = arrival(test_party, HERO_NAMES[seat], seat);
        def.game.watcher = run_log_watcher(&logs[seat]);
        when_arriving(test_party, def);
    }
    WITHIN(test_party, 5, all_together(test_party, ONLINE_LOBBY));
    when_the_set_starts(test_party, ALL_HEROES);

    Random random = {4};
    for (int frame = 0; frame < 40 * TICKS_PER_SECOND; frame++) {
        Machine *machine = &test_party->machines[frame % HERO_COUNT];
        flail(machine->commands, world_of(machine), &random);
        machine->commands[frame % HERO_COUNT].buttons |=
            world_of(machine)->tick > 500 && frame % 16 < 4 ? button_bit(BUTTON_RESET) : 0;
        when_a_frame_passes(test_party);
    }

    FOR_EACH_HERO (seat) {
        Error err;
        const Match *match = match_of(&test_party->machines[seat]);
        assert_true(run_log_finish(&logs[seat], match, &err));
        Replay *replay = replay_from(logs[seat].recorder);
        Verification *result = verification_on(replay);
        assert_true(result->online);
        assert_true(replay->attempt_count > 1);
        assert_int_equal(replay->attempt_count, match->attempts);
        assert_int_equal(world_hash(result->resim.world), world_hash(match->settled));

        Script script;
        assert_false(replay_to_script(replay, 0, &script, &err));
        assert_contains(err.text, "played online");
        verification_destroy(result);
        replay_destroy(replay);
        recorder_destroy(logs[seat].recorder);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_LAN_AND_AT_A_RELAY(each_of_four_lagging_peers_replays_to_its_own_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
