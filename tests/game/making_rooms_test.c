/* Solving a room in the background, and plans for a room that has been edited. */
#include "base/wall_clock.h"
#include "content/rules_file.h"
#include "game/plan_refit.h"
#include "records/campaign.h"
#include "solver/solver_job.h"
#include "support/check.h"
#include "support/rulebook.h"

static const Rules *rules_of(void **state)
{
    return &((const Rulebook *)*state)->rules;
}

static RoomSet *load(void **state, const char *path)
{
    RoomSet *set = room_set_load(path, rules_of(state), NULL, &(Error){""});
    assert_non_null(set);
    return set;
}

static Findings appraise(void **state, const char *path)
{
    RoomSet *set = load(state, path);
    SolverJob *job = solver_job_start(
        &(SolverJobDef){rules_of(state), &set->sources[0], 1, 60, .lone_rollouts = 20},
        &(Error){""});
    room_set_destroy(set);
    Findings findings = {0};
    while (!findings_are_complete(&findings)) {
        wall_sleep(0.01);
        findings = solver_job_findings(job);
    }
    solver_job_cancel(job);
    assert_near(findings.share, 1, 0);
    return findings;
}

static void only_those_who_shoot_clear_the_butts_alone(void **state)
{
    const Findings findings = appraise(state, SOURCE_DIR "/rooms/training/2-the-butts.json");
    assert_true(findings.team.solved && findings.team.deathless);
    assert_int_equal(findings.team.par_ticks, findings.known.fastest.breach_ticks);
    assert_int_equal(findings.clear_alone, hero_bit(HERO_MAGE) | hero_bit(HERO_HUNTER));
}

static void nobody_clears_a_sealed_room(void **state)
{
    const Findings findings = appraise(state, SOURCE_DIR "/tests/rooms/sealed.json");
    assert_false(findings.team.solved);
    assert_int_equal(findings.clear_alone, 0);
}

static void every_shipped_plan_holds_as_it_is(void **state)
{
    Campaign campaign;
    assert_true(campaign_load(&campaign, SOURCE_DIR "/rooms", rules_of(state), &(Error){""}));
    for (int place = 0; place < campaign.count; place++) {
        for (int room = 0; room < campaign.sets[place]->count; room++) {
            KnownPlans stored;
            KnownPlans timed;
            assert_true(campaign_known_plans(campaign.sets[place], room, &stored));
            assert_true(refit_known_plans(campaign.sets[place], room, rules_of(state), &timed));
            assert_int_equal(timed.fastest.breach_ticks, stored.fastest.breach_ticks);
        }
    }
    campaign_free(&campaign);
}

static void wall_up(Room *room, Tile tile)
{
    for (int i = 0; i < room->width * room->height; i++) {
        room->tiles[i] = room->tiles[i] == tile ? TILE_WALL : room->tiles[i];
    }
}

static void known_plans_are_withheld_once_they_fail(void **state)
{
    RoomSet *set = load(state, SOURCE_DIR "/rooms/training/2-the-butts.json");
    KnownPlans known;
    wall_up(set->rooms[0], TILE_MOAT);
    assert_false(refit_known_plans(set, 0, rules_of(state), &known));
    room_set_destroy(set);
}

static void points_that_are_built_over_leave_the_plan(void **state)
{
    RoomSet *before = load(state, SOURCE_DIR "/rooms/training/2-the-butts.json");
    RoomSet *after = load(state, SOURCE_DIR "/rooms/training/2-the-butts.json");
    Plan plan = {0};
    for (int column = 2; column <= 4; column++) {
        orders_add_point(&plan.orders[HERO_MAGE], vec2(column + 0.5, 1.5));
    }
    const Plan untouched = refit_plan(&plan, before->rooms[0], after->rooms[0]);
    assert_true(plan_same(&untouched, &plan));

    after->rooms[0]->tiles[room_index(after->rooms[0], (Cell){2, 1})] = TILE_WALL;
    after->rooms[0]->tiles[room_index(after->rooms[0], (Cell){3, 1})] = TILE_MOAT;
    const Orders orders = refit_plan(&plan, before->rooms[0], after->rooms[0]).orders[HERO_MAGE];
    assert_false(orders.has_spot);
    assert_int_equal(orders.step_count, 1);
    assert_near(orders.steps[0].at.x, 4.5, 0);
    room_set_destroy(before);
    room_set_destroy(after);
}

static void cues_follow_their_enemies_and_go_with_them(void **state)
{
    RoomSet *before = load(state, SOURCE_DIR "/rooms/training/2-the-butts.json");
    RoomSet *after = load(state, SOURCE_DIR "/rooms/training/2-the-butts.json");
    const int last = --after->rooms[0]->enemy_count;
    after->rooms[0]->enemies[0] = after->rooms[0]->enemies[last];
    const Cue gone = {CUE_ENEMY_FALLS, actor_enemy(0)};
    const Cue moved = {CUE_ENEMY_SHOOTS, actor_enemy(last)};
    const Plan plan = {
        .orders[HERO_MAGE] = {.cue = gone,
                              .step_count = 2,
                              .steps = {{PLAN_CUE, .cue = gone}, {PLAN_CUE, .cue = moved}}}};
    const Orders orders = refit_plan(&plan, before->rooms[0], after->rooms[0]).orders[HERO_MAGE];
    assert_true(cue_same(orders.cue, (Cue){0}));
    assert_int_equal(orders.step_count, 1);
    assert_true(cue_same(orders.steps[0].cue, (Cue){CUE_ENEMY_SHOOTS, actor_enemy(0)}));
    room_set_destroy(before);
    room_set_destroy(after);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_those_who_shoot_clear_the_butts_alone),
        cmocka_unit_test(nobody_clears_a_sealed_room),
        cmocka_unit_test(every_shipped_plan_holds_as_it_is),
        cmocka_unit_test(known_plans_are_withheld_once_they_fail),
        cmocka_unit_test(cues_follow_their_enemies_and_go_with_them),
        cmocka_unit_test(points_that_are_built_over_leave_the_plan),
    };
    return cmocka_run_group_tests(tests, load_rules, free_rules);
}
