/* A scenario or two for each kind of enemy, and for blows that land on armour or a guard. */
#include "support/scene.h"

static void given_duel(Scene *scene, const char *kind, double distance, HeroClass hero)
{
    given_room(scene, "########################\n"
                      "#......................#\n"
                      "#......................#\n"
                      "#......................#\n"
                      "#......................#\n"
                      "#......................#\n"
                      "#......................#\n"
                      "#......................#\n"
                      "########################\n");
    scene->party = hero_bit(hero);
    scene->room->starts[hero] = vec2(8.5, 4.5);
    given_enemy(scene, kind, vec2(8.5 + distance, 4.5), ALERT_READY);
    scene->room->starts[HERO_WARRIOR] = scene->room->starts[hero]; /* which enemies face */
}

static void every_attack_but_the_archers_is_told_at_least_a_fifth_of_a_second_before(void **state)
{
    Scene *scene = *state;
    for (int kind = 0; kind < scene->rules->enemy_kind_count; kind++) {
        const char *name = scene->rules->enemy_kinds[kind].name;
        if (strcmp(name, "archer") != 0 && strcmp(name, "dummy") != 0) {
            given_duel(scene, name, 4, HERO_HUNTER);
            when_waiting_for(scene, EVENT_DIED);
            assert_false(is_alive(scene, HUNTER));
            assert_int_not_equal(tick_of(scene, EVENT_WOUND_UP, HUNTER), 0);
            assert_true(tick_of(scene, EVENT_DIED, HUNTER) >=
                        tick_of(scene, EVENT_WOUND_UP, HUNTER) + 12);
        }
    }
}

static void a_skeleton_runs_down_a_hero_that_a_swordsman_cannot(void **state)
{
    Scene *scene = *state;
    for (int fast = 0; fast < 2; fast++) {
        given_duel(scene, fast ? "skeleton" : "swordsman", -2.5, HERO_HUNTER);
        when_walking(scene, HERO_HUNTER, EAST, 130);
        assert_int_equal(times_seen(scene, EVENT_WOUND_UP) > 0, fast);
    }
}

static void a_sorcerer_backs_off_to_its_distance(void **state)
{
    Scene *scene = *state;
    given_unkillable(scene, HERO_HUNTER);
    given_duel(scene, "sorcerer", 2, HERO_HUNTER);
    when_ticks_pass(scene, 45);
    assert_int_equal(the_enemy(scene, 0)->state, ENEMY_REPOSITION);
    when_ticks_pass(scene, 120);
    assert_near(the_enemy(scene, 0)->at.x - 8.5, 5.5, 0.5);
}

static void a_step_aside_dodges_a_hex_or_a_crossbow_bolt_even_after_it_is_loosed(void **state)
{
    Scene *scene = *state;
    for (int round = 0; round < 4; round++) {
        const bool dodges = round % 2;
        given_duel(scene, round < 2 ? "sorcerer" : "crossbowman", 6, HERO_HUNTER);
        when_waiting_for(scene, EVENT_ATTACKED);
        when_ticks_pass(scene, 12);
        when_walking(scene, HERO_HUNTER, dodges ? NORTH : STILL, 10);
        when_ticks_pass(scene, 50);
        assert_int_equal(is_alive(scene, HUNTER), dodges);
    }
}

static void a_crossbowman_walks_into_range_and_round_cover_before_it_shoots(void **state)
{
    Scene *scene = *state;
    given_room(scene, "################\n"
                      "#..............#\n"
                      "#H.i..........X#\n"
                      "#..............#\n"
                      "################\n");
    when_waiting_for(scene, EVENT_DIED);
    assert_int_equal(times_seen(scene, EVENT_ATTACKED), 1);
    assert_true(prop_stands(the_prop(scene, 0)));
}

static void a_sapper_lights_its_fuse_charges_and_dies_on_contact(void **state)
{
    Scene *scene = *state;
    given_duel(scene, "sapper", 8, HERO_WARRIOR);
    given_enemy(scene, "dummy", vec2(9.5, 5.8), ALERT_NEVER);
    when_waiting_for(scene, EVENT_WOUND_UP);
    when_ticks_pass(scene, 2);
    assert_near(vec2_length(the_enemy(scene, 0)->velocity) * TICKS_PER_SECOND, 7, 1e-6);
    when_waiting_for(scene, EVENT_BURST);
    assert_near(the_enemy(scene, 0)->at.x - 8.5, 0.85, 0.06);
    assert_false(the_hero(scene, HERO_WARRIOR)->shielded);
    assert_int_equal(the_world(scene)->enemies_left, 0);
}

static void a_sapper_that_is_outrun_blows_up_when_its_fuse_ends(void **state)
{
    Scene *scene = *state;
    given_duel(scene, "sapper", -5, HERO_HUNTER);
    when_walking(scene, HERO_HUNTER, EAST, 100);
    assert_int_equal(tick_of(scene, EVENT_BURST, ANYBODY),
                     tick_of(scene, EVENT_WOUND_UP, HUNTER) + 75);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_CLEARED);
}

