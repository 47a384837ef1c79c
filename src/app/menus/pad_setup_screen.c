#include "app/input/pad_file.h"
#include "app/screens.h"

typedef struct {
    Menu menu;
    SDL_JoystickID joystick; /* NO_JOYSTICK until one is pressed */
    PadSetup setup;
} PadSetupScreen;

static void finish(App *app, const PadSetupScreen *screen, SDL_Joystick *joystick)
{
    const PadMapping mapping = pad_setup_mapping(&screen->setup, joystick);
    pad_file_add(&app->profile, &mapping);
    devices_look_for_pads();
    toasts_add(&app->toasts, "The gamepad is set up", COLOUR_SUCCESS);
    app_close(app, screen);
}

static void advance(App *app, void *self, double seconds)
{
    PadSetupScreen *screen = self;
    (void)seconds;
    if (screen->joystick == NO_JOYSTICK) {
        screen->joystick = app->events.joystick;
    }
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(screen->joystick);
    if (joystick == NULL) {
        *screen = (PadSetupScreen){screen->menu, .joystick = NO_JOYSTICK};
        return;
    }
    /* What its buttons meant until now must not work this page. */
    if (app->devices.latest != KEYBOARD) {
        app->menu_input.count = 0;
    }
    pad_setup_listen(&screen->setup, joystick);
    if (screen->setup.part == PAD_PART_COUNT) {
        finish(app, screen, joystick);
    }
    app_animate(app);
}

static void draw(App *app, void *self)
{
    PadSetupScreen *screen = self;
    Ui *ui = &app->ui;
    const int part = screen->setup.part;
    ui_begin_page(ui, &screen->menu, "Set up a gamepad", 600);
    if (screen->joystick == NO_JOYSTICK || part == PAD_PART_COUNT) {
        ui_paragraph(ui, "Press any button on it.", COLOUR_GOLD);
    } else {
        ui_heading(ui, phrase("%d of %d", part + 1, PAD_PART_COUNT).text);
        ui_paragraph(ui, PAD_PARTS[part].request, COLOUR_GOLD);
        ui_paragraph(ui,
                     part == 0 ? "This one will choose things in the menus."
                               : "If it has none, press the lowest face button.",
                     COLOUR_MIST);
        ui_share_row(ui, 2);
        if (ui_button(ui, LABEL("It has none", .disabled = part == 0))) {
            pad_setup_skip(&screen->setup);
        }
    }
    app_end_page(app, self, "Cancel");
}

static const ScreenType TYPE = {"pad setup", sizeof(PadSetupScreen), advance, .draw = draw};

void pad_setup_screen_open(App *app, SDL_JoystickID joystick)
{
    if (app->screens[app->screen_count - 1].type != &TYPE) {
        ((PadSetupScreen *)app_push(app, &TYPE))->joystick = joystick;
    }
}
