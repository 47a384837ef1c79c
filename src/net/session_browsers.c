#include "net/session_internal.h"
#include "net/transport/joined.h"
#include "net/web/site.h"
#include "net/web/web_server.h"

enum {
    BROWSER_CONNS = 12, /* of PARTY_CONNS, which leaves some for UDP whatever browsers do */
    BROWSERS_PER_IP = MEMBER_CAPACITY,
    VISITORS = 64,
};

bool session_open_server(Session *session, Error *err)
{
    const WebServerDef def = {session->def.web_port, session->web_folder.text, BROWSER_CONNS,
                              BROWSERS_PER_IP, .visitors = VISITORS};
    session->server = web_server_create(&def, err);
    joined_set_second(session->joined, session->server);
    if (session->server != NULL) {
        session->def.web_port = web_server_port(session->server);
    }
    return session->server != NULL;
}

/* One who hands the party over stops serving, as its browsers could not follow it anyway. */
void session_mind_browsers(Session *session)
{
    SessionDef *def = &session->def;
    const bool is_opening = def->hosts && session_state(session) == PARTY_CONNECTING;
    const bool serves = def->takes_browsers && session->joined != NULL && !def->invite.by_relay &&
                        (is_opening || session_hosts_directly(session));
    if (serves && session->server == NULL) {
        def->takes_browsers = session_open_server(session, IGNORE_ERROR);
    } else if (!serves && session->server != NULL) {
        joined_set_second(session->joined, NULL);
        session->server = NULL;
    }
    if (session->server == NULL || !def->asks_router) {
        mapping_close(session->web_mapping);
        session->web_mapping = NULL;
        return;
    }
    if (session->web_mapping == NULL) {
        session->web_mapping = mapping_open(def->web_port, PORT_TCP);
    }
    mapping_update(session->web_mapping, session->now);
}

static bool relay_page(const Session *session, PageUrl *url, Error *err)
{
    const RelayPage page =
        session->party != NULL ? party_relay_page(session->party) : (RelayPage){0};
    const Version own = version_current();
    if (page.port == 0) {
        return error_set(err, "Your relay serves no page. Its keeper can turn that on.");
    }
    if (!version_same(&page.version, &own)) {
        return error_set(err, "Your relay serves the page of another version of the game.");
    }
    Endpoint server = session->def.invite.endpoint;
    server.port = page.port;
    *url = page.url.text[0] != '\0' ? page.url : page_url_at(&server);
    return true;
}

PageUrl session_relay_page(const Session *session)
{
    PageUrl url = {""};
    relay_page(session, &url, IGNORE_ERROR);
    return url;
}

Endpoint session_page_server(const Session *session)
{
    Endpoint given = session->def.address;
    given.port = session->def.web_port;
    if (given.host[0] != '\0') {
        return given;
    }
    const MappingStatus router = session_web_router(session);
    if (router.state == MAPPING_OPEN) {
        return address_endpoint(router.outside);
    }
    Address best = {IP_LOOPBACK, given.port};
    for (int i = session->interfaces.count - 1; i >= 0; i--) {
        const Address address = {session->interfaces.items[i].ip, given.port};
        best = address_is_private(best) || !address_is_private(address) ? address : best;
    }
    return address_endpoint(best);
}

bool session_decides_on_browsers(const Session *session)
{
    return session_state(session) == PARTY_HOSTING && session->joined != NULL;
}

static bool may_take_browsers(const Session *session, Error *err)
{
    if (!session_decides_on_browsers(session)) {
        return error_set(err, "Only a host with the installed game can let browsers in.");
    }
    if (session->def.invite.by_relay) {
        return relay_page(session, &(PageUrl){""}, err);
    }
    if (!site_check(session->web_folder.text, err)) {
        return false;
    }
    return session->secret.has_code || roster_size(party_roster(session->party)) == 1 ||
           error_set(err, "A browser needs a code, and this party met without one. Host again, "
                          "and turn this on before anyone joins.");
}

bool session_takes_browsers(const Session *session)
{
    return session->def.takes_browsers;
}

bool session_take_browsers(Session *session, bool is_wanted, Error *err)
{
    SessionDef *def = &session->def;
    if (is_wanted && !may_take_browsers(session, err)) {
        return false;
    }
    if (is_wanted && !def->invite.by_relay && session->server == NULL) {
        def->web_port = def->web_port != 0 ? def->web_port : def->port;
        if (!session_open_server(session, IGNORE_ERROR)) {
            def->web_port = 0;
        }
        if (session->server == NULL && !session_open_server(session, err)) {
            return false;
        }
    }
    if (is_wanted && !session->secret.has_code) {
        def->invite.code = code_generate();
        session->secret = code_secret(&def->invite.code);
        party_set_secret(session->party, &session->secret);
    }
    def->takes_browsers = is_wanted;
    session_mind_browsers(session);
    return true;
}
