/* What goes on top of the party's screen, but for the lobby. */
#include <SDL_clipboard.h>

#include "app/party_screen.h"
#include "app/screens.h"

typedef struct {
    Menu menu;
    PartyScreen *screen;
    ChatDraft draft;
    bool logged;
} Page;

static void draw_waiting(App *app, void *self)
{
    static const char *const TITLES[] = {
        [ONLINE_CONNECTING] = "Connecting",
        [ONLINE_LOADING] = "Loading",
        [ONLINE_SEARCHING] = "The host is gone",
        [ONLINE_FAILED] = "No party",
    };
    Page *page = self;
    Ui *ui = &app->ui;
    const OnlinePhase phase = page->screen->phase;
    const Error status = online_status(page->screen->online);
    if (phase == ONLINE_FAILED && !page->logged) {
        page->logged = true;
        app_log(app, "failed %s", status.text);
    }
    ui_begin_page(ui, &page->menu, TITLES[phase], 640);
    ui_paragraph(ui, status.text, phase == ONLINE_FAILED ? COLOUR_EMBER : COLOUR_PARCHMENT);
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

static void host_result_rows(App *app, PartyScreen *screen)
{
    Ui *ui = &app->ui;
    const int place = screen->outing.match == NULL ? screen->checkpoint.place : -1;
    if (place >= 0 && !checkpoint_ends_campaign(app, &screen->checkpoint) &&
        ui_button(ui, LABEL(phrase("On to the %s", app->campaign.sets[place + 1]->name).text))) {
        screen->place = place + 1;
        party_screen_start(app, screen);
    }
    if (ui_button(ui, LABEL("Back to the lobby"))) {
        party_return_to_lobby(online_party(screen->online));
    }
}

static void draw_results(App *app, void *self)
{
    Page *page = self;
    PartyScreen *screen = page->screen;
    Ui *ui = &app->ui;
    if (screen->outing.match != NULL) {
        expedition_begin_results(app, &page->menu, screen->outing.expedition);
    } else {
        checkpoint_begin_page(app, &page->menu, online_match(screen->online), &screen->checkpoint);
        if (checkpoint_ends_campaign(app, &screen->checkpoint) &&
            ui_button(ui, LABEL("Take the crown"))) {
            ending_screen_open(app);
        }
    }
    if (online_hosts(screen->online)) {
        host_result_rows(app, screen);
    } else {
        ui_paragraph(ui, "The host chooses what comes next.", COLOUR_MIST);
    }
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("Chat"))) {
        party_chat_open(app, screen);
    }
    if (ui_button(ui, LABEL("Leave the party"))) {
        app_close(app, screen);
    }
    ui_end_page(ui);
}

void party_page_open(App *app, PartyScreen *screen)
{
    static const ScreenType WAITING = {"waiting", sizeof(Page), .draw = draw_waiting};
    static const ScreenType RESULTS = {"results", sizeof(Page), .draw = draw_results};
    if (screen->phase == ONLINE_LOBBY) {
        party_lobby_open(app, screen);
    } else if (screen->phase != ONLINE_PLAYING) {
        ((Page *)app_push(app, screen->phase == ONLINE_FINISHED ? &RESULTS : &WAITING))->screen =
            screen;
    }
}

void party_copy_invite(App *app, const PartyScreen *screen)
{
    const Invite invite = session_invite(online_session(screen->online));
    SDL_SetClipboardText(invite_text(&invite).text);
    notices_add(&app->notices, "The invite is copied. Paste it to a friend.", COLOUR_SUCCESS);
    app_log(app, "invite %s", invite_text(&invite).text);
}

static void plan_rows(App *app, PartyScreen *screen)
{
    Ui *ui = &app->ui;
    Match *match = online_match(screen->online);
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("Share my saved plan",
                            .help = "Gives the party the plan that you saved for this room."))) {
        *match_plan(match) = profile_load_plan(&app->profile, match->def.set, match->run.room);
        app_close_above(app, screen);
    }
    if (ui_button(ui, LABEL("Save this plan",
                            .help = "Keeps the party's plan as yours for this room."))) {
        if (profile_save_plan(&app->profile, match->def.set, match->run.room, match_plan(match))) {
            notices_add(&app->notices, "The plan is saved", COLOUR_SUCCESS);
        }
    }
}

