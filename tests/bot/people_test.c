#include "bot/people/aim_assist.h"
#include "bot/people/perception.h"
#include "bot/squad.h"
#include "sim/snapshot.h"

enum { REACTION_TICKS = 16, TRIES = 200 };

static const char RANGE[] = "##############\n"
                            "#H.........x.E\n"
                            "##############\n";

static const char GUARDROOM[] = "##############\n"
                                "#M.H#....s...#\n"
                                "#.W.D......A.E\n"
                                "#R..#..s...z.#\n"
                                "##############\n";

static void when_watching(Scene *scene, Perception *perception, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        when_ticks_pass(scene, 1);
        perception_watch(perception, the_world(scene));
    }
}

static const World *as_seen_by(Squad *squad, HeroClass seat)
{
    Scene *scene = squad->scene;
    squad->bots = squad->bots != NULL ? squad->bots : bots_create(scene->rules, scene->room);
    return perception_view(squad->bots, &squad->memory.perception, the_world(scene), seat,
                           REACTION_TICKS);
}

static void a_wind_up_is_seen_a_reaction_late_and_a_steady_charge_where_it_is(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "##############\n"
                                         "#W.........s.E\n"
                                         "##############\n");
    when_watching(scene, &squad->memory.perception, scene->rules->reaction_ticks[ALERT_GUARD] + 8);
    assert_true(as_seen_by(squad, HERO_WARRIOR)->enemies[0].at.x > the_enemy(scene, 0)->at.x + 0.2);
    when_watching(scene, &squad->memory.perception, 40);
    assert_near(as_seen_by(squad, HERO_WARRIOR)->enemies[0].at.x, the_enemy(scene, 0)->at.x, 0.01);
    while (!enemy_is_winding_up(the_enemy(scene, 0))) {
        when_watching(scene, &squad->memory.perception, 1);
    }
    when_watching(scene, &squad->memory.perception, REACTION_TICKS - 1);
    assert_false(enemy_is_winding_up(&as_seen_by(squad, HERO_WARRIOR)->enemies[0]));
    when_watching(scene, &squad->memory.perception, 1);
    assert_true(enemy_is_winding_up(&as_seen_by(squad, HERO_WARRIOR)->enemies[0]));
}

static void a_friends_kill_is_seen_a_reaction_after_it_shows_however_late_that_is(void **state)
{
    Squad *squad = *state;
    for (int news_ticks = 0; news_ticks <= 10; news_ticks += 10) {
        Scene *scene = given_squad_in(squad, "######\n"
                                             "#MWx.E\n"
                                             "#...x#\n"
                                             "######\n");
        when_attacking(scene, HERO_WARRIOR, the_enemy(scene, 0)->at);
        when_ticks_pass(scene, news_ticks);
        perception_watch(&squad->memory.perception, the_world(scene));
        assert_false(enemy_is_alive(&as_seen_by(squad, HERO_WARRIOR)->enemies[0]));
        when_watching(scene, &squad->memory.perception, REACTION_TICKS - 1);
        assert_true(enemy_is_alive(&as_seen_by(squad, HERO_MAGE)->enemies[0]));
        when_watching(scene, &squad->memory.perception, 1);
        assert_false(enemy_is_alive(&as_seen_by(squad, HERO_MAGE)->enemies[0]));
    }
}

static void a_practised_hand_is_off_by_the_stated_spreads(void **state)
{
    enum { GO_TICK = 40 };
    Squad *squad = *state;
    double tick_squares = 0;
    double aim_squares = 0;
    for (uint64_t seed = 0; seed < TRIES; seed++) {
        Scene *scene = given_squad_in(squad, RANGE);
        orders_add_point(&squad->plan.orders[HERO_HUNTER], vec2(1.5, 1.5));
        squad->memory = (BotMemory){sloppiness_practised(seed), .go_tick = GO_TICK};
        while (times_seen(scene, EVENT_ATTACKED) == 0) {
            when_bots_play(squad, 1);
        }
        const Hero *hero = the_hero(scene, HERO_HUNTER);
        const double off =
            vec2_cross(hero->facing, vec2_towards(hero->at, the_enemy(scene, 0)->at));
        const int late = squad->memory.states[HERO_HUNTER].start_tick - GO_TICK;
        assert_true(vec2_within(hero->at, vec2(1.5, 1.5), 0.31));
        tick_squares += late * late;
        aim_squares += off * off;
    }
    assert_near(sqrt(tick_squares / TRIES) * 1000 / TICKS_PER_SECOND, 60, 8);
    assert_near(sqrt(aim_squares / TRIES) * 180 / PI, 2, 0.25);
}

static void keys_go_in_eight_directions_and_are_held(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, "##############\n"
                                         "#W...........#\n"
                                         "#............#\n"
                                         "#............E\n"
                                         "#..........x.#\n"
                                         "##############\n");
    orders_add_point(&squad->plan.orders[HERO_WARRIOR], vec2(1.5, 1.5));
    squad->memory = (BotMemory){sloppiness_practised(1), .go_tick = 30};
    when_bots_play(squad, 45);
    Command held = scene->commands[HERO_WARRIOR];
    int turns = 0;
    for (int ticks = TICKS_PER_SECOND; the_hero(scene, HERO_WARRIOR)->at.x < 9; ticks++) {
        when_bots_play(squad, 1);
        const Command now = scene->commands[HERO_WARRIOR];
        assert_true(now.move_y == 0 || now.move_y == now.move_x);
        if (now.move_y != held.move_y) {
            assert_true(ticks >= person_at_mouse(SKILL_PRACTISED).hold_ticks);
            held = now;
            ticks = 0;
            turns++;
        }
    }
    assert_true(turns >= 2);
}

