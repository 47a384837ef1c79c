/* A host hands the party over. Guests may be unable to reach each other, so first all call the
 * heir, and it calls them. Only when it has heard from everyone does the host let go. */
#include "base/text.h"
#include "net/party/party_internal.h"

static const double PATIENCE_SECONDS = 5, CALL_SECONDS = 0.5;
static const double HEAD_START_SECONDS = 2; /* before anyone but the heir would take over */

static void tell(Party *party, SuccessionStage stage, int heir)
{
    const Message message = {MESSAGE_SUCCESSION, .succession = {stage, heir}};
    party_broadcast(party, &message);
    succession_on_word(party, NULL, &message);
}

bool party_may_hand_over(const Party *party)
{
    for (int conn = 0; conn < PARTY_CONNS; conn++) {
        if (peer_is_member(&party->peers[conn]) && peer_is_browser(&party->peers[conn])) {
            return false;
        }
    }
    return party_hosts(party) && !party->succession.is_under_way && !party->attempt.has_begun;
}

void party_hand_over(Party *party, int heir)
{
    if (party_may_hand_over(party) && party_peer(party, heir) != NULL) {
        tell(party, SUCCESSION_CALL, heir);
    }
}

static void let_go(Party *party, int heir)
{
    party->state = PARTY_SEARCHING;
    FOR_EACH_MEMBER (peer, party) {
        party_drop_quietly(peer);
    }
    search_begin(party, HEAD_START_SECONDS);
    if (heir == party->me) {
        search_take_over(party, true);
    }
}

static void give_up(Party *party, int heir)
{
    char text[CHAT_SIZE];
    text_format(text, sizeof text,
                "%s cannot host now: a breach has begun, or not all can connect.",
                phrase_isolated(party->roster.members[heir].name).text);
    chat_add(&party->chat, NULL, NO_MEMBER, text);
    FOR_EACH_PEER (peer, party) {
        if (peer->connected && peer->member == NO_MEMBER && !party_hosts(party)) {
            party_drop(party, peer);
        }
    }
}

bool succession_on_word(Party *party, Peer *from, const Message *message)
{
    const SuccessionStage stage = message->succession.stage;
    const int heir = message->succession.heir;
    (void)from;
    party->succession = (Succession){stage == SUCCESSION_CALL, heir, .began_at = party->now};
    if (stage == SUCCESSION_GO) {
        let_go(party, heir);
    } else if (stage == SUCCESSION_OFF) {
        give_up(party, heir);
    }
    return true;
}

bool succession_on_ready(Party *party, Peer *from, const Message *message)
{
    const Succession *succession = &party->succession;
    (void)message;
    if (succession->is_under_way && from != NULL && from->member == succession->heir) {
        tell(party, party->attempt.has_begun ? SUCCESSION_OFF : SUCCESSION_GO, succession->heir);
    }
    return true;
}

void succession_note_caller(Party *party, const Token *token)
{
    const int member = roster_find(&party->roster, token);
    party->succession.callers |= member != NO_MEMBER ? 1U << member : 0;
}

static bool have_all_called(const Party *party)
{
    for (int i = 0; i < MEMBER_CAPACITY; i++) {
        if (i != party->me && roster_has_guest(&party->roster, i) &&
            (party->succession.callers >> i & 1) == 0) {
            return false;
        }
    }
    return true;
}

/* Calls from both ends open a way through routers that would stop either alone. */
static void call(Party *party)
{
    const int heir = party->succession.heir;
    for (int i = 0; i < MEMBER_CAPACITY; i++) {
        if (i != party->me && roster_has_guest(&party->roster, i) &&
            (i == heir || party->me == heir)) {
            party_connect(party, party->roster.members[i].address);
        }
    }
}

void succession_update(Party *party)
{
    Succession *succession = &party->succession;
    if (!succession->is_under_way) {
        return;
    }
    if (party_hosts(party)) {
        if (party->now > succession->began_at + PATIENCE_SECONDS) {
            tell(party, SUCCESSION_OFF, succession->heir);
        }
    } else if (party->state != PARTY_VISITING) {
        succession->is_under_way = false;
    } else if (party->me == succession->heir && have_all_called(party)) {
        succession->is_under_way = false;
        party_request(party, &(Message){MESSAGE_SUCCESSION, .succession.heir = party->me});
    } else if (party->now >= succession->call_at) {
        succession->call_at = party->now + CALL_SECONDS;
        call(party);
    }
}
