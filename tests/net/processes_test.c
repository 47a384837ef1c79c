/* The program itself, as `host`, `join` and `relay`, over real sockets and a bad network. */
#include <signal.h>

#include "base/text.h"
#include "content/json.h"
#include "net/party/roster.h"
#include "net/rig.h"
#include "sim/actor.h"

#define ROOMS SOURCE_DIR "/tests/rooms/"
#define SCRIPT(tracks) "{\"format\": 1, " tracks "}"
#define SHOOT "{\"ticks\": 1, \"aim\": [14.5, 2.5], \"attack\": true}, {\"ticks\": 40}"
#define OPEN_THE_DOOR "{\"ticks\": 24, \"move\": [1, 0]}"
#define PLAYING "Playing from tick "

static const double PATIENCE = 30;
static const char NOBODY[] = "{\"format\": 1}";

typedef struct {
    Rig *rig;
    bool by_relay;
    EndpointText address; /* of the host or the relay, by way of the proxy */
    const char *room, *peers, *code;
} Venue;

static void learn_address(Venue *venue, Process *listener)
{
    const long port =
        strtol(rig_await_words(venue->rig, listener, "UDP port ", 1, PATIENCE), NULL, 10);
    venue->address =
        endpoint_text(&(Endpoint){"127.0.0.1", proxy_stand_in(venue->rig->proxy, (int)port)});
}

static Venue venue_for(Rig *rig, bool by_relay, int round_trip_ms)
{
    Venue venue = {rig, by_relay, .room = ROOMS "yard.json", .peers = "4", .code = "raven"};
    rig_lag(rig, round_trip_ms / (by_relay ? 4.0 : 2.0));
    if (by_relay) {
        learn_address(&venue, START(rig, KINGSBREACH, "relay", "--port", "0"));
    }
    return venue;
}

static Path script_file(const Venue *venue, const char *script)
{
    char name[32];
    text_format(name, sizeof name, "%d.script.json", venue->rig->count);
    return script[0] == '{' ? rig_file(venue->rig, name, script) : path_join(ROOMS, script);
}

#define HEADLESS(venue, path) \
    "--headless", "--json", "--ticks", "3000", "--code", (venue)->code, "--script", (path).text

static Process *host(Venue *venue, const char *script)
{
    const Path path = script_file(venue, script);
    Process *process =
        START(venue->rig, KINGSBREACH, "host", HEADLESS(venue, path), "--room", venue->room,
              "--peers", venue->peers, venue->by_relay ? "--relay" : "--port",
              venue->by_relay ? venue->address.text : "0");
    rig_await_words(venue->rig, process, "Invite: ", 1, PATIENCE);
    if (!venue->by_relay) {
        learn_address(venue, process);
    }
    return process;
}

static Process *join(const Venue *venue, const char *script)
{
    const Path path = script_file(venue, script);
    return START(venue->rig, KINGSBREACH, "join", HEADLESS(venue, path),
                 venue->by_relay ? "--relay" : "--", venue->address.text);
}

typedef struct {
    char text[OUTPUT_SIZE];
} Story;

/* The outcome, who lives, and each death with its date and cause. */
static Story story_of(Rig *rig, Process *process)
{
    if (rig_await_exit(rig, process, PATIENCE) != 0) {
        fail_msg("%s", process->err.text);
    }
    cJSON *report = cJSON_Parse(process->out.text);
    assert_non_null(report);
    Story story;
    text_format(story.text, sizeof story.text,
                "%s, alive:", cJSON_GetStringValue(cJSON_GetObjectItem(report, "outcome")));
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, cJSON_GetObjectItem(report, "alive")) {
        text_append(story.text, sizeof story.text, " ");
        text_append(story.text, sizeof story.text, item->valuestring);
    }
    cJSON_ArrayForEach (item, cJSON_GetObjectItem(report, "events")) {
        char *event = cJSON_PrintUnformatted(item);
        text_append(story.text, sizeof story.text, strstr(event, "death") != NULL ? event : "");
        cJSON_free(event);
    }
    cJSON_Delete(report);
    return story;
}

