#include "base/random.h"
#include "bot/squad.h"
#include "sim/snapshot.h"

static const char HALL[] = "################\n"
                           "#H...#.........#\n"
                           "#....D.........E\n"
                           "#W...#.....z...#\n"
                           "#....#.........#\n"
                           "################\n";

static Actor killer_of(Scene *scene, int enemy)
{
    return the_enemy(scene, enemy)->death.attack.owner;
}

static void a_bot_walks_to_its_spot_unasked_and_waits(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, HALL);
    orders_add_point(&squad->plan.orders[HERO_HUNTER], vec2(3.25, 4.1));
    when_bots_play(squad, 300);
    assert_true(vec2_within(the_hero(scene, HERO_HUNTER)->at, vec2(3.25, 4.1), 0.02));
    assert_true(bots_in_place(&squad->memory, the_world(scene), scene->party));
    assert_int_equal(the_world(scene)->breach_tick, 0);

    orders_clear(&squad->plan.orders[HERO_HUNTER]);
    orders_add_point(&squad->plan.orders[HERO_HUNTER], vec2(1.5, 1.5));
    when_bots_play(squad, 1);
    assert_false(bots_in_place(&squad->memory, the_world(scene), scene->party));
}

static void no_spot_draws_a_bot_into_sight_or_onto_a_door(void **state)
{
    Squad *squad = *state;
    Random random = {4};
    for (int round = 0; round < 150; round++) {
        Scene *scene = given_squad_in(squad, "###############\n"
                                             "#M.H#....#....#\n"
                                             "#W..D....#..A.#\n"
                                             "#...#.t.......E\n"
                                             "#...##.###....#\n"
                                             "#..........#..#\n"
                                             "###############\n");
        FOR_EACH_HERO (seat) {
            const double x = random_real(&random, 0, 15);
            orders_add_point(&squad->plan.orders[seat], vec2(x, random_real(&random, 0, 7)));
        }
        when_all_are_in_place(squad);
        when_bots_play(squad, 10);
        assert_int_equal(the_world(scene)->breach_tick, 0);
    }
}

static void a_hidden_bot_waits_beyond_the_door(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "##########\n"
                                         "#R.D...A.E\n"
                                         "##########\n");
    orders_add_point(&squad->plan.orders[HERO_ROGUE], vec2(6.4, 1.5));
    when_all_are_in_place(squad);
    assert_near(the_hero(scene, HERO_ROGUE)->at.x, 6.4, 0.02);
    assert_int_equal(the_world(scene)->breach_tick, 0);
}

/* In ticks after GO, which a player calls. */
static int ticks_to_set_off(Squad *squad, int delay_ticks, Sloppiness sloppiness)
{
    Scene *scene = given_squad_in(squad, HALL);
    squad->players = hero_bit(HERO_WARRIOR);
    squad->memory.sloppiness = sloppiness;
    given_target(squad, HERO_HUNTER, actor_enemy(0));
    orders_shift_delay(&squad->plan.orders[HERO_HUNTER], delay_ticks);
    when_all_are_in_place(squad);
    scene->commands[HERO_WARRIOR].buttons = button_bit(BUTTON_COUNTDOWN);
    do {
        when_bots_play(squad, 1);
    } while (vec2_is_zero(the_hero(scene, HERO_HUNTER)->velocity) && the_world(scene)->tick < 999);
    return the_world(scene)->tick - the_world(scene)->go_tick;
}

static void a_bot_goes_exactly_its_delay_after_go(void **state)
{
    assert_int_equal(ticks_to_set_off(*state, 0, (Sloppiness){0}), 0);
    assert_int_equal(ticks_to_set_off(*state, 25, (Sloppiness){0}), 25);
}

static void a_sloppy_bot_is_up_to_a_tenth_of_a_second_early_or_late(void **state)
{
    int earliest = 0;
    int latest = 0;
    for (uint64_t seed = 0; seed < 80; seed++) {
        const int ticks = ticks_to_set_off(*state, 0, sloppiness_of_reliability(seed));
        earliest = int_min(earliest, ticks);
        latest = int_max(latest, ticks);
    }
    assert_int_equal(earliest, -6);
    assert_int_equal(latest, 6);
}

static void a_sloppy_shot_is_up_to_three_degrees_off(void **state)
{
    Squad *squad = *state;
    double widest = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Scene *scene = given_squad_in(squad, "##########\n"
                                             "#H......xE\n"
                                             "##########\n");
        squad->memory = (BotMemory){sloppiness_of_reliability(seed), .go_tick = 1};
        while (times_seen(scene, EVENT_ATTACKED) == 0) {
            when_bots_play(squad, 1);
        }
        widest = real_max(widest, fabs(the_hero(scene, HERO_HUNTER)->facing.y));
    }
    assert_true(widest > vec2_from_degrees(2.7).y && widest < vec2_from_degrees(3.05).y);
}

static void bots_follow_a_player_who_opens_the_door_but_not_one_who_swings_at_air(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "############\n"
                                         "#H..#......#\n"
                                         "#.W.D....z.E\n"
                                         "############\n");
    squad->players = hero_bit(HERO_WARRIOR);
    scene->commands[HERO_WARRIOR].buttons = button_bit(BUTTON_ATTACK);
    when_bots_play(squad, 200);
    assert_int_equal(times_seen(scene, EVENT_DOOR_OPENED), 0);

    when_moving(scene, HERO_WARRIOR, EAST);
    when_bots_play(squad, 15);
    when_moving(scene, HERO_WARRIOR, STILL);
    when_bots_play(squad, 100);
    assert_true(actor_same(killer_of(scene, 0), HUNTER));
}

