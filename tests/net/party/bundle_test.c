#include <zlib.h>

#include "base/memory.h"
#include "game/bundle.h"
#include "net/test_party.h"

/* Rules and rooms travel in reliable packets, beside which the rest of those are small. */
static void count_sure_bytes(void *context, Packet packet)
{
    *(size_t *)context += packet.channel == CHANNEL_RELIABLE ? packet.size : 0;
}

static size_t bytes_to_start_the_set(TestParty *test_party)
{
    size_t count = 0;
    memory_net_tap(test_party->net, count_sure_bytes, &count);
    when_the_set_starts(test_party, ALL_HEROES);
    memory_net_tap(test_party->net, NULL, NULL);
    return count;
}

static int rooms_on(const Machine *machine)
{
    return match_of(machine)->def.set->count;
}

static void the_rules_are_deflated_and_sent_once_but_a_latecomer_gets_them_too(void **state)
{
    TestParty *test_party = *state;
    GIVEN_PARTY(test_party, HERO_MAGE, HERO_HUNTER);
    given_room_file(test_party, "door.json");
    size_t rules_size = 0;
    for (int i = 0; i < CAMPAIGN_RULES_FILE_COUNT; i++) {
        rules_size += test_party->book->sources[i].size;
    }
    const size_t first = bytes_to_start_the_set(test_party);
    assert_in_range(first, 1000, rules_size / 2);

    party_return_to_lobby(party_of(&test_party->machines[0]));
    WITHIN(test_party, 1, all_together(test_party, ONLINE_LOBBY));
    given_room_file(test_party, "nap.json");
    assert_in_range(bytes_to_start_the_set(test_party), 100, first / 2);
    assert_int_equal(rooms_on(&test_party->machines[1]), 2);

    const Machine *late = when_arriving(test_party, arrival(test_party, "Cat", HERO_ROGUE));
    WITHIN(test_party, 3, all_together(test_party, ONLINE_PLAYING));
    assert_int_equal(rooms_on(late), 2);
}

static uint8_t *pack(const Rulebook *book, const RoomSet *set, int *size)
{
    Course course;
    course_of_set(&course, set);
    return bundle_pack(book, &course, size, &(Error){""});
}

static bool arrives_with_gear(const Rulebook *book, const RoomSet *set)
{
    int size = 0;
    uint8_t *bytes = pack(book, set, &size);
    Bundle *bundle = bundle_unpack((Span){bytes, size}, &(Error){""});
    assert_non_null(bundle);
    const bool has_gear = bundle->book->sources[CAMPAIGN_RULES_FILE_COUNT].size > 0;
    bundle_destroy(bundle);
    free(bytes);
    return has_gear;
}

static void the_gear_goes_only_with_rooms_that_need_it(void **state)
{
    TestParty *test_party = *state;
    given_room_file(test_party, "door.json");
    assert_false(arrives_with_gear(test_party->book, test_party->set));

    given_room_text(test_party, "{\"format\": 1, \"name\": \"Thief\", \"tiles\": [\"########\", "
                                "\"#......E\", \"########\"],"
                                "\"starts\": {\"mage\": [1.5, 1.5], \"hunter\": [2.5, 1.5], "
                                "\"warrior\": [3.5, 1.5], \"rogue\": [4.5, 1.5]},"
                                "\"enemies\": [{\"kind\": \"pickpocket\", \"at\": [6.5, 1.5]}]}");
    assert_true(arrives_with_gear(test_party->book, test_party->set));

    RoomSet *shop = room_set_load(SOURCE_DIR "/rooms/expedition/shop.json",
                                  &test_party->book->rules, NULL, &(Error){""});
    assert_true(arrives_with_gear(test_party->book, shop));
    room_set_destroy(shop);
}

static Span span_of(const char *text)
{
    return (Span){(const uint8_t *)text, (int)strlen(text)};
}

static BundleTransfer holding(const char *text)
{
    BundleTransfer bundle = {0};
    transfer_expect(&bundle, transfer_next_info(&bundle, span_of(text)));
    transfer_add(&bundle, span_of(text));
    return bundle;
}

static void a_guest_keeps_the_stem_only_if_it_holds_the_very_same_bytes(void **state)
{
    static const struct {
        const char *held;
        int kept;
    } GUESTS[] = {{"rules, one", 7}, {"rules, ", 7}, {"rules", 0}, {"rulez, one", 0}};
    BundleTransfer host = holding("rules, one");
    for (int i = 0; i < COUNT_OF(GUESTS); i++) {
        BundleTransfer guest = holding(GUESTS[i].held);
        transfer_expect(&guest, transfer_next_info(&host, span_of("rules, two")));
        assert_int_equal(guest.received, GUESTS[i].kept);
        transfer_free(&guest);
    }
    BundleInfo shorter_than_its_prefix = transfer_next_info(&host, span_of("rules, two"));
    shorter_than_its_prefix.size = 3;
    transfer_expect(&host, shorter_than_its_prefix);
    assert_int_equal(host.received, 0);
    transfer_free(&host);
}

static void assert_refused(Span bytes)
{
    Error err;
    assert_null(bundle_unpack(bytes, &err));
    assert_contains(err.text, "damaged, or over the limit");
}

static void a_bundle_that_is_cut_short_or_inflates_past_the_limit_is_refused(void **state)
{
    TestParty *test_party = *state;
    given_room_file(test_party, "door.json");
    int size = 0;
    uint8_t *bytes = pack(test_party->book, test_party->set, &size);
    assert_refused((Span){bytes, size - 1});
    free(bytes);

    uint8_t *zeroes = NEW(uint8_t, BUNDLE_LIMIT + 1);
    uLongf bomb_size = 1 << 20;
    uint8_t *bomb = NEW(uint8_t, bomb_size);
    assert_int_equal(compress2(bomb, &bomb_size, zeroes, BUNDLE_LIMIT + 1, Z_BEST_SPEED), Z_OK);
    assert_refused((Span){bomb, (int)bomb_size});
    free(bomb);
    free(zeroes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_LAN(the_rules_are_deflated_and_sent_once_but_a_latecomer_gets_them_too),
        ON_A_LAN(the_gear_goes_only_with_rooms_that_need_it),
        cmocka_unit_test(a_guest_keeps_the_stem_only_if_it_holds_the_very_same_bytes),
        ON_A_LAN(a_bundle_that_is_cut_short_or_inflates_past_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
