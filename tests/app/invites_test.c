#include "app/rig.h"

typedef struct {
    Game *game;
    NetDriver *net;
    const App *app;
} Friend;

static void run_friend(void *context)
{
    const Friend *friend = context;
    game_update(friend->game, friend->app->seconds);
    game_flush(friend->game);
}

static void await_screen(Rig *rig, const char *name)
{
    for (int waits = 0; waits < 2000 && strcmp(rig_screen(rig), name) != 0; waits++) {
        SDL_Delay(1000 / TICKS_PER_SECOND); /* ENet resends by the real clock. */
        rig_wait(rig, 1);
    }
    assert_string_equal(rig_screen(rig), name);
}

static void by_pad_a_copied_message_leads_to_the_party_and_one_press_leads_back(void **state)
{
    Rig *rig = *state;
    const SessionDef def = {
        .hosts = true, .invite.code = {"raven"}, .request = {"Ann", .players = 1}};
    Friend ann = {.net = net_driver_create(&def, 0, IGNORE_ERROR), .app = rig->app};
    ann.game = game_create(&(GameDef){.driver = net_driver_base(ann.net)});
    rig->after_frame = run_friend;
    rig->context = &ann;
    rig_plug(rig, 0);
    rig->hands = 0;

    char message[1024];
    text_format(message, sizeof message, "%400s\nKINGSBREACH://JOIN/127.0.0.1:%d/raven!",
                "Tonight?", session_port(net_driver_session(ann.net)));
    SDL_SetClipboardText(message);
    rig_choose(rig, "Online");
    rig_choose(rig, "Paste an invite");
    await_screen(rig, "lobby");
    rig_choose(rig, "Leave the party");

    rig_choose(rig, "Rejoin Ann");
    await_screen(rig, "lobby");
    assert_int_equal(recent_parties_load(&rig->app->profile).count, 1);
    rig->after_frame = NULL;
    game_destroy(ann.game);
}

static void by_pad_the_host_lets_browsers_in_and_the_invite_becomes_a_link(void **state)
{
    Rig *rig = *state;
    const SessionDef def = {.hosts = true, .web_folder = SOURCE_DIR "/tests/net/web/page"};
    rig_plug(rig, 0);
    rig->hands = 0;
    assert_true(party_link_open(rig->app, &def, NULL, IGNORE_ERROR));
    await_screen(rig, "lobby");
    const Session *session = net_driver_session((NetDriver *)rig_game(rig)->def.driver);
    for (int presses = 1; presses <= 2; presses++) {
        rig_choose(rig, "Friends may join from a browser");
        const Invite invite = session_invite(session);
        assert_int_equal(strncmp(invite_text(&invite).text, "http://", 7) == 0, presses == 1);
    }
}

static void with_no_invite_copied_or_no_relay_named_the_form_opens(void **state)
{
    Rig *rig = *state;
    SDL_SetClipboardText("castle.example");
    rig_choose(rig, "Online");
    rig_choose(rig, "Paste an invite");
    assert_string_equal(rig_screen(rig), "join");
    rig_back(rig);
    rig->app->profile.settings.reach = REACH_RELAY;
    rig_choose(rig, "Host a party");
    assert_string_equal(rig_screen(rig), "host");
}

static void a_newer_list_of_parties_is_set_aside_and_not_lost(void **state)
{
    const Rig *rig = *state;
    const Path path = profile_path(&rig->app->profile, "recent-parties.json");
    static const char text[] = "{\"format\": 2, \"parties\": []}";
    assert_true(file_write(path.text, text, strlen(text), IGNORE_ERROR));
    assert_int_equal(recent_parties_load(&rig->app->profile).count, 0);
    assert_false(file_exists(path.text));
    Listing listing;
    assert_true(folder_list(rig->app->profile.folder.text, &listing, IGNORE_ERROR));
    int kept = 0;
    for (int i = 0; i < listing.count; i++) {
        kept += strstr(listing.paths[i].text, "recent-parties") != NULL;
    }
    assert_int_equal(kept, 1);
    listing_free(&listing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(by_pad_a_copied_message_leads_to_the_party_and_one_press_leads_back),
        ON_THE_RIG(by_pad_the_host_lets_browsers_in_and_the_invite_becomes_a_link),
        ON_THE_RIG(with_no_invite_copied_or_no_relay_named_the_form_opens),
        ON_THE_RIG(a_newer_list_of_parties_is_set_aside_and_not_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
