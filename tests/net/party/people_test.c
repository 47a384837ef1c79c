/* Trading heroes, idle players, spectators, removal and handing over. */
#include "base/text.h"
#include "net/party/party_internal.h"
#include "net/test_party.h"

enum { ANN, BEN, CAT, DAN, EVE };

static Machine *machine(TestParty *test_party, int number)
{
    return &test_party->machines[number];
}

static Party *party(TestParty *test_party, int number)
{
    return party_of(machine(test_party, number));
}

static HeroSet seats(TestParty *test_party, int number)
{
    return net_driver_seats(machine(test_party, number)->net);
}

static void given_four_in_the_yard(TestParty *test_party)
{
    given_lag(test_party, 100, 0.05);
    GIVEN_PARTY(test_party, FOUR);
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    when_seconds_pass(test_party, 1);
}

static MachineDef spectator(const TestParty *test_party, const char *name)
{
    MachineDef def = arrival(test_party, name, NO_HERO);
    def.session.request.players = 0;
    return def;
}

static void then_it_steers(TestParty *test_party, int number, HeroClass seat)
{
    const Hero *hero = &settled_of(machine(test_party, DAN))->heroes[seat];
    const Vec2 from = hero->at;
    command_set_move(&machine(test_party, number)->commands[seat], vec2(0.2, 0));
    WITHIN(test_party, 2, hero->at.x > from.x + 0.1);
    machine(test_party, number)->commands[seat] = (Command){0};
}

static void two_trade_heroes_once_both_have_asked_but_not_in_a_breach(void **state)
{
    TestParty *test_party = *state;
    given_four_in_the_yard(test_party);
    party_choose(party(test_party, BEN), 0, HERO_WARRIOR);
    WITHIN(test_party, 2,
           chat_shows(machine(test_party, CAT), "Ben would trade the Hunter for the Warrior."));
    assert_int_equal(seats(test_party, BEN), hero_bit(HERO_HUNTER));
    party_choose(party(test_party, CAT), 0, HERO_HUNTER);
    WITHIN(test_party, 2, seats(test_party, BEN) == hero_bit(HERO_WARRIOR));
    then_it_steers(test_party, BEN, HERO_WARRIOR);
    then_it_steers(test_party, CAT, HERO_HUNTER);

    when_pressing(test_party, machine(test_party, ANN), HERO_MAGE, BUTTON_ATTACK);
    party_choose(party(test_party, BEN), 0, HERO_HUNTER);
    party_choose(party(test_party, CAT), 0, HERO_WARRIOR);
    when_seconds_pass(test_party, 1);
    assert_int_equal(seats(test_party, BEN), hero_bit(HERO_WARRIOR));
    assert_agreement(test_party);
}

static void an_offer_can_be_taken_back_and_lapses_when_a_seat_changes_hands(void **state)
{
    Roster roster = roster_found(1, &(JoinRequest){"Ann", {{1}}, .players = 1, {HERO_MAGE}});
    int ben = 0;
    roster_admit(&roster, &(JoinRequest){"Ben", {{2}}, .players = 1, {HERO_HUNTER}}, &ben);
    for (int press = 0; press < 3; press++) {
        roster_choose(&roster, (Holder){ben, 0}, HERO_MAGE, true);
        assert_int_equal(roster_trade_of(&roster, HERO_HUNTER), press == 1 ? NO_HERO : HERO_MAGE);
    }
    roster_choose(&roster, (Holder){roster.host, 0}, HERO_ROGUE, true);
    assert_int_equal(roster_trade_of(&roster, HERO_HUNTER), NO_HERO);
}

static void when_all_but_the_rogue_fidget(TestParty *test_party, int seconds)
{
    for (; seconds > 0; seconds--) {
        for (int i = ANN; i < DAN; i++) {
            party_note_activity(party(test_party, i), 0);
        }
        when_seconds_pass(test_party, 1);
    }
}

