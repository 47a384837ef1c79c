#include "net/test_party.h"

#include "base/memory.h"
#include "base/text.h"

enum { MOMENTS_PER_FRAME = 8 }; /* machines' frames fall at different ones */

int gathering_on_a_lan(void **state)
{
    Gathering *gathering = NEW(Gathering, 1);
    Error err;
    gathering->board = switchboard_create();
    gathering->book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &err);
    gathering->set = room_set_create("01-trial");
    *state = gathering;
    return gathering->book == NULL;
}

int gathering_at_a_relay(void **state)
{
    const int status = gathering_on_a_lan(state);
    Gathering *gathering = *state;
    gathering->by_relay = true;
    gathering->relay_socket = switchboard_plug(gathering->board, RELAY_ADDRESS, RELAY_LINES);
    gathering->relay = relay_create(gathering->relay_socket);
    return status;
}

int gathering_tear_down(void **state)
{
    Gathering *gathering = *state;
    for (int i = 0; i < gathering->count; i++) {
        game_destroy(gathering->machines[i].game);
        free(gathering->machines[i].log.items);
    }
    relay_destroy(gathering->relay);
    transport_destroy(gathering->relay_socket);
    switchboard_destroy(gathering->board);
    script_free(&gathering->script);
    room_set_destroy(gathering->set);
    rulebook_destroy(gathering->book);
    free(gathering);
    return 0;
}

void given_lag(Gathering *gathering, int round_trip_ms, double loss)
{
    const double delay = round_trip_ms / 2000.0;
    gathering->lag = (LagDef){delay, delay / 10, loss, gathering->lag.seed};
}

static void add_room(Gathering *gathering, Source source)
{
    Error err;
    if (!room_set_add(gathering->set, &source, &gathering->book->rules, NULL, &err)) {
        fail_msg("%s", err.text);
    }
    source_free(&source);
}

void given_room_file(Gathering *gathering, const char *name)
{
    Source source;
    Error err;
    assert_true(
        source_load(&source, path_join(SOURCE_DIR "/tests/rooms", name).text, 1 << 20, &err));
    add_room(gathering, source);
}

void given_room_text(Gathering *gathering, const char *text)
{
    add_room(gathering, source_from("room.json", text, strlen(text)));
}

void given_script(Gathering *gathering, const char *name)
{
    Error err;
    assert_true(script_load(&gathering->script, path_join(SOURCE_DIR "/tests/rooms", name).text,
                            NULL, &err));
    for (int i = 0; i < gathering->count; i++) {
        gathering->machines[i].script = &gathering->script;
    }
}

MachineDef arrival(const Gathering *gathering, const char *name, HeroClass wish)
{
    const Address address = gathering->by_relay ? RELAY_ADDRESS : gathering->machines[0].address;
    MachineDef def = {.session = {
                          .hosts = gathering->count == 0,
                          .invite = {address_endpoint(address), gathering->by_relay, {"raven"}},
                          .application = {.players = 1, .wishes = {wish}},
                      }};
    text_copy(def.session.application.name, PLAYER_NAME_SIZE, name);
    return def;
}

Machine *when_starting(Gathering *gathering, MachineDef def)
{
    const int number = gathering->count++;
    Machine *machine = &gathering->machines[number];
    if (machine->address.ip == IP_ANY) {
        machine->address = (Address){0xc0a80102 + number, GAME_PORT};
    }
    machine->clock_error = 1000.0 + 77.7 * number;
    LagDef lag = gathering->lag;
    lag.seed = lag.seed * MACHINE_CAPACITY + number;
    def.session.transport =
        lag_create(switchboard_plug(gathering->board, machine->address, PARTY_LINES), &lag);
    Error err;
    machine->online = online_create(&def.session, gathering->now + machine->clock_error, &err);
    assert_non_null(machine->online);
    def.game.driver = online_driver(machine->online);
    machine->game = game_create(&def.game);
    return machine;
}

Machine *when_arriving(Gathering *gathering, MachineDef def)
{
    Machine *machine = when_starting(gathering, def);
    WITHIN(gathering, 10, online_phase(machine->online) != ONLINE_CONNECTING);
    return machine;
}

void given_party(Gathering *gathering, const HeroClass *classes, int count)
{
    static const char *const names[] = {"Ann", "Ben", "Cat", "Dan"};
    for (int i = 0; i < count; i++) {
        when_arriving(gathering, arrival(gathering, names[i], classes[i]));
    }
    WITHIN(gathering, 3, all_together(gathering, ONLINE_LOBBY));
}

