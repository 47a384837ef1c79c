/* The people of a party: who is idle, who stands in, who is removed, and where spectators
 * point. */
#include "net/party/party_internal.h"

static const double IDLE_SECONDS = 30;

void party_note_activity(Party *party, int player)
{
    party->activity[player].at = party->now;
    party->activity[player].is_watched = true;
}

/* Only the player's own machine can tell. It says so again if a new host has it wrong. */
void members_update(Party *party)
{
    FOR_EACH_HERO_IN (seat, roster_seats_of(&party->roster, party->me)) {
        const Holder holder = party->roster.seats[seat];
        PlayerActivity *activity = &party->activity[holder.player];
        const bool is_idle = activity->is_watched && party->now > activity->at + IDLE_SECONDS;
        if (is_idle != (party->roster.attention[seat] != ATTENTION_PAID) &&
            party->now >= activity->next_word_at) {
            activity->next_word_at = party->now + 1;
            party_request(
                party, &(Message){MESSAGE_ATTENTION,
                                  .attention = {seat, is_idle ? ATTENTION_IDLE : ATTENTION_PAID}});
        }
    }
}

void party_let_bot_stand_in(Party *party, HeroClass seat)
{
    party_request(party, &(Message){MESSAGE_ATTENTION, .attention = {seat, ATTENTION_STOOD_IN}});
}

bool members_on_attention(Party *party, Peer *from, const Message *message)
{
    const HeroClass seat = message->attention.seat;
    const Attention state = message->attention.state;
    Attention *held = &party->roster.attention[seat];
    const bool is_allowed =
        state == ATTENTION_STOOD_IN
            ? *held == ATTENTION_IDLE && party_heeds(party, from)
            : party->roster.seats[seat].member == party_member_of(party, from) &&
                  (state == ATTENTION_PAID || *held == ATTENTION_PAID);
    if (is_allowed) {
        *held = state;
        party->roster_changed = true;
    }
    return true;
}

void party_remove(Party *party, int member)
{
    if (!party_hosts(party) || member == party->me) {
        return;
    }
    Peer *guest = party_peer(party, member);
    if (guest != NULL) {
        peer_send(guest, &(Message){MESSAGE_REFUSAL, .refusal.reason = REFUSAL_REMOVED});
        party_drop(party, guest);
    }
    roster_remove(&party->roster, member);
    party->roster_changed = true;
}

void party_point(Party *party, Vec2 at)
{
    if (bucket_allows(&party->chatter, 1, party->now)) {
        party_request(party, &(Message){MESSAGE_POINT, .point.at = at});
    }
}

bool members_on_point(Party *party, Peer *from, const Message *message)
{
    (void)from;
    Pointing *pointing = &party->pointings[message->point.member];
    *pointing = (Pointing){message->point.at, pointing->count + 1};
    return true;
}

bool members_pass_on_point(Party *party, Peer *from, const Message *message)
{
    if (from != NULL && !bucket_allows(&from->chatter, 1, party->now)) {
        return true;
    }
    Message signed_point = *message;
    signed_point.point.member = party_member_of(party, from);
    party_broadcast(party, &signed_point);
    return members_on_point(party, from, &signed_point);
}

Pointing party_pointing(const Party *party, int member)
{
    return party->pointings[member];
}
