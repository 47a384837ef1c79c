#include "support/scene.h"

static const char YARD[] = "###########\n"
                           "#.........#\n"
                           "#.........#\n"
                           "#.........#\n"
                           "#.........#\n"
                           "#.........#\n"
                           "###########\n";

static void a_hero_runs_six_tiles_a_second_from_the_first_tick_in_any_direction(void **state)
{
    Scene *scene = *state;
    given_room(scene, YARD);
    scene->party = hero_bit(HERO_MAGE);
    scene->room->starts[HERO_MAGE] = vec2(1.5, 1.5);
    when_walking(scene, HERO_MAGE, vec2(5, 5), 30);
    assert_near(vec2_distance(the_hero(scene, HERO_MAGE)->at, vec2(1.5, 1.5)), 3, 1e-9);
}

static bool sweep_kills(Scene *scene, HeroClass hero, double degrees, double edge_distance)
{
    const Vec2 start = {4.5, 3.5};
    given_room(scene, YARD);
    scene->party = hero_bit(hero);
    scene->room->starts[hero] = start;
    given_enemy(scene, "dummy", vec2_along(start, vec2_from_degrees(degrees), edge_distance + 0.4),
                ALERT_NEVER);
    when_attacking(scene, hero, vec2_add(start, EAST));
    return !is_alive(scene, actor_enemy(0));
}

static void sword_and_dagger_keep_to_their_reach_and_arc(void **state)
{
    assert_true(sweep_kills(*state, HERO_WARRIOR, -59, 1.49));
    assert_false(sweep_kills(*state, HERO_WARRIOR, 0, 1.51));
    assert_false(sweep_kills(*state, HERO_WARRIOR, 61, 1));
    assert_true(sweep_kills(*state, HERO_ROGUE, 29, 1.09));
    assert_false(sweep_kills(*state, HERO_ROGUE, 0, 1.11));
    assert_false(sweep_kills(*state, HERO_ROGUE, -31, 1));
}

static void the_sword_takes_all_in_its_arc_and_the_dagger_the_nearest(void **state)
{
    Scene *scene = *state;
    for (HeroClass hero = HERO_WARRIOR; hero <= HERO_ROGUE; hero++) {
        given_room(scene, YARD);
        scene->party = hero_bit(hero);
        scene->room->starts[hero] = vec2(4.5, 3.5);
        given_enemy(scene, "dummy", vec2(5.8, 3.1), ALERT_NEVER);
        given_enemy(scene, "dummy", vec2(5.6, 3.9), ALERT_NEVER);
        when_attacking(scene, hero, vec2(9, 3.5));
        assert_int_equal(is_alive(scene, actor_enemy(0)), hero == HERO_ROGUE);
        assert_false(is_alive(scene, actor_enemy(1)));
    }
}

static void a_held_button_repeats_for_mage_and_hunter_alone(void **state)
{
    static const int ATTACKS_IN_FOUR_SECONDS[HERO_COUNT] = {2, 8, 1, 1};
    Scene *scene = *state;
    FOR_EACH_HERO (hero) {
        given_room(scene, YARD);
        scene->party = hero_bit(hero);
        scene->room->starts[hero] = vec2(4.5, 3.5);
        scene->commands[hero].buttons = button_bit(BUTTON_ATTACK);
        when_ticks_pass(scene, 4 * TICKS_PER_SECOND);
        assert_int_equal(times_seen(scene, EVENT_ATTACKED), ATTACKS_IN_FOUR_SECONDS[hero]);
    }
}

static void the_shield_takes_one_hit_and_then_nothing_hurts_for_18_ticks(void **state)
{
    Scene *scene = *state;
    for (int reaction = 18; reaction <= 19; reaction++) {
        given_room(scene, "######\n"
                          "#W.Aa#\n"
                          "######\n");
        scene->rules->reaction_ticks[ALERT_GUARD] = reaction;
        when_ticks_pass(scene, 30);
        assert_int_equal(tick_of(scene, EVENT_SHIELD_BROKE, WARRIOR), 1);
        assert_int_equal(is_alive(scene, WARRIOR), reaction == 18);
    }
}

