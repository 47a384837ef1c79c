/* A rehearsal must not lie. */
#include "game/held_count.h"
#include "game/rehearsal.h"
#include "game/skip.h"
#include "records/campaign.h"
#include "support/check.h"
#include "ui/rehearsal_words.h"

typedef struct {
    Rulebook *book;
    Campaign campaign;
    RoomSet *gatehouse; /* of tests/rooms */
} Castle;

static int set_up(void **state)
{
    static Castle castle;
    Error err;
    castle.book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &err);
    castle.gatehouse =
        room_set_load(SOURCE_DIR "/tests/rooms/gatehouse", &castle.book->rules, NULL, &err);
    *state = &castle;
    return !campaign_load(&castle.campaign, SOURCE_DIR "/rooms", &castle.book->rules, &err);
}

static int tear_down(void **state)
{
    Castle *castle = *state;
    campaign_free(&castle->campaign);
    room_set_destroy(castle->gatehouse);
    rulebook_destroy(castle->book);
    return 0;
}

static Match *given_room(const Castle *castle, int place, int room)
{
    return match_create(
        &(MatchDef){castle->book, castle->campaign.sets[place], ALL_HEROES, .run.room = room});
}

static Match *given_test_room(const Castle *castle, int room)
{
    return match_create(&(MatchDef){castle->book, castle->gatehouse, ALL_HEROES, .run.room = room});
}

static Rehearsal *rehearse(const Match *match, HeroSet humans)
{
    const Plan plan = rehearsal_plan(match, humans);
    Rehearsal *rehearsal = rehearsal_create(match, &plan);
    assert_true(rehearsal_extend(rehearsal, 1 << 20));
    rehearsal_seek(rehearsal, rehearsal->length);
    return rehearsal;
}

/* Four bots play, and the count is asked for on that tick, and again whenever they wait for one. */
static void when_go_is_called(Match *match, int tick)
{
    HeldCount held = {0};
    const World *world = match->world;
    while (world->tick < world_end_tick(world) + REHEARSAL_TAIL_TICKS &&
           world->tick < tick + 3000) {
        TickInput input = {0};
        const bool is_due =
            world->tick == tick || bots_await_next_go(&match->memory, world, ALL_HEROES);
        input.commands[HERO_MAGE].buttons = is_due ? button_bit(BUTTON_COUNTDOWN) : 0;
        held_count_apply(&held, match, &input, hero_bit(HERO_MAGE), 0);
        match_step(match, &input, ALL_HEROES);
    }
}

static bool ends_alike(const World *shadow, const World *real)
{
    bool alike = shadow->outcome == real->outcome;
    for (int i = 0; i < real->enemy_count; i++) {
        const HitInfo *a = &shadow->enemies[i].death;
        const HitInfo *b = &real->enemies[i].death;
        alike = alike && a->tick - shadow->go_tick == b->tick - real->go_tick &&
                actor_same(a->attack.owner, b->attack.owner) && vec2_within(a->at, b->at, 0);
    }
    FOR_EACH_HERO (seat) {
        alike = alike && vec2_within(shadow->heroes[seat].at, real->heroes[seat].at, 0);
    }
    return alike;
}

static int count_lies(Match *match, const Plan *plan, int seed)
{
    const int call_ticks[] = {0, 40 + seed % 97, 400 + seed % 211};
    int lies = 0;
    *match_plan(match) = *plan;
    match_begin(match, &match->run);
    Rehearsal *rehearsal = rehearse(match, 0);
    assert_int_equal(rehearsal->end, REHEARSAL_CLEARED);
    for (int i = 0; i < COUNT_OF(call_ticks); i++) {
        match_begin(match, &match->run);
        when_go_is_called(match, call_ticks[i]);
        if (!ends_alike(rehearsal->world, match->world)) {
            print_error("%s: another course with GO called on tick %d\n", match->world->room->name,
                        call_ticks[i]);
            lies++;
        }
    }
    rehearsal_destroy(rehearsal);
    return lies;
}

static void four_bots_do_what_was_rehearsed_whenever_go_is_called(void **state)
{
    const Castle *castle = *state;
    int lies = 0;
    int plans = 0;
    for (int place = castle->campaign.first_set; place < castle->campaign.count; place++) {
        for (int room = 0; room < castle->campaign.sets[place]->count; room++) {
            KnownPlans known;
            assert_true(campaign_known_plans(castle->campaign.sets[place], room, &known));
            Match *match = given_room(castle, place, room);
            for (int i = 0; i < known.count; i++) {
                lies += count_lies(match, &known.plans[i].plan, 31 * plans++);
            }
            match_destroy(match);
        }
    }
    assert_true(plans >= 30);
    assert_int_equal(lies, 0);
}

