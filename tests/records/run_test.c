#include "records/progress.h"
#include "support/scene.h"

static const char ARMED[] = "#####\n"
                            "#AHME\n"
                            "#####\n";

/* The archer fells the Hunter, and the Mage kills it during the reload and leaves. */
static void when_the_room_costs_a_life(Scene *scene)
{
    given_room(scene, ARMED);
    when_ticks_pass(scene, 1);
    when_attacking(scene, HERO_MAGE, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 20);
    assert_false(run_attempt_is_over(the_world(scene)));
    when_walking(scene, HERO_MAGE, EAST, 10);
    assert_true(run_attempt_is_over(the_world(scene)));
}

static void the_dead_stay_dead_and_only_the_last_room_is_a_checkpoint(void **state)
{
    Scene *scene = *state;
    when_the_room_costs_a_life(scene);
    const World *world = the_world(scene);
    const Run second = run_after(&(Run){0}, world, 2);
    assert_int_equal(second.room, 1);
    assert_int_equal(second.fallen, hero_bit(HERO_HUNTER));
    assert_false(second.finished);

    const Run done = run_after(&second, world, 2);
    assert_true(done.finished);
    assert_int_equal(run_ticks(&done, world, 2), world->departure_tick + world_end_tick(world));
    assert_int_equal(campaign_breach_ticks(&done), 2 * world_breach_ticks(world));
}

static void a_wipe_restarts_the_set_within_half_a_second_and_the_run_clock_goes_on(void **state)
{
    Scene *scene = *state;
    given_room(scene, ARMED);
    const World *world = the_world(scene);
    while (!run_attempt_is_over(world)) {
        when_ticks_pass(scene, 1);
    }
    assert_in_range(world->tick - tick_of(scene, EVENT_WIPED, ANYBODY), 1,
                    TICKS_PER_SECOND / 2 - 1);

    Run run = {.room = 2, .fallen = hero_bit(HERO_ROGUE), .earlier_ticks = 1000};
    const Run again = run_after(&run, world, 3);
    assert_int_equal(again.room, 0);
    assert_int_equal(again.fallen, 0);
    assert_int_equal(again.earlier_ticks, 1000 + world->tick);
    run.room_checkpoints = true;
    assert_int_equal(run_after(&run, world, 3).room, 2);
}

static void a_set_whose_last_room_is_left_by_a_gate_is_finished(void **state)
{
    Scene *scene = *state;
    given_room(scene, "####\n"
                      "#W.#\n"
                      "####\n");
    scene->room->gate_count = 1;
    scene->room->gates[0].at = scene->room->starts[HERO_WARRIOR];
    when_waiting_for(scene, EVENT_GATE_TAKEN);
    const Run next = run_after(&(Run){0}, the_world(scene), 1);
    assert_true(next.finished && next.room == 0);
}

static void stars_are_for_the_clear_for_no_deaths_and_for_par(void **state)
{
    Run run = {.room = 1, .finished = true, .splits = {{.breach_ticks = 70}, {.breach_ticks = 30}}};
    assert_int_equal(campaign_stars(&run, 100), 3);
    assert_int_equal(campaign_stars(&run, 99), 2);
    run.fallen = hero_bit(HERO_MAGE);
    assert_int_equal(campaign_stars(&run, 100), 1);
}

static void a_clear_opens_the_next_set_and_a_worse_one_takes_nothing_away(void **state)
{
    Campaign campaign = {4, 1,
                         .sets = {room_set_create("yard"), room_set_create("a"),
                                  room_set_create("b"), room_set_create("c")}};
    Progress progress = {0};
    assert_true(progress_is_open(&progress, &campaign, 1));
    assert_false(progress_is_open(&progress, &campaign, 2));

    assert_true(progress_finish(&progress, "a", 2, false));
    assert_false(progress_finish(&progress, "a", 1, false));
    assert_true(progress_finish(&progress, "a", 3, true));
    assert_int_equal(progress_of(&progress, "a").stars, 2);
    assert_true(progress_is_open(&progress, &campaign, 2));
    assert_false(progress_is_open(&progress, &campaign, 3));
    assert_int_equal(progress_next(&progress, &campaign), 2);
    campaign_free(&campaign);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_dead_stay_dead_and_only_the_last_room_is_a_checkpoint),
        SCENARIO(a_wipe_restarts_the_set_within_half_a_second_and_the_run_clock_goes_on),
        SCENARIO(a_set_whose_last_room_is_left_by_a_gate_is_finished),
        SCENARIO(stars_are_for_the_clear_for_no_deaths_and_for_par),
        SCENARIO(a_clear_opens_the_next_set_and_a_worse_one_takes_nothing_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
