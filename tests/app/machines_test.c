/* Other people's screens, keyboards and gamepads. tests/window/desktop has the real ones. */
#include "app/input/keys.h"
#include "app/input/pad_setup.h"
#include "app/play/hud.h"
#include "app/rig.h"
#include "base/random.h"

enum { PLACE_TRIES = 2000, ODD_AXES = 6, ODD_BUTTONS = 9, ODD_TRIGGER = 5 };

static bool rect_is_inside(SDL_Rect inner, SDL_Rect outer)
{
    SDL_Rect shared;
    return SDL_IntersectRect(&inner, &outer, &shared) && SDL_RectEquals(&shared, &inner);
}

static void a_window_and_its_frame_always_land_on_one_screen_and_stay_there(void **state)
{
    Random random = {21};
    for (int i = 0; i < PLACE_TRIES; i++) {
        Desktop desktop = {.count = random_int(&random, 1, 3), .top = 30, 2, 2, 2};
        for (int screen = 0, left = -1000; screen < desktop.count; screen++) {
            desktop.screens[screen] = (SDL_Rect){left, 0, .w = random_int(&random, 800, 3840)};
            desktop.screens[screen].h = random_int(&random, 480, 2160);
            left += desktop.screens[screen].w;
        }
        int sides[4];
        for (int side = 0; side < COUNT_OF(sides); side++) {
            sides[side] = random_int(&random, -1500, 4000);
        }
        const SDL_Rect place =
            window_place_on(&desktop, (SDL_Rect){sides[0], sides[1], sides[2], sides[3]});
        const SDL_Rect framed = {place.x - 2, place.y - 30, place.w + 4, place.h + 32};
        int holders = 0;
        for (int screen = 0; screen < desktop.count; screen++) {
            holders += rect_is_inside(framed, desktop.screens[screen]);
        }
        assert_int_equal(holders, 1);
        const SDL_Rect again = window_place_on(&desktop, place);
        assert_true(SDL_RectEquals(&again, &place) || place.w < LEAST_WINDOW_WIDTH ||
                    place.h < LEAST_WINDOW_HEIGHT);
    }
}

static void a_first_window_is_centred_and_keeps_its_shape_on_a_small_screen(void **state)
{
    const SDL_Rect roomy =
        window_place_on(&(Desktop){1, .screens = {{0, 0, 1920, 1080}}}, (SDL_Rect){0});
    assert_memory_equal(&roomy, (&(SDL_Rect){320, 180, 1280, 720}), sizeof roomy);
    const SDL_Rect small =
        window_place_on(&(Desktop){1, {{0, 0, 1024, 570}}, .top = 30}, (SDL_Rect){0});
    assert_memory_equal(&small, (&(SDL_Rect){32, 30, 960, 540}), sizeof small);
}

static void every_shipped_room_is_seen_whole_in_a_window_of_any_shape(void **state)
{
    static const Vec2 SHAPES[] = {
        {1024, 576}, {1280, 800}, {960, 1080}, {1080, 1920}, {2560, 1080}};
    const Rig *rig = *state;
    const Campaign *campaign = &rig->app->campaign;
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        const Ui ui = {.screen = {0, 0, SHAPES[i].x, SHAPES[i].y},
                       .unit = 1.3 * real_min(SHAPES[i].x / 1280, SHAPES[i].y / 720)};
        for (int place = 0; place < campaign->count; place++) {
            for (int number = 0; number < campaign->sets[place]->count; number++) {
                const Room *room = campaign->sets[place]->rooms[number];
                const Camera camera = camera_frame(hud_frame_for(&ui, &(World){.room = room}),
                                                   vec2(room->width, room->height), (Rect){0});
                const Rect shown = camera_visible(&camera);
                if (!rect_holds(shown, vec2(0, 0)) ||
                    !rect_holds(shown, vec2(room->width, room->height))) {
                    fail_msg("%s is cropped at %.0f x %.0f", room->name, SHAPES[i].x, SHAPES[i].y);
                }
            }
        }
    }
}

