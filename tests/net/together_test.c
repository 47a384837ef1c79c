/* Staying together: latecomers, drops, stalls and changes of host. */
#include "net/test_party.h"

static Machine *machine(TestParty *test_party, int index)
{
    return &test_party->machines[index];
}

static void when_walking_east(TestParty *test_party, Machine *player, HeroClass seat,
                              double seconds)
{
    WITHIN(test_party, 1, world_of(player)->tick > 0);
    command_set_move(&player->commands[seat], vec2(1, 0));
    when_seconds_pass(test_party, seconds);
    command_set_move(&player->commands[seat], vec2(0, 0));
}

/* In the yard, the Hunter opens the door and shoots the nearest of the two who still stand. */
static void when_the_hunter_kills(TestParty *test_party, Machine *hunter)
{
    const int left = world_of(hunter)->enemies_left;
    command_set_aim(&hunter->commands[HERO_HUNTER], vec2(14.5, 2.5));
    when_walking_east(test_party, hunter, HERO_HUNTER, 0.4);
    when_seconds_pass(test_party, 0.5);
    when_pressing(test_party, hunter, HERO_HUNTER, BUTTON_ATTACK);
    WITHIN(test_party, 1, world_of(hunter)->enemies_left == left - 1);
}

static void when_the_yard_is_left(TestParty *test_party, Machine *hunter)
{
    const Run *run = &match_of(hunter)->run;
    const int room = run->room;
    while (world_of(hunter)->enemies_left > 0) {
        when_the_hunter_kills(test_party, hunter);
    }
    command_set_move(&hunter->commands[HERO_HUNTER], vec2(1, 0));
    WITHIN(test_party, 5, run->room != room || run->finished);
    hunter->commands[HERO_HUNTER] = (Command){0};
    when_seconds_pass(test_party, 1);
}

static void given_four_in_the_second_yard(TestParty *test_party)
{
    given_lag(test_party, 100, 0.05);
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_WARRIOR, HERO_HUNTER, HERO_ROGUE);
    given_room_file(test_party, "yard.json");
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    when_the_yard_is_left(test_party, machine(test_party, 2));
    when_the_hunter_kills(test_party, machine(test_party, 2));
    when_seconds_pass(test_party, 1);
}

static void assert_all_in_second_yard(TestParty *test_party, int enemies_left)
{
    static const HeroClass seats[] = {HERO_MAGE, HERO_WARRIOR, HERO_HUNTER, HERO_ROGUE};
    for (int i = 0; i < PARTY_SIZE; i++) {
        const Machine *peer = machine(test_party, i);
        if (peer->net != NULL) {
            assert_int_equal(net_driver_seats(peer->net), hero_bit(seats[i]));
            assert_int_equal(match_of(peer)->run.room, 1);
            assert_true(match_of(peer)->run.splits[0].breach_ticks > 0);
            assert_int_equal(match_of(peer)->world->enemies_left, enemies_left);
        }
    }
    assert_agreement(test_party);
}

static void a_latecomer_takes_over_a_bot_and_sees_the_room_as_it_is(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 250, 0.05);
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER);
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    when_the_hunter_kills(test_party, machine(test_party, 1));
    /* More claims than one packet, or one window, holds. */
    command_set_aim(&machine(test_party, 1)->commands[HERO_HUNTER], vec2(0, 2.5));
    machine(test_party, 1)->commands[HERO_HUNTER].buttons = button_bit(BUTTON_ATTACK);
    when_seconds_pass(test_party, 900);

    Machine *late = when_arriving(test_party, arrival(test_party, "Cat", HERO_ROGUE));
    WITHIN(test_party, 5, all_together(test_party, ONLINE_PLAYING));
    assert_agreement(test_party);
    assert_int_equal(world_of(late)->enemies_left, 1);
    assert_int_equal(world_tile(world_of(late), (Cell){5, 2}), TILE_OPEN_DOOR);
    assert_near(world_of(late)->heroes[HERO_HUNTER].at.x,
                world_of(machine(test_party, 1))->heroes[HERO_HUNTER].at.x, 0.01);

    when_walking_east(test_party, late, HERO_ROGUE, 0.3);
    when_seconds_pass(test_party, 1);
    assert_near(world_of(machine(test_party, 1))->heroes[HERO_ROGUE].at.x, 3.3, 0.3);
}

