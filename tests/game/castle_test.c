/* What seeds hold in store, and where their ways lead. No room is generated here. */
#include "base/text.h"
#include "expedition/expedition_json.h"
#include "expedition/rolls.h"
#include "expedition/room_builder.h"
#include "game/playthrough.h"
#include "sim/level/gate.h"
#include "sim/loot/gear.h"

enum { SEEDS = 4000 };

static Journey journey_at(const Trek *trek, uint64_t seed, int depth)
{
    Journey journey = journey_begin(trek->expedition->almanac, VENTURE_CASTLE, seed, 0);
    journey.depth = depth;
    return journey;
}

/* Within four standard deviations. */
static void assert_share(int hits, int tries, double chance)
{
    assert_near((double)hits / tries, chance, 4 * sqrt(chance * (1 - chance) / tries));
}

static void the_chest_appears_as_often_as_its_table_says_and_more_so_with_each_room(void **state)
{
    const Trek *trek = *state;
    const Almanac *almanac = trek->expedition->almanac;
    const Odds *odds = &almanac->odds;
    for (int depth = 0; depth < CASTLE_ROOMS; depth++) {
        int chests = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            const Journey journey = journey_at(trek, seed, depth);
            const Ways ways = journey_ways(&journey, almanac);
            chests += ways.items[ways.count - 1].stage == STAGE_LIFT;
        }
        assert_true(depth < odds->bank_chance_count);
        assert_share(chests, SEEDS, odds->bank_chances_percent[depth] / 100.0);
        assert_true(depth == 0 ||
                    odds->bank_chances_percent[depth] > odds->bank_chances_percent[depth - 1]);
    }
}

static void a_crossroads_offers_two_or_three_different_rooms(void **state)
{
    const Trek *trek = *state;
    const Almanac *almanac = trek->expedition->almanac;
    int threes = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Journey journey = journey_at(trek, seed, (int)(seed % 30));
        const Ways ways = fortune_rooms(&journey, almanac);
        assert_in_range(ways.count, 2, 3);
        threes += ways.count == 3;
        for (int i = 0; i < ways.count; i++) {
            const Way *way = &ways.items[i];
            assert_string_not_equal(way->encounter, ways.items[(i + 1) % ways.count].encounter);
            assert_int_equal(way->gift != NO_ITEM, way->reward == REWARD_GIFT);
        }
    }
    assert_share(threes, SEEDS, almanac->odds.three_ways_percent / 100.0);
}

static void each_of_a_banks_three_shops_is_the_mimic_as_often(void **state)
{
    int times[FLOOR_COUNT] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Journey journey = journey_at(*state, seed, WING_ROOMS);
        times[fortune_mimic_floor(&journey)]++;
    }
    assert_share(times[FLOOR_RED], SEEDS, 1 / 3.0);
    assert_share(times[FLOOR_BLUE], SEEDS, 1 / 3.0);
    assert_int_equal(times[FLOOR_GREEN], 0);
}

static void every_shop_sells_the_five_kinds_that_feed_a_mimic(void **state)
{
    const Trek *trek = *state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        const Journey journey = journey_at(trek, seed, WING_ROOMS);
        const Market market = fortune_stock(&journey, trek->expedition->almanac);
        unsigned kinds = 0;
        for (int i = 0; i < market.ware_count; i++) {
            kinds |= 1U << trek->book->rules.gear.items[market.wares[i].item].kind;
            assert_true(market.wares[i].price > 0);
        }
        assert_int_equal(kinds, (1U << ITEM_PASS) - 1);
    }
}

static RoomSet *dressed(const Trek *trek, const Source *bare, const Journey *journey)
{
    Error err = {""};
    RoomSet *set = dressing_apply(bare, journey, trek->expedition->almanac, &err);
    assert_string_equal(err.text, "");
    return set;
}

/* Picks up any pass, and leaves by an open gate that the dice choose. Counts a Mimic. */
static Journey wander_through_hall(const Trek *trek, Journey journey, Random *dice, int *mimics)
{
    const Almanac *almanac = trek->expedition->almanac;
    RoomSet *set = dressed(trek, dressing_hall(&journey, almanac), &journey);
    Journey read;
    assert_true(journey_of_room(&set->sources[0], almanac->rules, &read));
    assert_int_equal(fortune_room_seed(&read), fortune_room_seed(&journey));
    assert_int_equal(read.floors_entered, journey.floors_entered);
    *mimics += set->rooms[0]->market.is_mimic;

    World *world = world_create(&(WorldDef){almanac->rules, set->rooms[0], .party = ALL_HEROES});
    world->hoard.passes = gear_carried_out(world).passes;
    int open[GATE_CAPACITY] = {0};
    int count = 0;
    for (int gate = 0; gate < world->room->gate_count; gate++) {
        open[count] = gate;
        count += gate_state(world, gate) == GATE_OPEN;
    }
    assert_true(count > 0);
    world->poll = (Poll){.is_decided = true, .choice = open[random_int(dice, 0, count - 1)]};
    world->departure = DEPARTURE_EXIT;
    journey = journey_after(&read, almanac, world);
    world_destroy(world);
    room_set_destroy(set);
    return journey;
}

