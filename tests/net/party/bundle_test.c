#include <zlib.h>

#include "base/memory.h"
#include "game/bundle.h"
#include "net/test_party.h"

/* Rules and rooms travel in sure packets, beside which the rest of those are small. */
static void count_sure_bytes(void *context, Packet packet)
{
    *(size_t *)context += packet.carriage == CARRIAGE_SURE ? packet.size : 0;
}

static size_t bytes_to_start_the_set(Gathering *gathering)
{
    size_t count = 0;
    switchboard_tap(gathering->board, count_sure_bytes, &count);
    when_the_set_starts(gathering, ALL_HEROES);
    switchboard_tap(gathering->board, NULL, NULL);
    return count;
}

static int rooms_on(const Machine *machine)
{
    return match_of(machine)->def.set->count;
}

static void the_rules_are_deflated_and_sent_once_but_a_latecomer_gets_them_too(void **state)
{
    Gathering *gathering = *state;
    GIVEN_PARTY(gathering, HERO_MAGE, HERO_HUNTER);
    given_room_file(gathering, "door.json");
    size_t rules_size = 0;
    for (int i = 0; i < CAMPAIGN_RULES_FILE_COUNT; i++) {
        rules_size += gathering->book->sources[i].size;
    }
    const size_t first = bytes_to_start_the_set(gathering);
    assert_in_range(first, 1000, rules_size / 2);

    party_return_to_lobby(party_of(&gathering->machines[0]));
    WITHIN(gathering, 1, all_together(gathering, ONLINE_LOBBY));
    given_room_file(gathering, "nap.json");
    assert_in_range(bytes_to_start_the_set(gathering), 100, first / 2);
    assert_int_equal(rooms_on(&gathering->machines[1]), 2);

    const Machine *late = when_arriving(gathering, arrival(gathering, "Cat", HERO_ROGUE));
    WITHIN(gathering, 3, all_together(gathering, ONLINE_PLAYING));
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
    Gathering *gathering = *state;
    given_room_file(gathering, "door.json");
    assert_false(arrives_with_gear(gathering->book, gathering->set));

    given_room_text(gathering, "{\"format\": 1, \"name\": \"Thief\", \"tiles\": [\"########\", "
                               "\"#......E\", \"########\"],"
                               "\"starts\": {\"mage\": [1.5, 1.5], \"hunter\": [2.5, 1.5], "
                               "\"warrior\": [3.5, 1.5], \"rogue\": [4.5, 1.5]},"
                               "\"enemies\": [{\"kind\": \"pickpocket\", \"at\": [6.5, 1.5]}]}");
    assert_true(arrives_with_gear(gathering->book, gathering->set));

    RoomSet *shop = room_set_load(SOURCE_DIR "/rooms/expedition/shop.json", &gathering->book->rules,
                                  NULL, &(Error){""});
    assert_true(arrives_with_gear(gathering->book, shop));
    room_set_destroy(shop);
}

static Span span_of(const char *text)
{
    return (Span){(const uint8_t *)text, (int)strlen(text)};
}

static CargoBytes holding(const char *text)
{
    CargoBytes cargo = {0};
    cargo_expect(&cargo, cargo_label_next(&cargo, span_of(text)));
    cargo_add(&cargo, span_of(text));
    return cargo;
}

static void a_guest_keeps_the_stem_only_if_it_holds_the_very_same_bytes(void **state)
{
    static const struct {
        const char *held;
        int kept;
    } GUESTS[] = {{"rules, one", 7}, {"rules, ", 7}, {"rules", 0}, {"rulez, one", 0}};
    CargoBytes host = holding("rules, one");
    for (int i = 0; i < COUNT_OF(GUESTS); i++) {
        CargoBytes guest = holding(GUESTS[i].held);
        cargo_expect(&guest, cargo_label_next(&host, span_of("rules, two")));
        assert_int_equal(guest.received, GUESTS[i].kept);
        cargo_bytes_free(&guest);
    }
    CargoLabel shorter_than_its_stem = cargo_label_next(&host, span_of("rules, two"));
    shorter_than_its_stem.size = 3;
    cargo_expect(&host, shorter_than_its_stem);
    assert_int_equal(host.received, 0);
    cargo_bytes_free(&host);
}

static void assert_refused(Span bytes)
{
    Error err;
    assert_null(bundle_unpack(bytes, &err));
    assert_contains(err.text, "damaged, or over the limit");
}

static void a_cargo_that_is_cut_short_or_inflates_past_the_limit_is_refused(void **state)
{
    Gathering *gathering = *state;
    given_room_file(gathering, "door.json");
    int size = 0;
    uint8_t *bytes = pack(gathering->book, gathering->set, &size);
    assert_refused((Span){bytes, size - 1});
    free(bytes);

    uint8_t *zeroes = NEW(uint8_t, CARGO_LIMIT + 1);
    uLongf bomb_size = 1 << 20;
    uint8_t *bomb = NEW(uint8_t, bomb_size);
    assert_int_equal(compress2(bomb, &bomb_size, zeroes, CARGO_LIMIT + 1, Z_BEST_SPEED), Z_OK);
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
        ON_A_LAN(a_cargo_that_is_cut_short_or_inflates_past_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
