#include "app/screens.h"

#define LISTENING_SECONDS 5.0

typedef struct {
    Menu menu;
    Scheme scheme;
    Action listening_for; /* ACTION_COUNT when not listening */
    double seconds_left;
    const Device *pulled; /* the pad whose left trigger is held, which may yet make a chord */
} ControlsScreen;

/* A pad has more actions than buttons, so a swap can leave an action with none. */
static void rebind(App *app, Scheme scheme, Action action, Control control)
{
    Bindings *bindings = &app->profile.settings.bindings;
    Bindings wanted = *bindings;
    bindings_set(&wanted, scheme, action, control);
    for (Action other = 0; other < ACTION_COUNT; other++) {
        if (wanted.controls[scheme][other] != CONTROL_NONE ||
            bindings->controls[scheme][other] == CONTROL_NONE) {
            continue;
        }
        if (other == ACTION_PAUSE) {
            toasts_add(&app->toasts, "Pause must keep a button: give it another first",
                       COLOUR_EMBER);
            return;
        }
        toasts_add(&app->toasts, phrase("%s now has no button", ACTIONS[other].title).text,
                   COLOUR_EMBER);
    }
    *bindings = wanted;
}

/* The left trigger counts alone only once it is let go. */
static Control control_heard(const App *app, ControlsScreen *screen)
{
    const InputEvent *press = &app->events.press;
    if (press->control == CONTROL_LEFT_TRIGGER) {
        screen->pulled = &app->devices.all[press->device];
    } else if (press->control != CONTROL_NONE) {
        return press->chord != CONTROL_NONE ? press->chord : press->control;
    }
    const Device *pad = screen->pulled;
    return pad != NULL && pad->pad != NULL && !pad->triggers[0] ? CONTROL_LEFT_TRIGGER
                                                                : CONTROL_NONE;
}

static void advance(App *app, void *self, double seconds)
{
    ControlsScreen *screen = self;
    if (screen->listening_for == ACTION_COUNT) {
        return;
    }
    const Control control = control_heard(app, screen);
    const bool cancels = control == SDL_SCANCODE_ESCAPE && screen->listening_for != ACTION_PAUSE;
    const bool binds =
        control != CONTROL_NONE && control_scheme(control) == screen->scheme && !cancels;
    if (binds) {
        rebind(app, screen->scheme, screen->listening_for, control);
    }
    screen->seconds_left -= seconds;
    if (binds || cancels || screen->seconds_left <= 0) {
        screen->listening_for = ACTION_COUNT;
    }
    app->menu_input.count = 0;
    app_animate(app);
}

static SDL_GameController *any_pad(const Devices *devices)
{
    for (int i = 0; i < DEVICE_CAPACITY; i++) {
        SDL_GameController *pad = devices->all[(devices->latest + i) % DEVICE_CAPACITY].pad;
        if (pad != NULL) {
            return pad;
        }
    }
    return NULL;
}

static void action_row(App *app, ControlsScreen *screen, Action action)
{
    const Control control = app->profile.settings.bindings.controls[screen->scheme][action];
    Phrase name =
        control != CONTROL_NONE ? control_name(control, any_pad(&app->devices)) : phrase("—");
    if (screen->listening_for == action) {
        name = phrase("Press it now (%.0f)", ceil(screen->seconds_left));
    }
    if (ui_button(&app->ui,
                  LABEL(ACTIONS[action].title, .detail = name.text,
                        .help = "A button that is in use changes places with this one."))) {
        screen->listening_for = action;
        screen->seconds_left = LISTENING_SECONDS;
        screen->pulled = NULL;
        app_animate(app);
    }
}

static void draw(App *app, void *self)
{
    ControlsScreen *screen = self;
    Ui *ui = &app->ui;
    const bool pad = screen->scheme == SCHEME_PAD;
    ui_begin_page(ui, &screen->menu, pad ? "Gamepad" : "Keyboard and mouse", 600);
    if (pad) {
        ui_paragraph(ui,
                     "The left stick moves, and the right one aims. Hold the left trigger to give "
                     "a button a second job.",
                     COLOUR_MIST);
        if (ui_button(ui,
                      LABEL("Set up a gamepad",
                            .help = "For one that does nothing, or has its buttons mixed up."))) {
            pad_setup_screen_open(app, NO_JOYSTICK);
        }
    }
    for (Action action = pad ? ACTION_ATTACK : ACTION_UP; action < ACTION_COUNT; action++) {
        action_row(app, screen, action);
    }
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("Restore defaults"))) {
        for (Action action = 0; action < ACTION_COUNT; action++) {
            app->profile.settings.bindings.controls[screen->scheme][action] =
                ACTIONS[action].defaults[screen->scheme];
        }
    }
    app_end_page(app, self, "Back");
}

void controls_screen_open(App *app, Scheme scheme)
{
    static const ScreenType TYPE = {"controls", sizeof(ControlsScreen), advance, .draw = draw};
    *(ControlsScreen *)app_push(app, &TYPE) =
        (ControlsScreen){.scheme = scheme, .listening_for = ACTION_COUNT};
}
