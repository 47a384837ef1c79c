#include "net/party/party_internal.h"

static const double CONNECT_SECONDS = 0.5, JOIN_SECONDS = 0.3;
static const double NO_ANSWER_SECONDS = 6; /* for a first join to hear anything */
static const double NO_PARTY_SECONDS = 2;  /* for a host that was started at the same moment */
static const double GIVE_UP_SECONDS = 30;
static const double TURN_SECONDS = 1.5;  /* for each peer to find a host or become one */
static const double MISSED_SECONDS = 60; /* a host looks this long for a party that left it */
static const double RETRY_SECONDS = 10;  /* a browser tries the host that served it for this long */

void party_call(Party *party, Address address)
{
    if (party->call_count < PARTY_CALLS) {
        party->calls[party->call_count++] = address;
        party->search.connect_at = party->now;
    }
}

void party_set_patient(Party *party, bool patient)
{
    party->patient = patient;
}

bool party_host_went_silent(const Party *party)
{
    return party->search.went_silent;
}

/* Several addresses may lead to one host, which would drop the first link for the second. So they
 * are called together, but asked one at a time. */
static bool asks_in_turn(const Party *party)
{
    return party->state == PARTY_CONNECTING && party->call_count > 1;
}

void search_send_join(Party *party, Peer *peer)
{
    if (asks_in_turn(party) && party->now < party->search.asking_until) {
        return;
    }
    party->search.asking_until = party->now + SILENCE_SECONDS;
    peer->join_at = party->now;
    peer_send(peer, &(Message){MESSAGE_JOIN, .join = {party->def.request, party_host_rank(party)}});
}

static int hosts_before_us(const Party *party)
{
    int successors = 0;
    for (int i = 0; i < party->me; i++) {
        successors += i != party->roster.host && roster_in_touch(&party->roster, i);
    }
    return successors;
}

/* A browser lets everyone else have a turn first, since a tab is easily closed or put to sleep. */
static double seconds_to_our_turn(const Party *party)
{
    if (party->def.in_browser && !party->def.by_relay) {
        return RETRY_SECONDS;
    }
    const int passed = party->def.in_browser ? roster_size(&party->roster) - 1 : 0;
    return TURN_SECONDS * (1 + passed + hosts_before_us(party));
}

static void wait_our_turn(Party *party, double extra_seconds)
{
    const double turn = party->now + extra_seconds + seconds_to_our_turn(party);
    party->search.take_over_at = real_max(party->search.take_over_at, turn);
}

void search_begin(Party *party, double extra_seconds)
{
    party->state = PARTY_SEARCHING;
    party->search = (HostSearch){.began_at = party->now};
    wait_our_turn(party, extra_seconds);
}

static void found_party(Party *party)
{
    uint32_t id = 0;
    secret_bytes(&id, sizeof id);
    party->roster = party->announced = roster_found(id | 1, &party->def.request);
    party->me = party->roster.host;
    party->state = PARTY_HOSTING;
    party_return_to_lobby(party);
}

void search_take_over(Party *party, bool is_handed_over)
{
    Roster *roster = &party->roster;
    unsigned expected = 0;
    for (int i = 0; i < MEMBER_CAPACITY; i++) {
        if (i != party->me && roster_in_touch(roster, i)) {
            /* Those before us in line would have answered by now. */
            expected |= is_handed_over || (i > party->me && i != roster->host) ? 1U << i : 0;
            roster->members[i].presence = MEMBER_AWAY;
            party->search.lost_at[i] = party->now;
        }
    }
    roster->members[party->me].presence = MEMBER_PRESENT;
    roster->host = party->me;
    roster->was_handed_over = is_handed_over;
    roster->term = int_min(roster->term + 1, 0xffff);
    party->roster_changed = true;
    party->state = PARTY_HOSTING;
    party->stalled = false;
    party->host_offset = 0;
    memset(party->unechoed, 0, sizeof party->unechoed);
    attempt_inherit(party, expected);
}

static bool is_missed(const Party *party, int member)
{
    if (member == party->me || party->roster.members[member].presence == MEMBER_VACANT) {
        return false;
    }
    const double lost_at = party->search.lost_at[member];
    /* One who took over and is alone may be the one who was cut off, and for any time. */
    const bool is_stranded = party->roster.term > 0 && roster_size(&party->roster) == 1;
    return party->state == PARTY_SEARCHING ||
           (party_hosts(party) && !roster_in_touch(&party->roster, member) && lost_at > 0 &&
            (is_stranded || party->now < lost_at + MISSED_SECONDS));
}

