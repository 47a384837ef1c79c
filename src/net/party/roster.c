#include "net/party/roster.h"

#include <sodium.h>

#include "base/text.h"
#include "net/codec/fields.h"

static const Holder BOT = {.member = NO_MEMBER};

static Token fingerprint_of(const Token *token)
{
    Token fingerprint;
    crypto_generichash(fingerprint.bytes, TOKEN_BYTES, token->bytes, TOKEN_BYTES, NULL, 0);
    return fingerprint;
}

Token token_of_text(const char *text)
{
    Token token;
    crypto_generichash(token.bytes, TOKEN_BYTES, (const uint8_t *)text, strlen(text), NULL, 0);
    return token;
}

/* Never 0, and different in every party. */
static uint32_t identity_in(const Roster *roster, const JoinRequest *request)
{
    const Token identity = sodium_is_zero(request->identity.bytes, TOKEN_BYTES)
                               ? token_of_text(request->name)
                               : request->identity;
    Token hash;
    crypto_generichash(hash.bytes, TOKEN_BYTES, (const uint8_t *)&roster->id, sizeof roster->id,
                       identity.bytes, TOKEN_BYTES);
    uint32_t part = 0;
    memcpy(&part, hash.bytes, sizeof part);
    return part | 1;
}

int roster_find(const Roster *roster, const Token *token)
{
    const Token fingerprint = fingerprint_of(token);
    for (int i = 0; i < MEMBER_CAPACITY; i++) {
        const Member *member = &roster->members[i];
        if (member->presence != MEMBER_VACANT &&
            memcmp(member->fingerprint.bytes, fingerprint.bytes, TOKEN_BYTES) == 0) {
            return i;
        }
    }
    return NO_MEMBER;
}

static HeroSet wished_for(const JoinRequest *request)
{
    HeroSet wished = 0;
    for (int player = 0; player < request->players; player++) {
        wished |= hero_bit(request->wishes[player]) & ALL_HEROES;
    }
    return wished;
}

/* A restarted program has a new token, and only its name or its demands to be known by. */
static bool resembles(const Roster *roster, int member, const JoinRequest *request)
{
    if (request->insists && request->players > 0) {
        return (roster_seats_of(roster, member) & wished_for(request)) != 0;
    }
    return strcmp(roster->members[member].name, request->name) == 0;
}

bool roster_may_have(const Roster *roster, const JoinRequest *request)
{
    for (int i = 0; i < MEMBER_CAPACITY; i++) {
        if (i != roster->host && roster_in_touch(roster, i) && resembles(roster, i, request)) {
            return true;
        }
    }
    return false;
}

static int former_place(const Roster *roster, const JoinRequest *request)
{
    int place = roster_find(roster, &request->token);
    for (int i = 0; i < MEMBER_CAPACITY && place == NO_MEMBER; i++) {
        if (roster->members[i].presence == MEMBER_AWAY && resembles(roster, i, request)) {
            place = i;
        }
    }
    return place;
}

/* Someone who is away is forgotten only when there is no other room. */
static int new_place(const Roster *roster)
{
    for (Presence presence = MEMBER_VACANT; presence <= MEMBER_AWAY; presence++) {
        for (int i = 0; i < MEMBER_CAPACITY; i++) {
            if (roster->members[i].presence == presence) {
                return i;
            }
        }
    }
    return NO_MEMBER;
}

static HeroClass seat_of(const Roster *roster, Holder who)
{
    FOR_EACH_HERO (seat) {
        if (roster->seats[seat].member == who.member && roster->seats[seat].player == who.player) {
            return seat;
        }
    }
    return NO_HERO;
}

/* What was said of the seat was about its last player. */
static void give_seat(Roster *roster, HeroClass seat, Holder holder)
{
    roster->seats[seat] = holder;
    roster->attention[seat] = ATTENTION_PAID;
    roster->trades[seat] = 0;
    FOR_EACH_HERO (other) {
        roster->trades[other] &= ~hero_bit(seat);
    }
}