static void one_who_joins_during_the_countdown_gets_go_with_the_rest(void **state)
{
    TestParty *test_party = *state;
    GIVEN_PARTY(test_party, HERO_MAGE);
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    when_seconds_pass(test_party, 2);
    when_pressing(test_party, machine(test_party, 0), HERO_MAGE, BUTTON_COUNTDOWN);
    const Machine *late = when_arriving(test_party, arrival(test_party, "Ben", NO_HERO));
    when_seconds_pass(test_party, 4);
    assert_true(late->go_at > 0);
    assert_near(late->go_at, machine(test_party, 0)->go_at, 1.0 / TICKS_PER_SECOND);
}

static void every_peer_has_the_checkpoint_even_one_who_joins_at_the_results(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 100, 0.05);
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER);
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    when_the_yard_is_left(test_party, machine(test_party, 1));
    const Machine *late = when_arriving(test_party, arrival(test_party, "Cat", NO_HERO));
    WITHIN(test_party, 3, all_together(test_party, ONLINE_FINISHED));
    const int ticks = match_run_ticks(match_of(machine(test_party, 0)));
    assert_int_equal(match_run_ticks(match_of(late)), ticks);
    assert_string_equal(match_of(late)->def.set->id, "01-trial");

    when_quitting(machine(test_party, 0));
    WITHIN(test_party, 10, all_together(test_party, ONLINE_FINISHED));
    assert_int_equal(match_run_ticks(match_of(late)), ticks);
    party_return_to_lobby(party_of(machine(test_party, 1)));
    WITHIN(test_party, 2, all_together(test_party, ONLINE_LOBBY));
}

static void a_bot_stands_in_for_a_dropped_player_within_five_seconds(void **state)
{
    TestParty *test_party = *state;
    given_four_in_the_second_yard(test_party);
    when_killed(test_party, machine(test_party, 2));
    WITHIN(test_party, 5, all_together(test_party, ONLINE_PLAYING));
    assert_true(chat_shows(machine(test_party, 3), "Cat has left."));

    /* The orders come from a guest, and the bot plays on the host. */
    Plan *plan = match_plan(match_of(machine(test_party, 3)));
    orders_toggle_target(&plan->orders[HERO_HUNTER], actor_enemy(1));
    when_pressing(test_party, machine(test_party, 3), HERO_ROGUE, BUTTON_COUNTDOWN);
    WITHIN(test_party, 10, world_of(machine(test_party, 1))->outcome == OUTCOME_CLEARED);
}

static void a_player_who_restarts_at_once_gets_the_same_seat_in_a_full_party(void **state)
{
    TestParty *test_party = *state;
    given_four_in_the_second_yard(test_party);
    const Vec2 where = world_of(machine(test_party, 2))->heroes[HERO_HUNTER].at;
    when_killed(test_party, machine(test_party, 2));
    Machine *again = when_arriving(test_party, arrival(test_party, "Cat", NO_HERO));
    WITHIN(test_party, 3, all_together(test_party, ONLINE_PLAYING));
    assert_int_equal(net_driver_seats(again->net), hero_bit(HERO_HUNTER));
    assert_near(world_of(again)->heroes[HERO_HUNTER].at.x, where.x, 0.1);
    assert_all_in_second_yard(test_party, 1);
    when_the_yard_is_left(test_party, again);
    assert_true(all_together(test_party, ONLINE_FINISHED));
}

static void when_the_host_is_killed_another_takes_over_at_the_start_of_the_room(void **state)
{
    TestParty *test_party = *state;
    given_four_in_the_second_yard(test_party);
    const int ticks =
        run_ticks(&match_of(machine(test_party, 1))->run, settled_of(machine(test_party, 1)), 2);
    when_killed(test_party, machine(test_party, 0));
    WITHIN(test_party, 10, all_together(test_party, ONLINE_PLAYING));
    assert_all_in_second_yard(test_party, 2);
    assert_true(match_run_ticks(match_of(machine(test_party, 2))) >= ticks);
    assert_true(chat_shows(machine(test_party, 3), "Ben is now the host."));
    when_the_yard_is_left(test_party, machine(test_party, 2));
    assert_true(all_together(test_party, ONLINE_FINISHED));
}

static void given_one_attempt_for(TestParty *test_party, HeroSet party)
{
    given_room_file(test_party, "door.json");
    GIVEN_PARTY(test_party, FOUR);
    Course course;
    course_of_set(&course, test_party->set);
    assert_true(game_start(
        machine(test_party, 0)->game,
        (AttemptDef){test_party->book, &course, .mode = MODE_EXPEDITION, .party = party}));
    WITHIN(test_party, 30, all_together(test_party, ONLINE_PLAYING));
}

