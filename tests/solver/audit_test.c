#include "solver/census.h"
#include "support/scene.h"

enum { ROLLOUTS = 24 };

static const char LONE_ARCHER[] = "##########\n"
                                  "#MH.#....#\n"
                                  "#.W.D..a.E\n"
                                  "#R..#....#\n"
                                  "##########\n";

/* It takes the shield, and a shot during the reload. */
static const char MOATED_ARCHER[] = "############\n"
                                    "#M.H#..~~..#\n"
                                    "#.W.D..~~A.#\n"
                                    "#R..#..~~..#\n"
                                    "#####E######\n";

static const char WALLED_IN_ARCHER[] = "##########\n"
                                       "#MH..#...#\n"
                                       "#.W..#.A.#\n"
                                       "#R...#...#\n"
                                       "##E#######\n";

static const char FIRING_SQUAD[] = "####################\n"
                                   "#M.H#..........~~A.#\n"
                                   "#.W.D..........~~.A#\n"
                                   "#R..#..........~~A.#\n"
                                   "#####E##############\n";

static Audit audit_of(Scene *scene, const char *drawing, AuditDef def)
{
    given_room(scene, drawing);
    def.search = (SolverDef){{scene->rules, scene->room, .party = ALL_HEROES},
                             .seed = 1,
                             .threads = 1,
                             .is_rough = true};
    def.rollouts = ROLLOUTS;
    return audit_room(&def);
}

static void a_lone_archer_falls_to_a_rush_the_recipe_and_one_class(void **state)
{
    const Audit audit = audit_of(*state, LONE_ARCHER, (AuditDef){0});
    assert_true(audit.complete && audit.deathless);
    assert_int_equal(audit.rush.fatal, 0);
    assert_int_equal(audit.recipe.deathless, audit.recipe.tries);
    assert_true(audit_has(&audit, MISS_RUSH) && audit_has(&audit, MISS_RECIPE));
    assert_true(audit_has(&audit, MISS_PAR) && audit_has(&audit, MISS_SINGLE));
    assert_int_equal(hero_set_size(audit.too_few), 1);
    assert_int_equal(audit.needed, 0);
}

static void a_room_that_experts_always_clear_is_none_for_masters(void **state)
{
    const Audit audit = audit_of(*state, LONE_ARCHER, (AuditDef){.place = {true, 1, 1}});
    assert_true(audit_has(&audit, MISS_BAND) && audit_has(&audit, MISS_RUSH));
    assert_false(audit_has(&audit, MISS_PAD) || audit_has(&audit, MISS_PLAYS_ITSELF));
}

static void the_first_set_may_fall_to_naive_tactics_but_no_third_room_to_a_pair(void **state)
{
    const Audit audit = audit_of(*state, MOATED_ARCHER, (AuditDef){.place = {.set = 1, .room = 3}});
    assert_true(audit.recipe.clears > audit.recipe.tries / 2);
    assert_false(audit_has(&audit, MISS_RECIPE) || audit_has(&audit, MISS_SINGLE));
    assert_true(audit_has(&audit, MISS_PAIR) && audit.traits.warrior_is_bait);
    assert_false(audit.traits.opens_with_stab_and_bait || audit_has_a_job_for_all(&audit));
    assert_true(audit.percents_without[HERO_ROGUE] > 50 && !audit_has(&audit, MISS_WALL));
    assert_int_equal(audit.needed, hero_bit(HERO_WARRIOR));
}

static void a_room_with_no_plan_needs_nobody(void **state)
{
    const Audit audit = audit_of(*state, WALLED_IN_ARCHER, (AuditDef){.place.set = 1});
    assert_true(audit_has(&audit, MISS_WALL) && audit_has(&audit, MISS_DEATHLESS) &&
                audit_has(&audit, MISS_PLANS));
    assert_int_equal(audit.needed, 0);
}

