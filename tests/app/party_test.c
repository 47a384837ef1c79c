/* The window's side of a party of people, worked by a pad. Its friend is a bare Game. */
#include "app/rig.h"
#include "net/transport/memory_net.h"

static const Address HOME = {0xc0a80102, GAME_PORT}, AWAY = {0xc0a80103, GAME_PORT};

typedef struct {
    Rig *rig;
    MemoryNet *net;
    NetDriver *driver;
    Game *game;
} Friend;

#define AWAIT(rig, condition)                        \
    for (int waited_ = 0; !(condition); waited_++) { \
        assert_true(waited_ < 60);                   \
        rig_wait(rig, 10);                           \
    }

static void run_friend(void *self)
{
    const Friend *friend = self;
    game_update(friend->game, friend->rig->app->seconds);
    while (game_next_tick(friend->game)) {
        game_step(friend->game, (Command[HERO_COUNT]){0});
    }
    game_flush(friend->game);
}

/* The friend hosts, as the Mage. */
static void given_a_party(Friend *friend, Rig *rig)
{
    *friend = (Friend){rig, .net = memory_net_create()};
    const SessionDef theirs = {.hosts = true,
                               .request = {"Ann", .players = 1, .wishes = {HERO_MAGE}},
                               .transport = memory_net_plug(friend->net, AWAY, PARTY_CONNS)};
    const SessionDef ours = {.invite.endpoint = address_endpoint(AWAY),
                             .transport = memory_net_plug(friend->net, HOME, PARTY_CONNS)};
    friend->driver = net_driver_create(&theirs, rig->app->seconds, IGNORE_ERROR);
    friend->game = game_create(&(GameDef){.driver = net_driver_base(friend->driver)});
    rig->after_frame = run_friend;
    rig->context = friend;
    rig_plug(rig, 0);
    rig->hands = 0;
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_true(party_link_open(rig->app, &ours, NULL, IGNORE_ERROR));
    AWAIT(rig, strcmp(rig_screen(rig), "lobby") == 0);
}

static void when_the_friend_starts(const Friend *friend, int place)
{
    const App *app = friend->rig->app;
    assert_true(game_start_set(friend->game, app->book, app->campaign.sets[place], ALL_HEROES));
    AWAIT(friend->rig,
          strcmp(rig_screen(friend->rig), "play") == 0 && rig_world(friend->rig)->tick > 9);
}

static void when_the_friend_quits(Friend *friend)
{
    friend->rig->after_frame = NULL;
    game_destroy(friend->game);
}

static void part(Friend *friend)
{
    rig_relaunch(friend->rig);
    memory_net_destroy(friend->net);
}

static void a_new_hosts_lobby_offers_the_set_that_the_party_had_come_to(void **state)
{
    Rig *rig = *state;
    Friend friend;
    given_a_party(&friend, rig);
    when_the_friend_starts(&friend, 7);
    when_the_friend_quits(&friend);
    AWAIT(rig, game_leads(rig_game(rig)) && strcmp(rig_screen(rig), "play") == 0);
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_START);
    rig_choose(rig, "Back to the lobby");
    AWAIT(rig, strcmp(rig_screen(rig), "lobby") == 0);
    rig_choose(rig, "Start");
    AWAIT(rig, strcmp(rig_screen(rig), "play") == 0);
    assert_string_equal(rig_match(rig)->def.set->id, rig->app->campaign.sets[7]->id);
    part(&friend);
}

static void a_pad_trades_watches_points_and_takes_a_seat(void **state)
{
    Rig *rig = *state;
    Friend friend;
    given_a_party(&friend, rig);
    Party *ann = net_driver_party(friend.driver);
    const Player *player = &rig->app->locals.players[0];
    when_the_friend_starts(&friend, 1);
    party_choose(ann, 0, HERO_WARRIOR);
    rig_wait(rig, 10);
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_START);
    rig_choose(rig, "Party: a trade");
    rig_choose(rig, "Mage");
    AWAIT(rig, player->hero == HERO_MAGE);

    rig_choose(rig, "Just watch");
    AWAIT(rig, player->hero == NO_HERO);
    rig_back(rig);
    rig_back(rig);
    rig_trigger(rig, 0, SDL_CONTROLLER_AXIS_TRIGGERLEFT, true);
    AWAIT(rig, party_pointing(ann, 1).count == 1);
    rig_trigger(rig, 0, SDL_CONTROLLER_AXIS_TRIGGERLEFT, false);
    rig_wait(rig, 2);
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_X);
    AWAIT(rig, player->hero != NO_HERO);
    AWAIT(rig, party_paused_by(ann) == NO_MEMBER);
    when_the_friend_quits(&friend);
    part(&friend);
}

static void hands_off_make_a_player_idle_and_any_touch_brings_them_back(void **state)
{
    Rig *rig = *state;
    Friend friend;
    given_a_party(&friend, rig);
    const Roster *roster = party_roster(net_driver_party(friend.driver));
    for (int second = 0; second < 32; second++) {
        assert_int_equal(roster_idle_seats(roster) * (second < 28), 0);
        app_frame(rig->app, 1);
        run_friend(&friend);
    }
    AWAIT(rig, roster_idle_seats(roster) == hero_bit(HERO_WARRIOR));
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    AWAIT(rig, roster_idle_seats(roster) == 0);
    when_the_friend_quits(&friend);
    part(&friend);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(a_new_hosts_lobby_offers_the_set_that_the_party_had_come_to),
        ON_THE_RIG(a_pad_trades_watches_points_and_takes_a_seat),
        ON_THE_RIG(hands_off_make_a_player_idle_and_any_touch_brings_them_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
