/* The window's side of a party of people, worked by a pad. Its friend is a bare Game. */
#include "app/rig.h"
#include "gfx/canvas_internal.h"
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

static void when_composing(Rig *rig, const char *text)
{
    SDL_Event event = {.editExt = {.type = SDL_TEXTEDITING_EXT, .start = -1}};
    SDL_asprintf(&event.editExt.text, "%s", text); /* which the game frees */
    SDL_PushEvent(&event);
    rig_wait(rig, 1);
}

static void given_the_chat_field(Friend *friend, Rig *rig)
{
    given_a_party(friend, rig);
    rig->hands = NO_PAD;
    rig_focus(rig, "Say");
}

static const char *last_heard(const Friend *friend)
{
    rig_wait(friend->rig, 10);
    return chat_line(party_chat(net_driver_party(friend->driver)), 0)->text;
}

static void the_keys_that_work_an_input_method_do_nothing_else(void **state)
{
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_RETURN,
                                        SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN};
    Rig *rig = *state;
    Friend friend;
    given_the_chat_field(&friend, rig);
    const Ui *ui = &rig->app->ui;
    assert_false(fonts_have_asked_system(ui->canvas->fonts));
    const double empty_x = ui->typing_area.x;
    rig_type("go ");
    rig_wait(rig, 1);
    const Rect after_text = {ui->typing_area.x + 9, ui->typing_area.y, 60, ui->typing_area.h};
    const uint64_t blank = rig_picture(rig, after_text);

    when_composing(rig, "とうきょうとっきょきょかきょく");
    assert_int_not_equal(rig_picture(rig, after_text), blank);
    assert_true(rig->app->input_method.area.x > empty_x);
    assert_near(rig->app->input_method.area.x, ui->typing_area.x, 0.5);
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        rig_tap_key(rig, KEYS[i]);
    }
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 400, .y = 200, .xrel = 1}});
    rig_type("東京");
    rig_tap_key(rig, SDL_SCANCODE_RETURN);
    assert_string_equal(last_heard(&friend), "Guest has joined.");

    when_composing(rig, "あ");
    when_composing(rig, "");
    rig_type("👍🏽");
    rig_wait(rig, 1);
    rig_tap_key(rig, SDL_SCANCODE_BACKSPACE);
    rig_tap_key(rig, SDL_SCANCODE_RETURN);
    assert_string_equal(last_heard(&friend), "go 東京");
    when_the_friend_quits(&friend);
    part(&friend);
}

static void leaving_a_field_keeps_what_was_composed_and_switches_the_input_method_off(void **state)
{
    Rig *rig = *state;
    Friend friend;
    given_the_chat_field(&friend, rig);
    assert_true(SDL_IsTextInputActive());
    when_composing(rig, "네");
    rig_type(" "); /* in the order in which IBus and SDL tell of them */
    rig_type("네");
    rig_type("안");
    when_composing(rig, "녕");
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_false(SDL_IsTextInputActive());

    rig_focus(rig, "Say");
    rig_type("녕"); /* as IBus does when it is next on */
    rig_tap_key(rig, SDL_SCANCODE_RETURN);
    assert_string_equal(last_heard(&friend), "네 안녕");
    when_the_friend_starts(&friend, 1);
    assert_false(SDL_IsTextInputActive());
    when_the_friend_quits(&friend);
    part(&friend);
}

static void a_long_name_in_any_script_reaches_friends_and_keeps_to_its_place(void **state)
{
    static const char NAME[] = "דנה 寿限無寿限無五劫の擦り切れ";
    Rig *rig = *state;
    rig_choose(rig, "Online");
    rig_focus(rig, "Your name");
    rig->app->profile.settings.name[0] = '\0';
    rig_type("דנה 寿限無寿限無");
    rig_type("五劫の擦り切れ");
    rig_type("🇯🇵");
    rig_wait(rig, 1);
    rig_relaunch(rig);
    assert_string_equal(rig->app->profile.settings.name, NAME);

    Friend friend;
    given_a_party(&friend, rig);
    assert_string_equal(last_heard(&friend), phrase("\u2068%s\u2069 has joined.", NAME).text);
    when_the_friend_quits(&friend);
    part(&friend);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(a_new_hosts_lobby_offers_the_set_that_the_party_had_come_to),
        ON_THE_RIG(a_pad_trades_watches_points_and_takes_a_seat),
        ON_THE_RIG(hands_off_make_a_player_idle_and_any_touch_brings_them_back),
        ON_THE_RIG(the_keys_that_work_an_input_method_do_nothing_else),
        ON_THE_RIG(leaving_a_field_keeps_what_was_composed_and_switches_the_input_method_off),
        ON_THE_RIG(a_long_name_in_any_script_reaches_friends_and_keeps_to_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
