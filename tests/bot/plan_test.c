#include <stdio.h>

#include "base/random.h"
#include "bot/plan_file.h"
#include "support/plans.h"
#include "support/scene.h"

#define SCRATCH_FILE "plan_test.plan"

static Scene *given_hall(void **state)
{
    given_room(*state, "##########\n"
                       "#W...z.z.E\n"
                       "#...t....#\n"
                       "##########\n");
    return *state;
}

static Cue any_cue(Random *random)
{
    const CueKind kind = (CueKind)random_int(random, 0, CUE_KIND_COUNT - 1);
    if (kind == CUE_HERO_GOES) {
        return (Cue){kind, {ACTOR_HERO, random_int(random, 0, HERO_COUNT - 1)}};
    }
    return (Cue){kind,
                 cue_names_an_enemy(kind) ? actor_enemy(random_int(random, 0, 1)) : (Actor){0}};
}

static PlanStep any_step(Random *random, const Room *room)
{
    const double x = random_real(random, 0, room->width);
    const double y = random_real(random, 0, room->height);
    switch (random_int(random, 0, 5)) {
    case 0:
        return (PlanStep){PLAN_WAYPOINT, .at = plan_point(vec2(x, y))};
    case 1:
        return (PlanStep){PLAN_TARGET, .target = actor_enemy(random_int(random, 0, 1))};
    case 2:
        return (PlanStep){PLAN_TARGET, .target = actor_prop(0)};
    case 3:
        return (PlanStep){PLAN_WAIT, .ticks = random_int(random, 0, PLAN_TICK_LIMIT)};
    case 4:
        return (PlanStep){PLAN_CUE, .cue = any_cue(random)};
    default:
        return (PlanStep){.kind = PLAN_RECOVER};
    }
}

static Plan any_plan(Random *random, const Room *room)
{
    Plan plan = {0};
    FOR_EACH_HERO (seat) {
        Orders *orders = &plan.orders[seat];
        orders->cue = any_cue(random);
        if (random_chance(random, 0.7)) {
            orders_add_point(orders, vec2(random_real(random, 0, room->width), 1.0 / 3));
            orders_shift_delay(orders, random_int(random, 0, PLAN_TICK_LIMIT));
        }
        for (int steps = random_int(random, -5, PLAN_STEP_CAPACITY); steps > 0; steps--) {
            orders_insert(orders, 0, any_step(random, room));
        }
    }
    return plan;
}

static void points_give_the_spot_then_waypoints_and_targets_toggle(void **state)
{
    Orders orders = {0};
    orders_toggle_target(&orders, actor_enemy(0));
    orders_add_point(&orders, vec2(2.51, 2.5));
    orders_add_point(&orders, vec2(3, 1.5));
    orders_toggle_target(&orders, actor_prop(0));
    assert_true(orders.has_spot && vec2_within(orders.spot, vec2(2.5, 2.5), 0));
    assert_int_equal(orders.step_count, 3);
    assert_int_equal(orders_find_target(&orders, actor_enemy(0)), 0);
    assert_int_equal(orders.steps[1].kind, PLAN_WAYPOINT);
    assert_int_equal(orders_find_target(&orders, actor_prop(0)), 2);

    orders_toggle_target(&orders, actor_enemy(0));
    assert_int_equal(orders_find_target(&orders, actor_enemy(0)), -1);
    assert_int_equal(orders.step_count, 2);
}

static void a_cue_alone_is_an_order(void **state)
{
    const Orders orders = {.cue.kind = CUE_NEXT_GO};
    assert_false(orders_same(&orders, &(Orders){0}));
    assert_false(orders_are_empty(&orders));
}

static void the_longest_orders_refuse_more_and_fit_the_wire(void **state)
{
    Orders orders = {.cue = {CUE_ENEMY_FALLS, actor_enemy(ENEMY_CAPACITY - 1)}};
    while (orders_add_point(&orders, vec2(1e9, -1e9))) {
    }
    assert_int_equal(orders.step_count, PLAN_STEP_CAPACITY);
    uint8_t bytes[ORDERS_WIRE_SIZE];
    assert_true(orders_wire(&(Wire){.out = bytes, .size = sizeof bytes}, &orders));
}

static void the_wire_form_is_pinned(void **state)
{
    static const uint8_t EXPECTED[] = {1, 30, 0, 50, 0, 1, 2, 14, 0, 2, 1, 0, 3, 0, 3};
    Orders orders = {.delay_ticks = 14, .cue = {CUE_HERO_GOES, WARRIOR}};
    orders_add_point(&orders, vec2(1.5, 2.5));
    orders_toggle_target(&orders, actor_enemy(3));
    orders_insert(&orders, 1, (PlanStep){.kind = PLAN_RECOVER});
    uint8_t bytes[ORDERS_WIRE_SIZE];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    assert_true(orders_wire(&wire, &orders));
    assert_int_equal(wire.used, sizeof EXPECTED);
    assert_memory_equal(bytes, EXPECTED, sizeof EXPECTED);
}

