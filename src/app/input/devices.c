#include "app/input/devices.h"

#include <string.h>

enum { PRESS_BACKLOG = 4 };
/* A trigger lets go lower than it catches, so that a trembling finger is one press. */
#define TRIGGER_CATCH 0.4
#define TRIGGER_LET_GO 0.25
#define STICK_AT_REST 0.3

bool devices_has(const Devices *devices, int device)
{
    return device == KEYBOARD || devices->all[device].pad != NULL;
}

static int slot_of(const Devices *devices, const SDL_GameController *pad)
{
    for (int i = KEYBOARD + 1; i < DEVICE_CAPACITY; i++) {
        if (devices->all[i].pad == pad) {
            return i;
        }
    }
    return -1;
}

static int slot_of_instance(const Devices *devices, SDL_JoystickID instance)
{
    const SDL_GameController *pad = SDL_GameControllerFromInstanceID(instance);
    return pad != NULL ? slot_of(devices, pad) : -1;
}

static InputEvent plug(Devices *devices, int index)
{
    const int slot = slot_of(devices, NULL);
    if (slot < 0 || !SDL_IsGameController(index) ||
        slot_of_instance(devices, SDL_JoystickGetDeviceInstanceID(index)) >= 0) {
        return (InputEvent){0};
    }
    devices->all[slot] = (Device){.pad = SDL_GameControllerOpen(index)};
    return (InputEvent){devices_has(devices, slot) ? INPUT_PLUG : INPUT_NONE, .device = slot};
}

static InputEvent unplug(Devices *devices, int slot)
{
    SDL_GameControllerClose(devices->all[slot].pad);
    devices->all[slot] = (Device){0};
    devices->latest = devices->latest == slot ? KEYBOARD : devices->latest;
    return (InputEvent){INPUT_UNPLUG, .device = slot};
}

static InputEvent change(int slot, Control control, bool down)
{
    return (InputEvent){down ? INPUT_PRESS : INPUT_RELEASE, slot, control, CONTROL_NONE};
}

static bool is_tilted(Vec2 stick)
{
    return vec2_length(stick) > STICK_AT_REST;
}

static InputEvent move_axis(Devices *devices, int slot, const SDL_ControllerAxisEvent *event)
{
    Device *device = &devices->all[slot];
    const double value = event->value / (double)SDL_JOYSTICK_AXIS_MAX;
    double *const sticks[] = {&device->left_stick.x, &device->left_stick.y, &device->right_stick.x,
                              &device->right_stick.y};
    if (event->axis < COUNT_OF(sticks)) {
        *sticks[event->axis] = value;
        device->stick_is_ignored = device->stick_is_ignored && is_tilted(device->left_stick);
        if (fabs(value) > 0.6) {
            device->used = device->was_stirred = true;
            devices->latest = slot;
        }
        return (InputEvent){0};
    }
    const bool right = event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    const bool down = value > (device->triggers[right] ? TRIGGER_LET_GO : TRIGGER_CATCH);
    if (down == device->triggers[right]) {
        return (InputEvent){0};
    }
    device->triggers[right] = down;
    device->chorded = device->chorded && (right || !down);
    return change(slot, right ? CONTROL_RIGHT_TRIGGER : CONTROL_LEFT_TRIGGER, down);
}

static InputEvent read_pad(Devices *devices, const SDL_Event *event)
{
    /* `which` is in the same place in every kind of pad event. */
    const int slot = slot_of_instance(devices, event->cdevice.which);
    if (slot < 0) {
        return (InputEvent){0};
    }
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        return unplug(devices, slot);
    }
    if (event->type == SDL_CONTROLLERAXISMOTION) {
        return move_axis(devices, slot, &event->caxis);
    }
    InputEvent input =
        change(slot, CONTROL_PAD + event->cbutton.button, event->cbutton.state == SDL_PRESSED);
    /* The trigger may be let go before the button is. */
    if (devices->all[slot].triggers[0] || input.kind == INPUT_RELEASE) {
        input.chord = CONTROL_CHORD + event->cbutton.button;
    }
    return input;
}

