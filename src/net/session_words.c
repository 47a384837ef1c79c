#include "base/text.h"
#include "net/session_internal.h"

#define WAYS_ROUND "let another player host, meet at a relay, or share a VPN such as Tailscale."

/* A guest cannot tell a slow host from a hopeless router, so by then it is told of both. */
static const double DOUBT_SECONDS = 12;

Error session_stun_failure(const Session *session)
{
    Error words;
    if (punch_status(session->punch).stun == STUN_SILENT) {
        error_set(&words,
                  "No answer from the STUN server %s. Check that you are online, name another, "
                  "or else " WAYS_ROUND,
                  session->def.stun.host);
    } else {
        error_set(&words, "Connecting without a server cannot work here: your router picks a new "
                          "port for each friend. Instead, " WAYS_ROUND);
    }
    return words;
}

static Error knock_status(const Session *session)
{
    Error words;
    if (session->punch == NULL) {
        error_set(&words,
                  "The host's router opens no port, so you both have to knock. For that the game "
                  "asks a STUN server for your public address. The server sees only that address.");
    } else if (!session_is_punching(session)) {
        error_set(&words, "Asking %s for your public address.", session->def.stun.host);
    } else if (session->now < session->punch_began_at + DOUBT_SECONDS) {
        error_set(&words, "Send the host your reply. You are in as soon as they paste it.");
    } else {
        error_set(
            &words,
            "Still waiting for the host to paste your reply. If they have, connecting without "
            "a server cannot work between your routers. Then " WAYS_ROUND);
    }
    return words;
}

Error session_status(const Session *session)
{
    const Invite *invite = &session->def.invite;
    Error words;
    if (session->is_offline) {
        error_set(&words, "Your own network is down. You will be back in the party when it is.");
    } else if (session_state(session) == PARTY_SEARCHING && session->is_in_browser &&
               !invite->by_relay) {
        error_set(&words, "Contact with the host is lost. Trying again. If they have left, this "
                          "link has ended: the others can send you a new one.");
    } else if (session_state(session) == PARTY_SEARCHING) {
        error_set(&words, "%s Looking for the party.",
                  party_host_went_silent(session->party)
                      ? "Contact is lost: either your connection is down, or the host has left."
                      : "The host has left.");
    } else if (session->spare == SPARE_WAITING) {
        error_set(&words, "Asking your router to open UDP port %d.", session->def.port);
    } else if (session->awaits_knock) {
        return knock_status(session);
    } else if (session->is_in_browser) {
        error_set(&words, "Calling %s.", page_url_server(&invite->page).host);
    } else if (invite->punch.port != 0) {
        error_set(&words, "The host has knocked. Calling back.");
    } else {
        error_set(&words, "Calling %s%s%s.", invite->by_relay ? "the relay at " : "",
                  endpoint_text(&invite->endpoint).text,
                  invite->other_count > 0 ? " and the party's other addresses" : "");
    }
    return words;
}

static Advice punch_advice(const Session *session)
{
    const PunchStatus status = punch_status(session->punch);
    Advice advice = {INVITE_BY_REPLY, .blocked = status.failed > 0};
    if (status.stun == STUN_ASKING) {
        advice.range = INVITE_PENDING;
        error_set(&advice.words, "Asking %s for your public address.", session->def.stun.host);
    } else if (status.stun != STUN_KNOWN) {
        advice = (Advice){INVITE_NEARBY, true, session_stun_failure(session)};
    } else if (status.failed > 0) {
        error_set(&advice.words,
                  "A friend who replied has not got through. If they are still waiting, connecting "
                  "without a server cannot work between your routers. Instead, " WAYS_ROUND);
    } else if (status.knocking > 0) {
        error_set(&advice.words, "Knocking at your friend's router.");
    } else {
        error_set(&advice.words,
                  "Send your friends the invite. Each gets a reply to send back: paste it here.");
    }
    return advice;
}

static Advice closed_router_advice(const Session *session, MappingState state)
{
    static const char *const REASONS[MAPPING_OPEN] = {
        [MAPPING_ABSENT] = "does not answer UPnP or NAT-PMP",
        [MAPPING_FAULTY] = "has answered with an error for now",
        [MAPPING_REFUSED] = "would not open the port",
        [MAPPING_HIDDEN] = "is behind another, where the internet cannot reach it",
    };
    Advice advice = {INVITE_NEARBY, .blocked = true};
    const Phrase forward = phrase("forward UDP port %d, ", session->def.port);
    error_set(&advice.words,
              "Your router %s%s, so only your network can join. Connect without a server, %slet "
              "another player host, or use a relay or a VPN (Tailscale).",
              REASONS[state],
              session->spare == SPARE_FAILED ? ", and your relay cannot be used" : "",
              state != MAPPING_HIDDEN ? forward.text : "");
    return advice;
}

