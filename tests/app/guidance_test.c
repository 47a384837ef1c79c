#include "app/guidance/help_view.h"
#include "app/rig.h"
#include "net/transport/memory_net.h"
#include "render/overlays/countdown.h"
#include "render/overlays/placement.h"
#include "solver/rollout.h"
#include "ui/plan_words.h"

static const RoomSet *gatehouse(const Rig *rig)
{
    return rig->app->campaign.sets[rig->app->campaign.first_set];
}

static Help *help_of(const Rig *rig)
{
    return &rig->app->play->help;
}

static bool has_the_known_plan(const Rig *rig, const Game *game)
{
    return plan_same(match_plan(game->play.match), &help_of(rig)->known);
}

static bool has_saved_the_known_plan(const Rig *rig)
{
    const Plan saved = profile_load_plan(&rig->app->profile, gatehouse(rig), 0);
    return plan_same(&saved, &help_of(rig)->known);
}

static void ask(Rig *rig, int times)
{
    for (int i = 0; i < times; i++) {
        rig_tap_key(rig, SDL_SCANCODE_H);
    }
}

static void give_up(Rig *rig)
{
    rig_tap_key(rig, SDL_SCANCODE_E);
    assert_int_not_equal(rig_world(rig)->breach_tick, 0);
    rig_tap_key(rig, SDL_SCANCODE_R);
    assert_int_equal(rig_world(rig)->breach_tick, 0);
}

static void point_at(Rig *rig, Vec2 point)
{
    const Vec2 pixel = view_to_pixel(rig->app->play->game_view.view, point);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = pixel.x, .y = pixel.y}});
    rig_wait(rig, 1);
}

static void pointing_works_by_mouse_and_pad_until_the_count(void **state)
{
    Rig *rig = *state;
    rig_play(rig, "door.json", HERO_WARRIOR);
    const Inspection *seen = rig->app->play->inspector.players;
    rig_tap_key(rig, SDL_SCANCODE_V);
    assert_true(rig->app->play->game_view.view_def.show_sight);
    assert_false(game_is_assisted(rig_game(rig)));
    point_at(rig, vec2(9.5, 2.5));
    assert_string_equal(seen[0].facts.title.text, "Archer 1");
    assert_true(actor_same(rig->app->play->game_view.view_def.watcher, actor_enemy(0)));

    rig_plug(rig, 0);
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_START);
    rig_trigger(rig, 0, SDL_CONTROLLER_AXIS_TRIGGERLEFT, true);
    rig_stick(rig, 0, SDL_CONTROLLER_AXIS_RIGHTX, vec2(1, 0));
    rig_wait(rig, 14);
    assert_string_equal(seen[1].facts.title.text, "Seen by 1");

    rig_tap_key(rig, SDL_SCANCODE_SPACE);
    assert_int_equal(seen[0].subject.kind, SUBJECT_NONE);
    assert_int_equal(seen[1].subject.kind, SUBJECT_NONE);
}

static void pointing_at_a_shop_item_finds_it(void **state)
{
    Rig *rig = *state;
    rig_play(rig, "pedlar.json", HERO_WARRIOR);
    point_at(rig, rig_world(rig)->room->shop.items[0].at);
    assert_int_equal(rig->app->play->inspector.players[0].subject.kind, SUBJECT_SHOP_ITEM);
}

