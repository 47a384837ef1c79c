#include "base/wall_clock.h"
#include "cli/commands.h"
#include "cli/interrupt.h"
#include "net/transport/relay_server.h"
#include "net/transport/udp.h"

static const double REPORT_SECONDS = 60;

/* Counts are all that is ever logged: no address, and no id. */
static void serve(Relay *relay)
{
    RelayLoad reported = {0};
    double report_at = 0;
    while (!interrupt_came()) {
        relay_serve(relay);
        const RelayLoad load = relay_load(relay);
        if (load.users != reported.users && wall_seconds() > report_at) {
            fprintf(stderr, "Parties: %d. Players' machines: %d.\n", load.parties, load.users);
            reported = load;
            report_at = wall_seconds() + REPORT_SECONDS;
        }
    }
}

static Status run_relay(const Arguments *arguments)
{
    const UdpDef def = {
        .address = {IP_ANY, argument_int(arguments, "--port", RELAY_PORT)},
        .conns = RELAY_CONNS,
        .conns_per_ip = argument_int(arguments, "--per-address", RELAY_CONNS_PER_IP),
        .busy = true,
    };
    Error err;
    Transport *transport = udp_create(&def, &err);
    if (transport == NULL) {
        fprintf(stderr, "error: %s\n", err.text);
        return STATUS_NO;
    }
    interrupt_catch();
    fprintf(stderr, "Relaying on UDP port %d.\n", udp_port(transport));
    Relay *relay = relay_create(transport);
    serve(relay);
    relay_destroy(relay);
    transport_destroy(transport);
    return STATUS_DONE;
}

const Subcommand RELAY_COMMAND = {
    .name = "relay",
    .summary = "Runs a meeting point for parties that cannot open a port.",
    .run = run_relay,
    .options =
        {
            {"--port", "P", "the UDP port (default 24819; 0 takes any free one)", .max = PORT_MAX},
            {"--per-address", "N", "connections allowed from one IP address (default 64)", .min = 1,
             .max = RELAY_CONNS},
        },
};
