/* Browsers' WebSockets beside UDP, on the real loopback but by the test party's clock. */
#include <arpa/inet.h>
#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/text.h"
#include "net/test_party.h"
#include "net/test_socket.h"
#include "net/transport/joined.h"
#include "net/transport/udp.h"
#include "net/web/web_server.h"

#define PAGE SOURCE_DIR "/tests/net/web/page"
#define UPGRADE(path)                                                                   \
    "GET " path " HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n" \
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"

enum { IDLERS = 200, DESCRIPTORS = 1024 };

static int at_a_host(void **state)
{
    const int status = test_party_on_a_lan(state);
    ((TestParty *)*state)->on_loopback = true;
    return status;
}

static int at_a_relay(void **state)
{
    const int status = at_a_host(state);
    TestParty *test_party = *state;
    Transport *udp = udp_create(&(UdpDef){{IP_LOOPBACK, 0}, .conns = 32}, IGNORE_ERROR);
    Transport *web =
        web_server_create(&(WebServerDef){0, PAGE, 16, 8, .visitors = 64}, IGNORE_ERROR);
    test_party->by_relay = true;
    test_party->relay_address = (Address){IP_LOOPBACK, udp_port(udp)};
    test_party->relay_socket = joined_create(udp, 32);
    joined_set_second(test_party->relay_socket, web);
    test_party->relay = relay_create(test_party->relay_socket);
    relay_set_page(test_party->relay,
                   &(RelayPage){version_current(), .port = web_server_port(web)});
    return status;
}

