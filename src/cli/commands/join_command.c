#include "app/screens.h"
#include "cli/commands.h"
#include "cli/open_window.h"
#include "cli/peer.h"

static bool read_invite(const Arguments *arguments, SessionDef *def, Error *err)
{
    if ((arguments->operand_count == 1) == argument_given(arguments, "--relay")) {
        return error_set(err, "needs either an address or invite, or --relay ADDR");
    }
    return (arguments->operand_count == 0 ||
            invite_parse(arguments->operands[0], &def->invite, err)) &&
           peer_read_options(arguments, def, err) &&
           (!def->invite.by_relay || def->invite.code.text[0] != '\0' ||
            error_set(err, "a party on a relay is found by its code: give --code CODE"));
}

static Status run_join(const Arguments *arguments)
{
    SessionDef def = {.request.insists = argument_given(arguments, "--watch")};
    Error err;
    return read_invite(arguments, &def, &err) ? peer_run(arguments, &def)
                                              : cli_fail_usage(arguments, &err);
}

/* After a click nobody reads standard error, so a fault in the invite is shown in the window. */
static Status run_invite(const Arguments *arguments)
{
    Error err;
    App *app = cli_open_window(&err);
    if (app == NULL) {
        return cli_fail(arguments, &err);
    }
    online_menu_open(app);
    online_join_invite(app, arguments->operands[0]);
    return cli_run_window(app);
}

const Subcommand INVITE_COMMAND = {.name = "", .run = run_invite};

const Subcommand JOIN_COMMAND = {
    .name = "join",
    .operands = "[ADDR[:PORT] | INVITE]",
    .max_operands = 1,
    .summary = "Joins a party, by its address, any text with its invite in it, or a relay.",
    .run = run_join,
    .options = {{"--watch", .help = "join as a spectator, with no hero"}, PEER_OPTIONS},
};
