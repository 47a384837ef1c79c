/* Whoever opens a link in a browser has most likely never played, and has no name yet. */
#include "app/online/link_welcome.h"

#include "app/online/party_link.h"
#include "app/screens.h"

typedef struct {
    Menu menu;
    Invite invite;
} Welcome;

static void draw(App *app, void *self)
{
    Welcome *page = self;
    Ui *ui = &app->ui;
    Settings *settings = &app->profile.settings;
    ui_begin_page(ui, &page->menu, "You are invited", 640);
    const bool is_entered =
        keyboard_field(app, LABEL("Your name", .detail = "as friends will see it"), settings->name,
                       sizeof settings->name) == FIELD_ENTERED;
    const bool joins = ui_main_button(ui, LABEL("Join the party")) || is_entered;
    app_end_page(app, self, "Not now");
    if (joins) {
        const SessionDef def = {.invite = page->invite};
        Error err;
        app_close(app, self);
        profile_save_settings(&app->profile);
        if (!party_link_open(app, &def, NULL, &err)) {
            toasts_warn(&app->toasts, err.text);
        }
    }
}

void link_welcome_open(App *app, const Invite *invite)
{
    static const ScreenType TYPE = {"welcome", sizeof(Welcome), .draw = draw};
    ((Welcome *)app_push(app, &TYPE))->invite = *invite;
}
