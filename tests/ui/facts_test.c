/* What pointing shows is compared with what the simulation then does. */
#include "ui/facts.h"

#include "sim/actors/boss.h"
#include "support/scene.h"
#include "ui/advice.h"

static Forecast forecast;

static Facts when_pointing_at(Scene *scene, Actor actor)
{
    const uint64_t before = world_hash(the_world(scene));
    forecast_clear(&forecast);
    forecast_disturb(&forecast, the_world(scene), actor);
    assert_int_equal(world_hash(the_world(scene)), before);
    return facts_of_actor(the_world(scene), actor, &forecast);
}

static Facts when_pointing_at_the_floor(Scene *scene, Vec2 at)
{
    forecast_clear(&forecast);
    forecast_stand(&forecast, the_world(scene), HERO_WARRIOR, at);
    return facts_of_floor(the_world(scene), HERO_WARRIOR, at, &forecast);
}

static bool lists(const Consequences *list, Actor actor)
{
    for (int i = 0; i < list->count; i++) {
        if (actor_same(list->items[i].who, actor)) {
            return true;
        }
    }
    return false;
}

static void then_it_came_true(Scene *scene, Actor subject)
{
    for (int i = 0; i < the_world(scene)->enemy_count; i++) {
        if (!actor_same(actor_enemy(i), subject)) {
            assert_int_equal(lists(&forecast.killed, actor_enemy(i)),
                             !is_alive(scene, actor_enemy(i)));
            assert_int_equal(lists(&forecast.alerted, actor_enemy(i)),
                             enemy_is_roused(the_enemy(scene, i)));
        }
    }
}

static void cards_tell_of_rounds_and_bells(void **state)
{
    Scene *scene = *state;
    given_room(scene, "##########\n"
                      "#W#s.....#\n"
                      "##########\n");
    given_prop(scene, "bell", vec2(8.5, 1.5));
    scene->room->enemies[0].round = (Round){1, {{6.5, 1.5}}, .pace = 2};
    scene->room->enemies[0].bell = actor_prop(0);
    const Facts ringer = when_pointing_at(scene, actor_enemy(0));
    assert_contains(ringer.text, "walks its round every 3");
    assert_contains(ringer.text, "First it runs to ring the bell");
    assert_contains(when_pointing_at(scene, actor_prop(0)).text, "Every enemy then acts at once");
}

static void an_archers_card_has_the_times_that_tuned_rules_give(void **state)
{
    Scene *scene = *state;
    given_room(scene, "########\n"
                      "#W....a#\n"
                      "########\n");
    scene->rules->reaction_ticks[ALERT_GUARD] = 18;
    the_weapon(scene, "longbow")->cooldown_ticks = 90;
    const Facts facts = when_pointing_at(scene, actor_enemy(0));
    assert_string_equal(facts.title.text, "Archer 1");
    assert_contains(facts.text, "acts 0.3 s after it is alerted");
    assert_contains(facts.text, "Reloads in 1.5 s");
    when_waiting_for(scene, EVENT_DIED);
    const int shot = tick_of(scene, EVENT_SHIELD_BROKE, WARRIOR);
    assert_int_equal(shot - tick_of(scene, EVENT_ALERTED, actor_enemy(0)), 18);
    assert_int_equal(tick_of(scene, EVENT_DIED, WARRIOR) - shot, 90);
}

static void the_alarm_is_shown_along_its_whole_chain(void **state)
{
    Scene *scene = *state;
    given_room(scene, "##########\n"
                      "#Rz...z#z#\n"
                      "######.###\n"
                      "#z....z###\n"
                      "##########\n");
    assert_contains(when_pointing_at(scene, actor_enemy(0)).text, "it alerts 3 enemies");
    assert_true(actor_same(forecast.alerted.items[2].by, actor_enemy(4)));
    when_attacking(scene, HERO_ROGUE, the_enemy(scene, 0)->at);
    assert_false(is_alive(scene, actor_enemy(0)));
    then_it_came_true(scene, actor_enemy(0));
}

static void a_keg_shows_all_that_its_train_kills_and_wakes(void **state)
{
    Scene *scene = *state;
    given_room(scene, "##############################\n"
                      "#......z########z###########z#\n"
                      "#H...k.k.p.z##################\n"
                      "##############################\n");
    scene->rules->heroes[HERO_HUNTER].stealth = true;
    const Facts facts = when_pointing_at(scene, actor_prop(0));
    assert_contains(facts.text, "It sets off 2 more");
    assert_contains(facts.text, "It kills 2 enemies, and alerts 1 enemy");
    when_attacking(scene, HERO_HUNTER, the_prop(scene, 0)->at);
    when_waiting_for(scene, EVENT_LANDED);
    then_it_came_true(scene, actor_prop(0));
}

