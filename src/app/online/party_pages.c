/* A party's pages, but for the lobby. */
#include "app/online/party_invites.h"
#include "app/online/party_people.h"
#include "app/play/play_screen.h"
#include "app/screens.h"

typedef struct {
    Menu menu;
    PlayScreen *screen;
    ChatDraft draft;
    bool logged;
    InviteRows invites;
} Page;

static void draw_waiting(App *app, void *self)
{
    static const char *const TITLES[] = {
        [ONLINE_CONNECTING] = "Connecting",
        [ONLINE_LOADING] = "Loading",
        [ONLINE_SEARCHING] = "Reconnecting",
        [ONLINE_FAILED] = "No party",
    };
    Page *page = self;
    Ui *ui = &app->ui;
    const OnlinePhase phase = net_driver_phase(page->screen->party.net);
    const Error status = net_driver_status(page->screen->party.net);
    if (phase == ONLINE_FAILED && !page->logged) {
        page->logged = true;
        app_log(app, "failed %s", status.text);
    }
    ui_begin_page(ui, &page->menu, TITLES[phase] != NULL ? TITLES[phase] : "", 640);
    ui_paragraph(ui, status.text, phase == ONLINE_FAILED ? COLOUR_EMBER : COLOUR_PARCHMENT);
    if (phase == ONLINE_CONNECTING || phase == ONLINE_SEARCHING) {
        party_knock_rows(app, net_driver_session(page->screen->party.net), &page->invites);
    }
    /* These two can come up in the middle of play, when a pad's buttons are still being pressed. */
    const bool is_passing = phase == ONLINE_LOADING || phase == ONLINE_SEARCHING;
    if (is_passing) {
        ui_button(ui, LABEL("Wait"));
    }
    if (is_passing ? ui_button(ui, LABEL("Leave the party"))
                   : ui_back_button(ui, phase == ONLINE_FAILED ? "Back" : "Cancel")) {
        app_close(app, page->screen);
    }
    ui_end_page(ui);
}

void party_waiting_open(App *app, PlayScreen *screen)
{
    static const ScreenType TYPE = {"waiting", sizeof(Page), .draw = draw_waiting};
    ((Page *)app_push(app, &TYPE))->screen = screen;
}

void party_pause_rows(App *app, PlayScreen *screen)
{
    Ui *ui = &app->ui;
    if (!game_is_online(screen->game)) {
        return;
    }
    if (ui_button(ui, LABEL("Chat"))) {
        party_chat_open(app, screen);
    }
    ui_share_row(ui, 2);
    party_invite_button(app, net_driver_session(screen->party.net));
    if (ui_button(ui, LABEL(party_people_label(party_link_party(&screen->party)).text,
                            .help = "Trade heroes, have a bot stand in, or see who is here."))) {
        party_people_open(app, screen);
    }
    party_reply_row(app, net_driver_session(screen->party.net));
    if (!screen->game->def.driver->paused) {
        ui_paragraph(ui, "The game goes on: it pauses only between breaches.", COLOUR_EMBER);
    }
}

static void send_draft(App *app, Party *party, ChatDraft *draft)
{
    if (draft->text[0] != '\0' && !party_say(party, draft->text)) {
        toasts_add(&app->toasts, "Not sent: try again in a moment", COLOUR_EMBER);
    } else {
        draft->text[0] = '\0';
    }
}

/* It ends at `bottom`, and is left out unless it fits the box. A text that would
 * wrap beside its name goes under it. Returns its top. */
static double draw_chat_line(Ui *ui, const ChatLine *line, Rect box, double bottom)
{
    const double unit = ui->unit;
    const bool is_notice = line->member == NO_MEMBER;
    const char *name = is_notice ? "" : line->name;
    const TextStyle name_style = ui_style(ui, FONT_BOLD, 15, COLOUR_GOLD);
    const Vec2 name_size = canvas_text_size(ui->canvas, name, name_style);
    TextStyle style = ui_style(ui, FONT_REGULAR, 15, is_notice ? COLOUR_MIST : COLOUR_PARCHMENT);
    style.wrap_width = box.w - 20 * unit;
    Vec2 offset = {is_notice ? 0 : name_size.x + 8 * unit, 0};
    const Vec2 size = canvas_text_size(ui->canvas, line->text, style);
    if (!is_notice && offset.x + size.x > style.wrap_width) {
        offset = vec2(0, name_size.y);
    }
    const double top = bottom - size.y - offset.y;
    if (top >= box.y) {
        const Vec2 at = vec2(box.x + 10 * unit, top + 10 * unit);
        ui_fitted_text(ui, name, at, name_style, style.wrap_width);
        canvas_text(ui->canvas, line->text, vec2_add(at, offset), style);
    }
    return top;
}

bool party_chat_rows(App *app, Party *party, ChatDraft *draft, double height)
{
    Ui *ui = &app->ui;
    const double unit = ui->unit;
    const Rect box = ui_row(ui, height);
    const Chat *chat = party_chat(party);
    canvas_round_rect(ui->canvas, box, 6 * unit, colour_fade(COLOUR_INK, 0.85));
    double bottom = box.y + box.h - 4 * unit;
    for (int age = 0; chat_line(chat, age) != NULL && bottom > box.y; age++) {
        bottom = draw_chat_line(ui, chat_line(chat, age), box, bottom);
    }
    if (chat->count == 0) {
        canvas_text(ui->canvas, "Nobody has said anything yet.", rect_centre(box),
                    ui_centred(ui, FONT_REGULAR, 15, COLOUR_STONE));
    }
    ui_share_row(ui, 6);
    ui_span(ui, 5);
    const bool entered =
        keyboard_field(app, LABEL("Say"), draft->text, sizeof draft->text) == FIELD_ENTERED;
    const bool sends = ui_button(ui, LABEL("Send")) || entered;
    if (sends) {
        send_draft(app, party, draft);
    }
    return sends;
}

static void draw_chat(App *app, void *self)
{
    Page *page = self;
    Ui *ui = &app->ui;
    Party *party = party_link_party(&page->screen->party);
    const Rect room = hud_room_frame(ui);
    ui_begin_menu(
        ui, &page->menu,
        (Rect){12 * ui->unit, room.y + room.h - 216 * ui->unit, 520 * ui->unit, 216 * ui->unit});
    const bool done = party_chat_rows(app, party, &page->draft, 113);
    if (ui_back_button(ui, "Close") || (done && page->draft.text[0] == '\0')) {
        app_close(app, self);
    }
    ui_end_menu(ui);
}

void party_chat_open(App *app, PlayScreen *screen)
{
    static const ScreenType TYPE = {"chat", sizeof(Page), .draw = draw_chat, .undimmed = true};
    ((Page *)app_push(app, &TYPE))->screen = screen;
}
