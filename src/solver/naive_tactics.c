#include "solver/naive_tactics.h"

#include "sim/snapshot.h"

enum {
    STAGING_TICK_LIMIT = 60 * TICKS_PER_SECOND,
    STALL_TICK_LIMIT = 10 * TICKS_PER_SECOND, /* with no enemy killed */
    RUSH_TARGETS = 2,                         /* the second is for while a shot is in flight */
};

/* Unlike a Rollout's, its plan may change as it is played, and its sloppy tries go on past a death.
 */
typedef struct {
    const RoomInfo *info;
    World *world;
    Bots *bots;
    BotMemory memory;
    Plan plan;
    bool rushes;
} NaiveRun;

/* The lower, the sooner an enemy is taken; infinite for never. */
typedef double Rank(const RoomInfo *info, const World *world, HeroClass seat, int enemy);

static double rank_by_distance(const RoomInfo *info, const World *world, HeroClass seat, int enemy)
{
    return enemy_is_alive(&world->enemies[enemy]) && room_info_can_take(info, seat, enemy)
               ? vec2_distance(world->heroes[seat].at, world->enemies[enemy].at)
               : (double)INFINITY;
}

/* The hidden Rogue takes the farthest of equally urgent archers, and the others the nearest. */
static double rank_by_urgency(const RoomInfo *info, const World *world, HeroClass seat, int index)
{
    const Enemy *enemy = &world->enemies[index];
    const bool hidden = world->heroes[seat].hidden;
    if (enemy_bow_slot(world, enemy) < 0 || (hidden && !room_info_can_take(info, seat, index))) {
        return INFINITY;
    }
    const double distance = vec2_distance(world->heroes[HERO_WARRIOR].at, enemy->at);
    return enemy_reaction_left(world, enemy) + (hidden ? -distance : distance) / ROOM_SIDE_LIMIT;
}

/* Orders the hero after the best-ranked enemy that it has not been sent for, if there is one. */
static bool add_target(Orders *orders, const RoomInfo *info, const World *world, HeroClass seat,
                       Rank *rank)
{
    int best = -1;
    double least = INFINITY;
    for (int i = 0; i < world->enemy_count; i++) {
        const double value = rank(info, world, seat, i);
        if (value < least && orders_find_target(orders, actor_enemy(i)) < 0) {
            best = i;
            least = value;
        }
    }
    return best >= 0 && orders_toggle_target(orders, actor_enemy(best));
}

static void step(NaiveRun *run)
{
    TickInput input = {0};
    FOR_EACH_HERO (seat) {
        Orders *orders = &run->plan.orders[seat];
        if (run->rushes) {
            orders->step_count = 0;
            for (int i = 0; i < RUSH_TARGETS; i++) {
                add_target(orders, run->info, run->world, seat, rank_by_distance);
            }
        }
        input.commands[seat] = bot_command(run->bots, &run->memory, run->world, &run->plan, seat);
    }
    world_step(run->world, &input);
}

static bool goes_on(const NaiveRun *run)
{
    return run->world->outcome == OUTCOME_RUNNING && !halt_is_due(run->info->problem.halt);
}

static void take_places(NaiveRun *run)
{
    const World *world = run->world;
    while (goes_on(run) && world->tick < STAGING_TICK_LIMIT && run->memory.go_tick == 0 &&
           !bots_in_place(&run->memory, world, ALL_HEROES)) {
        step(run);
    }
    if (run->memory.go_tick == 0) {
        run->memory.go_tick = world->tick + 1 + sloppiness_of_reliability(0).start_ticks;
    }
}

static void breach(NaiveRun *run, NaiveScore *score)
{
    const World *world = run->world;
    bool fatal = false;
    for (int stalled = 0; goes_on(run) && stalled < STALL_TICK_LIMIT && !(fatal && run->rushes);) {
        const int enemies_left = world->enemies_left;
        step(run);
        stalled = world->enemies_left < enemies_left ? 0 : stalled + 1;
        fatal = world_heroes_with(world, LIFE_DEAD) != 0;
    }
    score->fatal += fatal;
    score->clears += world->outcome == OUTCOME_CLEARED && !(fatal && run->rushes);
    score->deathless += rollout_was_clean(world);
}

static NaiveScore play_out(NaiveRun run, uint64_t seed, int tries)
{
    const Problem *problem = &run.info->problem;
    run.world = world_create(
        &(WorldDef){.rules = problem->rules, .room = problem->room, .party = ALL_HEROES});
    run.bots = bots_create_until(problem->rules, problem->room, problem->halt);
    take_places(&run);

    Snapshot at_go = {0};
    snapshot_take(&at_go, run.world);
    const BotMemory memory_at_go = run.memory;
    Random seeds = {seed};
    NaiveScore score = {.tries = tries};
    for (int i = 0; i < tries && !halt_is_due(problem->halt); i++) {
        snapshot_restore(&at_go, run.world);
        run.memory = memory_at_go;
        run.memory.sloppiness = sloppiness_of_reliability(random_bits(&seeds));
        breach(&run, &score);
    }
    snapshot_free(&at_go);
    bots_destroy(run.bots);
    world_destroy(run.world);
    return score;
}

NaiveScore naive_rush(const RoomInfo *info, uint64_t seed, int tries)
{
    NaiveRun run = {info, .rushes = true};
    FOR_EACH_HERO (seat) {
        orders_add_point(&run.plan.orders[seat], info->problem.room->starts[seat]);
    }
    return play_out(run, seed, tries);
}

int naive_recipe_victim(const RoomInfo *info)
{
    Orders orders = {0};
    return add_target(&orders, info, info->world, HERO_ROGUE, rank_by_urgency)
               ? orders.steps[0].target.index
               : -1;
}

static Plan recipe_for(const RoomInfo *info)
{
    Plan plan = {0};
    Orders archers = {0};
    while (add_target(&archers, info, info->world, HERO_WARRIOR, rank_by_urgency)) {
    }
    const int victim = naive_recipe_victim(info);
    if (victim >= 0) {
        orders_toggle_target(&plan.orders[HERO_ROGUE], actor_enemy(victim));
        orders_toggle_target(&archers, actor_enemy(victim));
    }
    plan.orders[HERO_WARRIOR] = archers;
    plan.orders[HERO_WARRIOR].step_count = int_min(archers.step_count, 1);
    archers.delay_ticks = RECIPE_FOLLOW_TICKS;
    plan.orders[HERO_HUNTER] = archers;
    plan.orders[HERO_MAGE] = archers;
    return plan;
}

NaiveScore naive_recipe(const RoomInfo *info, uint64_t seed, int tries)
{
    NaiveRun run = {info, .plan = recipe_for(info)};
    const NaiveScore together = play_out(run, seed, tries);
    Orders *mage = &run.plan.orders[HERO_MAGE];
    if (mage->step_count < 2) {
        return together;
    }
    const PlanStep second = mage->steps[1];
    mage->steps[1] = mage->steps[0];
    mage->steps[0] = second;
    const NaiveScore shared = play_out(run, seed, tries);
    return shared.clears + shared.deathless > together.clears + together.deathless ? shared
                                                                                   : together;
}

HeroSet naive_idle_clears(const Problem *problem)
{
    HeroSet seats = 0;
    FOR_EACH_HERO (seat) {
        Problem unled = *problem;
        unled.idle = hero_bit(seat);
        Rollout *rollout = rollout_create(&unled);
        seats |= rollout_play(rollout, &(Plan){0})->outcome == OUTCOME_CLEARED ? unled.idle : 0;
        rollout_destroy(rollout);
    }
    return seats;
}