static void an_idle_player_loses_the_vote_and_a_bot_may_stand_in_until_they_return(void **state)
{
    TestParty *test_party = *state;
    const Machine *ann = machine(test_party, ANN);
    given_lag(test_party, 100, 0.05);
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER, HERO_WARRIOR, HERO_ROGUE);
    party_choose(party(test_party, CAT), 0, NO_HERO);
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    party_note_activity(party(test_party, DAN), 0);
    when_pressing(test_party, machine(test_party, ANN), HERO_MAGE, BUTTON_RESET);
    when_pressing(test_party, machine(test_party, BEN), HERO_HUNTER, BUTTON_RESET);
    party_let_bot_stand_in(party(test_party, BEN), HERO_ROGUE);
    when_all_but_the_rogue_fidget(test_party, 28);
    assert_int_equal(match_of(ann)->run.restarts, 0);
    assert_int_equal(seats(test_party, DAN), hero_bit(HERO_ROGUE));
    when_all_but_the_rogue_fidget(test_party, 4);
    assert_int_equal(roster_idle_seats(roster_of(ann)), hero_bit(HERO_ROGUE));
    assert_int_equal(match_of(ann)->run.restarts, 1);
    assert_int_equal(hero_set_size(ann->game->input.humans),
                     3); /* so its record's category holds */

    party_let_bot_stand_in(party(test_party, BEN), HERO_ROGUE);
    WITHIN(test_party, 2, hero_in(party_lanes(party_of(ann)), HERO_ROGUE));
    assert_true(chat_shows(ann, "Dan is idle, and a bot stands in."));
    party_note_activity(party(test_party, DAN), 0);
    then_it_steers(test_party, DAN, HERO_ROGUE);
    assert_agreement(test_party);
}

static void four_more_may_watch_point_and_chat_and_a_ninth_is_told_it_is_full(void **state)
{
    TestParty *test_party = *state;
    given_four_in_the_yard(test_party);
    when_arriving(test_party, arrival(test_party, "Eve", HERO_MAGE));
    for (int i = 1; i < SPECTATOR_CAPACITY; i++) {
        when_arriving(test_party, spectator(test_party, phrase("Fan %d", i).text));
    }
    WITHIN(test_party, 5, all_together(test_party, ONLINE_PLAYING));
    assert_true(party_is_watching(party(test_party, EVE)));
    party_say(party(test_party, EVE), "Mind the left one");
    party_point(party(test_party, EVE), vec2(9.5, 2.5));
    WITHIN(test_party, 2, party_pointing(party(test_party, BEN), EVE).count == 1);
    assert_near(party_pointing(party(test_party, BEN), EVE).at.x, 9.5, 0);
    assert_true(chat_shows(machine(test_party, BEN), "Mind the left one"));
    assert_agreement(test_party);

    const Machine *ninth = when_arriving(test_party, spectator(test_party, "Nina"));
    const Error status = net_driver_status(ninth->net);
    assert_contains(status.text, "The party is full");
}

static void a_spectator_steers_nothing_until_it_takes_a_free_seat(void **state)
{
    TestParty *test_party = *state;
    given_four_in_the_yard(test_party);
    Machine *eve = when_arriving(test_party, spectator(test_party, "Eve"));
    const Machine *ann = machine(test_party, ANN);
    WITHIN(test_party, 5, all_together(test_party, ONLINE_PLAYING));
    FOR_EACH_HERO (seat) {
        eve->commands[seat] = (Command){STICK_STEPS, .buttons = button_bit(BUTTON_RESET)};
        match_plan(match_of(eve))->orders[seat].delay_ticks = 60;
        party_choose(party_of(eve), 0, seat);
    }
    party_pause(party_of(eve), true);
    when_seconds_pass(test_party, 2);
    assert_int_equal(party_paused_by(party_of(ann)), NO_MEMBER);
    assert_int_equal(settled_of(ann)->votes, 0);
    assert_true(plan_same(match_plan(match_of(ann)), &(Plan){0}));
    assert_true(plan_same(match_plan(match_of(eve)), &(Plan){0}));
    FOR_EACH_HERO (seat) {
        assert_true(
            vec2_within(settled_of(ann)->heroes[seat].at, settled_of(ann)->room->starts[seat], 0));
        eve->commands[seat] = (Command){0};
    }

    when_quitting(machine(test_party, BEN));
    WITHIN(test_party, 2, chat_shows(eve, "Ben has left."));
    party_choose(party_of(eve), 0, HERO_HUNTER);
    then_it_steers(test_party, EVE, HERO_HUNTER);
}

