/* A plan takes one course, whenever GO is called: the one that the solver saw. */
#include "base/random.h"
#include "base/text.h"
#include "game/match.h"
#include "records/campaign.h"
#include "replay/resim.h"
#include "sim/signals.h"
#include "solver/rollout.h"
#include "support/check.h"
#include "support/rulebook.h"

enum { THOROUGH_TRIES = 12, LEAD_LIMIT = 30 };

static int tries = 1; /* of each plan; --thorough makes more */

/* The events from the first GO on, with their ticks counted from it. */
typedef struct {
    World *world;
    EventList events;
    int call_tick, go_tick;
} Outing;

static void note_events(Outing *outing)
{
    const World *world = outing->world;
    outing->go_tick = outing->go_tick != 0 ? outing->go_tick : world->go_tick;
    for (int i = 0; i < world->events.count && outing->go_tick != 0; i++) {
        Event event = world->events.items[i];
        event.tick -= outing->go_tick;
        if (event.tick >= 0) {
            event_list_add(&outing->events, &event);
        }
    }
}

static void follow_rollout(void *context, const TickInput *input)
{
    Outing *outing = context;
    world_step(outing->world, input);
    note_events(outing);
    outing->call_tick = outing->world->go_tick == 0 ? outing->world->tick + 1 : outing->call_tick;
}

static bool events_same(const Event *a, const Event *b)
{
    return a->kind == b->kind && a->tick == b->tick && actor_same(a->who, b->who) &&
           actor_same(a->by, b->by) && a->weapon == b->weapon && a->value == b->value &&
           vec2_within(a->at, b->at, 0) && vec2_within(a->from, b->from, 0);
}

static void expect_events(Match *match, const Outing *expected, int call_tick, int lead_ticks)
{
    match_begin(match, &match->run);
    const World *world = match->world;
    const int length = expected->world->tick - expected->go_tick;
    Outing outing = {.world = match->world};
    while (outing.go_tick == 0 || world->tick < outing.go_tick + length) {
        const Claim call = {CLAIM_COUNTDOWN,
                            {call_tick, HERO_MAGE},
                            .ticks = lead_ticks + signal_count_ticks(world->rules)};
        const Claim next = {CLAIM_COUNTDOWN,
                            {world->tick + 1, HERO_MAGE},
                            .ticks = signal_count_ticks(world->rules)};
        const bool is_next_due =
            outing.go_tick != 0 && bots_await_next_go(&match->memory, world, ALL_HEROES);
        TickInput input = {.claims = is_next_due ? &next : &call,
                           .claim_count = is_next_due || world->tick + 1 == call_tick};
        match_step(match, &input, ALL_HEROES);
        note_events(&outing);
    }
    const EventList events = outing.events;
    int same = 0;
    while (same < events.count && same < expected->events.count &&
           events_same(&events.items[same], &expected->events.items[same])) {
        same++;
    }
    if (same < int_max(events.count, expected->events.count)) {
        fail_msg("%s: called on tick %d with a lead of %d, event %d differs", world->room->name,
                 call_tick, lead_ticks, same);
    }
    free(events.items);
}

/* A rollout that nobody watches cuts its count short. */
static void expect_same_end(const World *a, const World *b)
{
    assert_int_equal(a->tick - a->go_tick, b->tick - b->go_tick);
    FOR_EACH_HERO (seat) {
        assert_true(vec2_within(a->heroes[seat].at, b->heroes[seat].at, 0));
    }
    for (int i = 0; i < a->enemy_count; i++) {
        assert_true(vec2_within(a->enemies[i].at, b->enemies[i].at, 0));
        assert_int_equal(a->enemies[i].health, b->enemies[i].health);
    }
}

/* With no slack, the last bot arrives two ticks before GO. */
static void check_plan(Match *match, Rollout *rollout, const Plan *plan, Random *random)
{
    const int count_ticks = signal_count_ticks(match->world->rules);
    Outing outing = {.world = match_opening_world(match)};
    rollout_watch(rollout, follow_rollout, &outing);
    rollout_play(rollout, plan);
    rollout_watch(rollout, NULL, NULL);
    expect_same_end(rollout_play(rollout, plan), outing.world);
    *match_plan(match) = *plan;
    for (int i = 0; i < tries; i++) {
        const int lead_ticks = random_chance(random, 0.5) ? random_int(random, 1, LEAD_LIMIT) : 0;
        const int slack = random_chance(random, 0.3) ? 0 : random_int(random, 1, 2 * count_ticks);
        expect_events(match, &outing, int_max(outing.call_tick + 1 - count_ticks, 1) + slack,
                      lead_ticks);
    }
    world_destroy(outing.world);
    free(outing.events.items);
}

