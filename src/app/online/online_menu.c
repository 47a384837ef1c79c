/* Finding a party: hosting one, joining by invite, the recent ones and those on this network. */
#include <SDL_clipboard.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "app/online/link_welcome.h"
#include "app/online/party_link.h"
#include "app/platform/platform.h"
#include "app/screens.h"
#include "base/text.h"
#include "base/wall_clock.h"
#include "net/transport/lan_discovery.h"

#define LAN_POLL_SECONDS 0.25
#define HOST_TITLE "Hosting options"

typedef struct {
    Menu menu;
    LanList *lan;
    Error lan_failure;
    RecentParties recent;
} OnlineMenu;

typedef struct {
    Menu menu;
    char port[8];
    char code[CODE_SIZE];
    Path rooms_path; /* a room or a set to host; empty for the campaign */
    Error failure;
} HostForm;

typedef struct {
    Menu menu;
    InviteText address; /* or a whole invite */
    char code[CODE_SIZE];
    int is_relay;
    bool listed;
    Error failure;
} JoinForm;

static const char *const REACH_HELP[REACH_COUNT] = {
    "Tries this network, asks your router for a port, and then tries your relay if you have one.",
    "For friends on your network or VPN. Your router is not asked.",
    "Straight to the relay. Anyone can run one with \"kingsbreach relay\".",
};

static void end_form(App *app, void *form, const Error *failure)
{
    if (failure->text[0] != '\0') {
        ui_paragraph(&app->ui, failure->text, COLOUR_EMBER);
    }
    app_end_page(app, form, "Back");
}

static bool read_optional(const char *text, int default_port, Endpoint *endpoint, Error *err)
{
    return text[strspn(text, " ")] == '\0' || endpoint_parse(text, default_port, endpoint, err);
}

static bool read_ways(const Settings *settings, SessionDef *def, Error *err)
{
    Endpoint relay = {0};
    if (settings->reach != REACH_NEARBY &&
        !read_optional(settings->relay, RELAY_PORT, &relay, err)) {
        return error_wrap(err, "Relay");
    }
    if (settings->reach == REACH_RELAY) {
        def->invite.by_relay = true;
        def->invite.endpoint = relay;
        return relay.host[0] != '\0' ||
               error_set(err, "Type the relay's address first. The game has no relay of its own.");
    }
    def->port = settings->port != 0 ? settings->port : GAME_PORT;
    def->asks_router = settings->reach == REACH_ANY_WAY;
    def->spare_relay = relay;
    return !def->asks_router || read_optional(settings->address, 0, &def->address, err) ||
           error_wrap(err, "Your address");
}

static bool host_party(App *app, const char *code, const char *rooms_path, Error *err)
{
    const Settings *settings = &app->profile.settings;
    SessionDef def = {.hosts = true, .announce = settings->listed};
    if (!code_parse(code, &def.invite.code, err) || !read_ways(settings, &def, err)) {
        return false;
    }
    /* A code that the game makes up is against the internet, and not against the next room. */
    def.announces_code = def.invite.code.text[0] == '\0';
    const bool has_rooms = rooms_path[0] != '\0';
    RoomSet *set = has_rooms ? room_set_load(rooms_path, &app->book->rules, NULL, err) : NULL;
    return (set != NULL || !has_rooms) && party_link_open(app, &def, set, err);
}

static bool read_port(const char *text, int *port, Error *err)
{
    char *end = NULL;
    const long number = strtol(text, &end, 10);
    if (*end != '\0' || number < 0 || number > PORT_MAX) {
        return error_set(err, "The port must be a number from 1 to %d.", PORT_MAX);
    }
    *port = (int)number;
    return true;
}

static void draw_host(App *app, void *self)
{
    static const char *const REACHES[REACH_COUNT] = {"Any way", "This network", "A relay"};
    HostForm *form = self;
    Ui *ui = &app->ui;
    Settings *settings = &app->profile.settings;
    const char *help = REACH_HELP[settings->reach];
    ui_begin_page(ui, &form->menu, HOST_TITLE, 700);
    const bool opens = ui_button(ui, LABEL("Open the lobby", .help = help));
    ui_choice(ui, LABEL("Friends join by", .help = help), &settings->reach, REACHES, REACH_COUNT);
    keyboard_field(app,
                   LABEL("Code",
                         .detail = settings->reach == REACH_NEARBY ? "none" : "made for you",
                         .help = "A code of your own is asked of everyone, on this network too."),
                   form->code, sizeof form->code);
    if (settings->reach != REACH_NEARBY) {
        keyboard_field(app, LABEL("Relay", .detail = "host or host:port"), settings->relay,
                       sizeof settings->relay);
    }
    if (settings->reach == REACH_ANY_WAY) {
        keyboard_field(app,
                       LABEL("Your address", .detail = "found for you",
                             .help = "For the invite, if you have forwarded the port yourself."),
                       settings->address, sizeof settings->address);
    }
    if (settings->reach != REACH_RELAY) {
        keyboard_field(app, LABEL("UDP port", .detail = phrase("%d", GAME_PORT).text), form->port,
                       sizeof form->port);
    }
    ui_toggle(ui, LABEL("List it on this network", .help = "Anyone there can then join it."),
              &settings->listed);
    end_form(app, form, &form->failure);
    const bool has_port =
        read_port(form->port, &settings->port, opens ? &form->failure : IGNORE_ERROR);
    if (opens && has_port && host_party(app, form->code, form->rooms_path.text, &form->failure)) {
        form->failure.text[0] = '\0';
    }
}