static bool take_seat(Roster *roster, Holder who, HeroClass choice, bool keep_for_the_away)
{
    const Holder displaced = choice != NO_HERO ? roster->seats[choice] : BOT;
    const bool same_machine = displaced.member == who.member;
    const HeroClass old = seat_of(roster, who);
    const bool taken = roster_in_touch(roster, displaced.member) ||
                       (keep_for_the_away && displaced.member != NO_MEMBER);
    if (taken && !(same_machine && old != NO_HERO)) {
        return false;
    }
    if (old != NO_HERO) {
        give_seat(roster, old, same_machine ? displaced : BOT);
    }
    if (choice != NO_HERO) {
        give_seat(roster, choice, who);
    }
    return true;
}

static void unseat(Roster *roster, int member, int from_player)
{
    FOR_EACH_HERO (seat) {
        if (roster->seats[seat].member == member && roster->seats[seat].player >= from_player) {
            give_seat(roster, seat, BOT);
        }
    }
}

static bool seat_anywhere(Roster *roster, Holder who)
{
    for (int pass = 0; pass < 2; pass++) {
        FOR_EACH_HERO (seat) {
            const int holder = roster->seats[seat].member;
            if (pass == 0 ? holder == NO_MEMBER : !roster_in_touch(roster, holder)) {
                give_seat(roster, seat, who);
                return true;
            }
        }
    }
    return false;
}

static Admission seat_players(Roster *roster, int member, const JoinRequest *request)
{
    for (int player = 0; player < request->players; player++) {
        const Holder who = {member, player};
        const HeroClass wish = request->wishes[player];
        if (seat_of(roster, who) == NO_HERO && wish != NO_HERO &&
            !take_seat(roster, who, wish, !request->insists) && request->insists) {
            return CLASS_IS_TAKEN;
        }
    }
    for (int player = 0; player < request->players; player++) {
        const Holder who = {member, player};
        if (seat_of(roster, who) == NO_HERO && !seat_anywhere(roster, who) && request->insists) {
            return PARTY_IS_FULL;
        }
    }
    const bool watches = roster_seats_of(roster, member) == 0;
    return watches && roster_spectator_count(roster) > SPECTATOR_CAPACITY ? PARTY_IS_FULL
                                                                          : ADMITTED;
}

Admission roster_admit(Roster *roster, const JoinRequest *request, int *member)
{
    const uint32_t identity = identity_in(roster, request);
    for (int i = 0; i < REMOVED_CAPACITY; i++) {
        if (roster->removed[i] == identity) {
            return WAS_REMOVED;
        }
    }
    const int former = former_place(roster, request);
    const int place = former != NO_MEMBER ? former : new_place(roster);
    if (place == NO_MEMBER) {
        return PARTY_IS_FULL;
    }
    Roster changed = *roster;
    changed.members[place] = (Member){
        .presence = MEMBER_ARRIVING, .fingerprint = fingerprint_of(&request->token), identity};
    text_copy(changed.members[place].name, PLAYER_NAME_SIZE, request->name);
    const bool keeps_seats = former != NO_MEMBER && !request->insists;
    unseat(&changed, place, keeps_seats ? request->players : 0);

    /* One that has not restarted has just the couch that it left, with any gaps in it. */
    const bool unchanged = roster_find(roster, &request->token) == place &&
                           roster_seats_of(&changed, place) != 0 && keeps_seats;
    const Admission admission = unchanged ? ADMITTED : seat_players(&changed, place, request);
    if (admission == ADMITTED) {
        *roster = changed;
        *member = place;
    }
    return admission;
}

Roster roster_found(uint32_t id, const JoinRequest *founder)
{
    Roster roster = {.id = id, .seats = {BOT, BOT, BOT, BOT}};
    roster_admit(&roster, founder, &roster.host);
    roster.members[roster.host].presence = MEMBER_PRESENT;
    return roster;
}

bool roster_choose(Roster *roster, Holder who, HeroClass choice, bool may_trade)
{
    const HeroClass old = seat_of(roster, who);
    if (take_seat(roster, who, choice, false)) {
        return true;
    }
    if (old == NO_HERO || !may_trade) {
        return false;
    }
    if (hero_in(roster->trades[choice], old)) {
        give_seat(roster, old, roster->seats[choice]);
        give_seat(roster, choice, who);
    } else {
        roster->trades[old] = hero_bit(choice) & ~roster->trades[old];
    }
    return true;
}

HeroClass roster_trade_of(const Roster *roster, HeroClass seat)
{
    return roster->trades[seat] != 0 ? (HeroClass)__builtin_ctz(roster->trades[seat]) : NO_HERO;
}