static void assert_all_tell(Rig *rig, Process *const *peers, int count, const char *part)
{
    const Story first = story_of(rig, peers[0]);
    assert_contains(first.text, part);
    for (int i = 1; i < count; i++) {
        const Story other = story_of(rig, peers[i]);
        assert_string_equal(other.text, first.text);
    }
}

static void assert_as_offline(Rig *rig, const char *script, const char *part)
{
    Venue venue = venue_for(rig, false, 250);
    venue.room = ROOMS "corner.json";
    venue.peers = "2";
    const Path path = script_file(&venue, script);
    Process *peers[3] = {
        START(rig, KINGSBREACH, "simulate", venue.room, "--script", path.text, "--json")};
    peers[1] = host(&venue, NOBODY);
    peers[2] = join(&venue, script);
    assert_all_tell(rig, peers, 3, part);
}

static void at_250_ms_a_guests_kill_falls_on_the_same_tick_as_offline(void **state)
{
    assert_as_offline(*state, "corner.sneak.script.json", "cleared, alive: rogue");
}

static void at_250_ms_a_guest_who_peeks_dies_as_offline_and_the_archer_lives(void **state)
{
    assert_as_offline(*state, "corner.peek.script.json", "wiped");
}

static void at_250_ms_one_guest_draws_the_shot_and_another_takes_the_archer(void **state)
{
    Venue venue = venue_for(*state, false, 250);
    venue.room = ROOMS "door.json";
    venue.peers = "3";
    Process *peers[3] = {host(&venue, NOBODY)};
    peers[1] = join(&venue, SCRIPT("\"warrior\": [{\"ticks\": 20, \"move\": [1, 0]}]"));
    peers[2] = join(&venue, SCRIPT("\"hunter\": [{\"ticks\": 25}, "
                                   "{\"ticks\": 1, \"aim\": [9.5, 2.5], \"attack\": true}]"));
    assert_all_tell(*state, peers, 3, "cleared, alive: hunter warrior");
}

/* The Mage hosts, and the last is the Hunter. */
static void four_in_the_yard(Venue *venue, const char *hunter, Process *peers[HERO_COUNT])
{
    peers[0] = host(venue, SCRIPT("\"mage\": []"));
    peers[1] = join(venue, SCRIPT("\"warrior\": []"));
    peers[2] = join(venue, SCRIPT("\"rogue\": []"));
    peers[3] = join(venue, hunter);
    for (int i = 0; i < HERO_COUNT; i++) {
        rig_await_words(venue->rig, peers[i], PLAYING, 1, PATIENCE);
    }
}

static const char WAITS_THEN_CLEARS[] =
    SCRIPT("\"hunter\": [{\"ticks\": 120}, " OPEN_THE_DOOR ", " SHOOT ", " SHOOT "]");

static void kill_the_host(Rig *rig, bool by_relay)
{
    Venue venue = venue_for(rig, by_relay, 100);
    Process *peers[HERO_COUNT];
    four_in_the_yard(&venue, WAITS_THEN_CLEARS, peers);
    kill(peers[0]->id, SIGKILL);
    rig_await_words(rig, peers[3], PLAYING, 2, 10);
    assert_all_tell(rig, peers + 1, 3, "cleared");
}

static void stall_the_host(Rig *rig, bool by_relay)
{
    Venue venue = venue_for(rig, by_relay, 100);
    Process *peers[HERO_COUNT];
    four_in_the_yard(
        &venue, SCRIPT("\"hunter\": [" OPEN_THE_DOOR ", " SHOOT ", {\"ticks\": 700}, " SHOOT "]"),
        peers);
    kill(peers[0]->id, SIGSTOP);
    rig_wait(rig, 10);
    kill(peers[0]->id, SIGCONT);
    rig_await_words(rig, peers[3], "The mage is back.", 1, PATIENCE);
    assert_all_tell(rig, peers, HERO_COUNT, "cleared");
    assert_contains(peers[0]->err.text, "is now the host.");
}

