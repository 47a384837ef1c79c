#include "cli/peer.h"

#include "app/online/party_link.h"
#include "cli/open_window.h"

static bool check_headless_options(const Arguments *arguments, Error *err)
{
    static const char *const names[] = {"--script", "--ticks", "--json", "--peers", "--record"};
    if (argument_given(arguments, "--headless")) {
        return argument_given(arguments, "--script") ||
               error_set(err, "--headless needs --script S");
    }
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (argument_given(arguments, names[i])) {
            return error_set(err, "%s works only with --headless", names[i]);
        }
    }
    return true;
}

bool peer_read_options(const Arguments *arguments, SessionDef *def, Error *err)
{
    const char *relay = argument_text(arguments, "--relay");
    const char *code = argument_text(arguments, "--code");
    const char *stun = argument_text(arguments, "--stun");
    const char *name = argument_text(arguments, "--name");
    typed_text_tidy(def->request.name, sizeof def->request.name, name != NULL ? name : "");
    def->invite.by_relay = def->invite.by_relay || relay != NULL;
    if (stun != NULL && relay != NULL) {
        return error_set(err, "a party on a relay has no use for --stun");
    }
    return check_headless_options(arguments, err) &&
           (stun == NULL || endpoint_parse(stun, STUN_PORT, &def->stun, err)) &&
           (relay == NULL || endpoint_parse(relay, RELAY_PORT, &def->invite.endpoint, err)) &&
           (code == NULL || code_parse(code, &def->invite.code, err));
}

Status peer_run(const Arguments *arguments, const SessionDef *def)
{
    if (argument_given(arguments, "--headless")) {
        return peer_run_headless(arguments, def);
    }
    const char *room = argument_text(arguments, "--room");
    Error err;
    RoomSet *set = room != NULL ? cli_load_set(room, &err) : NULL;
    App *app = room == NULL || set != NULL ? cli_open_window(&err) : NULL;
    if (app == NULL) {
        room_set_destroy(set);
    } else if (party_link_open(app, def, set, &err)) {
        return cli_run_window(app);
    }
    app_destroy(app);
    return cli_fail(arguments, &err);
}