static void connect_round(Party *party)
{
    bool looking = party->state == PARTY_CONNECTING;
    for (int i = 0; i < MEMBER_CAPACITY; i++) {
        looking = looking || is_missed(party, i);
        if (!party->def.by_relay && is_missed(party, i)) {
            party_connect(party, party->roster.members[i].address);
        }
    }
    if (looking && party->def.by_relay) {
        const TunnelState tunnel = tunnel_state(party->def.transport);
        for (int i = 0; i < tunnel.neighbour_count; i++) {
            party_connect(party, tunnel.neighbours[i]);
        }
    } else if (party->state == PARTY_CONNECTING) {
        for (int i = 0; i < party->call_count; i++) {
            party_connect(party, party->calls[i]);
        }
    }
}

static void join_again(Party *party)
{
    FOR_EACH_PEER (peer, party) {
        const bool is_unasked = peer->link.stage == LINK_UNPROVEN && peer->join_at == 0;
        if (peer->connected && peer->link.client && peer->member == NO_MEMBER &&
            (peer->link.stage == LINK_TRUSTED || is_unasked) &&
            party->now > peer->join_at + JOIN_SECONDS) {
            search_send_join(party, peer);
        }
    }
}

static void blame_the_link(const Party *party, Error *err)
{
    error_set(
        err,
        "No answer from the %s at %s. Check that the party is still open, or ask for a new link.",
        party->def.by_relay ? "relay" : "host", party->def.typed.host);
}

static bool relay_objects(const Party *party, Error *err)
{
    const TunnelState tunnel = tunnel_state(party->def.transport);
    const EndpointText relay = endpoint_text(&party->def.typed);
    if (!tunnel.answered) {
        error_set(err,
                  "No answer from the relay at %s. Check the address, that the relay is running, "
                  "and that its firewall lets UDP port %d in.",
                  relay.text, party->def.typed.port);
        if (party->def.in_browser) {
            blame_the_link(party, err);
        }
        return party->now > NO_ANSWER_SECONDS;
    }
    switch (tunnel.answer) {
    case RELAY_ADMITTED:
        return false;
    case RELAY_OTHER_VERSION:
        error_set(err,
                  "The relay at %s runs a different version. Update it or the game, whichever "
                  "is older.",
                  relay.text);
        return true;
    case RELAY_NO_PARTY:
        error_set(err,
                  "Wrong code, or the host has left: the relay at %s has no party with this "
                  "code.",
                  relay.text);
        return party->now > NO_PARTY_SECONDS;
    case RELAY_CODE_IN_USE:
        error_set(err,
                  "A party with this code is already on the relay at %s. Join it, or choose "
                  "another code.",
                  relay.text);
        return true;
    default:
        error_set(err, "The party is full.");
        return true;
    }
}

static void update_first_join(Party *party)
{
    const HostSearch *search = &party->search;
    Error reason;
    if (party->def.by_relay && relay_objects(party, &reason)) {
        party_fail(party, reason.text);
    } else if (party->def.hosts) {
        if (!party->def.by_relay || tunnel_state(party->def.transport).inside) {
            found_party(party);
        }
    } else if (party->now - search->began_at >
               (search->answered ? GIVE_UP_SECONDS / 2 : NO_ANSWER_SECONDS)) {
        error_set(&reason,
                  "No answer from %s%s. Check that the party is still open. The host must let UDP "
                  "port %d through their router and firewall, or else choose \"More ways in\" in "
                  "their lobby and send a new invite.",
                  endpoint_text(&party->def.typed).text,
                  party->call_count > 1 ? " or the party's other addresses" : "",
                  party->def.typed.port);
        if (search->answered || party->def.by_relay) {
            error_set(&reason, "The party is there, but its host does not answer. Try again.");
        } else if (party->def.in_browser) {
            blame_the_link(party, &reason);
        }
        party_fail(party, search->complaint.text[0] != '\0' ? search->complaint.text : reason.text);
    }
}

static void update_migration(Party *party)
{
    if (party->patient || (party->def.by_relay && !tunnel_state(party->def.transport).inside)) {
        wait_our_turn(party, 0); /* The fault is on our side. */
    }
    if (party->now > party->search.take_over_at) {
        if (party->def.in_browser && !party->def.by_relay) {
            chat_add(&party->chat, NULL, NO_MEMBER,
                     "The host is gone, and a browser can reach nobody else. Play on with bots, or "
                     "ask for a new link.");
        } else if (party->search.went_silent) {
            chat_add(
                &party->chat, NULL, NO_MEMBER,
                "Contact is lost. If your own connection is down, the party will find you again.");
        }
        search_take_over(party, false);
    } else if (party->now > party->search.began_at + GIVE_UP_SECONDS) {
        party_fail(party,
                   "The connection to the party is lost. Check your network and join again.");
    }
}

