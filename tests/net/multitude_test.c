/* Attempts that are far longer or fuller than usual. */
#include "base/random.h"
#include "base/text.h"
#include "net/party/party_internal.h"
#include "net/test_party.h"

enum { ANN, BEN };

static void a_latecomer_catches_up_with_ten_minutes_of_fidgeting(void **state)
{
    TestParty *test_party = *state;
    Random random = {1};
    GIVEN_PARTY(test_party, HERO_MAGE);
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    Command *command = &test_party->machines[ANN].commands[HERO_MAGE];
    for (int frame = 0; frame < 10 * 60 * TICKS_PER_SECOND; frame++) {
        command_set_move(command, vec2_from_degrees(random_real(&random, 90, 270)));
        command_set_aim(command, vec2(random_real(&random, 0, 15), random_real(&random, 0, 5)));
        command->buttons = random_chance(&random, 0.01) ? button_bit(BUTTON_PING) : 0;
        when_a_frame_passes(test_party);
    }
    given_lag(test_party, 100, 0.05);
    when_arriving(test_party, arrival(test_party, "Ben", HERO_ROGUE));
    WITHIN(test_party, 10, all_together(test_party, ONLINE_PLAYING));
    assert_agreement(test_party);
    assert_false(chat_shows(&test_party->machines[ANN], "Ben has left."));
}

static void a_guests_blast_may_claim_hundreds_in_one_tick(void **state)
{
    enum { ENEMIES = 400 };
    TestParty *test_party = *state;
    char text[64 * ENEMIES] =
        "{\"format\": 1, \"name\": \"Horde\", \"tiles\": [\"#########\", \"#.......E\", "
        "\"#########\"],"
        "\"starts\": {\"mage\": [1.5, 1.5], \"hunter\": [2.5, 1.5], \"warrior\": [3.5, 1.5],"
        "\"rogue\": [4.5, 1.5]}, \"enemies\": [";
    for (int i = 0; i < ENEMIES; i++) {
        text_append(text, sizeof text, "{\"kind\": \"dummy\", \"at\": [7.5, 1.5]}");
        text_append(text, sizeof text, i < ENEMIES - 1 ? "," : "]}");
    }
    given_lag(test_party, 250, 0.05);
    given_room_text(test_party, text);
    GIVEN_PARTY(test_party, HERO_HUNTER, HERO_MAGE, HERO_ROGUE);
    when_the_set_starts(test_party, ALL_HEROES);
    Machine *ben = &test_party->machines[BEN];
    when_pressing(test_party, ben, HERO_MAGE, BUTTON_ATTACK);
    WITHIN(test_party, 4, world_of(ben)->outcome == OUTCOME_CLEARED);
    assert_true(party_of(ben)->attempt.journal.lanes[HERO_MAGE].claims.count >= ENEMIES);
    assert_agreement(test_party);
    assert_false(chat_shows(&test_party->machines[ANN], "Ben has left."));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_LAN(a_latecomer_catches_up_with_ten_minutes_of_fidgeting),
        ON_A_LAN(a_guests_blast_may_claim_hundreds_in_one_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
