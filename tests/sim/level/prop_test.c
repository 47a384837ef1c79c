/* A scenario or two for each material, hazard and device. */
#include "sim/combat/hazard.h"
#include "sim/level/vision.h"
#include "support/scene.h"

static void an_archer_sees_past_a_crate_on_the_very_tick_that_it_breaks(void **state)
{
    Scene *scene = *state;
    given_room(scene, "############\n"
                      "#Wc.......A#\n"
                      "############\n");
    when_ticks_pass(scene, 120);
    assert_int_equal(the_enemy(scene, 0)->state, ENEMY_IDLE);
    when_attacking(scene, HERO_WARRIOR, vec2(9, 1.5));
    assert_int_equal(tick_of(scene, EVENT_PROP_BROKE, ANYBODY), 121);
    assert_int_equal(tick_of(scene, EVENT_SHIELD_BROKE, WARRIOR), 121);
}

static void wood_splits_into_two_to_four_pieces_that_fly_off_and_settle(void **state)
{
    Scene *scene = *state;
    for (const char *wood = "tcb"; *wood != '\0'; wood++) {
        char drawing[] = "#########\n#......x#\n#W?.....#\n#.......#\n#########\n";
        *strchr(drawing, '?') = *wood;
        given_room(scene, drawing);
        when_pressing(scene, HERO_WARRIOR, BUTTON_HEAVY);
        when_ticks_pass(scene, 120);
        assert_false(prop_stands(the_prop(scene, 0)));
        assert_in_range(the_world(scene)->debris_count, 2, 4);
        for (int i = 0; i < the_world(scene)->debris_count; i++) {
            const Debris *piece = &the_world(scene)->debris[i];
            assert_true(piece->at.x > 3.5 && vec2_is_zero(piece->drift.velocity));
            assert_int_equal(world_tile(the_world(scene), cell_at(piece->at)), TILE_FLOOR);
        }
    }
}

static void a_barricade_stops_three_arrows_and_a_table_none(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#########\n#H.t.b.x#\n#########\n");
    for (int arrow = 1; arrow <= 4; arrow++) {
        when_attacking(scene, HERO_HUNTER, vec2(9, 1.5));
        when_ticks_pass(scene, 30);
        assert_int_equal(prop_stands(the_prop(scene, 1)), arrow < 3);
        assert_int_equal(is_alive(scene, actor_enemy(0)), arrow < 4);
    }
    assert_int_equal(the_prop(scene, 0)->health, 2);
}

static void a_hero_shoves_a_row_of_crates_up_to_the_wall_and_no_further(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#########\n#H.c.c..#\n#x......#\n#########\n");
    when_walking(scene, HERO_HUNTER, EAST, 300);
    when_ticks_pass(scene, 30);
    assert_near(the_prop(scene, 1)->at.x, 7.5, 0.03);
    assert_near(the_prop(scene, 0)->at.x, 6.5, 0.05);
    assert_near(the_prop(scene, 0)->at.y, 1.5, 0.02);
    assert_int_equal(the_world(scene)->breach_tick, 0);
}

static void a_crate_can_be_shoved_through_a_doorway_but_not_through_an_enemy(void **state)
{
    Scene *scene = *state;
    given_room(scene, "##########\n#....#...#\n#Hc.....x#\n#....#...#\n##########\n");
    when_walking(scene, HERO_HUNTER, EAST, 300);
    assert_near(the_prop(scene, 0)->at.x, 7.6, 0.05);
    assert_near(the_enemy(scene, 0)->at.x, 8.5, 0);
}

static void a_fireball_throws_a_table_which_knocks_a_swordsman_off_balance(void **state)
{
    Scene *scene = *state;
    given_room(scene, "############\n#..........#\n#M...xt..z.#\n#..........#\n############\n");
    when_attacking(scene, HERO_MAGE, vec2(9, 2.5));
    when_ticks_pass(scene, 60);
    assert_true(the_prop(scene, 0)->at.x > 8);
    assert_int_equal(times_seen(scene, EVENT_INTERRUPTED), 1);
    assert_true(is_alive(scene, actor_enemy(1)));
}