static void when_the_warrior_walks_to_death(TestParty *test_party)
{
    const HeroClass hero = HERO_WARRIOR;
    command_set_move(&machine(test_party, (int)hero)->commands[hero], vec2(1, 0));
    WITHIN(test_party, 10, world_of(machine(test_party, 0))->heroes[hero].life == LIFE_DEAD);
    when_seconds_pass(test_party, 1);
}

static void
with_one_try_a_fight_that_a_lost_host_undoes_costs_no_hero_and_marks_the_run(void **state)
{
    TestParty *test_party = *state;
    given_one_attempt_for(test_party, hero_bit(HERO_WARRIOR) | hero_bit(HERO_ROGUE));
    when_the_warrior_walks_to_death(test_party);
    when_quitting(machine(test_party, 0));
    when_seconds_pass(test_party, 5);
    assert_true(all_together(test_party, ONLINE_PLAYING));
    assert_int_equal(match_of(machine(test_party, 1))->run.fallen, 0);
    assert_true(game_is_assisted(machine(test_party, 1)->game));
}

static void with_one_attempt_a_wipe_stands_whoever_hosts(void **state)
{
    TestParty *test_party = *state;
    given_one_attempt_for(test_party, hero_bit(HERO_WARRIOR));
    when_the_warrior_walks_to_death(test_party);
    assert_int_equal(world_of(machine(test_party, 1))->outcome, OUTCOME_WIPED);
    when_quitting(machine(test_party, 0));
    WITHIN(test_party, 5, all_together(test_party, ONLINE_LOBBY));
}

static void with_one_attempt_a_rehearsal_marks_the_run_even_in_a_pause(void **state)
{
    TestParty *test_party = *state;
    given_one_attempt_for(test_party, ALL_HEROES);
    game_pause(machine(test_party, 0)->game, true);
    when_seconds_pass(test_party, 1);
    assert_false(game_is_assisted(machine(test_party, 0)->game));
    match_of(machine(test_party, 1))->shown = (ShownRehearsal){.id = 1, .beat = 1};
    when_seconds_pass(test_party, 1);
    for (int i = 0; i < PARTY_SIZE; i++) {
        assert_true(game_is_assisted(machine(test_party, i)->game));
    }
}

static void when_the_host_quits_its_player_can_come_back_by_any_friends_invite(void **state)
{
    TestParty *test_party = *state;
    given_four_in_the_second_yard(test_party);
    when_quitting(machine(test_party, 0));
    WITHIN(test_party, 4, all_together(test_party, ONLINE_PLAYING));

    MachineDef def = arrival(test_party, "Ann", NO_HERO);
    def.session.invite = session_invite(net_driver_session(machine(test_party, 3)->net));
    const Machine *again = when_arriving(test_party, def);
    WITHIN(test_party, 3, all_together(test_party, ONLINE_PLAYING));
    assert_int_equal(net_driver_seats(again->net), hero_bit(HERO_MAGE));
}

static void a_guest_sends_a_caller_on_to_its_host(void **state)
{
    TestParty *test_party = *state;
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER);
    MachineDef def = arrival(test_party, "Cat", NO_HERO);
    def.session.invite.endpoint = address_endpoint(machine(test_party, 1)->address);
    when_arriving(test_party, def);
    WITHIN(test_party, 1, all_together(test_party, ONLINE_LOBBY));
}

static void an_invites_addresses_are_tried_together_and_the_dead_cost_nothing(void **state)
{
    TestParty *test_party = *state;
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER);
    MachineDef def = arrival(test_party, "Cat", NO_HERO);
    def.session.invite.endpoint = (Endpoint){"10.9.9.9", GAME_PORT};
    invite_add(&def.session.invite, machine(test_party, 1)->address);
    invite_add(&def.session.invite, machine(test_party, 0)->address);
    when_starting(test_party, def);
    WITHIN(test_party, 1, all_together(test_party, ONLINE_LOBBY));
}

static void the_way_back_leads_to_the_party_whoever_hosts_it_by_then(void **state)
{
    TestParty *test_party = *state;
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER, HERO_ROGUE);
    MachineDef def = arrival(test_party, "Cat", NO_HERO);
    def.session.invite = session_way_back(net_driver_session(machine(test_party, 2)->net));
    when_quitting(machine(test_party, 2));
    when_quitting(machine(test_party, 0));
    when_seconds_pass(test_party, 5);
    assert_int_equal(net_driver_phase(when_arriving(test_party, def)->net), ONLINE_LOBBY);
}

