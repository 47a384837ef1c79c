#include "net/udp.h"

#include "base/random.h"
#include "base/wall_clock.h"
#include "net/lookup.h"
#include "net/sockets.h"
#include "support/check.h"

static const double PATIENCE_SECONDS = 20;

static Transport *open_on(int port, Error *err)
{
    return udp_create(&(UdpDef){{IP_LOOPBACK, port}, .lines = 2}, err);
}

/* Keeps both going until `listener` has an event of that kind. */
static LineEvent await(Transport *listener, Transport *other, LineEventKind kind)
{
    const double deadline = wall_seconds() + PATIENCE_SECONDS;
    LineEvent event;
    while (!transport_next(listener, &event) || event.kind != kind) {
        assert_true(wall_seconds() < deadline);
        wall_sleep(0.001);
        transport_exchange(other, 0);
        transport_exchange(listener, 0);
    }
    return event;
}

static void throw_junk_at(Address address)
{
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    const ENetAddress target = address_to_enet(address);
    Random random = {1};
    uint8_t bytes[5000];
    for (size_t size = 0; size <= sizeof bytes; size += size < 50 ? 1 : 990) {
        for (size_t i = 0; i < size; i++) {
            bytes[i] = (uint8_t)random_bits(&random);
        }
        enet_socket_send(socket, &target, &(ENetBuffer){.data = bytes, .dataLength = size}, 1);
    }
    enet_socket_destroy(socket);
}

static void a_line_carries_the_largest_packet_past_stray_datagrams_and_a_hang_up(void **state)
{
    Error err;
    Transport *caller = open_on(0, &err);
    Transport *called = open_on(0, &err);
    const Address address = {IP_LOOPBACK, udp_port(called)};
    const int line = transport_dial(caller, address);
    await(caller, called, LINE_OPENED);
    assert_int_equal(await(called, caller, LINE_OPENED).address.port, udp_port(caller));

    uint8_t bytes[PACKET_LIMIT];
    memset(bytes, 7, sizeof bytes);
    throw_junk_at(address);
    transport_send(caller, line, (Packet){CARRIAGE_SURE, bytes, sizeof bytes});
    transport_hang_up(caller, line);
    const Packet packet = await(called, caller, LINE_PACKET).packet;
    assert_int_equal(packet.size, sizeof bytes);
    assert_memory_equal(packet.bytes, bytes, sizeof bytes);
    await(called, caller, LINE_CLOSED);
    transport_destroy(caller);
    transport_destroy(called);
}

static void a_port_is_busy_until_its_owner_is_gone(void **state)
{
    Error err;
    Transport *first = open_on(0, &err);
    const int port = udp_port(first);
    assert_null(open_on(port, &err));
    assert_contains(err.text, "in use");
    transport_destroy(first);
    Transport *second = open_on(port, &err);
    assert_non_null(second);
    transport_destroy(second);
}

static void a_name_is_looked_up_in_the_background(void **state)
{
    Lookup lookup = lookup_start(&(Endpoint){"localhost", 77});
    assert_non_null(lookup.errand);
    Address address;
    while (lookup_poll(&lookup, &address) == LOOKUP_BUSY) {
        wall_sleep(0.001);
    }
    assert_true(address_same(address, (Address){IP_LOOPBACK, 77}));
    lookup_end(&lookup);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_carries_the_largest_packet_past_stray_datagrams_and_a_hang_up),
        cmocka_unit_test(a_port_is_busy_until_its_owner_is_gone),
        cmocka_unit_test(a_name_is_looked_up_in_the_background),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