static void a_dagger_takes_the_enemy_and_not_the_nearer_keg(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#####\n#...#\n#R..#\n#...#\n#####\n");
    given_prop(scene, "keg", vec2(2.3, 2.9));
    given_enemy(scene, "dummy", vec2(2.8, 2.1), ALERT_NEVER);
    when_attacking(scene, HERO_ROGUE, vec2(9, 2.5));
    assert_false(is_alive(scene, actor_enemy(0)));
    assert_int_equal(the_prop(scene, 0)->state, PROP_WHOLE);
}

static void ice_stops_feet_and_shots_but_not_sight_and_shatters(void **state)
{
    Scene *scene = *state;
    given_room(scene, "##########\n#Hi.....z#\n##########\n");
    when_walking(scene, HERO_HUNTER, EAST, 20);
    assert_near(the_hero(scene, HERO_HUNTER)->at.x, 1.6, 1e-6);
    assert_int_equal(tick_of(scene, EVENT_ALERTED, ANYBODY), 1);
    when_attacking(scene, HERO_HUNTER, vec2(9, 1.5));
    when_walking(scene, HERO_HUNTER, EAST, 20);
    assert_true(is_alive(scene, actor_enemy(0)));
    assert_false(prop_stands(the_prop(scene, 0)));
    assert_int_equal(the_world(scene)->debris_count, 0);
    assert_true(the_hero(scene, HERO_HUNTER)->at.x > 3);
}

static void a_keg_blasts_all_within_its_reach_heroes_too_but_not_through_a_wall(void **state)
{
    Scene *scene = *state;
    given_room(scene, "############\n"
                      "#.....M....#\n"
                      "#.....c....#\n"
                      "#H....k....#\n"
                      "#.....#....#\n"
                      "#.....x....#\n"
                      "############\n");
    given_enemy(scene, "knight", vec2(6.5 + 2.4 + 0.44, 3.5), ALERT_NEVER);
    given_enemy(scene, "dummy", vec2(6.5 + 2.01, 3.5 - 2), ALERT_NEVER);
    when_attacking(scene, HERO_HUNTER, vec2(6.5, 3.5));
    when_ticks_pass(scene, 30);
    assert_true(is_alive(scene, actor_enemy(0)));
    assert_false(is_alive(scene, actor_enemy(1)));
    assert_true(is_alive(scene, actor_enemy(2)));
    assert_false(is_alive(scene, MAGE));
    assert_true(is_alive(scene, HUNTER));
    assert_false(prop_stands(the_prop(scene, 0)));
    assert_true(actor_same(the_enemy(scene, 1)->death.attack.owner, actor_prop(1)));
}

static void any_hit_sets_off_a_keg(void **state)
{
    Scene *scene = *state;
    FOR_EACH_HERO (hero) {
        char drawing[] = "########\n#?k...x#\n########\n";
        *strchr(drawing, '?') = "MHWR"[hero];
        given_room(scene, drawing);
        when_attacking(scene, hero, vec2(9, 1.5));
        when_ticks_pass(scene, 15);
        assert_int_equal(the_prop(scene, 0)->state, PROP_BROKEN);
    }
    given_room(scene, "#########\n#.......#\n#k.H...X#\n#########\n");
    when_ticks_pass(scene, 1);
    when_walking(scene, HERO_HUNTER, NORTH, 70);
    assert_int_equal(the_prop(scene, 0)->state, PROP_BROKEN);

    given_room(scene, "############\n#H...c..k.x#\n############\n");
    when_attacking(scene, HERO_HUNTER, vec2(9, 1.5));
    when_ticks_pass(scene, 60);
    assert_int_equal(the_prop(scene, 1)->state, PROP_BROKEN);
}

