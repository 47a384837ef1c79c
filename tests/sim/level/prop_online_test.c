/* Props, and the enemies that use them, on several peers that hear of each other late. */
#include "base/random.h"
#include "sim/snapshot.h"
#include "support/scene.h"

/* A 250 ms round trip is 8 ticks from guest to host, and 15 from guest to guest. */
enum { NEAR_DELAY = 8, FAR_DELAY = 15 };

static const char MAGAZINE[] = "####################\n"
                               "#M#.....z....c...a.#\n"
                               "#.#.......z....p..z#\n"
                               "#H......k.k..k.....#\n"
                               "#.#....t...k..b..i.#\n"
                               "#W#R....z..k..z...z#\n"
                               "####################\n";

static void given_four_peers(Scene *scene, const char *drawing, int delay)
{
    given_room(scene, drawing);
    for (HeroClass hero = HERO_HUNTER; hero < HERO_COUNT; hero++) {
        given_guest(scene, hero_bit(hero), delay);
    }
}

static int count_props(const World *world, PropState state)
{
    int count = 0;
    for (int i = 0; i < world->prop_count; i++) {
        count += world->props[i].state == state;
    }
    return count;
}

static void a_guests_keg_chain_leaves_the_same_dead_and_cover_on_all_four_peers(void **state)
{
    Scene *scene = *state;
    for (int delay = NEAR_DELAY; delay <= FAR_DELAY; delay += FAR_DELAY - NEAR_DELAY) {
        given_four_peers(scene, MAGAZINE, delay);
        scene->rules->reaction_ticks[ALERT_ASLEEP] = scene->rules->reaction_ticks[ALERT_GUARD] =
            999;
        scene->room->starts[HERO_ROGUE] = vec2(12.5, 5.5);
        when_attacking(scene, HERO_HUNTER, vec2(8.5, 3.5));
        when_ticks_pass(scene, 300);
        then_all_peers_agree(scene);
        assert_true(count_props(the_world(scene), PROP_BROKEN) >= 7);
        assert_int_equal(count_props(the_world(scene), PROP_FALLEN), 1);
        assert_in_range(the_world(scene)->enemies_left, 1, 3);
        assert_int_equal(world_heroes_with(the_world(scene), LIFE_DEAD), hero_bit(HERO_ROGUE));
    }
}

static void a_guest_breaks_a_crate_in_that_very_tick_and_its_arrow_stops_there_for_all(void **state)
{
    Scene *scene = *state;
    given_four_peers(scene, "##########\n#H....c.x#\n#MWR.....#\n##########\n", FAR_DELAY);
    when_attacking(scene, HERO_HUNTER, vec2(9, 1.5));
    when_ticks_pass(scene, 9);
    assert_false(prop_stands(&scene->peers[1].world->props[0]));
    assert_true(prop_stands(the_prop(scene, 0)));
    when_ticks_pass(scene, 60);
    then_all_peers_agree(scene);
    assert_null(peer_event(&scene->peers[0], EVENT_HIT, actor_enemy(0)));
}

static void dents_from_two_peers_add_up_to_a_break(void **state)
{
    Scene *scene = *state;
    given_four_peers(scene, "########\n#MWtR.H#\n#.....x#\n########\n", FAR_DELAY);
    when_aiming(scene, HERO_ROGUE, vec2(3.5, 1.5));
    scene->commands[HERO_ROGUE].buttons = button_bit(BUTTON_ATTACK);
    when_attacking(scene, HERO_WARRIOR, vec2(3.5, 1.5));
    when_ticks_pass(scene, 60);
    assert_false(prop_stands(the_prop(scene, 0)));
    then_all_peers_agree(scene);
}

static void a_guest_shoves_a_crate_as_far_as_the_host_would(void **state)
{
    Scene *scene = *state;
    double reached[2];
    for (int online = 0; online < 2; online++) {
        given_room(
            scene,
            "##############\n#M..........x#\n#Hc..........#\n#............#\n##############\n");
        if (online) {
            given_guest(scene, hero_bit(HERO_HUNTER), NEAR_DELAY);
        }
        when_walking(scene, HERO_HUNTER, EAST, 150);
        when_ticks_pass(scene, 60);
        then_all_peers_agree(scene);
        reached[online] = the_prop(scene, 0)->at.x - 2.5;
    }
    assert_true(reached[0] > 6);
    assert_near(reached[1], reached[0], 0);
}

static const char LUMBER_ROOM[] = "################\n"
                                  "#M.c.t..k..p.V.#\n"
                                  "#H..n.p..k..N.Z#\n"
                                  "#W.l..b.i.c..k.#\n"
                                  "#R.t^.P..*.X.YB#\n"
                                  "################\n";

static void flail(Scene *scene, Random *random)
{
    FOR_EACH_HERO (hero) {
        if (random_chance(random, 0.1)) {
            when_moving(scene, hero, vec2_from_degrees(random_real(random, -100, 100)));
            when_aiming(scene, hero,
                        scene->room->props[random_int(random, 0, scene->room->prop_count - 1)].at);
            scene->commands[hero].buttons = (Buttons)random_int(random, 0, 7);
        }
    }
    when_ticks_pass(scene, 1);
}

static void four_peers_agree_after_any_brawl_among_props(void **state)
{
    Scene *scene = *state;
    int seen[EVENT_KIND_COUNT] = {0};
    for (uint64_t seed = 0; seed < 30; seed++) {
        Random random = {seed};
        given_four_peers(scene, LUMBER_ROOM, random_int(&random, 1, 20));
        while (the_world(scene)->tick < 360) {
            flail(scene, &random);
        }
        then_all_peers_agree(scene);
        for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
            seen[kind] += times_seen(scene, kind) > 0;
        }
    }
    assert_true(seen[EVENT_LIT] > 6 && seen[EVENT_LANDED] > 6 && seen[EVENT_DENTED] > 6);
    assert_true(seen[EVENT_LEVER_PULLED] > 6 && seen[EVENT_INTERRUPTED] > 1);
}

static void a_snapshot_from_any_tick_of_an_explosion_plays_out_the_same(void **state)
{
    Scene *scene = *state;
    enum { TICKS = 120 };
    Snapshot snapshots[TICKS] = {0};
    bool was_in_the_thick = false;
    given_room(scene, MAGAZINE);
    when_attacking(scene, HERO_HUNTER, vec2(8.5, 3.5));
    World *world = the_world(scene);
    for (int i = 0; i < TICKS; i++) {
        snapshot_take(&snapshots[i], world);
        world_step(world, &(TickInput){0});
        was_in_the_thick =
            was_in_the_thick || (count_props(world, PROP_LIT) > 0 && world->debris_count > 0);
    }
    const uint64_t hash = world_hash(world);
    for (int i = TICKS - 1; i >= 0; i--) {
        snapshot_restore(&snapshots[i], world);
        snapshot_free(&snapshots[i]);
        for (int tick = i; tick < TICKS; tick++) {
            world_step(world, &(TickInput){0});
        }
        assert_int_equal(world_hash(world), hash);
    }
    assert_true(was_in_the_thick);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_guests_keg_chain_leaves_the_same_dead_and_cover_on_all_four_peers),
        SCENARIO(a_guest_breaks_a_crate_in_that_very_tick_and_its_arrow_stops_there_for_all),
        SCENARIO(dents_from_two_peers_add_up_to_a_break),
        SCENARIO(a_guest_shoves_a_crate_as_far_as_the_host_would),
        SCENARIO(four_peers_agree_after_any_brawl_among_props),
        SCENARIO(a_snapshot_from_any_tick_of_an_explosion_plays_out_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