static void every_bank_can_be_finished_in_whatever_order_its_floors_are_tried(void **state)
{
    const Trek *trek = *state;
    const Almanac *almanac = trek->expedition->almanac;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Random dice = {seed};
        const int depth = random_int(&dice, 0, CASTLE_ROOMS - 1);
        Journey journey = journey_at(trek, seed, depth);
        journey.baggage.gold = random_int(&dice, 0, 1) * almanac->odds.gold_floor_price;
        journey = journey_take(&journey, &(Way){STAGE_LIFT, .reward = REWARD_NONE});
        int mimics = 0;
        int shops = 0;
        while (journey_is_in_bank(&journey)) {
            assert_in_range(journey.step, 1, 13);
            shops += journey.here.stage == STAGE_COUNTER;
            journey =
                dressing_hall(&journey, almanac) != NULL
                    ? wander_through_hall(trek, journey, &dice, &mimics)
                    : journey_take(
                          &journey, &(Ways[]) { journey_ways(&journey, almanac) } -> items[0]);
        }
        assert_int_equal(journey.here.stage, STAGE_LANDING);
        assert_int_equal(journey.depth, (depth / WING_ROOMS + 1) * WING_ROOMS);
        assert_int_equal(journey.baggage.passes, 0);
        assert_in_range(shops, 2, 3);
        assert_in_range(mimics, shops == 3, 1);
    }
}

static Journey by_first_way(const Trek *trek, const Journey *journey)
{
    const Ways ways = journey_ways(journey, trek->expedition->almanac);
    return journey_take(journey, &ways.items[0]);
}

static void a_castle_is_nine_rooms_and_the_king_and_the_fallen_return_after_each_third(void **state)
{
    Journey journey = journey_at(*state, 7, 0);
    for (int depth = 1; depth <= CASTLE_ROOMS; depth++) {
        journey = by_first_way(*state, &journey);
        assert_int_equal(journey.here.stage, STAGE_ROOM);
        assert_int_equal(journey.depth, depth);
        journey.fallen = hero_bit(HERO_MAGE);
        journey = by_first_way(*state, &journey);
        assert_int_equal(journey.fallen, depth % WING_ROOMS == 0 ? 0 : hero_bit(HERO_MAGE));
    }
    journey = by_first_way(*state, &journey);
    assert_int_equal(journey.here.stage, STAGE_KING);
    assert_int_equal(by_first_way(*state, &journey).here.stage, STAGE_WON);

    journey.venture = VENTURE_ENDLESS;
    journey = by_first_way(*state, &journey);
    journey = by_first_way(*state, &journey);
    assert_int_equal(journey.here.stage, STAGE_ROOM);
    assert_int_equal(journey.depth, CASTLE_ROOMS + 1);
}

static void both_hazard_courses_can_be_run_for_their_prizes(void **state)
{
    Trek *trek = *state;
    bool run[HALL_COUNT] = {false};
    for (uint64_t seed = 0; !run[HALL_COURSE] || !run[HALL_COURSE + 1]; seed++) {
        Journey journey = journey_at(trek, seed, WING_ROOMS);
        journey.here = fortune_floor(&journey, trek->expedition->almanac, FLOOR_GREEN);
        journey.fallen = ALL_HEROES & ~hero_bit(HERO_HUNTER);
        run[fortune_course(&journey)] = true;
        expedition_begin(trek->expedition, &journey);
        wayfarer_enter(&trek->party);
        wayfarer_shop(&trek->party, 0);
        const World *world = trek->party.match->world;
        assert_int_equal(world->heroes[HERO_HUNTER].life, LIFE_ALIVE);
        assert_int_equal(world->room->market.ware_count, 2);
        assert_true(world->hoard.wares[0] == WARE_SOLD && world->hoard.wares[1] == WARE_SOLD);
    }
}

static void a_seed_is_a_number_any_words_or_the_utc_date(void **state)
{
    assert_int_equal(journey_seed_of_text(" 4 711 "), 4711);
    assert_int_equal(journey_seed_of_text("18446744073709551615"), UINT64_MAX);
    assert_int_equal(journey_seed_of_text("Friday Night"), journey_seed_of_text("friday night"));
    assert_int_not_equal(journey_seed_of_text("שלום"), journey_seed_of_text("%s%n"));
    const int64_t midnight = 1798761600;
    assert_int_equal(journey_daily_seed(midnight - 1), 20261231);
    assert_int_equal(journey_daily_seed(midnight), 20270101);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_TREK(the_chest_appears_as_often_as_its_table_says_and_more_so_with_each_room),
        ON_A_TREK(a_crossroads_offers_two_or_three_different_rooms),
        ON_A_TREK(each_of_a_banks_three_shops_is_the_mimic_as_often),
        ON_A_TREK(every_shop_sells_the_five_kinds_that_feed_a_mimic),
        ON_A_TREK(every_bank_can_be_finished_in_whatever_order_its_floors_are_tried),
        ON_A_TREK(a_castle_is_nine_rooms_and_the_king_and_the_fallen_return_after_each_third),
        ON_A_TREK(both_hazard_courses_can_be_run_for_their_prizes),
        ON_A_TREK(a_seed_is_a_number_any_words_or_the_utc_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