static void one_who_is_removed_stays_out_under_any_name_and_any_host(void **state)
{
    TestParty *test_party = *state;
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER);
    MachineDef pest = arrival(test_party, "Cat", HERO_ROGUE);
    pest.session.request.identity = token_of_text("one laptop");
    const Machine *cat = when_arriving(test_party, pest);
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    party_remove(party(test_party, BEN), CAT);
    when_seconds_pass(test_party, 1);
    assert_int_equal(net_driver_phase(cat->net), ONLINE_PLAYING);

    party_remove(party(test_party, ANN), CAT);
    WITHIN(test_party, 2, net_driver_phase(cat->net) == ONLINE_FAILED);
    assert_string_equal(party_failure(party_of(cat)), "The host has removed you from this party.");
    WITHIN(test_party, 2, chat_shows(machine(test_party, BEN), "Cat was removed."));
    assert_true(hero_in(party_lanes(party(test_party, ANN)), HERO_ROGUE));
    when_quitting(machine(test_party, CAT));

    party_hand_over(party(test_party, ANN), BEN);
    WITHIN(test_party, 5, net_driver_hosts(machine(test_party, BEN)->net));
    WITHIN(test_party, 5, all_together(test_party, ONLINE_PLAYING));
    text_copy(pest.session.request.name, PLAYER_NAME_SIZE, "Kitty");
    const Machine *again = when_arriving(test_party, pest);
    assert_string_equal(party_failure(party_of(again)),
                        "The host has removed you from this party.");
    when_quitting(machine(test_party, DAN));
    pest.session.request.identity = token_of_text("another");
    const Machine *namesake = when_arriving(test_party, pest);
    assert_int_not_equal(net_driver_phase(namesake->net), ONLINE_FAILED);
}

static void the_host_hands_over_to_any_guest_and_all_keep_their_heroes(void **state)
{
    TestParty *test_party = *state;
    given_four_in_the_yard(test_party);
    party_hand_over(party(test_party, ANN), DAN);
    WITHIN(test_party, 4, net_driver_hosts(machine(test_party, DAN)->net));
    WITHIN(test_party, 5, all_together(test_party, ONLINE_PLAYING));
    FOR_EACH_HERO (seat) {
        assert_int_equal(seats(test_party, (int)seat), hero_bit(seat));
        assert_false(chat_shows(machine(test_party, (int)seat), "Ann has left."));
    }
    assert_true(chat_shows(machine(test_party, BEN), "Dan is now the host."));
    then_it_steers(test_party, ANN, HERO_MAGE);
    assert_agreement(test_party);

    when_pressing(test_party, machine(test_party, DAN), HERO_ROGUE, BUTTON_ATTACK);
    assert_false(party_may_hand_over(party(test_party, DAN)));
}

static void a_handover_that_would_lose_someone_is_called_off(void **state)
{
    TestParty *test_party = *state;
    given_four_in_the_yard(test_party);
    party(test_party, CAT)->roster.members[DAN].address.port++;
    party(test_party, DAN)->roster.members[CAT].address.port++;
    party_hand_over(party(test_party, ANN), DAN);
    WITHIN(test_party, 7,
           chat_shows(machine(test_party, BEN),
                      "Dan cannot host now: a breach has begun, or not all can connect."));
    when_seconds_pass(test_party, 5);
    assert_true(net_driver_hosts(machine(test_party, ANN)->net));
    assert_true(all_together(test_party, ONLINE_PLAYING));
    assert_int_equal(match_of(machine(test_party, BEN))->attempts, 1);
}

static void the_hero_of_one_who_has_left_can_be_swapped_to_in_the_next_game(void **state)
{
    TestParty *test_party = *state;
    given_four_in_the_yard(test_party);
    when_quitting(machine(test_party, BEN));
    WITHIN(test_party, 2, chat_shows(machine(test_party, ANN), "Ben has left."));
    when_the_set_starts(test_party, ALL_HEROES);
    party_choose(party(test_party, ANN), 0, HERO_HUNTER);
    then_it_steers(test_party, ANN, HERO_HUNTER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_LAN(two_trade_heroes_once_both_have_asked_but_not_in_a_breach),
        cmocka_unit_test(an_offer_can_be_taken_back_and_lapses_when_a_seat_changes_hands),
        ON_A_LAN(an_idle_player_loses_the_vote_and_a_bot_may_stand_in_until_they_return),
        ON_A_LAN_AND_AT_A_RELAY(four_more_may_watch_point_and_chat_and_a_ninth_is_told_it_is_full),
        ON_A_LAN(a_spectator_steers_nothing_until_it_takes_a_free_seat),
        ON_A_LAN_AND_AT_A_RELAY(one_who_is_removed_stays_out_under_any_name_and_any_host),
        ON_A_LAN_AND_AT_A_RELAY(the_host_hands_over_to_any_guest_and_all_keep_their_heroes),
        ON_A_LAN(a_handover_that_would_lose_someone_is_called_off),
        ON_A_LAN(the_hero_of_one_who_has_left_can_be_swapped_to_in_the_next_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
