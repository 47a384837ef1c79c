#include "base/memory.h"
#include "base/text.h"
#include "net/session_internal.h"
#include "net/transport/joined.h"
#include "net/web/web_client.h"

enum { CONNS_PER_IP = 12 }; /* leaves some for the party, whatever one stranger does */

static const double SCAN_SECONDS = 1;
static const double NEARBY_SECONDS = 3; /* for a host on this network to answer, with no punch */

static bool open_socket(Session *session, Error *err)
{
    SessionDef *def = &session->def;
    const UdpDef udp = {{IP_ANY, def->port}, PARTY_CONNS, .conns_per_ip = CONNS_PER_IP};
    session->socket = udp_create(&udp, err);
    session->joined = session->socket != NULL ? joined_create(session->socket, PARTY_CONNS) : NULL;
    def->transport = session->joined;
    if (session->socket != NULL) {
        def->port = udp_port(session->socket);
    }
    return session->socket != NULL;
}

/* A browser has no use for a link's other addresses, or for any way of being found. */
static bool open_web_socket(Session *session, WebSocket *socket, Error *err)
{
    const SessionDef given = session->def;
    if (given.hosts || given.invite.page.text[0] == '\0') {
        socket->destroy(socket);
        return error_set(err, "A browser joins by a link. Ask the host to turn on \"Friends may "
                              "join from a browser\", and to send the invite again.");
    }
    session->def = (SessionDef){
        .invite = given.invite,
        .request = given.request,
        .transport = web_client_create(socket, &given.invite.page),
        .version = given.version,
    };
    session->is_in_browser = true;
    session->found = WEB_SERVER_ADDRESS;
    return true;
}

static bool open_transport(Session *session, Error *err)
{
    const SessionDef *def = &session->def;
    if (def->transport != NULL) {
        return true;
    }
    WebSocket *socket = def->web_socket != NULL ? def->web_socket : web_socket_create();
    if (socket != NULL) {
        return open_web_socket(session, socket, err);
    }
    return open_socket(session, err) &&
           (!def->takes_browsers || def->invite.by_relay || session_open_server(session, err));
}

static bool leads_to_internet(const SessionDef *def)
{
    Address typed;
    const bool is_private = endpoint_address(&def->address, &typed) && address_is_private(typed);
    return def->invite.by_relay || def->asks_router || def->takes_browsers ||
           def->stun.host[0] != '\0' || (def->address.host[0] != '\0' && !is_private);
}

static void look_up(Session *session)
{
    session->lookup = dns_start(&session->def.invite.endpoint);
    session->is_looking_up = true;
}

static void start_party(Session *session)
{
    SessionDef *def = &session->def;
    const PartyDef party = {
        .transport = def->transport,
        .credentials = {def->version != NULL ? *def->version : version_current(), session->secret},
        .request = def->request,
        .hosts = def->hosts,
        .by_relay = def->invite.by_relay,
        .in_browser = session->is_in_browser,
        .address = session->found,
        .typed = def->invite.endpoint,
    };
    session->party = party_create(&party, session->now);
    def->transport = NULL;
    for (int i = 0; i < def->invite.other_count; i++) {
        party_call(session->party, def->invite.others[i]);
    }
}

Session *session_create(const SessionDef *def, double now, Error *err)
{
    Session *session = NEW(Session, 1);
    SessionDef *own = &session->def;
    *own = *def;
    session->now = now;
    session->web_folder = path_format("%s", def->web_folder != NULL ? def->web_folder : "web");
    if (!open_transport(session, err)) {
        session_destroy(session);
        return NULL;
    }
    if (own->hosts && leads_to_internet(own) && own->invite.code.text[0] == '\0') {
        own->invite.code = code_generate();
    }
    typed_text_tidy(own->request.name, sizeof own->request.name, def->request.name);
    session->secret = code_secret(&own->invite.code);
    session->awaits_knock = !own->hosts && own->invite.punch.port != 0 && !session->is_in_browser;
    session_set_address(session, &def->address);
    if (session->is_in_browser) {
        start_party(session);
    } else if (!own->hosts || own->invite.by_relay) {
        look_up(session);
    } else if (own->asks_router && own->spare_relay.host[0] != '\0' &&
               own->address.host[0] == '\0') {
        session->spare = SPARE_WAITING;
    }
    if (own->stun.host[0] != '\0' && (own->hosts || session->awaits_knock)) {
        session_punch(session, &def->stun);
    }
    session_update(session, now);
    return session;
}

