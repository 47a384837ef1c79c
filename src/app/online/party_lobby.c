#include "app/play/play_screen.h"
#include "app/screens.h"

typedef struct {
    Menu menu;
    PlayScreen *screen;
    ChatDraft draft;
} Lobby;

static void draw_holder(Ui *ui, const Party *party, Holder holder, Rect card)
{
    const double unit = ui->unit;
    const double x = rect_centre(card).x;
    const Roster *roster = party_roster(party);
    TextStyle style = ui_centred(ui, FONT_BOLD, 17, COLOUR_MIST);
    if (!roster_in_touch(roster, holder.member)) {
        canvas_text(ui->canvas, "Bot", vec2(x, card.y + 102 * unit), style);
        return;
    }
    const Member *member = &roster->members[holder.member];
    const bool mine = holder.member == party_me(party);
    const Phrase name = holder.player > 0 ? phrase("%s %d", member->name, holder.player + 1)
                                          : phrase("%s", member->name);
    style.colour = mine ? COLOUR_FLAME : COLOUR_PARCHMENT;
    ui_fitted_text(ui, name.text, vec2(x, card.y + 102 * unit), style, card.w - 16 * unit);

    const Phrase link = holder.member == roster->host
                            ? phrase("host")
                            : phrase("%d ms · %s", party_ping_ms(party, holder.member),
                                     member->ready ? "ready" : "not ready");
    canvas_text(ui->canvas, phrase("%s%s", mine ? "you · " : "", link.text).text,
                vec2(x, card.y + 123 * unit), ui_centred(ui, FONT_REGULAR, 14, COLOUR_MIST));
    if (member->ready) {
        canvas_sprite(ui->canvas,
                      (SpriteDraw){"tick", vec2(card.x + card.w - 22 * unit, card.y + 22 * unit),
                                   .height = 26 * unit});
    }
}

static void class_cards(App *app, Party *party)
{
    Ui *ui = &app->ui;
    const double unit = ui->unit;
    ui_share_row(ui, HERO_COUNT);
    FOR_EACH_HERO (seat) {
        const Rect card = ui_row(ui, 138);
        const Touch touch = ui_widget(
            ui, card, HERO_TITLES[seat],
            "Pick a hero that a bot has. A friend on your couch joins by pressing Start.");
        ui_plate(ui, card, touch.focused);
        canvas_sprite(ui->canvas, (SpriteDraw){phrase("portrait_%s", HERO_NAMES[seat]).text,
                                               vec2(rect_centre(card).x, card.y + 36 * unit),
                                               .height = 58 * unit});
        canvas_text(ui->canvas, HERO_TITLES[seat], vec2(rect_centre(card).x, card.y + 79 * unit),
                    ui_centred(ui, FONT_BLACK, 20, colour_of_hero(seat)));
        draw_holder(ui, party, party_roster(party)->seats[seat], card);
        if (touch.used) {
            party_choose(party, int_max(local_players_holder(&app->locals, ui->event.device), 0),
                         seat);
        }
    }
}

static int guests_not_ready(const Roster *roster)
{
    int count = 0;
    for (int member = 0; member < PARTY_SIZE; member++) {
        count += member != roster->host && roster_in_touch(roster, member) &&
                 !roster->members[member].ready;
    }
    return count;
}

static void main_row(App *app, const PlayScreen *screen)
{
    Ui *ui = &app->ui;
    Party *party = party_link_party(&screen->party);
    if (!net_driver_hosts(screen->party.net)) {
        const bool ready = party_roster(party)->members[party_me(party)].ready;
        if (ui_button(ui, LABEL(ready ? "Ready: waiting for the host" : "Ready"))) {
            party_set_ready(party, !ready);
        }
        return;
    }
    const Campaign *campaign = &app->campaign;
    const int next = int_max(progress_next(&app->profile.progress, campaign), campaign->first_set);
    const RoomSet *set =
        screen->party.own_set != NULL ? screen->party.own_set : campaign->sets[next];
    const int waiting = guests_not_ready(party_roster(party));
    if (ui_button(ui, LABEL(waiting > 0 ? phrase("Start (%d not ready)", waiting).text : "Start",
                            "Bots fill the empty seats, and friends can still join later.",
                            .detail = set->name))) {
        play_start_set(app, set);
    }
}

static void game_menu_row(App *app, const PlayScreen *screen)
{
    const char *help = net_driver_hosts(screen->party.net) ? "Choose what the party plays."
                                                           : "Suggest what the party plays.";
    ui_share_row(&app->ui, GAME_MENU_COUNT);
    for (int i = 0; i < GAME_MENU_COUNT; i++) {
        if (ui_button(&app->ui, LABEL(GAME_MENUS[i].text, .help = help))) {
            GAME_MENUS[i].open(app);
        }
    }
}

static void draw(App *app, void *self)
{
    Lobby *lobby = self;
    PlayScreen *screen = lobby->screen;
    Ui *ui = &app->ui;
    Party *party = party_link_party(&screen->party);
    const Session *session = net_driver_session(screen->party.net);
    const Invite invite = session_invite(session);
    const Advice advice = session_advice(session);
    ui_begin_page(ui, &lobby->menu, "Lobby", 900);
    main_row(app, screen);
    game_menu_row(app, screen);
    class_cards(app, party);
    if (ui_button(
            ui,
            LABEL("Copy the invite", .detail = invite_text(&invite).text,
                  .help = "It holds all that a friend needs. They paste it under Online, Join."))) {
        party_copy_invite(app, &screen->party);
    }
    if (advice.words.text[0] != '\0') {
        ui_paragraph(ui, advice.words.text, advice.blocked ? COLOUR_EMBER : COLOUR_MIST);
    }
    party_chat_rows(app, party, &lobby->draft, 3);
    ui_share_row(ui, 2 + (app->locals.count > 1));
    if (ui_button(ui, LABEL("Send"))) {
        party_chat_send(app, party, &lobby->draft);
    }
    leaving_player_row(app, screen);
    if (ui_button(ui, LABEL("Leave the party"))) {
        app_close(app, screen);
    }
    /* One stray press must not break up a party. */
    if (ui_backed(ui)) {
        lobby->menu.focus = ui->count - 1;
    }
    ui_end_page(ui);
}

static void advance(App *app, void *self, double seconds)
{
    const Lobby *lobby = self;
    (void)seconds;
    if (app_is_on_top(app, self) && app->events.newcomer > KEYBOARD &&
        app->events.press.control == CONTROL_PAD + SDL_CONTROLLER_BUTTON_START) {
        app_forget_presses(app);
        party_link_seat_players(app, lobby->screen);
        app->menu_input.count = 0;
    }
}

void party_lobby_open(App *app, PlayScreen *screen)
{
    static const ScreenType TYPE = {"lobby", sizeof(Lobby), advance, .draw = draw};
    ((Lobby *)app_push(app, &TYPE))->screen = screen;
}
