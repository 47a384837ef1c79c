#include "app/menus/set_panel.h"
#include "app/online/next_set.h"
#include "app/online/party_invites.h"
#include "app/online/party_people.h"
#include "app/play/play_screen.h"
#include "app/screens.h"

enum { PICTURES_HEIGHT = 176, NARROW_CHAT_HEIGHT = 92 };

typedef struct {
    Menu menu;
    PlayScreen *screen;
    ChatDraft draft;
    InviteRows invites;
    SetPanel panel; /* of no set, while it is to be read again */
    Crew crew;      /* whose bests it has */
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

static void main_button(App *app, const PlayScreen *screen, const RoomSet *set)
{
    Ui *ui = &app->ui;
    Party *party = party_link_party(&screen->party);
    if (!net_driver_hosts(screen->party.net)) {
        const bool ready = party_roster(party)->members[party_me(party)].ready;
        if (ui_main_button(ui, LABEL("Ready", .detail = ready ? "waiting for the host" : NULL))) {
            party_set_ready(party, !ready);
        }
        return;
    }
    const int waiting = guests_not_ready(party_roster(party));
    const Phrase not_ready = phrase("%d not ready", waiting);
    if (ui_main_button(ui, LABEL("Start",
                                 "Bots fill the empty seats, and friends can still join later.",
                                 .detail = waiting > 0 ? not_ready.text : NULL))) {
        play_start_set(app, set);
    }
}

/* A guest's pick is only a suggestion. */
static void take_set(App *app, void *self, PickedSet picked)
{
    PartyLink *link = self;
    if (net_driver_hosts(link->net)) {
        room_set_destroy(link->picked.own);
        link->picked = picked;
    } else {
        play_start_set(app, picked.set);
        room_set_destroy(picked.own);
    }
}

static void set_rows(App *app, Lobby *lobby, const NextSet *next)
{
    Ui *ui = &app->ui;
    PartyLink *link = &lobby->screen->party;
    const Crew crew = play_crew(app);
    if (next->set != NULL && (lobby->panel.set != next->set || lobby->crew != crew)) {
        lobby->panel = set_panel_read(app, next->set, crew);
        lobby->crew = crew;
    }
    SetBanner banner = next->set != NULL ? set_panel_banner(app, &lobby->panel)
                                         : (SetBanner){phrase("station_keep"), next->name.text,
                                                       .note = phrase("The host's own")};
    banner.help = net_driver_hosts(link->net) ? banner.help : "Suggest another set to the host.";
    ui_share_row(ui, 3);
    main_button(app, lobby->screen, next->set);
    ui_span(ui, 2);
    if (set_banner_button(ui, &banner)) {
        const RoomSet *current = next->set != NULL ? next->set : app->campaign.sets[0];
        set_picker_open(app, &(SetPickerDef){take_set, link, current, .crew = crew});
    }
    if (next->set != NULL) {
        set_panel_room_row(app, &lobby->panel, PICTURES_HEIGHT);
    } else {
        picture_card_draw(
            app, ui_row(ui, PICTURES_HEIGHT),
            &(PictureCard){next->name.text,
                           .notice = "The game fetches these rooms when the host starts."});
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

static void people_row(App *app, Lobby *lobby, Party *party)
{
    Ui *ui = &app->ui;
    ui_share_row(ui, 2);
    if (ui_button(ui, LABEL(party_people_label(party).text,
                            .help = "Who is here, and watching, hosting or removing someone."))) {
        party_people_open(app, lobby->screen);
    }
    if (ui_button(ui, LABEL("Leave the party"))) {
        app_close(app, lobby->screen);
    }
    /* One stray press must not break up a party. */
    if (ui_backed(ui)) {
        lobby->menu.focus = ui->count - 1;
    }
}

static void draw(App *app, void *self)
{
    Lobby *lobby = self;
    PlayScreen *screen = lobby->screen;
    Ui *ui = &app->ui;
    Party *party = party_link_party(&screen->party);
    const NextSet next = next_set_of(app, &screen->party);
    ui_begin_wide_page(ui, &lobby->menu, "Lobby");
    Columns columns = ui_begin_columns(ui, 0.58);
    set_rows(app, lobby, &next);
    game_menu_row(app, screen);
    ui_next_column(ui, &columns);
    people_row(app, lobby, party);
    const double beside = (columns.bottom - ui->next_y) / ui->unit - UI_ROW_HEIGHT - 2 * UI_ROW_GAP;
    party_chat_rows(app, party, &lobby->draft, real_max(beside, NARROW_CHAT_HEIGHT));
    ui_end_columns(ui, &columns);
    Session *session = net_driver_session(screen->party.net);
    party_hero_cards(app, party,
                     session_ways(session).can_widen ? HERO_CARDS_BRIEF : HERO_CARDS_FULL);
    party_invite_rows(app, session, &lobby->invites);
    leaving_player_row(app, screen);
    ui_end_page(ui);
}

static void show(App *app, void *self)
{
    (void)app;
    ((Lobby *)self)->panel.set = NULL;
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
    static const ScreenType TYPE = {"lobby", sizeof(Lobby), advance, .draw = draw, .show = show};
    ((Lobby *)app_push(app, &TYPE))->screen = screen;
}
