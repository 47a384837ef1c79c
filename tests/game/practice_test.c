#include "game/modes/practice.h"

#include "support/check.h"

typedef struct {
    Rulebook *book;
    RoomSet *set;
    Game *game;
} Yard;

static int set_up(void **state)
{
    Error err;
    Yard *yard = *state = calloc(1, sizeof *yard);
    assert_non_null(yard);
    yard->book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &err);
    yard->set = room_set_load(SOURCE_DIR "/tests/rooms/door.json", &yard->book->rules, NULL, &err);
    return yard->set == NULL;
}

static int tear_down(void **state)
{
    Yard *yard = *state;
    game_destroy(yard->game);
    room_set_destroy(yard->set);
    rulebook_destroy(yard->book);
    free(yard);
    return 0;
}

#define IN_THE_YARD(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

static void restart_as(Game *game, HeroClass role)
{
    game->seats = hero_bit(role);
    game_start_over(game);
}

/* The bots wait in a corner for far longer than any of these tests. */
static Game *given_practice(Yard *yard, HeroClass role, bool in_place)
{
    Plan plan = {0};
    FOR_EACH_HERO (seat) {
        const Vec2 spot =
            seat == HERO_WARRIOR ? vec2(3.5, 2.5) : vec2(1.5, seat == HERO_HUNTER ? 2.5 : 3.5);
        orders_add_point(&plan.orders[seat], spot);
        orders_shift_delay(&plan.orders[seat], PLAN_TICK_LIMIT);
    }
    Course course;
    course_of_room(&course, yard->set, 0);
    Game *game = yard->game = game_create(&(GameDef){.driver = local_driver_create(0)});
    assert_true(game_start(game, (AttemptDef){yard->book, &course, .mode = MODE_PRACTICE,
                                              .party = ALL_HEROES, .in_place = in_place}));
    *match_plan(game->play.match) = plan;
    restart_as(game, role);
    return game;
}

static void play(Game *game, int ticks, double move_x, Buttons buttons)
{
    Command command = {.buttons = buttons};
    command_set_move(&command, vec2(move_x, 0));
    command_set_aim(&command, vec2(9.5, 2.5));
    for (int i = 0; i < ticks; i++) {
        game_step(game, (const Command[HERO_COUNT]){command, command, command, command});
    }
}

static void an_attempt_can_begin_with_everyone_at_their_spots(void **state)
{
    const World *world = given_practice(*state, HERO_MAGE, true)->play.match->world;
    assert_true(vec2_within(world->heroes[HERO_MAGE].at, vec2(1.5, 3.5), 0.1));
    assert_true(vec2_within(world->heroes[HERO_WARRIOR].at, vec2(3.5, 2.5), 0.1));
    assert_int_equal(world->breach_tick, 0);
}

static void a_take_replays_beside_the_next_role_on_the_same_countdown(void **state)
{
    Game *game = given_practice(*state, HERO_WARRIOR, true);
    play(game, 50, 0, 0);
    play(game, 121, 0, button_bit(BUTTON_COUNTDOWN));
    play(game, 3, 1, 0);
    const int go_tick = game->play.match->world->go_tick;
    const int breach_tick = game->play.match->world->breach_tick;
    practice_keep_take(game);

    restart_as(game, HERO_HUNTER);
    const World *world = game->play.match->world;
    play(game, 126, 0, 0);
    play(game, 30, 0, button_bit(BUTTON_ATTACK));
    assert_int_equal(world->go_tick, go_tick);
    assert_int_equal(world->breach_tick, breach_tick);
    assert_int_equal(world->outcome, OUTCOME_CLEARED);
    assert_false(game_is_assisted(game));
}

static void a_rewind_retraces_every_tick_and_counts_as_an_assist(void **state)
{
    Game *game = given_practice(*state, HERO_WARRIOR, false);
    uint64_t hashes[100];
    for (int i = 0; i < COUNT_OF(hashes); i++) {
        hashes[i] = world_hash(game->play.match->world);
        play(game, 1, 0.3, 0);
    }
    const uint64_t last = world_hash(game->play.match->world);
    for (int i = COUNT_OF(hashes) - 1; i >= 0; i--) {
        assert_true(practice_rewind(game));
        assert_int_equal(world_hash(game->play.match->world), hashes[i]);
    }
    assert_false(practice_rewind(game));
    play(game, COUNT_OF(hashes), 0.3, 0);
    assert_int_equal(world_hash(game->play.match->world), last);

    practice_keep_take(game);
    restart_as(game, HERO_MAGE);
    assert_true(game_is_assisted(game));
}

static void a_rewind_takes_the_hero_back_from_a_skip(void **state)
{
    Game *game = given_practice(*state, HERO_WARRIOR, false);
    game->def.driver->skip_tick = 100;
    play(game, 10, 0, 0);
    assert_true(practice_rewind(game));
    assert_false(game_is_skipping(game));
}

static void the_debrief_says_who_was_seen_and_how_early_the_kill_was(void **state)
{
    Game *game = given_practice(*state, HERO_WARRIOR, true);
    play(game, 3, 1, 0);
    practice_keep_take(game);
    restart_as(game, HERO_HUNTER);
    const World *world = game->play.match->world;
    play(game, 4, 0, 0);
    play(game, 30, 0, button_bit(BUTTON_ATTACK));

    const Debrief *debrief = game_debrief(game);
    assert_int_equal(debrief->heroes[HERO_WARRIOR].sightings[0].first_tick, world->breach_tick);
    assert_int_equal(debrief->enemies[0].timing, TIMING_EARLY);
    assert_int_equal(debrief->enemies[0].ticks, 40 - world_breach_ticks(world));
}

static void the_debrief_blames_an_enemy_that_lived_to_kill(void **state)
{
    Game *game = given_practice(*state, HERO_HUNTER, false);
    const World *world = game->play.match->world;
    while (world->heroes[HERO_HUNTER].life == LIFE_ALIVE && world->tick < 600) {
        play(game, 1, 1, 0);
    }
    const int death_tick = world->tick;
    game_start_over(game);
    const EnemyRow *archer = &game_debrief(game)->enemies[0];
    assert_true(archer->felled_a_hero);
    assert_int_equal(archer->deadline_tick, death_tick);
    assert_int_equal(archer->timing, TIMING_MISSED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_THE_YARD(an_attempt_can_begin_with_everyone_at_their_spots),
        IN_THE_YARD(a_take_replays_beside_the_next_role_on_the_same_countdown),
        IN_THE_YARD(a_rewind_retraces_every_tick_and_counts_as_an_assist),
        IN_THE_YARD(a_rewind_takes_the_hero_back_from_a_skip),
        IN_THE_YARD(the_debrief_says_who_was_seen_and_how_early_the_kill_was),
        IN_THE_YARD(the_debrief_blames_an_enemy_that_lived_to_kill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
