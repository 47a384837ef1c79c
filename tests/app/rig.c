#define _GNU_SOURCE /* NOLINT: for nftw */
#include "app/rig.h"

#include <ftw.h>
#include <stdio.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    return remove(path);
}

void rig_relaunch(Rig *rig)
{
    Error err = {""};
    app_destroy(rig->app);
    memset(rig->pads, 0, sizeof rig->pads);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    rig->app = app_create(DATA_DIR, &err);
    assert_string_equal(err.text, "");
    assert_non_null(rig->app);
    if (!rig->hears_story) {
        Profile *profile = &rig->app->profile;
        profile->settings.story = profile->saved_settings.story = false;
        profile->tried_settings.story = false;
    }
    /* The fewer pixels, the quicker. */
    SDL_SetWindowSize(rig->app->window.handle, 640, 360);
    title_screen_open(rig->app);
    rig->hands = NO_PAD;
    rig_wait(rig, 1);
}

int rig_make_home(void **state)
{
    Rig *rig = NEW(Rig, 1);
    text_copy(rig->home.text, sizeof rig->home.text, "/tmp/kingsbreach é שלום XXXXXX");
    assert_non_null(mkdtemp(rig->home.text));
    setenv("XDG_DATA_HOME", rig->home.text, 1);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    /* A real pad on the tester's desk must not join in; a virtual one has no maker. */
    setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", 1);
    *state = rig;
    return 0;
}

int rig_set_up(void **state)
{
    rig_make_home(state);
    rig_relaunch(*state);
    return 0;
}

int rig_tear_down(void **state)
{
    Rig *rig = *state;
    app_destroy(rig->app);
    nftw(rig->home.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(rig);
    return 0;
}

RoomSet *rig_load_set(const Rig *rig, const char *name)
{
    RoomSet *set = room_set_load(path_join(SOURCE_DIR "/tests/rooms", name).text,
                                 &rig->app->book->rules, NULL, IGNORE_ERROR);
    assert_non_null(set);
    return set;
}

void rig_play(Rig *rig, const char *room, HeroClass hero)
{
    RoomSet *set = rig_load_set(rig, room);
    rig->app->locals.players[0].hero = hero;
    play_start_set(rig->app, set);
    room_set_destroy(set);
    rig_wait(rig, 1);
}

void rig_wait(Rig *rig, int ticks)
{
    enum { TICKS_A_FRAME = 15 };
    for (; ticks > 0; ticks -= TICKS_A_FRAME) {
        app_frame(rig->app, (double)int_min(ticks, TICKS_A_FRAME) / TICKS_PER_SECOND);
        if (rig->after_frame != NULL) {
            rig->after_frame(rig->context);
        }
    }
}

void rig_key(SDL_Scancode key, bool down)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = down ? SDL_PRESSED : SDL_RELEASED,
                                       .keysym.scancode = key}});
}

void rig_type(const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    text_copy(event.text.text, sizeof event.text.text, text);
    SDL_PushEvent(&event);
}

void rig_stick(Rig *rig, int pad, SDL_GameControllerAxis x_axis, Vec2 tilt)
{
    SDL_JoystickSetVirtualAxis(rig->pads[pad], x_axis, (Sint16)(tilt.x * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickSetVirtualAxis(rig->pads[pad], x_axis + 1,
                               (Sint16)(tilt.y * SDL_JOYSTICK_AXIS_MAX));
}

void rig_trigger(Rig *rig, int pad, SDL_GameControllerAxis axis, bool down)
{
    SDL_JoystickSetVirtualAxis(rig->pads[pad], axis,
                               down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
}

void rig_plug(Rig *rig, int pad)
{
    rig->pads[pad] = SDL_JoystickOpen(
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                  SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0));
    assert_non_null(rig->pads[pad]);
    rig_trigger(rig, pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, false);
    rig_trigger(rig, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, false);
    rig_wait(rig, 1);
}

void rig_unplug(Rig *rig, int pad)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(rig->pads[pad])) {
            SDL_JoystickDetachVirtual(index);
            break;
        }
    }
    SDL_JoystickClose(rig->pads[pad]);
    rig_wait(rig, 1);
}

void rig_tap_key(Rig *rig, SDL_Scancode key)
{
    rig_key(key, true);
    rig_key(key, false);
    rig_wait(rig, 2);
}

