/* Bots with no orders. */
#include "bot/squad.h"
#include "bot/threat.h"

static void they_stack_up_where_an_opened_door_does_not_show_them(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "##############\n"
                                         "#....#.......#\n"
                                         "#....#.......#\n"
                                         "#MH.WD.....A.E\n"
                                         "#....#.......#\n"
                                         "#....#.......#\n"
                                         "##############\n");
    squad->players = hero_bit(HERO_WARRIOR);
    when_all_are_in_place(squad);
    assert_true(vec2_within(the_hero(scene, HERO_HUNTER)->at, vec2(4.5, 3.5), 2.5));
    when_moving(scene, HERO_WARRIOR, EAST);
    while (times_seen(scene, EVENT_DOOR_OPENED) == 0) {
        when_bots_play(squad, 1);
    }
    assert_int_equal(the_enemy(scene, 0)->seen, 0);
    when_ticks_pass(scene, 1);
    assert_int_equal(the_enemy(scene, 0)->seen, hero_bit(HERO_WARRIOR));
}

static void nobody_feeds_itself_to_a_loaded_archer(void **state)
{
    static const char *const ROOMS[] = {"############\n"
                                        "#MH.#..s...#\n"
                                        "#...D....A.E\n"
                                        "############\n",

                                        "############\n"
                                        "#MH.#....A.#\n"
                                        "#...#......E\n"
                                        "#..........#\n"
                                        "############\n",

                                        "############\n"
                                        "#R..#.A....#\n"
                                        "#...D....A.E\n"
                                        "############\n"};
    for (int i = 0; i < COUNT_OF(ROOMS); i++) {
        Scene *scene = given_squad_in(*state, ROOMS[i]);
        when_they_breach(*state);
        assert_int_equal(world_heroes_with(the_world(scene), LIFE_DEAD), 0);
    }
}

static void the_shield_draws_the_arrow_and_the_bow_fires_in_the_reload(void **state)
{
    Scene *scene = given_squad_in(*state, "##############\n"
                                          "#H..#...~~...#\n"
                                          "#W..D...~~.A.#\n"
                                          "#...#...~~...#\n"
                                          "######E#######\n");
    when_they_breach(*state);
    assert_true(cleared_with_no_death(*state));
    assert_int_equal(times_seen(scene, EVENT_SHIELD_BROKE), 1);
}

static void a_players_mark_is_left_to_the_player(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "############\n"
                                         "#HW.x....x.E\n"
                                         "#..........#\n"
                                         "############\n");
    squad->players = hero_bit(HERO_WARRIOR);
    when_aiming(scene, HERO_WARRIOR, vec2(4.5, 1.5));
    when_pressing(scene, HERO_WARRIOR, BUTTON_PING);
    given_order(squad, HERO_HUNTER, (PlanStep){PLAN_WAIT, .ticks = 1});
    when_they_breach(squad);
    assert_true(is_alive(scene, actor_enemy(0)));
    assert_false(is_alive(scene, actor_enemy(1)));
}

static void the_mage_picks_the_crowd(void **state)
{
    Scene *scene = given_squad_in(*state, "############\n"
                                          "#M.x.......E\n"
                                          "#..........#\n"
                                          "#..........#\n"
                                          "#......xx..#\n"
                                          "#......x...#\n"
                                          "############\n");
    when_they_breach(*state);
    assert_true(tick_of(scene, EVENT_DIED, actor_enemy(1)) <
                tick_of(scene, EVENT_DIED, actor_enemy(0)));
    assert_int_equal(times_seen(scene, EVENT_ATTACKED), 2);
}

static void one_arrow_is_enough_for_a_swordsman_who_runs_across_the_line(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "##################\n"
                                         "#S..............WE\n"
                                         "#~~~~~~~~~~~~~~~~#\n"
                                         "#~~~~~~~~~~~~~~~~#\n"
                                         "#~~~~~~~~~~~~~~~~#\n"
                                         "#~~~~~~~~~~~~~~~~#\n"
                                         "#~~~~~~~~~~~~~~~~#\n"
                                         "#~~~~~~~~~~~~~~~H#\n"
                                         "##################\n");
    squad->players = hero_bit(HERO_WARRIOR);
    when_ticks_pass(scene, 60);
    assert_true(the_enemy(scene, 0)->velocity.x > 0.08);
    when_bots_play(squad, 29);
    assert_false(is_alive(scene, actor_enemy(0)));
}