static void any_orders_survive_the_wire_and_a_cut_message_fails(void **state)
{
    const Room *room = given_hall(state)->room;
    Random random = {1};
    for (int round = 0; round < 500; round++) {
        Orders sent = any_plan(&random, room).orders[0];
        uint8_t bytes[ORDERS_WIRE_SIZE];
        Wire out = {.out = bytes, .size = sizeof bytes};
        assert_true(orders_wire(&out, &sent));
        Orders got = {0};
        assert_true(orders_wire(&(Wire){.in = bytes, .size = out.used}, &got));
        assert_true(orders_same(&sent, &got));
        assert_false(orders_wire(&(Wire){.in = bytes, .size = out.used - 1}, &(Orders){0}));
    }
}

static void any_plan_survives_its_files(void **state)
{
    const Room *room = given_hall(state)->room;
    Random random = {2};
    Error err;
    for (int round = 0; round < 30; round++) {
        const Plan saved = any_plan(&random, room);
        Plan loaded;
        assert_true(plan_save(&saved, SCRATCH_FILE, &err));
        assert_true(plan_load(&loaded, SCRATCH_FILE, room, NULL, &err));
        assert_true(plan_same(&saved, &loaded));

        const KnownPlans known = {
            5,
            {saved, 74, .reliability_percent = round},
            1,
            {{saved, 90, 1, 100 - round, .people = {50, {7, round, 99}, 120}}}};
        KnownPlans again;
        assert_true(known_plans_save(&known, SCRATCH_FILE, &err));
        assert_true(known_plans_load(&again, SCRATCH_FILE, room, NULL, &err));
        assert_true(again.party == 5 && again.count == 1 && again.fastest.breach_ticks == 74);
        assert_true(again.plans[0].deaths == 1 && plan_same(&again.plans[0].plan, &saved));
        assert_int_equal(again.plans[0].reliability_percent, 100 - round);
        assert_memory_equal(&again.plans[0].people, &known.plans[0].people, sizeof(PeopleRates));
    }
    remove(SCRATCH_FILE);
}

static void a_bad_plan_is_refused_with_its_place_and_cause(void **state)
{
    static const char *const CASES[][2] = {
        {"{\"format\": 3}", "format"},
        {"{\"format\": 2, \"mage\": {\"cue\": {\"falls\": 2}}}",
         "mage.cue.falls: the room has only 2"},
        {"{\"format\": 2, \"mage\": {\"cue\": {\"goes\": \"bard\"}}}", "mage.cue.goes"},
        {"{\"format\": 2, \"mage\": {\"cue\": {}}}", "mage.cue: expected exactly one of: go, goes"},
        {"{\"format\": 1, \"mage\": []}", "mage"},
        {"{\"format\": 1, \"mage\": {\"spot\": [11, 1]}}", "mage.spot: lies outside the room"},
        {"{\"format\": 1, \"mage\": {\"delay_ticks\": -1}}", "mage.delay_ticks"},
        {"{\"format\": 1, \"rogue\": {\"steps\": [{\"enemy\": 2}]}}",
         "rogue.steps[0].enemy: the room has only 2"},
        {"{\"format\": 1, \"rogue\": {\"steps\": [{\"enemy\": 0, \"wait\": 5}]}}",
         "rogue.steps[0]: expected exactly one of"},
    };
    const Room *room = given_hall(state)->room;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error err;
        Plan plan;
        assert_true(file_write(SCRATCH_FILE, CASES[i][0], strlen(CASES[i][0]), &err));
        assert_false(plan_load(&plan, SCRATCH_FILE, room, NULL, &err));
        assert_contains(err.text, SCRATCH_FILE);
        assert_contains(err.text, CASES[i][1]);
        assert_true(plan_is_empty(&plan));
    }
    remove(SCRATCH_FILE);
}

static void known_plans_are_kept_beside_the_room(void **state)
{
    assert_string_equal(known_plans_path("a.json/b.JSON").text, "a.json/b.plans");
    assert_string_equal(known_plans_path("b").text, "b.plans");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(points_give_the_spot_then_waypoints_and_targets_toggle),
        SCENARIO(a_cue_alone_is_an_order),
        SCENARIO(the_longest_orders_refuse_more_and_fit_the_wire),
        SCENARIO(the_wire_form_is_pinned),
        SCENARIO(any_orders_survive_the_wire_and_a_cut_message_fails),
        SCENARIO(any_plan_survives_its_files),
        SCENARIO(a_bad_plan_is_refused_with_its_place_and_cause),
        SCENARIO(known_plans_are_kept_beside_the_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