static void help_comes_after_three_failures_and_only_the_nudge_is_free(void **state)
{
    Rig *rig = *state;
    rig->app->locals.players[0].hero = HERO_WARRIOR;
    play_start_set(rig->app, gatehouse(rig));
    rig_wait(rig, 1);
    Game *game = rig_game(rig);
    rig_tap_key(rig, SDL_SCANCODE_R); /* Nobody has gone in, so this is no failure. */
    for (int failure = 0; failure < HELP_FAILURES; failure++) {
        ask(rig, 1);
        assert_int_equal(help_step(help_of(rig), game), HELP_NONE);
        give_up(rig);
    }
    const Orders own = match_plan(rig_match(rig))->orders[HERO_MAGE] = (Orders){.delay_ticks = 7};
    ask(rig, 1);
    assert_int_equal(help_step(help_of(rig), game), HELP_NUDGE);
    assert_false(game_is_assisted(game));

    rig_back(rig);
    rig_choose(rig, "Show my part (assisted)");
    assert_int_equal(help_here(help_of(rig))->role, HERO_WARRIOR);
    assert_true(game_is_assisted(game) && help_replaces_orders(rig->app, rig->app->play));
    rig_tap_key(rig, SDL_SCANCODE_1);
    assert_false(help_replaces_orders(rig->app, rig->app->play));

    ask(rig, 2);
    assert_true(has_the_known_plan(rig, game) && has_saved_the_known_plan(rig));
    ask(rig, 1);
    assert_true(orders_same(&match_plan(rig_match(rig))->orders[HERO_MAGE], &own));
    assert_false(has_saved_the_known_plan(rig));

    ask(rig, 2);
    game_start_over(game);
    rig_wait(rig, 2);
    assert_false(game_is_assisted(game) || help_replaces_orders(rig->app, rig->app->play));
}

static void a_plan_adopted_in_practice_carries_back(void **state)
{
    Rig *rig = *state;
    for (int known_plan = 0; known_plan < 2; known_plan++) {
        play_start_set(rig->app, gatehouse(rig));
        rig_wait(rig, 1);
        Game *game = rig_game(rig);
        assert_false(has_the_known_plan(rig, game));
        play_start(rig->app, &(GameChoice){MODE_PRACTICE, .set = gatehouse(rig), .role = HERO_ROGUE,
                                           known_plan, .nested = true});
        rig_wait(rig, 1);
        ask(rig, 4);
        rig_back(rig);
        assert_true(rig_try(rig, "End practice"));
        assert_true(game->mode == &SET_MODE && game_is_assisted(game));
        assert_true(has_the_known_plan(rig, game) && has_saved_the_known_plan(rig));
        assert_true(rig_try(rig, "Drop the known plan"));
        app_close(rig->app, rig->app->play);
        rig_wait(rig, 1);
    }
}

typedef struct {
    Rig *rig;
    Game *game;
} Friend;

static void run_friend(void *self)
{
    const Friend *friend = self;
    game_update(friend->game, friend->rig->app->seconds);
    while (game_next_tick(friend->game)) {
        game_step(friend->game, (Command[HERO_COUNT]){0});
    }
    game_flush(friend->game);
}

static void adopt_online(Rig *rig, bool hosts)
{
    App *app = rig->app;
    const Address home = {0xc0a80102, GAME_PORT};
    MemoryNet *net = memory_net_create();
    Error err;
    const SessionDef host = {.hosts = true,
                             .request = {"Ada", .players = 1, .wishes = {HERO_ROGUE}},
                             .transport = memory_net_plug(net, home, PARTY_CONNS)};
    const SessionDef guest = {
        .invite.endpoint = address_endpoint(home),
        .request = {"Ben", .players = 1, .wishes = {HERO_MAGE}},
        .transport = memory_net_plug(net, (Address){home.ip + 1, GAME_PORT}, PARTY_CONNS)};
    assert_true(party_link_open(app, hosts ? &host : &guest, NULL, &err));
    NetDriver *driver = net_driver_create(hosts ? &guest : &host, app->seconds, &err);
    Friend friend = {rig, game_create(&(GameDef){.driver = net_driver_base(driver)})};
    rig->after_frame = run_friend;
    rig->context = &friend;
    for (int frames = 0;
         frames < 600 && net_driver_phase(hosts ? driver : app->play->party.net) != ONLINE_LOBBY;
         frames++) {
        rig_wait(rig, 2);
    }
    Course course;
    course_of_room(&course, gatehouse(rig), 0);
    assert_true(game_start(hosts ? rig_game(rig) : friend.game,
                           (AttemptDef){app->book, &course, MODE_PRACTICE, .party = ALL_HEROES}));
    for (int frames = 0;
         frames < 200 && (rig_match(rig) == NULL || rig_world(rig)->tick <= TICKS_PER_SECOND);
         frames++) {
        rig_wait(rig, 15);
    }
    ask(rig, 4);
    rig_wait(rig, 45);
    assert_true(has_the_known_plan(rig, friend.game) && has_saved_the_known_plan(rig));
    ask(rig, 1);
    game_start_over(hosts ? rig_game(rig) : friend.game);
    rig_wait(rig, 4 * TICKS_PER_SECOND);
    assert_false(has_the_known_plan(rig, friend.game) || game_is_assisted(rig_game(rig)));

    *match_plan(friend.game->play.match) = help_of(rig)->known;
    rig_wait(rig, 45);
    assert_true(has_the_known_plan(rig, rig_game(rig)) && game_is_assisted(rig_game(rig)));
    rig->after_frame = NULL;
    game_destroy(friend.game);
    app_destroy(app);
    rig->app = NULL;
    memory_net_destroy(net);
}

