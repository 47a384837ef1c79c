/* A party of up to four peers with seats and four who watch: joining, the lobby, and the journal of
 * each attempt. One hosts, and the others talk only to it. When it is lost, the next in line takes
 * over. */
#ifndef NET_PARTY_PARTY_H
#define NET_PARTY_PARTY_H

#include "net/link/link.h"
#include "net/party/chat.h"
#include "net/party/journal.h"
#include "net/party/message.h"
#include "net/transport/relay_tunnel.h"
#include "sim/world.h"

enum { PARTY_CONNS = TUNNEL_CONNS, PARTY_CALLS = 10 };

typedef struct Party Party;

typedef struct {
    Transport *transport; /* taken over; its connections are numbered below PARTY_CONNS */
    Credentials credentials;
    JoinRequest request; /* its token is made here */
    bool hosts;
    bool by_relay;
    bool in_browser; /* it can call only the server of its page, and is the last choice as a host */
    Address address; /* of the relay, or else of the host to join; zero if party_call is to say */
    Endpoint typed;  /* the same as the player gave it, for messages */
} PartyDef;

typedef enum {
    PARTY_CONNECTING,
    PARTY_HOSTING,
    PARTY_VISITING,
    PARTY_SEARCHING, /* the host is lost: ends in either of the last two, or in failure */
    PARTY_FAILED,
} PartyState;

Party *party_create(const PartyDef *def, double now);
void party_destroy(Party *party); /* Accepts NULL. */

/* Reads what has come and minds the timers. Neither blocks; call both every frame. */
void party_receive(Party *party, double now);
/* Sends what the calls since then have queued. */
void party_send(Party *party);

/* Has a first join try this address too, up to PARTY_CALLS in all. */
void party_call(Party *party, Address address);
/* While it is patient, a peer with no host goes on calling: it neither gives up nor takes over. */
void party_set_patient(Party *party, bool patient);

/* For a host who is alone: asks this of all who come from now on. */
void party_set_secret(Party *party, const Secret *secret);
/* What its relay has said of the page that it serves; zero if nothing. */
RelayPage party_relay_page(const Party *party);

/* Leaves the party for good. */
void party_fail(Party *party, const char *reason);

PartyState party_state(const Party *party);
/* While PARTY_SEARCHING: the host said no goodbye, so the fault may as well be on this side. */
bool party_host_went_silent(const Party *party);
const char *party_failure(const Party *party); /* for the player; empty until PARTY_FAILED */

/* ---- The lobby. A guest's requests show in the roster once the host has granted them. ---- */

const Roster *party_roster(const Party *party); /* vacant while connecting */
int party_me(const Party *party);
int party_ping_ms(const Party *party, int member); /* its round trip to the host */
const Chat *party_chat(const Party *party);

void party_choose(Party *party, int player, HeroClass seat); /* as roster_choose */
void party_set_ready(Party *party, bool ready);
/* Cuts a long text short. Fails if it is blank, comes too fast or has no host to go to. */
bool party_say(Party *party, const char *text);

/* Whether this peer has no seat. It can then chat and point, and unless it hosts, nothing more. */
bool party_is_watching(const Party *party);

typedef struct {
    Vec2 at;
    int count; /* rises with every one */
} Pointing;

void party_point(Party *party, Vec2 at);
Pointing party_pointing(const Party *party, int member); /* its latest */

/* Call whenever a player here touches anything. From then on, half a minute without makes them
 * idle, and any other player may have a bot stand in. */
void party_note_activity(Party *party, int player);
void party_let_bot_stand_in(Party *party, HeroClass seat);

/* For the host. A handover takes a moment, and is called off if someone cannot reach the heir.
 * A browser that this host serves never can. */
void party_remove(Party *party, int member);
bool party_may_hand_over(const Party *party);
void party_hand_over(Party *party, int heir);

/* Some bytes in each of SHARE_SLOTS, which any peer but a spectator may replace. All end up with
 * the same. */
typedef struct {
    uint8_t bytes[SHARE_LIMIT];
    int size;
    int revision; /* rises with every change that another peer made */
} Share;

void party_share(Party *party, int slot, Span bytes);
const Share *party_shared(const Party *party, int slot);

/* ---- Attempts. ---- */

typedef struct {
    int serial;      /* rises whenever this peer has to begin afresh, as it must on rejoining */
    bool playing;    /* false in the lobby */
    bool loaded;     /* whether all that is needed to begin has come */
    bool started;    /* whether the host has set its clock going */
    double progress; /* 0..1 of the bundle */
    uint32_t bundle_id;
    Span bundle, opening; /* they last until the next party_receive or order */
    bool inherited;       /* this peer has just taken over, and must order the next attempt */
} PartyAttempt;

PartyAttempt party_attempt(const Party *party);

/* For the host. Guests fetch a new bundle (of 1 to BUNDLE_LIMIT bytes), and its first attempt waits
 * for them; an empty one means the same as before. */
void party_begin_attempt(Party *party, Span bundle, Span opening);
void party_return_to_lobby(Party *party);

/* Says that this peer has loaded the attempt and is ready to step it. */
void party_enter(Party *party);
/* Where the shared clock stands in the attempt: 0 until it starts, and 1.5 half way from the first
 * tick's end to the second's. */
double party_tick(const Party *party);
/* Of that clock, from 1 to 100 percent. Only the host sets it. */
int party_speed(const Party *party);
void party_set_speed(Party *party, int speed);
/* Likewise the tick up to which it runs SKIP_SPEED times as fast; 0 for none. */
int party_skip_tick(const Party *party);
void party_skip(Party *party, int tick);

/* Anyone may ask, but the host grants a pause only outside a breach. */
void party_pause(Party *party, bool pause);
int party_paused_by(const Party *party); /* or NO_MEMBER */

/* Of the attempt with that serial, if it is the present one or the last that was played here; or
 * NULL. Append to the present one's party_lanes alone, and the other peers are told. */
Journal *party_journal(Party *party, int serial);
HeroSet party_lanes(const Party *party);
/* This peer fell behind, and its lanes have sat out the ticks up to this one. */
int party_missed_tick(const Party *party);
/* Call after each tick of the present attempt that is played or missed, and each that is settled.
 */
void party_note_tick(Party *party, int tick, const World *world);
void party_note_settled(Party *party, const World *world);
/* How long it takes for what is written here to reach everyone. */
int party_lead_ticks(const Party *party);

/* Before leaving: whether everyone in touch has all that this peer had for them at the mark. */
void party_mark(Party *party);
bool party_has_delivered(const Party *party);

#endif
