/* Replays what is stored for the shipped rooms, so that a change to the rules, the bots or a room
 * cannot break one unnoticed. `kingsbreach solve ROOM --plans-out` writes a room's plans anew. */
#include "base/text.h"
#include "bot/order_check.h"
#include "content/room_file.h"
#include "content/script.h"
#include "records/campaign.h"
#include "sim/snapshot.h"
#include "solver/naive_tactics.h"
#include "solver/solver.h"
#include "support/room.h"
#include "support/scene.h"

typedef struct {
    const char *path;
    Problem problem;
    KnownPlans known;
    Rollout *rollout;
} Shipped;

typedef void RoomCheck(const Shipped *shipped);

static void check_room(const Rules *rules, const RoomSet *set, int room, RoomCheck *check)
{
    Error err;
    Shipped shipped = {.path = set->sources[room].name};
    if (!known_plans_load(&shipped.known, known_plans_path(shipped.path).text, set->rooms[room],
                          NULL, &err)) {
        fail_msg("%s", err.text);
    }
    shipped.problem = (Problem){rules, set->rooms[room], .party = shipped.known.party};
    shipped.rollout = rollout_create(&shipped.problem);
    check(&shipped);
    rollout_destroy(shipped.rollout);
}

static void check_every_room(const Scene *scene, RoomCheck *check)
{
    Error err;
    Campaign campaign;
    if (!campaign_load(&campaign, SOURCE_DIR "/rooms", scene->rules, &err)) {
        fail_msg("%s", err.text);
    }
    for (int place = campaign.first_set; place < campaign.count; place++) {
        for (int room = 0; room < campaign.sets[place]->count; room++) {
            check_room(scene->rules, campaign.sets[place], room, check);
        }
    }
    campaign_free(&campaign);
}

static void expect_time(const Shipped *shipped, const World *world, int breach_ticks)
{
    if (!rollout_was_clean(world) || world_breach_ticks(world) != breach_ticks) {
        fail_msg("%s: a plan of %d ticks now takes %d, with %d enemies left and %d heroes dead",
                 shipped->path, breach_ticks, world_breach_ticks(world), world->enemies_left,
                 hero_set_size(world_heroes_with(world, LIFE_DEAD)));
    }
}

static void check_times(const Shipped *shipped)
{
    const KnownPlans *known = &shipped->known;
    assert_int_equal(known->party, ALL_HEROES);
    expect_time(shipped, rollout_play(shipped->rollout, &known->fastest.plan),
                known->fastest.breach_ticks);
    for (int i = 0; i < known->count; i++) {
        const KnownPlan *plan = &known->plans[i];
        expect_time(shipped, rollout_play(shipped->rollout, &plan->plan), plan->breach_ticks);
        assert_true(plan->breach_ticks >= known->fastest.breach_ticks);
    }
}

static void check_flawless_people(const Shipped *shipped)
{
    const KnownPlan *best = &shipped->known.plans[0];
    rollout_take_places(shipped->rollout, &best->plan);
    expect_time(shipped,
                rollout_play_sloppily(shipped->rollout, sloppiness_of_person((Person){0}, 1)),
                best->breach_ticks);
}

static void check_idle_player(const Shipped *shipped)
{
    if (naive_idle_clears(&shipped->problem) != 0) {
        fail_msg("%s plays itself", shipped->path);
    }
}

static void check_orders(const Shipped *shipped)
{
    const Problem *problem = &shipped->problem;
    const KnownPlans *known = &shipped->known;
    World *world =
        world_create(&(WorldDef){problem->rules, problem->room, .party = problem->party});
    Bots *bots = bots_create(problem->rules, problem->room);
    for (int i = -1; i < known->count; i++) {
        const Plan *plan = i < 0 ? &known->fastest.plan : &known->plans[i].plan;
        FOR_EACH_HERO (seat) {
            const OrderFault fault = orders_check(bots, world, plan, seat);
            if (fault.kind != FAULT_NONE) {
                fail_msg("%s: plan %d has fault %d at the %s's step %d", shipped->path, i,
                         fault.kind, HERO_NAMES[seat], fault.step);
            }
        }
    }
    bots_destroy(bots);
    world_destroy(world);
}