void search_update(Party *party)
{
    if (party->patient) {
        party->search.began_at = party->now;
    }
    if (party->state == PARTY_CONNECTING) {
        update_first_join(party);
    } else if (party->state == PARTY_SEARCHING) {
        update_migration(party);
    }
    if (party->state == PARTY_FAILED || party->state == PARTY_VISITING) {
        return;
    }
    if (party->now >= party->search.connect_at) {
        party->search.connect_at = party->now + CONNECT_SECONDS;
        connect_round(party);
    }
    join_again(party);
}

/* On a relay, the one who objects may be just another newcomer. At a private address, it may be a
 * stranger on this network. */
static void give_up_on(Party *party, Peer *peer, const Error *complaint)
{
    party_drop(party, peer);
    if (party->state != PARTY_CONNECTING) {
        return;
    }
    party->search.complaint = *complaint;
    party->search.asking_until = 0;
    if (party->patient) {
        return;
    }
    FOR_EACH_PEER (other, party) {
        if (other->connected && other->link.client) {
            return;
        }
    }
    party_fail(party, complaint->text);
}

void search_on_link_error(Party *party, Peer *peer, LinkStatus status)
{
    const Credentials *ours = &party->def.credentials;
    const Greeting *theirs = &peer->link.theirs;
    Error complaint;
    if (!peer->link.client) {
        party_drop(party, peer);
        return;
    }
    if (status == LINK_OTHER_VERSION) {
        error_set(&complaint,
                  "The host has a different version of the game: %s (protocol %d), and you have %s "
                  "(protocol %d). Everyone needs the same one.",
                  theirs->version.release, theirs->version.protocol, ours->version.release,
                  ours->version.protocol);
    } else if (!theirs->has_code) {
        error_set(&complaint, "Wrong code: this party has none. Join without one.");
    } else if (!ours->secret.has_code) {
        error_set(&complaint, "This party needs a code. Ask the host for it, or for the invite.");
    } else {
        error_set(&complaint, "Wrong code. Check it with the host, or ask for the invite.");
    }
    give_up_on(party, peer, &complaint);
}

static const char *const FINAL_REFUSALS[REFUSAL_NOT_HOST] = {
    [REFUSAL_FULL] = "The party is full: there is no seat for you, and no place to watch from.",
    [REFUSAL_CLASS_TAKEN] = "Another player already has that class.",
    [REFUSAL_REMOVED] = "The host has removed you from this party.",
    [REFUSAL_NEEDS_CODE] =
        "A party without a code is for its own network only. Ask the host to set one.",
    [REFUSAL_OTHER_PARTY] = "The host has started another party.",
};

bool search_on_refusal(Party *party, Peer *from, const Message *message)
{
    const RefusalReason reason = message->refusal.reason;
    party->search.answered = true;
    party->search.asking_until = 0;
    if (reason < REFUSAL_NOT_HOST) {
        if (party_hosts(party) || (party->state == PARTY_SEARCHING && reason > REFUSAL_REMOVED)) {
            party_drop(party, from);
        } else {
            party_fail(party, FINAL_REFUSALS[reason]);
        }
    } else if (party_hosts(party)) {
        party_drop(party, from); /* It will be tried again for as long as it is missed. */
    } else if (reason != REFUSAL_NOT_HOST && party->state == PARTY_SEARCHING) {
        wait_our_turn(party, 0);
    }
    if (reason == REFUSAL_ELSEWHERE && !party->def.by_relay && party->state != PARTY_FAILED) {
        party_connect(party, message->refusal.host);
    }
    return true;
}

bool search_on_welcome(Party *party, Peer *from, const Message *message)
{
    const int host = message->roster.roster.host;
    if (!roster_has_guest(&message->roster.roster, message->roster.you)) {
        return false;
    }
    party_drop_all(party, from);
    party->state = PARTY_VISITING;
    party->me = message->roster.you;
    party->attempt.inherited = false;
    party->bundle.fetching = false;
    memset(party->unechoed, 0, sizeof party->unechoed);
    from->member = host;
    /* Nothing of the attempt is ours until the host has ordered it afresh. */
    party->attempt.scheduled = false;
    party->attempt.entered = false;
    party->attempt.schedule.started = false;
    cursor_skip(&from->cursor, &party->attempt.journal, ALL_LANES);
    FOR_EACH_LANE (seat) {
        party->attempt.writers[seat] = host;
    }
    return lobby_on_roster(party, from, message);
}