static void a_hosts_adoption_reaches_the_party(void **state)
{
    adopt_online(*state, true);
}

static void a_guests_adoption_reaches_the_party(void **state)
{
    adopt_online(*state, false);
}

/* Whatever is left out of the orders, or changed in them, they must read differently. */
static void then_the_words_omit_nothing(const World *world, const Orders *orders)
{
    const Sentence whole = orders_in_words(world, orders);
    assert_true(strlen(whole.text) + 32 < sizeof((HudDef){0}).advice);
    for (int i = 0; i < orders->step_count; i++) {
        Orders changed = *orders;
        orders_remove(&changed, i);
        assert_string_not_equal(orders_in_words(world, &changed).text, whole.text);
        changed = *orders;
        changed.steps[i].ticks++;
        assert_true(orders->steps[i].kind != PLAN_WAIT ||
                    strcmp(orders_in_words(world, &changed).text, whole.text) != 0);
    }
    Orders changed = *orders;
    changed.delay_ticks++;
    assert_string_not_equal(orders_in_words(world, &changed).text, whole.text);
    changed = *orders;
    changed.cue = (Cue){.kind = orders->cue.kind == CUE_GO ? CUE_NEXT_GO : CUE_GO};
    assert_string_not_equal(orders_in_words(world, &changed).text, whole.text);
}

static void then_the_count_covers_nobody(const Room *room)
{
    const Camera camera =
        camera_frame((Rect){0, 48, 1280, 590}, vec2(room->width, room->height), (Rect){0});
    for (int i = 0; i < room->enemy_count; i++) {
        const Rect shared = rect_overlap(countdown_place(&camera, room),
                                         placement_of_figure(&camera, room->enemies[i].at));
        assert_true(shared.w <= 0 || shared.h <= 0);
    }
}

static void every_room_has_a_nudge_whole_roles_and_a_place_for_the_count(void **state)
{
    const App *app = ((Rig *)*state)->app;
    for (int place = app->campaign.first_set; place < app->campaign.count; place++) {
        const RoomSet *set = app->campaign.sets[place];
        for (int room = 0; room < set->count; room++) {
            KnownPlans known;
            assert_true(campaign_known_plans(set, room, &known));
            Rollout *rollout = rollout_create(
                &(Problem){&app->book->rules, set->rooms[room], .party = ALL_HEROES});
            const World *world = rollout_play(rollout, &known.plans[0].plan);
            const Nudge nudge = nudge_from(world);
            assert_true(nudge.mark_count > 0);
            assert_contains(nudge.text, "ringed");
            FOR_EACH_HERO (seat) {
                then_the_words_omit_nothing(world, &known.fastest.plan.orders[seat]);
                for (int i = 0; i < known.count; i++) {
                    then_the_words_omit_nothing(world, &known.plans[i].plan.orders[seat]);
                }
            }
            then_the_count_covers_nobody(world->room);
            rollout_destroy(rollout);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(pointing_works_by_mouse_and_pad_until_the_count),
        ON_THE_RIG(pointing_at_a_shop_item_finds_it),
        ON_THE_RIG(help_comes_after_three_failures_and_only_the_nudge_is_free),
        ON_THE_RIG(a_plan_adopted_in_practice_carries_back),
        ON_THE_RIG(a_hosts_adoption_reaches_the_party),
        ON_THE_RIG(a_guests_adoption_reaches_the_party),
        ON_THE_RIG(every_room_has_a_nudge_whole_roles_and_a_place_for_the_count)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