void rig_tap_button(Rig *rig, int pad, SDL_GameControllerButton button)
{
    SDL_JoystickSetVirtualButton(rig->pads[pad], button, SDL_PRESSED);
    SDL_JoystickUpdate();
    SDL_JoystickSetVirtualButton(rig->pads[pad], button, SDL_RELEASED);
    rig_wait(rig, 2);
}

static void nudge(Rig *rig, UiEventKind kind)
{
    static const struct {
        SDL_Scancode key;
        SDL_GameControllerButton button;
    } CONTROLS[] = {
        [UI_UP] = {SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
        [UI_DOWN] = {SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
        [UI_LEFT] = {SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
        [UI_RIGHT] = {SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
        [UI_ACCEPT] = {SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A},
        [UI_BACK] = {SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_START},
    };
    if (rig->hands == NO_PAD) {
        rig_tap_key(rig, CONTROLS[kind].key);
    } else {
        rig_tap_button(rig, rig->hands, CONTROLS[kind].button);
    }
}

static bool has_focus(const Rig *rig, const char *label)
{
    return strncmp(rig->app->ui.focus_label, label, strlen(label)) == 0;
}

/* Left and right would change a setting, so they are tried only where a row has neighbours. */
static bool has_neighbour(const Ui *ui, double side)
{
    const Rect focus = ui->rects[ui->menu->focus];
    for (int i = 0; i < ui->count; i++) {
        if (fabs(ui->rects[i].y - focus.y) < real_min(focus.h, ui->rects[i].h) / 2 &&
            (ui->rects[i].x - focus.x) * side > 1) {
            return true;
        }
    }
    return false;
}

void rig_focus(Rig *rig, const char *label)
{
    const Ui *ui = &rig->app->ui;
    for (int row = 0; row < MENU_CAPACITY && !has_focus(rig, label); row++) {
        while (!has_focus(rig, label) && has_neighbour(ui, -1)) {
            nudge(rig, UI_LEFT);
        }
        while (!has_focus(rig, label) && has_neighbour(ui, 1)) {
            nudge(rig, UI_RIGHT);
        }
        if (!has_focus(rig, label)) {
            nudge(rig, UI_DOWN);
        }
    }
    assert_contains(ui->focus_label, label);
}

void rig_choose(Rig *rig, const char *label)
{
    rig_focus(rig, label);
    nudge(rig, UI_ACCEPT);
}

bool rig_try(Rig *rig, const char *label)
{
    for (int left = rig->app->ui.count; left > 0 && !has_focus(rig, label); left--) {
        rig_tap_key(rig, SDL_SCANCODE_TAB);
    }
    const bool found = has_focus(rig, label);
    if (found) {
        rig_tap_key(rig, SDL_SCANCODE_RETURN);
    }
    return found;
}

void rig_back(Rig *rig)
{
    nudge(rig, UI_BACK);
}

const char *rig_screen(const Rig *rig)
{
    const Screen *top = &rig->app->screens[rig->app->screen_count - 1];
    const Mode *mode = top->self == rig->app->play ? rig_game(rig)->mode : NULL;
    return mode != NULL && mode != &SET_MODE ? mode->name : top->type->name;
}

Game *rig_game(const Rig *rig)
{
    assert_non_null(rig->app->play);
    return rig->app->play->game;
}

Match *rig_match(const Rig *rig)
{
    return rig_game(rig)->play.match;
}

const World *rig_world(const Rig *rig)
{
    assert_non_null(rig_match(rig));
    return rig_match(rig)->world;
}

uint64_t rig_picture(const Rig *rig, Rect part)
{
    const SDL_Rect pixels = {(int)part.x, (int)part.y, (int)part.w, (int)part.h};
    uint8_t *colours = NEW(uint8_t, 3 * pixels.w * pixels.h);
    assert_int_equal(SDL_RenderReadPixels(rig->app->window.renderer, &pixels, SDL_PIXELFORMAT_RGB24,
                                          colours, 3 * pixels.w),
                     0);
    Hash hash = hash_start();
    hash_bytes(&hash, colours, (size_t)3 * pixels.w * pixels.h);
    free(colours);
    return hash.value;
}
