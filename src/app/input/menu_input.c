#include "app/input/menu_input.h"

#include <SDL_clipboard.h>
#include <string.h>

#include "app/input/keys.h"
#include "base/text.h"

#define FIRST_REPEAT_SECONDS 0.4
#define REPEAT_SECONDS 0.11

static UiEvent *slot(MenuInput *menu, int place)
{
    return &menu->queue[(menu->first + place) % MENU_INPUT_CAPACITY];
}

static void add(MenuInput *menu, UiEvent event)
{
    const bool is_motion = event.kind == UI_POINT || event.kind == UI_DRAG;
    if (is_motion && menu->count > 0 && slot(menu, menu->count - 1)->kind == event.kind) {
        menu->count--;
    }
    if (event.kind != UI_IDLE && menu->count < MENU_INPUT_CAPACITY) {
        *slot(menu, menu->count++) = event;
    }
}

UiEvent menu_input_next(MenuInput *menu)
{
    if (menu->count == 0) {
        return (UiEvent){0};
    }
    const UiEvent event = *slot(menu, 0);
    menu->first = (menu->first + 1) % MENU_INPUT_CAPACITY;
    menu->count--;
    return event;
}

static UiEventKind kind_of_key(const SDL_KeyboardEvent *key, bool typing)
{
    static const struct {
        SDL_Scancode code;
        UiEventKind kind;
        bool is_text;
    } KEYS[] = {
        {SDL_SCANCODE_UP, UI_UP, false},         {SDL_SCANCODE_W, UI_UP, true},
        {SDL_SCANCODE_DOWN, UI_DOWN, false},     {SDL_SCANCODE_S, UI_DOWN, true},
        {SDL_SCANCODE_LEFT, UI_LEFT, false},     {SDL_SCANCODE_A, UI_LEFT, true},
        {SDL_SCANCODE_RIGHT, UI_RIGHT, false},   {SDL_SCANCODE_D, UI_RIGHT, true},
        {SDL_SCANCODE_RETURN, UI_ACCEPT, false}, {SDL_SCANCODE_KP_ENTER, UI_ACCEPT, false},
        {SDL_SCANCODE_SPACE, UI_ACCEPT, true},   {SDL_SCANCODE_TAB, UI_NEXT, false},
        {SDL_SCANCODE_ESCAPE, UI_BACK, false},   {SDL_SCANCODE_BACKSPACE, UI_ERASE, false},
    };
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const bool repeats =
            !KEYS[i].is_text && KEYS[i].kind != UI_ACCEPT && KEYS[i].kind != UI_BACK;
        if (KEYS[i].code == key->keysym.scancode && !(KEYS[i].is_text && typing) &&
            (repeats || !key->repeat)) {
            return KEYS[i].kind;
        }
    }
    return UI_IDLE;
}

static UiEventKind kind_of_control(Control control)
{
    switch (control) {
    case CONTROL_MOUSE + SDL_BUTTON_LEFT:
        return UI_CLICK;
    case CONTROL_WHEEL_UP:
    case CONTROL_PAD + SDL_CONTROLLER_BUTTON_DPAD_UP:
        return UI_UP;
    case CONTROL_WHEEL_DOWN:
    case CONTROL_PAD + SDL_CONTROLLER_BUTTON_DPAD_DOWN:
        return UI_DOWN;
    case CONTROL_PAD + SDL_CONTROLLER_BUTTON_DPAD_LEFT:
        return UI_LEFT;
    case CONTROL_PAD + SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
        return UI_RIGHT;
    case CONTROL_PAD + SDL_CONTROLLER_BUTTON_A:
        return UI_ACCEPT;
    case CONTROL_PAD + SDL_CONTROLLER_BUTTON_B:
    case CONTROL_PAD + SDL_CONTROLLER_BUTTON_START:
        return UI_BACK;
    case CONTROL_PAD + SDL_CONTROLLER_BUTTON_X:
        return UI_ERASE;
    default:
        return UI_IDLE;
    }
}

/* A field holds one line, and what is copied from a chat often ends in a line break. */
void menu_input_type(MenuInput *menu, const char *text, bool is_pasted)
{
    UiEvent event = {.kind = UI_TYPE, .is_pasted = is_pasted};
    text_copy(event.text, sizeof event.text, text + strspn(text, "\r\n"));
    event.text[strcspn(event.text, "\r\n")] = '\0';
    add(menu, event);
}

