#include "net/test_party.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/wall_clock.h"

enum { MOMENTS_PER_FRAME = 8 }; /* machines' frames fall at different ones */

int test_party_on_a_lan(void **state)
{
    TestParty *test_party = NEW(TestParty, 1);
    Error err;
    test_party->net = memory_net_create();
    test_party->book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &err);
    test_party->set = room_set_create("01-trial");
    *state = test_party;
    return test_party->book == NULL;
}

int test_party_at_a_relay(void **state)
{
    const int status = test_party_on_a_lan(state);
    TestParty *test_party = *state;
    test_party->by_relay = true;
    test_party->relay_address = RELAY_ADDRESS;
    test_party->relay_socket = memory_net_plug(test_party->net, RELAY_ADDRESS, RELAY_CONNS);
    test_party->relay = relay_create(test_party->relay_socket);
    return status;
}

int test_party_tear_down(void **state)
{
    TestParty *test_party = *state;
    for (int i = 0; i < test_party->count; i++) {
        game_destroy(test_party->machines[i].game);
        free(test_party->machines[i].log.items);
    }
    relay_destroy(test_party->relay);
    transport_destroy(test_party->relay_socket);
    memory_net_destroy(test_party->net);
    script_free(&test_party->script);
    room_set_destroy(test_party->set);
    rulebook_destroy(test_party->book);
    free(test_party);
    return 0;
}

void given_lag(TestParty *test_party, int round_trip_ms, double loss)
{
    const double delay = round_trip_ms / 2000.0;
    test_party->lag = (LagDef){delay, delay / 10, loss, test_party->lag.seed};
}

static void add_room(TestParty *test_party, Source source)
{
    Error err;
    if (!room_set_add(test_party->set, &source, &test_party->book->rules, NULL, &err)) {
        fail_msg("%s", err.text);
    }
    source_free(&source);
}

void given_room_file(TestParty *test_party, const char *name)
{
    Source source;
    Error err;
    assert_true(
        source_load(&source, path_join(SOURCE_DIR "/tests/rooms", name).text, 1 << 20, &err));
    add_room(test_party, source);
}

void given_room_text(TestParty *test_party, const char *text)
{
    add_room(test_party, source_from("room.json", text, strlen(text)));
}

void given_script(TestParty *test_party, const char *name)
{
    Error err;
    assert_true(script_load(&test_party->script, path_join(SOURCE_DIR "/tests/rooms", name).text,
                            NULL, &err));
    for (int i = 0; i < test_party->count; i++) {
        test_party->machines[i].script = &test_party->script;
    }
}

MachineDef arrival(const TestParty *test_party, const char *name, HeroClass wish)
{
    const Address address =
        test_party->by_relay ? test_party->relay_address : test_party->machines[0].address;
    MachineDef def = {
        .session = {
            .hosts = test_party->count == 0,
            .invite = {address_endpoint(address), test_party->by_relay, .code = {"raven"}},
            .request = {.players = 1, .wishes = {wish}},
        }};
    text_copy(def.session.request.name, PLAYER_NAME_SIZE, name);
    return def;
}

static void note_settled(void *self, const Match *match, const TickInput *input)
{
    Machine *machine = self;
    if (match->settled->tick == machine->hash_tick) {
        machine->hash = world_hash(match->settled);
    }
    if (machine->watcher.stepped != NULL) {
        machine->watcher.stepped(machine->watcher.self, match, input);
    }
}

Machine *when_starting(TestParty *test_party, MachineDef def)
{
    const int number = test_party->count++;
    Machine *machine = &test_party->machines[number];
    if (machine->address.ip == IP_ANY) {
        machine->address = (Address){0xc0a80102 + number, GAME_PORT};
    }
    machine->clock_error = 1000.0 + 77.7 * number;
    LagDef lag = test_party->lag;
    lag.seed = lag.seed * MACHINE_CAPACITY + number;
    if (!test_party->on_loopback) {
        def.session.transport =
            lag_create(memory_net_plug(test_party->net, machine->address, PARTY_CONNS), &lag);
    }
    Error err;
    machine->net = net_driver_create(&def.session, test_party->now + machine->clock_error, &err);
    assert_non_null(machine->net);
    def.game.driver = net_driver_base(machine->net);
    machine->watcher = def.game.watcher;
    def.game.watcher = (MatchWatcher){note_settled, machine};
    machine->game = game_create(&def.game);
    return machine;
}

Machine *when_arriving(TestParty *test_party, MachineDef def)
{
    Machine *machine = when_starting(test_party, def);
    WITHIN(test_party, 10, net_driver_phase(machine->net) != ONLINE_CONNECTING);
    return machine;
}

void given_party(TestParty *test_party, const HeroClass *classes, int count)
{
    static const char *const names[] = {"Ann", "Ben", "Cat", "Dan"};
    for (int i = 0; i < count; i++) {
        when_arriving(test_party, arrival(test_party, names[i], classes[i]));
    }
    WITHIN(test_party, 3, all_together(test_party, ONLINE_LOBBY));
}

void when_the_set_starts(TestParty *test_party, HeroSet party)
{
    Course course;
    course_of_set(&course, test_party->set);
    assert_true(
        game_start(test_party->machines[0].game,
                   (AttemptDef){test_party->book, &course, .party = party, .idle_bots = true}));
    WITHIN(test_party, 30, all_together(test_party, ONLINE_PLAYING));
}

