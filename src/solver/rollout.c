#include "solver/rollout.h"

#include "base/memory.h"
#include "sim/actors/boss.h"
#include "sim/snapshot.h"

enum {
    STAGING_TICK_LIMIT = 120 * TICKS_PER_SECOND,
    FRUITLESS_TICK_LIMIT = 12 * TICKS_PER_SECOND, /* with no enemy hurt */
    STANDSTILL_TICK_LIMIT = 80,                   /* with no orders left and nothing moving */
    BREACH_TICK_LIMIT = 120 * TICKS_PER_SECOND,
};

enum { LINEUP_CAPACITY = 128 };

/* A party in its places, just before GO. */
typedef struct {
    uint64_t staging; /* the hash of the plans that it serves; 0 if it serves only the last */
    Snapshot world;
    BotMemory memory;
} Lineup;

struct Rollout {
    HeroSet party; /* those whom bots play */
    World *world;
    Bots *bots;
    Plan plan;
    BotMemory memory;
    Snapshot start;
    /* Most plans differ from an earlier one only after GO, and need not walk to their spots. */
    Lineup *lineups[LINEUP_CAPACITY];
    const Lineup *at_go;
    Tempo tempo;
    void (*watch)(void *context, const TickInput *input);
    void *context;
    const Halt *halt;
};

Rollout *rollout_create(const Problem *problem)
{
    Rollout *rollout = NEW(Rollout, 1);
    rollout->party = problem->party & ~problem->idle;
    rollout->world = world_create(
        &(WorldDef){.rules = problem->rules, .room = problem->room, .party = problem->party});
    rollout->bots = bots_create_until(problem->rules, problem->room, problem->halt);
    rollout->halt = problem->halt;
    snapshot_take(&rollout->start, rollout->world);
    return rollout;
}

void rollout_destroy(Rollout *rollout)
{
    snapshot_free(&rollout->start);
    for (int i = 0; i < LINEUP_CAPACITY; i++) {
        if (rollout->lineups[i] != NULL) {
            snapshot_free(&rollout->lineups[i]->world);
            free(rollout->lineups[i]);
        }
    }
    bots_destroy(rollout->bots);
    world_destroy(rollout->world);
    free(rollout);
}

void rollout_watch(Rollout *rollout, void (*watch)(void *context, const TickInput *input),
                   void *context)
{
    rollout->watch = watch;
    rollout->context = context;
}

bool rollout_is_halted(const Rollout *rollout)
{
    return halt_is_due(rollout->halt);
}

static bool goes_on(const Rollout *rollout)
{
    return rollout->world->outcome == OUTCOME_RUNNING && !rollout_is_halted(rollout);
}

static bool count_is_due(const Rollout *rollout)
{
    const World *world = rollout->world;
    if (world->go_tick != 0 || rollout->memory.go_tick != 0) {
        return bots_await_next_go(&rollout->memory, world, rollout->party);
    }
    return bots_in_place(&rollout->memory, world, rollout->party) ||
           world->tick >= STAGING_TICK_LIMIT;
}

/* Bots that are in place do the same however long the count, so one that nobody watches is only
 * long enough to be heard, and for the hastiest sloppy hero to be early. */
static void call_count(const Rollout *rollout, TickInput *input, Claim *claim)
{
    const HeroClass caller = (HeroClass)__builtin_ctz(rollout->party);
    if (rollout->watch != NULL || rollout->memory.go_tick != 0 ||
        !bots_in_place(&rollout->memory, rollout->world, rollout->party)) {
        input->commands[caller].buttons |= button_bit(BUTTON_COUNTDOWN);
        return;
    }
    *claim =
        (Claim){CLAIM_COUNTDOWN, {rollout->world->tick + 1, caller}, .ticks = BOT_LEAD_TICKS + 2};
    input->claims = claim;
    input->claim_count = 1;
}

static const EventList *step(Rollout *rollout)
{
    const bool calls = count_is_due(rollout);
    TickInput input = {0};
    Claim count;
    FOR_EACH_HERO (seat) {
        if (hero_in(rollout->party, seat)) {
            input.commands[seat] =
                bot_command(rollout->bots, &rollout->memory, rollout->world, &rollout->plan, seat);
        }
    }
    if (calls) {
        call_count(rollout, &input, &count);
    }
    if (rollout->watch != NULL) {
        rollout->watch(rollout->context, &input);
    }
    return world_step(rollout->world, &input);
}

/* Stops in time for the hastiest sloppy hero to be early. */
static void count_down(Rollout *rollout)
{
    const World *world = rollout->world;
    const int *go_tick = &rollout->memory.go_tick;
    while (goes_on(rollout) && (*go_tick == 0 || world->tick + 1 + BOT_LEAD_TICKS < *go_tick)) {
        step(rollout);
    }
}

static bool hurts_an_enemy(const EventList *events)
{
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if ((event->kind == EVENT_DIED || event->kind == EVENT_WOUNDED ||
             event->kind == EVENT_WARD_BROKE) &&
            event->who.kind == ACTOR_ENEMY) {
            return true;
        }
    }
    return false;
}