static void kill_a_guest_and_rejoin(Rig *rig, bool by_relay)
{
    Venue venue = venue_for(rig, by_relay, 100);
    Process *peers[HERO_COUNT];
    four_in_the_yard(&venue, SCRIPT("\"hunter\": [" OPEN_THE_DOOR ", " SHOOT "]"), peers);
    rig_wait(rig, 3);
    kill(peers[3]->id, SIGKILL);
    /* These shots can only hit from where the first Hunter stood. */
    peers[3] = join(&venue, SCRIPT("\"hunter\": [" SHOOT ", " SHOOT ", " SHOOT "]"));
    rig_await_words(rig, peers[0], "The hunter has left.", 1, 5);
    assert_all_tell(rig, peers, HERO_COUNT, "cleared");
}

static void assert_refused(Rig *rig, Process *process, const char *reason)
{
    assert_int_equal(rig_await_exit(rig, process, 15), 1);
    assert_contains(process->err.text, reason);
    assert_contains(process->out.text, "{\"error\":");
}

static void join_with_a_wrong_code_and_as_one_too_many(Rig *rig, bool by_relay)
{
    Venue venue = venue_for(rig, by_relay, 100);
    Process *peers[HERO_COUNT];
    four_in_the_yard(&venue, SCRIPT("\"hunter\": []"), peers);
    for (int i = 0; i < SPECTATOR_CAPACITY; i++) {
        rig_await_words(rig, join(&venue, NOBODY), PLAYING, 1, PATIENCE);
    }
    Process *ninth = join(&venue, NOBODY);
    venue.code = "crow";
    assert_refused(rig, join(&venue, NOBODY), "Wrong code");
    assert_refused(rig, ninth, "full");
    assert_null(strstr(peers[0]->err.text, "has left"));
}

#define BOTH_WAYS(name, steps)                  \
    static void name##_on_a_lan(void **state)   \
    {                                           \
        steps(*state, false);                   \
    }                                           \
    static void name##_at_a_relay(void **state) \
    {                                           \
        steps(*state, true);                    \
    }

BOTH_WAYS(a_killed_host_is_replaced_within_ten_seconds, kill_the_host)
BOTH_WAYS(a_stalled_host_comes_back_as_a_guest, stall_the_host)
BOTH_WAYS(a_killed_guest_rejoins_in_its_seat, kill_a_guest_and_rejoin)
BOTH_WAYS(a_wrong_code_and_a_ninth_friend_are_told_so, join_with_a_wrong_code_and_as_one_too_many)

static Path write_the_largest_room(const Rig *rig)
{
    enum { SIDE = 256 };
    cJSON *room = cJSON_Parse("{\"format\": 1, \"name\": \"Plain\", \"starts\": {\"mage\": [2, 2], "
                              "\"hunter\": [2, 2], \"warrior\": [2, 2], \"rogue\": [2, 2]}}");
    cJSON *tiles = cJSON_AddArrayToObject(room, "tiles");
    for (int row = 0; row < SIDE; row++) {
        char text[SIDE + 1] = "";
        memset(text, row % (SIDE - 1) == 0 ? '#' : '.', SIDE);
        text[0] = text[SIDE - 1] = row == 1 ? 'E' : '#';
        cJSON_AddItemToArray(tiles, cJSON_CreateString(text));
    }
    cJSON *lists[] = {cJSON_AddArrayToObject(room, "enemies"),
                      cJSON_AddArrayToObject(room, "props")};
    for (int i = 0; i < ENEMY_CAPACITY + PROP_CAPACITY; i++) {
        const bool is_prop = i >= ENEMY_CAPACITY;
        char text[128];
        text_format(text, sizeof text, "{\"kind\": %s, \"at\": [%d, %d]}",
                    is_prop ? "\"table\"" : "\"archer\", \"alert\": \"never\"", 10 + i % 60 * 4,
                    10 + i / 60 * 4);
        cJSON_AddItemToArray(lists[is_prop], cJSON_Parse(text));
    }
    char *text = cJSON_Print(room);
    const Path path = rig_file(rig, "plain.json", text);
    cJSON_free(text);
    cJSON_Delete(room);
    return path;
}

