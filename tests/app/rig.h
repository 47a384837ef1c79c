/* The whole game in this process, on SDL's dummy drivers, with virtual gamepads and a clock that
 * the test turns. Each test gets an empty user folder, with spaces and foreign letters in its name.
 */
#ifndef APP_RIG_H
#define APP_RIG_H

#include <SDL.h>

#include "app/play/play_screen.h"
#include "app/screens.h"
#include "support/check.h"

enum { NO_PAD = -1 };

typedef struct {
    App *app;
    Path home;
    SDL_Joystick *pads[HERO_COUNT];
    bool hears_story; /* from the next launch on; otherwise that setting is off */
    int hands;        /* the pad that works the menus, or NO_PAD for the keyboard */
    void (*after_frame)(void *context); /* for other machines' turns; may be NULL */
    void *context;
} Rig;

int rig_set_up(void **state);
int rig_tear_down(void **state);
#define ON_THE_RIG(test) cmocka_unit_test_setup_teardown(test, rig_set_up, rig_tear_down)
/* The user folder alone: there is no App until rig_relaunch. */
int rig_make_home(void **state);
#define AT_HOME(test) cmocka_unit_test_setup_teardown(test, rig_make_home, rig_tear_down)

/* Quits, and starts again at the title screen with the same user folder. */
void rig_relaunch(Rig *rig);
/* A room or a folder of tests/rooms, for the caller to destroy. */
RoomSet *rig_load_set(const Rig *rig, const char *name);
/* Plays one, as `kingsbreach play` does. */
void rig_play(Rig *rig, const char *room, HeroClass hero);

/* Runs frames that add up to that many ticks. */
void rig_wait(Rig *rig, int ticks);

/* These only queue what happened, for the next frame. */
void rig_key(SDL_Scancode key, bool down);
void rig_type(const char *text);
void rig_stick(Rig *rig, int pad, SDL_GameControllerAxis x_axis, Vec2 tilt);
void rig_trigger(Rig *rig, int pad, SDL_GameControllerAxis axis, bool down);

/* These take a tick or two. */
void rig_plug(Rig *rig, int pad);
void rig_unplug(Rig *rig, int pad);
void rig_tap_key(Rig *rig, SDL_Scancode key);
void rig_tap_button(Rig *rig, int pad, SDL_GameControllerButton button);

/* By the rig's hands: walks to the widget whose label starts so, with the direction keys alone. */
void rig_focus(Rig *rig, const char *label);
void rig_choose(Rig *rig, const char *label);
/* Chooses it by the keyboard if the page has it. Returns whether it has. */
bool rig_try(Rig *rig, const char *label);
void rig_back(Rig *rig);

/* The top one's name. The play screen goes by its mode's, unless that is a plain set. */
const char *rig_screen(const Rig *rig);
Game *rig_game(const Rig *rig);
Match *rig_match(const Rig *rig);
const World *rig_world(const Rig *rig);
/* A hash of that part of the last frame. */
uint64_t rig_picture(const Rig *rig, Rect part);

#endif
