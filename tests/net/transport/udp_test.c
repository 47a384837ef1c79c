#include "net/transport/udp.h"

#include <malloc.h>

#include "base/random.h"
#include "base/wall_clock.h"
#include "net/transport/dns.h"
#include "net/transport/sockets.h"
#include "support/check.h"

static const double PATIENCE_SECONDS = 20;

/* Of ENet's heap, in whichever of its queues. */
static size_t enet_bytes;

static void *counted_malloc(size_t size)
{
    void *memory = malloc(size);
    enet_bytes += malloc_usable_size(memory);
    return memory;
}

static void counted_free(void *memory)
{
    enet_bytes -= malloc_usable_size(memory);
    free(memory);
}

static Transport *open_on(int port, Error *err)
{
    return udp_create(&(UdpDef){{IP_LOOPBACK, port}, .conns = 2}, err);
}

/* Keeps both going until `listener` has an event of that kind. */
static ConnEvent await(Transport *listener, Transport *other, ConnEventKind kind)
{
    const double deadline = wall_seconds() + PATIENCE_SECONDS;
    ConnEvent event;
    while (!transport_next(listener, &event) || event.kind != kind) {
        assert_true(wall_seconds() < deadline);
        wall_sleep(0.001);
        transport_exchange(other, 0);
        transport_exchange(listener, 0);
    }
    return event;
}

typedef struct {
    Transport *writer, *reader;
    int conn;
    size_t bytes_read;
    bool closed; /* as the writer sees it */
} Pipe;

static void pipe_connect(Pipe *pipe)
{
    pipe->conn = transport_connect(pipe->writer, (Address){IP_LOOPBACK, udp_port(pipe->reader)});
    await(pipe->writer, pipe->reader, CONN_OPENED);
    await(pipe->reader, pipe->writer, CONN_OPENED);
    pipe->bytes_read = 0;
    pipe->closed = false;
}

static Pipe pipe_open(void)
{
    Error err;
    Pipe pipe = {.writer = open_on(0, &err), .reader = open_on(0, &err)};
    pipe_connect(&pipe);
    return pipe;
}

static void pipe_close(Pipe *pipe)
{
    transport_destroy(pipe->writer);
    transport_destroy(pipe->reader);
}

static void pipe_write(Pipe *pipe, Channel channel, size_t size, int count)
{
    static const uint8_t ZEROS[PACKET_LIMIT];
    for (int i = 0; i < count; i++) {
        transport_send(pipe->writer, pipe->conn, (Packet){channel, ZEROS, size});
    }
}

/* One round trip, in which the reader takes no more than ENet's window of 64 KiB. */
static void pipe_flow(Pipe *pipe)
{
    transport_exchange(pipe->writer, 0);
    transport_exchange(pipe->reader, 0);
    for (ConnEvent event; transport_next(pipe->reader, &event);) {
        pipe->bytes_read += event.packet.size;
    }
    for (ConnEvent event; transport_next(pipe->writer, &event);) {
        pipe->closed |= event.kind == CONN_CLOSED;
    }
}

/* Writes faster than the reader reads, and holds ENet's memory to its bound all the while. */
static void when_the_reader_falls_behind(Pipe *pipe, Channel channel, size_t size, int burst)
{
    const size_t at_rest = enet_bytes;
    for (int round = 0; round < 40 && !pipe->closed; round++) {
        pipe_write(pipe, channel, size, burst);
        assert_true(enet_bytes < at_rest + 2 * UDP_BACKLOG_LIMIT);
        pipe_flow(pipe);
    }
}

static void when_a_reader_keeps_up_with(Pipe *pipe, size_t bytes)
{
    const double deadline = wall_seconds() + PATIENCE_SECONDS;
    const int burst = UDP_BACKLOG_LIMIT / PACKET_LIMIT;
    for (size_t written = 0; written < bytes;) {
        pipe_write(pipe, CHANNEL_RELIABLE, PACKET_LIMIT, burst);
        written += (size_t)burst * PACKET_LIMIT;
        while (pipe->bytes_read < written) {
            assert_true(!pipe->closed && wall_seconds() < deadline);
            pipe_flow(pipe);
        }
        pipe_flow(pipe); /* for the last acknowledgements */
    }
}

