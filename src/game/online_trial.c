#include "game/online_trial.h"

#include "base/memory.h"
#include "game/bot_play.h"
#include "game/drivers/net_driver.h"
#include "game/game.h"
#include "net/transport/lag_simulator.h"
#include "net/transport/memory_net.h"

enum {
    MOMENTS_PER_FRAME = 8, /* the machines' frames fall at different ones */
    PATIENCE_FRAMES = 30 * TICKS_PER_SECOND,
    LONGEST_TICKS = 150 * TICKS_PER_SECOND,
    STALL_TICKS = 15 * TICKS_PER_SECOND, /* with nobody killed or hurt */
    STAGING_TICKS = 30 * TICKS_PER_SECOND,
};

typedef struct {
    Game *game;
    NetDriver *net; /* its driver */
    Address address;
    HeroClass seat;
    /* Of the attempt that is being tried. */
    int attempts;
    bool has_shown, has_ended, is_clean; /* On a lossy line it may first show a later tick. */
    uint64_t end_hash;
    Vec2 places[HERO_COUNT + ENEMY_CAPACITY];
    bool was_dead[ENEMY_CAPACITY];
} Machine;

struct OnlineTrial {
    TrialDef def;
    MemoryNet *net;
    Machine machines[PARTY_SIZE]; /* the first hosts */
    int64_t moments;
    const Script *script; /* with the next two, what is being tried */
    const Plan *plan;
    int attempt;
    TrialResult result;
};

static Match *match_of(const Machine *machine)
{
    return machine->game->play.match;
}

static int last_progress_tick(const World *world)
{
    int tick = int_max(world->go_tick, STAGING_TICKS * (world->go_tick == 0));
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        tick = int_max(tick, enemy->death.tick);
        FOR_EACH_HERO (seat) {
            tick = int_max(tick, enemy->hit_ticks[seat]);
        }
    }
    return tick;
}

static bool is_decided(const World *world)
{
    return world->outcome != OUTCOME_RUNNING || world_heroes_with(world, LIFE_DEAD) != 0 ||
           world->tick >= int_min(last_progress_tick(world) + STALL_TICKS, LONGEST_TICKS);
}

static bool is_clean(const World *world)
{
    return world->outcome == OUTCOME_CLEARED && world_heroes_with(world, LIFE_DEAD) == 0;
}

static void note_settled(void *self, const Match *match, const TickInput *input)
{
    Machine *machine = self;
    (void)input;
    if (match->attempts == machine->attempts && !machine->has_ended && is_decided(match->settled)) {
        machine->has_ended = true;
        machine->is_clean = is_clean(match->settled);
        machine->end_hash = world_hash(match->settled);
    }
}

static void note_place(TrialResult *result, Vec2 *last, Vec2 at, bool has_last)
{
    if (has_last) {
        result->longest_step = real_max(result->longest_step, vec2_distance(*last, at));
    }
    *last = at;
}

static void note_shown(TrialResult *result, Machine *machine)
{
    const World *world = match_of(machine)->world;
    for (int i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        const bool is_own = actor_same(event->who, actor_hero(machine->seat));
        result->strikes += event->kind == EVENT_STRUCK;
        result->rescues += event->kind == EVENT_RESCUED && is_own;
    }
    FOR_EACH_HERO (seat) {
        note_place(result, &machine->places[seat], world->heroes[seat].at, machine->has_shown);
    }
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        note_place(result, &machine->places[HERO_COUNT + i], enemy->at, machine->has_shown);
        result->kills_taken_back +=
            machine->has_shown && machine->was_dead[i] && enemy_is_alive(enemy);
        machine->was_dead[i] = !enemy_is_alive(enemy);
    }
    machine->has_shown = true;
}