static void a_guest_who_is_cut_off_for_minutes_does_not_blame_the_host_and_comes_back(void **state)
{
    TestParty *test_party = *state;
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER);
    const Machine *guest = machine(test_party, 1);
    memory_net_cut(test_party->net, guest->address, true);
    WITHIN(test_party, 5, net_driver_phase(guest->net) == ONLINE_SEARCHING);
    assert_contains(net_driver_status(guest->net).text, "your connection");
    when_seconds_pass(test_party, 90);
    assert_contains(chat_line(party_chat(net_driver_party(guest->net)), 2)->text,
                    "your own connection");
    memory_net_cut(test_party->net, guest->address, false);
    WITHIN(test_party, 10, all_together(test_party, ONLINE_LOBBY));
    assert_false(net_driver_hosts(guest->net));
}

static void the_last_one_left_takes_over_within_ten_seconds(void **state)
{
    TestParty *test_party = *state;
    given_four_in_the_second_yard(test_party);
    for (int i = 0; i < 3; i++) {
        when_killed(test_party, machine(test_party, i));
    }
    WITHIN(test_party, 10, all_together(test_party, ONLINE_PLAYING));
    assert_all_in_second_yard(test_party, 2);
}

static void a_host_that_had_only_stalled_comes_back_as_a_guest(void **state)
{
    TestParty *test_party = *state;
    given_four_in_the_second_yard(test_party);
    machine(test_party, 0)->stalled = true;
    when_seconds_pass(test_party, 10);
    when_the_hunter_kills(test_party, machine(test_party, 2));
    machine(test_party, 0)->stalled = false;
    when_a_frame_passes(test_party);
    WITHIN(test_party, 5, all_together(test_party, ONLINE_PLAYING));
    assert_false(net_driver_hosts(machine(test_party, 0)->net));
    assert_all_in_second_yard(test_party, 1);
}

static void a_guest_who_stalls_or_is_cut_off_costs_the_others_nothing(void **state)
{
    TestParty *test_party = *state;
    given_four_in_the_second_yard(test_party);
    machine(test_party, 1)->stalled = true;
    when_seconds_pass(test_party, 10);
    machine(test_party, 1)->stalled = false;
    when_a_frame_passes(test_party);
    WITHIN(test_party, 5, all_together(test_party, ONLINE_PLAYING));

    memory_net_cut(test_party->net, machine(test_party, 3)->address, true);
    when_seconds_pass(test_party, 15);
    memory_net_cut(test_party->net, machine(test_party, 3)->address, false);
    WITHIN(test_party, 10, all_together(test_party, ONLINE_PLAYING));
    assert_true(net_driver_hosts(machine(test_party, 0)->net));
    assert_all_in_second_yard(test_party, 1);
}

static void
of_two_the_host_keeps_the_room_through_an_outage_but_not_through_its_own_stall(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 100, 0.05);
    GIVEN_PARTY(test_party, HERO_HUNTER, HERO_MAGE);
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    memory_net_cut(test_party->net, machine(test_party, 1)->address, true);
    when_the_hunter_kills(test_party, machine(test_party, 0));
    when_seconds_pass(test_party, 15);
    memory_net_cut(test_party->net, machine(test_party, 1)->address, false);
    WITHIN(test_party, 10, all_together(test_party, ONLINE_PLAYING));
    assert_int_equal(world_of(machine(test_party, 1))->enemies_left, 1);

    machine(test_party, 0)->stalled = true;
    when_seconds_pass(test_party, 10);
    machine(test_party, 0)->stalled = false;
    when_a_frame_passes(test_party);
    WITHIN(test_party, 5, all_together(test_party, ONLINE_PLAYING));
    assert_true(net_driver_hosts(machine(test_party, 1)->net));
}

static void a_party_comes_together_again_when_its_relay_has_crashed_and_come_back(void **state)
{
    TestParty *test_party = *state;
    given_four_in_the_second_yard(test_party);
    memory_net_cut(test_party->net, RELAY_ADDRESS, true);
    when_seconds_pass(test_party, 20);
    relay_destroy(test_party->relay);
    transport_destroy(test_party->relay_socket);
    test_party->relay_socket = memory_net_plug(test_party->net, RELAY_ADDRESS, RELAY_CONNS);
    test_party->relay = relay_create(test_party->relay_socket);
    WITHIN(test_party, 10, all_together(test_party, ONLINE_PLAYING));
    assert_all_in_second_yard(test_party, world_of(machine(test_party, 0))->enemies_left);
}

