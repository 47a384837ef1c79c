/* The story as a new player meets it. */
#include "app/rig.h"
#include "app/story/free_corner.h"
#include "app/story/telling.h"
#include "net/transport/memory_net.h"
#include "sim/actors/boss.h"

enum { PATIENCE_FRAMES = 600 };

static int set_up_new_player(void **state)
{
    rig_make_home(state);
    Rig *rig = *state;
    rig->hears_story = true;
    rig_relaunch(rig);
    return 0;
}
#define AS_A_NEW_PLAYER(test) \
    cmocka_unit_test_setup_teardown(test, set_up_new_player, rig_tear_down)

static const Banter *banter_of(const Rig *rig)
{
    return &rig->app->play->banter;
}

static const char *scene_told(const Rig *rig)
{
    return banter_of(rig)->scene != NULL ? banter_of(rig)->scene->name : "";
}

static void play_set(Rig *rig, const char *id)
{
    const Campaign *campaign = &rig->app->campaign;
    app_close_above(rig->app, rig->app->screens[0].self);
    rig_wait(rig, 1);
    play_start_set(rig->app, campaign->sets[campaign_find(campaign, id)]);
    rig_wait(rig, 45);
}

static void given_the_prologue_seen(const Rig *rig)
{
    progress_see(&rig->app->profile.progress, SCENE_PROLOGUE);
}

static void click(Rig *rig, Vec2 at)
{
    SDL_Event event = {.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                  .state = SDL_PRESSED, .x = (int)at.x, .y = (int)at.y}};
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}});
    SDL_PushEvent(&event);
    rig_wait(rig, 2);
    event.button.type = SDL_MOUSEBUTTONUP;
    event.button.state = SDL_RELEASED;
    SDL_PushEvent(&event);
    rig_wait(rig, 2);
}

static void the_prologue_comes_once_before_the_clock_starts(void **state)
{
    Rig *rig = *state;
    assert_false(rig->app->has_read_story);
    rig_plug(rig, 0);
    rig_choose(rig, "Play");
    rig_tap_key(rig, SDL_SCANCODE_RETURN);
    assert_string_equal(rig_screen(rig), "prologue");
    rig_tap_key(rig, SDL_SCANCODE_SPACE);
    click(rig, vec2(100, 100));
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(rig->app->ui.focus_label, "Done");
    assert_int_equal(rig_world(rig)->tick, 0);
    rig_choose(rig, "Done");
    rig_wait(rig, 5);
    assert_in_range(rig_world(rig)->tick, 1, 7);
    assert_int_equal(rig_game(rig)->play.flags, 0);

    rig_relaunch(rig);
    play_set(rig, "training");
    assert_string_equal(rig_screen(rig), "play");
}

static void a_scene_is_told_during_play_and_not_on_a_retry(void **state)
{
    Rig *rig = *state;
    given_the_prologue_seen(rig);
    play_set(rig, "01-gatehouse");
    assert_string_equal(scene_told(rig), "01-gatehouse/room 1");
    for (int frames = 0; frames < PATIENCE_FRAMES && banter_of(rig)->line == 0; frames++) {
        rig_wait(rig, 15);
    }
    assert_in_range(rig_world(rig)->tick, 3 * TICKS_PER_SECOND, 8 * TICKS_PER_SECOND);
    click(rig, rect_centre(banter_of(rig)->drawn));
    assert_string_equal(scene_told(rig), "");
    assert_int_equal(rig_world(rig)->breach_tick, 0);

    play_set(rig, "01-gatehouse");
    assert_string_equal(scene_told(rig), "");
    play_set(rig, "02-barracks");
    assert_string_equal(scene_told(rig), "02-barracks/room 1");
    rig_tap_key(rig, SDL_SCANCODE_SPACE);
    assert_string_equal(scene_told(rig), "");
}

static void nothing_is_said_with_the_story_off_or_in_a_speedrun(void **state)
{
    Rig *rig = *state;
    App *app = rig->app;
    app->profile.settings.story = false;
    play_set(rig, "01-gatehouse");
    assert_string_equal(rig_screen(rig), "play");
    assert_int_equal(app->profile.progress.seen_count, 0);

    app->profile.settings.story = true;
    given_the_prologue_seen(rig);
    play_screen_switch(app, app->play,
                       &(GameChoice){MODE_SPEEDRUN, SCOPE_SET, .set = app->campaign.sets[1]});
    rig_wait(rig, 30);
    assert_string_equal(rig_screen(rig), "speedrun");
    assert_int_equal(app->profile.progress.seen_count, 1);
}

