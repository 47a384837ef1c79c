#include "app/input/bindings.h"

#include <SDL_mouse.h>

#include "app/input/keys.h"
#include "base/text.h"

#define KEY(name) SDL_SCANCODE_##name
#define MOUSE(name) (CONTROL_MOUSE + SDL_BUTTON_##name)
#define PAD(name) (CONTROL_PAD + SDL_CONTROLLER_BUTTON_##name)
#define CHORD(name) (CONTROL_CHORD + SDL_CONTROLLER_BUTTON_##name)

const ActionInfo ACTIONS[ACTION_COUNT] = {
    [ACTION_UP] = {"up", "Move up", {KEY(W)}},
    [ACTION_LEFT] = {"left", "Move left", {KEY(A)}},
    [ACTION_DOWN] = {"down", "Move down", {KEY(S)}},
    [ACTION_RIGHT] = {"right", "Move right", {KEY(D)}},
    [ACTION_ATTACK] = {"attack", "Attack", {MOUSE(LEFT), CONTROL_RIGHT_TRIGGER}},
    [ACTION_HEAVY] = {"heavy", "Heavy blow", {KEY(E), PAD(RIGHTSHOULDER)}},
    [ACTION_GUARD] = {"guard", "Parry", {KEY(Q), PAD(LEFTSHOULDER)}},
    [ACTION_PING] = {"ping", "Ping", {MOUSE(RIGHT), CONTROL_LEFT_TRIGGER}},
    [ACTION_COUNTDOWN] = {"countdown", "3-2-1-GO", {KEY(SPACE), PAD(Y)}},
    [ACTION_RESET] = {"reset", "Restart", {KEY(R), PAD(BACK)}},
    [ACTION_SWAP_WEAPON] = {"swap_weapon", "Swap weapon", {KEY(T), CHORD(X)}},
    [ACTION_USE] = {"use", "Use the consumable", {KEY(LSHIFT), CHORD(RIGHTSHOULDER)}},
    [ACTION_SWAP] = {"swap", "Swap hero", {KEY(TAB), PAD(X)}},
    [ACTION_PICK] = {"pick", "Order the next bot", {KEY(C), PAD(A)}},
    [ACTION_PICK_MAGE] = {"pick_mage", "Order the Mage", {KEY(1), CHORD(DPAD_LEFT)}},
    [ACTION_PICK_HUNTER] = {"pick_hunter", "Order the Hunter", {KEY(2), CHORD(DPAD_UP)}},
    [ACTION_PICK_WARRIOR] = {"pick_warrior", "Order the Warrior", {KEY(3), CHORD(DPAD_RIGHT)}},
    [ACTION_PICK_ROGUE] = {"pick_rogue", "Order the Rogue", {KEY(4), CHORD(DPAD_DOWN)}},
    [ACTION_UNDO] = {"undo", "Undo an order", {KEY(Z), PAD(B)}},
    [ACTION_CLEAR] = {"clear", "Clear orders", {KEY(X), PAD(LEFTSTICK)}},
    [ACTION_SOONER] = {"sooner", "Go sooner", {CONTROL_WHEEL_DOWN, PAD(DPAD_LEFT)}},
    [ACTION_LATER] = {"later", "Go later", {CONTROL_WHEEL_UP, PAD(DPAD_RIGHT)}},
    [ACTION_PAUSE] = {"pause", "Pause", {KEY(ESCAPE), PAD(START)}},
    [ACTION_CHAT] = {"chat", "Chat", {KEY(RETURN)}},
    [ACTION_SLOW] = {"slow", "Slow motion", {KEY(G), PAD(RIGHTSTICK)}},
    [ACTION_FAST] = {"fast", "Fast-forward", {KEY(J), CHORD(LEFTSHOULDER)}},
    [ACTION_REWIND] = {"rewind", "Rewind", {KEY(B), PAD(DPAD_DOWN)}},
    [ACTION_SIGHT] = {"sight", "Show enemy sight", {KEY(V), CHORD(RIGHTSTICK)}},
    [ACTION_HINT] = {"hint", "Hint", {KEY(H), CHORD(A)}},
    [ACTION_NEW_RUN] = {"new_run", "Reset a speedrun", {KEY(BACKSPACE)}},
    [ACTION_DEBRIEF] = {"debrief", "Debrief", {KEY(N), CHORD(B)}},
    [ACTION_REHEARSE] = {"rehearse", "Rehearse the plan", {KEY(F), PAD(DPAD_UP)}},
    [ACTION_REPLAY_DEATH] = {"replay_death", "See the death again", {KEY(M), CHORD(Y)}},
};

Bindings bindings_default(void)
{
    Bindings bindings;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
            bindings.controls[scheme][action] = ACTIONS[action].defaults[scheme];
        }
    }
    return bindings;
}