void session_destroy(Session *session)
{
    if (session == NULL) {
        return;
    }
    lan_beacon_destroy(session->beacon);
    punch_destroy(session->punch);
    dns_end(&session->lookup);
    party_destroy(session->party);
    transport_destroy(session->def.transport);
    mapping_close(session->mapping); /* last, as the farewells go through it */
    mapping_close(session->web_mapping);
    free(session);
}

/* An invite's other addresses do not wait for its name to be looked up. */
static void await_address(Session *session)
{
    const Invite *invite = &session->def.invite;
    Address address;
    const DnsState state = dns_poll(&session->lookup, &address);
    session->is_looking_up = state == DNS_BUSY;
    session->found = state == DNS_FOUND ? address : (Address){0};
    if (session->party != NULL) {
        if (state == DNS_FOUND) {
            party_call(session->party, address);
        }
    } else if (state == DNS_FOUND || invite->other_count > 0 || session->awaits_knock) {
        start_party(session);
    } else if (state == DNS_FAILED) {
        error_set(&session->failure,
                  "Cannot find \"%s\". Check the spelling, and that you are online.",
                  invite->endpoint.host);
    }
}

static void weigh_spare_relay(Session *session)
{
    SessionDef *def = &session->def;
    if (session->spare == SPARE_WAITING) {
        if (session_router_is_open(session) || session_has_public_interface(session)) {
            session->spare = SPARE_UNUSED;
        } else if (session->mapping != NULL &&
                   mapping_status(session->mapping).state != MAPPING_ASKING) {
            session->spare = SPARE_CALLED;
            def->invite.by_relay = true;
            def->invite.endpoint = def->spare_relay;
            look_up(session);
        }
    } else if (session->spare == SPARE_CALLED && session_state(session) == PARTY_HOSTING) {
        session->spare = SPARE_UNUSED;
    } else if (session->spare == SPARE_CALLED && session_failure(session) != NULL) {
        session->spare = SPARE_FAILED;
        session->failure = (Error){""};
        session->found = (Address){0};
        def->invite.by_relay = false;
        party_destroy(session->party);
        session->party = NULL;
        if (def->transport == NULL) {
            open_socket(session, &session->failure);
        }
    }
}

static void mind_router(Session *session)
{
    const bool is_undecided = session->spare == SPARE_WAITING || session->spare == SPARE_CALLED;
    if (!session->def.asks_router || !session->secret.has_code ||
        !(session_hosts_directly(session) || is_undecided)) {
        mapping_close(session->mapping);
        session->mapping = NULL;
        return;
    }
    if (session->mapping == NULL) {
        session->mapping = mapping_open(session->def.port, PORT_UDP);
    }
    mapping_update(session->mapping, session->now);
}

static LanGame lan_game_of(const Session *session)
{
    const SessionDef *def = &session->def;
    LanGame game = {
        .version = version_current(),
        .address.port = def->port,
        .players = hero_set_size(roster_humans(party_roster(session->party))),
        .has_code = session->secret.has_code,
        .playing = party_attempt(session->party).playing,
        .id = party_roster(session->party)->id,
        .code = def->announces_code ? def->invite.code : (JoinCode){""},
        .relay = def->invite.by_relay ? def->invite.endpoint : (Endpoint){"", 0},
    };
    text_copy(game.host, sizeof game.host, def->request.name);
    return game;
}

static void mind_beacon(Session *session)
{
    const SessionDef *def = &session->def;
    if (!def->announce || session_state(session) != PARTY_HOSTING ||
        (def->invite.by_relay && !def->announces_code)) {
        lan_beacon_destroy(session->beacon);
        session->beacon = NULL;
        return;
    }
    if (session->beacon == NULL) {
        session->beacon = lan_beacon_create();
    }
    const LanGame game = lan_game_of(session);
    lan_beacon_update(session->beacon, &game, &session->interfaces, session->now);
}

static void await_knock(Session *session)
{
    const PunchStatus status = punch_status(session->punch);
    if (status.host.port != 0) {
        session->awaits_knock = false;
        party_call(session->party, status.host);
    } else if (status.stun > STUN_KNOWN &&
               session->now > session->punch_began_at + NEARBY_SECONDS) {
        party_fail(session->party, session_stun_failure(session).text);
    }
}