static void a_slow_reader_is_cut_off_before_its_backlog_fills_memory(void **state)
{
    const struct {
        size_t size;
        int burst;
    } floods[] = {{PACKET_LIMIT, 8}, {1000, 300}, {1, 20000}};
    for (size_t i = 0; i < sizeof floods / sizeof *floods; i++) {
        Pipe pipe = pipe_open();
        when_the_reader_falls_behind(&pipe, CHANNEL_RELIABLE, floods[i].size, floods[i].burst);
        assert_true(pipe.closed);
        pipe_close(&pipe);
    }
}

/* A relay passes on such packets, and ENet keeps their fragments until they are acknowledged. */
static void unreliable_packets_too_large_for_a_datagram_are_dropped_and_do_not_pile_up(void **state)
{
    Pipe pipe = pipe_open();
    when_the_reader_falls_behind(&pipe, CHANNEL_UNRELIABLE, DATAGRAM_LIMIT, 300);
    assert_false(pipe.closed);
    pipe_close(&pipe);
}

static void a_reader_that_keeps_up_is_never_cut_off_even_in_a_slow_ones_place(void **state)
{
    Pipe pipe = pipe_open();
    when_the_reader_falls_behind(&pipe, CHANNEL_RELIABLE, PACKET_LIMIT, 8);
    transport_disconnect(pipe.writer, pipe.conn);
    pipe_connect(&pipe);
    when_a_reader_keeps_up_with(&pipe, (size_t)4 * UDP_BACKLOG_LIMIT);
    pipe_close(&pipe);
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

static void
a_connection_carries_the_largest_packet_past_stray_datagrams_and_a_disconnect(void **state)
{
    Error err;
    Transport *caller = open_on(0, &err);
    Transport *called = open_on(0, &err);
    const Address address = {IP_LOOPBACK, udp_port(called)};
    const int conn = transport_connect(caller, address);
    await(caller, called, CONN_OPENED);
    assert_int_equal(await(called, caller, CONN_OPENED).address.port, udp_port(caller));

    uint8_t bytes[PACKET_LIMIT];
    memset(bytes, 7, sizeof bytes);
    throw_junk_at(address);
    transport_send(caller, conn, (Packet){CHANNEL_RELIABLE, bytes, sizeof bytes});
    transport_disconnect(caller, conn);
    const Packet packet = await(called, caller, CONN_PACKET).packet;
    assert_int_equal(packet.size, sizeof bytes);
    assert_memory_equal(packet.bytes, bytes, sizeof bytes);
    await(called, caller, CONN_CLOSED);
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
    DnsLookup lookup = dns_start(&(Endpoint){"localhost", 77});
    assert_non_null(lookup.job);
    Address address;
    while (dns_poll(&lookup, &address) == DNS_BUSY) {
        wall_sleep(0.001);
    }
    assert_true(address_same(address, (Address){IP_LOOPBACK, 77}));
    dns_end(&lookup);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_connection_carries_the_largest_packet_past_stray_datagrams_and_a_disconnect),
        cmocka_unit_test(a_slow_reader_is_cut_off_before_its_backlog_fills_memory),
        cmocka_unit_test(
            unreliable_packets_too_large_for_a_datagram_are_dropped_and_do_not_pile_up),
        cmocka_unit_test(a_reader_that_keeps_up_is_never_cut_off_even_in_a_slow_ones_place),
        cmocka_unit_test(a_port_is_busy_until_its_owner_is_gone),
        cmocka_unit_test(a_name_is_looked_up_in_the_background),
    };
    enet_initialize_with_callbacks(
        ENET_VERSION, &(ENetCallbacks){.malloc = counted_malloc, .free = counted_free});
    return cmocka_run_group_tests(tests, NULL, NULL);
}
