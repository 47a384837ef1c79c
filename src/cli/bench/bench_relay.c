/* A relay on a thread of its own, under the packets of 250 parties that all fight at once. */
#include <stdatomic.h>
#include <time.h>

#include "base/async_job.h"
#include "base/wall_clock.h"
#include "cli/bench/bench.h"
#include "net/party/roster.h"
#include "net/transport/relay_server.h"
#include "net/transport/relay_wire.h"
#include "net/transport/udp.h"

enum {
    PARTIES = 250,
    FRAMES_PER_SECOND = 25,
    DOWN_BYTES = 70, /* with the headers, these come to a guest's whole budget */
    UP_BYTES = 50,
    SECONDS = 4,
};

typedef struct {
    Relay *relay;
    Transport *socket;
    atomic_bool *stop;
    double cpu_seconds;
} RelayThread;

/* Socket n has a connection for the user in slot n of each party, numbered like the party. */
typedef struct {
    Transport *sockets[PARTY_SIZE];
    int sent, received;
} Crowd;

static void run_server(void *data)
{
    RelayThread *server = data;
    while (!*server->stop) {
        relay_serve(server->relay, server->socket, false);
    }
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    server->cpu_seconds = (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

static void enter(Transport *socket, int party)
{
    const RelayId id = {{(uint8_t)party, (uint8_t)(party >> 8)}};
    relay_send_entry(socket, party, (RelayEntry){RELAY_VERSION, RELAY_TO_RETURN, id});
}

static void listen_all(Crowd *crowd)
{
    for (int slot = 0; slot < PARTY_SIZE; slot++) {
        transport_exchange(crowd->sockets[slot], 0);
        for (ConnEvent event; transport_next(crowd->sockets[slot], &event);) {
            if (event.kind == CONN_OPENED) {
                enter(crowd->sockets[slot], event.conn);
            }
            crowd->received +=
                event.kind == CONN_PACKET && event.packet.channel == CHANNEL_UNRELIABLE;
        }
    }
}

/* A slot at a time, so that the relay gives each user the one that is expected of it. */
static bool seat_everyone(Crowd *crowd, Relay *relay, Address address, Error *err)
{
    const double deadline = wall_seconds() + 10;
    for (int user = 0; user < PARTY_SIZE * PARTIES; user++) {
        transport_connect(crowd->sockets[user / PARTIES], address);
        while (user % 50 == 49 && relay_load(relay).users <= user) {
            listen_all(crowd);
            relay_update(relay, wall_seconds());
            if (wall_seconds() > deadline) {
                return error_set(err, "the relay did not admit all of the benchmark's parties");
            }
        }
    }
    return true;
}

static void send_frames(Crowd *crowd, int party)
{
    static const uint8_t bytes[DOWN_BYTES];
    for (int guest = 1; guest < PARTY_SIZE; guest++) {
        relay_send(crowd->sockets[0], party, (RelayHeader){RELAY_DATA, .slot = guest},
                   (Packet){CHANNEL_UNRELIABLE, bytes, DOWN_BYTES});
        relay_send(crowd->sockets[guest], party, (RelayHeader){RELAY_DATA, .slot = 0},
                   (Packet){CHANNEL_UNRELIABLE, bytes, UP_BYTES});
        crowd->sent += 2;
    }
}

static void fight(Crowd *crowd)
{
    enum { TURNS_PER_SECOND = FRAMES_PER_SECOND * PARTIES, TURNS_AT_ONCE = 25 };
    const double began_at = wall_seconds();
    for (int turn = 0; turn < SECONDS * TURNS_PER_SECOND; turn++) {
        send_frames(crowd, turn % PARTIES);
        if (turn % TURNS_AT_ONCE == 0) {
            listen_all(crowd);
        }
        while (wall_seconds() < began_at + (double)turn / TURNS_PER_SECOND) {
            listen_all(crowd);
            wall_sleep(0.001);
        }
    }
    const double deadline = wall_seconds() + 0.5;
    while (crowd->received < crowd->sent && wall_seconds() < deadline) {
        listen_all(crowd);
    }
}

static void measure(Bench *bench, Crowd *crowd, Relay *relay, Transport *socket)
{
    atomic_bool stop = false;
    RelayThread server = {relay, socket, .stop = &stop};
    AsyncJob *job = async_job_start(run_server, &server, sizeof server);
    fight(crowd);
    stop = true;
    async_job_finish(job, &server, sizeof server);
    bench_report(bench, "relay_250_parties_cpu", 100 * server.cpu_seconds / SECONDS, "% of core",
                 AT_MOST(100));
    bench_report(bench, "relay_250_parties_delivered", 100.0 * crowd->received / crowd->sent, "%",
                 AT_LEAST(99));
}

bool bench_relay(Bench *bench, Error *err)
{
    Transport *socket = udp_create(&(UdpDef){{IP_LOOPBACK, 0}, RELAY_CONNS, .busy = true}, err);
    Relay *relay = relay_create(socket);
    Crowd crowd = {0};
    bool ready = socket != NULL;
    for (int slot = 0; slot < PARTY_SIZE && ready; slot++) {
        crowd.sockets[slot] = udp_create(&(UdpDef){{IP_LOOPBACK, 0}, PARTIES, .busy = true}, err);
        ready = crowd.sockets[slot] != NULL;
    }
    ready = ready && seat_everyone(&crowd, relay, (Address){IP_LOOPBACK, udp_port(socket)}, err);
    if (ready) {
        measure(bench, &crowd, relay, socket);
    }
    for (int slot = 0; slot < PARTY_SIZE; slot++) {
        transport_destroy(crowd.sockets[slot]);
    }
    relay_destroy(relay);
    transport_destroy(socket);
    return ready;
}
