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
    } else if (session_state(session) == PARTY_SEARCHING) {
        error_set(&words, "%s Looking for the party.",
                  party_host_went_silent(session->party)
                      ? "Contact is lost: either your connection is down, or the host has left."
                      : "The host has left.");
    } else if (session->spare == SPARE_WAITING) {
        error_set(&words, "Asking your router to open UDP port %d.", session->def.port);
    } else if (session->awaits_knock) {
        return knock_status(session);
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

Advice session_advice(const Session *session)
{
    const PartyState state = session_state(session);
    Advice advice = {0};
    if (state != PARTY_HOSTING && state != PARTY_VISITING) {
        return advice;
    }
    if (session_hosts_directly(session)) {
        return direct_advice(session);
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
