/* Which key, mouse button or pad button does what. Keys go by position, and are named by layout. */
#ifndef APP_INPUT_BINDINGS_H
#define APP_INPUT_BINDINGS_H

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>

#include "ui/phrases.h"

typedef enum {
    ACTION_UP,
    ACTION_LEFT,
    ACTION_DOWN,
    ACTION_RIGHT,
    ACTION_ATTACK, /* from here to ACTION_USE, in the order of Button */
    ACTION_HEAVY,
    ACTION_GUARD,
    ACTION_PING,
    ACTION_COUNTDOWN,
    ACTION_RESET,
    ACTION_SWAP_WEAPON,
    ACTION_USE,
    ACTION_SWAP,
    ACTION_PICK,
    ACTION_PICK_MAGE, /* and the other three, in the order of HeroClass */
    ACTION_PICK_HUNTER,
    ACTION_PICK_WARRIOR,
    ACTION_PICK_ROGUE,
    ACTION_UNDO,
    ACTION_CLEAR,
    ACTION_SOONER,
    ACTION_LATER,
    ACTION_PAUSE,
    ACTION_CHAT,
    ACTION_SLOW,
    ACTION_FAST,
    ACTION_REWIND,
    ACTION_SIGHT,
    ACTION_HINT,
    ACTION_NEW_RUN,
    ACTION_DEBRIEF,
    ACTION_REHEARSE,
    ACTION_REPLAY_DEATH,
    ACTION_COUNT,
} Action;

typedef enum { SCHEME_KEYBOARD, SCHEME_PAD, SCHEME_COUNT } Scheme;

/* A scancode, or one of the ranges below; 0 is nothing. */
typedef int Control;
enum {
    CONTROL_NONE = 0,
    CONTROL_MOUSE = SDL_NUM_SCANCODES, /* plus an SDL_BUTTON_ */
    CONTROL_WHEEL_UP = CONTROL_MOUSE + 32,
    CONTROL_WHEEL_DOWN,
    CONTROL_PAD, /* plus an SDL_CONTROLLER_BUTTON_ */
    CONTROL_LEFT_TRIGGER = CONTROL_PAD + SDL_CONTROLLER_BUTTON_MAX,
    CONTROL_RIGHT_TRIGGER,
    CONTROL_CHORD, /* plus an SDL_CONTROLLER_BUTTON_, pressed while the left trigger is held */
    CONTROL_COUNT = CONTROL_CHORD + SDL_CONTROLLER_BUTTON_MAX,
};

typedef struct {
    Control controls[SCHEME_COUNT][ACTION_COUNT];
} Bindings;

typedef struct {
    const char *key;   /* in the settings file, and between braces in a room's hint */
    const char *title; /* on the controls screen */
    Control defaults[SCHEME_COUNT];
} ActionInfo;

extern const ActionInfo ACTIONS[ACTION_COUNT];

/* Whether it means something only to a hero who carries gear. */
static inline bool action_needs_gear(Action action)
{
    return action == ACTION_SWAP_WEAPON || action == ACTION_USE;
}

Bindings bindings_default(void);

/* The action that had the control gets this action's old one, so no two ever share a control. */
void bindings_set(Bindings *bindings, Scheme scheme, Action action, Control control);

Scheme control_scheme(Control control);
/* For files: the same under any layout. */
Phrase control_id(Control control);
Control control_from_id(const char *id, Scheme scheme); /* CONTROL_NONE if there is no such */
/* For players: what is printed on the key, or on that pad's button. `pad` may be NULL. */
Phrase control_name(Control control, SDL_GameController *pad);

#endif