static void keys_that_type_go_by_position_and_the_rest_by_meaning(void **state)
{
    const SDL_Keycode cyrillic_em = 0x43c;
    assert_int_equal(key_meant(&(SDL_Keysym){SDL_SCANCODE_CAPSLOCK, .sym = SDLK_ESCAPE}),
                     SDL_SCANCODE_ESCAPE);
    assert_int_equal(key_meant(&(SDL_Keysym){SDL_SCANCODE_ESCAPE, .sym = SDLK_CAPSLOCK}),
                     SDL_SCANCODE_CAPSLOCK);
    assert_int_equal(key_meant(&(SDL_Keysym){SDL_SCANCODE_W, .sym = SDLK_z}), SDL_SCANCODE_W);
    assert_int_equal(key_meant(&(SDL_Keysym){SDL_SCANCODE_GRAVE, .sym = SDLK_SCANCODE_MASK}),
                     SDL_SCANCODE_GRAVE);
    assert_true(key_is_letter(&(SDL_Keysym){SDL_SCANCODE_V, .sym = cyrillic_em}, 'v'));
    assert_true(key_is_letter(&(SDL_Keysym){SDL_SCANCODE_PERIOD, .sym = SDLK_v}, 'v'));
    assert_false(key_is_letter(&(SDL_Keysym){SDL_SCANCODE_V, .sym = SDLK_k}, 'v'));
}

static void the_pointer_is_confined_in_a_room_and_free_in_its_menus(void **state)
{
    Rig *rig = *state;
    SDL_Window *window = rig->app->window.handle;
    rig_play(rig, "door.json", HERO_WARRIOR);
    assert_true((SDL_GetWindowFlags(window) & SDL_WINDOW_MOUSE_GRABBED) != 0);
    rig_tap_key(rig, SDL_SCANCODE_ESCAPE);
    assert_false((SDL_GetWindowFlags(window) & SDL_WINDOW_MOUSE_GRABBED) != 0);
}

static SDL_Joystick *plug_in(Rig *rig, SDL_VirtualJoystickDesc kind)
{
    kind.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    SDL_Joystick *joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&kind));
    assert_non_null(joystick);
    rig_wait(rig, 1);
    return joystick;
}

static void prompts_name_the_buttons_of_the_pad_in_hand(void **state)
{
    static const struct {
        Uint16 vendor, product;
        const char *order, *attack, *use;
    } MAKES[] = {{0x045e, 0x028e, "A", "RT", "LT+RB"},
                 {0x054c, 0x0ce6, "Cross", "R2", "L2+R1"},
                 {0x057e, 0x2009, "A", "ZR", "ZL+R"},
                 {0x057e, 0x2008, "A", "ZR", "ZL+R"}};
    Rig *rig = *state;
    for (int i = 0; i < COUNT_OF(MAKES); i++) {
        plug_in(rig, (SDL_VirtualJoystickDesc){.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                               .naxes = SDL_CONTROLLER_AXIS_MAX,
                                               .nbuttons = SDL_CONTROLLER_BUTTON_MISC1,
                                               .vendor_id = MAKES[i].vendor,
                                               .product_id = MAKES[i].product});
        assert_string_equal(app_key_name(rig->app, i + 1, ACTION_PICK).text, MAKES[i].order);
        assert_string_equal(app_key_name(rig->app, i + 1, ACTION_ATTACK).text, MAKES[i].attack);
        assert_string_equal(app_key_name(rig->app, i + 1, ACTION_USE).text, MAKES[i].use);
    }
}

/* Its sticks are in a strange order, one is upside down, and it has a hat and one real trigger. */
static SDL_Joystick *plug_in_an_odd_pad(Rig *rig)
{
    SDL_Joystick *joystick = plug_in(rig, (SDL_VirtualJoystickDesc){.naxes = ODD_AXES,
                                                                    .nbuttons = ODD_BUTTONS,
                                                                    .nhats = 1,
                                                                    .vendor_id = 0x1209,
                                                                    .product_id = 0x0001});
    SDL_JoystickSetVirtualAxis(joystick, ODD_TRIGGER, SDL_JOYSTICK_AXIS_MIN);
    rig_wait(rig, 1);
    return joystick;
}

static void tap(Rig *rig, SDL_Joystick *joystick, int button)
{
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(joystick, button, (Uint8)down);
        rig_wait(rig, 2);
    }
}

static void push(Rig *rig, SDL_Joystick *joystick, int axis, Sint16 end)
{
    const Sint16 rest = SDL_JoystickGetAxis(joystick, axis);
    SDL_JoystickSetVirtualAxis(joystick, axis, end);
    rig_wait(rig, 2);
    SDL_JoystickSetVirtualAxis(joystick, axis, rest);
    rig_wait(rig, 2);
}

