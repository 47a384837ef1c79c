#include "net/session_internal.h"

static Address host_address(const Session *session)
{
    const Roster *roster = party_roster(session->party);
    return roster->members[roster->host].address;
}

bool session_has_public_interface(const Session *session)
{
    bool has_one = false;
    for (int i = 0; i < session->interfaces.count; i++) {
        has_one = has_one || !address_is_private((Address){.ip = session->interfaces.items[i].ip});
    }
    return has_one;
}

bool session_has_invited_host(const Session *session)
{
    const Invite *invite = &session->def.invite;
    const Address host = host_address(session);
    bool is_named = address_same(host, session->found) || address_same(host, invite->punch);
    for (int i = 0; i < invite->other_count; i++) {
        is_named = is_named || address_same(host, invite->others[i]);
    }
    return is_named && !ip_is_loopback(host.ip);
}

/* A party without a code would turn away whoever came by a public one. */
static void add_interfaces(const Session *session, int port, Invite *invite)
{
    for (int i = 0; i < session->interfaces.count; i++) {
        const Address address = {session->interfaces.items[i].ip, port};
        if (session->secret.has_code || address_is_private(address)) {
            invite_add(invite, address);
        }
    }
    if (invite->endpoint.host[0] == '\0') {
        invite_add(invite, (Address){IP_LOOPBACK, port});
    }
}

static Invite own_invite(const Session *session)
{
    const SessionDef *def = &session->def;
    Invite invite = {def->address, .code = def->invite.code};
    if (session_router_is_open(session)) {
        invite_add(&invite, mapping_status(session->mapping).outside);
    }
    add_interfaces(session, def->port, &invite);
    if (session_is_punching(session)) {
        invite.punch = punch_status(session->punch).own;
    }
    if (session->server != NULL) {
        const Endpoint server = session_page_server(session);
        invite.page = page_url_at(&server);
    }
    return invite;
}

/* It stays a link only while that is known to work, and a guest cannot know that of a host. */
static Invite given_invite(const Session *session)
{
    Invite invite = session->def.invite;
    const bool is_link = session->def.takes_browsers ||
                         (invite.page.text[0] != '\0' && session_state(session) != PARTY_HOSTING);
    invite.page = is_link ? session_relay_page(session) : (PageUrl){""};
    return invite;
}

Invite session_invite(const Session *session)
{
    if (session->is_in_browser) {
        return session->def.invite;
    }
    if (session_hosts_directly(session)) {
        return own_invite(session);
    }
    if (session->def.invite.by_relay || session_state(session) != PARTY_VISITING ||
        session_has_invited_host(session)) {
        return given_invite(session);
    }
    Invite invite = {.code = session->def.invite.code};
    const Address host = host_address(session);
    if (ip_is_loopback(host.ip)) {
        add_interfaces(session, host.port, &invite);
    } else {
        invite_add(&invite, host);
    }
    return invite;
}

/* Any member who answers sends the caller on to the host. */
Invite session_way_back(const Session *session)
{
    const Invite *given = &session->def.invite;
    if (given->by_relay || session->is_in_browser || session->party == NULL) {
        return *given;
    }
    /* The name that was given may outlast the address. */
    Invite invite = {session->def.hosts ? (Endpoint){"", 0} : given->endpoint, .code = given->code};
    const Roster *roster = party_roster(session->party);
    for (int i = 0; i < COUNT_OF(roster->members); i++) {
        if (i != party_me(session->party) && roster->members[i].presence != MEMBER_VACANT) {
            invite_add(&invite, roster->members[i].address);
        }
    }
    for (int i = 0; i < given->other_count; i++) {
        invite_add(&invite, given->others[i]);
    }
    invite.punch = given->punch;
    return invite;
}