static void the_largest_room_loads_through_a_network_that_drops_large_datagrams(void **state)
{
    Rig *rig = *state;
    Venue venue = venue_for(rig, true, 40);
    const Path room = write_the_largest_room(rig);
    venue.room = room.text;
    venue.peers = "2";
    host(&venue, NOBODY);
    Process *guest = join(&venue, SCRIPT("\"rogue\": []"));
    rig_await_words(rig, guest, PLAYING, 1, 2 * PATIENCE);
    kill(guest->id, SIGTERM);
    assert_int_equal(rig_await_exit(rig, guest, PATIENCE), 0);
    assert_contains(guest->out.text, "\"enemies_left\":1000");
    assert_int_equal(proxy_counts(rig->proxy).oversized, 0);
    assert_true(proxy_counts(rig->proxy).lost > 0);
}

static void a_busy_port_and_a_silent_one_are_each_named(void **state)
{
    Rig *rig = *state;
    Venue venue = venue_for(rig, false, 0);
    Process *first = host(&venue, NOBODY);
    const char *busy = strchr(venue.address.text, ':') + 1; /* the proxy's own */
    const Path script = script_file(&venue, NOBODY);
    assert_refused(rig, START(rig, KINGSBREACH, "host", "--port", busy, HEADLESS(&venue, script)),
                   "in use");

    kill(first->id, SIGSTOP);
    Process *guest = join(&venue, NOBODY);
    assert_refused(rig, guest, "UDP port");
    assert_contains(guest->err.text, busy);
}

static void four_clear_the_first_set(Rig *rig, int round_trip_ms)
{
    Venue venue = venue_for(rig, false, round_trip_ms);
    Process *peers[HERO_COUNT] = {START(rig, BOT_PEER, "once", "mage")};
    learn_address(&venue, peers[0]);
    peers[1] = START(rig, BOT_PEER, "once", "hunter", venue.address.text);
    peers[2] = START(rig, BOT_PEER, "once", "warrior", venue.address.text);
    peers[3] = START(rig, BOT_PEER, "once", "rogue", venue.address.text);
    for (int i = 0; i < HERO_COUNT; i++) {
        assert_int_equal(rig_await_exit(rig, peers[i], 240), 0);
        assert_string_equal(peers[i]->out.text, peers[0]->out.text);
    }
    assert_contains(peers[0]->out.text, "room 3 cleared");
    print_message("At %d ms:\n%s", round_trip_ms, peers[0]->out.text);
}

static void four_clear_the_first_set_and_agree_on_every_death_at_0_ms(void **state)
{
    four_clear_the_first_set(*state, 0);
}

static void four_clear_the_first_set_and_agree_on_every_death_at_100_ms(void **state)
{
    four_clear_the_first_set(*state, 100);
}

static void four_clear_the_first_set_and_agree_on_every_death_at_250_ms(void **state)
{
    four_clear_the_first_set(*state, 250);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        RIGGED(four_clear_the_first_set_and_agree_on_every_death_at_250_ms),
        RIGGED(four_clear_the_first_set_and_agree_on_every_death_at_100_ms),
        RIGGED(four_clear_the_first_set_and_agree_on_every_death_at_0_ms),
        RIGGED(a_stalled_host_comes_back_as_a_guest_on_a_lan),
        RIGGED(a_stalled_host_comes_back_as_a_guest_at_a_relay),
        RIGGED(a_killed_host_is_replaced_within_ten_seconds_on_a_lan),
        RIGGED(a_killed_host_is_replaced_within_ten_seconds_at_a_relay),
        RIGGED(a_killed_guest_rejoins_in_its_seat_on_a_lan),
        RIGGED(a_killed_guest_rejoins_in_its_seat_at_a_relay),
        RIGGED(the_largest_room_loads_through_a_network_that_drops_large_datagrams),
        RIGGED(at_250_ms_a_guests_kill_falls_on_the_same_tick_as_offline),
        RIGGED(at_250_ms_a_guest_who_peeks_dies_as_offline_and_the_archer_lives),
        RIGGED(a_wrong_code_and_a_ninth_friend_are_told_so_on_a_lan),
        RIGGED(a_wrong_code_and_a_ninth_friend_are_told_so_at_a_relay),
        RIGGED(a_busy_port_and_a_silent_one_are_each_named),
        RIGGED(at_250_ms_one_guest_draws_the_shot_and_another_takes_the_archer),
    };
    return rig_run_side_by_side(tests, (int)(sizeof tests / sizeof *tests),
                                argc > 1 ? argv[1] : NULL);
}