static void answer_every_request(Rig *rig, SDL_Joystick *odd)
{
    static const int FACES[] = {2, 1, 1 /* twice by mistake */, 3, 0};
    static const Uint8 WAYS[] = {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
    for (int i = 0; i < COUNT_OF(FACES); i++) {
        tap(rig, odd, FACES[i]);
    }
    push(rig, odd, 3, SDL_JOYSTICK_AXIS_MAX);
    push(rig, odd, 2, SDL_JOYSTICK_AXIS_MIN);
    push(rig, odd, 0, SDL_JOYSTICK_AXIS_MAX);
    push(rig, odd, 1, SDL_JOYSTICK_AXIS_MAX);
    push(rig, odd, 4, SDL_JOYSTICK_AXIS_MIN);
    push(rig, odd, ODD_TRIGGER, SDL_JOYSTICK_AXIS_MAX);
    tap(rig, odd, 4);
    tap(rig, odd, 5);
    for (int i = 0; i < 2 * COUNT_OF(WAYS); i++) {
        SDL_JoystickSetVirtualHat(odd, 0, i % 2 == 0 ? WAYS[i / 2] : SDL_HAT_CENTERED);
        rig_wait(rig, 2);
    }
    tap(rig, odd, 7);
    tap(rig, odd, 6);
    tap(rig, odd, FACES[0]);
    tap(rig, odd, FACES[0]);
}

static void a_pad_that_sdl_does_not_know_is_set_up_by_itself_and_remembered(void **state)
{
    Rig *rig = *state;
    SDL_Joystick *odd = plug_in_an_odd_pad(rig);
    assert_false(devices_has(&rig->app->devices, 1));
    tap(rig, odd, 8);
    assert_string_equal(rig_screen(rig), "pad setup");
    answer_every_request(rig, odd);
    assert_string_equal(rig_screen(rig), "title");
    assert_true(devices_has(&rig->app->devices, 1));

    rig_relaunch(rig);
    odd = plug_in_an_odd_pad(rig);
    const Device *pad = &rig->app->devices.all[1];
    tap(rig, odd, 2);
    assert_string_not_equal(rig_screen(rig), "title");
    rig_play(rig, "door.json", HERO_WARRIOR);
    SDL_JoystickSetVirtualAxis(odd, 2, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(odd, 4, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(odd, ODD_TRIGGER, SDL_JOYSTICK_AXIS_MAX);
    SDL_JoystickSetVirtualHat(odd, 0, SDL_HAT_LEFT);
    rig_wait(rig, 1);
    assert_true(vec2_within(pad->left_stick, vec2(0, 1), 0.01));
    assert_true(pad->triggers[0] && pad->triggers[1]);
    assert_true(SDL_GameControllerGetButton(pad->pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT));
    assert_false(SDL_GameControllerHasButton(pad->pad, SDL_CONTROLLER_BUTTON_LEFTSTICK));
}

static void a_damaged_file_of_pads_is_named_and_kept(void **state)
{
    Rig *rig = *state;
    static const char DAMAGED[] = "{\"format\": 1, \"mappings\": [\"nonsense\"]}";
    const Path path = profile_path(&rig->app->profile, "gamepads.json");
    assert_true(file_write(path.text, DAMAGED, sizeof DAMAGED - 1, IGNORE_ERROR));
    rig_relaunch(rig);
    assert_contains(rig->app->toasts.items[0].text, "expected an SDL gamepad mapping");
    assert_true(file_exists(path.text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_and_its_frame_always_land_on_one_screen_and_stay_there),
        cmocka_unit_test(a_first_window_is_centred_and_keeps_its_shape_on_a_small_screen),
        ON_THE_RIG(every_shipped_room_is_seen_whole_in_a_window_of_any_shape),
        cmocka_unit_test(keys_that_type_go_by_position_and_the_rest_by_meaning),
        ON_THE_RIG(the_pointer_is_confined_in_a_room_and_free_in_its_menus),
        ON_THE_RIG(prompts_name_the_buttons_of_the_pad_in_hand),
        ON_THE_RIG(a_pad_that_sdl_does_not_know_is_set_up_by_itself_and_remembered),
        ON_THE_RIG(a_damaged_file_of_pads_is_named_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
