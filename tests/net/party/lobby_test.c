#include "base/text.h"
#include "net/test_party.h"

static void assert_refused(TestParty *test_party, MachineDef def, double seconds,
                           const char *reason)
{
    const Machine *machine = when_starting(test_party, def);
    WITHIN(test_party, seconds, net_driver_phase(machine->net) == ONLINE_FAILED);
    const Error status = net_driver_status(machine->net);
    assert_contains(status.text, reason);
}

static void everyone_sees_the_same_names_classes_ready_marks_and_pings(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 100, 0.05);
    GIVEN_PARTY(test_party, HERO_ROGUE, HERO_ROGUE, NO_HERO);
    party_choose(party_of(&test_party->machines[1]), 0, HERO_WARRIOR);
    party_set_ready(party_of(&test_party->machines[2]), true);
    when_seconds_pass(test_party, 3);
    for (int i = 0; i < 3; i++) {
        const Roster *roster = roster_of(&test_party->machines[i]);
        assert_string_equal(roster->members[1].name, "Ben");
        assert_int_equal(roster_seats_of(roster, 0), hero_bit(HERO_ROGUE));
        assert_int_equal(roster_seats_of(roster, 1), hero_bit(HERO_WARRIOR));
        assert_int_equal(roster_seats_of(roster, 2), hero_bit(HERO_HUNTER));
        assert_true(roster->members[2].ready && !roster->members[1].ready);
        assert_in_range(party_ping_ms(party_of(&test_party->machines[i]), 2), 100, 150);
    }
}

static void of_two_who_reach_for_one_class_only_one_gets_it(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 100, 0);
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER, HERO_WARRIOR);
    party_choose(party_of(&test_party->machines[1]), 0, HERO_ROGUE);
    party_choose(party_of(&test_party->machines[2]), 0, HERO_ROGUE);
    when_seconds_pass(test_party, 1);
    const Roster *roster = roster_of(&test_party->machines[2]);
    assert_true(hero_in(roster_humans(roster), HERO_ROGUE));
    assert_int_equal(hero_set_size(roster_humans(roster)), 3);
    assert_memory_equal(roster->seats, roster_of(&test_party->machines[1])->seats,
                        sizeof roster->seats);
}

static void a_couch_takes_a_seat_for_each_player_and_can_swap_and_give_them_up(void **state)
{
    TestParty *test_party = *state;
    GIVEN_PARTY(test_party, HERO_MAGE);
    MachineDef locals = arrival(test_party, "The twins", HERO_WARRIOR);
    locals.session.request.players = 2;
    locals.session.request.wishes[1] = HERO_ROGUE;
    const Machine *twins = when_arriving(test_party, locals);
    assert_int_equal(net_driver_seats(twins->net), hero_bit(HERO_WARRIOR) | hero_bit(HERO_ROGUE));
    text_copy(locals.session.request.name, PLAYER_NAME_SIZE, "Two more");
    locals.session.request.insists = true;
    locals.session.request.wishes[0] = locals.session.request.wishes[1] = NO_HERO;
    assert_refused(test_party, locals, 2, "full");

    party_choose(party_of(twins), 0, HERO_ROGUE);
    party_choose(party_of(twins), 0, NO_HERO);
    when_seconds_pass(test_party, 0.2);
    assert_int_equal(net_driver_seats(twins->net), hero_bit(HERO_WARRIOR));
    assert_int_equal(roster_of(twins)->seats[HERO_WARRIOR].player, 1);

    test_party->machines[1].stalled = true;
    when_seconds_pass(test_party, 5);
    test_party->machines[1].stalled = false;
    when_seconds_pass(test_party, 2);
    assert_int_equal(net_driver_seats(twins->net), hero_bit(HERO_WARRIOR));
}

static void chat_reaches_everyone_under_the_speakers_name_also_in_play(void **state)
{
    TestParty *test_party = *state;
    given_lag(test_party, 100, 0.2);
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER, HERO_WARRIOR);
    given_room_file(test_party, "door.json");
    when_the_set_starts(test_party, ALL_HEROES);
    assert_false(party_say(party_of(&test_party->machines[1]), " \n"));
    assert_true(party_say(party_of(&test_party->machines[1]), "100%s sure, Zoë"));
    when_seconds_pass(test_party, 1);
    for (int i = 0; i < 3; i++) {
        const ChatLine *line = chat_line(party_chat(party_of(&test_party->machines[i])), 0);
        assert_string_equal(line->name, "Ben");
        assert_string_equal(line->text, "100%s sure, Zoë");
    }
    assert_true(chat_shows(&test_party->machines[0], "Cat has joined."));
}

static void a_wrong_code_is_told_so(void **state)
{
    TestParty *test_party = *state;
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER);
    MachineDef def = arrival(test_party, "Eve", NO_HERO);
    def.session.invite.code = (JoinCode){"crow"};
    assert_refused(test_party, def, 2.5, "Wrong code");
    assert_true(all_together(test_party, ONLINE_LOBBY));
}

static void a_missing_code_is_asked_for(void **state)
{
    TestParty *test_party = *state;
    GIVEN_PARTY(test_party, HERO_MAGE);
    MachineDef def = arrival(test_party, "Eve", NO_HERO);
    def.session.invite.code = (JoinCode){""};
    assert_refused(test_party, def, 0.5, "needs a code");
}