static void check_room(const Rulebook *book, const RoomSet *set, int room, Random *random)
{
    KnownPlans known;
    assert_true(campaign_known_plans(set, room, &known));
    Match *match = match_create(&(MatchDef){book, set, ALL_HEROES, .run.room = room});
    Rollout *rollout =
        rollout_create(&(Problem){&book->rules, set->rooms[room], .party = ALL_HEROES});
    if (tries > 1 || room == 0) {
        check_plan(match, rollout, &(Plan){0}, random);
    }
    check_plan(match, rollout, &known.fastest.plan, random);
    for (int i = 0; i < known.count; i++) {
        check_plan(match, rollout, &known.plans[i].plan, random);
    }
    rollout_destroy(rollout);
    match_destroy(match);
}

static void every_known_plan_and_no_plan_go_as_in_a_rollout(void **state)
{
    const Rulebook *book = *state;
    Campaign campaign;
    Random random = {16};
    assert_true(campaign_load(&campaign, SOURCE_DIR "/rooms", &book->rules, IGNORE_ERROR));
    for (int place = 0; place < campaign.count; place++) {
        for (int room = 0; room < campaign.sets[place]->count; room++) {
            check_room(book, campaign.sets[place], room, &random);
        }
    }
    campaign_free(&campaign);
}

static void when_ticks_pass(Match *match, int ticks, Buttons first_press)
{
    for (int i = 0; i < ticks; i++) {
        TickInput input = {.commands[HERO_WARRIOR].buttons = i == 0 ? first_press : 0};
        match_step(match, &input, ALL_HEROES & ~hero_bit(HERO_WARRIOR));
    }
}

static void in_the_inner_ward_an_order_after_a_fruitless_go_waits(void **state)
{
    const Rulebook *book = *state;
    RoomSet *set =
        room_set_load(SOURCE_DIR "/tests/rooms/gatehouse", &book->rules, NULL, IGNORE_ERROR);
    Match *match = match_create(&(MatchDef){book, set, ALL_HEROES, .run.room = 2});
    when_ticks_pass(match, 200, 0);
    when_ticks_pass(match, 200, button_bit(BUTTON_COUNTDOWN));
    orders_toggle_target(&match_plan(match)->orders[HERO_ROGUE], actor_enemy(1));
    when_ticks_pass(match, 300, 0);
    assert_int_equal(match->world->breach_tick, 0);
    when_ticks_pass(match, 130, button_bit(BUTTON_COUNTDOWN));
    assert_false(enemy_is_alive(&match->world->enemies[1]));
    match_destroy(match);
    room_set_destroy(set);
}

/* An expedition that was saved by 0.2.0 goes on in its old replay, where GO set no clock. */
static void each_attempt_of_a_replay_keeps_the_timing_that_played_it(void **state)
{
    const char *path = "countdown_test.replay";
    Error err;
    Source kept;
    assert_true(
        source_load(&kept, SOURCE_DIR "/tests/replay/kept/0.2.0-expedition.replay", 1 << 24, &err));
    assert_true(file_write(path, kept.text, kept.size, &err));
    Replay *old = replay_load(path, &err);
    Recorder *recorder = recorder_resume(&(RecorderDef){path, .book = old->book});
    WorldDef def = replay_world_def(old, 0);
    def.simulation = 0;
    World *world = world_create(&def);
    recorder_begin(recorder, old->attempts[0].opening, world);
    const TickInput input = {.commands[HERO_MAGE].buttons = button_bit(BUTTON_COUNTDOWN)};
    while (world->clock_tick == 0) {
        world_step(world, &input);
        recorder_step(recorder, &input, world);
    }
    assert_true(recorder_finish(recorder, &err));

    Replay *whole = replay_load(path, &err);
    Resim resim = {0};
    for (int attempt = 0; attempt <= old->attempt_count; attempt++) {
        assert_true(resim_begin(&resim, whole, attempt, &err));
        while (!resim_is_over(&resim)) {
            assert_true(resim_step(&resim, &err));
        }
        assert_int_equal(resim.world->clock_tick, attempt < old->attempt_count ? 0 : world->tick);
    }
    resim_free(&resim);
    replay_destroy(whole);
    world_destroy(world);
    recorder_destroy(recorder);
    replay_destroy(old);
    source_free(&kept);
    remove(path);
}

int main(int count, char **words)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_known_plan_and_no_plan_go_as_in_a_rollout),
        cmocka_unit_test(in_the_inner_ward_an_order_after_a_fruitless_go_waits),
        cmocka_unit_test(each_attempt_of_a_replay_keeps_the_timing_that_played_it),
    };
    tries = count > 1 && text_same(words[1], "--thorough") ? THOROUGH_TRIES : tries;
    return cmocka_run_group_tests(tests, load_rules, free_rules);
}