static Advice direct_advice(const Session *session)
{
    const SessionDef *def = &session->def;
    const MappingStatus router =
        session->mapping != NULL ? mapping_status(session->mapping) : (MappingStatus){0};
    Advice advice = {.range = INVITE_ANYWHERE};
    if (session->punch != NULL && router.state != MAPPING_OPEN) {
        advice = punch_advice(session);
    } else if (router.state == MAPPING_OPEN) {
        error_set(&advice.words,
                  "Your router has opened UDP port %d by %s. Send your friends the invite.",
                  router.outside.port, router.protocol);
    } else if (def->address.host[0] != '\0') {
        error_set(&advice.words,
                  "Friends can join if UDP port %d here gets what is sent to %s, the address that "
                  "you gave.",
                  def->port, endpoint_text(&def->address).text);
    } else if (session->socket != NULL && session->interfaces.count == 0) {
        advice = (Advice){INVITE_NONE, .blocked = true};
        error_set(&advice.words,
                  "This computer is on no network, so nobody else can reach UDP port %d.",
                  def->port);
    } else if (session->secret.has_code && session_has_public_interface(session)) {
        error_set(&advice.words,
                  "Anyone with the invite can join, if your firewall lets UDP port "
                  "%d in.",
                  def->port);
    } else if (session->mapping == NULL) {
        advice.range = INVITE_NEARBY;
        error_set(&advice.words, "Anyone on your network or VPN%s can join, on UDP port %d.",
                  session->secret.has_code ? " who has the code" : "", def->port);
    } else if (router.state == MAPPING_ASKING) {
        advice.range = INVITE_PENDING;
        error_set(&advice.words, "Asking your router to open UDP port %d.", def->port);
    } else {
        advice = closed_router_advice(session, router.state);
    }
    return advice;
}

static InviteRange range_of(const Invite *invite)
{
    Address first;
    const bool is_dotted = endpoint_address(&invite->endpoint, &first);
    return invite->punch.port != 0                    ? INVITE_BY_REPLY
           : !is_dotted || !address_is_private(first) ? INVITE_ANYWHERE
           : ip_is_loopback(first.ip)                 ? INVITE_NONE
                                                      : INVITE_NEARBY;
}

/* A link reaches as far as its page does, though the installed game may get further by it. */
static Advice link_advice(const Session *session)
{
    const Advice by_udp = direct_advice(session);
    const MappingState router = session_web_router(session).state;
    const Invite page = {.endpoint = session_page_server(session)};
    const int port = session->def.web_port;
    Advice advice = {.range = range_of(&page)};
    if (by_udp.range == INVITE_PENDING ||
        (by_udp.range == INVITE_NONE && advice.range == INVITE_NONE)) {
        advice = by_udp;
    } else if (session->def.address.host[0] != '\0') {
        error_set(&advice.words,
                  "Friends can join if UDP port %d and TCP port %d here get what is sent to %s, "
                  "the address that you gave.",
                  session->def.port, port, session->def.address.host);
    } else if (router == MAPPING_OPEN) {
        error_set(&advice.words,
                  "Your router has opened TCP port %d for browsers. Send your friends the link.",
                  page.endpoint.port);
    } else if (advice.range == INVITE_ANYWHERE) {
        error_set(
            &advice.words,
            "Anyone with the link can join, if your firewall lets UDP port %d and TCP port %d in.",
            session->def.port, port);
    } else if (router == MAPPING_ASKING) {
        advice.range = INVITE_PENDING;
        error_set(&advice.words, "Asking your router to open TCP port %d.", port);
    } else if (by_udp.range > INVITE_NEARBY) {
        advice.blocked = true;
        error_set(&advice.words,
                  "Browsers can join only on your network or VPN, as TCP port %d is closed. For "
                  "the installed game: %s",
                  port, by_udp.words.text);
    } else if (session->def.asks_router) {
        advice.blocked = true;
        error_set(&advice.words,
                  "Your router opens no port, so only your network or VPN can join. Forward UDP "
                  "port %d and TCP port %d, or use a relay that serves the page.",
                  session->def.port, port);
    } else {
        error_set(&advice.words,
                  "Anyone on your network or VPN who has the link can join, on UDP port %d or TCP "
                  "port %d.",
                  session->def.port, port);
    }
    return advice;
}

/* For a browser that a host serves. */
static Advice served_advice(const Session *session)
{
    const Invite page = {.endpoint = page_url_server(&session->def.invite.page)};
    Advice advice = {.range = range_of(&page)};
    if (session_state(session) == PARTY_HOSTING) {
        advice = (Advice){INVITE_NONE, .blocked = true};
        error_set(&advice.words,
                  "The host is gone, and a browser can reach nobody else. You are back in if they "
                  "return. Until then play with bots, or ask for a new link.");
    } else {
        error_set(&advice.words,
                  "You play through the host's computer. If they leave, you will need a new link.");
    }
    return advice;
}

Advice session_advice(const Session *session)
{
    const PartyState state = session_state(session);
    Advice advice = {0};
    if (state != PARTY_HOSTING && state != PARTY_VISITING) {
        return advice;
    }
    if (session->is_in_browser && !session->def.invite.by_relay) {
        return served_advice(session);
    }
    if (session_hosts_directly(session)) {
        return session->server != NULL ? link_advice(session) : direct_advice(session);
    }
    const Invite invite = session_invite(session);
    advice.range = invite.by_relay ? INVITE_ANYWHERE : range_of(&invite);
    if (state == PARTY_HOSTING) {
        error_set(&advice.words, "Anyone with the invite can join, through the relay at %s.",
                  endpoint_text(&invite.endpoint).text);
    } else if (!invite.by_relay && advice.range == INVITE_ANYWHERE &&
               party_roster(session->party)->term > 0 && !session_has_invited_host(session)) {
        advice.range = INVITE_NONE; /* Its router lets us in, which says nothing of others. */
        error_set(&advice.words, "The host has changed, so invites now come from the new one.");
    }
    return advice;
}