/* The host calls it once each of the four would say that they are ready. */
static bool count_is_due(const OnlineTrial *trial)
{
    const World *world = match_of(&trial->machines[0])->world;
    bool are_ready = true;
    bool is_awaited = world->go_tick == 0;
    for (int i = 0; i < PARTY_SIZE; i++) {
        const Match *match = match_of(&trial->machines[i]);
        const HeroSet own = hero_bit(trial->machines[i].seat);
        const bool awaits = bots_await_next_go(&match->memory, match->world, own);
        is_awaited = is_awaited || awaits;
        are_ready =
            are_ready && match->attempts == trial->machines[i].attempts &&
            (world->go_tick == 0
                 ? match->world->tick > 0 && bots_in_place(&match->memory, match->world, own)
                 : awaits || bots_stand_by(&match->memory, match->world, own));
    }
    return is_awaited && world->tick > world->go_tick &&
           (are_ready || (world->go_tick == 0 && world->tick >= STAGING_TICKS));
}

static TickInput steer(OnlineTrial *trial, const Machine *machine)
{
    Match *match = match_of(machine);
    if (trial->script != NULL) {
        return script_input(trial->script, match->world->tick + 1);
    }
    TickInput input = {0};
    if (match->world->tick == 0) {
        match_seed_bots(match, trial->attempt);
    }
    *match_plan(match) = *trial->plan;
    match_think(match, &input, hero_bit(machine->seat));
    if (machine == &trial->machines[0] && count_is_due(trial)) {
        input.commands[machine->seat].buttons |= button_bit(BUTTON_COUNTDOWN);
    }
    return input;
}

static void run_machine(OnlineTrial *trial, Machine *machine, double now)
{
    game_update(machine->game, now);
    while (game_next_tick(machine->game)) {
        const bool is_trying = match_of(machine)->attempts == machine->attempts &&
                               (trial->script != NULL || trial->plan != NULL);
        const TickInput input = is_trying ? steer(trial, machine) : (TickInput){0};
        game_step(machine->game, input.commands);
        if (is_trying) {
            note_shown(&trial->result, machine);
        }
    }
    game_flush(machine->game);
}

static double seconds_of(const OnlineTrial *trial)
{
    return (double)trial->moments / (MOMENTS_PER_FRAME * TICKS_PER_SECOND);
}

static void run_frame(OnlineTrial *trial)
{
    for (int moment = 0; moment < MOMENTS_PER_FRAME; moment++) {
        trial->moments++;
        for (int i = 0; i < PARTY_SIZE; i++) {
            if (3 * i % MOMENTS_PER_FRAME == moment) {
                run_machine(trial, &trial->machines[i], seconds_of(trial));
            }
        }
    }
}

static bool are_all(const OnlineTrial *trial, OnlinePhase phase)
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        const NetDriver *net = trial->machines[i].net;
        if (net_driver_phase(net) != phase ||
            roster_humans(party_roster(net_driver_party(net))) != ALL_HEROES) {
            return false;
        }
    }
    return true;
}

static bool wait_for(OnlineTrial *trial, OnlinePhase phase)
{
    for (int frame = 0; frame < PATIENCE_FRAMES && !are_all(trial, phase); frame++) {
        run_frame(trial);
    }
    return are_all(trial, phase);
}

OnlineTrial *online_trial_create(const TrialDef *def)
{
    OnlineTrial *trial = NEW(OnlineTrial, 1);
    const double delay = def->round_trip_ms / 2000.0;
    trial->def = *def;
    trial->net = memory_net_create();
    for (int i = 0; i < PARTY_SIZE; i++) {
        Machine *machine = &trial->machines[i];
        machine->address = (Address){IP_LOOPBACK, GAME_PORT + i};
        machine->seat = (HeroClass)(((int)def->host + i) % HERO_COUNT);
        const LagDef lag = {delay, delay / 10, def->loss, def->seed * PARTY_SIZE + (uint64_t)i};
        const SessionDef session = {
            .hosts = i == 0,
            .invite = {address_endpoint(trial->machines[0].address), .code = {"trial"}},
            .request = {.players = 1, .wishes = {machine->seat}, .insists = true},
            .transport =
                lag_create(memory_net_plug(trial->net, machine->address, PARTY_CONNS), &lag),
        };
        machine->net = net_driver_create(&session, 0, IGNORE_ERROR);
        machine->game =
            game_create(&(GameDef){net_driver_base(machine->net), .no_bots = true,
                                   .one_attempt = true, .watcher = {note_settled, machine}});
    }
    wait_for(trial, ONLINE_LOBBY);
    return trial;
}