static void the_king_speaks_at_each_phase_and_his_ending_can_be_seen_again(void **state)
{
    Rig *rig = *state;
    given_the_prologue_seen(rig);
    rig_choose(rig, "Credits");
    rig_choose(rig, "How it ended");
    assert_string_equal(rig_screen(rig), "credits");

    play_set(rig, "10-throne");
    match_begin(rig_match(rig), &(Run){.room = 2});
    rig_game(rig)->scene++;
    World *world = rig_match(rig)->world;
    Enemy *king = &world->enemies[boss_find(world) - world->enemies];
    world->breach_tick = 1;
    for (int phase = 0; phase < boss_phase_count(world->room, enemy_profile(world, king));
         phase++) {
        king->boss.phase = phase;
        rig_wait(rig, 45);
        assert_string_equal(scene_told(rig), phrase("10-throne/phase %d", phase + 1).text);
        assert_true(banter_of(rig)->drawn.w > 0);
    }
    king->state = ENEMY_DEAD;
    rig_wait(rig, 1);
    assert_string_equal(scene_told(rig), "10-throne/fall");

    rig_match(rig)->run.finished = true;
    rig_wait(rig, 1);
    rig_relaunch(rig);
    assert_true(progress_has_seen(&rig->app->profile.progress, "10-throne/phase 5"));
    rig_choose(rig, "Credits");
    rig_choose(rig, "How it ended");
    assert_string_equal(rig_screen(rig), "ending");
    rig_back(rig);
    assert_string_equal(rig_screen(rig), "credits");
}

static void a_card_keeps_off_the_floor(void **state)
{
    Rig *rig = *state;
    rig_play(rig, "door.json", HERO_WARRIOR);
    const GameView *game_view = &rig->app->play->game_view;
    const World *world = rig_world(rig);
    const Vec2 enemy = view_to_pixel(game_view->view, world->enemies[0].at);
    assert_false(corner_is_free(game_view, world, CORNER_TOP_RIGHT, rect_around(enemy, 2, 2)));
    const Vec2 outside = view_to_pixel(game_view->view, vec2(-1, -1));
    assert_true(corner_is_free(game_view, world, CORNER_TOP_LEFT, rect_around(outside, 2, 2)));
}

static void a_bot_gives_its_reason_in_its_own_voice(void **state)
{
    Rig *rig = *state;
    rig_play(rig, "door.json", HERO_WARRIOR);
    match_plan(rig_match(rig))->orders[HERO_ROGUE].cue =
        (Cue){CUE_HERO_GOES, actor_hero(HERO_WARRIOR)};
    rig_tap_key(rig, SDL_SCANCODE_SPACE);
    const Phrase *spoken = &rig->app->play->game_view.orders.intents.spoken[HERO_ROGUE];
    for (int frames = 0; frames < PATIENCE_FRAMES && spoken->text[0] == '\0'; frames++) {
        rig_wait(rig, 15);
    }
    assert_string_equal(spoken->text, "After the Warrior. I insist.");
}

typedef struct {
    const App *app;
    Game *game;
} Host;

static void run_host(void *self)
{
    const Host *host = self;
    game_update(host->game, host->app->seconds);
    while (game_next_tick(host->game)) {
        game_step(host->game, NULL);
    }
    game_flush(host->game);
}

static void wait_for_screen(Rig *rig, const char *name)
{
    for (int frames = 0; frames < PATIENCE_FRAMES && strcmp(rig_screen(rig), name) != 0; frames++) {
        rig_wait(rig, 3);
    }
    rig_wait(rig, 30);
    assert_string_equal(rig_screen(rig), name);
}

