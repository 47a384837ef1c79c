/* Attempts with far more claims than usual. The host's are put into its world's outbox, as hours of
 * fighting would put them. */
#include "base/text.h"
#include "net/party/party_internal.h"
#include "net/test_party.h"

enum { ANN, BEN };

static Claim mark(const World *world, HeroClass seat, int enemy)
{
    return (Claim){CLAIM_MARK, {world->tick, seat}, actor_enemy(enemy), .value = 1};
}

/* The last of them alone marks the second enemy. */
static void given_a_host_that_has_made(TestParty *test_party, int claims)
{
    GIVEN_PARTY(test_party, HERO_MAGE);
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    when_seconds_pass(test_party, 1);
    Party *party = party_of(&test_party->machines[ANN]);
    World *world = match_of(&test_party->machines[ANN])->world;
    while (party->attempt.logged < claims) {
        const int left = claims - party->attempt.logged;
        world->claims.count = 0;
        for (int i = 1; i <= int_min(left, 10000); i++) {
            const Claim claim = mark(world, HERO_MAGE, i == left);
            claim_list_add(&world->claims, &claim);
        }
        party_publish(party, world);
    }
}

static void a_latecomer_hears_every_claim_of_a_long_attempt(void **state)
{
    TestParty *test_party = *state;
    given_a_host_that_has_made(test_party, INPUT_CLAIM_LIMIT + 1000);
    assert_true(party_of(&test_party->machines[ANN])->attempt.log.size > 8 << 20);
    const Machine *late = when_arriving(test_party, arrival(test_party, "Ben", HERO_ROGUE));
    WITHIN(test_party, 90, all_together(test_party, ONLINE_PLAYING));
    assert_int_equal(world_of(late)->pings.enemies[1], hero_bit(HERO_MAGE));
    assert_false(chat_shows(&test_party->machines[ANN], "Ben has left."));
}

static void one_who_comes_too_late_to_catch_up_is_told_so(void **state)
{
    TestParty *test_party = *state;
    given_a_host_that_has_made(test_party, CATCH_UP_CLAIM_LIMIT + 1);
    const Machine *late = when_arriving(test_party, arrival(test_party, "Ben", HERO_ROGUE));
    WITHIN(test_party, 180, party_failure(party_of(late))[0] != '\0');
    assert_contains(party_failure(party_of(late)), "Too much has happened");
}

/* Returns whether it is still in the party after claiming at that rate. */
static bool stays_after_claiming(TestParty *test_party, int per_tick, int ticks)
{
    const Machine *ben = &test_party->machines[BEN];
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER);
    when_the_set_starts(test_party, ALL_HEROES);
    when_seconds_pass(test_party, 1);
    for (int tick = 0; tick < ticks && party_peer(party_of(ben), ANN) != NULL; tick++) {
        for (int i = 0; i < per_tick; i++) {
            peer_queue(party_peer(party_of(ben), ANN),
                       &(Update){UPDATE_CLAIM, .claim = mark(world_of(ben), HERO_HUNTER, 0)});
        }
        when_seconds_pass(test_party, 1.0 / TICKS_PER_SECOND);
    }
    when_seconds_pass(test_party, 1);
    return !chat_shows(&test_party->machines[ANN], "Ben has left.");
}

static void a_guest_may_claim_an_attack_of_every_enemy_on_every_tick(void **state)
{
    enum { ENEMIES = 400 };
    char text[64 * ENEMIES] =
        "{\"format\": 1, \"name\": \"Horde\", \"tiles\": [\"#########\", \"#.......E\", "
        "\"#########\"],"
        "\"starts\": {\"mage\": [1.5, 1.5], \"hunter\": [2.5, 1.5], \"warrior\": [3.5, 1.5],"
        "\"rogue\": [4.5, 1.5]}, \"enemies\": [";
    for (int i = 0; i < ENEMIES; i++) {
        text_append(text, sizeof text, "{\"kind\": \"dummy\", \"at\": [7.5, 1.5]}");
        text_append(text, sizeof text, i < ENEMIES - 1 ? "," : "]}");
    }
    given_room_text(*state, text);
    assert_true(stays_after_claiming(*state, ENEMIES, 200));
}

static void as_many_claims_in_a_small_room_are_a_flood(void **state)
{
    given_room_file(*state, "yard.json");
    assert_false(stays_after_claiming(*state, 400, 200));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_LAN(a_latecomer_hears_every_claim_of_a_long_attempt),
        ON_A_LAN(one_who_comes_too_late_to_catch_up_is_told_so),
        ON_A_LAN(a_guest_may_claim_an_attack_of_every_enemy_on_every_tick),
        ON_A_LAN(as_many_claims_in_a_small_room_are_a_flood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
