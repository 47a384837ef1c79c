/* Replays from released versions. They are never made again: if one stops verifying, the
 * simulation has changed, and OLDEST_COMPATIBLE_SIMULATION must rise. */
#include "replay/rehearsal.h"
#include "replay/track_player.h"

static void check(const char *path)
{
    Error err;
    Replay *replay = replay_load(path, &err);
    if (replay == NULL) {
        fail_msg("%s", err.text);
    }
    assert_non_null(replay);
    assert_string_equal(replay->damage.text, "");
    if (simulation_is_compatible(replay->label.simulation)) {
        verdict_destroy(verdict_on(replay));
    } else {
        assert_null(verdict_reach(replay, &err));
        assert_contains(err.text, "older simulation");
    }

    Puppet puppet = {0};
    const int attempt = replay_best_attempt(replay);
    puppet_begin(&puppet, replay, attempt);
    puppet_advance(&puppet, replay->attempts[attempt].end.tick);
    assert_int_equal(puppet.world->outcome, OUTCOME_CLEARED);
    assert_int_equal(puppet.world->enemies_left, 0);
    assert_int_equal(world_breach_ticks(puppet.world), replay->attempts[attempt].end.breach_ticks);
    puppet_free(&puppet);
    replay_destroy(replay);
}

static void every_kept_replay_opens_shows_its_clear_and_verifies_or_is_called_older(void **state)
{
    Listing listing;
    assert_true(folder_list(SOURCE_DIR "/tests/replay/kept", &listing, &(Error){""}));
    assert_true(listing.count > 0);
    for (int i = 0; i < listing.count; i++) {
        check(listing.paths[i].text);
    }
    listing_free(&listing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kept_replay_opens_shows_its_clear_and_verifies_or_is_called_older),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
