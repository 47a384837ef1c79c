#include "solver/audit.h"
#include "support/scene.h"

enum { ROLLOUTS = 64 };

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
    def.search =
        (SolverDef){{scene->rules, scene->room, .party = ALL_HEROES}, .seed = 1, .threads = 1};
    def.rollouts = ROLLOUTS;
    return audit_room(&def);
}

static void a_lone_archer_falls_to_a_rush_the_recipe_and_one_class(void **state)
{
    const Audit audit = audit_of(*state, LONE_ARCHER, (AuditDef){0});
    assert_true(audit.complete && audit.deathless);
    assert_int_equal(audit.rush.fatal, 0);
    assert_int_equal(audit.recipe.deathless, NAIVE_TRIES);
    assert_true(audit_has(&audit, MISS_RUSH) && audit_has(&audit, MISS_RECIPE));
    assert_true(audit_has(&audit, MISS_PAR) && audit_has(&audit, MISS_SINGLE));
    assert_int_equal(hero_set_size(audit.too_few), 1);
    assert_int_equal(audit.needed, 0);
}

static void a_quick_audit_stops_at_the_first_miss(void **state)
{
    const Audit audit = audit_of(*state, LONE_ARCHER, (AuditDef){.stops_at_a_miss = true});
    assert_false(audit.complete);
    assert_int_equal(audit.misses, 1U << MISS_RUSH | 1U << MISS_RECIPE);
    assert_int_equal(audit.solution.rollouts, 0);
}

static void the_first_set_may_fall_to_naive_tactics_but_no_third_room_to_a_pair(void **state)
{
    const Audit audit =
        audit_of(*state, MOATED_ARCHER,
                 (AuditDef){.in_first_set = true, .is_third = true, .percent_to_undercut = 30});
    assert_true(audit.recipe.clears > NAIVE_TRIES / 2);
    assert_false(audit_has(&audit, MISS_RECIPE) || audit_has(&audit, MISS_SINGLE));
    assert_true(audit_has(&audit, MISS_PAIR) && audit_has(&audit, MISS_TWIST));
    assert_int_equal(audit.needed, hero_bit(HERO_WARRIOR));
}

static void a_room_with_no_plan_needs_nobody(void **state)
{
    const Audit audit = audit_of(*state, WALLED_IN_ARCHER, (AuditDef){.in_first_set = true});
    assert_true(audit_has(&audit, MISS_DEATHLESS) && audit_has(&audit, MISS_PLANS));
    assert_int_equal(audit.needed, 0);
}

static void archers_far_off_defeat_both_naive_tactics(void **state)
{
    Scene *scene = *state;
    given_room(scene, FIRING_SQUAD);
    RoomInfo *info = room_info_create(&(Problem){scene->rules, scene->room, .party = ALL_HEROES});
    assert_int_equal(naive_rush(info, 1).fatal, NAIVE_TRIES);
    assert_int_equal(naive_recipe(info, 1).deathless, 0);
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
    audit.solution.known.fastest.breach_ticks = LONG_PAR_TICKS + 1;
    for (int i = 0; i < NEEDED_ROOMS_WANTED - 1; i++) {
        census_add(&census, &audit);
    }
    audit.solution.known.fastest.breach_ticks = LONG_PAR_TICKS;
    audit.needed = ALL_HEROES & ~hero_bit(HERO_MAGE);
    for (int i = 0; i < NEEDED_ROOMS_WANTED - 1; i++) {
        census_add(&census, &audit);
    }
    assert_true(census_has_enough_long_rooms(&census));
    assert_int_equal(census_neglected_classes(&census), hero_bit(HERO_MAGE));
    census_add(&census, &audit);
    assert_false(census_has_enough_long_rooms(&census));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_lone_archer_falls_to_a_rush_the_recipe_and_one_class),
        SCENARIO(a_quick_audit_stops_at_the_first_miss),
        SCENARIO(the_first_set_may_fall_to_naive_tactics_but_no_third_room_to_a_pair),
        SCENARIO(a_room_with_no_plan_needs_nobody),
        SCENARIO(archers_far_off_defeat_both_naive_tactics),
        SCENARIO(the_recipe_stabs_the_farthest_of_the_most_urgent_within_reach),
        SCENARIO(a_campaign_wants_half_its_rooms_long_and_six_for_each_class),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
