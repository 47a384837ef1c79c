/* The rooms and scripts in tests/rooms, as a modder would write them. */
#include "content/room_file.h"
#include "content/script.h"
#include "support/room.h"
#include "support/scene.h"

static const World *play(Scene *scene, const char *room_path, const char *script_path)
{
    Error err = {""};
    Script script;
    scene->room = room_load(path_join(SOURCE_DIR, room_path).text, scene->rules, NULL, &err);
    script_load(&script, path_join(SOURCE_DIR, script_path).text, NULL, &err);
    assert_string_equal(err.text, "");
    scene->party = script.party;
    scene->peer_count = 1;
    World *world = the_world(scene);
    while (world->outcome == OUTCOME_RUNNING && world->tick < script_length(&script) + 300) {
        script_step(&script, world);
    }
    script_free(&script);
    return world;
}

static void the_hunter_who_peeks_is_wiped_and_the_archer_lives(void **state)
{
    const World *world =
        play(*state, "tests/rooms/corner.json", "tests/rooms/corner.peek.script.json");
    assert_int_equal(world->outcome, OUTCOME_WIPED);
    assert_int_equal(world->enemies_left, 1);
}

static void the_rogue_who_sneaks_clears_the_corner(void **state)
{
    const World *world =
        play(*state, "tests/rooms/corner.json", "tests/rooms/corner.sneak.script.json");
    assert_int_equal(world->outcome, OUTCOME_CLEARED);
}

static void baiting_the_archer_at_the_door_leaves_both_alive(void **state)
{
    const World *world = play(*state, "tests/rooms/door.json", "tests/rooms/door.bait.script.json");
    assert_int_equal(world->outcome, OUTCOME_CLEARED);
    assert_int_equal(hero_set_size(world_heroes_with(world, LIFE_ALIVE)), 2);
}

static void four_heroes_clear_the_mess_hall_with_no_death(void **state)
{
    const World *world =
        play(*state, "assets/bench/mess-hall.json", "assets/bench/mess-hall.script.json");
    assert_int_equal(world->outcome, OUTCOME_CLEARED);
    assert_int_equal(world_heroes_with(world, LIFE_ALIVE), ALL_HEROES);
}

static void one_arrow_clears_the_powder_store(void **state)
{
    const World *world = play(*state, "tests/rooms/powder.json", "tests/rooms/powder.script.json");
    assert_int_equal(world->outcome, OUTCOME_CLEARED);
}

static void four_heroes_beat_the_king_in_under_45_seconds(void **state)
{
    const World *world = play(*state, "tests/rooms/throne.json", "tests/rooms/throne.script.json");
    assert_int_equal(world->outcome, OUTCOME_CLEARED);
    assert_int_equal(world_heroes_with(world, LIFE_ALIVE), ALL_HEROES);
    assert_true(world->tick < 45 * TICKS_PER_SECOND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_hunter_who_peeks_is_wiped_and_the_archer_lives),
        SCENARIO(the_rogue_who_sneaks_clears_the_corner),
        SCENARIO(baiting_the_archer_at_the_door_leaves_both_alive),
        SCENARIO(four_heroes_clear_the_mess_hall_with_no_death),
        SCENARIO(one_arrow_clears_the_powder_store),
        SCENARIO(four_heroes_beat_the_king_in_under_45_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