void bindings_set(Bindings *bindings, Scheme scheme, Action action, Control control)
{
    Control *controls = bindings->controls[scheme];
    for (Action other = 0; other < ACTION_COUNT && control != CONTROL_NONE; other++) {
        if (controls[other] == control) {
            controls[other] = controls[action];
        }
    }
    controls[action] = control;
}

Scheme control_scheme(Control control)
{
    return control >= CONTROL_PAD ? SCHEME_PAD : SCHEME_KEYBOARD;
}

static Control button_of_chord(Control chord)
{
    return chord - CONTROL_CHORD + CONTROL_PAD;
}

static Phrase single_id(Control control)
{
    if (control < CONTROL_MOUSE) {
        return phrase("%s", SDL_GetScancodeName((SDL_Scancode)control));
    }
    if (control < CONTROL_WHEEL_UP) {
        return phrase("Mouse %d", control - CONTROL_MOUSE);
    }
    if (control < CONTROL_PAD) {
        return phrase("Wheel %s", control == CONTROL_WHEEL_UP ? "up" : "down");
    }
    if (control < CONTROL_LEFT_TRIGGER) {
        return phrase("%s", SDL_GameControllerGetStringForButton(
                                (SDL_GameControllerButton)(control - CONTROL_PAD)));
    }
    return phrase("%strigger", control == CONTROL_LEFT_TRIGGER ? "left" : "right");
}

Phrase control_id(Control control)
{
    return control < CONTROL_CHORD ? single_id(control)
                                   : phrase("%s+%s", single_id(CONTROL_LEFT_TRIGGER).text,
                                            single_id(button_of_chord(control)).text);
}

Control control_from_id(const char *id, Scheme scheme)
{
    for (Control control = 1; control < CONTROL_COUNT && id[0] != '\0'; control++) {
        if (control_scheme(control) == scheme && text_same(control_id(control).text, id)) {
            return control;
        }
    }
    return CONTROL_NONE;
}

typedef enum { MAKE_XBOX, MAKE_PLAYSTATION, MAKE_NINTENDO, MAKE_COUNT } PadMake;

static PadMake make_of(SDL_GameController *pad)
{
    switch (pad != NULL ? SDL_GameControllerGetType(pad) : SDL_CONTROLLER_TYPE_UNKNOWN) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return MAKE_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return MAKE_NINTENDO;
    default:
        return MAKE_XBOX;
    }
}

static Phrase single_name(Control control, SDL_GameController *pad)
{
    /* A name that all makes share is given once. */
    static const char *const NAMES[CONTROL_CHORD][MAKE_COUNT] = {
        [MOUSE(LEFT)] = {"Left click"},
        [MOUSE(MIDDLE)] = {"Middle click"},
        [MOUSE(RIGHT)] = {"Right click"},
        [KEY(ESCAPE)] = {"Esc"},
        [KEY(RETURN)] = {"Enter"},
        [PAD(A)] = {"A", "Cross"},
        [PAD(B)] = {"B", "Circle"},
        [PAD(X)] = {"X", "Square"},
        [PAD(Y)] = {"Y", "Triangle"},
        [PAD(BACK)] = {"Back", "Share", "Minus"},
        [PAD(START)] = {"Start", "Options", "Plus"},
        [PAD(LEFTSTICK)] = {"L3"},
        [PAD(RIGHTSTICK)] = {"R3"},
        [PAD(LEFTSHOULDER)] = {"LB", "L1", "L"},
        [PAD(RIGHTSHOULDER)] = {"RB", "R1", "R"},
        [PAD(DPAD_UP)] = {"Pad up"},
        [PAD(DPAD_DOWN)] = {"Pad down"},
        [PAD(DPAD_LEFT)] = {"Pad left"},
        [PAD(DPAD_RIGHT)] = {"Pad right"},
        [CONTROL_LEFT_TRIGGER] = {"LT", "L2", "ZL"},
        [CONTROL_RIGHT_TRIGGER] = {"RT", "R2", "ZR"},
    };
    const char *const *names = NAMES[control];
    if (names[MAKE_XBOX] != NULL) {
        return phrase("%s", names[make_of(pad)] != NULL ? names[make_of(pad)] : names[MAKE_XBOX]);
    }
    return control < CONTROL_MOUSE ? phrase("%s", key_label((SDL_Scancode)control))
                                   : single_id(control);
}

Phrase control_name(Control control, SDL_GameController *pad)
{
    return control < CONTROL_CHORD ? single_name(control, pad)
                                   : phrase("%s+%s", single_name(CONTROL_LEFT_TRIGGER, pad).text,
                                            single_name(button_of_chord(control), pad).text);
}