static void it_stops_at_the_first_death_and_leaves_the_match_alone(void **state)
{
    Match *match = given_test_room(*state, 0);
    const uint64_t hash = world_hash(match->world);
    for (int enemy = 0; enemy < match->world->enemy_count; enemy++) {
        if (enemy_bow_slot(match->world, &match->world->enemies[enemy]) >= 0) {
            orders_toggle_target(&match_plan(match)->orders[HERO_MAGE], actor_enemy(enemy));
        }
    }
    for (HeroClass seat = HERO_HUNTER; seat < HERO_COUNT; seat++) {
        match_plan(match)->orders[seat].delay_ticks = 10 * TICKS_PER_SECOND;
    }
    Rehearsal *rehearsal = rehearse(match, 0);
    assert_int_equal(rehearsal->end, REHEARSAL_DEATH);
    assert_int_equal(world_heroes_with(rehearsal->world, LIFE_DEAD), hero_bit(HERO_MAGE));
    assert_contains(rehearsal->debrief.recap.text, "Mage");

    const uint64_t at_the_end = world_hash(rehearsal->world);
    rehearsal_seek(rehearsal, rehearsal->length - 1);
    assert_int_equal(world_heroes_with(rehearsal->world, LIFE_DEAD), 0);
    rehearsal_seek(rehearsal, rehearsal->length + 100);
    assert_true(world_hash(rehearsal->world) == at_the_end);
    assert_true(world_hash(match->world) == hash);
    rehearsal_destroy(rehearsal);
    match_destroy(match);
}

static void a_stand_in_waits_where_its_person_stands_and_takes_their_claims(void **state)
{
    Match *match = given_test_room(*state, 0);
    const World *world = match->world;
    for (int enemy = 0; enemy < 2; enemy++) {
        TickInput input = {.commands[HERO_HUNTER].buttons = button_bit(BUTTON_PING)};
        command_set_aim(&input.commands[HERO_HUNTER], world->enemies[enemy].at);
        match_step(match, &input, 0);
        match_step(match, &(TickInput){0}, 0);
    }
    const Plan plan = rehearsal_plan(match, hero_bit(HERO_HUNTER));
    const Orders *orders = &plan.orders[HERO_HUNTER];
    assert_true(vec2_within(orders->spot, world->heroes[HERO_HUNTER].at, 0.05));
    assert_int_equal(orders->step_count, 2);
    assert_true(orders_find_target(orders, actor_enemy(0)) >= 0 &&
                orders_find_target(orders, actor_enemy(1)) >= 0);
    assert_true(orders_are_empty(&plan.orders[HERO_MAGE]));
    match_destroy(match);
}

static void a_plan_that_comes_to_nothing_is_short_and_says_why(void **state)
{
    Match *match = given_test_room(*state, 2);
    Rehearsal *rehearsal = rehearse(match, hero_bit(HERO_WARRIOR));
    assert_int_equal(rehearsal->end, REHEARSAL_STALL);
    assert_true(rehearsal->length < 2 * TICKS_PER_SECOND);
    assert_contains(rehearsal_in_words(rehearsal).text, "No bot dares face archer");
    rehearsal_destroy(rehearsal);
    match_destroy(match);
}

static void a_person_is_told_what_their_stand_in_did(void **state)
{
    Match *match = given_test_room(*state, 1);
    Rehearsal *rehearsal = rehearse(match, hero_bit(HERO_WARRIOR));
    assert_int_equal(rehearsal->end, REHEARSAL_CLEARED);
    assert_contains(part_in_words(rehearsal, HERO_WARRIOR).text, "let archer 1 hit the shield");
    assert_true(rehearsal->trails[HERO_WARRIOR].count > 2);
    rehearsal_destroy(rehearsal);
    match_destroy(match);
}

static void walk_until(Match *match, int tick)
{
    while (match->world->tick < tick) {
        TickInput input = {0};
        skip_steer(match, &input, ALL_HEROES);
        match_step(match, &input, 0);
    }
}

static void in_every_room_both_walks_can_be_skipped_with_nobody_hurt(void **state)
{
    const Castle *castle = *state;
    for (int place = castle->campaign.first_set; place < castle->campaign.count; place++) {
        for (int room = 0; room < castle->campaign.sets[place]->count; room++) {
            KnownPlans known;
            assert_true(campaign_known_plans(castle->campaign.sets[place], room, &known));
            Match *match = given_room(castle, place, room);
            *match_plan(match) = known.plans[0].plan;
            walk_until(match, skip_end_tick(match, 0));
            assert_true(bots_in_place(&match->memory, match->world, ALL_HEROES));
            when_go_is_called(match, match->world->tick);
            walk_until(match, skip_end_tick(match, 0));
            if (match->world->departure != DEPARTURE_EXIT) {
                fail_msg("no way out of %s", match->world->room->name);
            }
            assert_int_equal(world_heroes_with(match->world, LIFE_ALIVE), ALL_HEROES);
            match_destroy(match);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_bots_do_what_was_rehearsed_whenever_go_is_called),
        cmocka_unit_test(it_stops_at_the_first_death_and_leaves_the_match_alone),
        cmocka_unit_test(a_stand_in_waits_where_its_person_stands_and_takes_their_claims),
        cmocka_unit_test(a_plan_that_comes_to_nothing_is_short_and_says_why),
        cmocka_unit_test(a_person_is_told_what_their_stand_in_did),
        cmocka_unit_test(in_every_room_both_walks_can_be_skipped_with_nobody_hurt),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
