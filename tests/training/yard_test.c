/* Each room of the training yard yields to its lesson, and not to the hero one happens to be. */
#include "game/match.h"
#include "records/campaign.h"
#include "solver/rollout.h"
#include "support/scene.h"

enum { FIRST_STEPS, BUTTS, BADGES, ONE_TABLE, CORNER, SHIELD, PLATE, ORDERS, ON_GO, ROOM_COUNT };
enum { GO_TICK = 4 * TICKS_PER_SECOND, LAST_TICK = 15 * TICKS_PER_SECOND, PROMPT_LIMIT = 195 };

/* Who is sent for which enemies, a digit for each. The others stand where they start. */
typedef struct {
    int room;
    const char *targets[HERO_COUNT];
    int hunter_delay_ticks;
} Attempt;

static RoomSet *load_yard(const Scene *scene)
{
    Error err;
    Warnings warnings = {0};
    RoomSet *yard = room_set_load(SOURCE_DIR "/rooms/training", scene->rules, &warnings, &err);
    assert_non_null(yard);
    assert_int_equal(warnings.count, 0);
    assert_int_equal(yard->count, ROOM_COUNT);
    return yard;
}

static bool goes_well(const Scene *scene, Attempt attempt)
{
    RoomSet *yard = load_yard(scene);
    Match *match = match_create(
        &(MatchDef){scene->book, yard, ALL_HEROES, {.room = attempt.room}, .idle_bots = true});
    Orders *orders = match_plan(match)->orders;
    FOR_EACH_HERO (seat) {
        for (const char *digit = attempt.targets[seat]; digit != NULL && *digit != '\0'; digit++) {
            orders_toggle_target(&orders[seat], actor_enemy(*digit - '0'));
        }
    }
    orders[HERO_HUNTER].delay_ticks = attempt.hunter_delay_ticks;
    match->memory.go_tick = GO_TICK;
    while (match->world->outcome == OUTCOME_RUNNING && match->world->tick < LAST_TICK) {
        match_step(match, &(TickInput){0}, ALL_HEROES);
    }
    const bool clean = rollout_was_clean(match->world);
    match_destroy(match);
    room_set_destroy(yard);
    return clean;
}

static void any_class_can_take_the_first_steps(void **state)
{
    FOR_EACH_HERO (seat) {
        Attempt attempt = {.room = FIRST_STEPS};
        attempt.targets[seat] = "012";
        assert_true(goes_well(*state, attempt));
    }
}

static void the_butts_are_out_of_a_swords_reach(void **state)
{
    assert_true(goes_well(*state, (Attempt){BUTTS, .targets[HERO_HUNTER] = "012"}));
    assert_false(goes_well(*state, (Attempt){BUTTS, .targets[HERO_WARRIOR] = "012"}));
}

static void the_badges_give_the_order(void **state)
{
    assert_true(goes_well(*state, (Attempt){BADGES, .targets[HERO_HUNTER] = "120"}));
    assert_false(goes_well(*state, (Attempt){BADGES, .targets[HERO_HUNTER] = "021"}));
}

static void five_at_a_table_take_a_fireball(void **state)
{
    assert_true(goes_well(*state, (Attempt){ONE_TABLE, .targets[HERO_MAGE] = "0"}));
    assert_false(goes_well(*state, (Attempt){ONE_TABLE, .targets[HERO_HUNTER] = "01234"}));
}

static void only_the_rogue_turns_the_corner(void **state)
{
    FOR_EACH_HERO (seat) {
        Attempt attempt = {.room = CORNER};
        attempt.targets[seat] = "0";
        assert_int_equal(goes_well(*state, attempt), seat == HERO_ROGUE);
    }
}

static void two_archers_side_by_side_take_the_shield(void **state)
{
    assert_true(goes_well(*state, (Attempt){SHIELD, .targets[HERO_WARRIOR] = "01"}));
    assert_false(goes_well(*state, (Attempt){SHIELD, .targets[HERO_ROGUE] = "01"}));
}

static void the_warrior_alone_beats_plate(void **state)
{
    assert_true(goes_well(*state, (Attempt){PLATE, .targets[HERO_WARRIOR] = "01"}));
}

static void an_ordered_hunter_follows_the_shield_in(void **state)
{
    assert_true(goes_well(
        *state, (Attempt){ORDERS, .targets = {[HERO_HUNTER] = "0", [HERO_WARRIOR] = "0"}}));
    assert_false(goes_well(*state, (Attempt){ORDERS, .targets[HERO_HUNTER] = "0"}));
}

static void two_doors_have_to_open_together(void **state)
{
    Attempt both = {ON_GO, .targets = {[HERO_HUNTER] = "0", [HERO_MAGE] = "1"}};
    assert_true(goes_well(*state, both));
    both.hunter_delay_ticks = 2 * TICKS_PER_SECOND;
    assert_false(goes_well(*state, both));
    assert_false(goes_well(*state, (Attempt){ON_GO, .targets[HERO_HUNTER] = "01"}));
}

static void every_room_has_a_prompt_that_fits_and_a_plan_that_works(void **state)
{
    const Scene *scene = *state;
    RoomSet *yard = load_yard(scene);
    for (int i = 0; i < yard->count; i++) {
        assert_in_range(strlen(yard->rooms[i]->hint), 1, PROMPT_LIMIT);
        KnownPlans known;
        assert_true(campaign_known_plans(yard, i, &known));
        Rollout *rollout =
            rollout_create(&(Problem){scene->rules, yard->rooms[i], .party = known.party});
        assert_true(rollout_was_clean(rollout_play(rollout, &known.plans[0].plan)));
        rollout_destroy(rollout);
    }
    room_set_destroy(yard);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(any_class_can_take_the_first_steps),
        SCENARIO(the_butts_are_out_of_a_swords_reach),
        SCENARIO(the_badges_give_the_order),
        SCENARIO(five_at_a_table_take_a_fireball),
        SCENARIO(only_the_rogue_turns_the_corner),
        SCENARIO(two_archers_side_by_side_take_the_shield),
        SCENARIO(the_warrior_alone_beats_plate),
        SCENARIO(an_ordered_hunter_follows_the_shield_in),
        SCENARIO(two_doors_have_to_open_together),
        SCENARIO(every_room_has_a_prompt_that_fits_and_a_plan_that_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
