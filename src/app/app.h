/* The game in its window: what all screens share, and the stack of screens itself. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/input/input_method.h"
#include "app/input/local_players.h"
#include "app/input/menu_input.h"
#include "app/profile.h"
#include "app/window.h"
#include "game/match.h"
#include "ui/widgets.h"

typedef struct App App;
typedef struct KeepAlive KeepAlive;
typedef struct PlayScreen PlayScreen;
typedef struct Story Story;
typedef struct RoomPictures RoomPictures;

/* Any of the functions may be NULL. `self` is the screen's own state. */
typedef struct {
    const char *name;
    size_t size; /* of that state */
    /* On every frame, for every screen on the stack, lowest first. */
    void (*advance)(App *app, void *self, double seconds);
    /* Fills the window. The highest screen that has one lends it, dimmed, to those above it. */
    void (*backdrop)(App *app, void *self);
    /* The top screen's widgets. A screen without any is steered by actions instead. */
    void (*draw)(App *app, void *self);
    void (*close)(App *app, void *self);
    /* When it comes to the top: at first, and whenever those above it have closed. */
    void (*show)(App *app, void *self);
    bool undimmed; /* leaves the backdrop below it as bright as it is */
} ScreenType;

enum { SCREEN_CAPACITY = 16 };

typedef struct {
    const ScreenType *type;
    void *self;
    bool closing;
} Screen;

/* What happened in this frame that a game screen may want to answer. */
typedef struct {
    bool interrupted; /* the window lost the focus, or a player's pad went */
    InputEvent press; /* the first of the frame */
    int presses;
    int newcomer; /* a device that nobody holds and that asks to play; or -1 */
    SDL_JoystickID
        joystick; /* on which a button was pressed, known to SDL or not; or NO_JOYSTICK */
    Path dropped; /* a file that was dropped on the window */
} FrameEvents;

struct App {
    Path data_folder;
    Rulebook *book;
    Campaign campaign;
    Story *story; /* with the next, for app_story alone */
    bool has_read_story;
    Toasts toasts;
    Profile profile;
    Window window;
    Audio *audio;
    Devices devices;
    MenuInput menu_input;
    InputMethod input_method;
    LocalPlayers locals;
    Ui ui;
    RoomPictures *room_pictures;

    Screen screens[SCREEN_CAPACITY];
    int screen_count;
    const void *settled_screen; /* the top one, once it has been given a clean start */
    PlayScreen *play;           /* the highest on the stack, or NULL */
    KeepAlive *keep_alive;      /* while there is a party */
    double seconds;             /* of all the frames so far */
    FrameEvents events;
    Mood mood;           /* the title's, unless a screen sets it in this frame */
    bool needs_redraw;   /* a screen sets it when its picture has changed */
    double rest_seconds; /* how long the next frame may wait for an event; a screen lowers it */
    bool logging;
    bool quitting;
};

/* Opens the window, with no screen yet. Returns NULL on failure. One App may exist at a time. */
App *app_create(const char *data_folder, Error *err);
void app_destroy(App *app); /* Accepts NULL. */

/* Reads the events, moves the game on by `seconds`, and draws it if it has changed. */
void app_frame(App *app, double seconds);
/* Runs frames by the clock until the player quits or the last screen closes. In a browser it
 * never returns. */
void app_run(App *app);
/* Once, where the platform has no sound at first. Apply the settings afterwards. */
void app_start_sound(App *app);

/* Returns the new screen's state, zeroed. */
void *app_push(App *app, const ScreenType *type);
/* Closes that screen and all above it, once the calls into them have returned. */
void app_close(App *app, const void *self);
void app_close_above(App *app, const void *self);
/* A button that closes the screen, as the back key does. The second also ends the page. */
void app_back_button(App *app, const void *self, const char *text);
void app_end_page(App *app, const void *self, const char *back_text);
bool app_is_on_top(const App *app, const void *self);
/* Whether the top screen has widgets. */
bool app_shows_menu(const App *app);

/* Asks for the next frame at once. */
void app_animate(App *app);

/* Forgets the presses that are waiting, and any ping that a pad is aiming. */
void app_forget_presses(App *app);
/* Has every hero stand still until their player presses something anew. */
void app_release_input(App *app);

/* Puts the settings into effect. */
void app_apply_settings(App *app);

/* What the action is bound to on that device; empty if nothing. */
Phrase app_key_name(const App *app, int device, Action action);

/* With KINGSBREACH_LOG set, tells standard error what the game is doing, a line at a time. */
void app_log(const App *app, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