static void a_crate_shows_who_would_hear_it_break(void **state)
{
    Scene *scene = *state;
    given_room(scene, "############\n"
                      "#Wc#z####z##\n"
                      "############\n");
    assert_contains(when_pointing_at(scene, actor_prop(0)).text,
                    "1 light hit, which alerts 1 enemy");
    when_attacking(scene, HERO_WARRIOR, the_prop(scene, 0)->at);
    then_it_came_true(scene, actor_prop(0));
}

static void a_lever_shows_the_bars_that_it_raises(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#########\n"
                      "#Wl.P.Px#\n"
                      "#########\n");
    scene->room->props[0].opens = vec2(6.5, 1.5);
    when_pointing_at(scene, actor_prop(0));
    when_attacking(scene, HERO_WARRIOR, the_prop(scene, 0)->at);
    assert_int_equal(world_tile(forecast.after, (Cell){6, 1}), TILE_OPEN_PORTCULLIS);
    assert_memory_equal(forecast.after->tiles, the_world(scene)->tiles, 27);
}

static void the_floor_says_who_would_see_you_before_and_after_the_doors_open(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#########\n"
                      "#W.D...z#\n"
                      "#########\n");
    assert_string_equal(when_pointing_at_the_floor(scene, vec2(5.5, 1.5)).title.text, "Seen by 1");
    const Facts facts = when_pointing_at_the_floor(scene, vec2(2.5, 1.5));
    assert_string_equal(facts.title.text, "Out of sight");
    assert_string_equal(facts.text, "Seen by 1 once the doors are open.");
    when_moving(scene, HERO_WARRIOR, EAST);
    when_waiting_for(scene, EVENT_ALERTED);
    assert_int_equal(tick_of(scene, EVENT_ALERTED, ANYBODY),
                     tick_of(scene, EVENT_DOOR_OPENED, ANYBODY));
}

static void every_spot_round_a_corner_is_seen_as_shown(void **state)
{
    Scene *scene = *state;
    int seen = 0;
    for (int step = 0; step < 20; step++) {
        given_room(scene, "########\n"
                          "#.....z#\n"
                          "#.######\n"
                          "#W######\n"
                          "########\n");
        scene->room->starts[HERO_WARRIOR] = vec2(1.5, 1.5 + step * 0.1);
        when_pointing_at_the_floor(scene, scene->room->starts[HERO_WARRIOR]);
        when_ticks_pass(scene, 1);
        then_it_came_true(scene, WARRIOR);
        seen += forecast.alerted.count;
    }
    assert_in_range(seen, 1, 19);
}

static void the_kings_room_gives_its_advice_before_the_fight(void **state)
{
    Scene *scene = *state;
    given_room(scene, "########\n"
                      "#MH#...#\n"
                      "#WR#.K.#\n"
                      "########\n");
    text_copy(scene->room->hint, sizeof scene->room->hint, "See to his bowmen first.");
    World *world = the_world(scene);
    assert_string_equal(advice_for(world), "See to his bowmen first.");
    when_attacking(scene, HERO_HUNTER, vec2(1.5, 0));
    assert_contains(advice_for(world), "Four wards");
    world->breach_tick = 0;
    world->heroes[HERO_MAGE].life = LIFE_DEAD;
    assert_contains(advice_for(world), "Call a reset");
    world->enemies[0].state = ENEMY_DEAD;
    assert_string_equal(advice_for(world), "");
}

static void advice_points_at_what_it_names(void **state)
{
    Scene *scene = *state;
    given_room(scene, "##########\n"
                      "#W#AazSki#\n"
                      "##########\n");
    text_copy(scene->room->hint, sizeof scene->room->hint,
              "Kegs are nice for a ! archer or a sleeper.");
    for (int i = 0; i < 4; i++) {
        assert_int_equal(advice_names(the_world(scene), actor_enemy(i)), i % 2 == 0);
    }
    assert_true(advice_names(the_world(scene), actor_prop(0)));
    assert_false(advice_names(the_world(scene), actor_prop(1)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(cards_tell_of_rounds_and_bells),
        SCENARIO(an_archers_card_has_the_times_that_tuned_rules_give),
        SCENARIO(the_alarm_is_shown_along_its_whole_chain),
        SCENARIO(a_keg_shows_all_that_its_train_kills_and_wakes),
        SCENARIO(a_crate_shows_who_would_hear_it_break),
        SCENARIO(a_lever_shows_the_bars_that_it_raises),
        SCENARIO(the_floor_says_who_would_see_you_before_and_after_the_doors_open),
        SCENARIO(every_spot_round_a_corner_is_seen_as_shown),
        SCENARIO(the_kings_room_gives_its_advice_before_the_fight),
        SCENARIO(advice_points_at_what_it_names)};
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    forecast_clear(&forecast);
    return failures;
}