static void a_party_without_a_code_admits_its_own_network_only(void **state)
{
    TestParty *test_party = *state;
    for (int i = 0; i < 2; i++) {
        MachineDef def = arrival(test_party, i == 0 ? "Ann" : "Ben", NO_HERO);
        def.session.invite.code = (JoinCode){""};
        assert_int_equal(net_driver_phase(when_arriving(test_party, def)->net), ONLINE_LOBBY);
    }
    MachineDef def = arrival(test_party, "Eve", NO_HERO);
    assert_refused(test_party, def, 0.5, "this party has none");
    def.session.invite.code = (JoinCode){""};
    test_party->machines[test_party->count].address = (Address){0xc6336407, GAME_PORT};
    assert_refused(test_party, def, 0.5, "own network only");
}

static void a_host_at_a_relay_is_given_a_code_and_its_invite_is_all_a_friend_needs(void **state)
{
    TestParty *test_party = *state;
    MachineDef def = arrival(test_party, "Ann", NO_HERO);
    def.session.invite.code = (JoinCode){""};
    const Invite invite = session_invite(net_driver_session(when_arriving(test_party, def)->net));
    assert_int_equal(strlen(invite.code.text), 19);

    Error err;
    def = arrival(test_party, "Ben", NO_HERO);
    assert_true(invite_parse(invite_text(&invite).text, &def.session.invite, &err));
    assert_int_equal(net_driver_phase(when_arriving(test_party, def)->net), ONLINE_LOBBY);
    def.session.hosts = true;
    assert_refused(test_party, def, 0.5, "already on the relay");
}

static void a_fifth_player_watches_or_is_told_that_the_party_is_full(void **state)
{
    TestParty *test_party = *state;
    GIVEN_PARTY(test_party, FOUR);
    MachineDef eve = arrival(test_party, "Eve", NO_HERO);
    eve.session.request.insists = true;
    assert_refused(test_party, eve, 1.5, "full");
    const Machine *namesake = when_starting(test_party, arrival(test_party, "Ben", HERO_HUNTER));
    WITHIN(test_party, 1.5, all_together(test_party, ONLINE_LOBBY));
    assert_true(party_is_watching(party_of(namesake)));
    assert_int_equal(net_driver_seats(test_party->machines[1].net), hero_bit(HERO_HUNTER));
}

static void one_who_insists_on_a_class_that_is_taken_is_told_so(void **state)
{
    TestParty *test_party = *state;
    GIVEN_PARTY(test_party, HERO_MAGE);
    MachineDef def = arrival(test_party, "Eve", HERO_MAGE);
    def.session.request.insists = true;
    assert_refused(test_party, def, 0.5, "already has that class");
}

static void another_version_is_told_both_versions(void **state)
{
    TestParty *test_party = *state;
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER);
    MachineDef def = arrival(test_party, "Eve", NO_HERO);
    def.session.version = &(Version){PROTOCOL_VERSION, "9.8.7"};
    assert_refused(test_party, def, 1, "different version");
    const Error status = net_driver_status(test_party->machines[2].net);
    const Version ours = version_current();
    assert_contains(status.text, "9.8.7");
    assert_contains(status.text, ours.release);
}

static void where_nothing_answers_the_message_names_udp_and_the_port(void **state)
{
    TestParty *test_party = *state;
    MachineDef def = arrival(test_party, "Eve", NO_HERO);
    def.session.hosts = false;
    def.session.invite.endpoint = (Endpoint){"192.0.2.1", 4321};
    assert_refused(test_party, def, 6.5,
                   test_party->by_relay ? "its firewall lets UDP port 4321 in"
                                        : "host must let UDP port 4321 through their router");
}

static void note_plain_words(void *context, Packet packet)
{
    static const char *const secrets[] = {"raven", "Bartholomew", "portcullis", "archer"};
    for (int i = 0; i < COUNT_OF(secrets); i++) {
        const size_t length = strlen(secrets[i]);
        for (size_t at = 0; at + length <= packet.size; at++) {
            assert_memory_not_equal(packet.bytes + at, secrets[i], length);
        }
    }
    ++*(int *)context;
}

static void neither_code_nor_name_nor_chat_nor_room_shows_on_the_wire(void **state)
{
    TestParty *test_party = *state;
    static int packets;
    memory_net_tap(test_party->net, note_plain_words, &packets);
    GIVEN_PARTY(test_party, HERO_MAGE);
    party_say(party_of(when_arriving(test_party, arrival(test_party, "Bartholomew", NO_HERO))),
              "mind the portcullis");
    given_room_file(test_party, "door.json");
    when_the_set_starts(test_party, ALL_HEROES);
    assert_true(chat_shows(&test_party->machines[0], "mind the portcullis"));
    assert_true(packets > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_LAN_AND_AT_A_RELAY(everyone_sees_the_same_names_classes_ready_marks_and_pings),
        ON_A_LAN(of_two_who_reach_for_one_class_only_one_gets_it),
        ON_A_LAN(a_couch_takes_a_seat_for_each_player_and_can_swap_and_give_them_up),
        ON_A_LAN(chat_reaches_everyone_under_the_speakers_name_also_in_play),
        ON_A_LAN_AND_AT_A_RELAY(a_wrong_code_is_told_so),
        ON_A_LAN(a_missing_code_is_asked_for),
        ON_A_LAN(a_party_without_a_code_admits_its_own_network_only),
        AT_A_RELAY(a_host_at_a_relay_is_given_a_code_and_its_invite_is_all_a_friend_needs),
        ON_A_LAN_AND_AT_A_RELAY(a_fifth_player_watches_or_is_told_that_the_party_is_full),
        ON_A_LAN(one_who_insists_on_a_class_that_is_taken_is_told_so),
        ON_A_LAN_AND_AT_A_RELAY(another_version_is_told_both_versions),
        ON_A_LAN_AND_AT_A_RELAY(where_nothing_answers_the_message_names_udp_and_the_port),
        AT_A_RELAY(neither_code_nor_name_nor_chat_nor_room_shows_on_the_wire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