static void kegs_set_each_other_off_in_turn_and_kill_a_ready_archer(void **state)
{
    Scene *scene = *state;
    given_room(scene, "############\n"
                      "#H....k.k###\n"
                      "########.###\n"
                      "########k.A#\n"
                      "############\n");
    when_attacking(scene, HERO_HUNTER, vec2(9, 1.5));
    when_ticks_pass(scene, 60);
    assert_int_equal(tick_of(scene, EVENT_PROP_BROKE, actor_prop(2)),
                     tick_of(scene, EVENT_PROP_BROKE, actor_prop(0)) + 12);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_CLEARED);
}

static void noise_alerts_those_near_it_through_walls_and_no_others(void **state)
{
    Scene *scene = *state;
    given_room(scene, "###########\n#H..c.#z#z#\n###########\n");
    when_attacking(scene, HERO_HUNTER, vec2(9, 1.5));
    when_ticks_pass(scene, 30);
    assert_int_equal(the_enemy(scene, 0)->alert_tick, tick_of(scene, EVENT_PROP_BROKE, ANYBODY));
    assert_int_equal(the_enemy(scene, 1)->state, ENEMY_IDLE);
}

static void no_blow_harms_a_pillar(void **state)
{
    Scene *scene = *state;
    given_room(scene, "######\n#Wp.x#\n######\n");
    when_pressing(scene, HERO_WARRIOR, BUTTON_HEAVY);
    when_walking(scene, HERO_WARRIOR, EAST, 120);
    assert_int_equal(times_seen(scene, EVENT_HIT), 1);
    assert_int_equal(the_prop(scene, 0)->state, PROP_WHOLE);
    assert_near(the_prop(scene, 0)->at.x, 2.5, 0);
}

static void
a_pillar_topples_away_from_a_blast_crushes_what_it_lands_on_and_leaves_cover(void **state)
{
    Scene *scene = *state;
    given_room(scene, "############\n"
                      "#.......x..#\n"
                      "#M...p.cx.x#\n"
                      "#..........#\n"
                      "############\n");
    assert_true(vision_is_clear(the_world(scene), vec2(6.5, 1.2), vec2(6.5, 3.8)));
    when_attacking(scene, HERO_MAGE, vec2(9, 2.5));
    when_waiting_for(scene, EVENT_TOPPLED);
    assert_int_equal(the_world(scene)->enemies_left, 3);
    when_ticks_pass(scene, 36);
    assert_int_equal(the_prop(scene, 0)->state, PROP_FALLEN);
    assert_false(prop_stands(the_prop(scene, 1)));
    assert_false(is_alive(scene, actor_enemy(1)));
    assert_int_equal(the_world(scene)->enemies_left, 2);
    assert_false(vision_is_clear(the_world(scene), vec2(6.5, 1.2), vec2(6.5, 3.8)));
    assert_true(vision_obstacle(the_world(scene), vec2(8.5, 1.2), vec2(8.5, 3.8)).found);
}

static void pillars_fall_like_dominoes_but_never_through_a_wall(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#############\n#M...p..p.#x#\n#############\n");
    when_attacking(scene, HERO_MAGE, vec2(9, 1.5));
    when_ticks_pass(scene, 120);
    assert_int_equal(the_prop(scene, 1)->state, PROP_FALLEN);
    assert_near(the_prop(scene, 1)->length, 1.5, 1e-9);
    assert_true(is_alive(scene, actor_enemy(0)));
}

static void a_shielded_warrior_can_crawl_out_from_under_a_pillar(void **state)
{
    Scene *scene = *state;
    given_room(scene, "###########\n#........x#\n#M..p.W...#\n#.........#\n###########\n");
    when_attacking(scene, HERO_MAGE, vec2(9, 2.5));
    when_waiting_for(scene, EVENT_SHIELD_BROKE);
    when_walking(scene, HERO_WARRIOR, SOUTH, 20);
    assert_true(the_hero(scene, HERO_WARRIOR)->at.y > 3.39);
}

