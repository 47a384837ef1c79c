#include "app/online/party_invites.h"
#include "app/online/party_people.h"
#include "app/play/play_screen.h"
#include "app/screens.h"

typedef struct {
    Menu menu;
    PlayScreen *screen;
    ChatDraft draft;
    InviteRows invites;
} Lobby;

static int guests_not_ready(const Roster *roster)
{
    int count = 0;
    for (int member = 0; member < MEMBER_CAPACITY; member++) {
        count += roster_has_guest(roster, member) && !roster->members[member].ready &&
                 (roster_seats_of(roster, member) & ~roster_idle_seats(roster)) != 0;
    }
    return count;
}

static void main_row(App *app, const PlayScreen *screen)
{
    Ui *ui = &app->ui;
    Party *party = party_link_party(&screen->party);
    const RoomSet *set = party_link_next_set(app, &screen->party);
    if (!net_driver_hosts(screen->party.net)) {
        const bool ready = party_roster(party)->members[party_me(party)].ready;
        if (ui_button(ui, LABEL(ready ? "Ready: waiting for the host" : "Ready"))) {
            party_set_ready(party, !ready);
        }
        return;
    }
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
    ui_begin_page(ui, &lobby->menu, "Lobby", 900);
    main_row(app, screen);
    game_menu_row(app, screen);
    party_hero_cards(app, party);
    party_invite_rows(app, net_driver_session(screen->party.net), &lobby->invites);
    party_chat_rows(app, party, &lobby->draft, 3);
    ui_share_row(ui, 3 + (app->locals.count > 1));
    if (ui_button(ui, LABEL("Send"))) {
        party_chat_send(app, party, &lobby->draft);
    }
    if (ui_button(ui, LABEL(party_people_label(party).text,
                            .help = "Who is here, and watching, hosting or removing someone."))) {
        party_people_open(app, screen);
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
