#include "content/room_file.h"
#include "generator/generator.h"
#include "generator/shipped.h"
#include "solver/rollout.h"

static bool generate(const Shipped *shipped, const Encounters *tables, int depth,
                     GeneratedRoom *room, Error *err)
{
    const RoomRequest request = {1, depth, &tables->items[0]};
    return generate_room(&(Generator){shipped->rules, tables, .threads = 1}, request, room, err);
}

static Encounters *copy_of(const Encounters *tables)
{
    Encounters *copy = NEW(Encounters, 1);
    *copy = *tables;
    return copy;
}

/* Leaves the tier one sleeping swordsman. */
static void make_soloable(Encounters *tables, int tier)
{
    tables->tiers[tier] =
        (Tier){.level = 1 + tier, .nodes[NODE_POST] = 1, .alert_percents[ALERT_ASLEEP] = 100};
    tables->items[0].chances[NODE_POST].percents[0] = 100;
}

static void a_room_comes_with_a_plan_that_clears_it_with_no_death(void **state)
{
    const Shipped *shipped = *state;
    GeneratedRoom made;
    Error err;
    assert_true(generate(shipped, shipped->tables, 5, &made, &err));
    Room *room = room_parse(&made.source, shipped->rules, NULL, &err);
    assert_non_null(room);
    Rollout *rollout = rollout_create(&(Problem){shipped->rules, room, .party = ALL_HEROES});
    assert_true(rollout_was_clean(rollout_play(rollout, &made.plan.plan)));
    assert_true(made.plan.reliability_percent >= 90);
    rollout_destroy(rollout);
    room_destroy(room);
    source_free(&made.source);
}

static void rooms_that_one_hero_can_clear_are_refused_with_the_reason(void **state)
{
    const Shipped *shipped = *state;
    Encounters *tables = copy_of(shipped->tables);
    make_soloable(tables, 0);
    GeneratedRoom made;
    Error err;
    assert_false(generate(shipped, tables, 1, &made, &err));
    assert_contains(err.text, "encounters.json: \"watch\" gives no acceptable room at depth 1");
    assert_contains(err.text, "Of 40 tried, 40 fell to one hero alone");
    encounters_destroy(tables);
}

static void a_tier_that_gives_no_room_is_eased_until_one_does(void **state)
{
    const Shipped *shipped = *state;
    Encounters *tables = copy_of(shipped->tables);
    make_soloable(tables, 1);
    GeneratedRoom made;
    Error err;
    assert_true(generate(shipped, tables, 2, &made, &err));
    assert_int_equal(made.tiers_eased, 1);
    assert_int_equal(made.counts.nodes[NODE_SENTRY], 1);
    source_free(&made.source);
    encounters_destroy(tables);
}

static void past_the_last_tier_every_level_adds_armour_and_no_archer_gets_any(void **state)
{
    const Shipped *shipped = *state;
    const Encounters *tables = shipped->tables;
    const int last_level = tables->tiers[tables->tier_count - 1].level;
    const int depths[] = {last_level, last_level + 1, 100, DEPTH_LIMIT};
    assert_true(tables->armour_per_level > 0);
    for (int i = 0; i < COUNT_OF(depths); i++) {
        const RoomRequest request = {1, depths[i], encounters_find(tables, "garrison")};
        Source source =
            generator_candidate(&(Generator){shipped->rules, .tables = tables}, request, 0);
        Room *room = room_parse(&source, shipped->rules, NULL, IGNORE_ERROR);
        assert_non_null(room);
        World *world = world_create(&(WorldDef){shipped->rules, room, .party = ALL_HEROES});
        int armour = 0;
        for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count;
             enemy++) {
            armour += enemy->health - enemy_profile(world, enemy)->health;
            assert_true(enemy->health == 1 || enemy_bow_slot(world, enemy) < 0);
        }
        assert_int_equal(armour, (depths[i] - last_level) * tables->armour_per_level);
        world_destroy(world);
        room_destroy(room);
        source_free(&source);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_comes_with_a_plan_that_clears_it_with_no_death),
        cmocka_unit_test(rooms_that_one_hero_can_clear_are_refused_with_the_reason),
        cmocka_unit_test(past_the_last_tier_every_level_adds_armour_and_no_archer_gets_any),
        cmocka_unit_test(a_tier_that_gives_no_room_is_eased_until_one_does),
    };
    return cmocka_run_group_tests(tests, shipped_load, shipped_free);
}
