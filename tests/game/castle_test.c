/* What seeds roll, and where their gates lead. No room is generated here. */
#include "base/text.h"
#include "expedition/expedition_json.h"
#include "expedition/rolls.h"
#include "expedition/room_builder.h"
#include "game/playthrough.h"
#include "sim/level/gate.h"
#include "sim/loot/gear.h"

enum { SEEDS = 4000 };

static ExpeditionRun run_at(const Playthrough *playthrough, uint64_t seed, int depth)
{
    ExpeditionRun run =
        expedition_run_begin(playthrough->expedition->tables, EXPEDITION_CASTLE, seed, 0);
    run.depth = depth;
    return run;
}

/* Within four standard deviations. */
static void assert_share(int hits, int tries, double chance)
{
    assert_near((double)hits / tries, chance, 4 * sqrt(chance * (1 - chance) / tries));
}

static void the_chest_appears_as_often_as_its_table_says_and_more_so_with_each_room(void **state)
{
    const Playthrough *playthrough = *state;
    const ExpeditionTables *tables = playthrough->expedition->tables;
    const Odds *odds = &tables->odds;
    for (int depth = 0; depth < CASTLE_ROOMS; depth++) {
        int chests = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            const ExpeditionRun run = run_at(playthrough, seed, depth);
            const Destinations dests = expedition_run_dests(&run, tables);
            chests += dests.items[dests.count - 1].stage == STAGE_LIFT;
        }
        assert_true(depth < odds->bank_chance_count);
        assert_share(chests, SEEDS, odds->bank_chances_percent[depth] / 100.0);
        assert_true(depth == 0 ||
                    odds->bank_chances_percent[depth] > odds->bank_chances_percent[depth - 1]);
    }
}

static void a_crossroads_offers_two_or_three_different_rooms(void **state)
{
    const Playthrough *playthrough = *state;
    const ExpeditionTables *tables = playthrough->expedition->tables;
    int threes = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const ExpeditionRun run = run_at(playthrough, seed, (int)(seed % 30));
        const Destinations dests = roll_rooms(&run, tables);
        assert_in_range(dests.count, 2, 3);
        threes += dests.count == 3;
        for (int i = 0; i < dests.count; i++) {
            const Destination *dest = &dests.items[i];
            assert_string_not_equal(dest->encounter, dests.items[(i + 1) % dests.count].encounter);
            assert_int_equal(dest->gift != NO_ITEM, dest->reward == REWARD_GIFT);
        }
    }
    assert_share(threes, SEEDS, tables->odds.three_ways_percent / 100.0);
}

static void each_of_a_banks_three_shops_is_the_mimic_as_often(void **state)
{
    int times[FLOOR_COUNT] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const ExpeditionRun run = run_at(*state, seed, WING_ROOMS);
        times[roll_mimic_floor(&run)]++;
    }
    assert_share(times[FLOOR_RED], SEEDS, 1 / 3.0);
    assert_share(times[FLOOR_BLUE], SEEDS, 1 / 3.0);
    assert_int_equal(times[FLOOR_GREEN], 0);
}

static void every_shop_sells_the_five_kinds_that_feed_a_mimic(void **state)
{
    const Playthrough *playthrough = *state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        const ExpeditionRun run = run_at(playthrough, seed, WING_ROOMS);
        const Shop shop = roll_stock(&run, playthrough->expedition->tables);
        unsigned kinds = 0;
        for (int i = 0; i < shop.item_count; i++) {
            kinds |= 1U << playthrough->book->rules.gear.items[shop.items[i].item].kind;
            assert_true(shop.items[i].price > 0);
        }
        assert_int_equal(kinds, (1U << ITEM_PASS) - 1);
    }
}

static RoomSet *dressed(const Playthrough *playthrough, const Source *bare,
                        const ExpeditionRun *run)
{
    Error err = {""};
    RoomSet *set = room_builder_build(bare, run, playthrough->expedition->tables, &err);
    assert_string_equal(err.text, "");
    return set;
}

/* Picks up any pass, and leaves by an open gate chosen at random. Counts a Mimic. */
static ExpeditionRun wander_through_hall(const Playthrough *playthrough, ExpeditionRun run,
                                         Random *dice, int *mimics)
{
    const ExpeditionTables *tables = playthrough->expedition->tables;
    RoomSet *set = dressed(playthrough, room_builder_hall(&run, tables), &run);
    ExpeditionRun read;
    assert_true(expedition_run_of_room(&set->sources[0], tables->rules, &read));
    assert_int_equal(roll_room_seed(&read), roll_room_seed(&run));
    assert_int_equal(read.floors_entered, run.floors_entered);
    *mimics += set->rooms[0]->shop.is_mimic;

    World *world = world_create(&(WorldDef){tables->rules, set->rooms[0], .party = ALL_HEROES});
    world->loot.passes = gear_carried_out(world).passes;
    int open[GATE_CAPACITY] = {0};
    int count = 0;
    for (int gate = 0; gate < world->room->gate_count; gate++) {
        open[count] = gate;
        count += gate_state(world, gate) == GATE_OPEN;
    }
    assert_true(count > 0);
    world->poll = (Poll){.is_decided = true, .choice = open[random_int(dice, 0, count - 1)]};
    world->departure = DEPARTURE_EXIT;
    run = expedition_run_after(&read, tables, world);
    world_destroy(world);
    room_set_destroy(set);
    return run;
}

