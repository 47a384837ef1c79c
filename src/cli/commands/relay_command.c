#include "base/wall_clock.h"
#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/web_options.h"
#include "net/transport/joined.h"
#include "net/transport/relay_server.h"
#include "net/transport/udp.h"
#include "net/web/web_server.h"

static const double REPORT_SECONDS = 60;
enum { BROWSER_CONNS = 512, VISITORS = 384 }; /* together, within a process's usual 1,024 files */

/* Counts are all that is ever logged: no address, and no id. */
static void serve(Relay *relay, Transport *socket, const Transport *web)
{
    RelayLoad reported = {0};
    double report_at = 0;
    while (!interrupt_came()) {
        relay_serve(relay, socket, web != NULL && web_server_is_busy(web));
        const RelayLoad load = relay_load(relay);
        if (load.users != reported.users && wall_seconds() > report_at) {
            fprintf(stderr, "Parties: %d. Players' machines: %d.\n", load.parties, load.users);
            reported = load;
            report_at = wall_seconds() + REPORT_SECONDS;
        }
    }
}

static bool read_web_options(const Arguments *arguments, Path *folder, PageUrl *url, Error *err)
{
    const char *given = argument_text(arguments, "--web-url");
    if (given != NULL && !argument_given(arguments, "--web-port")) {
        return error_set(err, "--web-url needs --web-port P");
    }
    return web_read_folder(arguments, folder, err) &&
           (given == NULL || page_url_parse(given, url, err) || error_wrap(err, "--web-url"));
}

static Status fail(Status status, const Error *err)
{
    fprintf(stderr, "error: %s\n", err->text);
    return status;
}

static Status run_relay(const Arguments *arguments)
{
    const UdpDef def = {
        .address = {IP_ANY, argument_int(arguments, "--port", RELAY_PORT)},
        .conns = RELAY_CONNS,
        .conns_per_ip = argument_int(arguments, "--per-address", RELAY_CONNS_PER_IP),
        .busy = true,
    };
    RelayPage page = {.version = version_current()};
    Path folder;
    Error err;
    if (!read_web_options(arguments, &folder, &page.url, &err)) {
        return fail(STATUS_USAGE, &err);
    }
    const WebServerDef web_def = {
        .port = argument_int(arguments, "--web-port", 0),
        .folder = folder.text,
        .conns = BROWSER_CONNS,
        .conns_per_ip = def.conns_per_ip,
        .visitors = VISITORS,
        .is_behind_proxy = page.url.text[0] != '\0',
    };
    const bool serves = argument_given(arguments, "--web-port");
    Transport *socket = udp_create(&def, &err);
    Transport *web = socket != NULL && serves ? web_server_create(&web_def, &err) : NULL;
    if (socket == NULL || (serves && web == NULL)) {
        transport_destroy(socket);
        return fail(STATUS_NO, &err);
    }
    Transport *transport = joined_create(socket, RELAY_CONNS);
    joined_set_second(transport, web);
    Relay *relay = relay_create(transport);
    interrupt_catch();
    fprintf(stderr, "Relaying on UDP port %d.\n", udp_port(socket));
    if (serves) {
        page.port = web_server_port(web);
        relay_set_page(relay, &page);
        fprintf(stderr, "Serving browsers on TCP port %d%s.\n", page.port,
                web_def.is_behind_proxy ? " of the loopback" : "");
    }
    serve(relay, socket, web);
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
            WEB_OPTIONS,
            {"--web-url", "URL",
             .help = "where a proxy on this machine offers that port, as by HTTPS"},
        },
};
