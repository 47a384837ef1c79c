#include "net/session.h"

#include "base/memory.h"
#include "base/text.h"
#include "net/transport/dns.h"
#include "net/transport/lan_discovery.h"
#include "net/transport/udp.h"

enum { CONNS_PER_IP = 12 }; /* leaves some for the party, whatever one stranger does */

struct Session {
    SessionDef def; /* its transport passes to the party */
    DnsLookup lookup;
    Party *party;
    Error failure;
    uint32_t own_ip;
    LanBeacon *beacon;
    Upnp *upnp;
};

static bool open_socket(SessionDef *def, Error *err)
{
    const UdpDef udp = {{IP_ANY, def->port}, PARTY_CONNS, .conns_per_ip = CONNS_PER_IP};
    def->transport = udp_create(&udp, err);
    if (def->transport != NULL) {
        def->port = udp_port(def->transport);
    }
    return def->transport != NULL;
}

Session *session_create(const SessionDef *def, double now, Error *err)
{
    SessionDef own = *def;
    if (own.transport == NULL && !open_socket(&own, err)) {
        return NULL;
    }
    if (own.hosts && (own.invite.by_relay || own.use_upnp) && own.invite.code.text[0] == '\0') {
        own.invite.code = code_generate();
    }
    typed_text_tidy(own.request.name, sizeof own.request.name, def->request.name);

    Session *session = NEW(Session, 1);
    session->def = own;
    if (!own.hosts || own.invite.by_relay) {
        session->lookup = dns_start(&own.invite.endpoint);
    }
    session_update(session, now);
    return session;
}

static void stop_advertising(Session *session)
{
    lan_beacon_destroy(session->beacon);
    upnp_close(session->upnp);
    session->beacon = NULL;
    session->upnp = NULL;
    session->own_ip = IP_ANY;
}

void session_destroy(Session *session)
{
    if (session == NULL) {
        return;
    }
    stop_advertising(session);
    dns_end(&session->lookup);
    party_destroy(session->party);
    transport_destroy(session->def.transport);
    free(session);
}

static void start_party(Session *session, Address address, double now)
{
    SessionDef *def = &session->def;
    const PartyDef party = {
        .transport = def->transport,
        .credentials = {def->version != NULL ? *def->version : version_current(),
                        code_secret(&def->invite.code)},
        .request = def->request,
        .hosts = def->hosts,
        .by_relay = def->invite.by_relay,
        .address = address,
        .typed = def->invite.endpoint,
    };
    session->party = party_create(&party, now);
    def->transport = NULL;
}

static void await_address(Session *session, double now)
{
    Address address;
    const DnsState state = dns_poll(&session->lookup, &address);
    if (state == DNS_FOUND) {
        start_party(session, address, now);
    } else if (state == DNS_FAILED) {
        error_set(&session->failure,
                  "Cannot find \"%s\". Check the spelling, and that you are online.",
                  session->def.invite.endpoint.host);
    }
}

static bool hosts_directly(const Session *session)
{
    return session->party != NULL && party_state(session->party) == PARTY_HOSTING &&
           !session->def.invite.by_relay;
}

static LanGame lan_game_of(const Session *session)
{
    const SessionDef *def = &session->def;
    LanGame game = {
        .version = version_current(),
        .address.port = def->port,
        .players = hero_set_size(roster_humans(party_roster(session->party))),
        .has_code = def->invite.code.text[0] != '\0',
        .playing = party_attempt(session->party).playing,
    };
    text_copy(game.host, sizeof game.host, def->request.name);
    return game;
}

static void advertise(Session *session, double now)
{
    const SessionDef *def = &session->def;
    if (session->own_ip == IP_ANY) {
        const bool use_upnp = def->use_upnp && def->invite.code.text[0] != '\0';
        session->own_ip = def->announce || use_upnp ? lan_own_ip() : IP_LOOPBACK;
        session->beacon = def->announce ? lan_beacon_create() : NULL;
        session->upnp = use_upnp ? upnp_open(def->port) : NULL;
    }
    if (session->beacon != NULL) {
        const LanGame game = lan_game_of(session);
        lan_beacon_update(session->beacon, &game, now);
    }
    if (session->upnp != NULL) {
        upnp_update(session->upnp, now);
    }
}

void session_update(Session *session, double now)
{
    if (session->party == NULL) {
        await_address(session, now);
    }
    if (session->party != NULL) {
        party_receive(session->party, now);
    }
    if (hosts_directly(session)) {
        advertise(session, now);
    } else {
        stop_advertising(session);
    }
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

Invite session_invite(const Session *session)
{
    Invite invite = session->def.invite;
    if (hosts_directly(session)) {
        const bool known = session->upnp != NULL && upnp_address(session->upnp).ip != IP_ANY;
        invite.endpoint = address_endpoint(known ? upnp_address(session->upnp)
                                                 : (Address){session->own_ip, session->def.port});
    } else if (!invite.by_relay && session->party != NULL &&
               party_state(session->party) == PARTY_VISITING) {
        const Roster *roster = party_roster(session->party);
        if (roster->term > 0) {
            invite.endpoint = address_endpoint(roster->members[roster->host].address);
        }
    }
    return invite;
}

Advice session_advice(const Session *session)
{
    const SessionDef *def = &session->def;
    Advice advice = {0};
    if (session->upnp != NULL) {
        const UpnpState state = upnp_state(session->upnp);
        advice.blocked = state != UPNP_ASKING && state != UPNP_OPEN;
        advice.words = upnp_advice(state, def->port);
    } else if (hosts_directly(session) && def->invite.code.text[0] == '\0') {
        error_set(&advice.words, "Anyone on your network can join, on UDP port %d.", def->port);
    } else if (hosts_directly(session)) {
        error_set(&advice.words, "Anyone with the code who can reach UDP port %d can join.",
                  def->port);
    } else if (session->party != NULL && party_state(session->party) == PARTY_HOSTING) {
        error_set(&advice.words, "Anyone with the invite can join, through the relay at %s.",
                  endpoint_text(&def->invite.endpoint).text);
    }
    return advice;
}