static void every_bank_can_be_finished_in_whatever_order_its_floors_are_tried(void **state)
{
    const Playthrough *playthrough = *state;
    const ExpeditionTables *tables = playthrough->expedition->tables;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Random dice = {seed};
        const int depth = random_int(&dice, 0, CASTLE_ROOMS - 1);
        ExpeditionRun run = run_at(playthrough, seed, depth);
        run.inventory.gold = random_int(&dice, 0, 1) * tables->odds.gold_floor_price;
        run = expedition_run_take(&run, &(Destination){STAGE_LIFT, .reward = REWARD_NONE});
        int mimics = 0;
        int shops = 0;
        while (expedition_run_is_in_bank(&run)) {
            assert_in_range(run.step, 1, 13);
            shops += run.here.stage == STAGE_COUNTER;
            run = room_builder_hall(&run, tables) != NULL
                      ? wander_through_hall(playthrough, run, &dice, &mimics)
                      : expedition_run_take(
                            &run,
                            &(Destinations[]) { expedition_run_dests(&run, tables) } -> items[0]);
        }
        assert_int_equal(run.here.stage, STAGE_LANDING);
        assert_int_equal(run.depth, (depth / WING_ROOMS + 1) * WING_ROOMS);
        assert_int_equal(run.inventory.passes, 0);
        assert_in_range(shops, 2, 3);
        assert_in_range(mimics, shops == 3, 1);
    }
}

static ExpeditionRun by_first_way(const Playthrough *playthrough, const ExpeditionRun *run)
{
    const Destinations dests = expedition_run_dests(run, playthrough->expedition->tables);
    return expedition_run_take(run, &dests.items[0]);
}

static void a_castle_is_nine_rooms_and_the_king_and_the_fallen_return_after_each_third(void **state)
{
    ExpeditionRun run = run_at(*state, 7, 0);
    for (int depth = 1; depth <= CASTLE_ROOMS; depth++) {
        run = by_first_way(*state, &run);
        assert_int_equal(run.here.stage, STAGE_ROOM);
        assert_int_equal(run.depth, depth);
        run.fallen = hero_bit(HERO_MAGE);
        run = by_first_way(*state, &run);
        assert_int_equal(run.fallen, depth % WING_ROOMS == 0 ? 0 : hero_bit(HERO_MAGE));
    }
    run = by_first_way(*state, &run);
    assert_int_equal(run.here.stage, STAGE_KING);
    assert_int_equal(by_first_way(*state, &run).here.stage, STAGE_WON);

    run.kind = EXPEDITION_ENDLESS;
    run = by_first_way(*state, &run);
    run = by_first_way(*state, &run);
    assert_int_equal(run.here.stage, STAGE_ROOM);
    assert_int_equal(run.depth, CASTLE_ROOMS + 1);
}

static void both_hazard_courses_can_be_run_for_their_prizes(void **state)
{
    Playthrough *playthrough = *state;
    bool tried[HALL_COUNT] = {false};
    for (uint64_t seed = 0; !tried[HALL_COURSE] || !tried[HALL_COURSE + 1]; seed++) {
        ExpeditionRun run = run_at(playthrough, seed, WING_ROOMS);
        run.here = roll_floor(&run, playthrough->expedition->tables, FLOOR_GREEN);
        run.fallen = ALL_HEROES & ~hero_bit(HERO_HUNTER);
        tried[roll_course(&run)] = true;
        expedition_begin(playthrough->expedition, &run);
        autopilot_enter(&playthrough->party);
        autopilot_shop(&playthrough->party, 0);
        const World *world = playthrough->party.match->world;
        assert_int_equal(world->heroes[HERO_HUNTER].life, LIFE_ALIVE);
        assert_int_equal(world->room->shop.item_count, 2);
        assert_true(world->loot.shop_items[0] == SHOP_ITEM_SOLD &&
                    world->loot.shop_items[1] == SHOP_ITEM_SOLD);
    }
}

static void a_seed_is_a_number_any_words_or_the_utc_date(void **state)
{
    assert_int_equal(expedition_seed_of_text(" 4 711 "), 4711);
    assert_int_equal(expedition_seed_of_text("18446744073709551615"), UINT64_MAX);
    assert_int_equal(expedition_seed_of_text("Friday Night"),
                     expedition_seed_of_text("friday night"));
    assert_int_not_equal(expedition_seed_of_text("שלום"), expedition_seed_of_text("%s%n"));
    const int64_t midnight = 1798761600;
    assert_int_equal(expedition_daily_seed(midnight - 1), 20261231);
    assert_int_equal(expedition_daily_seed(midnight), 20270101);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_PLAYTHROUGH(the_chest_appears_as_often_as_its_table_says_and_more_so_with_each_room),
        ON_A_PLAYTHROUGH(a_crossroads_offers_two_or_three_different_rooms),
        ON_A_PLAYTHROUGH(each_of_a_banks_three_shops_is_the_mimic_as_often),
        ON_A_PLAYTHROUGH(every_shop_sells_the_five_kinds_that_feed_a_mimic),
        ON_A_PLAYTHROUGH(every_bank_can_be_finished_in_whatever_order_its_floors_are_tried),
        ON_A_PLAYTHROUGH(
            a_castle_is_nine_rooms_and_the_king_and_the_fallen_return_after_each_third),
        ON_A_PLAYTHROUGH(both_hazard_courses_can_be_run_for_their_prizes),
        ON_A_PLAYTHROUGH(a_seed_is_a_number_any_words_or_the_utc_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
