#include "base/random.h"
#include "content/room_file.h"
#include "physics/physics.h"
#include "solver/mutate.h"
#include "solver/propose.h"
#include "solver/solver.h"
#include "support/room.h"
#include "support/scene.h"

#define EXAMPLE(name) SOURCE_DIR "/tests/rooms/" name ".json"
#define OWN(name) SOURCE_DIR "/tests/solver/rooms/" name ".json"
#define MESS_HALL SOURCE_DIR "/assets/bench/mess-hall.json"

static Solution solve_with(const Scene *scene, const char *path, SolverDef def, int rollouts)
{
    Error err;
    Room *room = room_load(path, scene->rules, NULL, &err);
    assert_non_null(room);
    def.problem.rules = scene->rules;
    def.problem.room = room;
    const Solution solution = solver_solve(&def, rollouts);
    room_destroy(room);
    return solution;
}

static Solution solve(void **state, const char *path, HeroSet party, int rollouts)
{
    return solve_with(*state, path, (SolverDef){{.party = party}, .seed = 1, .threads = 2},
                      rollouts);
}

static bool is_deathless(Solution solution)
{
    return solution.solved && solution.known.fastest.deaths == 0;
}

static bool has_step(const Orders *orders, PlanStepKind kind)
{
    for (int i = 0; i < orders->step_count; i++) {
        if (orders->steps[i].kind == kind) {
            return true;
        }
    }
    return false;
}

static void a_search_too_short_to_match_its_first_opening_reports_that(void **state)
{
    const Scene *scene = *state;
    const char *path = SOURCE_DIR "/tests/rooms/gatehouse/2-murder-hole.json";
    Room *room = room_load(path, scene->rules, NULL, IGNORE_ERROR);
    KnownPlans stored;
    assert_true(known_plans_load(&stored, known_plans_path(path).text, room, NULL, IGNORE_ERROR));
    const SolverDef def = {
        {scene->rules, room, .party = ALL_HEROES}, .seed = 1,          .threads = 1,
        .openings = &stored.plans[0].plan,         .opening_count = 1, .is_rough = true};
    const Solution solution = solver_solve(&def, 1);
    assert_true(plan_same(&solution.known.plans[0].plan, &stored.plans[0].plan));
    room_destroy(room);
}

static void the_examples_are_solved_with_no_death(void **state)
{
    assert_true(is_deathless(solve(state, EXAMPLE("corner"), ALL_HEROES, 40)));
    assert_true(is_deathless(solve(state, EXAMPLE("door"), ALL_HEROES, 40)));
    assert_true(is_deathless(solve(state, EXAMPLE("sentry"), ALL_HEROES, 40)));
    assert_true(is_deathless(solve(state, EXAMPLE("bell"), ALL_HEROES, 40)));
    FOR_EACH_HERO (seat) {
        assert_true(is_deathless(solve(state, EXAMPLE("nap"), hero_bit(seat), 10)));
    }
}

static void the_mess_hall_has_distinct_plans_and_the_steadiest_is_not_the_fastest(void **state)
{
    const Solution solution = solve(state, MESS_HALL, ALL_HEROES, 1000);
    const KnownPlans *known = &solution.known;
    assert_true(is_deathless(solution) && known->count >= 2);
    assert_true(known->plans[0].reliability_percent > known->fastest.reliability_percent);
    assert_true(known->plans[0].breach_ticks > known->fastest.breach_ticks);
    for (int i = 1; i < known->count; i++) {
        assert_true(solution.approaches[i].best_ticks >= known->fastest.breach_ticks);
        for (int j = 0; j < i; j++) {
            assert_true(solution.approaches[i].answer != solution.approaches[j].answer);
        }
    }
}

static void a_room_of_two_ready_wings_is_taken_on_two_counts(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#######################\n"
                      "#M.H#..~~.#.....#..~~.#\n"
                      "#.W.D..~~A#.....D..~~A#\n"
                      "#R..#z.~~.#.....#z.~~.#\n"
                      "#...#######.....#######\n"
                      "#...............E######\n"
                      "#######################\n");
    const SolverDef def = {{scene->rules, scene->room, .party = ALL_HEROES},
                           .seed = 1,
                           .threads = 2,
                           .is_rough = true};
    const Solution solution = solver_solve(&def, 400);
    Rollout *rollout = rollout_create(&def.problem);
    const World *world = rollout_play(rollout, &solution.known.plans[0].plan);
    assert_true(rollout_was_clean(world) && world->go_tick > world->breach_tick + TICKS_PER_SECOND);
    Playtest test = {&solution.known.plans[0].plan, .person = person_at_mouse(SKILL_PRACTISED)};
    playtest_run(&test, rollout, 20);
    assert_true(test.breaths >= 5);
    rollout_destroy(rollout);
}

static void a_plan_goes_the_same_whatever_was_played_before(void **state)
{
    Error err;
    const Scene *scene = *state;
    Room *room = room_load(MESS_HALL, scene->rules, NULL, &err);
    const Problem problem = {scene->rules, room, .party = ALL_HEROES};
    RoomInfo *info = room_info_create(&problem);
    Rollout *used = rollout_create(&problem);
    Random random = {1};
    Trial trial = {.plan = propose_plan(info, &random)};
    for (int i = 0; i < 60; i++) {
        trial_play(&trial, info, used);
        trial.plan = mutate_boldly(info, &trial, &trial.plan, &random);
        Rollout *fresh = rollout_create(&problem);
        assert_int_equal(world_hash(rollout_play(used, &trial.plan)),
                         world_hash(rollout_play(fresh, &trial.plan)));
        rollout_destroy(fresh);
    }
    rollout_destroy(used);
    room_info_destroy(info);
    room_destroy(room);
}

