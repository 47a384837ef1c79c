#include "net/party/party_internal.h"

/* The host allows a little more than a peer allows itself, so that no line vanishes unseen. */
static const TokenBucket GUEST_CHATTER = {.per_second = CHAT_PER_SECOND,
                                          .capacity = 2 * CHAT_BURST};

static void send_roster(const Party *party, Peer *guest)
{
    peer_send(guest, &(Message){MESSAGE_ROSTER, .roster = {guest->member, party->roster}});
}

static Message share_message(const Party *party, int slot, int author)
{
    const Share *share = &party->shares[slot];
    return (Message){MESSAGE_SHARE, .share = {author, slot, {share->bytes, share->size}}};
}

void lobby_welcome(Party *party, Peer *guest)
{
    guest->chatter = GUEST_CHATTER;
    send_roster(party, guest);
    party->roster_changed = true;
    for (int slot = 0; slot < SHARE_SLOTS; slot++) {
        const Message share = share_message(party, slot, party->me);
        peer_send(guest, &share);
    }
}

/* On returning to the party, a couch asks for the seats that it had last. */
static void remember_players(Party *party)
{
    JoinRequest *request = &party->def.request;
    if (request->insists) {
        return;
    }
    request->players = 0;
    FOR_EACH_HERO (seat) {
        const Holder holder = party->roster.seats[seat];
        if (holder.member == party->me) {
            request->wishes[holder.player] = seat;
            request->players = int_max(request->players, holder.player + 1);
        }
    }
}

static void announce_roster(Party *party)
{
    if (party->announced.id != 0) {
        chat_add_changes(&party->chat, &party->announced, &party->roster);
    }
    party->announced = party->roster;
    party->roster_changed = false;
    remember_players(party);
}

void lobby_update(Party *party)
{
    if (!party_hosts(party)) {
        return;
    }
    memset(party->pings_ms, 0, sizeof party->pings_ms);
    FOR_EACH_MEMBER (peer, party) {
        party->pings_ms[peer->member] = real_round(peer->clock.round_trip * 1000);
        if (party->roster_changed) {
            send_roster(party, peer);
        }
    }
    if (party->roster_changed) {
        announce_roster(party);
    }
}

/* The host lists addresses as it sees them, which is not always how they look from here. */
static Address address_from_here(Address listed, Address host)
{
    if (listed.ip >> 24 == IP_LOOPBACK >> 24) {
        return (Address){host.ip, listed.port};
    }
    return address_is_private(listed) && !address_is_private(host) ? (Address){0} : listed;
}

bool lobby_on_roster(Party *party, Peer *from, const Message *message)
{
    Roster roster = message->roster.roster;
    if (!roster_has_guest(&roster, party->me) || roster.host != from->member ||
        message->roster.you != party->me) {
        return false;
    }
    for (int i = 0; i < MEMBER_CAPACITY; i++) {
        Address *address = &roster.members[i].address;
        *address =
            i == roster.host ? from->link.address : address_from_here(*address, from->link.address);
    }
    party->roster = roster;
    announce_roster(party);
    return true;
}

bool lobby_on_pings(Party *party, Peer *from, const Message *message)
{
    (void)from;
    memcpy(party->pings_ms, message->pings_ms, sizeof party->pings_ms);
    return true;
}

bool lobby_on_choice(Party *party, Peer *from, const Message *message)
{
    const Holder who = {party_member_of(party, from), message->choice.player};
    party->roster_changed |=
        roster_choose(&party->roster, who, message->choice.seat, !party->attempt.breaching);
    return true;
}

bool lobby_on_ready(Party *party, Peer *from, const Message *message)
{
    party->roster.members[party_member_of(party, from)].ready = message->ready;
    party->roster_changed = true;
    return true;
}

bool lobby_on_chat(Party *party, Peer *from, const Message *message)
{
    (void)from;
    chat_add(&party->chat, &party->roster, message->chat.member, message->chat.text);
    return true;
}

bool lobby_pass_on_chat(Party *party, Peer *from, const Message *message)
{
    if (from != NULL && !bucket_allows(&from->chatter, 1, party->now)) {
        return true;
    }
    Message signed_line = *message;
    signed_line.chat.member = party_member_of(party, from);
    party_broadcast(party, &signed_line);
    return lobby_on_chat(party, from, &signed_line);
}

static void store_share(Share *share, Span bytes, bool by_another)
{
    if (bytes.size > 0) {
        memmove(share->bytes, bytes.bytes, (size_t)bytes.size);
    }
    share->size = bytes.size;
    share->revision += by_another;
}

/* What arrives before the echo of our own change came before it, and is already out of date. A
 * spectator's change is not taken, and its echo puts that right. */
bool lobby_on_share(Party *party, Peer *from, const Message *message)
{
    (void)from;
    int *unechoed = &party->unechoed[message->share.slot];
    const bool is_last_echo = *unechoed == 1 && message->share.member == party->me;
    const bool is_news = *unechoed == 0;
    *unechoed -= !is_news && message->share.member == party->me;
    if (is_news || (is_last_echo && party_is_watching(party))) {
        store_share(&party->shares[message->share.slot], message->share.bytes, true);
    }
    return true;
}

bool lobby_pass_on_share(Party *party, Peer *from, const Message *message)
{
    if (party_heeds(party, from)) {
        store_share(&party->shares[message->share.slot], message->share.bytes, from != NULL);
    }
    const Message echo = share_message(party, message->share.slot, party_member_of(party, from));
    party_broadcast(party, &echo);
    return true;
}

const Roster *party_roster(const Party *party)
{
    return &party->roster;
}

int party_me(const Party *party)
{
    return party->me;
}

bool party_is_watching(const Party *party)
{
    return roster_seats_of(&party->roster, party->me) == 0;
}

int party_ping_ms(const Party *party, int member)
{
    return party->pings_ms[member];
}

const Chat *party_chat(const Party *party)
{
    return &party->chat;
}

void party_choose(Party *party, int player, HeroClass seat)
{
    party_request(party, &(Message){MESSAGE_CHOICE, .choice = {player, seat}});
}

void party_set_ready(Party *party, bool ready)
{
    party_request(party, &(Message){MESSAGE_READY, .ready = ready});
}

bool party_say(Party *party, const char *text)
{
    Message message = {MESSAGE_CHAT, .chat = {0}};
    typed_text_tidy(message.chat.text, sizeof message.chat.text, text);
    if (message.chat.text[0] == '\0' || (!party_hosts(party) && party->state != PARTY_VISITING) ||
        !bucket_allows(&party->chatter, 1, party->now)) {
        return false;
    }
    party_request(party, &message);
    return true;
}

void party_share(Party *party, int slot, Span bytes)
{
    assert(bytes.size <= SHARE_LIMIT);
    store_share(&party->shares[slot], bytes, false);
    party->unechoed[slot] += party->state == PARTY_VISITING;
    party_request(party, &(Message){MESSAGE_SHARE, .share = {.slot = slot, .bytes = bytes}});
}

const Share *party_shared(const Party *party, int slot)
{
    return &party->shares[slot];
}