static HostForm *open_host_form(App *app)
{
    static const ScreenType TYPE = {"host", sizeof(HostForm), .draw = draw_host};
    HostForm *form = app_push(app, &TYPE);
    if (app->profile.settings.port != 0) {
        text_format(form->port, sizeof form->port, "%d", app->profile.settings.port);
    }
    return form;
}

void host_form_open(App *app, const char *rooms_path)
{
    open_host_form(app)->rooms_path = path_format("%s", rooms_path);
}

static bool join_party(App *app, const JoinForm *form, Error *err)
{
    SessionDef def = {.announce = form->listed};
    const char *address = form->address.text;
    const bool typed_relay = form->is_relay && !invite_is_in(address);
    const bool parsed = typed_relay ? endpoint_parse(address, RELAY_PORT, &def.invite.endpoint, err)
                                    : invite_parse(address, &def.invite, err);
    def.invite.by_relay |= typed_relay;
    return parsed &&
           (def.invite.code.text[0] != '\0' || code_parse(form->code, &def.invite.code, err)) &&
           party_link_open(app, &def, NULL, err);
}

/* A field would keep only the start of the first line. Returns NULL unless this pass pastes an
 * invite, and then the whole text, for SDL_free. */
static char *take_pasted_invite(Ui *ui)
{
    char *text = ui->event.kind == UI_TYPE && ui->event.is_pasted ? SDL_GetClipboardText() : NULL;
    if (text != NULL && invite_is_in(text)) {
        ui_take(ui, UI_TYPE);
        return text;
    }
    SDL_free(text);
    return NULL;
}

static void draw_join(App *app, void *self)
{
    static const char *const WAYS[] = {"The host's", "A relay's"};
    JoinForm *form = self;
    Ui *ui = &app->ui;
    char *pasted = take_pasted_invite(ui);
    Invite invite;
    if (pasted != NULL && invite_parse(pasted, &invite, &form->failure)) {
        form->address = invite_text(&invite);
    }
    SDL_free(pasted);

    ui_begin_page(ui, &form->menu, "Join a party", 700);
    bool joins =
        keyboard_field(
            app,
            LABEL("Invite",
                  .detail = PLATFORM.can_host ? "paste one, or type an address" : "paste the link",
                  .help =
                      "Ctrl+V pastes. An address is a host name or numbers, perhaps with :port."),
            form->address.text, sizeof form->address.text) == FIELD_ENTERED;
    if (PLATFORM.can_host) {
        joins = keyboard_field(app, LABEL("Code", .detail = "if it has one; an invite holds it"),
                               form->code, sizeof form->code) == FIELD_ENTERED ||
                joins;
        ui_choice(ui, LABEL("A typed address is"), &form->is_relay, WAYS, COUNT_OF(WAYS));
    }
    joins = ui_button(ui, LABEL("Join")) || joins;
    end_form(app, form, &form->failure);
    if (joins && join_party(app, form, &form->failure)) {
        form->failure.text[0] = '\0';
    }
}

static JoinForm *open_join_form(App *app)
{
    static const ScreenType TYPE = {"join", sizeof(JoinForm), .draw = draw_join};
    return app_push(app, &TYPE);
}

void online_join_invite(App *app, const char *text)
{
    SessionDef def = {0};
    Error err;
    if (!invite_is_in(text)) {
        error_set(&err,
                  "No invite is copied. Copy your friend's message, or type an address here.");
    } else if (invite_parse(text, &def.invite, &err)) {
        if (!PLATFORM.can_host && app->profile.settings.name[0] == '\0') {
            link_welcome_open(app, &def.invite);
            return;
        }
        if (party_link_open(app, &def, NULL, &err)) {
            return;
        }
    }
    open_join_form(app)->failure = err;
}

