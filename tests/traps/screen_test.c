/* What must not depend on the player's screen, speakers or taste. */
#include "app/play/hud.h"
#include "app/rig.h"
#include "game/speedrun.h"
#include "game/verify/verification.h"
#include "render/view.h"

static void given_window(Rig *rig, int width, int height)
{
    SDL_SetWindowSize(rig->app->window.handle, width, height);
    rig_wait(rig, 1);
}

static void assert_aim_meets_the_corners(Rig *rig, double pixels_per_point)
{
    const World *world = rig_world(rig);
    View *view = view_create();
    view_enter(view, world);
    view_draw(view, rig->app->ui.canvas, world, &(ViewDef){.frame = hud_room_frame(&rig->app->ui)});
    for (int i = 0; i < 4; i++) {
        const Vec2 corner = {i % 2 == 0 ? 0.5 : world->room->width - 0.5,
                             i / 2 == 0 ? 0.5 : world->room->height - 0.5};
        const Vec2 point = vec2_scale(view_to_pixel(view, corner), 1 / pixels_per_point);
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                              .x = real_round(point.x),
                                              .y = real_round(point.y)}});
        rig_wait(rig, 1);
        assert_near(vec2_distance(world->heroes[HERO_MAGE].aim, corner) * view_tile_pixels(view), 0,
                    pixels_per_point);
    }
    view_destroy(view);
}

static void the_mouse_aims_at_all_four_corners_in_any_shape_of_window(void **state)
{
    Rig *rig = *state;
    rig_play(rig, "door.json", HERO_MAGE);
    given_window(rig, 1200, 360);
    assert_aim_meets_the_corners(rig, 1);
    given_window(rig, 640, 800);
    assert_aim_meets_the_corners(rig, 1);
    rig_tap_key(rig, SDL_SCANCODE_F11);
    assert_true(rig->app->ui.screen.w > 640);
    assert_aim_meets_the_corners(rig, 1);
}

/* No driver here has a high DPI, so a smaller window stands in for the size in points. */
static void the_mouse_aims_at_all_four_corners_at_a_high_dpi(void **state)
{
    Rig *rig = *state;
    rig_play(rig, "door.json", HERO_MAGE);
    given_window(rig, 960, 540);
    SDL_Window *real = rig->app->window.handle;
    for (int halves = 3; halves <= 4; halves++) {
        rig->app->window.handle = SDL_CreateWindow("", 0, 0, 1920 / halves, 1080 / halves, 0);
        SDL_FlushEvent(SDL_WINDOWEVENT); /* It takes the focus, which would pause the game. */
        assert_aim_meets_the_corners(rig, halves / 2.0);
        SDL_DestroyWindow(rig->app->window.handle);
        rig->app->window.handle = real;
    }
}

/* The bots set off a powder store on the count. */
static void given_a_breach_under_way(Rig *rig)
{
    rig_plug(rig, 0);
    rig_play(rig, "powder.json", HERO_WARRIOR);
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_START);
    orders_toggle_target(&match_plan(rig_match(rig))->orders[HERO_HUNTER], actor_prop(1));
    rig_tap_button(rig, 0, SDL_CONTROLLER_BUTTON_Y);
}

static void assert_last_replay_ends_as(const Rig *rig, uint64_t hash)
{
    Error err;
    Listing replays;
    assert_true(folder_list(profile_path(&rig->app->profile, REPLAYS_FOLDER).text, &replays, &err));
    Replay *replay = replay_load(replays.paths[replays.count - 1].text, &err);
    assert_non_null(replay);
    Verification *result = verify_replay(replay, &err);
    assert_non_null(result);
    assert_int_equal(world_hash(result->resim.world), hash);
    verification_destroy(result);
    replay_destroy(replay);
    listing_free(&replays);
}

static uint64_t hash_of_the_breach(Rig *rig, double frames_a_second)
{
    given_a_breach_under_way(rig);
    const World *world = rig_world(rig);
    for (int last_tick = 10 * TICKS_PER_SECOND; world->tick < last_tick;) {
        app_frame(rig->app, real_min(1 / frames_a_second,
                                     (double)(last_tick - world->tick) / TICKS_PER_SECOND));
        last_tick = world->outcome == OUTCOME_CLEARED ? world_end_tick(world) + 20 : last_tick;
    }
    assert_int_equal(world->outcome, OUTCOME_CLEARED);
    const uint64_t hash = world_hash(world);
    match_plan(rig_match(rig))->orders[HERO_HUNTER] = (Orders){0};
    rig_relaunch(rig);
    assert_last_replay_ends_as(rig, hash);
    return hash;
}

static void effects_sound_and_window_size_change_neither_a_breach_nor_its_replay(void **state)
{
    Rig *rig = *state;
    const uint64_t lavish = hash_of_the_breach(rig, 10);
    setenv("SDL_AUDIODRIVER", "none-at-all", 1);
    rig_relaunch(rig);
    rig->app->profile.settings.shake = rig->app->profile.settings.flashes = false;
    given_window(rig, 700, 500);
    assert_int_equal(hash_of_the_breach(rig, 10), lavish);
}

static void a_breach_goes_the_same_at_any_frame_rate(void **state)
{
    static const double RATES[] = {60, 75, 144, 1000};
    Rig *rig = *state;
    uint64_t hashes[COUNT_OF(RATES)];
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        SDL_HideWindow(rig->app->window.handle);
        hashes[i] = hash_of_the_breach(rig, RATES[i]);
        assert_int_equal(hashes[i], hashes[0]);
    }
}

static uint64_t picture_of_the_count(const Rig *rig)
{
    const Rect room = hud_room_frame(&rig->app->ui);
    const double side = room.h / 12;
    return rig_picture(rig, (Rect){room.w / 2 - side / 2, room.y + side, side, side});
}

static void in_silence_each_beat_of_the_count_shows(void **state)
{
    Rig *rig = *state;
    setenv("SDL_AUDIODRIVER", "none-at-all", 1);
    rig_relaunch(rig);
    rig_play(rig, "door.json", HERO_MAGE);
    const int beat_ticks = rig->app->book->rules.count_beat_ticks;
    uint64_t pictures[5] = {picture_of_the_count(rig)};
    rig_wait(rig, beat_ticks);
    assert_int_equal(picture_of_the_count(rig), pictures[0]);
    rig_tap_key(rig, SDL_SCANCODE_SPACE);
    for (int beat = 1; beat < COUNT_OF(pictures); beat++) {
        rig_wait(rig, beat == 1 ? 10 : beat_ticks);
        pictures[beat] = picture_of_the_count(rig);
        for (int earlier = 0; earlier < beat; earlier++) {
            assert_int_not_equal(pictures[beat], pictures[earlier]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(the_mouse_aims_at_all_four_corners_in_any_shape_of_window),
        ON_THE_RIG(the_mouse_aims_at_all_four_corners_at_a_high_dpi),
        ON_THE_RIG(effects_sound_and_window_size_change_neither_a_breach_nor_its_replay),
        ON_THE_RIG(a_breach_goes_the_same_at_any_frame_rate),
        ON_THE_RIG(in_silence_each_beat_of_the_count_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
