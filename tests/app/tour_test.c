/* Every screen, reached with the keyboard alone and with a gamepad alone. */
#include <unistd.h>

#include "app/rig.h"
#include "base/wall_clock.h"

static void go(Rig *rig, const char *label, const char *screen)
{
    rig_choose(rig, label);
    /* The network's screens follow in real time. */
    for (int waits = 0; waits < 2000 && strcmp(rig_screen(rig), screen) != 0; waits++) {
        wall_sleep(0.005);
        rig_wait(rig, 1);
    }
    assert_string_equal(rig_screen(rig), screen);
}

static void back_to(Rig *rig, const char *screen)
{
    rig_back(rig);
    assert_string_equal(rig_screen(rig), screen);
}

static void tour_settings(Rig *rig)
{
    go(rig, "Settings", "settings");
    go(rig, "Keyboard and mouse", "controls");
    back_to(rig, "settings");
    go(rig, "Gamepad", "controls");
    back_to(rig, "settings");
    go(rig, "Assists", "assists");
    back_to(rig, "settings");
    back_to(rig, "title");
    go(rig, "Credits", "credits");
    back_to(rig, "title");
}

static void tour_play(Rig *rig)
{
    go(rig, "Play", "map");
    go(rig, "Gatehouse", "play");
    back_to(rig, "pause");
    go(rig, "Practise this room", "practice");
    back_to(rig, "pause");
    go(rig, "End practice", "pause");
    go(rig, "Leave", "map");
    back_to(rig, "title");
    go(rig, "Practice", "practice menu");
    go(rig, "Start", "practice");
    back_to(rig, "pause");
    go(rig, "Leave", "practice menu");
    back_to(rig, "title");
}

static void tour_expeditions(Rig *rig)
{
    go(rig, "Expedition", "expedition menu");
    go(rig, "Daily", "expedition");
    back_to(rig, "pause");
    go(rig, "Gear", "gear");
    back_to(rig, "pause");
    go(rig, "Save and leave", "expedition menu");
    go(rig, "Continue Daily", "expedition");
    rig_wait(rig, 2);
    back_to(rig, "pause");
    go(rig, "Give up", "give up");
    go(rig, "End the run", "results");
    back_to(rig, "expedition menu");
    go(rig, "Records", "expedition records");
    back_to(rig, "expedition menu");
    back_to(rig, "title");
}

static void tour_the_end(Rig *rig)
{
    play_start_set(rig->app,
                   rig->app->campaign.sets[campaign_first_master(&rig->app->campaign) - 1]);
    rig_wait(rig, 1);
    rig_match(rig)->run.finished = true;
    rig_wait(rig, 1);
    assert_string_equal(rig_screen(rig), "results");
    go(rig, "Take back the doors", "ending");
    go(rig, "Skip", "credits");
    back_to(rig, "title");
}

static void spell(Rig *rig, const char *field, const char *text)
{
    if (rig->hands == NO_PAD) {
        rig_focus(rig, field);
        rig_type(text);
        rig_wait(rig, 1);
        return;
    }
    go(rig, field, "keyboard");
    for (; *text != '\0'; text++) {
        rig_choose(rig, (const char[]){*text, '\0'});
    }
    rig_choose(rig, "Done");
}

static void host_a_party(Rig *rig)
{
    go(rig, "Hosting options", "host");
    rig->app->profile.settings.reach = REACH_NEARBY; /* no test asks a real router */
    spell(rig, "UDP port", phrase("%d", 20000 + getpid() % 10000).text);
    rig_choose(rig, "List it on this network"); /* off: no test broadcasts on a real network */
    go(rig, "Open the lobby", "lobby");
}

static void tour_online(Rig *rig)
{
    go(rig, "Online", "online");
    spell(rig, "Your name", "ada");
    assert_string_equal(rig->app->profile.settings.name, "ada");
    go(rig, "Join by", "join");
    spell(rig, "Invite", "127.0.0.1:9");
    go(rig, "Join", "waiting");
    back_to(rig, "join");
    back_to(rig, "online");

    host_a_party(rig);
    go(rig, "Play", "map");
    go(rig, "Gatehouse", "play");
    back_to(rig, "pause");
    go(rig, "Chat", "chat");
    back_to(rig, "pause");
    go(rig, "Back to the lobby", "lobby");
    go(rig, "Leave the party", "host");
    back_to(rig, "online");
    back_to(rig, "title");
}

static void tour(Rig *rig)
{
    tour_settings(rig);
    tour_play(rig);
    tour_expeditions(rig);
    tour_online(rig);
    tour_the_end(rig);
    rig_choose(rig, "Quit");
    assert_true(rig->app->quitting);
}

static void the_keyboard_alone_reaches_every_screen(void **state)
{
    tour(*state);
}

static void a_gamepad_alone_reaches_every_screen(void **state)
{
    Rig *rig = *state;
    rig_plug(rig, rig->hands = 0);
    tour(rig);
}

static void two_on_one_couch_play_in_an_online_party(void **state)
{
    Rig *rig = *state;
    rig_choose(rig, "Online");
    host_a_party(rig);
    rig_plug(rig, 0);
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_START);
    rig_focus(rig, "Rogue");
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_A);
    go(rig, "Start", "play");
    assert_int_equal(local_players_steered(&rig->app->locals),
                     hero_bit(HERO_WARRIOR) | hero_bit(HERO_ROGUE));

    rig_stick(rig, 0, SDL_CONTROLLER_AXIS_LEFTX, vec2(0, 1));
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    SDL_HideWindow(rig->app->window.handle);
    while (rig_world(rig)->tick < 5) {
        wall_sleep(0.005);
        rig_wait(rig, 1);
    }
    assert_string_equal(rig_screen(rig), "play");
    assert_true(rig_world(rig)->heroes[HERO_ROGUE].at.y >
                rig_world(rig)->room->starts[HERO_ROGUE].y);
}

static void it_takes_two_presses_from_launch_to_playing(void **state)
{
    Rig *rig = *state;
    rig_tap_key(rig, SDL_SCANCODE_RETURN);
    rig_tap_key(rig, SDL_SCANCODE_RETURN);
    assert_string_equal(rig_screen(rig), "play");
}

static void a_menu_at_rest_draws_nothing_and_sleeps(void **state)
{
    Rig *rig = *state;
    rig_wait(rig, 1);
    rig->app->ui.count = -1;
    rig_wait(rig, 60);
    assert_int_equal(rig->app->ui.count, -1);
    assert_true(rig->app->rest_seconds >= 0.5);
}

static void a_text_field_takes_a_paste_without_its_line_break(void **state)
{
    Rig *rig = *state;
    rig_choose(rig, "Online");
    rig_focus(rig, "Your name");
    SDL_SetClipboardText("Þóra\r\n");
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_v, .mod = KMOD_LCTRL}}});
    rig_tap_key(rig, SDL_SCANCODE_BACKSPACE);
    assert_string_equal(rig->app->profile.settings.name, "Þór");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(the_keyboard_alone_reaches_every_screen),
        ON_THE_RIG(a_gamepad_alone_reaches_every_screen),
        ON_THE_RIG(two_on_one_couch_play_in_an_online_party),
        ON_THE_RIG(it_takes_two_presses_from_launch_to_playing),
        ON_THE_RIG(a_menu_at_rest_draws_nothing_and_sleeps),
        ON_THE_RIG(a_text_field_takes_a_paste_without_its_line_break),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