static InputEvent read_event(Devices *devices, const SDL_Event *event, Vec2 scale)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return event->key.repeat ? (InputEvent){0}
                                 : change(KEYBOARD, (Control)event->key.keysym.scancode,
                                          event->key.state == SDL_PRESSED);
    case SDL_MOUSEMOTION:
        devices->all[KEYBOARD].was_stirred = true;
        devices->pointer = vec2(event->motion.x * scale.x, event->motion.y * scale.y);
        return (InputEvent){0};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        devices->pointer = vec2(event->button.x * scale.x, event->button.y * scale.y);
        return change(KEYBOARD, int_min(CONTROL_MOUSE + event->button.button, CONTROL_WHEEL_UP - 1),
                      event->button.state == SDL_PRESSED);
    case SDL_MOUSEWHEEL:
        return event->wheel.y == 0
                   ? (InputEvent){0}
                   : change(KEYBOARD, event->wheel.y > 0 ? CONTROL_WHEEL_UP : CONTROL_WHEEL_DOWN,
                            true);
    case SDL_JOYDEVICEADDED: /* Opened even if it is no pad yet, so that its presses are heard. */
        SDL_JoystickOpen(event->jdevice.which);
        return plug(devices, event->jdevice.which);
    case SDL_JOYDEVICEREMOVED:
        SDL_JoystickClose(SDL_JoystickFromInstanceID(event->jdevice.which));
        return (InputEvent){0};
    case SDL_CONTROLLERDEVICEADDED:
        return plug(devices, event->cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return read_pad(devices, event);
    default:
        return (InputEvent){0};
    }
}

/* Returns whether some action took it. */
static bool act(Device *device, const Control *controls, Control control, bool pressed,
                bool in_menu)
{
    const bool can_be_held = control != CONTROL_WHEEL_UP && control != CONTROL_WHEEL_DOWN;
    for (Action action = 0; action < ACTION_COUNT && control != CONTROL_NONE; action++) {
        if (controls[action] == control &&
            (!pressed || device->has_gear || !action_needs_gear(action))) {
            device->down[action] = pressed && can_be_held && (!in_menu || action <= ACTION_RIGHT);
            device->presses[action] = int_min(device->presses[action] + pressed, PRESS_BACKLOG);
            return true;
        }
    }
    return false;
}

InputEvent devices_handle(Devices *devices, const SDL_Event *event, const Bindings *bindings,
                          Vec2 pixels_per_point)
{
    const InputEvent input = read_event(devices, event, pixels_per_point);
    if (input.control == CONTROL_NONE) {
        return input;
    }
    Device *device = &devices->all[input.device];
    const bool pressed = input.kind == INPUT_PRESS;
    if (pressed) {
        device->used = device->was_stirred = true;
        devices->latest = input.device;
    }
    const Control *controls = bindings->controls[device_scheme(input.device)];
    if (act(device, controls, input.chord, pressed, devices->in_menu) && pressed) {
        device->chorded = true;
    } else {
        act(device, controls, input.control, pressed, devices->in_menu);
    }
    return input;
}

void devices_forget_presses(Devices *devices)
{
    for (int i = 0; i < DEVICE_CAPACITY; i++) {
        Device *device = &devices->all[i];
        memset(device->sampled, 0, sizeof device->sampled);
        memset(device->presses, 0, sizeof device->presses);
    }
}

void devices_release(Devices *devices)
{
    for (int i = 0; i < DEVICE_CAPACITY; i++) {
        Device *device = &devices->all[i];
        device->stick_is_ignored = is_tilted(device->left_stick);
        for (Action action = 0; action <= ACTION_USE; action++) {
            device->down[action] = device->sampled[action] = false;
            device->presses[action] = 0;
        }
    }
}

void devices_look_for_pads(void)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        SDL_PushEvent(&(SDL_Event){.cdevice = {SDL_CONTROLLERDEVICEADDED, .which = index}});
    }
}

void devices_close(Devices *devices)
{
    for (int i = KEYBOARD + 1; i < DEVICE_CAPACITY; i++) {
        if (devices_has(devices, i)) {
            unplug(devices, i);
        }
    }
}

bool device_take(Device *device, Action action)
{
    const bool pressed = device->presses[action] > 0;
    device->presses[action] -= pressed;
    return pressed;
}

bool device_sample(Device *device, Action action)
{
    if (device->presses[action] > 0) {
        device->sampled[action] = !device->sampled[action] && device_take(device, action);
    } else {
        device->sampled[action] = device->down[action];
    }
    return device->sampled[action];
}

Vec2 device_walk(Device *device, int dead_zone_percent)
{
    const Vec2 walk = stick_beyond(device->left_stick, dead_zone_percent);
    device->stick_is_ignored = device->stick_is_ignored && !vec2_is_zero(walk);
    return device->stick_is_ignored ? vec2(0, 0) : walk;
}

Vec2 stick_beyond(Vec2 stick, int dead_zone_percent)
{
    /* Few sticks reach a full 1 in every direction. */
    const double rim = 0.92;
    const double dead_zone = dead_zone_percent / 100.0;
    const double tilt = (vec2_length(stick) - dead_zone) / (rim - dead_zone);
    return tilt > 0 ? vec2_scale(vec2_unit(stick), real_min(tilt, 1)) : vec2(0, 0);
}