static void lan_game_row(App *app, const LanGame *game)
{
    const bool needs_code = game->has_code && game->code.text[0] == '\0';
    const Phrase detail =
        phrase("%d of %d · %s%s", game->players, HERO_COUNT,
               game->playing ? "playing" : "in the lobby", needs_code ? " · code" : "");
    if (!ui_button(&app->ui, LABEL(phrase("Join %s", phrase_isolated(game->host).text).text,
                                   .detail = detail.text))) {
        return;
    }
    const bool by_relay = game->relay.host[0] != '\0';
    /* If this peer comes to host a listed party, it lists it too. */
    const SessionDef def = {
        .invite = {by_relay ? game->relay : address_endpoint(game->address), by_relay,
                   .code = game->code},
        .announce = true,
        .announces_code = true,
    };
    Error err;
    if (needs_code) {
        JoinForm *form = open_join_form(app);
        text_copy(form->address.text, sizeof form->address.text,
                  endpoint_text(&def.invite.endpoint).text);
        form->is_relay = by_relay;
        form->menu.focus = 1;
        form->listed = true;
    } else if (!party_link_open(app, &def, NULL, &err)) {
        toasts_warn(&app->toasts, err.text);
    }
}

static Phrase age_of(int64_t date)
{
    const int hours = (int)((time(NULL) - date) / 3600);
    return hours < 2    ? phrase("recently")
           : hours < 48 ? phrase("%d hours ago", hours)
                        : phrase("%d days ago", hours / 24);
}

static void recent_party_row(App *app, const RecentParty *party)
{
    if (!ui_button(
            &app->ui,
            LABEL(phrase("Rejoin %s (%s)", party->company.text, age_of(party->date).text).text))) {
        return;
    }
    SessionDef def = {.port = party->port};
    Error err;
    bool joins = invite_parse(party->way_back.text, &def.invite, &err);
    if (joins && !party_link_open(app, &def, NULL, &err)) {
        def.port = 0; /* Something else has it now. */
        joins = party_link_open(app, &def, NULL, &err);
    }
    if (!joins) {
        toasts_warn(&app->toasts, err.text);
    }
}

static void main_rows(App *app)
{
    Ui *ui = &app->ui;
    Error err;
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("Host a party", .help = REACH_HELP[app->profile.settings.reach])) &&
        !host_party(app, "", "", &err)) {
        open_host_form(app)->failure = err;
    }
    char *copied = take_pasted_invite(ui);
    if (ui_button(ui,
                  LABEL("Paste an invite", .help = "Copy your friend's whole message first.")) &&
        copied == NULL) {
        copied = SDL_GetClipboardText();
    }
    if (copied != NULL) {
        online_join_invite(app, copied);
        SDL_free(copied);
    }
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL(HOST_TITLE))) {
        open_host_form(app);
    }
    if (ui_button(ui, LABEL("Join by address"))) {
        open_join_form(app);
    }
}

static void browser_rows(App *app)
{
    Ui *ui = &app->ui;
    ui_paragraph(ui,
                 "A friend with the installed game hosts, turns on \"Friends may join from a "
                 "browser\", and sends you a link. Open it, or paste it here with Ctrl+V.",
                 COLOUR_PARCHMENT);
    char *copied = take_pasted_invite(ui);
    if (copied != NULL) {
        online_join_invite(app, copied);
        SDL_free(copied);
    }
    if (ui_button(ui, LABEL("Type a link"))) {
        open_join_form(app);
    }
}

static void lan_rows(App *app, const OnlineMenu *screen)
{
    Ui *ui = &app->ui;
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
}

static void draw(App *app, void *self)
{
    OnlineMenu *screen = self;
    Ui *ui = &app->ui;
    Settings *settings = &app->profile.settings;
    ui_begin_page(ui, &screen->menu, "Online", 700);
    if (PLATFORM.can_host) {
        main_rows(app);
    } else {
        browser_rows(app);
    }
    keyboard_field(app, LABEL("Your name", .detail = "as friends will see it"), settings->name,
                   sizeof settings->name);
    if (screen->recent.count > 0) {
        ui_heading(ui, "Recent parties");
    }
    for (int i = 0; i < screen->recent.count; i++) {
        recent_party_row(app, &screen->recent.items[i]);
    }
    if (PLATFORM.can_host) {
        lan_rows(app, screen);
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

static void show(App *app, void *self)
{
    ((OnlineMenu *)self)->recent = recent_parties_load(&app->profile);
}

static void close_screen(App *app, void *self)
{
    OnlineMenu *screen = self;
    (void)app;
    lan_list_destroy(screen->lan);
}

void online_menu_open(App *app)
{
    static const ScreenType TYPE = {"online",     sizeof(OnlineMenu),    advance,
                                    .draw = draw, .close = close_screen, .show = show};
    OnlineMenu *screen = app_push(app, &TYPE);
    screen->lan = PLATFORM.can_host ? lan_list_create(&screen->lan_failure) : NULL;
}
