/* Finding a party: the games on this network, hosting one, and joining by invite. */
#include <stdlib.h>
#include <string.h>

#include "app/online/party_link.h"
#include "app/screens.h"
#include "base/text.h"
#include "base/wall_clock.h"
#include "net/transport/lan_discovery.h"

#define LAN_POLL_SECONDS 0.25

typedef struct {
    Menu menu;
    LanList *lan;
    Error lan_failure;
} OnlineMenu;

typedef enum { REACH_LAN, REACH_INTERNET, REACH_RELAY, REACH_COUNT } Reach;

typedef struct {
    Menu menu;
    int reach;
    bool listed;
    char port[8];
    char address[UI_TEXT_SIZE];
    char code[CODE_SIZE];
    Path rooms_path; /* a room or a set to host; empty for the campaign */
    Error failure;
} Form;

static void enter_party(App *app, Form *form, const SessionDef *def)
{
    RoomSet *set = NULL;
    if (form->rooms_path.text[0] != '\0') {
        set = room_set_load(form->rooms_path.text, &app->book->rules, NULL, &form->failure);
        if (set == NULL) {
            return;
        }
    }
    if (party_link_open(app, def, set, &form->failure)) {
        form->failure.text[0] = '\0';
    }
}

static void end_form(App *app, Form *form)
{
    if (form->failure.text[0] != '\0') {
        ui_paragraph(&app->ui, form->failure.text, COLOUR_EMBER);
    }
    app_end_page(app, form, "Back");
}

static bool read_host_form(const Form *form, Settings *settings, SessionDef *def, Error *err)
{
    *def = (SessionDef){.hosts = true, .invite.by_relay = form->reach == REACH_RELAY};
    if (!code_parse(form->code, &def->invite.code, err)) {
        return false;
    }
    if (def->invite.by_relay) {
        return endpoint_parse(settings->relay, RELAY_PORT, &def->invite.endpoint, err);
    }
    char *end = NULL;
    const long port = strtol(form->port, &end, 10);
    if (*end != '\0' || port < 0 || port > PORT_MAX) {
        return error_set(err, "The port must be a number from 1 to %d.", PORT_MAX);
    }
    settings->port = (int)port;
    def->port = port != 0 ? (int)port : GAME_PORT;
    def->announce = form->listed;
    def->use_upnp = form->reach == REACH_INTERNET;
    return true;
}

static void draw_host(App *app, void *self)
{
    static const char *const REACHES[REACH_COUNT] = {"This network", "The internet", "A relay"};
    static const char *const HELP[REACH_COUNT] = {
        "For friends on your network or VPN.",
        "Asks your router to open the port (UPnP). The party gets a code.",
        "For when no port can be opened. Anyone can run one with \"kingsbreach relay\".",
    };
    Form *form = self;
    Ui *ui = &app->ui;
    Settings *settings = &app->profile.settings;
    ui_begin_page(ui, &form->menu, "Host a party", 640);
    const bool opens = ui_button(ui, LABEL("Open the lobby", .help = HELP[form->reach]));
    ui_choice(ui, LABEL("Friends join by", .help = HELP[form->reach]), &form->reach, REACHES,
              REACH_COUNT);
    keyboard_field(app,
                   LABEL("Code", .detail = form->reach == REACH_LAN ? "none" : "made for you",
                         .help = "A party with a code admits nobody without it."),
                   form->code, sizeof form->code);
    if (form->reach == REACH_RELAY) {
        keyboard_field(app, LABEL("Relay", .detail = "host or host:port"), settings->relay,
                       sizeof settings->relay);
    } else {
        keyboard_field(app, LABEL("UDP port", .detail = phrase("%d", GAME_PORT).text), form->port,
                       sizeof form->port);
        ui_toggle(ui, LABEL("List it on this network"), &form->listed);
    }
    end_form(app, form);
    SessionDef def;
    if (opens && read_host_form(form, settings, &def, &form->failure)) {
        enter_party(app, form, &def);
    }
}

static bool read_join_form(const Form *form, SessionDef *def, Error *err)
{
    return invite_parse(form->address, &def->invite, err) &&
           (def->invite.code.text[0] != '\0' || code_parse(form->code, &def->invite.code, err));
}