static bool is_at_a_standstill(const Rollout *rollout)
{
    const World *world = rollout->world;
    bool still = boss_find(world) == NULL && world->shot_count == 0 && world->events.count == 0 &&
                 !bots_have_orders_left(&rollout->memory, world, rollout->party);
    FOR_EACH_HERO (seat) {
        still = still && vec2_is_zero(world->heroes[seat].velocity);
    }
    for (int i = 0; still && i < world->enemy_count; i++) {
        still =
            vec2_is_zero(world->enemies[i].velocity) && world->enemies[i].state != ENEMY_ALERTED;
    }
    return still;
}

static void breach(Rollout *rollout, bool stops_at_a_death)
{
    const World *world = rollout->world;
    /* A boss yields only to a whole party. */
    stops_at_a_death = stops_at_a_death || boss_find(world) != NULL;
    const int last_tick = world->tick + BREACH_TICK_LIMIT;
    int fruitless_ticks = 0;
    int standstill_ticks = 0;
    rollout->tempo = (Tempo){0};
    while (goes_on(rollout) && rollout->memory.go_tick != 0 && world->tick < last_tick &&
           fruitless_ticks < FRUITLESS_TICK_LIMIT && standstill_ticks < STANDSTILL_TICK_LIMIT &&
           !(stops_at_a_death && world_heroes_with(world, LIFE_DEAD) != 0)) {
        fruitless_ticks = hurts_an_enemy(step(rollout)) ? 0 : fruitless_ticks + 1;
        tempo_note(&rollout->tempo, world);
        standstill_ticks = is_at_a_standstill(rollout) ? standstill_ticks + 1 : 0;
    }
}

static void line_up(Rollout *rollout, Lineup *lineup, uint64_t staging)
{
    const World *world = rollout->world;
    rollout->memory = (BotMemory){0};
    count_down(rollout);
    snapshot_take(&lineup->world, world);
    lineup->memory = rollout->memory;
    const bool serves_others = world->breach_tick == 0 &&
                               world->enemies_left == world->enemy_count &&
                               rollout->watch == NULL && !rollout_is_halted(rollout);
    lineup->staging = serves_others ? staging : 0;
}

static void return_to_go(Rollout *rollout)
{
    snapshot_restore(&rollout->at_go->world, rollout->world);
    rollout->memory = rollout->at_go->memory;
}

void rollout_take_places(Rollout *rollout, const Plan *plan)
{
    rollout->plan = *plan;
    snapshot_restore(&rollout->start, rollout->world);
    const uint64_t staging = bots_staging_hash(rollout->world, plan);
    Lineup **lineup = &rollout->lineups[(staging >> 32) % LINEUP_CAPACITY];
    *lineup = *lineup != NULL ? *lineup : NEW(Lineup, 1);
    rollout->at_go = *lineup;
    if ((*lineup)->staging != staging || rollout->watch != NULL) {
        line_up(rollout, *lineup, staging);
    }
    return_to_go(rollout);
}

const World *rollout_play(Rollout *rollout, const Plan *plan)
{
    rollout_take_places(rollout, plan);
    breach(rollout, false);
    return rollout->world;
}

const World *rollout_play_to_a_death(Rollout *rollout, const Plan *plan)
{
    rollout_take_places(rollout, plan);
    breach(rollout, true);
    return rollout->world;
}

static const World *play_from_go(Rollout *rollout, Sloppiness sloppiness, bool stops_at_a_death)
{
    return_to_go(rollout);
    rollout->memory.sloppiness = sloppiness;
    breach(rollout, stops_at_a_death);
    return rollout->world;
}

const World *rollout_play_sloppily(Rollout *rollout, Sloppiness sloppiness)
{
    return play_from_go(rollout, sloppiness, true);
}

const World *rollout_play_through(Rollout *rollout, Sloppiness sloppiness)
{
    return play_from_go(rollout, sloppiness, false);
}

const Tempo *rollout_tempo(const Rollout *rollout)
{
    return &rollout->tempo;
}

HeroClass rollout_first_casualty(const World *world)
{
    const HeroSet dead = world_heroes_with(world, LIFE_DEAD);
    HeroClass first = (HeroClass)__builtin_ctz(dead);
    FOR_EACH_HERO_IN (seat, dead) {
        if (world->heroes[seat].death.tick < world->heroes[first].death.tick) {
            first = seat;
        }
    }
    return first;
}

Vec2 rollout_place(const Rollout *rollout, HeroClass seat)
{
    return rollout->at_go->memory.watch.heroes[seat].stood;
}

OrderFault rollout_check(Rollout *rollout, const Plan *plan, HeroClass seat)
{
    snapshot_restore(&rollout->start, rollout->world);
    return orders_check(rollout->bots, rollout->world, plan, seat);
}

BotRoute rollout_route(Rollout *rollout, const Orders *orders, HeroClass seat)
{
    snapshot_restore(&rollout->start, rollout->world);
    return bot_route(rollout->bots, rollout->world, orders, seat);
}