#define AT_A_HOST(test) cmocka_unit_test_setup_teardown(test, at_a_host, test_party_tear_down)
#define AT_A_WEB_RELAY(test) \
    ((struct CMUnitTest){"(relay) " #test, test, at_a_relay, test_party_tear_down, NULL})
#define AT_BOTH(test) AT_A_HOST(test), AT_A_WEB_RELAY(test)

static Session *session_of(const Machine *machine)
{
    return net_driver_session(machine->net);
}

static Machine *given_host(TestParty *test_party, const char *folder)
{
    MachineDef def = arrival(test_party, "Ann", HERO_MAGE);
    def.session.invite.code = (JoinCode){""};
    def.session.web_folder = folder;
    return when_arriving(test_party, def);
}

static Machine *given_host_with_a_link(TestParty *test_party)
{
    Machine *host = given_host(test_party, PAGE);
    assert_true(session_take_browsers(session_of(host), true, IGNORE_ERROR));
    return host;
}

/* As the first machine would give it to a friend on this one. */
static MachineDef by_the_link(TestParty *test_party, const char *name, HeroClass wish)
{
    MachineDef def = arrival(test_party, name, wish);
    Invite invite = session_invite(session_of(&test_party->machines[0]));
    invite.endpoint = address_endpoint((Address){IP_LOOPBACK, invite.endpoint.port});
    invite.other_count = 0;
    Error message;
    error_set(&message, "See https://example.org/#news, then %s.", invite_text(&invite).text);
    assert_true(invite_parse(message.text, &def.session.invite, IGNORE_ERROR));
    return def;
}

static MachineDef in_a_browser(TestParty *test_party, const char *name, HeroClass wish)
{
    MachineDef def = by_the_link(test_party, name, wish);
    def.session.web_socket = test_socket_create();
    return def;
}

static int listening_sockets(void)
{
    int count = 0;
    for (int socket = 0; socket < DESCRIPTORS; socket++) {
        int listens = 0;
        getsockopt(socket, SOL_SOCKET, SO_ACCEPTCONN, &listens, &(socklen_t){sizeof listens});
        count += listens != 0;
    }
    return count;
}

static int call(TestParty *test_party, const char *words)
{
    const Invite invite = session_invite(session_of(&test_party->machines[0]));
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons(page_url_server(&invite.page).port),
                                        .sin_addr.s_addr = htonl(IP_LOOPBACK)};
    const int caller = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(connect(caller, (const struct sockaddr *)&address, sizeof address), 0);
    send(caller, words, strlen(words), 0);
    return caller;
}

/* Adds what has come to `heard`. */
static bool is_hung_up(int caller, Error *heard)
{
    char bytes[512] = "";
    const ssize_t size = recv(caller, bytes, sizeof bytes - 1, MSG_DONTWAIT);
    text_append(heard->text, sizeof heard->text, bytes);
    return size == 0 || (size < 0 && errno != EAGAIN);
}

static Error answer_to(TestParty *test_party, const char *request)
{
    Error heard = {""};
    const int caller = call(test_party, request);
    WITHIN(test_party, 1, is_hung_up(caller, &heard));
    close(caller);
    return heard;
}

static Error page_at(TestParty *test_party, const char *path)
{
    return answer_to(test_party, phrase("GET %s HTTP/1.1\r\nHost: x\r\n\r\n", path).text);
}

static void a_browser_and_the_installed_game_join_by_one_link_and_play(void **state)
{
    TestParty *test_party = *state;
    const Machine *host = given_host_with_a_link(test_party);
    Machine *browser = when_arriving(test_party, in_a_browser(test_party, "Ben", HERO_HUNTER));
    when_arriving(test_party, by_the_link(test_party, "Cat", HERO_WARRIOR));
    assert_int_equal(roster_size(roster_of(host)), 3);
    WITHIN(test_party, 1, all_together(test_party, ONLINE_LOBBY));
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    const Vec2 start = world_shape_of(settled_of(host), actor_hero(HERO_HUNTER)).centre;

    browser->commands[HERO_HUNTER].move_y = 100;
    when_seconds_pass(test_party, 1);
    assert_true(vec2_distance(world_shape_of(settled_of(host), actor_hero(HERO_HUNTER)).centre,
                              start) > 0.3);
    assert_agreement(test_party);
}

static void a_tcp_port_is_open_only_while_browsers_are_let_in(void **state)
{
    TestParty *test_party = *state;
    const int before = listening_sockets();
    Session *session = session_of(given_host(test_party, PAGE));
    when_seconds_pass(test_party, 1);
    assert_int_equal(listening_sockets(), before);
    assert_string_equal(session_invite(session).code.text, "");

    assert_true(session_take_browsers(session, true, IGNORE_ERROR));
    assert_int_equal(listening_sockets(), before + 1);
    assert_string_not_equal(session_invite(session).code.text, "");

    assert_true(session_take_browsers(session, false, IGNORE_ERROR));
    assert_int_equal(listening_sockets(), before);
    assert_string_equal(session_invite(session).page.text, "");
}

static void no_link_is_offered_without_a_page(void **state)
{
    TestParty *test_party = *state;
    if (test_party->by_relay) {
        relay_set_page(test_party->relay, &(RelayPage){{PROTOCOL_VERSION, "0.0.1"}, .port = 80});
    }
    Session *session = session_of(given_host(test_party, SOURCE_DIR "/tests/rooms"));
    Error err;
    assert_false(session_take_browsers(session, true, &err));
    assert_non_null(strstr(err.text, test_party->by_relay ? "another version" : "package-web"));
    assert_string_equal(session_invite(session).page.text, "");
}

static void a_party_that_met_without_a_code_takes_no_browser(void **state)
{
    TestParty *test_party = *state;
    Session *session = session_of(given_host(test_party, PAGE));
    when_arriving(test_party, by_the_link(test_party, "Ben", HERO_HUNTER));
    Error err;
    assert_false(session_take_browsers(session, true, &err));
    assert_non_null(strstr(err.text, "needs a code"));
}

static void a_browser_with_a_wrong_code_or_none_stays_out(void **state)
{
    static const JoinCode CODES[] = {{"crow"}, {""}};
    TestParty *test_party = *state;
    const Machine *host = given_host_with_a_link(test_party);
    when_arriving(test_party, in_a_browser(test_party, "Ben", HERO_HUNTER));
    for (int i = 0; i < COUNT_OF(CODES); i++) {
        MachineDef def = in_a_browser(test_party, "Eve", HERO_ROGUE);
        def.session.invite.code = CODES[i];
        const Machine *stranger = when_arriving(test_party, def);
        assert_non_null(strstr(session_failure(session_of(stranger)), " code"));
    }
    assert_int_equal(roster_size(roster_of(host)), 2);
}

static void only_the_listed_files_are_served(void **state)
{
    static const char *const OTHERS[] = {
        "/secret.txt",  "/../browsers_test.c", "/%2e%2e/page/secret.txt",
        "//etc/passwd", "/main.js/",           "/play",
        "/lost.js"};
    TestParty *test_party = *state;
    given_host_with_a_link(test_party);
    assert_non_null(strstr(page_at(test_party, "/?log").text, "\r\n\r\n<title>A page</title>\n"));
    const Error script = page_at(test_party, "/main.js");
    assert_non_null(strstr(script.text, "text/javascript"));
    assert_non_null(strstr(page_at(test_party, "/pack.gz").text, "\n// A script\n<title>A page"));
    for (int i = 0; i < COUNT_OF(OTHERS); i++) {
        assert_non_null(strstr(page_at(test_party, OTHERS[i]).text, " 404 "));
    }
    assert_null(strstr(answer_to(test_party, UPGRADE("/other")).text, " 101 "));
    assert_null(strstr(answer_to(test_party, "PUT /main.js HTTP/1.1\r\n\r\n").text, " 200 "));

    const char *tag = strstr(script.text, "etag:") + strlen("etag:");
    const Phrase again =
        phrase("GET /main.js HTTP/1.1\r\nIf-None-Match:%.*s\r\n\r\n", (int)strcspn(tag, "\r"), tag);
    assert_non_null(strstr(answer_to(test_party, again.text).text, " 304 "));
}

static void then_it_is_hung_up_on(TestParty *test_party, const uint8_t *frame, size_t size)
{
    Error heard = {""};
    const int caller = call(test_party, UPGRADE("/play"));
    WITHIN(test_party, 1, !is_hung_up(caller, &heard) && strstr(heard.text, " 101 ") != NULL);
    assert_int_equal(send(caller, frame, size, MSG_DONTWAIT), size);
    WITHIN(test_party, 1, is_hung_up(caller, &heard));
    close(caller);
}

static void bad_frames_cost_only_their_sender(void **state)
{
    static const uint8_t GIGABYTE[20000] = {0x82, 0xff, 0, 0, 0, 0, 0x40};
    static const uint8_t TEXT[] = {0x81, 0x81, 0, 0, 0, 0, 4};
    static const uint8_t ASKING[] = {0x82, 0x81, 0, 0, 0, 0, 4};
    TestParty *test_party = *state;
    const Machine *host = given_host_with_a_link(test_party);
    when_arriving(test_party, in_a_browser(test_party, "Ben", HERO_HUNTER));
    then_it_is_hung_up_on(test_party, GIGABYTE, sizeof GIGABYTE);
    then_it_is_hung_up_on(test_party, TEXT, sizeof TEXT);
    uint8_t flood[6000][sizeof ASKING];
    for (int i = 0; i < COUNT_OF(flood); i++) {
        memcpy(flood[i], ASKING, sizeof ASKING);
    }
    then_it_is_hung_up_on(test_party, flood[0], sizeof flood);
    assert_true(all_together(test_party, ONLINE_LOBBY));
    assert_int_equal(party_chat(party_of(host))->count, 1);
}

static void idle_connections_keep_nobody_out_and_are_closed(void **state)
{
    static const char *const BEGINNINGS[] = {"", "GET / HT", UPGRADE("/play")};
    TestParty *test_party = *state;
    const Machine *host = given_host_with_a_link(test_party);
    when_arriving(test_party, in_a_browser(test_party, "Ben", HERO_HUNTER));
    int idlers[IDLERS];
    for (int i = 0; i < IDLERS; i++) {
        idlers[i] = call(test_party, BEGINNINGS[i % COUNT_OF(BEGINNINGS)]);
    }
    assert_non_null(strstr(page_at(test_party, "/").text, " 200 "));
    when_arriving(test_party, in_a_browser(test_party, "Cat", HERO_WARRIOR));
    when_arriving(test_party, by_the_link(test_party, "Dan", HERO_ROGUE));

    when_seconds_pass(test_party, 6);
    for (int i = 0; i < IDLERS; i++) {
        WITHIN(test_party, 0.1, is_hung_up(idlers[i], IGNORE_ERROR));
        close(idlers[i]);
    }
    assert_true(all_together(test_party, ONLINE_LOBBY));
    assert_int_equal(party_chat(party_of(host))->count, 3);
}

static void stale_packets_do_not_pile_up_on_a_line_that_is_held_up(void **state)
{
    TestParty *test_party = *state;
    given_host_with_a_link(test_party);
    const MachineDef def = in_a_browser(test_party, "Ben", HERO_HUNTER);
    WebSocket *socket = def.session.web_socket;
    when_arriving(test_party, def);
    given_room_file(test_party, "yard.json");
    when_the_set_starts(test_party, ALL_HEROES);
    const int at_start = test_socket_received(socket);
    when_seconds_pass(test_party, 2);
    const int usual = test_socket_received(socket) - at_start;

    test_socket_hold_up(socket, true);
    when_seconds_pass(test_party, 2);
    test_socket_hold_up(socket, false);
    socket->poll(socket);
    assert_in_range(test_socket_received(socket) - at_start - usual, 1, usual / 4);
    assert_agreement(test_party);
}

static void a_browser_that_loses_its_connection_gets_its_seat_back(void **state)
{
    TestParty *test_party = *state;
    const Machine *host = given_host_with_a_link(test_party);
    const MachineDef def = in_a_browser(test_party, "Ben", HERO_HUNTER);
    const Machine *browser = when_arriving(test_party, def);
    def.session.web_socket->close(def.session.web_socket);
    WITHIN(test_party, 1, roster_size(roster_of(host)) == 1);
    WITHIN(test_party, 3, all_together(test_party, ONLINE_LOBBY));
    assert_true(net_driver_hosts(host->net));
    assert_int_equal(net_driver_seats(browser->net), hero_bit(HERO_HUNTER));
}

static void a_browser_cut_off_for_long_plays_alone_and_then_returns(void **state)
{
    TestParty *test_party = *state;
    Machine *host = given_host_with_a_link(test_party);
    const Machine *browser =
        when_arriving(test_party, in_a_browser(test_party, "Ben", HERO_HUNTER));
    assert_false(party_may_hand_over(party_of(host)));
    host->stalled = true;
    when_seconds_pass(test_party, 8);
    assert_non_null(strstr(net_driver_status(browser->net).text, "Trying again"));
    WITHIN(test_party, 8, net_driver_hosts(browser->net));
    assert_non_null(strstr(session_advice(session_of(browser)).words.text, "reach nobody else"));
    assert_int_equal(session_advice(session_of(browser)).range, INVITE_NONE);

    host->stalled = false;
    WITHIN(test_party, 5, all_together(test_party, ONLINE_LOBBY));
    assert_true(net_driver_hosts(host->net));
}

static void a_browser_is_the_last_choice_as_a_new_host(void **state)
{
    TestParty *test_party = *state;
    Machine *host = given_host_with_a_link(test_party);
    const Machine *first = when_arriving(test_party, in_a_browser(test_party, "Ben", HERO_HUNTER));
    when_arriving(test_party, in_a_browser(test_party, "Cat", HERO_WARRIOR));
    Machine *installed = when_arriving(test_party, by_the_link(test_party, "Dan", HERO_ROGUE));
    when_seconds_pass(test_party, 0.5);
    when_quitting(host);
    WITHIN(test_party, 8, all_together(test_party, ONLINE_LOBBY));
    assert_true(net_driver_hosts(installed->net));

    when_quitting(installed);
    WITHIN(test_party, 8, all_together(test_party, ONLINE_LOBBY));
    assert_true(net_driver_hosts(first->net));
}

static void a_link_gives_back_all_that_went_into_it(void **state)
{
    static const char *const LINKS[] = {
        "http://203.0.113.5:24817/#join/7KQ2-M9XD-04TB-ZC6H",
        "http://1.2.3.4:80/#join/a%20b/udp/example.org:9/or/10.0.0.2:9/punch/1.2.3.4:5",
        "https://relay.example.org/game/#relay/raven",
        "https://example.org/index.html#relay/raven/udp/relay.example.org:5000",
    };
    static const int PORTS[] = {GAME_PORT, 9, RELAY_PORT, 5000};
    Invite invite;
    for (int i = 0; i < COUNT_OF(LINKS); i++) {
        assert_true(invite_parse(phrase("Come (%s).", LINKS[i]).text, &invite, IGNORE_ERROR));
        assert_string_equal(invite_text(&invite).text, LINKS[i]);
        assert_int_equal(invite.endpoint.port, PORTS[i]);
    }
    assert_string_equal(page_url_socket(&invite.page).text, "wss://example.org/play");
    assert_false(invite_is_in("https://example.org/#news"));
    assert_false(invite_parse("http://example.org/#join/", &invite, IGNORE_ERROR));
    assert_false(invite_parse("http://example.org/#join/raven/udp/1.2", &invite, IGNORE_ERROR));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_BOTH(a_browser_and_the_installed_game_join_by_one_link_and_play),
        AT_A_HOST(a_tcp_port_is_open_only_while_browsers_are_let_in),
        AT_BOTH(no_link_is_offered_without_a_page),
        AT_A_HOST(a_party_that_met_without_a_code_takes_no_browser),
        AT_BOTH(a_browser_with_a_wrong_code_or_none_stays_out),
        AT_A_HOST(only_the_listed_files_are_served),
        AT_BOTH(bad_frames_cost_only_their_sender),
        AT_BOTH(idle_connections_keep_nobody_out_and_are_closed),
        AT_BOTH(stale_packets_do_not_pile_up_on_a_line_that_is_held_up),
        AT_BOTH(a_browser_that_loses_its_connection_gets_its_seat_back),
        AT_A_HOST(a_browser_cut_off_for_long_plays_alone_and_then_returns),
        AT_A_WEB_RELAY(a_browser_is_the_last_choice_as_a_new_host),
        cmocka_unit_test(a_link_gives_back_all_that_went_into_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
