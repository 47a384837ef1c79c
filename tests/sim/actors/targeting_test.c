/* How melee enemies share a hero, and the ways to it. */
#include "base/random.h"
#include "sim/actors/targeting.h"
#include "sim/level/vision.h"
#include "support/scene.h"

static const char GAME_VIEW[] = "#############\n"
                                "#...........#\n"
                                "#...........#\n"
                                "#...........#\n"
                                "#...........#\n"
                                "#...........#\n"
                                "#.....H.....#\n"
                                "#...........#\n"
                                "#...........#\n"
                                "#...........#\n"
                                "#...........#\n"
                                "#...........#\n"
                                "#############\n";

static int count_in(const World *world, EnemyState state)
{
    int count = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        count += world->enemies[i].state == state;
    }
    return count;
}

static void then_no_more_than_two_are_engaged(const World *world)
{
    int engaged = 0;
    int striking = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        engaged += world->enemies[i].engaged;
        striking += enemy_is_winding_up(&world->enemies[i]);
    }
    assert_in_range(engaged, 0, 2);
    assert_in_range(striking, 0, 2);
    assert_in_range(count_in(world, ENEMY_ENGAGED), 0, engaged);
}

/* Looks at the enemies as they stood before the tick, since they strike before they walk. */
static int then_no_blow_passed_through_an_ally(const World *world, const Vec2 *places)
{
    int blows = 0;
    for (int i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->kind != EVENT_HIT && event->kind != EVENT_WOUND_UP) {
            continue;
        }
        blows += event->kind == EVENT_HIT;
        for (int ally = 0; ally < world->enemy_count; ally++) {
            const Shape body = shape_circle(places[ally], 0.39);
            assert_true(ally == event->by.index ||
                        !shape_stops_ray(&body, event->from, event->at, &(double){1}));
        }
    }
    return blows;
}

static void
eight_swordsmen_round_one_hero_fight_two_at_a_time_and_never_through_an_ally(void **state)
{
    Scene *scene = *state;
    int blows = 0;
    given_unkillable(scene, HERO_HUNTER);
    for (uint64_t seed = 0; seed < 24; seed++) {
        Random random = {seed};
        given_room(scene, GAME_VIEW);
        for (int i = 0; i < 8; i++) {
            const Vec2 dir = vec2_from_degrees(45 * i + random_real(&random, -5, 5));
            given_enemy(scene, "swordsman",
                        vec2_along(vec2(6.5, 6.5), dir, random_real(&random, 1.3, 5)), ALERT_READY);
        }
        for (int tick = 0; tick < 600; tick++) {
            Vec2 places[8];
            for (int i = 0; i < 8; i++) {
                places[i] = the_enemy(scene, i)->at;
            }
            if (seed % 4 != 0 && tick % 20 == 0) {
                const Vec2 dir = vec2_from_degrees(random_real(&random, 0, 360));
                when_moving(scene, HERO_HUNTER, vec2_scale(dir, random_int(&random, 0, 1)));
            }
            when_ticks_pass(scene, 1);
            then_no_more_than_two_are_engaged(the_world(scene));
            blows += then_no_blow_passed_through_an_ally(the_world(scene), places);
        }
    }
    assert_true(blows > 24 * 5);
}

static void given_a_file_of_swordsmen(Scene *scene, int count)
{
    given_unkillable(scene, HERO_HUNTER);
    given_room(scene, GAME_VIEW);
    for (int i = 0; i < count; i++) {
        given_enemy(scene, "swordsman",
                    vec2(11.5 - i % 2, 6.5 + (i - i % 2) * (i % 4 < 2 ? 0.25 : -0.5)), ALERT_READY);
    }
}

