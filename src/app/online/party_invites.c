#include "app/online/party_invites.h"

#include <SDL_clipboard.h>
#include <string.h>

#include "app/screens.h"

#define DEFAULT_STUN "stun.cloudflare.com"

typedef struct {
    Menu menu;
    Session *session;
    char reply[UI_TEXT_SIZE];
} WaysPage;

static void copy(App *app, const char *what, const char *text, const char *next_step)
{
    SDL_SetClipboardText(text);
    toasts_add(&app->toasts, phrase("The %s is copied. %s", what, next_step).text, COLOUR_SUCCESS);
    app_log(app, "%s %s", what, text);
}

static void log_change(App *app, InviteRows *rows, const Error *words)
{
    if (strcmp(words->text, rows->said.text) != 0) {
        rows->said = *words;
        app_log(app, "advice %s", words->text);
    }
}

void party_invite_button(App *app, const Session *session)
{
    static const char *const HELP[] = {
        [INVITE_NONE] = "No invite from here would work.",
        [INVITE_PENDING] = "It will be ready in a moment.",
        [INVITE_NEARBY] = "This one works on the host's own network or VPN only.",
        [INVITE_BY_REPLY] = "A friend who opens it gets a reply, for the host to paste.",
        [INVITE_ANYWHERE] = "A friend clicks it, or pastes it under Online.",
    };
    const InviteRange range = session_advice(session).range;
    const Invite invite = session_invite(session);
    const bool opens_anywhere = range == INVITE_ANYWHERE && invite.page.text[0] != '\0';
    if (ui_button(&app->ui,
                  LABEL(range == INVITE_NEARBY ? "Copy the invite (LAN, VPN)" : "Copy the invite",
                        .help = opens_anywhere
                                    ? "A friend opens it in a browser, or pastes it under Online."
                                    : HELP[range],
                        .disabled = range <= INVITE_PENDING))) {
        copy(app, "invite", invite_text(&invite).text,
             range == INVITE_NEARBY ? "It works on this network or VPN." : "Paste it to a friend.");
    }
}

static bool take_replies(App *app, Session *session, const char *text)
{
    Error err;
    const bool is_taken = session_take_replies(session, text, &err);
    toasts_add(&app->toasts, is_taken ? "Knocking at your friend's router." : err.text,
               is_taken ? COLOUR_SUCCESS : COLOUR_EMBER);
    return is_taken;
}

static void paste_button(App *app, Session *session)
{
    if (ui_button(&app->ui,
                  LABEL("Paste a reply", .help = "Copy it first. Several may go at once."))) {
        char *text = SDL_GetClipboardText();
        take_replies(app, session, text);
        SDL_free(text);
    }
}

void party_reply_row(App *app, Session *session)
{
    if (session_takes_replies(session)) {
        paste_button(app, session);
        const Advice advice = session_advice(session);
        if (advice.blocked) {
            ui_paragraph(&app->ui, advice.words.text, COLOUR_EMBER);
        }
    }
}

/* Nothing but this button makes the game look the server up, or call it. */
static bool consent_rows(App *app, Session *session)
{
    Settings *settings = &app->profile.settings;
    const char *name = settings->stun[0] != '\0' ? settings->stun : DEFAULT_STUN;
    const bool agrees = ui_button(&app->ui, LABEL(phrase("Agree, and ask %s", name).text));
    keyboard_field(app,
                   LABEL("STUN server", "Any will do, and friends need not use the same.",
                         .detail = DEFAULT_STUN),
                   settings->stun, sizeof settings->stun);
    if (!agrees) {
        return false;
    }
    Endpoint server;
    Error err;
    if (!endpoint_parse(name, STUN_PORT, &server, &err)) {
        toasts_warn(&app->toasts, err.text);
        return false;
    }
    session_punch(session, &server);
    return true;
}

void party_knock_rows(App *app, Session *session, InviteRows *rows)
{
    const ReplyText reply = session_reply(session);
    const Error status = session_status(session);
    log_change(app, rows, &status);
    if (session_ways(session).can_punch) {
        consent_rows(app, session);
    } else if (reply.text[0] != '\0' &&
               (ui_button(&app->ui, LABEL("Copy the reply", .detail = reply.text)) ||
                strcmp(reply.text, rows->copied.text) != 0)) {
        rows->copied = reply;
        copy(app, "reply", reply.text, "Paste it to the host.");
    }
}

static void draw_consent(App *app, void *self)
{
    WaysPage *page = self;
    Ui *ui = &app->ui;
    ui_begin_page(ui, &page->menu, "Connect without a server", 700);
    ui_paragraph(ui,
                 "Each friend answers your invite with a short reply, which you paste. It works "
                 "between most routers. For that the game asks a STUN server for your public "
                 "address. The server sees only that address, and nothing of the game.",
                 COLOUR_PARCHMENT);
    if (!session_ways(page->session).can_punch || consent_rows(app, page->session)) {
        app_close(app, self);
    }
    app_end_page(app, self, "Back");
}

static bool use_address(App *app, Session *session, const char *text)
{
    Endpoint address = {0};
    Error err;
    if (text[0] != '\0' && !endpoint_parse(text, 0, &address, &err)) {
        toasts_warn(&app->toasts, err.text);
        return false;
    }
    session_set_address(session, &address);
    return true;
}

