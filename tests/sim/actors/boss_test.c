#include "sim/actors/boss.h"
#include "support/scene.h"

static const char HALL[] = "###################\n"
                           "#.................#\n"
                           "#.................#\n"
                           "#.................#\n"
                           "#.................#\n"
                           "#.................#\n"
                           "#.................#\n"
                           "#.M...............#\n"
                           "#.H...W..K........#\n"
                           "#.R...............#\n"
                           "#.................#\n"
                           "#.................#\n"
                           "#.................#\n"
                           "#.................#\n"
                           "#.................#\n"
                           "#.................#\n"
                           "###################\n";

/* Starts the King in a phase, against heroes who cannot die, so that only the puzzle is tried. */
static void given_phase(Scene *scene, int phase, HeroSet party, int delay)
{
    FOR_EACH_HERO (hero) {
        given_unkillable(scene, hero);
    }
    given_room(scene, HALL);
    scene->party = party;
    for (HeroClass hero = HERO_HUNTER; hero < HERO_COUNT && delay > 0; hero++) {
        given_guest(scene, hero_bit(hero), delay);
    }
    the_world(scene);
    for (int i = 0; i < scene->peer_count; i++) {
        const Peer *peer = &scene->peers[i];
        (peer->match != NULL ? peer->match->settled : peer->world)->enemies[0].boss.phase = phase;
    }
}

/* The way from the King in which a hero should stand to break its ward. */
static Vec2 way_to_post(const Enemy *king, const Ward *ward, Vec2 present)
{
    const Vec2 flank = vec2_perpendicular(king->facing);
    const Vec2 ways[SIDE_COUNT] = {present, king->facing,
                                   vec2_scale(flank, vec2_dot(flank, present) < 0 ? -1 : 1),
                                   vec2_scale(king->facing, -1)};
    return ways[ward->side];
}

/* Does what the hints say, going by what its own peer shows. */
static Command follow_hint(const World *world, HeroClass seat)
{
    const Enemy *king = &world->enemies[0];
    const Hero *hero = &world->heroes[seat];
    const Ward *ward = boss_ward(world, king, seat);
    const double radius = seat == HERO_MAGE || seat == HERO_HUNTER ? 5.5 : 1.4;
    const Vec2 present = vec2_towards(king->at, hero->at);
    const Vec2 dir = vec2_turn_towards(present, way_to_post(king, ward, present), 30);
    Command command = {0};
    command_set_move(&command,
                     vec2_scale(vec2_sub(vec2_along(king->at, dir, radius), hero->at), 4));
    command_set_aim(&command, king->at);
    if (world->tick % 2 == 0 && boss_ward_is_open(world, king, seat) &&
        boss_ward_allows(world, king, ward, hero->at) &&
        vec2_within(hero->at, king->at, radius + 0.25)) {
        command.buttons = button_bit(ward->heavy ? BUTTON_HEAVY : BUTTON_ATTACK);
    }
    return command;
}

static bool passes_phase(Scene *scene)
{
    const int phase = the_enemy(scene, 0)->boss.phase;
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        FOR_EACH_HERO (seat) {
            const World *world = scene->peers[scene->peer_count > 1 ? seat : 0].world;
            if (hero_in(scene->party, seat) && boss_find(world) != NULL) {
                scene->commands[seat] = follow_hint(world, seat);
            }
        }
        when_ticks_pass(scene, 1);
        if (the_enemy(scene, 0)->boss.phase != phase || !is_alive(scene, actor_enemy(0))) {
            return true;
        }
    }
    return false;
}

static void four_heroes_pass_each_phase_and_no_three_pass_any(void **state)
{
    Scene *scene = *state;
    for (int phase = 0; phase < 3; phase++) {
        given_phase(scene, phase, ALL_HEROES, 0);
        assert_true(passes_phase(scene));
        assert_int_equal(is_alive(scene, actor_enemy(0)), phase < 2);
        FOR_EACH_HERO (missing) {
            given_phase(scene, phase, ALL_HEROES & ~hero_bit(missing), 0);
            assert_false(passes_phase(scene));
            assert_contains(boss_hint(the_world(scene)), "all four");
            /* They did try: all that could be broken without the fourth, was. */
            const bool opens_the_order = phase == 1 && missing == HERO_MAGE;
            assert_int_equal(times_seen(scene, EVENT_WARD_BROKE) > 0, !opens_the_order);
        }
    }
}

static void four_peers_beat_him_at_250_ms_and_agree_on_it(void **state)
{
    Scene *scene = *state;
    given_phase(scene, 0, ALL_HEROES, 15);
    for (int phase = 0; phase < 3; phase++) {
        assert_true(passes_phase(scene));
    }
    when_ticks_pass(scene, 60);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_CLEARED);
    then_all_peers_agree(scene);
}