static void the_limit_holds_for_a_guests_hero_on_every_peer(void **state)
{
    Scene *scene = *state;
    given_a_file_of_swordsmen(scene, 8);
    given_guest(scene, hero_bit(HERO_HUNTER), 8);
    for (int tick = 0; tick < 600; tick++) {
        when_moving(scene, HERO_HUNTER, tick % 90 < 20 ? vec2_from_degrees(tick) : STILL);
        when_ticks_pass(scene, 1);
        then_no_more_than_two_are_engaged(scene->peers[0].world);
        then_no_more_than_two_are_engaged(scene->peers[1].world);
    }
    assert_true(times_seen(scene, EVENT_WOUND_UP) > 8);
}

static void the_rest_stand_off_and_spread_round_the_hero(void **state)
{
    Scene *scene = *state;
    given_a_file_of_swordsmen(scene, 8);
    when_ticks_pass(scene, 300);
    int behind = 0;
    for (int i = 0; i < 8; i++) {
        const Enemy *enemy = the_enemy(scene, i);
        const double distance = vec2_distance(enemy->at, the_hero(scene, HERO_HUNTER)->at);
        assert_true(enemy->engaged ? distance <= 1.6 : distance > 2 && distance < 3);
        behind += enemy->at.x < 6.5;
    }
    assert_int_equal(count_in(the_world(scene), ENEMY_ENGAGED), 2);
    assert_int_equal(count_in(the_world(scene), ENEMY_READY), 6);
    assert_true(behind >= 2);
}

static void one_who_waits_takes_the_place_of_one_who_dies(void **state)
{
    Scene *scene = *state;
    given_a_file_of_swordsmen(scene, 3);
    when_ticks_pass(scene, 120);
    const int fighter = the_enemy(scene, 0)->engaged ? 0 : 1;
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, fighter)->at);
    when_ticks_pass(scene, 5);
    assert_false(is_alive(scene, actor_enemy(fighter)));
    assert_int_equal(targeting_beset_heroes(the_world(scene)), hero_bit(HERO_HUNTER));
}

static void
a_swordsman_counts_down_then_chases_then_engages_and_lets_go_on_losing_sight(void **state)
{
    Scene *scene = *state;
    given_unkillable(scene, HERO_HUNTER);
    given_room(scene, "############\n"
                      "#H........s#\n"
                      "#.##########\n"
                      "#..........#\n"
                      "############\n");
    assert_int_equal(the_enemy(scene, 0)->state, ENEMY_IDLE);
    when_ticks_pass(scene, 63);
    assert_int_equal(the_enemy(scene, 0)->state, ENEMY_ALERTED);
    when_ticks_pass(scene, 1);
    assert_int_equal(the_enemy(scene, 0)->state, ENEMY_CHASE);
    when_ticks_pass(scene, 62);
    assert_int_equal(the_enemy(scene, 0)->state, ENEMY_ENGAGED);
    when_walking(scene, HERO_HUNTER, SOUTH, 15);
    assert_false(the_enemy(scene, 0)->engaged);
    assert_int_equal(the_enemy(scene, 0)->state, ENEMY_CHASE);
}

static void one_that_would_strike_through_an_ally_steps_round_it_first(void **state)
{
    Scene *scene = *state;
    given_room(scene, GAME_VIEW);
    given_enemy(scene, "swordsman", vec2(8.1, 6.5), ALERT_READY);
    given_enemy(scene, "dummy", vec2(7.3, 6.5), ALERT_NEVER);
    when_ticks_pass(scene, 2);
    assert_int_equal(the_enemy(scene, 0)->state, ENEMY_REPOSITION);
    assert_int_equal(times_seen(scene, EVENT_WOUND_UP), 0);
    when_waiting_for(scene, EVENT_DIED);
    assert_true(fabs(the_enemy(scene, 0)->at.y - 6.5) > 0.5);
}

static void the_second_of_two_comes_at_the_heros_side(void **state)
{
    Scene *scene = *state;
    given_a_file_of_swordsmen(scene, 2);
    when_ticks_pass(scene, 120);
    const Vec2 hero = the_hero(scene, HERO_HUNTER)->at;
    assert_true(vec2_dot(vec2_towards(hero, the_enemy(scene, 0)->at),
                         vec2_towards(hero, the_enemy(scene, 1)->at)) < vec2_from_degrees(45).x);
}

