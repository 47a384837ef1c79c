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
    const bool lacks_friends_commands = strstr(path, "0.1.0-guest") != NULL;
    if (simulation_is_compatible(replay->header.simulation) && !lacks_friends_commands) {
        verification_destroy(verification_on(replay));
    } else {
        assert_null(verify_replay(replay, &err));
        assert_contains(err.text, "older simulation");
    }

    TrackPlayer player = {0};
    const int attempt = replay_best_attempt(replay);
    track_player_begin(&player, replay, attempt);
    track_player_advance(&player, replay->attempts[attempt].end.tick);
    assert_int_equal(player.world->outcome, OUTCOME_CLEARED);
    assert_int_equal(player.world->enemies_left, 0);
    assert_int_equal(world_breach_ticks(player.world), replay->attempts[attempt].end.breach_ticks);
    track_player_free(&player);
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
