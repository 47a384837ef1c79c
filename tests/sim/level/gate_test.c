#include "sim/level/gate.h"
#include "sim/loot/gear.h"
#include "support/scene.h"

enum { NORTH_GATE, SOUTH_GATE, STRIDE_TICKS = 20 }; /* which takes a hero two tiles */

static Gate *given_crossroads(Scene *scene)
{
    given_room(scene, "#######\n"
                      "#.....#\n"
                      "#.....#\n"
                      "#.MHW.#\n"
                      "#.....#\n"
                      "#.....#\n"
                      "#######\n");
    FOR_EACH_HERO (seat) {
        scene->room->starts[seat] = vec2(3.5, 3.5);
    }
    scene->party = scene->humans = ALL_HEROES;
    scene->room->has_inventory = true;
    scene->room->gate_count = 2;
    scene->room->gates[NORTH_GATE] = (Gate){.at = {3.5, 1.5}};
    scene->room->gates[SOUTH_GATE] = (Gate){.at = {3.5, 5.5}};
    return scene->room->gates;
}

static void when_voting(Scene *scene, HeroSet north, HeroSet south)
{
    FOR_EACH_HERO (seat) {
        when_moving(scene, seat,
                    hero_in(north, seat)   ? NORTH
                    : hero_in(south, seat) ? SOUTH
                                           : STILL);
    }
    when_ticks_pass(scene, STRIDE_TICKS);
    FOR_EACH_HERO (seat) {
        when_moving(scene, seat, STILL);
    }
}

static int gate_of(const World *world)
{
    return gate_taken(world) != NULL ? (int)(gate_taken(world) - world->room->gates) : -1;
}

static void the_party_leaves_by_the_gate_with_most_votes_soon_after_all_have_voted(void **state)
{
    Scene *scene = *state;
    given_crossroads(scene);
    when_voting(scene, hero_bit(HERO_MAGE), ALL_HEROES);
    assert_int_equal(gate_of(the_world(scene)), -1);
    when_ticks_pass(scene, POLL_SHORT_TICKS);
    assert_int_equal(gate_of(the_world(scene)), SOUTH_GATE);
    assert_int_equal(the_world(scene)->departure, DEPARTURE_EXIT);
}

static void one_of_four_cannot_take_the_party_on_and_two_must_wait(void **state)
{
    Scene *scene = *state;
    given_crossroads(scene);
    when_voting(scene, hero_bit(HERO_MAGE), 0);
    when_ticks_pass(scene, 2 * POLL_LONG_TICKS);
    assert_int_equal(gates_poll_ticks(the_world(scene)), 0);
    when_voting(scene, hero_bit(HERO_ROGUE), 0);
    when_ticks_pass(scene, POLL_LONG_TICKS - STRIDE_TICKS);
    assert_int_equal(gate_of(the_world(scene)), -1);
    when_ticks_pass(scene, STRIDE_TICKS);
    assert_int_equal(gate_of(the_world(scene)), NORTH_GATE);
}

static void stepping_off_the_mat_calls_the_poll_off(void **state)
{
    Scene *scene = *state;
    given_crossroads(scene);
    scene->humans = hero_bit(HERO_HUNTER);
    when_voting(scene, hero_bit(HERO_HUNTER), 0);
    assert_true(gates_poll_ticks(the_world(scene)) > 0);
    when_voting(scene, 0, hero_bit(HERO_HUNTER));
    when_ticks_pass(scene, POLL_LONG_TICKS);
    assert_int_equal(gate_of(the_world(scene)), -1);
}

static void bots_have_no_say_beside_a_human_even_a_dead_one(void **state)
{
    Scene *scene = *state;
    given_crossroads(scene);
    scene->humans = scene->fallen = hero_bit(HERO_HUNTER);
    when_voting(scene, hero_bit(HERO_HUNTER), ALL_HEROES);
    when_ticks_pass(scene, POLL_SHORT_TICKS);
    assert_int_equal(gate_of(the_world(scene)), NORTH_GATE);
}

static void the_rooms_seed_settles_a_tie(void **state)
{
    Scene *scene = *state;
    for (int seed = 0; seed < 2; seed++) {
        given_crossroads(scene);
        scene->room->seed = seed;
        when_voting(scene, hero_bit(HERO_MAGE) | hero_bit(HERO_ROGUE), ALL_HEROES);
        when_ticks_pass(scene, POLL_SHORT_TICKS);
        assert_int_equal(gate_of(the_world(scene)), seed);
    }
}

static void a_gate_opens_only_to_its_pass_or_its_price(void **state)
{
    Scene *scene = *state;
    for (int rich = 0; rich < 2; rich++) {
        Gate *gates = given_crossroads(scene);
        gates[NORTH_GATE].pass = item_find(scene->rules, "red_pass");
        gates[SOUTH_GATE].price = 50;
        scene->room->inventory =
            (Inventory){49 + rich, .passes = rich ? item_bit(gates[NORTH_GATE].pass) : 0};
        assert_int_equal(gate_state(the_world(scene), NORTH_GATE),
                         rich ? GATE_OPEN : GATE_NEEDS_PASS);
        assert_int_equal(gate_state(the_world(scene), SOUTH_GATE),
                         rich ? GATE_OPEN : GATE_NEEDS_GOLD);
        when_voting(scene, 0, ALL_HEROES);
        when_ticks_pass(scene, POLL_SHORT_TICKS);
        assert_int_equal(gate_of(the_world(scene)), rich ? SOUTH_GATE : -1);
    }
}

static void nobody_leaves_while_an_enemy_is_awake(void **state)
{
    Scene *scene = *state;
    given_crossroads(scene);
    given_enemy(scene, "archer", vec2(1.5, 3.5), ALERT_ASLEEP);
    when_voting(scene, ALL_HEROES, 0);
    when_ticks_pass(scene, POLL_SHORT_TICKS);
    assert_int_equal(gate_state(the_world(scene), NORTH_GATE), GATE_SHUT);
    assert_int_equal(gate_of(the_world(scene)), -1);
}

static void guests_vote_too_and_hear_the_same_result(void **state)
{
    Scene *scene = *state;
    const int delay_ticks = 15;
    given_crossroads(scene);
    given_guest(scene, ALL_HEROES & ~hero_bit(HERO_MAGE), delay_ticks);
    when_voting(scene, hero_bit(HERO_MAGE), ALL_HEROES);
    when_ticks_pass(scene, POLL_SHORT_TICKS + 3 * delay_ticks);
    assert_int_equal(gate_of(scene->peers[0].world), SOUTH_GATE);
    assert_int_equal(gate_of(scene->peers[1].world), SOUTH_GATE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_party_leaves_by_the_gate_with_most_votes_soon_after_all_have_voted),
        SCENARIO(one_of_four_cannot_take_the_party_on_and_two_must_wait),
        SCENARIO(stepping_off_the_mat_calls_the_poll_off),
        SCENARIO(bots_have_no_say_beside_a_human_even_a_dead_one),
        SCENARIO(the_rooms_seed_settles_a_tie),
        SCENARIO(a_gate_opens_only_to_its_pass_or_its_price),
        SCENARIO(nobody_leaves_while_an_enemy_is_awake),
        SCENARIO(guests_vote_too_and_hear_the_same_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