static void those_with_no_place_go_for_another_hero(void **state)
{
    Scene *scene = *state;
    given_unkillable(scene, HERO_HUNTER);
    given_unkillable(scene, HERO_MAGE);
    given_room(scene, "############\n"
                      "#.........S#\n"
                      "#M..H.....S#\n"
                      "#.........S#\n"
                      "#.........S#\n"
                      "############\n");
    when_ticks_pass(scene, 240);
    assert_int_equal(targeting_beset_heroes(the_world(scene)), scene->party);
}

static void a_band_splits_up_between_two_doors(void **state)
{
    Scene *scene = *state;
    given_room(scene, "###############\n"
                      "#.....#.......#\n"
                      "#H....D.....SS#\n"
                      "#.....#.....SS#\n"
                      "#.....#.......#\n"
                      "#.....D.......#\n"
                      "###############\n");
    given_unkillable(scene, HERO_HUNTER);
    the_weapon(scene, "bow")->noise = 20;
    when_attacking(scene, HERO_HUNTER, vec2(0, 2.5));
    when_ticks_pass(scene, 180);
    assert_int_equal(times_seen(scene, EVENT_DOOR_OPENED), 2);
}

static void after_one_is_shot_in_a_doorway_the_rest_lie_in_wait(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#####################\n"
                      "#.......#...........#\n"
                      "#.......#...........#\n"
                      "#H..........S...S..S#\n"
                      "#.......#...........#\n"
                      "#.......#...........#\n"
                      "#####################\n");
    when_ticks_pass(scene, 25);
    when_attacking(scene, HERO_HUNTER, vec2(20, 3.5));
    when_ticks_pass(scene, 300);
    assert_false(is_alive(scene, actor_enemy(0)));
    assert_true(is_alive(scene, HUNTER));
    for (int i = 1; i < 3; i++) {
        assert_true(the_enemy(scene, i)->at.x > 9);
        assert_false(vision_is_clear(the_world(scene), vec2(1.5, 3.5), the_enemy(scene, i)->at));
    }
    when_walking(scene, HERO_HUNTER, EAST, 55);
    when_ticks_pass(scene, 240);
    assert_false(is_alive(scene, HUNTER));
}

static void a_throng_gets_through_one_doorway_without_jamming(void **state)
{
    Scene *scene = *state;
    for (const char *kind = "SYNX"; *kind != '\0'; kind++) {
        char drawing[] = "##########################\n"
                         "#.................#..????#\n"
                         "#.................#..????#\n"
                         "#H...................????#\n"
                         "#.................#..????#\n"
                         "#.................#..????#\n"
                         "##########################\n";
        while (strchr(drawing, '?') != NULL) {
            *strchr(drawing, '?') = *kind;
        }
        given_unkillable(scene, HERO_HUNTER);
        given_room(scene, drawing);
        when_ticks_pass(scene, 5 * TICKS_PER_SECOND);
        for (int i = 0; i < 20; i++) {
            assert_true(the_enemy(scene, i)->at.x < 18);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(eight_swordsmen_round_one_hero_fight_two_at_a_time_and_never_through_an_ally),
        SCENARIO(the_limit_holds_for_a_guests_hero_on_every_peer),
        SCENARIO(the_rest_stand_off_and_spread_round_the_hero),
        SCENARIO(one_who_waits_takes_the_place_of_one_who_dies),
        SCENARIO(a_swordsman_counts_down_then_chases_then_engages_and_lets_go_on_losing_sight),
        SCENARIO(one_that_would_strike_through_an_ally_steps_round_it_first),
        SCENARIO(the_second_of_two_comes_at_the_heros_side),
        SCENARIO(those_with_no_place_go_for_another_hero),
        SCENARIO(a_band_splits_up_between_two_doors),
        SCENARIO(after_one_is_shot_in_a_doorway_the_rest_lie_in_wait),
        SCENARIO(a_throng_gets_through_one_doorway_without_jamming),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
