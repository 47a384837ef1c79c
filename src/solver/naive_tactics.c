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
    const Scout *scout;
    World *world;
    Bots *bots;
    BotMemory memory;
    Plan plan;
    bool rushes;
} Drill;

/* The lower, the sooner an enemy is taken; infinite for never. */
typedef double Rank(const Scout *scout, const World *world, HeroClass seat, int enemy);

static double rank_by_distance(const Scout *scout, const World *world, HeroClass seat, int enemy)
{
    return enemy_is_alive(&world->enemies[enemy]) && scout_can_take(scout, seat, enemy)
               ? vec2_distance(world->heroes[seat].at, world->enemies[enemy].at)
               : (double)INFINITY;
}

/* The hidden Rogue takes the farthest of equally urgent archers, and the others the nearest. */
static double rank_by_urgency(const Scout *scout, const World *world, HeroClass seat, int index)
{
    const Enemy *enemy = &world->enemies[index];
    const bool hidden = world->heroes[seat].hidden;
    if (enemy_bow_slot(world, enemy) < 0 || (hidden && !scout_can_take(scout, seat, index))) {
        return INFINITY;
    }
    const double distance = vec2_distance(world->heroes[HERO_WARRIOR].at, enemy->at);
    return enemy_reaction_left(world, enemy) + (hidden ? -distance : distance) / ROOM_SIDE_LIMIT;
}

/* Orders the hero after the best-ranked enemy that it has not been sent for, if there is one. */
static bool add_target(Orders *orders, const Scout *scout, const World *world, HeroClass seat,
                       Rank *rank)
{
    int best = -1;
    double least = INFINITY;
    for (int i = 0; i < world->enemy_count; i++) {
        const double value = rank(scout, world, seat, i);
        if (value < least && orders_find_target(orders, actor_enemy(i)) < 0) {
            best = i;
            least = value;
        }
    }
    return best >= 0 && orders_toggle_target(orders, actor_enemy(best));
}

static void step(Drill *drill)
{
    TickInput input = {0};
    FOR_EACH_HERO (seat) {
        Orders *orders = &drill->plan.orders[seat];
        if (drill->rushes) {
            orders->step_count = 0;
            for (int i = 0; i < RUSH_TARGETS; i++) {
                add_target(orders, drill->scout, drill->world, seat, rank_by_distance);
            }
        }
        input.commands[seat] =
            bot_command(drill->bots, &drill->memory, drill->world, &drill->plan, seat);
    }
    world_step(drill->world, &input);
}

static bool goes_on(const Drill *drill)
{
    return drill->world->outcome == OUTCOME_RUNNING && !halt_is_due(drill->scout->puzzle.halt);
}

static void take_places(Drill *drill)
{
    const World *world = drill->world;
    while (goes_on(drill) && world->tick < STAGING_TICK_LIMIT && drill->memory.go_tick == 0 &&
           !bots_in_place(&drill->memory, world, ALL_HEROES)) {
        step(drill);
    }
    if (drill->memory.go_tick == 0) {
        drill->memory.go_tick = world->tick + 1 + sloppiness_human(0).start_ticks;
    }
}

static void breach(Drill *drill, HabitScore *score)
{
    const World *world = drill->world;
    bool fatal = false;
    for (int stalled = 0;
         goes_on(drill) && stalled < STALL_TICK_LIMIT && !(fatal && drill->rushes);) {
        const int enemies_left = world->enemies_left;
        step(drill);
        stalled = world->enemies_left < enemies_left ? 0 : stalled + 1;
        fatal = world_heroes_with(world, LIFE_DEAD) != 0;
    }
    score->fatal += fatal;
    score->clears += world->outcome == OUTCOME_CLEARED && !(fatal && drill->rushes);
    score->deathless += rollout_was_clean(world);
}

static HabitScore run_drill(Drill drill, uint64_t seed)
{
    const Puzzle *puzzle = &drill.scout->puzzle;
    drill.world = world_create(
        &(WorldDef){.rules = puzzle->rules, .room = puzzle->room, .party = ALL_HEROES});
    drill.bots = bots_create_until(puzzle->rules, puzzle->room, puzzle->halt);
    take_places(&drill);

    Snapshot at_go = {0};
    snapshot_take(&at_go, drill.world);
    const BotMemory memory_at_go = drill.memory;
    Random seeds = {seed};
    HabitScore score = {0};
    for (int i = 0; i < HABIT_TRIES && !halt_is_due(puzzle->halt); i++) {
        snapshot_restore(&at_go, drill.world);
        drill.memory = memory_at_go;
        drill.memory.sloppiness = sloppiness_human(random_bits(&seeds));
        breach(&drill, &score);
    }
    snapshot_free(&at_go);
    bots_destroy(drill.bots);
    world_destroy(drill.world);
    return score;
}

HabitScore habit_rush(const Scout *scout, uint64_t seed)
{
    Drill drill = {scout, .rushes = true};
    FOR_EACH_HERO (seat) {
        orders_add_point(&drill.plan.orders[seat], scout->puzzle.room->starts[seat]);
    }
    return run_drill(drill, seed);
}

int habit_recipe_victim(const Scout *scout)
{
    Orders orders = {0};
    return add_target(&orders, scout, scout->world, HERO_ROGUE, rank_by_urgency)
               ? orders.steps[0].target.index
               : -1;
}

static Plan recipe_for(const Scout *scout)
{
    Plan plan = {0};
    Orders archers = {0};
    while (add_target(&archers, scout, scout->world, HERO_WARRIOR, rank_by_urgency)) {
    }
    const int victim = habit_recipe_victim(scout);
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

HabitScore habit_recipe(const Scout *scout, uint64_t seed)
{
    Drill drill = {scout, .plan = recipe_for(scout)};
    const HabitScore together = run_drill(drill, seed);
    Orders *mage = &drill.plan.orders[HERO_MAGE];
    if (mage->step_count < 2) {
        return together;
    }
    const PlanStep second = mage->steps[1];
    mage->steps[1] = mage->steps[0];
    mage->steps[0] = second;
    const HabitScore shared = run_drill(drill, seed);
    return shared.clears + shared.deathless > together.clears + together.deathless ? shared
                                                                                   : together;
}
