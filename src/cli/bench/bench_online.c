/* Four peers in one process, in real time, on real sockets of the loopback interface. */
#include "base/wall_clock.h"
#include "cli/bench/bench.h"
#include "game/drivers/net_driver.h"
#include "game/game.h"
#include "net/transport/lag_simulator.h"
#include "net/transport/udp.h"

static const LagDef LAG = {.delay_seconds = 0.075, .jitter_seconds = 0.02, .loss = 0.05};
static const double PATIENCE_SECONDS = 20;
enum { COUNTDOWNS = 2, FLIGHT_TICKS = 5 * TICKS_PER_SECOND };

typedef struct {
    Game *game;
    NetDriver *net; /* its driver */
    const Transport *socket;
    double go_at;
    bool silent;    /* as if killed */
    int peers_lost; /* that it is to do without */
} Machine;

typedef struct Quartet Quartet;
struct Quartet {
    Machine machines[PARTY_SIZE]; /* each plays the class of its number; the first hosts */
    Command (*steer)(const World *world, HeroClass seat);
    double now;
};

static const World *world_on(const Machine *machine)
{
    return machine->game->play.match->world;
}

static void run_frame(Quartet *quartet)
{
    wall_sleep(0.002);
    quartet->now = wall_seconds();
    FOR_EACH_HERO (seat) {
        Machine *machine = &quartet->machines[seat];
        if (machine->silent) {
            continue;
        }
        game_update(machine->game, quartet->now);
        while (game_next_tick(machine->game)) {
            Command commands[HERO_COUNT] = {0};
            commands[seat] = quartet->steer(world_on(machine), seat);
            game_step(machine->game, commands);
            const World *world = world_on(machine);
            if (world->tick == world->go_tick) {
                /* When the tick fell due, whenever this busy process got round to it. */
                const double late = party_tick(net_driver_party(machine->net)) - world->tick;
                machine->go_at = quartet->now - late / TICKS_PER_SECOND;
            }
        }
        game_flush(machine->game);
    }
}

static bool holds_for_all(const Quartet *quartet, bool (*holds)(const Machine *machine))
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        if (!quartet->machines[i].silent && !holds(&quartet->machines[i])) {
            return false;
        }
    }
    return true;
}

static bool run_until(Quartet *quartet, bool (*holds)(const Machine *machine), Error *err)
{
    const double deadline = wall_seconds() + PATIENCE_SECONDS;
    do {
        run_frame(quartet);
        if (quartet->now > deadline) {
            return error_set(err, "the online benchmark's peers did not stay together");
        }
    } while (!holds_for_all(quartet, holds));
    return true;
}

static bool is_in_lobby(const Machine *machine)
{
    return net_driver_phase(machine->net) == ONLINE_LOBBY;
}

static bool has_seen_go(const Machine *machine)
{
    return machine->go_at > 0;
}

static bool is_fighting(const Machine *machine)
{
    return world_is_breaching(world_on(machine));
}

static bool is_decided(const Machine *machine)
{
    return world_on(machine)->outcome != OUTCOME_RUNNING;
}

static bool gather(Quartet *quartet, Error *err)
{
    Address host = {.ip = IP_LOOPBACK};
    FOR_EACH_HERO (seat) {
        Transport *socket = udp_create(&(UdpDef){{IP_LOOPBACK, 0}, .conns = PARTY_CONNS}, err);
        if (socket == NULL) {
            return false;
        }
        host.port = seat == 0 ? udp_port(socket) : host.port;
        LagDef lag = LAG;
        lag.seed = seat;
        const SessionDef def = {
            .hosts = seat == 0,
            .invite = {address_endpoint(host), .code = {"benchmark"}},
            .request = {.players = 1, .wishes = {seat}, .insists = true},
            .transport = lag_create(socket, &lag),
        };
        NetDriver *net = net_driver_create(&def, wall_seconds(), err);
        Game *game = game_create(&(GameDef){net_driver_base(net), .one_attempt = true});
        quartet->machines[seat] = (Machine){game, net, .socket = socket};
    }
    return run_until(quartet, is_in_lobby, err);
}

static bool start(Quartet *quartet, const Rulebook *book, const char *file, Error *err)
{
    const Path folder = path_join(cli_data_folder().text, "assets/bench");
    RoomSet *set = room_set_load(path_join(folder.text, file).text, &book->rules, NULL, err);
    const bool started =
        set != NULL && game_start_set(quartet->machines[0].game, book, set, ALL_HEROES);
    room_set_destroy(set);
    return started;
}

static Command call_countdowns(const World *world, HeroClass seat)
{
    const bool calls = seat == HERO_ROGUE && world->tick == world->go_tick + 1;
    return (Command){.buttons = calls ? button_bit(BUTTON_COUNTDOWN) : 0};
}