static void a_cannon_fires_where_its_hero_aims_every_45_ticks_until_its_balls_are_gone(void **state)
{
    Scene *scene = *state;
    given_room(scene, "############\n"
                      "#.........x#\n"
                      "#..........#\n"
                      "#R..n......#\n"
                      "#..........#\n"
                      "#.........x#\n"
                      "############\n");
    assert_int_equal(the_hero(scene, HERO_ROGUE)->cannon, NO_PROP);
    when_walking(scene, HERO_ROGUE, EAST, 30);
    when_aiming(scene, HERO_ROGUE, vec2(10.5, 1.5));
    scene->commands[HERO_ROGUE].buttons = button_bit(BUTTON_ATTACK);
    when_ticks_pass(scene, 45);
    assert_false(the_hero(scene, HERO_ROGUE)->hidden);
    assert_false(is_alive(scene, actor_enemy(0)));
    assert_int_equal(the_prop(scene, 0)->balls, 2);
    when_ticks_pass(scene, 1);
    assert_int_equal(the_prop(scene, 0)->balls, 1);
    when_ticks_pass(scene, 200);
    assert_int_equal(times_seen(scene, EVENT_ATTACKED), 3);
    assert_true(is_alive(scene, actor_enemy(1)));
    assert_int_equal(the_hero(scene, HERO_ROGUE)->cannon, NO_PROP);
}

static void fire_kills_but_the_warriors_shield_carries_it_over_one_tile(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#######\n#H*...#\n#W*..x#\n#######\n");
    when_moving(scene, HERO_HUNTER, EAST);
    when_walking(scene, HERO_WARRIOR, EAST, 25);
    assert_false(is_alive(scene, HUNTER));
    assert_int_equal(peer_event(&scene->peers[0], EVENT_DIED, HUNTER)->by.kind, ACTOR_NONE);
    assert_true(is_alive(scene, WARRIOR) && !the_hero(scene, HERO_WARRIOR)->shielded);
}

static void spikes_kill_only_while_they_are_up(void **state)
{
    Scene *scene = *state;
    given_room(scene, "######\n#H^.x#\n######\n");
    const int rising = hazard_ticks_to_spikes(the_world(scene));
    when_walking(scene, HERO_HUNTER, EAST, 10);
    when_ticks_pass(scene, 120);
    assert_int_equal(tick_of(scene, EVENT_DIED, HUNTER), rising);
}

static void spikes_drop_on_go_unless_the_alarm_is_up(void **state)
{
    Scene *scene = *state;
    for (int alarm = 0; alarm < 2; alarm++) {
        given_room(scene, alarm ? "#######\n#H^.~z#\n#######\n" : "#######\n#H^.#z#\n#######\n");
        const World *world = the_world(scene);
        when_ticks_pass(scene, scene->rules->spike_down_ticks + 10);
        scene->commands[HERO_HUNTER].buttons = button_bit(BUTTON_COUNTDOWN);
        when_ticks_pass(scene, 1);
        when_ticks_pass(scene, world->go_tick - world->tick);
        assert_int_equal(hazard_ticks_to_spikes(world), alarm ? 0 : scene->rules->spike_down_ticks);
    }
}

static void hazards_go_out_once_the_room_is_cleared(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#######\n#H*^.x#\n#######\n");
    when_attacking(scene, HERO_HUNTER, vec2(9, 1.5));
    when_ticks_pass(scene, 70);
    when_walking(scene, HERO_HUNTER, EAST, 40);
    assert_true(is_alive(scene, HUNTER));
}

static void a_swordsman_goes_round_fire_and_spikes(void **state)
{
    Scene *scene = *state;
    given_room(scene, "###########\n"
                      "#H..*..^.S#\n"
                      "#...*..^..#\n"
                      "#.........#\n"
                      "###########\n");
    for (int tick = 0; tick < 240; tick++) {
        when_ticks_pass(scene, 1);
        assert_int_equal(world_tile(the_world(scene), cell_at(the_enemy(scene, 0)->at)),
                         TILE_FLOOR);
    }
    assert_false(is_alive(scene, HUNTER));
}

