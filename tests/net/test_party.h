/* Scenario tests with whole peers: each machine is a Game with a clock and a frame loop of its
 * own, on a network in memory, so a minute of play takes milliseconds and always goes the same. */
#ifndef NET_TEST_PARTY_H
#define NET_TEST_PARTY_H

#include "content/script.h"
#include "game/drivers/net_driver.h"
#include "game/game.h"
#include "net/transport/lag_simulator.h"
#include "net/transport/memory_net.h"
#include "net/transport/relay_server.h"
#include "support/check.h"

enum { MACHINE_CAPACITY = 12 };

#define RELAY_ADDRESS ((Address){0xcb007101, RELAY_PORT})
#define FOUR HERO_MAGE, HERO_HUNTER, HERO_WARRIOR, HERO_ROGUE

typedef struct {
    Game *game;
    NetDriver *net; /* its driver; NULL once it has ended */
    Address address;
    double clock_error; /* its clock less the test party's */
    bool stalled;
    Command commands[HERO_COUNT]; /* held until changed */
    const Script *script;         /* replaces them, if there is one */
    EventList log;                /* of every step */
    double go_at;                 /* when it last showed GO */
    MatchWatcher watcher;
    int hash_tick;
    uint64_t hash; /* of its settled world on that tick */
} Machine;

typedef struct {
    SessionDef session;
    GameDef game; /* but for its driver */
} MachineDef;

typedef struct {
    bool by_relay;
    bool on_loopback; /* its machines have real sockets, and no lag */
    LagDef lag;       /* between any two machines that are made afterwards */
    MemoryNet *net;
    Address relay_address;
    Transport *relay_socket;
    Relay *relay;
    Machine machines[MACHINE_CAPACITY];
    int count;
    int64_t moments;
    double now;
    Rulebook *book;
    RoomSet *set;
    Script script;
} TestParty;

int test_party_on_a_lan(void **state);
int test_party_at_a_relay(void **state);
int test_party_tear_down(void **state);
#define ON_A_LAN(test) \
    cmocka_unit_test_setup_teardown(test, test_party_on_a_lan, test_party_tear_down)
#define AT_A_RELAY(test) \
    ((struct CMUnitTest){"(relay) " #test, test, test_party_at_a_relay, test_party_tear_down, NULL})
#define ON_A_LAN_AND_AT_A_RELAY(test) ON_A_LAN(test), AT_A_RELAY(test)

/* With a tenth of that as jitter on each leg. */
void given_lag(TestParty *test_party, int round_trip_ms, double loss);
/* Adds a room to the set: a file of tests/rooms, or JSON text. */
void given_room_file(TestParty *test_party, const char *name);
void given_room_text(TestParty *test_party, const char *text);
/* Has every machine play its heroes from this file of tests/rooms. */
void given_script(TestParty *test_party, const char *name);

/* How a machine with one player would join the first, or be the first and host. */
MachineDef arrival(const TestParty *test_party, const char *name, HeroClass wish);
/* Takes no time. */
Machine *when_starting(TestParty *test_party, MachineDef def);
/* Waits until it is in, or has failed. */
Machine *when_arriving(TestParty *test_party, MachineDef def);
/* Ann, Ben, Cat and Dan, as many as there are classes given, in the lobby. Ann hosts. */
void given_party(TestParty *test_party, const HeroClass *classes, int count);
#define GIVEN_PARTY(test_party, ...)                          \
    given_party(test_party, (const HeroClass[]){__VA_ARGS__}, \
                COUNT_OF(((const HeroClass[]){__VA_ARGS__})))

/* Starts the set with these heroes, and waits until all are playing it, at tick 0 still. */
void when_the_set_starts(TestParty *test_party, HeroSet party);
void when_seconds_pass(TestParty *test_party, double seconds);
void when_a_frame_passes(TestParty *test_party);
/* Holds a button for a few frames. */
void when_pressing(TestParty *test_party, Machine *machine, HeroClass seat, Button button);
void when_quitting(Machine *machine);
void when_killed(TestParty *test_party, Machine *machine);

/* Passes frames until the condition holds, and fails if that takes longer. */
#define WITHIN(test_party, seconds, condition)                              \
    for (const double until_ = (test_party)->now + (seconds); !(condition); \
         when_a_frame_passes(test_party)) {                                 \
        if ((test_party)->now > until_) {                                   \
            fail_msg("not within %g s: %s", (double)(seconds), #condition); \
        }                                                                   \
    }

Party *party_of(const Machine *machine);
const Roster *roster_of(const Machine *machine);
Match *match_of(const Machine *machine);
const World *world_of(const Machine *machine); /* as it is shown */
const World *settled_of(const Machine *machine);
/* Whether one of those still running hosts, and all the others are its guests in that phase. */
bool all_together(const TestParty *test_party, OnlinePhase phase);
/* The first such event that it saw about `who` (nobody matches all), or NULL. */
const Event *event_seen(const Machine *machine, EventKind kind, Actor who);
bool chat_shows(const Machine *machine, const char *text);
/* Waits for all who are running to settle the present, and fails unless it is one world. */
void assert_agreement(TestParty *test_party);

#endif
