/* Real sockets on a very bad line. ENet's clock is set by hand, so minutes take moments. */
#include "net/proxy.h"
#include "net/transport/sockets.h"
#include "net/transport/udp.h"
#include "support/check.h"

enum { GUESTS = 100, STEP_MS = 50, FIRST_MS = 1000 };

typedef struct {
    Proxy *proxy;
    Transport *ends[GUESTS + 1]; /* the last is everyone's host */
    int milliseconds, opened, closed;
} Line;

static void pass_time(Line *line, int seconds)
{
    for (int step = 0; step < seconds * 1000 / STEP_MS; step++) {
        line->milliseconds += STEP_MS;
        enet_time_set((enet_uint32)line->milliseconds);
        proxy_pump(line->proxy, line->milliseconds / 1000.0);
        for (int i = 0; i <= GUESTS; i++) {
            transport_exchange(line->ends[i], 0);
            for (ConnEvent event; transport_next(line->ends[i], &event);) {
                line->opened += event.kind == CONN_OPENED;
                line->closed += event.kind == CONN_CLOSED;
            }
        }
    }
}

static void an_idle_link_outlasts_300_ms_and_a_tenth_lost_and_a_dead_one_is_closed(void **state)
{
    Line line = {proxy_create(&(LagDef){0.15 - STEP_MS / 1000.0, 0.015, .seed = 1}),
                 .milliseconds = FIRST_MS};
    for (int i = 0; i <= GUESTS; i++) {
        const UdpDef def = {{IP_LOOPBACK, 0}, .conns = i == GUESTS ? GUESTS : 1};
        line.ends[i] = udp_create(&def, IGNORE_ERROR);
    }
    const int port = udp_port(line.ends[GUESTS]);
    enet_time_set(FIRST_MS);
    for (int i = 0; i < GUESTS; i++) {
        transport_connect(line.ends[i], (Address){IP_LOOPBACK, proxy_stand_in(line.proxy, port)});
    }
    pass_time(&line, 2);
    assert_int_equal(line.opened, 2 * GUESTS);
    proxy_set_loss(line.proxy, 0.1);
    pass_time(&line, 180);
    assert_int_equal(line.closed, 0);

    proxy_cut(line.proxy, port);
    pass_time(&line, 7);
    assert_int_equal(line.closed, 2 * GUESTS);
    for (int i = 0; i <= GUESTS; i++) {
        transport_destroy(line.ends[i]);
    }
    proxy_destroy(line.proxy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idle_link_outlasts_300_ms_and_a_tenth_lost_and_a_dead_one_is_closed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