void roster_remove(Roster *roster, int member)
{
    memmove(roster->removed + 1, roster->removed, sizeof roster->removed - sizeof *roster->removed);
    roster->removed[0] = roster->members[member].identity;
    roster->members[member] = (Member){0};
    unseat(roster, member, 0);
}

bool roster_has_guest(const Roster *roster, int member)
{
    return roster->id != 0 && member != roster->host && roster_in_touch(roster, member) &&
           roster_in_touch(roster, roster->host);
}

int roster_size(const Roster *roster)
{
    int size = 0;
    for (int i = 0; i < MEMBER_CAPACITY; i++) {
        size += roster_in_touch(roster, i);
    }
    return size;
}

HeroSet roster_seats_of(const Roster *roster, int member)
{
    HeroSet seats = 0;
    FOR_EACH_HERO (seat) {
        seats |= roster->seats[seat].member == member ? hero_bit(seat) : 0;
    }
    return seats;
}

int roster_spectator_count(const Roster *roster)
{
    int count = 0;
    for (int i = 0; i < MEMBER_CAPACITY; i++) {
        count += roster_in_touch(roster, i) && roster_seats_of(roster, i) == 0;
    }
    return count;
}

HeroSet roster_idle_seats(const Roster *roster)
{
    HeroSet seats = 0;
    FOR_EACH_HERO (seat) {
        seats |= roster->attention[seat] != ATTENTION_PAID ? hero_bit(seat) : 0;
    }
    return seats;
}

HeroSet roster_humans(const Roster *roster)
{
    HeroSet humans = 0;
    for (int i = 0; i < MEMBER_CAPACITY; i++) {
        humans |= roster->members[i].presence == MEMBER_PRESENT ? roster_seats_of(roster, i) : 0;
    }
    FOR_EACH_HERO (seat) {
        humans &= roster->attention[seat] == ATTENTION_STOOD_IN ? ~hero_bit(seat) : ALL_HEROES;
    }
    return humans;
}

HeroSet roster_steered_by(const Roster *roster, int member)
{
    const HeroSet humans = roster_humans(roster);
    return (roster_seats_of(roster, member) & humans) |
           (member == roster->host ? ALL_HEROES & ~humans : 0);
}

static void member_wire(Wire *wire, Member *member)
{
    member->presence = field_choice(wire, member->presence, MEMBER_PRESENT);
    if (member->presence != MEMBER_VACANT) {
        typed_text_wire(wire, member->name, sizeof member->name);
        wire_bytes(wire, member->fingerprint.bytes, TOKEN_BYTES);
        wire_uint(wire, &member->identity, UINT32_MAX);
        address_wire(wire, &member->address);
        wire_bool(wire, &member->ready);
    }
}

void roster_wire(Wire *wire, Roster *roster)
{
    wire_uint(wire, &roster->id, UINT32_MAX);
    wire_int(wire, &roster->term, 0, 0xffff);
    wire_int(wire, &roster->host, 0, MEMBER_CAPACITY - 1);
    wire_bool(wire, &roster->was_handed_over);
    for (int i = 0; i < MEMBER_CAPACITY; i++) {
        member_wire(wire, &roster->members[i]);
    }
    FOR_EACH_HERO (seat) {
        wire_int(wire, &roster->seats[seat].member, NO_MEMBER, MEMBER_CAPACITY - 1);
        wire_int(wire, &roster->seats[seat].player, 0, HERO_COUNT - 1);
        roster->attention[seat] = field_choice(wire, roster->attention[seat], ATTENTION_STOOD_IN);
        wire_uint(wire, &roster->trades[seat], ALL_HEROES);
    }
    for (int i = 0; i < REMOVED_CAPACITY && (i == 0 || roster->removed[i - 1] != 0); i++) {
        wire_uint(wire, &roster->removed[i], UINT32_MAX);
    }
}

void join_request_wire(Wire *wire, JoinRequest *request)
{
    typed_text_wire(wire, request->name, sizeof request->name);
    wire_bytes(wire, request->token.bytes, TOKEN_BYTES);
    wire_bytes(wire, request->identity.bytes, TOKEN_BYTES);
    wire_int(wire, &request->players, 0, HERO_COUNT);
    for (int player = 0; player < request->players; player++) {
        request->wishes[player] = field_choice(wire, request->wishes[player], NO_HERO);
    }
    wire_bool(wire, &request->insists);
}