static bool address_rows(App *app, Session *session)
{
    Settings *settings = &app->profile.settings;
    const uint32_t public_ip = session_ways(session).public_ip;
    const char *help =
        "Your router's own page shows it. \"Connect without a server\" finds it too.";
    bool uses = keyboard_field(app, LABEL("Your address", help, .detail = "numbers or a name"),
                               settings->address, sizeof settings->address) == FIELD_ENTERED;
    const bool suggests = settings->address[0] == '\0' && public_ip != IP_ANY;
    const Endpoint known = address_endpoint((Address){.ip = public_ip});
    if (ui_button(&app->ui, LABEL(phrase("Put %s in the invite", suggests ? known.host : "it").text,
                                  .help = help))) {
        if (suggests) {
            text_copy(settings->address, sizeof settings->address, known.host);
        }
        uses = true;
    }
    return uses && use_address(app, session, settings->address);
}

static void draw_ways(App *app, void *self)
{
    WaysPage *page = self;
    Ui *ui = &app->ui;
    Settings *settings = &app->profile.settings;
    const Ways ways = session_ways(page->session);
    ui_begin_page(ui, &page->menu, "More ways in", 700);
    ui_heading(ui, phrase("If your router forwards UDP port %d to this computer",
                          session_port(page->session))
                       .text);
    bool is_done = address_rows(app, page->session) || !ways.can_widen;
    if (!ways.asks_router && ui_button(ui, LABEL("Ask my router to open the port"))) {
        session_ask_router(page->session);
        is_done = true;
    }
    if (session_takes_replies(page->session)) {
        ui_heading(ui, "By a reply that is read out to you");
        const FieldResult field = keyboard_field(app, LABEL("Reply", .detail = "reply-"),
                                                 page->reply, sizeof page->reply);
        if (ui_button(ui, LABEL("Knock")) || field == FIELD_ENTERED) {
            is_done = take_replies(app, page->session, page->reply) || is_done;
        }
    }
    ui_heading(ui, "By a relay");
    keyboard_field(app, LABEL("Relay", .detail = "host or host:port"), settings->relay,
                   sizeof settings->relay);
    ui_paragraph(ui, "Name one, leave the party and host again. The manual says how to run one.",
                 COLOUR_MIST);
    if (is_done) {
        app_close(app, self);
    }
    app_end_page(app, self, "Back");
}

static void widening_buttons(App *app, Session *session)
{
    static const ScreenType CONSENT = {"consent", sizeof(WaysPage), .draw = draw_consent};
    static const ScreenType WAYS = {"ways", sizeof(WaysPage), .draw = draw_ways};
    Ui *ui = &app->ui;
    if (session_takes_replies(session)) {
        paste_button(app, session);
    } else if (ui_button(ui,
                         LABEL("Connect without a server", "For when your router opens nothing.",
                               .disabled = !session_ways(session).can_punch))) {
        ((WaysPage *)app_push(app, &CONSENT))->session = session;
    }
    if (ui_button(ui, LABEL("More ways in", .help = "A forwarded port, or a relay."))) {
        ((WaysPage *)app_push(app, &WAYS))->session = session;
    }
}

/* It stays pressable when it cannot be turned on, to say why. */
static void browser_toggle(App *app, Session *session)
{
    const char *help =
        session_invite(session).by_relay
            ? "The invite becomes a link to your relay's page. A relay that serves it could learn "
              "the code."
            : "The invite becomes a link, and this computer serves the game on a TCP port.";
    bool is_on = session_takes_browsers(session);
    ui_toggle(&app->ui, LABEL("Friends may join from a browser", .help = help), &is_on);
    Error err;
    if (is_on != session_takes_browsers(session) && !session_take_browsers(session, is_on, &err)) {
        toasts_warn(&app->toasts, err.text);
    }
}

/* Ctrl+V anywhere takes a reply, and leaves any other text to the chat. */
static void take_pasted_replies(App *app, Session *session)
{
    if (app->ui.event.kind == UI_TYPE && app->ui.event.is_pasted) {
        char *text = SDL_GetClipboardText();
        if (session_take_replies(session, text, IGNORE_ERROR)) {
            ui_take(&app->ui, UI_TYPE);
        }
        SDL_free(text);
    }
}

void party_invite_rows(App *app, Session *session, InviteRows *rows)
{
    Ui *ui = &app->ui;
    take_pasted_replies(app, session);
    const bool offers_browsers = session_decides_on_browsers(session);
    ui_share_row(ui, offers_browsers ? 2 : 1);
    party_invite_button(app, session);
    if (offers_browsers) {
        browser_toggle(app, session);
    }
    if (session_ways(session).can_widen) {
        ui_share_row(ui, 2);
        widening_buttons(app, session);
    }
    const Advice advice = session_advice(session);
    const Invite invite = session_invite(session);
    log_change(app, rows, &advice.words);
    if (advice.range > INVITE_PENDING) {
        Error spoken;
        error_set(&spoken, "%s %s%s%s",
                  invite.by_relay                   ? "Relay"
                  : advice.range == INVITE_ANYWHERE ? "Address"
                                                    : "On the host's network",
                  endpoint_text(&invite.endpoint).text,
                  invite.code.text[0] != '\0' ? "   ·   Code " : "", invite.code.text);
        ui_paragraph(ui, spoken.text, COLOUR_PARCHMENT);
    }
    if (advice.words.text[0] != '\0') {
        ui_paragraph(ui, advice.words.text, advice.blocked ? COLOUR_EMBER : COLOUR_MIST);
    }
}