static void a_stall_of_any_length_ends_with_one_party_and_every_seat_kept(void **state)
{
    TestParty *test_party = *state;
    given_four_in_the_second_yard(test_party);
    for (int round = 0; round < 24; round++) {
        const int host = roster_of(machine(test_party, 0))->host;
        Machine *sleeper = machine(test_party, (host + (round % 3 == 2)) % PARTY_SIZE);
        sleeper->stalled = true;
        when_seconds_pass(test_party, 2.5 + round * 0.15);
        sleeper->stalled = false;
        when_seconds_pass(test_party, 8);
        assert_true(all_together(test_party, ONLINE_PLAYING));
        assert_all_in_second_yard(test_party, world_of(sleeper)->enemies_left);
    }
}

static void nobody_dies_in_ticks_that_their_machine_slept_through(void **state)
{
    TestParty *test_party = *state;
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER);
    given_room_file(test_party, "door.json");
    when_the_set_starts(test_party, ALL_HEROES);
    Machine *hunter = machine(test_party, 1);
    when_seconds_pass(test_party, 1);
    command_set_move(&hunter->commands[HERO_HUNTER], vec2(1, 0));
    hunter->stalled = true;
    when_seconds_pass(test_party, 2);
    hunter->stalled = false;
    when_a_frame_passes(test_party);
    when_a_frame_passes(test_party);
    assert_in_range(world_of(hunter)->tick - world_of(machine(test_party, 0))->tick + 1, 0, 2);
    assert_int_equal(world_of(hunter)->heroes[HERO_HUNTER].life, LIFE_ALIVE);
    assert_near(world_of(hunter)->heroes[HERO_HUNTER].at.x, 1.5, 0.25);
}

static void the_lobby_outlives_its_host(void **state)
{
    TestParty *test_party = *state;
    GIVEN_PARTY(test_party, FOUR);
    when_killed(test_party, machine(test_party, 0));
    WITHIN(test_party, 10, all_together(test_party, ONLINE_LOBBY));
    assert_int_equal(net_driver_seats(machine(test_party, 3)->net), hero_bit(HERO_ROGUE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_LAN(a_latecomer_takes_over_a_bot_and_sees_the_room_as_it_is),
        ON_A_LAN(one_who_joins_during_the_countdown_gets_go_with_the_rest),
        ON_A_LAN(every_peer_has_the_checkpoint_even_one_who_joins_at_the_results),
        ON_A_LAN(a_bot_stands_in_for_a_dropped_player_within_five_seconds),
        ON_A_LAN_AND_AT_A_RELAY(a_player_who_restarts_at_once_gets_the_same_seat_in_a_full_party),
        ON_A_LAN_AND_AT_A_RELAY(
            when_the_host_is_killed_another_takes_over_at_the_start_of_the_room),
        ON_A_LAN_AND_AT_A_RELAY(when_the_host_quits_its_player_can_come_back_by_any_friends_invite),
        ON_A_LAN(with_one_try_a_fight_that_a_lost_host_undoes_costs_no_hero_and_marks_the_run),
        ON_A_LAN(with_one_attempt_a_wipe_stands_whoever_hosts),
        ON_A_LAN(with_one_attempt_a_rehearsal_marks_the_run_even_in_a_pause),
        ON_A_LAN(a_guest_sends_a_caller_on_to_its_host),
        ON_A_LAN(an_invites_addresses_are_tried_together_and_the_dead_cost_nothing),
        ON_A_LAN(the_way_back_leads_to_the_party_whoever_hosts_it_by_then),
        ON_A_LAN(a_guest_who_is_cut_off_for_minutes_does_not_blame_the_host_and_comes_back),
        ON_A_LAN_AND_AT_A_RELAY(the_last_one_left_takes_over_within_ten_seconds),
        ON_A_LAN_AND_AT_A_RELAY(a_host_that_had_only_stalled_comes_back_as_a_guest),
        ON_A_LAN_AND_AT_A_RELAY(a_guest_who_stalls_or_is_cut_off_costs_the_others_nothing),
        ON_A_LAN_AND_AT_A_RELAY(a_stall_of_any_length_ends_with_one_party_and_every_seat_kept),
        ON_A_LAN_AND_AT_A_RELAY(
            of_two_the_host_keeps_the_room_through_an_outage_but_not_through_its_own_stall),
        AT_A_RELAY(a_party_comes_together_again_when_its_relay_has_crashed_and_come_back),
        ON_A_LAN(nobody_dies_in_ticks_that_their_machine_slept_through),
        ON_A_LAN_AND_AT_A_RELAY(the_lobby_outlives_its_host),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