static void check_way_out(const Shipped *shipped)
{
    const Problem *problem = &shipped->problem;
    World *world =
        world_create(&(WorldDef){problem->rules, problem->room, .party = problem->party});
    Bots *bots = bots_create(problem->rules, problem->room);
    Snapshot cleared = {0};
    snapshot_take(&cleared, rollout_play(shipped->rollout, &shipped->known.plans[0].plan));
    FOR_EACH_HERO (seat) {
        BotMemory memory = {0};
        snapshot_restore(&cleared, world);
        for (int i = 0; i < 20 * TICKS_PER_SECOND && world->departure == DEPARTURE_NONE; i++) {
            TickInput input = {0};
            input.commands[seat] = bot_command_to_exit(bots, &memory, world, seat);
            world_step(world, &input);
        }
        if (world->departure != DEPARTURE_EXIT || !rollout_was_clean(world)) {
            fail_msg("%s: the %s does not get out, but stops at %.1f, %.1f", shipped->path,
                     HERO_NAMES[seat], world->heroes[seat].at.x, world->heroes[seat].at.y);
        }
    }
    snapshot_free(&cleared);
    bots_destroy(bots);
    world_destroy(world);
}

static void check_reliability(const Shipped *shipped)
{
    const KnownPlan *stored = &shipped->known.plans[0];
    KnownPlan measured;
    solver_measure(shipped->rollout, &stored->plan, &measured);
    if (measured.reliability_percent != stored->reliability_percent) {
        fail_msg("%s: a plan that was %d %% reliable is now %d %%", shipped->path,
                 stored->reliability_percent, measured.reliability_percent);
    }
}

static void every_known_plan_clears_its_room_in_its_stored_time(void **state)
{
    check_every_room(*state, check_times);
}

static void people_with_no_errors_take_the_stored_time_too(void **state)
{
    check_every_room(*state, check_flawless_people);
}

static void no_room_falls_to_a_player_who_only_calls_the_count(void **state)
{
    check_every_room(*state, check_idle_player);
}

static void no_known_plan_is_flagged(void **state)
{
    check_every_room(*state, check_orders);
}

static void every_hero_finds_the_exit_of_every_cleared_room(void **state)
{
    check_every_room(*state, check_way_out);
}

static void each_rooms_steadiest_plan_is_as_reliable_as_stored(void **state)
{
    check_every_room(*state, check_reliability);
}

static void a_stored_script_clears_each_room_of_a_test_set(void **state)
{
    const Scene *scene = *state;
    Error err;
    Listing scripts = folder_list_ending(SOURCE_DIR "/tests/rooms/gatehouse", ".script.json");
    assert_int_equal(scripts.count, 3);
    for (int i = 0; i < scripts.count; i++) {
        const char *name = path_name(scripts.paths[i].text);
        Path path;
        text_format(path.text, sizeof path.text, SOURCE_DIR "/tests/rooms/gatehouse/%.*s.json",
                    (int)strcspn(name, "."), name);
        Room *room = room_load(path.text, scene->rules, NULL, &err);
        Script script;
        assert_non_null(room);
        assert_true(script_load(&script, scripts.paths[i].text, NULL, &err));
        World *world = world_create(&(WorldDef){scene->rules, room, .party = script.party});
        while (world->tick < script_length(&script)) {
            script_step(&script, world);
        }
        assert_true(rollout_was_clean(world));
        world_destroy(world);
        script_free(&script);
        room_destroy(room);
    }
    listing_free(&scripts);
}

int main(int count, char **words)
{
    const struct CMUnitTest quick[] = {
        SCENARIO(every_known_plan_clears_its_room_in_its_stored_time),
        SCENARIO(people_with_no_errors_take_the_stored_time_too),
        SCENARIO(no_room_falls_to_a_player_who_only_calls_the_count),
        SCENARIO(no_known_plan_is_flagged),
        SCENARIO(every_hero_finds_the_exit_of_every_cleared_room),
        SCENARIO(a_stored_script_clears_each_room_of_a_test_set),
    };
    const struct CMUnitTest slow[] = {SCENARIO(each_rooms_steadiest_plan_is_as_reliable_as_stored)};
    return count > 1 && text_same(words[1], "--reliability")
               ? cmocka_run_group_tests(slow, NULL, NULL)
               : cmocka_run_group_tests(quick, NULL, NULL);
}
