#include "bot/cue.h"
#include "bot/order_check.h"
#include "bot/squad.h"
#include "bot/status.h"

static const char MOAT[] = "################\n"
                           "#H...#.....~...#\n"
                           "#....D.....~.A.E\n"
                           "#W...#.....~...#\n"
                           "################\n";

/* Each archer covers the other, so a Rogue with no orders does not strike. */
static const char CROSSFIRE[] = "############\n"
                                "#R.#..A....#\n"
                                "#..D.......E\n"
                                "#..#..A....#\n"
                                "############\n";

static BotStatus status_of(Squad *squad, HeroClass seat)
{
    return bot_status(&squad->memory, the_world(squad->scene), &squad->plan, seat);
}

static int start_of(const Squad *squad, HeroClass seat)
{
    return squad->memory.states[seat].start_tick;
}

static void expect_fault(Squad *squad, HeroClass seat, OrderFault expected)
{
    when_bots_play(squad, 0);
    const OrderFault fault = orders_check(squad->bots, the_world(squad->scene), &squad->plan, seat);
    assert_int_equal(fault.kind, expected.kind);
    assert_int_equal(fault.step, expected.step);
    assert_true(actor_same(fault.who, expected.who));
}

static void a_bow_goes_when_the_archer_has_shot(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, MOAT);
    squad->plan.orders[HERO_WARRIOR].delay_ticks = 50;
    squad->plan.orders[HERO_HUNTER].cue = (Cue){CUE_ENEMY_SHOOTS, actor_enemy(0)};
    given_target(squad, HERO_HUNTER, actor_enemy(0));
    when_go_is_called(squad);
    when_bots_play(squad, 20);
    assert_int_equal(status_of(squad, HERO_WARRIOR).activity, ACTIVITY_PAUSING);
    assert_int_equal(status_of(squad, HERO_HUNTER).activity, ACTIVITY_AWAITING_CUE);
    assert_int_equal(cue_due_tick(&squad->memory, &squad->plan, HERO_HUNTER), 0);
    when_bots_play(squad, 200);
    assert_int_equal(start_of(squad, HERO_HUNTER), tick_of(scene, EVENT_SHIELD_BROKE, WARRIOR) + 1);
    assert_true(cleared_with_no_death(squad));
}

static void a_bot_goes_its_delay_after_another(void **state)
{
    Squad *squad = *state;
    given_squad_in(squad, MOAT);
    squad->plan.orders[HERO_WARRIOR].delay_ticks = 50;
    squad->plan.orders[HERO_HUNTER] = (Orders){.cue = {CUE_HERO_GOES, WARRIOR}, .delay_ticks = 9};
    when_go_is_called(squad);
    when_bots_play(squad, 70);
    assert_int_equal(start_of(squad, HERO_HUNTER), start_of(squad, HERO_WARRIOR) + 1 + 9);
}

static void a_person_goes_by_moving_or_attacking_after_go(void **state)
{
    Squad *squad = *state;
    for (int attacks = 0; attacks < 2; attacks++) {
        Scene *scene = given_squad_in(squad, MOAT);
        squad->players = hero_bit(HERO_WARRIOR);
        squad->plan.orders[HERO_HUNTER].cue = (Cue){CUE_HERO_GOES, WARRIOR};
        when_moving(scene, HERO_WARRIOR, EAST);
        when_bots_play(squad, 10);
        when_moving(scene, HERO_WARRIOR, STILL);
        when_go_is_called(squad);
        when_bots_play(squad, 300);
        assert_int_equal(start_of(squad, HERO_HUNTER), 0);
        scene->commands[HERO_WARRIOR].buttons = attacks ? button_bit(BUTTON_ATTACK) : 0;
        when_moving(scene, HERO_WARRIOR, attacks ? STILL : WEST);
        when_bots_play(squad, 5);
        assert_int_not_equal(start_of(squad, HERO_HUNTER), 0);
    }
}

static void a_person_who_is_to_stand_first_has_gone_on_their_cue(void **state)
{
    Squad *squad = *state;
    given_squad_in(squad, MOAT);
    squad->players = hero_bit(HERO_WARRIOR);
    given_order(squad, HERO_WARRIOR, (PlanStep){PLAN_CUE, .cue.kind = CUE_NEXT_GO});
    squad->plan.orders[HERO_HUNTER].cue = (Cue){CUE_HERO_GOES, WARRIOR};
    when_go_is_called(squad);
    when_bots_play(squad, 5);
    assert_int_not_equal(start_of(squad, HERO_HUNTER), 0);
}

