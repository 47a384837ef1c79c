#include "cli/commands.h"
#include "cli/peer.h"
#include "cli/web_options.h"

static Status run_host(const Arguments *arguments)
{
    const bool by_relay = argument_given(arguments, "--relay");
    SessionDef def = {
        .hosts = true,
        .port = argument_int(arguments, "--port", by_relay ? 0 : GAME_PORT),
        .announce = argument_given(arguments, "--lan") || !argument_given(arguments, "--headless"),
        .asks_router = argument_given(arguments, "--upnp"),
        .takes_browsers = argument_given(arguments, "--web-port"),
        .web_port = argument_int(arguments, "--web-port", 0),
    };
    Error err;
    const char *address = argument_text(arguments, "--address");
    if (by_relay && (def.asks_router || argument_given(arguments, "--lan") || address != NULL)) {
        error_set(&err, "a party on a relay has no port for --lan, --upnp or --address to offer");
        return cli_fail_usage(arguments, &err);
    }
    if (by_relay && def.takes_browsers) {
        error_set(&err, "at a relay, browsers are served by the relay: give --web-port to that");
        return cli_fail_usage(arguments, &err);
    }
    Path web_folder;
    def.web_folder = web_folder.text;
    const bool is_sound = peer_read_options(arguments, &def, &err) &&
                          web_read_folder(arguments, &web_folder, &err) &&
                          (address == NULL || endpoint_parse(address, 0, &def.address, &err));
    return is_sound ? peer_run(arguments, &def) : cli_fail_usage(arguments, &err);
}

const Subcommand HOST_COMMAND = {
    .name = "host",
    .summary = "Hosts a party, for friends to join.",
    .run = run_host,
    .options =
        {
            {"--port", "P", "the UDP port (default 24817; 0 takes any free one)", .max = PORT_MAX},
            {"--room", "ROOM", "a room, or a folder of them (default: the first set)",
             .reads = FILE_ROOM},
            {"--upnp", .help = "ask the router to open the port, by UPnP or NAT-PMP"},
            {"--address", "ADDR", .help = "the address to put in the invite (HOST or HOST:PORT)"},
            WEB_OPTIONS,
            PEER_OPTIONS,
            {"--peers", "N", "headless: start once N peers, this one included, are in", .min = 1,
             .max = MEMBER_CAPACITY},
            {"--lan", .help = "headless: list the game on the local network"},
        },
};