static void pause_rows(App *app, void *context)
{
    PartyScreen *screen = context;
    Ui *ui = &app->ui;
    if (party_paused_by(online_party(screen->online)) == NO_MEMBER) {
        ui_paragraph(ui, "The game goes on: it pauses only between breaches.", COLOUR_EMBER);
    }
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("Chat"))) {
        party_chat_open(app, screen);
    }
    if (ui_button(ui, LABEL("Copy the invite"))) {
        party_copy_invite(app, screen);
    }
    if (screen->outing.match != NULL) {
        outing_rows(app, &screen->outing);
    } else {
        plan_rows(app, screen);
    }
    party_screen_couch_row(app, screen);
    if (online_hosts(screen->online) &&
        ui_button(ui, LABEL("Back to the lobby", .help = screen->outing.match != NULL
                                                             ? "Everyone keeps a save of the run."
                                                             : "Ends the set for everyone."))) {
        party_return_to_lobby(online_party(screen->online));
    }
    if (ui_button(ui, LABEL("Leave the party", .help = "A bot takes your place."))) {
        app_close(app, screen);
    }
}

void party_pause_open(App *app, PartyScreen *screen)
{
    pause_screen_open(app, pause_rows, screen);
}

void party_chat_send(App *app, PartyScreen *screen, ChatDraft *draft)
{
    if (draft->text[0] != '\0' && !party_say(online_party(screen->online), draft->text)) {
        notices_add(&app->notices, "Not sent: try again in a moment", COLOUR_EMBER);
    } else {
        draft->text[0] = '\0';
    }
}

bool party_chat_rows(App *app, PartyScreen *screen, ChatDraft *draft, int lines)
{
    Ui *ui = &app->ui;
    const double unit = ui->unit;
    const Rect box = ui_row(ui, 21 * lines + 8);
    const Chat *chat = party_chat(online_party(screen->online));
    canvas_round_rect(ui->canvas, box, 6 * unit, colour_fade(COLOUR_INK, 0.85));
    double bottom = box.y + box.h - 4 * unit;
    for (int age = 0; chat_line(chat, age) != NULL; age++) {
        const ChatLine *line = chat_line(chat, age);
        const bool is_news = line->member == NO_MEMBER;
        const TextStyle name_style = ui_style(ui, FONT_BOLD, 15, COLOUR_GOLD);
        const double indent =
            is_news ? 0 : canvas_text_size(ui->canvas, line->name, name_style).x + 8 * unit;
        TextStyle style = ui_style(ui, FONT_REGULAR, 15, is_news ? COLOUR_MIST : COLOUR_PARCHMENT);
        style.wrap_width = real_max(box.w - indent - 20 * unit, box.w / 4);
        bottom -= canvas_text_size(ui->canvas, line->text, style).y;
        if (bottom < box.y) {
            break;
        }
        const Vec2 at = vec2(box.x + 10 * unit, bottom + 10 * unit);
        canvas_text(ui->canvas, is_news ? "" : line->name, at, name_style);
        canvas_text(ui->canvas, line->text, vec2(at.x + indent, at.y), style);
    }
    const bool entered =
        keyboard_field(app, LABEL("Say"), draft->text, sizeof draft->text) == FIELD_ENTERED;
    if (entered) {
        party_chat_send(app, screen, draft);
    }
    return entered;
}

static void draw_chat(App *app, void *self)
{
    Page *page = self;
    Ui *ui = &app->ui;
    const Rect room = hud_room_frame(ui);
    ui_begin_menu(
        ui, &page->menu,
        (Rect){12 * ui->unit, room.y + room.h - 216 * ui->unit, 520 * ui->unit, 216 * ui->unit});
    bool done = party_chat_rows(app, page->screen, &page->draft, 5);
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL("Send"))) {
        party_chat_send(app, page->screen, &page->draft);
        done = true;
    }
    if (ui_back_button(ui, "Close") || (done && page->draft.text[0] == '\0')) {
        app_close(app, self);
    }
    ui_end_menu(ui);
}

void party_chat_open(App *app, PartyScreen *screen)
{
    static const ScreenType TYPE = {"chat", sizeof(Page), .draw = draw_chat, .undimmed = true};
    ((Page *)app_push(app, &TYPE))->screen = screen;
}