static void a_shield_draws_no_arrow_for_a_person_who_is_in_another_room(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "####################\n"
                                         "#H.#.....#.....~...#\n"
                                         "#..#..W..D.....~.A.E\n"
                                         "####################\n");
    squad->players = hero_bit(HERO_HUNTER);
    given_order(squad, HERO_WARRIOR, (PlanStep){PLAN_WAIT, .ticks = 6});
    when_go_is_called(squad);
    when_bots_play(squad, 300);
    assert_true(the_world(scene)->heroes[HERO_WARRIOR].shielded);
}

static void a_cue_that_can_no_longer_come_releases_the_waiter(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "##########\n"
                                         "#RM#.....#\n"
                                         "#H.D..A..#\n"
                                         "####.#####\n"
                                         "#x.......E\n"
                                         "##########\n");
    squad->plan.orders[HERO_HUNTER].cue = (Cue){CUE_ENEMY_SHOOTS, actor_enemy(0)};
    squad->plan.orders[HERO_MAGE].cue = (Cue){CUE_HERO_GOES, WARRIOR};
    given_order(squad, HERO_MAGE, (PlanStep){PLAN_WAIT, .ticks = 99});
    given_target(squad, HERO_ROGUE, actor_enemy(0));
    when_they_breach(squad);
    assert_int_equal(start_of(squad, HERO_MAGE), squad->memory.go_tick);
    assert_int_equal(start_of(squad, HERO_HUNTER), tick_of(scene, EVENT_DIED, actor_enemy(0)) + 1);

    scene = given_squad_in(squad, "##########\n"
                                  "#M.#.....#\n"
                                  "####H..A.E\n"
                                  "##########\n");
    squad->plan.orders[HERO_HUNTER].cue.kind = CUE_NEXT_GO;
    squad->plan.orders[HERO_MAGE].cue = (Cue){CUE_HERO_GOES, HUNTER};
    when_bots_play(squad, 30);
    assert_int_equal(start_of(squad, HERO_MAGE), tick_of(scene, EVENT_DIED, HUNTER) + 1);
    assert_int_equal(status_of(squad, HERO_HUNTER).activity, ACTIVITY_HAUNTING);
}

static void a_plan_can_wait_for_the_next_go_and_for_a_fall(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "############\n"
                                         "#H...x...x.E\n"
                                         "#W.......x.#\n"
                                         "############\n");
    const Cue fall = {CUE_ENEMY_FALLS, actor_enemy(1)};
    given_target(squad, HERO_HUNTER, actor_enemy(0));
    given_order(squad, HERO_HUNTER, (PlanStep){PLAN_CUE, .cue.kind = CUE_NEXT_GO});
    given_target(squad, HERO_HUNTER, actor_enemy(1));
    given_order(squad, HERO_HUNTER, (PlanStep){PLAN_WAIT, .ticks = 999});
    squad->plan.orders[HERO_WARRIOR].cue.kind = CUE_NEXT_GO;
    given_order(squad, HERO_WARRIOR, (PlanStep){PLAN_CUE, .cue = fall});
    when_go_is_called(squad);
    when_bots_play(squad, 200);
    assert_int_equal(the_world(scene)->enemies_left, 2);
    assert_int_equal(status_of(squad, HERO_HUNTER).cue.kind, CUE_NEXT_GO);
    when_go_is_called(squad);
    assert_int_equal(start_of(squad, HERO_WARRIOR), the_world(scene)->go_tick);
    assert_true(cue_same(status_of(squad, HERO_WARRIOR).cue, fall));
    when_bots_play(squad, 200);
    assert_true(cleared_with_no_death(squad));
    assert_true(actor_same(the_enemy(scene, 2)->death.attack.owner, WARRIOR));
}