static void shield_and_stealth_return_after_two_calm_seconds(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#######\n"
                      "#WAR#z#\n"
                      "#######\n");
    when_ticks_pass(scene, 10);
    when_attacking(scene, HERO_ROGUE, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 200);
    assert_int_equal(tick_of(scene, EVENT_REVEALED, ROGUE), 11);
    assert_int_equal(tick_of(scene, EVENT_HID, ROGUE), 11 + 120);
    assert_int_equal(tick_of(scene, EVENT_SHIELD_RETURNED, WARRIOR), 11 + 120);
}

static void a_stab_roots_the_rogue_for_half_a_second(void **state)
{
    Scene *scene = *state;
    given_room(scene, "######\n"
                      "#R...#\n"
                      "######\n");
    when_attacking(scene, HERO_ROGUE, vec2(9, 1.5));
    when_walking(scene, HERO_ROGUE, EAST, 31);
    assert_near(the_hero(scene, HERO_ROGUE)->at.x, 1.6, 1e-9);
}

static void the_hidden_rogue_slips_through_a_door_that_others_open(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#######\n"
                      "#MRD..#\n"
                      "#######\n");
    when_walking(scene, HERO_ROGUE, EAST, 30);
    assert_near(the_hero(scene, HERO_ROGUE)->at.x, 5.5, 1e-9);
    assert_int_equal(times_seen(scene, EVENT_DOOR_OPENED), 0);
    when_walking(scene, HERO_MAGE, EAST, 12);
    when_walking(scene, HERO_MAGE, WEST, 60);
    assert_int_equal(world_tile(the_world(scene), (Cell){3, 1}), TILE_OPEN_DOOR);
}

static void moats_tables_and_enemies_stop_feet_but_heroes_do_not(void **state)
{
    Scene *scene = *state;
    for (const char *ahead = "~txW"; *ahead != '\0'; ahead++) {
        char drawing[] = "#####\n"
                         "#H.?#\n"
                         "#####\n";
        *strchr(drawing, '?') = *ahead;
        given_room(scene, drawing);
        when_walking(scene, HERO_HUNTER, EAST, 40);
        assert_int_equal(the_hero(scene, HERO_HUNTER)->at.x > 3.5, *ahead == 'W');
    }
}

static void a_ghost_walks_through_walls_and_cannot_attack(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#######\n"
                      "#HR#.A#\n"
                      "#######\n");
    scene->fallen = hero_bit(HERO_HUNTER);
    when_walking(scene, HERO_HUNTER, EAST, 30);
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    assert_near(the_hero(scene, HERO_HUNTER)->at.x, 4.5, 1e-9);
    assert_int_equal(scene->peers[0].log.count, 0);
}

static void a_ghost_stuns_for_a_second_and_not_again_within_two_of_waking(void **state)
{
    Scene *scene = *state;
    given_room(scene, "########\n"
                      "#W~~~SM#\n"
                      "########\n");
    scene->fallen = hero_bit(HERO_MAGE);
    scene->room->starts[HERO_MAGE] = scene->room->enemies[0].at;
    when_ticks_pass(scene, 2);
    assert_int_equal(the_enemy(scene, 0)->wake_tick, 2 + 60);
    when_ticks_pass(scene, 179);
    assert_int_equal(times_seen(scene, EVENT_STUNNED), 1);
    when_ticks_pass(scene, 1);
    assert_int_equal(times_seen(scene, EVENT_STUNNED), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_hero_runs_six_tiles_a_second_from_the_first_tick_in_any_direction),
        SCENARIO(sword_and_dagger_keep_to_their_reach_and_arc),
        SCENARIO(the_sword_takes_all_in_its_arc_and_the_dagger_the_nearest),
        SCENARIO(a_held_button_repeats_for_mage_and_hunter_alone),
        SCENARIO(the_shield_takes_one_hit_and_then_nothing_hurts_for_18_ticks),
        SCENARIO(shield_and_stealth_return_after_two_calm_seconds),
        SCENARIO(a_stab_roots_the_rogue_for_half_a_second),
        SCENARIO(the_hidden_rogue_slips_through_a_door_that_others_open),
        SCENARIO(moats_tables_and_enemies_stop_feet_but_heroes_do_not),
        SCENARIO(a_ghost_walks_through_walls_and_cannot_attack),
        SCENARIO(a_ghost_stuns_for_a_second_and_not_again_within_two_of_waking),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