static void a_guest_reads_in_the_lobby_and_keeps_nobody_waiting(void **state)
{
    Rig *rig = *state;
    App *app = rig->app;
    const Address addresses[] = {{0xc0a80102, GAME_PORT}, {0xc0a80103, GAME_PORT}};
    MemoryNet *net = memory_net_create();
    NetDriver *driver = net_driver_create(
        &(SessionDef){.hosts = true,
                      .request = {"Ada", .players = 1},
                      .transport = memory_net_plug(net, addresses[0], PARTY_CONNS)},
        app->seconds, IGNORE_ERROR);
    Host host = {app, game_create(&(GameDef){.driver = net_driver_base(driver)})};
    rig->after_frame = run_host;
    rig->context = &host;
    party_link_open(app,
                    &(SessionDef){.invite.endpoint = address_endpoint(addresses[0]),
                                  .transport = memory_net_plug(net, addresses[1], PARTY_CONNS)},
                    NULL, IGNORE_ERROR);
    wait_for_screen(rig, "prologue");
    const int guest = party_me(party_link_party(&app->play->party));
    assert_true(party_roster(net_driver_party(driver))->members[guest].ready);

    assert_true(game_start_set(host.game, app->book, app->campaign.sets[1], ALL_HEROES));
    wait_for_screen(rig, "play");
    assert_string_equal(scene_told(rig), SCENE_SHORT_PROLOGUE);
    assert_true(host.game->play.match->world->tick > 0);
    assert_false(progress_has_seen(&app->profile.progress, SCENE_PROLOGUE));

    rig->after_frame = NULL;
    game_destroy(host.game);
    app_destroy(app);
    rig->app = NULL;
    memory_net_destroy(net);
}

static void assert_has_sprite(const char *name)
{
    const Path path = path_format(SOURCE_DIR "/assets/sprites/%s.svg", name);
    assert_string_equal(file_exists(path.text) ? name : "", name);
}

static void every_set_has_its_scene_and_every_page_its_picture(void **state)
{
    Rig *rig = *state;
    const Campaign *campaign = &rig->app->campaign;
    const Story *story = app_story(rig->app);
    assert_int_equal(rig->app->toasts.count, 0);
    for (int place = 0; place < campaign->count; place++) {
        const bool has_the_ending = place == campaign_first_master(campaign) - 1;
        const Phrase name =
            has_the_ending ? phrase(SCENE_ENDING) : phrase("%s/cleared", campaign->sets[place]->id);
        assert_non_null(story_scene(story, name.text));
    }
    const StoryScene *books[] = {story_scene(story, SCENE_PROLOGUE),
                                 story_scene(story, SCENE_ENDING)};
    for (int i = 0; i < COUNT_OF(books); i++) {
        for (int at = 0; at < books[i]->line_count; at += story_page_length(books[i], at)) {
            assert_has_sprite(books[i]->lines[at].picture);
        }
    }
    for (KingFace face = 0; face < FACE_COUNT; face++) {
        assert_has_sprite(phrase("portrait_king_%s", KING_FACE_NAMES[face]).text);
    }
}

static void a_fault_in_the_words_is_named(void **state)
{
    static const char *const CASES[][2] = {
        {"\"scenes\": [{\"name\": \"a\", \"lines\": [{\"who\": \"Bob\"}]}]", "speaker \"Bob\""},
        {"\"scenes\": [{\"name\": \"a\", \"lines\": []}]", "needs a line"},
        {"\"scenes\": [], \"voices\": {\"maud\": {\"waits_for\": \"Hm.\"}}", "where the subject"},
    };
    const Rig *rig = *state;
    const Path path = path_join(rig->home.text, "story.json");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error err = {""};
        const Phrase text = phrase("{\"format\": 1, %s}", CASES[i][0]);
        assert_true(file_write(path.text, text.text, strlen(text.text), &err));
        assert_null(story_load(path.text, NULL, &err));
        assert_contains(err.text, CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AS_A_NEW_PLAYER(the_prologue_comes_once_before_the_clock_starts),
        AS_A_NEW_PLAYER(a_scene_is_told_during_play_and_not_on_a_retry),
        AS_A_NEW_PLAYER(nothing_is_said_with_the_story_off_or_in_a_speedrun),
        AS_A_NEW_PLAYER(the_king_speaks_at_each_phase_and_his_ending_can_be_seen_again),
        AS_A_NEW_PLAYER(a_card_keeps_off_the_floor),
        AS_A_NEW_PLAYER(a_bot_gives_its_reason_in_its_own_voice),
        AS_A_NEW_PLAYER(a_guest_reads_in_the_lobby_and_keeps_nobody_waiting),
        AS_A_NEW_PLAYER(every_set_has_its_scene_and_every_page_its_picture),
        AT_HOME(a_fault_in_the_words_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