void when_the_set_starts(Gathering *gathering, HeroSet party)
{
    Course course;
    course_of_set(&course, gathering->set);
    assert_true(
        game_start(gathering->machines[0].game,
                   (AttemptDef){gathering->book, &course, .party = party, .idle_bots = true}));
    WITHIN(gathering, 30, all_together(gathering, ONLINE_PLAYING));
}

static void step(Gathering *gathering, Machine *machine)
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
        machine->go_at = events->items[i].kind == EVENT_GO ? gathering->now : machine->go_at;
    }
}

void when_a_frame_passes(Gathering *gathering)
{
    for (int moment = 0; moment < MOMENTS_PER_FRAME; moment++) {
        gathering->now = (double)++gathering->moments / (MOMENTS_PER_FRAME * TICKS_PER_SECOND);
        if (gathering->relay != NULL) {
            relay_update(gathering->relay, gathering->now);
        }
        for (int i = 0; i < gathering->count; i++) {
            Machine *machine = &gathering->machines[i];
            if (machine->online == NULL || machine->stalled ||
                3 * i % MOMENTS_PER_FRAME != moment) {
                continue;
            }
            game_update(machine->game, gathering->now + machine->clock_error);
            while (game_next_tick(machine->game)) {
                step(gathering, machine);
            }
            game_flush(machine->game);
        }
    }
}

void when_seconds_pass(Gathering *gathering, double seconds)
{
    for (int frames = real_round(seconds * TICKS_PER_SECOND); frames > 0; frames--) {
        when_a_frame_passes(gathering);
    }
}

void when_pressing(Gathering *gathering, Machine *machine, HeroClass seat, Button button)
{
    const int tick = world_of(machine)->tick;
    machine->commands[seat].buttons = button_bit(button);
    WITHIN(gathering, 2, world_of(machine)->tick != tick);
    machine->commands[seat].buttons = 0;
    when_seconds_pass(gathering, 0.05);
}

void when_quitting(Machine *machine)
{
    game_destroy(machine->game);
    machine->game = NULL;
    machine->online = NULL;
}

void when_killed(Gathering *gathering, Machine *machine)
{
    switchboard_cut(gathering->board, machine->address, true);
    when_quitting(machine);
}

Party *party_of(const Machine *machine)
{
    return online_party(machine->online);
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

static bool is_running(const Machine *machine)
{
    return machine->online != NULL && !machine->stalled &&
           online_phase(machine->online) != ONLINE_FAILED;
}

bool all_together(const Gathering *gathering, OnlinePhase phase)
{
    const Machine *const end = gathering->machines + gathering->count;
    int running = 0;
    int hosts = 0;
    for (const Machine *machine = gathering->machines; machine < end; machine++) {
        running += is_running(machine);
        hosts += is_running(machine) && online_hosts(machine->online);
    }
    for (const Machine *machine = gathering->machines; machine < end; machine++) {
        if (is_running(machine) &&
            (online_phase(machine->online) != phase || roster_size(roster_of(machine)) != running ||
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

static void assert_same_story(const World *a, const World *b)
{
    assert_string_equal(a->room->name, b->room->name);
    assert_int_equal(a->outcome, b->outcome);
    assert_memory_equal(a->tiles, b->tiles, (size_t)a->room->width * a->room->height);
    assert_int_equal(world_heroes_with(a, LIFE_DEAD), world_heroes_with(b, LIFE_DEAD));
    FOR_EACH_HERO (seat) {
        assert_int_equal(a->heroes[seat].death.stamp.tick, b->heroes[seat].death.stamp.tick);
    }
    for (int i = 0; i < a->enemy_count; i++) {
        assert_int_equal(a->enemies[i].state == ENEMY_DEAD, b->enemies[i].state == ENEMY_DEAD);
        assert_int_equal(a->enemies[i].death.stamp.tick, b->enemies[i].death.stamp.tick);
        assert_true(actor_same(a->enemies[i].death.attack.owner, b->enemies[i].death.attack.owner));
    }
}

void assert_agreement(const Gathering *gathering)
{
    const World *first = NULL;
    for (int i = 0; i < gathering->count; i++) {
        if (is_running(&gathering->machines[i])) {
            first = first != NULL ? first : world_of(&gathering->machines[i]);
            assert_same_story(first, world_of(&gathering->machines[i]));
        }
    }
    assert_non_null(first);
}