static void a_sapper_that_is_shot_dies_quietly(void **state)
{
    Scene *scene = *state;
    given_duel(scene, "sapper", 4, HERO_HUNTER);
    when_waiting_for(scene, EVENT_WOUND_UP);
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 120);
    assert_int_equal(times_seen(scene, EVENT_BURST), 0);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_CLEARED);
}

static void a_bombards_volley_follows_a_hero_who_only_steps_aside(void **state)
{
    Scene *scene = *state;
    given_duel(scene, "bombard", 8, HERO_HUNTER);
    when_waiting_for(scene, EVENT_ATTACKED);
    assert_int_equal(the_world(scene)->shot_count, 3);
    when_walking(scene, HERO_HUNTER, NORTH, 20);
    when_ticks_pass(scene, 120);
    assert_false(is_alive(scene, HUNTER));
}

static void a_volley_is_spent_on_a_hero_who_keeps_running(void **state)
{
    Scene *scene = *state;
    given_duel(scene, "bombard", -7, HERO_HUNTER);
    when_waiting_for(scene, EVENT_ATTACKED);
    when_walking(scene, HERO_HUNTER, EAST, 160);
    assert_int_equal(the_world(scene)->shot_count, 0);
    assert_true(is_alive(scene, HUNTER));
}

static void a_knight_takes_four_light_blows_or_a_heavy_and_a_light(void **state)
{
    Scene *scene = *state;
    given_unkillable(scene, HERO_WARRIOR);
    for (int heavy = 0; heavy < 2; heavy++) {
        int blows = 0;
        given_duel(scene, "knight", 1.2, HERO_WARRIOR);
        when_aiming(scene, HERO_WARRIOR, the_enemy(scene, 0)->at);
        for (; is_alive(scene, actor_enemy(0)) && blows < 9; blows++) {
            when_pressing(scene, HERO_WARRIOR, heavy && blows == 0 ? BUTTON_HEAVY : BUTTON_ATTACK);
            when_ticks_pass(scene, 60);
        }
        assert_int_equal(blows, heavy ? 2 : 4);
    }
}

static void a_knight_takes_the_first_of_its_attacks_that_is_ready(void **state)
{
    Scene *scene = *state;
    static const char *const ORDER[] = {"greatsword", "pommel", "pommel", "greatsword"};
    given_unkillable(scene, HERO_HUNTER);
    given_duel(scene, "knight", 1.2, HERO_HUNTER);
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        when_waiting_for(scene, EVENT_WOUND_UP);
        assert_string_equal(scene->rules->weapons[the_enemy(scene, 0)->windup.weapon].name,
                            ORDER[i]);
    }
}

static void a_knight_must_turn_before_it_can_strike_a_hero_behind_it(void **state)
{
    Scene *scene = *state;
    given_unkillable(scene, HERO_HUNTER);
    given_duel(scene, "knight", 1.2, HERO_HUNTER);
    when_ticks_pass(scene, 1);
    the_world(scene)->heroes[HERO_HUNTER].at.x += 2.4;
    when_waiting_for(scene, EVENT_ATTACKED);
    const int tick = the_world(scene)->tick;
    when_waiting_for(scene, EVENT_WOUND_UP);
    assert_near(the_world(scene)->tick - tick, (180 - 45) / 150.0 * TICKS_PER_SECOND, 1.5);
}

static bool is_interrupted(Scene *scene, Button button, int ticks_into_windup)
{
    given_duel(scene, "knight", 1.2, HERO_WARRIOR);
    when_aiming(scene, HERO_WARRIOR, the_enemy(scene, 0)->at);
    when_waiting_for(scene, EVENT_WOUND_UP);
    when_ticks_pass(scene, ticks_into_windup - 1);
    when_pressing(scene, HERO_WARRIOR, button);
    when_ticks_pass(scene, 52 - ticks_into_windup);
    assert_int_equal(times_seen(scene, EVENT_WOUNDED), 1);
    assert_int_equal(times_seen(scene, EVENT_INTERRUPTED), the_hero(scene, HERO_WARRIOR)->shielded);
    return the_hero(scene, HERO_WARRIOR)->shielded;
}

static void a_light_blow_interrupts_only_the_first_half_of_a_wind_up(void **state)
{
    assert_true(is_interrupted(*state, BUTTON_ATTACK, 25));
    assert_false(is_interrupted(*state, BUTTON_ATTACK, 26));
}

static void a_heavy_blow_is_slow_but_interrupts_to_the_last(void **state)
{
    Scene *scene = *state;
    assert_true(is_interrupted(scene, BUTTON_HEAVY, 15));
    assert_int_equal(tick_of(scene, EVENT_INTERRUPTED, ANYBODY), 1 + 15 + 24);
    assert_int_equal(the_enemy(scene, 0)->state, ENEMY_REACT);
    when_ticks_pass(scene, 30);
    assert_int_equal(the_enemy(scene, 0)->state, ENEMY_ENGAGED);
}

