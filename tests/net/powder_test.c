/* Props over the whole protocol, with poses thinned out and packets lost. */
#include "net/test_party.h"

static void assert_same_cover(const World *host, const World *guest)
{
    for (int i = 0; i < host->prop_count; i++) {
        const Shape here = world_shape_of(host, actor_prop(i));
        const Shape there = world_shape_of(guest, actor_prop(i));
        assert_int_equal(guest->props[i].state, host->props[i].state);
        if (prop_stands(&host->props[i])) {
            assert_near(vec2_distance(here.centre, there.centre), 0, 1e-9);
            assert_near(vec2_distance(here.facing, there.facing), 0, 1e-9);
        }
    }
}

static void when_four_start_at_250_ms(TestParty *test_party)
{
    given_lag(test_party, 250, 0.05);
    GIVEN_PARTY(test_party, FOUR);
    given_room_file(test_party, "powder.json");
    when_the_set_starts(test_party, ALL_HEROES);
}

static void then_all_have_the_same_dead_and_cover(TestParty *test_party)
{
    assert_agreement(test_party);
    for (int i = 1; i < test_party->count; i++) {
        assert_same_cover(world_of(&test_party->machines[0]), world_of(&test_party->machines[i]));
    }
}

static void a_guests_keg_chain_leaves_the_same_dead_and_cover_on_all_four_peers(void **state)
{
    TestParty *test_party = *state;
    Machine *hunter = &test_party->machines[HERO_HUNTER];
    when_four_start_at_250_ms(test_party);
    command_set_aim(&hunter->commands[HERO_HUNTER], vec2(9.5, 3.5));
    when_pressing(test_party, hunter, HERO_HUNTER, BUTTON_ATTACK);
    when_seconds_pass(test_party, 4);
    assert_int_equal(world_of(hunter)->outcome, OUTCOME_CLEARED);
    assert_non_null(event_seen(hunter, EVENT_LANDED, (Actor){0}));
    then_all_have_the_same_dead_and_cover(test_party);
}

static void a_crate_that_a_guest_shoves_comes_to_rest_in_one_place_for_all(void **state)
{
    TestParty *test_party = *state;
    Machine *rogue = &test_party->machines[HERO_ROGUE];
    when_four_start_at_250_ms(test_party);
    command_set_move(&rogue->commands[HERO_ROGUE], vec2(0, -1));
    WITHIN(test_party, 3, world_of(rogue)->heroes[HERO_ROGUE].at.y < 3.55);
    command_set_move(&rogue->commands[HERO_ROGUE], vec2(1, 0));
    WITHIN(test_party, 2, world_of(rogue)->props[0].at.x > 7);
    command_set_move(&rogue->commands[HERO_ROGUE], vec2(0, 0));
    when_seconds_pass(test_party, 1);
    assert_true(world_of(rogue)->props[0].at.x > 7);
    then_all_have_the_same_dead_and_cover(test_party);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_LAN_AND_AT_A_RELAY(
            a_guests_keg_chain_leaves_the_same_dead_and_cover_on_all_four_peers),
        ON_A_LAN(a_crate_that_a_guest_shoves_comes_to_rest_in_one_place_for_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