static void mind_punch(Session *session)
{
    const PartyState state = session_state(session);
    session->awaits_knock = session->awaits_knock && state == PARTY_CONNECTING;
    if (state == PARTY_FAILED || (state == PARTY_VISITING && !session->def.hosts)) {
        punch_destroy(session->punch);
        session->punch = NULL;
    }
    if (session->punch != NULL) {
        punch_update(session->punch, session->now);
        if (session->awaits_knock) {
            await_knock(session);
        }
    }
}

static void scan_interfaces(Session *session)
{
    const bool is_searching = session_state(session) == PARTY_SEARCHING;
    session->is_offline = session->is_offline && is_searching;
    if (session->socket == NULL || (session->now < session->scan_at && !is_searching)) {
        return;
    }
    session->scan_at = session->now + SCAN_SECONDS;
    session->interfaces = interfaces_list();
    if (is_searching) {
        const Roster *roster = party_roster(session->party);
        session->is_offline = !interfaces_lead_to(
            &session->interfaces,
            session->def.invite.by_relay ? session->found : roster->members[roster->host].address);
    }
}

void session_update(Session *session, double now)
{
    session->now = now;
    if (session->is_looking_up) {
        await_address(session);
    }
    if (session->party != NULL) {
        party_set_patient(session->party, session->awaits_knock || session->is_offline);
        party_receive(session->party, now);
    }
    scan_interfaces(session);
    weigh_spare_relay(session);
    if (session->party == NULL && session->def.hosts && !session->def.invite.by_relay &&
        session->spare != SPARE_WAITING && session_failure(session) == NULL) {
        start_party(session);
    }
    mind_router(session);
    session_mind_browsers(session);
    mind_beacon(session);
    mind_punch(session);
}

Party *session_party(const Session *session)
{
    return session->party;
}

const char *session_failure(const Session *session)
{
    const char *failure =
        session->party != NULL ? party_failure(session->party) : session->failure.text;
    return failure[0] != '\0' ? failure : NULL;
}

int session_port(const Session *session)
{
    return session->def.port;
}

Ways session_ways(const Session *session)
{
    const bool has_means = session->socket != NULL && session->secret.has_code;
    Ways ways = {.can_widen = has_means && session_hosts_directly(session),
                 .asks_router = session->def.asks_router};
    if (session->punch == NULL) {
        ways.can_punch = ways.can_widen || (has_means && session->awaits_knock);
    } else {
        ways.can_punch = ways.can_widen && punch_status(session->punch).stun > STUN_KNOWN;
        ways.public_ip = punch_status(session->punch).own.ip;
    }
    if (ways.public_ip == IP_ANY && session->mapping != NULL) {
        ways.public_ip = mapping_status(session->mapping).outside.ip;
    }
    return ways;
}

void session_ask_router(Session *session)
{
    session->def.asks_router = true;
}

void session_set_address(Session *session, const Endpoint *address)
{
    session->def.address = *address;
    session->def.address.port = address->port != 0 ? address->port : session->def.port;
    if (address->host[0] != '\0' && session->punch != NULL &&
        punch_status(session->punch).open == 0) {
        punch_destroy(session->punch);
        session->punch = NULL;
    }
}

void session_punch(Session *session, const Endpoint *stun)
{
    assert(session->socket != NULL);
    punch_destroy(session->punch);
    session->def.stun = *stun;
    session->punch = punch_create(session->socket, stun, &session->secret, session->now);
    session->punch_began_at = session->now;
    if (session->awaits_knock) {
        punch_await_host(session->punch, session->def.invite.punch);
    }
}

ReplyText session_reply(const Session *session)
{
    return session->awaits_knock && session_is_punching(session)
               ? reply_text(punch_status(session->punch).own, &session->secret)
               : (ReplyText){""};
}

bool session_takes_replies(const Session *session)
{
    return session_hosts_directly(session) && session_is_punching(session);
}

bool session_take_replies(Session *session, const char *text, Error *err)
{
    if (!session_takes_replies(session)) {
        return error_set(err, "This party is not waiting for replies.");
    }
    bool is_taken = false;
    error_set(err, "There is no reply in that. One begins with \"reply-\": copy your friend's.");
    for (Address guest; reply_next(&text, &session->secret, &guest);) {
        if (guest.port != 0) {
            punch_knock(session->punch, guest);
            is_taken = true;
        } else {
            error_set(err, "That reply is mistyped, or answers another party's invite.");
        }
    }
    return is_taken;
}