static bool is_paste(const SDL_Keysym *key)
{
    return (key_is_letter(key, 'v') && (key->mod & (KMOD_CTRL | KMOD_GUI)) != 0) ||
           (key->sym == SDLK_INSERT && (key->mod & KMOD_SHIFT) != 0);
}

void menu_input_handle(MenuInput *menu, const SDL_Event *event, const Devices *devices,
                       InputEvent input, bool typing)
{
    UiEvent made = {.device = input.device, .pointer = devices->pointer};
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        const Uint16 held = event->key.keysym.mod; /* On Windows, AltGr is Ctrl and Alt. */
        menu->is_ctrl_held = (held & KMOD_CTRL) != 0 && (held & (KMOD_ALT | KMOD_MODE)) == 0;
    }
    if (event->type == SDL_TEXTINPUT && !menu->is_ctrl_held) {
        menu_input_type(menu, event->text.text, false);
    } else if (event->type == SDL_KEYDOWN && is_paste(&event->key.keysym)) {
        char *text = SDL_GetClipboardText();
        menu_input_type(menu, text, true);
        SDL_free(text);
    } else if (event->type == SDL_KEYDOWN) {
        made.kind = kind_of_key(&event->key, typing);
    } else if (event->type == SDL_MOUSEMOTION && (event->motion.xrel | event->motion.yrel) != 0) {
        /* A window that opens under a resting mouse reports it too, which must not take the focus.
         */
        made.kind = (event->motion.state & SDL_BUTTON_LMASK) != 0 ? UI_DRAG : UI_POINT;
    } else if (input.kind == INPUT_PRESS) {
        made.kind = kind_of_control(input.control);
        made.by_wheel = input.control == CONTROL_WHEEL_UP || input.control == CONTROL_WHEEL_DOWN;
    }
    if (input.device != KEYBOARD && made.kind >= UI_UP && made.kind <= UI_RIGHT) {
        menu->held[input.device] = made.kind;
        menu->repeat_seconds[input.device] = FIRST_REPEAT_SECONDS;
    }
    add(menu, made);
}

static UiEventKind direction_held(const Device *device)
{
    for (int button = SDL_CONTROLLER_BUTTON_DPAD_UP; button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
         button++) {
        if (SDL_GameControllerGetButton(device->pad, (SDL_GameControllerButton)button)) {
            return kind_of_control(CONTROL_PAD + button);
        }
    }
    const Vec2 stick = device->left_stick;
    if (vec2_length(stick) < 0.6) {
        return UI_IDLE;
    }
    if (fabs(stick.x) > fabs(stick.y)) {
        return stick.x < 0 ? UI_LEFT : UI_RIGHT;
    }
    return stick.y < 0 ? UI_UP : UI_DOWN;
}

bool menu_input_repeat(MenuInput *menu, const Devices *devices, double seconds)
{
    bool any_held = false;
    for (int i = KEYBOARD + 1; i < DEVICE_CAPACITY; i++) {
        const UiEventKind held =
            devices_has(devices, i) ? direction_held(&devices->all[i]) : UI_IDLE;
        const bool fresh = held != menu->held[i];
        /* A frame that follows a rest is long, but the direction was not held all through it. */
        menu->repeat_seconds[i] -= real_min(seconds, REPEAT_SECONDS);
        if (fresh || menu->repeat_seconds[i] <= 0) {
            add(menu, (UiEvent){held, .device = i});
            menu->repeat_seconds[i] = fresh ? FIRST_REPEAT_SECONDS : REPEAT_SECONDS;
        }
        menu->held[i] = held;
        any_held = any_held || held != UI_IDLE;
    }
    return any_held;
}

void menu_input_stop_repeats(MenuInput *menu)
{
    for (int i = 0; i < DEVICE_CAPACITY; i++) {
        menu->repeat_seconds[i] = INFINITY;
    }
}

Phrase menu_input_help(const Devices *devices)
{
    SDL_GameController *pad = devices->all[devices->latest].pad;
    const Control accept =
        pad != NULL ? CONTROL_PAD + SDL_CONTROLLER_BUTTON_A : SDL_SCANCODE_RETURN;
    const Control back = pad != NULL ? CONTROL_PAD + SDL_CONTROLLER_BUTTON_B : SDL_SCANCODE_ESCAPE;
    return phrase("%s: choose  ·  %s: back", control_name(accept, pad).text,
                  control_name(back, pad).text);
}