static void archers_far_off_defeat_both_naive_tactics(void **state)
{
    Scene *scene = *state;
    given_room(scene, FIRING_SQUAD);
    RoomInfo *info = room_info_create(&(Problem){scene->rules, scene->room, .party = ALL_HEROES});
    assert_int_equal(naive_rush(info, 1, NAIVE_TRIES).fatal, NAIVE_TRIES);
    assert_int_equal(naive_recipe(info, 1, NAIVE_TRIES).deathless, 0);
    assert_int_equal(naive_recipe_victim(info), -1);
    room_info_destroy(info);
}

static void the_recipe_stabs_the_farthest_of_the_most_urgent_within_reach(void **state)
{
    Scene *scene = *state;
    given_room(scene, "##################\n"
                      "#M.H#........~~..#\n"
                      "#.W.D.A..A..a~~.A#\n"
                      "#R..#........~~..#\n"
                      "#####E############\n");
    RoomInfo *info = room_info_create(&(Problem){scene->rules, scene->room, .party = ALL_HEROES});
    assert_int_equal(naive_recipe_victim(info), 1);
    room_info_destroy(info);
}

static void a_campaign_wants_half_its_rooms_long_and_six_for_each_class(void **state)
{
    Census census = {0};
    Audit audit = {.deathless = true, .needed = ALL_HEROES};
    audit.solution.known.fastest.breach_ticks = 2 * TICKS_PER_SECOND + 1;
    for (int room = 1; room <= CAMPAIGN_ROOMS / 2; room++) {
        assert_false(census_judge(&census, GOAL_LONG_ROOMS).met);
        assert_int_equal(census_judge(&census, GOAL_NEEDED).met, room > 6);
        census_add(&census, &audit, (RoomPlace){0});
        census_add(&census, &audit, (RoomPlace){.is_for_masters = true});
    }
    assert_true(census_judge(&census, GOAL_LONG_ROOMS).met);
}

static void a_sets_tries_allow_deaths_in_its_last_room_and_should_rise(void **state)
{
    static const int FIRST_ROOM_PERCENTS[] = {100, 50, 80, 25, 10};
    Census census = {0};
    for (int set = 1; set <= COUNT_OF(FIRST_ROOM_PERCENTS); set++) {
        const Playtest tests[AUDIT_SET_SIZE] = {
            {.runs = 100, .deathless = FIRST_ROOM_PERCENTS[set - 1]},
            {.runs = 100, .deathless = 80},
            {.plays_on = true, .runs = 100, .deathless = 1, .clears = 50}};
        for (int room = 1; room <= AUDIT_SET_SIZE; room++) {
            Audit audit = {0};
            audit.playtests[SKILL_PRACTISED] = tests[room - 1];
            census_add(&census, &audit, (RoomPlace){.set = set, .room = room});
        }
    }
    assert_near(census.sets[1].tries[SKILL_PRACTISED], 5, 1e-9);
    assert_near(census_judge(&census, GOAL_PRACTISED_TRIES).figure, 25, 1e-9);
    assert_near(census_judge(&census, GOAL_RISE).figure, 0.9, 1e-9);
    assert_true(census_judge(&census, GOAL_RISE).met);
    assert_false(census_judge(&census, GOAL_PRACTISED_TRIES).met);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_lone_archer_falls_to_a_rush_the_recipe_and_one_class),
        SCENARIO(a_room_that_experts_always_clear_is_none_for_masters),
        SCENARIO(the_first_set_may_fall_to_naive_tactics_but_no_third_room_to_a_pair),
        SCENARIO(a_room_with_no_plan_needs_nobody),
        SCENARIO(archers_far_off_defeat_both_naive_tactics),
        SCENARIO(the_recipe_stabs_the_farthest_of_the_most_urgent_within_reach),
        SCENARIO(a_campaign_wants_half_its_rooms_long_and_six_for_each_class),
        SCENARIO(a_sets_tries_allow_deaths_in_its_last_room_and_should_rise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
