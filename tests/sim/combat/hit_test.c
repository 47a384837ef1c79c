/* The seven rules of the hit function, in order. */
#include "support/scene.h"

static void an_obstacle_stops_a_shot_and_is_heard(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#######\n"
                      "#H.#.x#\n"
                      "#######\n");
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 30);
    assert_int_equal(times_seen(scene, EVENT_BLOCKED), 1);
    assert_true(is_alive(scene, actor_enemy(0)));
}

static void an_obstacle_stops_a_sweep_unless_it_ignores_walls(void **state)
{
    Scene *scene = *state;
    the_weapon(scene, "sword")->reach = 2;
    for (int ignores = 0; ignores <= 1; ignores++) {
        given_room(scene, "#####\n"
                          "#W#x#\n"
                          "#####\n");
        the_weapon(scene, "sword")->ignores_walls = ignores;
        when_attacking(scene, HERO_WARRIOR, the_enemy(scene, 0)->at);
        assert_int_equal(times_seen(scene, EVENT_BLOCKED), !ignores);
        assert_int_equal(is_alive(scene, actor_enemy(0)), !ignores);
    }
}

static void a_blast_spares_whom_the_mage_cannot_see(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#########\n"
                      "#######x#\n"
                      "#M....xx#\n"
                      "#########\n");
    when_attacking(scene, HERO_MAGE, the_enemy(scene, 1)->at);
    when_ticks_pass(scene, 40);
    assert_true(is_alive(scene, actor_enemy(0)));
    assert_false(is_alive(scene, actor_enemy(1)));
    assert_false(is_alive(scene, actor_enemy(2)));
}

static void only_the_listed_factions_are_hit(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#######\n"
                      "#HM..x#\n"
                      "#######\n");
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 20);
    assert_true(is_alive(scene, MAGE));
    assert_false(is_alive(scene, actor_enemy(0)));
}

static void a_shot_passes_over_the_dead(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#######\n"
                      "#H.x.x#\n"
                      "#######\n");
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 30);
    assert_true(is_alive(scene, actor_enemy(1)));
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 30);
    assert_false(is_alive(scene, actor_enemy(1)));
    assert_int_equal(times_seen(scene, EVENT_HIT), 2);
}

static void an_arrow_hits_an_enemy_that_it_passes_within_a_quarter_of_a_tile(void **state)
{
    for (int is_near = 0; is_near < 2; is_near++) {
        Scene *scene = *state;
        given_room(scene, "#######\n#H..x.#\n#.....#\n#######\n");
        const double radius = scene->rules->enemy_kinds[scene->room->enemies[0].kind].radius;
        scene->room->enemies[0].at.y += radius + (is_near ? 0.24 : 0.26);
        when_attacking(scene, HERO_HUNTER, vec2(5.5, 1.5));
        when_ticks_pass(scene, 30);
        assert_int_equal(is_alive(scene, actor_enemy(0)), !is_near);
    }
}

static void a_guests_arrow_stops_in_its_victim_for_the_host_too(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#######\n"
                      "#H.x.x#\n"
                      "#######\n");
    given_guest(scene, hero_bit(HERO_HUNTER), 5);
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 30);
    assert_int_equal(tick_of(scene, EVENT_DIED, actor_enemy(0)), 3);
    assert_int_equal(tick_of(scene, EVENT_HIT, actor_enemy(0)), 3);
    assert_int_equal(times_seen(scene, EVENT_HIT), 1);
}

static void an_attack_hits_each_character_at_most_once(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#######\n"
                      "#H.x..#\n"
                      "#######\n");
    scene->rules->enemy_kinds[scene->room->enemies[0].kind].health = 2;
    the_weapon(scene, "bow")->carries_on = true;
    the_weapon(scene, "bow")->speed = 3;
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 120);
    assert_int_equal(times_seen(scene, EVENT_HIT), 1);
    assert_int_equal(the_enemy(scene, 0)->health, 1);
}

static void a_remote_attack_is_seen_and_heard_but_has_no_effect(void **state)
{
    Scene *scene = *state;
    given_room(scene, "####\n"
                      "#Wx#\n"
                      "####\n");
    const EventList *events = world_step(
        the_world(scene), &(TickInput){.commands[HERO_WARRIOR].buttons = button_bit(BUTTON_ATTACK),
                                       .authority = {.remote = ALL_HEROES, .predicts = true}});
    assert_int_equal(events->items[events->count - 1].kind, EVENT_HIT);
    assert_true(is_alive(scene, actor_enemy(0)));
}

static void a_shot_is_destroyed_or_carries_on_as_its_data_says(void **state)
{
    Scene *scene = *state;
    for (int carries_on = 0; carries_on <= 1; carries_on++) {
        given_room(scene, "#######\n"
                          "#H.xxx#\n"
                          "#######\n");
        the_weapon(scene, "bow")->carries_on = carries_on;
        when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
        when_ticks_pass(scene, 20);
        assert_int_equal(times_seen(scene, EVENT_DIED), carries_on ? 3 : 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(an_obstacle_stops_a_shot_and_is_heard),
        SCENARIO(an_obstacle_stops_a_sweep_unless_it_ignores_walls),
        SCENARIO(a_blast_spares_whom_the_mage_cannot_see),
        SCENARIO(only_the_listed_factions_are_hit),
        SCENARIO(a_shot_passes_over_the_dead),
        SCENARIO(an_arrow_hits_an_enemy_that_it_passes_within_a_quarter_of_a_tile),
        SCENARIO(a_guests_arrow_stops_in_its_victim_for_the_host_too),
        SCENARIO(an_attack_hits_each_character_at_most_once),
        SCENARIO(a_remote_attack_is_seen_and_heard_but_has_no_effect),
        SCENARIO(a_shot_is_destroyed_or_carries_on_as_its_data_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
