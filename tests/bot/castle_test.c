/* Bots against the rest of the garrison, and among things that break. */
#include "bot/squad.h"

static Scene *given_game_view(Squad *squad, HeroClass hero)
{
    char drawing[] = "################\n"
                     "#..............#\n"
                     "#..............#\n"
                     "#..............#\n"
                     "#.?............E\n"
                     "#..............#\n"
                     "#..............#\n"
                     "#..............#\n"
                     "################\n";
    *strchr(drawing, '?') = "MHWR"[hero];
    return given_squad_in(squad, drawing);
}

static int times_used(Scene *scene, const char *weapon)
{
    const EventList *log = &scene->peers[0].log;
    int times = 0;
    for (int i = 0; i < log->count; i++) {
        times += log->items[i].kind == EVENT_ATTACKED &&
                 &scene->rules->weapons[log->items[i].weapon] == the_weapon(scene, weapon);
    }
    return times;
}

static void each_class_beats_each_lone_enemy_that_is_no_archer(void **state)
{
    static const char *const KINDS[] = {"swordsman", "skeleton", "sorcerer", "crossbowman",
                                        "sapper",    "bombard",  "knight"};
    FOR_EACH_HERO (hero) {
        for (int i = 0; i < COUNT_OF(KINDS); i++) {
            Scene *scene = given_game_view(*state, hero);
            given_enemy(scene, KINDS[i], vec2(12.5, 3.5), ALERT_READY);
            when_they_breach(*state);
            if (!cleared_with_no_death(*state) || times_seen(scene, EVENT_SHIELD_BROKE) > 0) {
                fail_msg("the %s was hit by the %s", HERO_NAMES[hero], KINDS[i]);
            }
        }
    }
}

static void shots_from_out_of_reach_are_dodged(void **state)
{
    static const char *const KINDS[] = {"sorcerer", "crossbowman", "bombard"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Scene *scene = given_squad_in(*state, "###############\n"
                                              "#........~~...#\n"
                                              "#........~~...#\n"
                                              "#........~~...#\n"
                                              "#.....W..~~...#\n"
                                              "#........~~...#\n"
                                              "#........~~...#\n"
                                              "#........~~...#\n"
                                              "####E##########\n");
        given_enemy(scene, KINDS[i], vec2(11.5, 4.5), ALERT_READY);
        when_bots_play(*state, 900);
        assert_true(times_seen(scene, EVENT_ATTACKED) >= 2);
        assert_int_equal(times_seen(scene, EVENT_SHIELD_BROKE), 0);
    }
}

static void armour_gets_a_heavy_blow_and_then_a_light_one(void **state)
{
    Scene *scene = given_game_view(*state, HERO_WARRIOR);
    given_enemy(scene, "knight", vec2(12.5, 4.5), ALERT_READY);
    when_they_breach(*state);
    assert_int_equal(times_used(scene, "heavy_sword"), 1);
    assert_int_equal(times_used(scene, "sword"), 1);
}

static void a_cornered_warrior_parries(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "#####\n"
                                         "#WS.E\n"
                                         "#####\n");
    the_weapon(scene, "sword")->reach = 0;
    when_bots_play(squad, 60);
    assert_int_equal(times_seen(scene, EVENT_PARRIED), 1);
    assert_true(the_hero(scene, HERO_WARRIOR)->shielded);
}

static void fire_is_walked_round_and_spikes_are_crossed_while_down(void **state)
{
    Squad *squad = *state;
    for (int delay = 0; delay < 120; delay += 7) {
        Scene *scene = given_squad_in(squad, "#################\n"
                                             "#R.**..^^^^.....#\n"
                                             "#..**..^^^^...x.E\n"
                                             "#......^^^^.....#\n"
                                             "#################\n");
        orders_add_point(&squad->plan.orders[HERO_ROGUE], scene->room->starts[HERO_ROGUE]);
        orders_shift_delay(&squad->plan.orders[HERO_ROGUE], delay);
        when_they_breach(squad);
        assert_true(cleared_with_no_death(squad));
    }
}

static void a_keg_among_enemies_is_shot(void **state)
{
    Scene *scene = given_game_view(*state, HERO_HUNTER);
    given_prop(scene, "keg", vec2(10.5, 4.5));
    given_enemy(scene, "knight", vec2(11.5, 3.2), ALERT_ASLEEP);
    given_enemy(scene, "swordsman", vec2(11.5, 5.8), ALERT_ASLEEP);
    when_they_breach(*state);
    assert_true(cleared_with_no_death(*state));
    assert_int_equal(times_used(scene, "bow"), 1);
}

static void a_bot_sent_for_a_keg_backs_out_of_the_blast_first(void **state)
{
    Scene *scene = given_game_view(*state, HERO_HUNTER);
    given_prop(scene, "keg", vec2(4, 4.5));
    given_enemy(scene, "dummy", vec2(5.5, 4.5), ALERT_NEVER);
    given_target(*state, HERO_HUNTER, actor_prop(0));
    when_they_breach(*state);
    assert_true(cleared_with_no_death(*state));
    assert_int_equal(the_enemy(scene, 0)->death.attack.owner.kind, ACTOR_PROP);
}

static void no_keg_is_set_off_beside_a_teammate(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "##############\n"
                                         "#M.......W.x.E\n"
                                         "#............#\n"
                                         "##############\n");
    squad->players = hero_bit(HERO_WARRIOR);
    given_prop(scene, "keg", vec2(10.5, 2.5));
    given_target(squad, HERO_MAGE, actor_enemy(0));
    when_they_breach(squad);
    assert_int_equal(times_seen(scene, EVENT_LIT), 0);
}