/* As peers do online. */
static void each_person_can_play_from_a_world_and_a_memory_of_its_own(void **state)
{
    Squad *squad = *state;
    Scene *scene = given_squad_in(squad, GUARDROOM);
    const WorldDef def = {scene->rules, scene->room, .party = ALL_HEROES};
    static const int TARGETS[HERO_COUNT] = {
        [HERO_MAGE] = 3, [HERO_HUNTER] = 0, [HERO_WARRIOR] = 2, [HERO_ROGUE] = 1};
    static BotMemory memories[HERO_COUNT];
    World *worlds[HERO_COUNT];
    Bots *bots[HERO_COUNT];
    FOR_EACH_HERO (seat) {
        given_target(squad, seat, actor_enemy(TARGETS[seat]));
        orders_shift_delay(&squad->plan.orders[seat], seat == HERO_ROGUE ? 0 : 24);
        memories[seat] = (BotMemory){sloppiness_practised(3), .go_tick = 240};
        worlds[seat] = world_create(&def);
        bots[seat] = bots_create(scene->rules, scene->room);
    }
    while (the_world(scene)->outcome == OUTCOME_RUNNING && the_world(scene)->tick < 1000) {
        FOR_EACH_HERO (seat) {
            snapshot_copy(worlds[seat], the_world(scene));
            scene->commands[seat] =
                bot_command(bots[seat], &memories[seat], worlds[seat], &squad->plan, seat);
        }
        when_ticks_pass(scene, 1);
    }
    assert_true(cleared_with_no_death(squad));
    FOR_EACH_HERO (seat) {
        bots_destroy(bots[seat]);
        world_destroy(worlds[seat]);
    }
}

static Vec2 assisted(Scene *scene, double degrees)
{
    return aim_assist(the_world(scene), HERO_HUNTER, vec2_from_degrees(degrees));
}

static void aim_assist_takes_the_nearer_of_a_keg_and_an_enemy_and_nothing_hidden(void **state)
{
    Scene *scene = given_squad_in(*state, "##############\n"
                                          "#......#...x.#\n"
                                          "#......#.....#\n"
                                          "#H.........x.E\n"
                                          "#............#\n"
                                          "#..........k.#\n"
                                          "##############\n");
    assert_true(vec2_within(assisted(scene, 4), the_enemy(scene, 1)->at, 0));
    assert_true(vec2_within(assisted(scene, 8), the_prop(scene, 0)->at, 0));
    assert_true(vec2_within(assisted(scene, -14), the_enemy(scene, 1)->at, 0));
    assert_true(assisted(scene, -16).y < 0);
}

static void aim_assist_puts_a_fireball_in_the_middle_of_a_crowd(void **state)
{
    Scene *scene = given_squad_in(*state, "##################\n"
                                          "#..............x.#\n"
                                          "#H...............#\n"
                                          "#M.............x.E\n"
                                          "#................#\n"
                                          "#..............x.#\n"
                                          "##################\n");
    const Vec2 burst = aim_assist(the_world(scene), HERO_MAGE, vec2_from_degrees(-8));
    assert_true(vec2_within(burst, the_enemy(scene, 1)->at, 0));
    assert_true(vec2_within(assisted(scene, -4), the_enemy(scene, 0)->at, 0));
}

static void aim_assist_leads_an_enemy_who_crosses(void **state)
{
    Scene *scene = given_squad_in(*state, RANGE);
    the_world(scene)->enemies[0].velocity = vec2(0, 0.05);
    assert_near(assisted(scene, 0).y, 2.5, 0.02);
}

static void bots_with_no_orders_wait_for_a_player_to_lead_and_then_help(void **state)
{
    Squad *squad = *state;
    FOR_EACH_HERO (seat) {
        Scene *scene = given_squad_in(squad, GUARDROOM);
        squad->players = hero_bit(seat);
        when_go_is_called(squad);
        when_bots_play(squad, TICKS_PER_SECOND);
        assert_int_equal(the_world(scene)->breach_tick, 0);

        for (int i = 0; i < 100 && the_world(scene)->outcome == OUTCOME_RUNNING; i++) {
            when_moving(scene, seat, i >= 10 ? STILL : i % 2 == 0 ? EAST : WEST);
            when_bots_play(squad, 6);
        }
        assert_true(the_world(scene)->enemies_left < 4);
        assert_true(seat == HERO_ROGUE || the_world(scene)->outcome == OUTCOME_CLEARED);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRILL(a_wind_up_is_seen_a_reaction_late_and_a_steady_charge_where_it_is),
        DRILL(a_friends_kill_is_seen_a_reaction_after_it_shows_however_late_that_is),
        DRILL(a_practised_hand_is_off_by_the_stated_spreads),
        DRILL(keys_go_in_eight_directions_and_are_held),
        DRILL(each_person_can_play_from_a_world_and_a_memory_of_its_own),
        DRILL(aim_assist_takes_the_nearer_of_a_keg_and_an_enemy_and_nothing_hidden),
        DRILL(aim_assist_puts_a_fireball_in_the_middle_of_a_crowd),
        DRILL(aim_assist_leads_an_enemy_who_crosses),
        DRILL(bots_with_no_orders_wait_for_a_player_to_lead_and_then_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
