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

/* Sends a tick of a lane, with a claim in the name of `speaker`. */
static void assert_refused(TestParty *test_party, HeroClass seat, HeroClass speaker, int ticks)
{
    Journal journal = {0};
    uint8_t bytes[JOURNAL_PART_LIMIT];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    lane_add_claim(&journal.lanes[seat], &(Claim){CLAIM_MARK, .stamp.seat = speaker});
    lane_append(&journal.lanes[seat], &(Entry){.command.move_x = STICK_STEPS}, ticks);
    journal_write(&journal, &(JournalCursor){0}, &wire);
    journal_free(&journal);
    peer_queue(given_a_rogue_guest(test_party),
               &(Update){UPDATE_JOURNAL, .journal = span_written(&wire)});
    assert_only_the_sender_suffers(test_party);
    assert_near(world_of(&test_party->machines[ANN])->heroes[HERO_HUNTER].at.x, 3.5, 0.01);
}

static void a_guest_cannot_steer_another_hero(void **state)
{
    assert_refused(*state, HERO_HUNTER, HERO_HUNTER, 30);
}

static void a_guest_cannot_claim_for_another_seat(void **state)
{
    assert_refused(*state, HERO_ROGUE, HERO_HUNTER, 1);
}

static void a_guest_cannot_claim_for_the_room(void **state)
{
    assert_refused(*state, SEAT_HOST, SEAT_HOST, 1);
}

static void a_guest_cannot_write_far_into_the_future(void **state)
{
    assert_refused(*state, HERO_ROGUE, HERO_ROGUE, 60000);
}

static void a_guest_who_stays_in_touch_and_writes_nothing_is_given_up(void **state)
{
    TestParty *test_party = *state;
    given_a_rogue_guest(test_party);
    party_of(&test_party->machines[CAT])->attempt.writers[HERO_ROGUE] = ANN;
    when_seconds_pass(test_party, 4.5);
    assert_only_the_sender_suffers(test_party);
    assert_agreement(test_party);
}

static void a_guest_whose_world_differs_is_told(void **state)
{
    static const char NOTICE[] =
        "Your game has come to differ from the host's, until the next attempt.";
    TestParty *test_party = *state;
    given_a_rogue_guest(test_party);
    match_of(&test_party->machines[CAT])->settled->enemies[0].at.x += 1e-9;
    WITHIN(test_party, 3, chat_shows(&test_party->machines[CAT], NOTICE));
    assert_false(chat_shows(&test_party->machines[BEN], NOTICE));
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

static void a_guest_cannot_speak_in_another_name(void **state)
{
    TestParty *test_party = *state;
    Peer *host = given_a_rogue_guest(test_party);
    peer_send(host, &(Message){MESSAGE_CHAT, .chat = {BEN, "I give up"}});
    when_seconds_pass(test_party, 1);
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
        ON_A_LAN(a_guest_cannot_steer_another_hero),
        ON_A_LAN(a_guest_cannot_claim_for_another_seat),
        ON_A_LAN(a_guest_cannot_claim_for_the_room),
        ON_A_LAN(a_guest_cannot_write_far_into_the_future),
        ON_A_LAN(a_guest_who_stays_in_touch_and_writes_nothing_is_given_up),
        ON_A_LAN(a_guest_whose_world_differs_is_told),
        ON_A_LAN(a_guest_cannot_order_an_attempt),
        ON_A_LAN(garbage_under_the_cipher_costs_only_its_sender),
        ON_A_LAN(a_flood_costs_only_its_sender),
        ON_A_LAN(a_guest_cannot_speak_in_another_name),
        ON_A_LAN(rooms_that_do_not_load_end_a_guests_visit_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