static void steps_are_taken_in_order(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "############\n"
                                         "#W.x.....x.E\n"
                                         "#..........#\n"
                                         "#..........#\n"
                                         "############\n");
    given_order(squad, HERO_WARRIOR, (PlanStep){PLAN_WAYPOINT, .at = {1.5, 3.5}});
    given_order(squad, HERO_WARRIOR, (PlanStep){PLAN_WAIT, .ticks = 50});
    given_target(squad, HERO_WARRIOR, actor_enemy(999));
    given_target(squad, HERO_WARRIOR, actor_enemy(1));
    given_target(squad, HERO_WARRIOR, actor_enemy(0));
    squad->memory.go_tick = 1;
    when_bots_play(squad, 65);
    assert_true(vec2_within(the_hero(scene, HERO_WARRIOR)->at, vec2(1.5, 3.5), 0.2));
    when_bots_play(squad, 200);
    assert_true(cleared_with_no_death(squad));
    assert_true(tick_of(scene, EVENT_DIED, actor_enemy(1)) <
                tick_of(scene, EVENT_DIED, actor_enemy(0)));
}

static void a_rogue_told_to_recover_hides_again_before_the_next_archer(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "##############\n"
                                         "#R.D..A.#....#\n"
                                         "#..#....D..A.E\n"
                                         "##############\n");
    given_target(squad, HERO_ROGUE, actor_enemy(0));
    given_order(squad, HERO_ROGUE, (PlanStep){.kind = PLAN_RECOVER});
    given_target(squad, HERO_ROGUE, actor_enemy(1));
    when_they_breach(squad);
    assert_true(cleared_with_no_death(squad));
    assert_int_equal(times_seen(scene, EVENT_HID), 1);
}

static void a_snapshot_and_a_copy_of_the_memory_rewind_a_fight(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "################\n"
                                         "#MH.#....s...s.#\n"
                                         "#WR.D..t....A..E\n"
                                         "#...#....s...s.#\n"
                                         "################\n");
    squad->memory = (BotMemory){sloppiness_of_reliability(3), .go_tick = 120};
    when_bots_play(squad, 135);
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, the_world(scene));
    const BotMemory memory = squad->memory;
    when_bots_play(squad, 120);
    const uint64_t hash = world_hash(the_world(scene));

    snapshot_restore(&snapshot, the_world(scene));
    squad->memory = memory;
    when_bots_play(squad, 120);
    assert_true(world_hash(the_world(scene)) == hash);
    assert_int_equal(the_world(scene)->enemies_left, 0);
    snapshot_free(&snapshot);
}

static double distance_to_route(const BotRoute *route, Vec2 point)
{
    double nearest = INFINITY;
    for (int i = 1; i < route->count; i++) {
        for (int part = 0; part <= 100; part++) {
            const Vec2 on = vec2_lerp(route->points[i - 1], route->points[i], part / 100.0);
            nearest = real_min(nearest, vec2_distance(on, point));
        }
    }
    return nearest;
}

static void the_route_that_is_drawn_is_the_way_that_the_bot_takes(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "##############\n"
                                         "#W..#....#...#\n"
                                         "#...#.~~.#.x.E\n"
                                         "#...D.~~.....#\n"
                                         "##############\n");
    Orders *orders = &squad->plan.orders[HERO_WARRIOR];
    orders_add_point(orders, vec2(2.5, 1.5));
    orders_add_point(orders, vec2(5.5, 1.5));
    given_target(squad, HERO_WARRIOR, actor_enemy(0));
    when_all_are_in_place(squad);
    const BotRoute route = bot_route(squad->bots, the_world(scene), orders, HERO_WARRIOR);
    assert_true(vec2_within(route.points[0], orders->spot, 0));
    assert_true(vec2_within(route.points[route.step_ends[0]], vec2(5.5, 1.5), 0));
    assert_int_equal(route.step_ends[1], route.count - 1);

    squad->memory.go_tick = the_world(scene)->tick;
    for (int tick = 0; tick < 300; tick++) {
        when_bots_play(squad, 1);
        assert_true(distance_to_route(&route, the_hero(scene, HERO_WARRIOR)->at) < 0.7);
    }
    assert_true(cleared_with_no_death(squad));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRILL(a_bot_walks_to_its_spot_unasked_and_waits),
        DRILL(no_spot_draws_a_bot_into_sight_or_onto_a_door),
        DRILL(a_hidden_bot_waits_beyond_the_door),
        DRILL(a_bot_goes_exactly_its_delay_after_go),
        DRILL(a_sloppy_bot_is_up_to_a_tenth_of_a_second_early_or_late),
        DRILL(a_sloppy_shot_is_up_to_three_degrees_off),
        DRILL(bots_follow_a_player_who_opens_the_door_but_not_one_who_swings_at_air),
        DRILL(steps_are_taken_in_order),
        DRILL(a_rogue_told_to_recover_hides_again_before_the_next_archer),
        DRILL(a_snapshot_and_a_copy_of_the_memory_rewind_a_fight),
        DRILL(the_route_that_is_drawn_is_the_way_that_the_bot_takes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