void online_trial_destroy(OnlineTrial *trial)
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        game_destroy(trial->machines[i].game);
    }
    memory_net_destroy(trial->net);
    free(trial);
}

bool online_trial_enter(OnlineTrial *trial, const RoomSet *set, Error *err)
{
    Game *host = trial->machines[0].game;
    if (!game_leads(host) || !game_start_set(host, trial->def.book, set, ALL_HEROES)) {
        return error_set(err, "the trial's host could not begin: %s", host->error.text);
    }
    return wait_for(trial, ONLINE_PLAYING) ||
           error_set(err, "the trial's peers did not stay together");
}

static bool have_all_ended(const OnlineTrial *trial)
{
    bool have_ended = true;
    for (int i = 0; i < PARTY_SIZE; i++) {
        have_ended = have_ended && trial->machines[i].has_ended;
    }
    return have_ended;
}

static TrialResult play(OnlineTrial *trial)
{
    const Machine *host = &trial->machines[0];
    TrialResult *result = &trial->result;
    *result = (TrialResult){.agreed = true};
    for (int i = 0; i < PARTY_SIZE; i++) {
        trial->machines[i].attempts = match_of(&trial->machines[i])->attempts + 1;
        trial->machines[i].has_shown = trial->machines[i].has_ended = false;
    }
    game_start_over(host->game);

    int64_t bytes_before[PARTY_SIZE] = {0};
    double breach_at = 0;
    for (int frame = 0; frame < LONGEST_TICKS + PATIENCE_FRAMES && !have_all_ended(trial);
         frame++) {
        for (int i = 0; i < PARTY_SIZE && match_of(host)->world->breach_tick == 0; i++) {
            bytes_before[i] = memory_net_received(trial->net, trial->machines[i].address);
            breach_at = seconds_of(trial);
        }
        run_frame(trial);
    }
    for (int i = 1; i < PARTY_SIZE; i++) {
        const Machine *guest = &trial->machines[i];
        const int64_t bytes = memory_net_received(trial->net, guest->address) - bytes_before[i];
        result->most_bytes_down =
            real_max(result->most_bytes_down, (double)bytes / (seconds_of(trial) - breach_at));
        result->agreed = result->agreed && guest->end_hash == host->end_hash &&
                         match_of(guest)->attempts == guest->attempts;
    }
    result->agreed = result->agreed && have_all_ended(trial);
    result->is_clean = result->agreed && host->is_clean;
    trial->script = NULL;
    trial->plan = NULL;
    return *result;
}

TrialResult online_trial_play_script(OnlineTrial *trial, const Script *script)
{
    trial->script = script;
    return play(trial);
}

TrialResult online_trial_play_plan(OnlineTrial *trial, const Plan *plan, int attempt)
{
    trial->plan = plan;
    trial->attempt = attempt;
    return play(trial);
}

bool offline_trial_play_plan(const Rulebook *book, const RoomSet *set, const Plan *plan,
                             int attempt, Script *script)
{
    Match *match = match_create(&(MatchDef){book, set, .party = ALL_HEROES});
    *match_plan(match) = *plan;
    if (attempt > 0) {
        match_seed_bots(match, attempt);
    }
    while (!is_decided(match->world)) {
        const TickInput input = bot_play_step(match, 0);
        FOR_EACH_HERO_IN (seat, script != NULL ? ALL_HEROES : 0) {
            track_append(&script->tracks[seat], &input.commands[seat], 1);
            script->party = ALL_HEROES;
        }
    }
    const bool cleared = is_clean(match->world);
    match_destroy(match);
    return cleared;
}