static void a_bot_with_no_orders_left_holds_while_a_friend_awaits_the_next_go(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "############\n"
                                         "#H.......x.E\n"
                                         "#W.x.......#\n"
                                         "############\n");
    given_order(squad, HERO_HUNTER, (PlanStep){PLAN_CUE, .cue.kind = CUE_NEXT_GO});
    given_target(squad, HERO_WARRIOR, actor_enemy(1));
    when_go_is_called(squad);
    when_bots_play(squad, 300);
    assert_int_equal(the_world(scene)->enemies_left, 1);
    assert_int_equal(status_of(squad, HERO_WARRIOR).activity, ACTIVITY_WAITING_FOR_HERO);
    when_go_is_called(squad);
    when_bots_play(squad, 200);
    assert_true(cleared_with_no_death(squad));
}

static void after_a_go_that_roused_nobody_an_order_waits_for_another(void **state)
{
    Squad *squad = *state;
    for (int pause = 10; pause < 400; pause *= 6) {
        Scene *scene = given_squad_in(squad, CROSSFIRE);
        when_go_is_called(squad);
        when_bots_play(squad, pause);
        assert_int_equal(status_of(squad, HERO_ROGUE).activity,
                         pause < 120 ? ACTIVITY_NO_SAFE_SHOT : ACTIVITY_AWAITING_CUE);
        given_target(squad, HERO_ROGUE, actor_enemy(0));
        when_bots_play(squad, 200);
        assert_int_equal(the_world(scene)->breach_tick, 0);
        when_go_is_called(squad);
        when_bots_play(squad, 10);
        assert_int_equal(the_world(scene)->enemies_left, 1);
    }
}

static void a_bot_that_stands_still_says_why(void **state)
{
    Squad *squad = *state;
    given_squad_in(squad, MOAT);
    squad->players = hero_bit(HERO_WARRIOR);
    when_bots_play(squad, 2);
    assert_int_equal(status_of(squad, HERO_WARRIOR).activity, ACTIVITY_NONE);
    assert_int_equal(status_of(squad, HERO_HUNTER).activity, ACTIVITY_TAKING_PLACE);
    const Orders own = bot_own_orders(&squad->memory, HERO_HUNTER);
    assert_true(own.has_spot && orders_find_target(&own, actor_enemy(0)) == 0);
    when_go_is_called(squad);
    when_bots_play(squad, 60);
    assert_int_equal(status_of(squad, HERO_HUNTER).activity, ACTIVITY_WAITING_FOR_HERO);
    assert_true(actor_same(status_of(squad, HERO_HUNTER).obstacle, WARRIOR));

    given_squad_in(squad, "############\n"
                          "#H.D...~.A.E\n"
                          "#R.#...~...#\n"
                          "############\n");
    when_go_is_called(squad);
    when_bots_play(squad, 60);
    assert_int_equal(status_of(squad, HERO_HUNTER).activity, ACTIVITY_NO_SAFE_SHOT);
    assert_true(actor_same(status_of(squad, HERO_HUNTER).obstacle, actor_enemy(0)));
    assert_int_equal(status_of(squad, HERO_ROGUE).activity, ACTIVITY_NO_WAY);
}

static void spots_and_targets_that_cannot_work_are_flagged(void **state)
{
    Squad *squad = *state;
    given_squad_in(squad, "##############\n"
                          "#HR.#....~...#\n"
                          "#...D..t.~.A.E\n"
                          "#...#.#..~...#\n"
                          "#...#.#..~...#\n"
                          "##############\n");
    Orders *hunter = &squad->plan.orders[HERO_HUNTER];
    orders_add_point(hunter, vec2(8.5, 1.5));
    expect_fault(squad, HERO_HUNTER, (OrderFault){FAULT_SPOT_SEEN, -1, actor_enemy(0)});
    hunter->spot = vec2(5.5, 4.5);
    expect_fault(squad, HERO_HUNTER, (OrderFault){FAULT_NO_WAY, .step = -1});
    hunter->spot = vec2(3.5, 1.5);
    expect_fault(squad, HERO_HUNTER, (OrderFault){0});
    given_target(squad, HERO_HUNTER, actor_enemy(0));
    expect_fault(squad, HERO_HUNTER, (OrderFault){FAULT_ARCHER_READY, 0, actor_enemy(0)});
    hunter->steps[0].target = actor_prop(0);
    expect_fault(squad, HERO_HUNTER, (OrderFault){FAULT_CANNOT_HARM, 0, actor_prop(0)});
    given_order(squad, HERO_ROGUE, (PlanStep){PLAN_WAYPOINT, .at = {8.5, 1.5}});
    given_target(squad, HERO_ROGUE, actor_enemy(0));
    expect_fault(squad, HERO_ROGUE, (OrderFault){FAULT_NO_WAY, 1, actor_enemy(0)});

    given_squad_in(squad, MOAT);
    given_target(squad, HERO_HUNTER, actor_enemy(0));
    given_target(squad, HERO_WARRIOR, actor_enemy(0));
    expect_fault(squad, HERO_HUNTER, (OrderFault){0});
    expect_fault(squad, HERO_WARRIOR, (OrderFault){0});
}