static void step(TestParty *test_party, Machine *machine)
{
    FOR_EACH_HERO (seat) {
        if (machine->script != NULL) {
            machine->commands[seat] =
                track_command(&machine->script->tracks[seat], world_of(machine)->tick + 1);
        }
    }
    game_step(machine->game, machine->commands);
    const EventList *events = &world_of(machine)->events;
    for (int i = 0; i < events->count; i++) {
        event_list_add(&machine->log, &events->items[i]);
        machine->go_at = events->items[i].kind == EVENT_GO ? test_party->now : machine->go_at;
    }
}

/* ENet goes by the wall clock, and sends a connection's first packet twice. */
static void wait_for_those_connecting(const TestParty *test_party)
{
    for (int i = 0; i < test_party->count; i++) {
        const NetDriver *net = test_party->machines[i].net;
        if (net != NULL && net_driver_phase(net) == ONLINE_CONNECTING) {
            wall_sleep(0.5 / TICKS_PER_SECOND);
            return;
        }
    }
}

void when_a_frame_passes(TestParty *test_party)
{
    if (test_party->on_loopback) {
        wait_for_those_connecting(test_party);
    }
    for (int moment = 0; moment < MOMENTS_PER_FRAME; moment++) {
        test_party->now = (double)++test_party->moments / (MOMENTS_PER_FRAME * TICKS_PER_SECOND);
        if (test_party->relay != NULL) {
            relay_update(test_party->relay, test_party->now);
        }
        for (int i = 0; i < test_party->count; i++) {
            Machine *machine = &test_party->machines[i];
            if (machine->net == NULL || machine->stalled || 3 * i % MOMENTS_PER_FRAME != moment) {
                continue;
            }
            game_update(machine->game, test_party->now + machine->clock_error);
            while (game_next_tick(machine->game)) {
                step(test_party, machine);
            }
            game_flush(machine->game);
        }
    }
}

void when_seconds_pass(TestParty *test_party, double seconds)
{
    for (int frames = real_round(seconds * TICKS_PER_SECOND); frames > 0; frames--) {
        when_a_frame_passes(test_party);
    }
}

void when_pressing(TestParty *test_party, Machine *machine, HeroClass seat, Button button)
{
    const int tick = world_of(machine)->tick;
    machine->commands[seat].buttons = button_bit(button);
    WITHIN(test_party, 2, world_of(machine)->tick != tick);
    machine->commands[seat].buttons = 0;
    when_seconds_pass(test_party, 0.05);
}

void when_quitting(Machine *machine)
{
    game_destroy(machine->game);
    machine->game = NULL;
    machine->net = NULL;
}

void when_killed(TestParty *test_party, Machine *machine)
{
    memory_net_cut(test_party->net, machine->address, true);
    when_quitting(machine);
}

Party *party_of(const Machine *machine)
{
    return net_driver_party(machine->net);
}

const Roster *roster_of(const Machine *machine)
{
    return party_roster(party_of(machine));
}

Match *match_of(const Machine *machine)
{
    return machine->game->play.match;
}

const World *world_of(const Machine *machine)
{
    return match_of(machine)->world;
}

const World *settled_of(const Machine *machine)
{
    return match_of(machine)->settled;
}

static bool is_running(const Machine *machine)
{
    return machine->net != NULL && !machine->stalled &&
           net_driver_phase(machine->net) != ONLINE_FAILED;
}

bool all_together(const TestParty *test_party, OnlinePhase phase)
{
    const Machine *const end = test_party->machines + test_party->count;
    int running = 0;
    int hosts = 0;
    for (const Machine *machine = test_party->machines; machine < end; machine++) {
        running += is_running(machine);
        hosts += is_running(machine) && net_driver_hosts(machine->net);
    }
    for (const Machine *machine = test_party->machines; machine < end; machine++) {
        if (is_running(machine) &&
            (net_driver_phase(machine->net) != phase ||
             roster_size(roster_of(machine)) != running ||
             roster_of(machine)->members[party_me(party_of(machine))].presence != MEMBER_PRESENT)) {
            return false;
        }
    }
    return hosts == 1;
}

const Event *event_seen(const Machine *machine, EventKind kind, Actor who)
{
    for (int i = 0; i < machine->log.count; i++) {
        const Event *event = &machine->log.items[i];
        if (event->kind == kind && (who.kind == ACTOR_NONE || actor_same(event->who, who))) {
            return event;
        }
    }
    return NULL;
}

bool chat_shows(const Machine *machine, const char *text)
{
    const Chat *chat = party_chat(party_of(machine));
    for (int age = 0; chat_line(chat, age) != NULL; age++) {
        if (strcmp(chat_line(chat, age)->text, text) == 0) {
            return true;
        }
    }
    return false;
}

void assert_agreement(TestParty *test_party)
{
    const Machine *const end = test_party->machines + test_party->count;
    const Machine *first = NULL;
    int tick = 0;
    for (const Machine *machine = test_party->machines; machine < end; machine++) {
        tick = is_running(machine) ? int_max(tick, world_of(machine)->tick) : tick;
    }
    for (Machine *machine = test_party->machines; machine < end; machine++) {
        machine->hash_tick = tick + 1;
        machine->hash = 0;
    }
    for (const Machine *machine = test_party->machines; machine < end; machine++) {
        if (is_running(machine)) {
            first = first != NULL ? first : machine;
            WITHIN(test_party, 3, machine->hash != 0 || match_of(machine)->run.finished);
            assert_int_equal(machine->hash, first->hash);
            assert_int_equal(settled_of(machine)->outcome, settled_of(first)->outcome);
        }
    }
    assert_non_null(first);
}