static void a_bot_that_is_waiting_out_its_delay_defends_itself(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "############\n"
                                         "#W.......S.E\n"
                                         "############\n");
    orders_shift_delay(&squad->plan.orders[HERO_WARRIOR], PLAN_TICK_LIMIT);
    when_bots_play(squad, 200);
    assert_true(cleared_with_no_death(squad));
    assert_true(the_hero(scene, HERO_WARRIOR)->shielded);
}

static void a_ghost_stuns_whoever_is_after_the_living(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "##############\n"
                                         "#W.M.......S.E\n"
                                         "##############\n");
    scene->fallen = hero_bit(HERO_MAGE);
    squad->players = hero_bit(HERO_WARRIOR);
    when_bots_play(squad, 80);
    assert_int_equal(times_seen(scene, EVENT_STUNNED), 1);
}

static void the_exit_is_left_to_a_player(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "#######\n"
                                         "#MHW.xE\n"
                                         "#R....#\n"
                                         "#######\n");
    given_target(squad, HERO_WARRIOR, actor_enemy(0));
    given_order(squad, HERO_WARRIOR, (PlanStep){PLAN_WAYPOINT, .at = {6.5, 1.5}});
    when_they_breach(squad);
    when_bots_play(squad, 600);
    assert_true(cleared_with_no_death(squad));
    assert_int_equal(the_world(scene)->departure, DEPARTURE_NONE);
}

static void nobody_lights_a_chain_of_any_length_that_ends_beside_a_hero(void **state)
{
    for (int kegs = CHAIN_CAPACITY; kegs <= CHAIN_CAPACITY + 6; kegs += 3) {
        Squad *squad = *state;
        Scene *scene = given_squad_in(squad, "############################################\n"
                                             "#..........................................#\n"
                                             "#..........................................#\n"
                                             "#..........................................#\n"
                                             "#..........................................#\n"
                                             "#..........................................#\n"
                                             "#.H........................................#\n"
                                             "#W.........................................#\n"
                                             "############################################\n");
        squad->players = hero_bit(HERO_WARRIOR);
        for (int i = 0; i < kegs; i++) {
            given_prop(scene, "keg", vec2(2.5 + 2 * i, 1.5));
        }
        scene->room->starts[HERO_WARRIOR] = vec2(2 * kegs + 2, 1.5);
        given_enemy(scene, "dummy", vec2(1.5, 1.5), ALERT_NEVER);
        given_target(squad, HERO_HUNTER, actor_prop(0));
        squad->memory.go_tick = 1;
        when_bots_play(squad, 2 * TICKS_PER_SECOND);
        assert_int_equal(times_seen(scene, EVENT_LIT), 0);
    }
}

static void a_bot_minds_the_nearest_of_more_threats_than_it_can_count(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "############\n"
                                         "#H........x#\n"
                                         "############\n");
    World *world = the_world(scene);
    const int bolt = (int)(the_weapon(scene, "bolt") - scene->rules->weapons);
    for (int i = 2 * THREAT_LIMIT; i > 0; i--) {
        world_add_shot(world, (Attack){.weapon = bolt, .at = {2 + i * 0.05, 1.5}});
    }
    Threats threats;
    threats_gather(&(BotContext){.world = world, .hero = the_hero(scene, HERO_HUNTER)}, &threats);
    assert_int_equal(threats.count, THREAT_LIMIT);
    for (int i = 0; i < threats.count; i++) {
        assert_true(threats.items[i].area.centre.x < 2.01 + THREAT_LIMIT * 0.05);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRILL(they_stack_up_where_an_opened_door_does_not_show_them),
        DRILL(nobody_feeds_itself_to_a_loaded_archer),
        DRILL(the_shield_draws_the_arrow_and_the_bow_fires_in_the_reload),
        DRILL(a_players_mark_is_left_to_the_player),
        DRILL(the_mage_picks_the_crowd),
        DRILL(one_arrow_is_enough_for_a_swordsman_who_runs_across_the_line),
        DRILL(a_bot_that_is_waiting_out_its_delay_defends_itself),
        DRILL(a_ghost_stuns_whoever_is_after_the_living),
        DRILL(nobody_lights_a_chain_of_any_length_that_ends_beside_a_hero),
        DRILL(a_bot_minds_the_nearest_of_more_threats_than_it_can_count),
        DRILL(the_exit_is_left_to_a_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
