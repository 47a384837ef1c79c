/* A guest with the code, but a broken or altered game. It reaches under its own Party to misbehave.
 */
#include "net/party/party_internal.h"
#include "net/test_party.h"

enum { ANN, BEN, CAT };

static Peer *given_a_rogue_guest(TestParty *test_party)
{
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER, HERO_ROGUE);
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    when_seconds_pass(test_party, 1);
    return party_peer(party_of(&test_party->machines[CAT]), ANN);
}

static void assert_only_the_sender_suffers(TestParty *test_party)
{
    const Machine *ben = &test_party->machines[BEN];
    WITHIN(test_party, 1, chat_shows(ben, "Cat has left."));
    when_seconds_pass(test_party, 1);
    assert_false(chat_shows(&test_party->machines[ANN], "Ben has left."));
    assert_int_equal(match_of(ben)->attempts, 1);
    assert_int_equal(world_of(ben)->outcome, OUTCOME_RUNNING);
    assert_int_equal(world_of(ben)->enemies_left, 2);
    assert_int_equal(world_heroes_with(world_of(ben), LIFE_ALIVE), ALL_HEROES);
}

static void assert_claim_refused(TestParty *test_party, Claim claim)
{
    peer_queue(given_a_rogue_guest(test_party), &(Update){UPDATE_CLAIM, .claim = claim});
    assert_only_the_sender_suffers(test_party);
}

static void a_guest_cannot_claim_a_kill_for_another_seat(void **state)
{
    assert_claim_refused(
        *state,
        (Claim){CLAIM_KILL, {9, HERO_HUNTER}, actor_enemy(0), .by = actor_hero(HERO_HUNTER)});
}

static void a_guest_cannot_report_anothers_death(void **state)
{
    assert_claim_refused(
        *state,
        (Claim){CLAIM_KILL, {9, HERO_ROGUE}, actor_hero(HERO_HUNTER), .by = actor_enemy(0)});
}

static void a_guest_cannot_decide_the_outcome(void **state)
{
    assert_claim_refused(*state, (Claim){CLAIM_OUTCOME, {9, SEAT_HOST}, .value = OUTCOME_WIPED});
}

static void a_guest_cannot_order_an_attempt(void **state)
{
    peer_queue(given_a_rogue_guest(*state), &(Update){.kind = UPDATE_ATTEMPT});
    assert_only_the_sender_suffers(*state);
}

static void garbage_under_the_cipher_costs_only_its_sender(void **state)
{
    link_send(&given_a_rogue_guest(*state)->link,
              (Packet){CHANNEL_UNRELIABLE, (const uint8_t *)"\xff\xff", 2});
    assert_only_the_sender_suffers(*state);
}

static void a_flood_costs_only_its_sender(void **state)
{
    Peer *host = given_a_rogue_guest(*state);
    for (int i = 0; i < 1000; i++) {
        peer_send(host, &(Message){MESSAGE_READY, .ready = i % 2 == 0});
    }
    assert_only_the_sender_suffers(*state);
}

static void a_guest_cannot_move_another_hero_or_speak_in_another_name(void **state)
{
    TestParty *test_party = *state;
    Peer *host = given_a_rogue_guest(test_party);
    Party *cat = party_of(&test_party->machines[CAT]);
    peer_send(host, &(Message){MESSAGE_CHAT, .chat = {BEN, "I give up"}});
    for (int frame = 0; frame < TICKS_PER_SECOND; frame++) {
        const Pose pose = {actor_hero(HERO_HUNTER), .at = {9.5, 5.5}};
        pose_table_put(&cat->attempt.table, &pose, cat->attempt.table.tick + 1);
        when_a_frame_passes(test_party);
        assert_near(world_of(&test_party->machines[ANN])->heroes[HERO_HUNTER].at.x, 3.5, 0.01);
    }
    assert_string_equal(chat_line(party_chat(party_of(&test_party->machines[BEN])), 0)->name,
                        "Cat");
}

static void rooms_that_do_not_load_end_a_guests_visit_with_the_reason(void **state)
{
    TestParty *test_party = *state;
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER);
    given_room_file(test_party, "yard.json");
    *strchr(test_party->set->sources[0].text, '#') = '?';
    Error err;
    Machine *host = &test_party->machines[ANN];
    Course course;
    course_of_set(&course, test_party->set);
    Driver *driver = net_driver_base(host->net);
    assert_true(
        driver->send(driver, &(AttemptDef){test_party->book, &course, .party = ALL_HEROES}, &err));
    /* Only the host's Party runs on, as the rest of it would refuse the room too. */
    host->stalled = true;
    const NetDriver *guest = test_party->machines[BEN].net;
    for (int frame = 0; frame < 3 * TICKS_PER_SECOND; frame++) {
        when_a_frame_passes(test_party);
        party_receive(party_of(host), test_party->now + host->clock_error);
        party_send(party_of(host));
    }
    err = net_driver_status(guest);
    assert_contains(err.text, "The host's rooms cannot be played: yard.json");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_LAN(a_guest_cannot_claim_a_kill_for_another_seat),
        ON_A_LAN(a_guest_cannot_report_anothers_death),
        ON_A_LAN(a_guest_cannot_decide_the_outcome),
        ON_A_LAN(a_guest_cannot_order_an_attempt),
        ON_A_LAN(garbage_under_the_cipher_costs_only_its_sender),
        ON_A_LAN(a_flood_costs_only_its_sender),
        ON_A_LAN(a_guest_cannot_move_another_hero_or_speak_in_another_name),
        ON_A_LAN(rooms_that_do_not_load_end_a_guests_visit_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