static bool measure_go(Bench *bench, Quartet *quartet, Error *err)
{
    double spread = 0;
    for (int round = 0; round < COUNTDOWNS; round++) {
        if (!run_until(quartet, has_seen_go, err)) {
            return false;
        }
        double first = INFINITY;
        double last = 0;
        FOR_EACH_HERO (seat) {
            first = real_min(first, quartet->machines[seat].go_at);
            last = real_max(last, quartet->machines[seat].go_at);
            quartet->machines[seat].go_at = 0;
        }
        spread = real_max(spread, (last - first) * TICKS_PER_SECOND);
    }
    bench_report(bench, "online_go_spread", spread, "ticks", AT_MOST(1));
    return true;
}

/* The costliest kind of fight: all twelve enemies and all four heroes on the move, and attacks as
 * fast as they go, for five seconds before anyone turns to kill. */
static Command flee_then_fight(const World *world, HeroClass seat)
{
    const bool flees = world->tick < FLIGHT_TICKS;
    const Vec2 at = world->heroes[seat].at;
    Vec2 aim = vec2_add(at, vec2(ROOM_SIDE_LIMIT / 4.0, 0));
    for (int i = 0; i < world->enemy_count && !flees; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy_is_alive(enemy) && vec2_distance(at, enemy->at) < vec2_distance(at, aim)) {
            aim = enemy->at;
        }
    }
    Command command = {0};
    command_set_move(&command, vec2(flees, 0));
    command_set_aim(&command, aim);
    const bool rooted_by_it = flees && seat == HERO_ROGUE;
    command.buttons = world->tick % 2 == 0 && !rooted_by_it ? button_bit(BUTTON_ATTACK) : 0;
    return command;
}

static bool measure_traffic(Bench *bench, Quartet *quartet, Error *err)
{
    quartet->steer = flee_then_fight;
    if (!run_until(quartet, is_fighting, err)) {
        return false;
    }
    const double began_at = quartet->now;
    UdpTraffic before[PARTY_SIZE];
    for (int i = 0; i < PARTY_SIZE; i++) {
        before[i] = udp_traffic(quartet->machines[i].socket);
    }
    if (!run_until(quartet, is_decided, err)) {
        return false;
    }
    double down = 0;
    double up = 0;
    for (int i = 1; i < PARTY_SIZE; i++) {
        const UdpTraffic after = udp_traffic(quartet->machines[i].socket);
        down = real_max(down, (after.received - before[i].received) / (quartet->now - began_at));
        up = real_max(up, (after.sent - before[i].sent) / (quartet->now - began_at));
    }
    bench_report(bench, "online_guest_down", down, "B/s", AT_MOST(2000));
    bench_report(bench, "online_guest_up", up, "B/s", AT_MOST(1500));
    return true;
}

static Command stand_still(const World *world, HeroClass seat)
{
    (void)world;
    (void)seat;
    return (Command){0};
}

static bool plays_on(const Machine *machine)
{
    return net_driver_phase(machine->net) == ONLINE_PLAYING &&
           roster_size(party_roster(net_driver_party(machine->net))) ==
               PARTY_SIZE - machine->peers_lost;
}

/* The time from a peer's falling silent until all the others are playing on without it. */
static bool measure_loss(Bench *bench, Quartet *quartet, int lost, Error *err)
{
    const double lost_at = quartet->now;
    const bool hosts = lost == 0;
    quartet->machines[lost].silent = true;
    FOR_EACH_HERO (seat) {
        quartet->machines[seat].peers_lost++;
    }
    if (!run_until(quartet, plays_on, err)) {
        return false;
    }
    bench_report(bench, hosts ? "online_host_replaced" : "online_drop_noticed",
                 quartet->now - lost_at, "s", AT_MOST(hosts ? 10 : 5));
    return true;
}

static bool measure_losses(Bench *bench, Quartet *quartet, Error *err)
{
    quartet->steer = stand_still;
    return run_until(quartet, plays_on, err) && measure_loss(bench, quartet, PARTY_SIZE - 1, err) &&
           measure_loss(bench, quartet, 0, err);
}

bool bench_online(Bench *bench, Error *err)
{
    const Rulebook *book = bench->mess_hall.book;
    Quartet quartet = {.steer = call_countdowns};
    const bool measured =
        gather(&quartet, err) && start(&quartet, book, "mess-hall.json", err) &&
        measure_go(bench, &quartet, err) && start(&quartet, book, "chase.json", err) &&
        measure_traffic(bench, &quartet, err) && start(&quartet, book, "mess-hall.json", err) &&
        measure_losses(bench, &quartet, err);
    for (int i = 0; i < PARTY_SIZE; i++) {
        game_destroy(quartet.machines[i].game);
    }
    return measured;
}