static void the_rogues_heavy_blow_reveals_it_as_it_begins(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#####\n#Rx.#\n#####\n");
    when_pressing(scene, HERO_ROGUE, BUTTON_HEAVY);
    assert_false(the_hero(scene, HERO_ROGUE)->hidden);
    when_walking(scene, HERO_ROGUE, WEST, 30);
    assert_int_equal(tick_of(scene, EVENT_DIED, actor_enemy(0)), 19);
}

static bool parries(Scene *scene, const char *kind, int ticks_early)
{
    given_duel(scene, kind, 1.2, HERO_WARRIOR);
    when_waiting_for(scene, EVENT_WOUND_UP);
    when_ticks_pass(scene, the_enemy(scene, 0)->windup.release_tick - 2 - ticks_early);
    when_pressing(scene, HERO_WARRIOR, BUTTON_GUARD);
    when_ticks_pass(scene, ticks_early + 11);
    assert_int_equal(times_seen(scene, EVENT_PARRIED), the_hero(scene, HERO_WARRIOR)->shielded);
    return the_hero(scene, HERO_WARRIOR)->shielded;
}

static void a_well_timed_guard_keeps_the_shield_and_staggers_the_attacker(void **state)
{
    Scene *scene = *state;
    assert_false(parries(scene, "swordsman", 12));
    assert_false(parries(scene, "crossbowman", 0));
    assert_true(parries(scene, "swordsman", 0));
    assert_true(parries(scene, "swordsman", 11));
    assert_int_equal(the_enemy(scene, 0)->state, ENEMY_REACT);
}

static void hammering_the_guard_does_not_hold_it_up(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#####\n#W.x#\n#####\n");
    for (int press = 0; press < 60; press++) {
        when_pressing(scene, HERO_WARRIOR, BUTTON_GUARD);
        when_ticks_pass(scene, 1);
    }
    assert_int_equal(times_seen(scene, EVENT_GUARDED), 3);
}

static void a_friends_interruption_saves_a_guest_whom_the_blow_had_struck(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#######\n#.HNW.#\n#######\n");
    scene->room->starts[HERO_WARRIOR].x += 0.2;
    given_guest(scene, hero_bit(HERO_HUNTER), 15);
    when_aiming(scene, HERO_WARRIOR, vec2(0, 1.5));
    when_ticks_pass(scene, 22);
    when_pressing(scene, HERO_WARRIOR, BUTTON_HEAVY);
    when_ticks_pass(scene, 40);
    assert_non_null(peer_event(&scene->peers[1], EVENT_RESCUED, HUNTER));
    assert_true(is_alive(scene, HUNTER));
}

static void a_shooter_picks_one_hero_for_all_peers(void **state)
{
    Scene *scene = *state;
    given_room(scene, "##########\n#M.H.W..X#\n##########\n");
    given_guest(scene, hero_bit(HERO_HUNTER), 8);
    given_guest(scene, hero_bit(HERO_WARRIOR), 8);
    when_ticks_pass(scene, 100);
    assert_int_equal(times_seen(scene, EVENT_WOUND_UP), 1);
    assert_int_not_equal(tick_of(scene, EVENT_WOUND_UP, WARRIOR), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(every_attack_but_the_archers_is_told_at_least_a_fifth_of_a_second_before),
        SCENARIO(a_skeleton_runs_down_a_hero_that_a_swordsman_cannot),
        SCENARIO(a_sorcerer_backs_off_to_its_distance),
        SCENARIO(a_step_aside_dodges_a_hex_or_a_crossbow_bolt_even_after_it_is_loosed),
        SCENARIO(a_crossbowman_walks_into_range_and_round_cover_before_it_shoots),
        SCENARIO(a_sapper_lights_its_fuse_charges_and_dies_on_contact),
        SCENARIO(a_sapper_that_is_outrun_blows_up_when_its_fuse_ends),
        SCENARIO(a_sapper_that_is_shot_dies_quietly),
        SCENARIO(a_bombards_volley_follows_a_hero_who_only_steps_aside),
        SCENARIO(a_volley_is_spent_on_a_hero_who_keeps_running),
        SCENARIO(a_knight_takes_four_light_blows_or_a_heavy_and_a_light),
        SCENARIO(a_knight_takes_the_first_of_its_attacks_that_is_ready),
        SCENARIO(a_knight_must_turn_before_it_can_strike_a_hero_behind_it),
        SCENARIO(a_light_blow_interrupts_only_the_first_half_of_a_wind_up),
        SCENARIO(a_heavy_blow_is_slow_but_interrupts_to_the_last),
        SCENARIO(the_rogues_heavy_blow_reveals_it_as_it_begins),
        SCENARIO(a_well_timed_guard_keeps_the_shield_and_staggers_the_attacker),
        SCENARIO(hammering_the_guard_does_not_hold_it_up),
        SCENARIO(a_friends_interruption_saves_a_guest_whom_the_blow_had_struck),
        SCENARIO(a_shooter_picks_one_hero_for_all_peers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
