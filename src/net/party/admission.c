#include "net/party/party_internal.h"

/* A member heard this long after a join request is not its sender, back from a crash. */
static const double PROOF_OF_LIFE_SECONDS = 0.4;
static const double RECENTLY_SECONDS = 1;

HostRank party_host_rank(const Party *party)
{
    const Roster *roster = &party->roster;
    return (HostRank){roster->id,     party->me,           party_hosts(party),
                      party->stalled, roster_size(roster), roster->term};
}

/* The larger half of a split party carries on. Of equals, the older has played on without a break,
 * unless it was the one asleep. */
static bool outranks(HostRank a, HostRank b)
{
    if (a.size != b.size) {
        return a.size > b.size;
    }
    if (a.stalled != b.stalled) {
        return b.stalled;
    }
    return a.term != b.term ? a.term < b.term : a.member < b.member;
}

static void refuse(Party *party, Peer *caller, RefusalReason reason)
{
    Message message = {MESSAGE_REFUSAL, .refusal = {.reason = reason}};
    if (reason == REFUSAL_ELSEWHERE) {
        message.refusal.host = party_peer(party, party->roster.host)->link.address;
    }
    peer_send(caller, &message);
    if (reason < REFUSAL_NOT_HOST) {
        party_drop(party, caller);
    }
}

static RefusalReason reason_of_a_guest(Party *party, HostRank caller)
{
    if (party->state == PARTY_VISITING) {
        const double heard_at = party_peer(party, party->roster.host)->link.heard_at;
        return party->now < heard_at + RECENTLY_SECONDS ? REFUSAL_ELSEWHERE : REFUSAL_NOT_HOST;
    }
    const bool goes_first = party->me < caller.member && !party->def.in_browser;
    return party->state == PARTY_SEARCHING && goes_first ? REFUSAL_WAIT : REFUSAL_NOT_HOST;
}

static bool all_guests_heard_since(Party *party, double moment)
{
    FOR_EACH_MEMBER (peer, party) {
        if (peer->link.heard_at < moment) {
            return false;
        }
    }
    return true;
}

static const RefusalReason REFUSALS[] = {[PARTY_IS_FULL] = REFUSAL_FULL,
                                         [CLASS_IS_TAKEN] = REFUSAL_CLASS_TAKEN,
                                         [WAS_REMOVED] = REFUSAL_REMOVED};

static void consider(Party *party, Peer *caller, const JoinRequest *request)
{
    const int known = roster_find(&party->roster, &request->token);
    Peer *old_conn = party_peer(party, known);
    if (old_conn != NULL) {
        party_drop(party, old_conn);
    }
    Roster roster = party->roster;
    int member = NO_MEMBER;
    const Admission admission = roster_admit(&roster, request, &member);
    const bool is_left_out =
        admission == ADMITTED && request->players > 0 && roster_seats_of(&roster, member) == 0;
    const bool in_doubt = (admission != ADMITTED && admission != WAS_REMOVED) || is_left_out ||
                          (known == NO_MEMBER && roster_may_have(&party->roster, request));
    if (in_doubt && !all_guests_heard_since(party, caller->join_at + PROOF_OF_LIFE_SECONDS)) {
        refuse(party, caller, REFUSAL_WAIT);
    } else if (admission != ADMITTED) {
        refuse(party, caller, REFUSALS[admission]);
    } else {
        const bool under_way = party->attempt.schedule.started;
        roster.members[member].presence = under_way ? MEMBER_ARRIVING : MEMBER_PRESENT;
        roster.members[member].address = caller->link.address;
        party->roster = roster;
        party->stalled = false;
        caller->member = member;
        lobby_welcome(party, caller);
        attempt_welcome(party, caller);
    }
}

bool admission_on_join(Party *party, Peer *from, const Message *message)
{
    const HostRank caller = message->join.rank;
    const JoinRequest *request = &message->join.request;
    if (from->join_at == 0) {
        from->join_at = party->now;
    }
    /* Any site that is open on this network can call from a private address. */
    const bool is_neighbour = address_is_private(from->link.address) && !peer_is_browser(from);
    if (!party->def.credentials.secret.has_code && !is_neighbour) {
        refuse(party, from, REFUSAL_NEEDS_CODE);
    } else if (caller.party != 0 && party->roster.id != 0 && caller.party != party->roster.id) {
        refuse(party, from, REFUSAL_OTHER_PARTY);
    } else if (!party_hosts(party)) {
        succession_note_caller(party, &request->token);
        refuse(party, from, reason_of_a_guest(party, caller));
    } else if (roster_find(&party->roster, &request->token) == party->me) {
        return false;
    } else if (caller.hosting && !peer_is_browser(from) &&
               outranks(caller, party_host_rank(party))) {
        refuse(party, from, REFUSAL_NOT_HOST);
        party_connect(party, from->link.address);
    } else {
        consider(party, from, request);
    }
    return true;
}