static void a_target_is_not_flagged_for_what_the_fight_will_change(void **state)
{
    Squad *squad = *state;
    given_squad_in(squad, "############\n"
                          "#H..~~~.x.x#\n"
                          "#E##########\n");
    given_target(squad, HERO_HUNTER, actor_enemy(0));
    given_target(squad, HERO_HUNTER, actor_enemy(1));
    expect_fault(squad, HERO_HUNTER, (OrderFault){0});

    given_squad_in(squad, "############\n"
                          "#R.x.~~~.S.E\n"
                          "############\n");
    given_target(squad, HERO_ROGUE, actor_enemy(1));
    expect_fault(squad, HERO_ROGUE, (OrderFault){FAULT_NO_WAY, 0, actor_enemy(1)});
    orders_insert(&squad->plan.orders[HERO_ROGUE], 0,
                  (PlanStep){PLAN_TARGET, .target = actor_enemy(0)});
    expect_fault(squad, HERO_ROGUE, (OrderFault){0});
}

static void cues_that_never_come_are_flagged(void **state)
{
    Squad *squad = *state;
    given_squad_in(squad, "##########\n"
                          "#HWD..x.AE\n"
                          "##########\n");
    Orders *orders = squad->plan.orders;
    orders[HERO_HUNTER].cue = (Cue){CUE_HERO_GOES, WARRIOR};
    expect_fault(squad, HERO_HUNTER, (OrderFault){0});
    orders[HERO_WARRIOR].cue = (Cue){CUE_HERO_GOES, HUNTER};
    expect_fault(squad, HERO_HUNTER, (OrderFault){FAULT_CUE_NEVER_COMES, -1, WARRIOR});
    orders[HERO_WARRIOR].cue = (Cue){CUE_ENEMY_FALLS, actor_enemy(1)};
    expect_fault(squad, HERO_WARRIOR, (OrderFault){FAULT_CUE_NEVER_COMES, -1, actor_enemy(1)});
    orders[HERO_WARRIOR].cue = (Cue){0};
    given_order(squad, HERO_HUNTER,
                (PlanStep){PLAN_CUE, .cue = {CUE_ENEMY_SHOOTS, actor_enemy(1)}});
    given_order(squad, HERO_HUNTER,
                (PlanStep){PLAN_CUE, .cue = {CUE_ENEMY_SHOOTS, actor_enemy(0)}});
    expect_fault(squad, HERO_HUNTER, (OrderFault){FAULT_CUE_NEVER_COMES, 1, actor_enemy(0)});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRILL(a_bow_goes_when_the_archer_has_shot),
        DRILL(a_bot_goes_its_delay_after_another),
        DRILL(a_person_goes_by_moving_or_attacking_after_go),
        DRILL(a_cue_that_can_no_longer_come_releases_the_waiter),
        DRILL(a_plan_can_wait_for_the_next_go_and_for_a_fall),
        DRILL(after_a_go_that_roused_nobody_an_order_waits_for_another),
        DRILL(a_bot_that_stands_still_says_why),
        DRILL(spots_and_targets_that_cannot_work_are_flagged),
        DRILL(cues_that_never_come_are_flagged),
        DRILL(a_person_who_is_to_stand_first_has_gone_on_their_cue),
        DRILL(a_shield_draws_no_arrow_for_a_person_who_is_in_another_room),
        DRILL(a_target_is_not_flagged_for_what_the_fight_will_change),
        DRILL(a_bot_with_no_orders_left_holds_while_a_friend_awaits_the_next_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