static void draw_join(App *app, void *self)
{
    static const char *const WAYS[] = {"The host's", "A relay's"};
    Form *form = self;
    Ui *ui = &app->ui;
    ui_begin_page(ui, &form->menu, "Join a party", 700);
    bool joins =
        keyboard_field(
            app,
            LABEL("Invite", .detail = "paste one, or type an address",
                  .help =
                      "Ctrl+V pastes. An address is a host name or numbers, perhaps with :port."),
            form->address, sizeof form->address) == FIELD_ENTERED;
    joins = keyboard_field(app, LABEL("Code", .detail = "if it has one; an invite holds it"),
                           form->code, sizeof form->code) == FIELD_ENTERED ||
            joins;
    ui_choice(ui, LABEL("A typed address is"), &form->reach, WAYS, COUNT_OF(WAYS));
    joins = ui_button(ui, LABEL("Join")) || joins;
    end_form(app, form);

    SessionDef def = {.announce = form->listed};
    if (!joins || !read_join_form(form, &def, &form->failure)) {
        return;
    }
    const bool typed_relay = form->reach != 0 && strstr(form->address, "://") == NULL;
    def.invite.by_relay = def.invite.by_relay || typed_relay;
    if (!typed_relay ||
        endpoint_parse(form->address, RELAY_PORT, &def.invite.endpoint, &form->failure)) {
        enter_party(app, form, &def);
    }
}

static Form *open_join_form(App *app)
{
    static const ScreenType TYPE = {"join", sizeof(Form), .draw = draw_join};
    return app_push(app, &TYPE);
}

void host_form_open(App *app, const char *rooms_path)
{
    static const ScreenType TYPE = {"host", sizeof(Form), .draw = draw_host};
    Form *form = app_push(app, &TYPE);
    text_copy(form->rooms_path.text, sizeof form->rooms_path.text, rooms_path);
    form->listed = true;
    if (app->profile.settings.port != 0) {
        text_format(form->port, sizeof form->port, "%d", app->profile.settings.port);
    }
}

static void lan_game_row(App *app, const LanGame *game)
{
    const Phrase detail =
        phrase("%d of %d · %s%s", game->players, HERO_COUNT,
               game->playing ? "playing" : "in the lobby", game->has_code ? " · code" : "");
    if (!ui_button(&app->ui, LABEL(phrase("Join %s", game->host).text, .detail = detail.text))) {
        return;
    }
    /* If this peer comes to host a listed party, it lists it too. */
    const SessionDef def = {.invite.endpoint = address_endpoint(game->address), .announce = true};
    Error err;
    if (game->has_code) {
        Form *form = open_join_form(app);
        text_copy(form->address, sizeof form->address, endpoint_text(&def.invite.endpoint).text);
        form->menu.focus = 1;
        form->listed = true;
    } else if (!party_link_open(app, &def, NULL, &err)) {
        toasts_warn(&app->toasts, err.text);
    }
}

static void draw(App *app, void *self)
{
    OnlineMenu *screen = self;
    Ui *ui = &app->ui;
    Settings *settings = &app->profile.settings;
    ui_begin_page(ui, &screen->menu, "Online", 660);
    if (ui_button(ui, LABEL("Host a party"))) {
        host_form_open(app, "");
    }
    if (ui_button(ui, LABEL("Join by invite or address"))) {
        open_join_form(app);
    }
    keyboard_field(app, LABEL("Your name", .detail = "as friends will see it"), settings->name,
                   sizeof settings->name);
    ui_heading(ui, "On this network");
    const int count = screen->lan != NULL ? lan_list_count(screen->lan) : 0;
    for (int i = 0; i < count; i++) {
        lan_game_row(app, lan_list_game(screen->lan, i));
    }
    if (count == 0) {
        ui_paragraph(ui,
                     screen->lan != NULL ? "No party yet. One shows here as soon as it opens."
                                         : screen->lan_failure.text,
                     COLOUR_MIST);
    }
    app_end_page(app, self, "Back");
}

static void advance(App *app, void *self, double seconds)
{
    OnlineMenu *screen = self;
    (void)seconds;
    if (screen->lan != NULL && app_is_on_top(app, self)) {
        const int before = lan_list_count(screen->lan);
        lan_list_update(screen->lan, wall_seconds());
        app->needs_redraw = app->needs_redraw || before + lan_list_count(screen->lan) > 0;
        app->rest_seconds = real_min(app->rest_seconds, LAN_POLL_SECONDS);
    }
}

static void close_screen(App *app, void *self)
{
    OnlineMenu *screen = self;
    (void)app;
    lan_list_destroy(screen->lan);
}

void online_menu_open(App *app)
{
    static const ScreenType TYPE = {"online", sizeof(OnlineMenu), advance, .draw = draw,
                                    .close = close_screen};
    OnlineMenu *screen = app_push(app, &TYPE);
    screen->lan = lan_list_create(&screen->lan_failure);
}