static void with_no_way_round_it_waits_at_fire_and_chances_spikes(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#########\n#H..*..S#\n#########\n");
    when_ticks_pass(scene, 300);
    assert_int_equal(times_seen(scene, EVENT_DIED), 0);

    given_room(scene, "############\n#H^^^^^^^^S#\n############\n");
    when_ticks_pass(scene, 300);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_CLEARED);
}

static void a_lever_raises_its_own_portcullis_at_a_touch_or_a_shot(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#########\n"
                      "#l.R.P..#\n"
                      "#....P.x#\n"
                      "#l~H.#..#\n"
                      "#....P..#\n"
                      "#########\n");
    scene->room->props[0].opens = vec2(5.5, 2.5);
    scene->room->props[1].opens = vec2(5.5, 4.5);
    when_walking(scene, HERO_ROGUE, EAST, 30);
    assert_near(the_hero(scene, HERO_ROGUE)->at.x, 4.6, 1e-6);
    when_walking(scene, HERO_ROGUE, WEST, 30);
    assert_int_equal(times_seen(scene, EVENT_PORTCULLIS_RAISED), 2);
    assert_int_equal(world_tile(the_world(scene), (Cell){5, 4}), TILE_PORTCULLIS);
    when_walking(scene, HERO_ROGUE, EAST, 45);
    assert_true(the_hero(scene, HERO_ROGUE)->at.x > 6 && the_hero(scene, HERO_ROGUE)->hidden);

    when_attacking(scene, HERO_HUNTER, vec2(1.5, 3.5));
    when_ticks_pass(scene, 10);
    assert_int_equal(world_tile(the_world(scene), (Cell){5, 4}), TILE_OPEN_PORTCULLIS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(an_archer_sees_past_a_crate_on_the_very_tick_that_it_breaks),
        SCENARIO(wood_splits_into_two_to_four_pieces_that_fly_off_and_settle),
        SCENARIO(a_barricade_stops_three_arrows_and_a_table_none),
        SCENARIO(a_hero_shoves_a_row_of_crates_up_to_the_wall_and_no_further),
        SCENARIO(a_crate_can_be_shoved_through_a_doorway_but_not_through_an_enemy),
        SCENARIO(a_fireball_throws_a_table_which_knocks_a_swordsman_off_balance),
        SCENARIO(a_dagger_takes_the_enemy_and_not_the_nearer_keg),
        SCENARIO(ice_stops_feet_and_shots_but_not_sight_and_shatters),
        SCENARIO(a_keg_blasts_all_within_its_reach_heroes_too_but_not_through_a_wall),
        SCENARIO(any_hit_sets_off_a_keg),
        SCENARIO(kegs_set_each_other_off_in_turn_and_kill_a_ready_archer),
        SCENARIO(noise_alerts_those_near_it_through_walls_and_no_others),
        SCENARIO(no_blow_harms_a_pillar),
        SCENARIO(a_pillar_topples_away_from_a_blast_crushes_what_it_lands_on_and_leaves_cover),
        SCENARIO(pillars_fall_like_dominoes_but_never_through_a_wall),
        SCENARIO(a_shielded_warrior_can_crawl_out_from_under_a_pillar),
        SCENARIO(a_cannon_fires_where_its_hero_aims_every_45_ticks_until_its_balls_are_gone),
        SCENARIO(fire_kills_but_the_warriors_shield_carries_it_over_one_tile),
        SCENARIO(spikes_kill_only_while_they_are_up),
        SCENARIO(spikes_drop_on_go_unless_the_alarm_is_up),
        SCENARIO(hazards_go_out_once_the_room_is_cleared),
        SCENARIO(a_swordsman_goes_round_fire_and_spikes),
        SCENARIO(with_no_way_round_it_waits_at_fire_and_chances_spikes),
        SCENARIO(a_lever_raises_its_own_portcullis_at_a_touch_or_a_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