static void a_ward_returns_if_the_others_do_not_follow(void **state)
{
    Scene *scene = *state;
    given_phase(scene, 0, ALL_HEROES, 0);
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_waiting_for(scene, EVENT_WARD_BROKE);
    assert_int_equal(boss_ward_down_ticks(the_world(scene), the_enemy(scene, 0), HERO_HUNTER), 75);
    when_ticks_pass(scene, 75);
    scene->party &= ~hero_bit(HERO_HUNTER);
    assert_false(passes_phase(scene));
}

static void a_blow_out_of_turn_glances_off_and_the_hint_says_whose_turn_it_is(void **state)
{
    Scene *scene = *state;
    given_phase(scene, 1, ALL_HEROES, 0);
    assert_contains(boss_hint(the_world(scene)), "Mage:");
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_waiting_for(scene, EVENT_GLANCED);
    assert_int_equal(times_seen(scene, EVENT_WARD_BROKE), 0);
    when_attacking(scene, HERO_MAGE, the_enemy(scene, 0)->at);
    when_waiting_for(scene, EVENT_WARD_BROKE);
    assert_contains(boss_hint(the_world(scene)), "Hunter:");
}

static void a_ward_minds_the_side_and_the_weight_of_a_blow(void **state)
{
    Scene *scene = *state;
    for (int attempt = 0; attempt < 4; attempt++) {
        const bool flanks = attempt & 1;
        const bool heavy = attempt & 2;
        given_phase(scene, 2, ALL_HEROES, 0);
        the_world(scene)->heroes[HERO_WARRIOR].at = flanks ? vec2(9.5, 7) : vec2(8, 8.5);
        when_aiming(scene, HERO_WARRIOR, the_enemy(scene, 0)->at);
        when_pressing(scene, HERO_WARRIOR, heavy ? BUTTON_HEAVY : BUTTON_ATTACK);
        when_ticks_pass(scene, 30);
        assert_int_equal(times_seen(scene, EVENT_WARD_BROKE), flanks && heavy);
        assert_int_equal(times_seen(scene, EVENT_GLANCED), !(flanks && heavy));
    }
}

static void not_even_a_keg_harms_him(void **state)
{
    Scene *scene = *state;
    given_room(scene, "########\n#H...kK#\n########\n");
    when_attacking(scene, HERO_HUNTER, vec2(9, 1.5));
    when_waiting_for(scene, EVENT_GLANCED);
    assert_true(is_alive(scene, actor_enemy(0)));
}

enum { MOVES = 400 };

/* The King's moves against a hero who stands at that distance. */
static void watch_moves(Scene *scene, double distance, int seed, int moves[MOVES])
{
    given_phase(scene, 0, hero_bit(HERO_HUNTER), 0);
    scene->room->seed = seed;
    the_world(scene)->heroes[HERO_HUNTER].at = vec2(9.5 - distance, 8.5);
    for (int i = 0; i < MOVES; i++) {
        when_waiting_for(scene, EVENT_WOUND_UP);
        moves[i] = the_enemy(scene, 0)->windup.weapon;
        scene->peers[0].log.count = 0;
    }
}

static void his_moves_come_from_the_pool_for_the_range_by_weight(void **state)
{
    Scene *scene = *state;
    static const double DISTANCES[RANGE_COUNT] = {2, 4, 8};
    for (MoveRange range = RANGE_CLOSE; range < RANGE_COUNT; range++) {
        int moves[MOVES];
        int counts[WEAPON_CAPACITY] = {0};
        watch_moves(scene, DISTANCES[range], 0, moves);
        for (int i = 0; i < MOVES; i++) {
            counts[moves[i]]++;
        }
        const MovePool *pool = &boss_phase(the_world(scene), the_enemy(scene, 0))->pools[range];
        assert_int_equal(counts[pool->weapons[0]] + counts[pool->weapons[1]], MOVES);
        assert_near(1.0 * counts[pool->weapons[0]] / MOVES,
                    1.0 * pool->weights[0] / (pool->weights[0] + pool->weights[1]), 0.07);
    }
}

static void their_order_is_the_same_on_every_attempt_unless_the_room_has_another_seed(void **state)
{
    int first[MOVES];
    int second[MOVES];
    watch_moves(*state, 4, 0, first);
    watch_moves(*state, 5, 0, second);
    assert_memory_equal(first, second, sizeof first);
    watch_moves(*state, 4, 1, second);
    assert_memory_not_equal(first, second, sizeof first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(four_heroes_pass_each_phase_and_no_three_pass_any),
        SCENARIO(four_peers_beat_him_at_250_ms_and_agree_on_it),
        SCENARIO(a_ward_returns_if_the_others_do_not_follow),
        SCENARIO(a_blow_out_of_turn_glances_off_and_the_hint_says_whose_turn_it_is),
        SCENARIO(a_ward_minds_the_side_and_the_weight_of_a_blow),
        SCENARIO(not_even_a_keg_harms_him),
        SCENARIO(his_moves_come_from_the_pool_for_the_range_by_weight),
        SCENARIO(their_order_is_the_same_on_every_attempt_unless_the_room_has_another_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
