/* The keyboard and mouse, and the gamepads, as actions. Presses are counted as they happen, so one
 * that is over before the next tick still counts. */
#ifndef APP_INPUT_DEVICES_H
#define APP_INPUT_DEVICES_H

#include <SDL_events.h>

#include "app/settings.h"

enum { KEYBOARD = 0, DEVICE_CAPACITY = 9, NO_JOYSTICK = -1 };

typedef struct {
    SDL_GameController *pad; /* NULL for the keyboard, and for an empty slot */
    Vec2 left_stick, right_stick;
    bool triggers[2];
    bool has_gear;    /* its hero does; otherwise the chords for gear are their plain buttons */
    bool chorded;     /* since the left trigger was last pulled */
    bool used;        /* since it was last cleared */
    bool was_stirred; /* likewise, even by a move of the mouse */
    bool stick_is_ignored; /* the left one, until it has been let go */
    bool down[ACTION_COUNT];
    bool sampled[ACTION_COUNT];
    int presses[ACTION_COUNT];
} Device;

/* Start from zero. */
typedef struct {
    Device all[DEVICE_CAPACITY];
    Vec2 pointer; /* in the canvas's pixels */
    int latest;   /* the device that was last touched */
    bool in_menu; /* what is pressed there is not held afterwards, unless it is a way to walk */
} Devices;

typedef enum { INPUT_NONE, INPUT_PRESS, INPUT_RELEASE, INPUT_PLUG, INPUT_UNPLUG } InputKind;

typedef struct {
    InputKind kind;
    int device;
    Control control;
    Control chord; /* that a pad's button makes with the left trigger, if that is held */
} InputEvent;

/* `pixels_per_point` turns the window's coordinates into the canvas's. */
InputEvent devices_handle(Devices *devices, const SDL_Event *event, const Bindings *bindings,
                          Vec2 pixels_per_point);
/* Drops the presses that are waiting. What is held stays held. */
void devices_forget_presses(Devices *devices);
/* Lets go of the keys and buttons that steer a hero, and of the left stick, until each is used
 * anew.
 */
void devices_release(Devices *devices);
/* Has a joystick that has just been given a mapping arrive as a pad. */
void devices_look_for_pads(void);
void devices_close(Devices *devices);

bool devices_has(const Devices *devices, int device);

static inline Scheme device_scheme(int device)
{
    return device == KEYBOARD ? SCHEME_KEYBOARD : SCHEME_PAD;
}

/* Uses up one press, if there is one. */
bool device_take(Device *device, Action action);
/* Whether the action counts as held on this tick. Every press is down for at least one tick, with
 * at least one tick up before it. */
bool device_sample(Device *device, Action action);

/* The way that a pad walks, as stick_beyond gives it. */
Vec2 device_walk(Device *device, int dead_zone_percent);

/* A stick with its dead zone taken out, and the rest spread over 0..1. */
Vec2 stick_beyond(Vec2 stick, int dead_zone_percent);

#endif