static void cover_in_the_only_way_is_broken(void **state)
{
    static const char *const KINDS[] = {"crate", "barricade", "ice"};
    FOR_EACH_HERO (hero) {
        for (int i = 0; i < COUNT_OF(KINDS); i++) {
            char drawing[] = "############\n"
                             "#...#......#\n"
                             "#?.......x.E\n"
                             "#...#......#\n"
                             "############\n";
            *strchr(drawing, '?') = "MHWR"[hero];
            Scene *scene = given_squad_in(*state, drawing);
            given_prop(scene, KINDS[i], vec2(4.5, 2.5));
            when_they_breach(*state);
            assert_true(cleared_with_no_death(*state));
        }
    }
}

static void a_lever_is_pulled_when_a_portcullis_bars_the_way(void **state)
{
    Scene *scene = given_squad_in(*state, "############\n"
                                          "#W...P.....E\n"
                                          "#....#...x.#\n"
                                          "############\n");
    given_prop(scene, "lever", vec2(1.5, 2.5));
    when_they_breach(*state);
    assert_true(cleared_with_no_death(*state));
}

static void a_bot_keeps_out_of_the_sight_that_a_sentry_is_about_to_have(void **state)
{
    Scene *scene = given_squad_in(*state, "############\n"
                                          "####A......#\n"
                                          "##########.#\n"
                                          "#H.#######.#\n"
                                          "#..D.......#\n"
                                          "############\n");
    scene->room->enemies[0].round = (Round){3, {{10.5, 1.5}, {10.5, 4.5}, {10.5, 1.5}}, .pace = 6};
    when_go_is_called(*state);
    when_bots_play(*state, 100);
    assert_true(is_alive(scene, HUNTER));
}

static void a_bot_goes_first_for_a_ringer(void **state)
{
    Scene *scene = given_squad_in(*state, "##############\n"
                                          "#..#.z.......#\n"
                                          "#H.D.........#\n"
                                          "#..#......s..#\n"
                                          "##############\n");
    given_prop(scene, "bell", vec2(11.5, 3.5));
    scene->room->enemies[1].bell = actor_prop(0);
    when_they_breach(*state);
    assert_true(cleared_with_no_death(*state));
    assert_true(tick_of(scene, EVENT_DIED, actor_enemy(1)) <
                tick_of(scene, EVENT_DIED, actor_enemy(0)));
    assert_int_equal(times_seen(scene, EVENT_BELL_RANG), 0);
}

static void a_hidden_rogue_pulls_a_lever_by_hand_and_stays_hidden(void **state)
{
    Scene *scene = given_squad_in(*state, "############\n"
                                          "#R...P.....E\n"
                                          "#....#...A.#\n"
                                          "############\n");
    given_prop(scene, "lever", vec2(3.5, 2.5));
    given_target(*state, HERO_ROGUE, actor_prop(0));
    when_they_breach(*state);
    assert_true(cleared_with_no_death(*state));
    assert_int_equal(times_used(scene, "dagger"), 1);
}

static void a_bot_sent_to_a_cannon_fires_it_at_its_next_targets(void **state)
{
    Scene *scene = given_squad_in(*state, "###############\n"
                                          "#.......~~..x.#\n"
                                          "#W......~~....#\n"
                                          "#.......~~....#\n"
                                          "#.......~~..x.#\n"
                                          "####E##########\n");
    given_prop(scene, "cannon", vec2(5.5, 2.5));
    given_target(*state, HERO_WARRIOR, actor_prop(0));
    given_target(*state, HERO_WARRIOR, actor_enemy(1));
    given_target(*state, HERO_WARRIOR, actor_enemy(0));
    when_they_breach(*state);
    assert_true(cleared_with_no_death(*state));
    assert_int_equal(times_used(scene, "cannon"), 2);
}

static void four_bots_break_every_ward_of_the_king(void **state)
{
    Squad *squad = *state;
    for (uint64_t seed = 0; seed < 4; seed++) {
        Scene *scene = given_squad_in(squad, "####################\n"
                                             "#..#...............#\n"
                                             "#..#...............#\n"
                                             "#..#...............#\n"
                                             "#MH#...............#\n"
                                             "#..D...............E\n"
                                             "#WR#...............#\n"
                                             "#..#...............#\n"
                                             "#..#...............#\n"
                                             "#..#...............#\n"
                                             "####################\n");
        scene->room->seed = (int)seed;
        given_enemy(scene, "king", vec2(11.5, 5.5), ALERT_GUARD);
        squad->memory.sloppiness = sloppiness_of_reliability(seed);
        when_they_breach(squad);
        assert_true(cleared_with_no_death(squad));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRILL(each_class_beats_each_lone_enemy_that_is_no_archer),
        DRILL(shots_from_out_of_reach_are_dodged),
        DRILL(armour_gets_a_heavy_blow_and_then_a_light_one),
        DRILL(a_cornered_warrior_parries),
        DRILL(fire_is_walked_round_and_spikes_are_crossed_while_down),
        DRILL(a_keg_among_enemies_is_shot),
        DRILL(a_bot_sent_for_a_keg_backs_out_of_the_blast_first),
        DRILL(no_keg_is_set_off_beside_a_teammate),
        DRILL(cover_in_the_only_way_is_broken),
        DRILL(a_lever_is_pulled_when_a_portcullis_bars_the_way),
        DRILL(a_bot_keeps_out_of_the_sight_that_a_sentry_is_about_to_have),
        DRILL(a_bot_goes_first_for_a_ringer),
        DRILL(a_hidden_rogue_pulls_a_lever_by_hand_and_stays_hidden),
        DRILL(a_bot_sent_to_a_cannon_fires_it_at_its_next_targets),
        DRILL(four_bots_break_every_ward_of_the_king),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
