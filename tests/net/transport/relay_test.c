#include "net/transport/relay_server.h"

#include "base/memory.h"
#include "net/transport/memory_net.h"
#include "net/transport/relay_tunnel.h"
#include "support/check.h"

enum { USER_CAPACITY = 12 };
static const Address RELAY = {0xcb007101, RELAY_PORT};

typedef struct {
    Transport *transport;
    int packets, closings;
    char last[16];
} User;

typedef struct {
    MemoryNet *net;
    Transport *socket;
    Relay *relay;
    User users[USER_CAPACITY];
    int count;
    double now;
} Scene;

static int set_up(void **state)
{
    Scene *scene = NEW(Scene, 1);
    scene->net = memory_net_create();
    scene->socket = memory_net_plug(scene->net, RELAY, RELAY_CONNS);
    scene->relay = relay_create(scene->socket);
    *state = scene;
    return 0;
}

static int tear_down(void **state)
{
    Scene *scene = *state;
    for (int i = 0; i < scene->count; i++) {
        transport_destroy(scene->users[i].transport);
    }
    relay_destroy(scene->relay);
    transport_destroy(scene->socket);
    memory_net_destroy(scene->net);
    free(scene);
    return 0;
}

static void listen_to(User *user, double now)
{
    transport_exchange(user->transport, now);
    for (ConnEvent event; transport_next(user->transport, &event);) {
        user->closings += event.kind == CONN_CLOSED;
        user->packets += event.kind == CONN_PACKET;
        if (event.kind == CONN_PACKET && event.packet.size < sizeof user->last) {
            memcpy(user->last, event.packet.bytes, event.packet.size);
        }
    }
}

static void pass(Scene *scene, double seconds)
{
    for (int step = 0; step < seconds * 100; step++) {
        scene->now += 0.01;
        relay_update(scene->relay, scene->now);
        for (int i = 0; i < scene->count; i++) {
            if (scene->users[i].transport != NULL) {
                listen_to(&scene->users[i], scene->now);
            }
        }
    }
}

static User *plug(Scene *scene)
{
    User *user = &scene->users[scene->count++];
    user->transport = memory_net_plug(scene->net, (Address){0xc6336400 + scene->count, 1}, 2);
    return user;
}

static User *enter(Scene *scene, uint8_t id, RelayIntent intent)
{
    User *user = plug(scene);
    user->transport = tunnel_create(user->transport, &(TunnelDef){RELAY, {{id}}, intent});
    pass(scene, 0.1);
    return user;
}

static int call_neighbour(User *user)
{
    return transport_connect(user->transport, tunnel_state(user->transport).neighbours[0]);
}

static void say(User *user, int conn, const char *text)
{
    transport_send(user->transport, conn,
                   (Packet){CHANNEL_RELIABLE, (const uint8_t *)text, strlen(text) + 1});
}

static void packets_reach_only_those_with_the_same_id(void **state)
{
    Scene *scene = *state;
    User *host = enter(scene, 1, RELAY_TO_HOST);
    User *stranger = enter(scene, 2, RELAY_TO_HOST);
    User *guest = enter(scene, 1, RELAY_TO_JOIN);
    say(guest, call_neighbour(guest), "knock");
    pass(scene, 0.1);
    assert_string_equal(host->last, "knock");
    assert_int_equal(stranger->packets + tunnel_state(stranger->transport).neighbour_count, 0);
    assert_int_equal(relay_load(scene->relay).parties, 2);
}

static void an_entry_that_cannot_be_had_is_told_why(void **state)
{
    Scene *scene = *state;
    enter(scene, 1, RELAY_TO_HOST);
    assert_int_equal(tunnel_state(enter(scene, 2, RELAY_TO_JOIN)->transport).answer,
                     RELAY_NO_PARTY);
    assert_int_equal(tunnel_state(enter(scene, 1, RELAY_TO_HOST)->transport).answer,
                     RELAY_CODE_IN_USE);
    for (int slot = 1; slot < RELAY_SLOTS; slot++) {
        assert_true(tunnel_state(enter(scene, 1, RELAY_TO_JOIN)->transport).inside);
    }
    assert_int_equal(tunnel_state(enter(scene, 1, RELAY_TO_JOIN)->transport).answer,
                     RELAY_PARTY_FULL);
}

static void a_departure_closes_its_connections_and_the_last_one_frees_the_id(void **state)
{
    Scene *scene = *state;
    User *host = enter(scene, 1, RELAY_TO_HOST);
    User *guest = enter(scene, 1, RELAY_TO_JOIN);
    say(guest, call_neighbour(guest), "knock");
    transport_destroy(host->transport);
    host->transport = NULL;
    pass(scene, 0.1);
    assert_int_equal(guest->closings, 1);

    transport_destroy(guest->transport);
    guest->transport = NULL;
    assert_true(tunnel_state(enter(scene, 1, RELAY_TO_HOST)->transport).inside);
    assert_int_equal(relay_load(scene->relay).users, 1);
}

static void garbage_silence_and_floods_cost_only_their_sender(void **state)
{
    Scene *scene = *state;
    User *host = enter(scene, 1, RELAY_TO_HOST);
    User *guest = enter(scene, 1, RELAY_TO_JOIN);
    User *babbler = plug(scene);
    User *loiterer = plug(scene);
    say(babbler, transport_connect(babbler->transport, RELAY), "GET / HTTP/1.1");
    transport_connect(loiterer->transport, RELAY);
    enter(scene, 2, RELAY_TO_HOST);
    User *flooder = enter(scene, 2, RELAY_TO_JOIN);
    const int conn = call_neighbour(flooder);
    for (int i = 0; i < 10000; i++) {
        say(flooder, conn, "flood");
    }
    pass(scene, 7);
    assert_int_equal(babbler->closings, 1);
    assert_int_equal(loiterer->closings, 1);
    assert_int_equal(flooder->closings, 1);

    say(guest, call_neighbour(guest), "still here");
    pass(scene, 0.1);
    assert_string_equal(host->last, "still here");
}

#define SCENARIO(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(packets_reach_only_those_with_the_same_id),
        SCENARIO(an_entry_that_cannot_be_had_is_told_why),
        SCENARIO(a_departure_closes_its_connections_and_the_last_one_frees_the_id),
        SCENARIO(garbage_silence_and_floods_cost_only_their_sender),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