static void no_plan_is_claimed_where_there_is_none(void **state)
{
    const Solution sealed = solve(state, EXAMPLE("sealed"), ALL_HEROES, 100);
    assert_false(sealed.solved);
    assert_int_equal(sealed.rollouts, 100);
    assert_false(solve(state, EXAMPLE("corner"), hero_bit(HERO_HUNTER), 200).solved);
    assert_false(solve(state, EXAMPLE("door"), hero_bit(HERO_MAGE), 200).solved);
    FOR_EACH_HERO (seat) {
        assert_false(solve(state, MESS_HALL, hero_bit(seat), 200).solved);
    }
}

static void a_pair_with_no_shield_gives_a_life_to_draw_the_arrow(void **state)
{
    const HeroSet pair = hero_bit(HERO_MAGE) | hero_bit(HERO_HUNTER);
    const Solution solution = solve(state, EXAMPLE("door"), pair, 100);
    assert_true(solution.solved);
    assert_int_equal(solution.known.fastest.deaths, 1);
    assert_int_equal(solution.known.plans[0].reliability_percent, 0);
}

static void a_lone_hero_hides_again_or_waits_for_the_shield(void **state)
{
    for (HeroClass seat = HERO_WARRIOR; seat <= HERO_ROGUE; seat++) {
        const Solution solution = solve(state, OWN("cells"), hero_bit(seat), 300);
        assert_true(is_deathless(solution));
        assert_true(solution.known.fastest.breach_ticks > 2 * ((Scene *)*state)->rules->calm_ticks);
    }
}

static void the_room_itself_is_used_where_nothing_else_will_do(void **state)
{
    static const struct {
        const char *path;
        HeroClass hero;
    } CASES[] = {{OWN("keg"), HERO_HUNTER},
                 {OWN("lever"), HERO_WARRIOR},
                 {OWN("cannon"), HERO_WARRIOR},
                 {OWN("pillar"), HERO_MAGE}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Solution solution = solve(state, CASES[i].path, hero_bit(CASES[i].hero), 100);
        const Orders *orders = &solution.known.fastest.plan.orders[CASES[i].hero];
        assert_true(is_deathless(solution));
        assert_true(orders_find_target(orders, actor_prop(0)) >= 0);
        assert_false(has_step(orders, PLAN_RECOVER));
    }
}

static void one_seed_and_budget_give_one_result_on_any_number_of_threads(void **state)
{
    SolverDef def = {{.party = ALL_HEROES}, .seed = 7, .threads = 1};
    const Solution alone = solve_with(*state, MESS_HALL, def, 300);
    def.threads = 5;
    const Solution shared = solve_with(*state, MESS_HALL, def, 300);
    assert_true(alone.solved && plan_same(&alone.known.fastest.plan, &shared.known.fastest.plan));
    assert_int_equal(alone.known.count, shared.known.count);
    for (int i = 0; i < alone.known.count; i++) {
        const KnownPlan *a = &alone.known.plans[i];
        const KnownPlan *b = &shared.known.plans[i];
        assert_true(plan_same(&a->plan, &b->plan));
        assert_int_equal(a->reliability_percent, b->reliability_percent);
    }
}

/* Scatters stubs of wall, an archer on watch, another who is slow, and some swordsmen. */
static void given_any_room(Scene *scene, Random *random)
{
    char drawing[] = "####################\n"
                     "#MH#...............#\n"
                     "#..#...............#\n"
                     "#..#...............#\n"
                     "#..#...............E\n"
                     "#..#...............#\n"
                     "#..#...............#\n"
                     "#WR#...............#\n"
                     "####################\n";
    const int stride = (int)strcspn(drawing, "\n") + 1;
    drawing[random_int(random, 1, 7) * stride + 3] = 'D';
    for (const char *thing = "####ttAasszz"; *thing != '\0';) {
        const int row = 2 * random_int(random, 1, 3);
        char *tile = &drawing[row * stride + 2 * random_int(random, 3, 8)];
        if (*tile == '.') {
            *tile = *thing++;
        }
    }
    given_room(scene, drawing);
}

static void rooms_never_seen_before_are_solved(void **state)
{
    Scene *scene = *state;
    Random random = {11};
    for (int round = 0; round < 25; round++) {
        given_any_room(scene, &random);
        Solver *solver = solver_create(
            &(SolverDef){{scene->rules, scene->room, .party = ALL_HEROES}, .threads = 2});
        SolverProgress progress = {0};
        while (!progress.deathless && progress.rollouts < 1000) {
            progress = solver_advance(solver, 1000);
        }
        solver_destroy(solver);
        assert_true(progress.deathless);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_examples_are_solved_with_no_death),
        SCENARIO(a_search_too_short_to_match_its_first_opening_reports_that),
        SCENARIO(the_mess_hall_has_distinct_plans_and_the_steadiest_is_not_the_fastest),
        SCENARIO(a_room_of_two_ready_wings_is_taken_on_two_counts),
        SCENARIO(a_plan_goes_the_same_whatever_was_played_before),
        SCENARIO(no_plan_is_claimed_where_there_is_none),
        SCENARIO(a_pair_with_no_shield_gives_a_life_to_draw_the_arrow),
        SCENARIO(a_lone_hero_hides_again_or_waits_for_the_shield),
        SCENARIO(the_room_itself_is_used_where_nothing_else_will_do),
        SCENARIO(one_seed_and_budget_give_one_result_on_any_number_of_threads),
        SCENARIO(rooms_never_seen_before_are_solved),
    };
    physics_silence_banner();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
