#include "app/online/party_people.h"

#include "app/play/play_screen.h"

typedef struct {
    Menu menu;
    PlayScreen *screen;
    int doomed; /* the member whose removal waits for a second press */
} PeoplePage;

static Phrase state_of(const Party *party, int member, Attention attention)
{
    const Roster *roster = party_roster(party);
    if (!roster_in_touch(roster, member)) {
        return phrase("away");
    }
    if (attention != ATTENTION_PAID) {
        return phrase(attention == ATTENTION_IDLE ? "idle" : "idle: a bot stands in");
    }
    if (member == roster->host) {
        return phrase("host");
    }
    const bool is_asked = !party_attempt(party).playing && roster_seats_of(roster, member) != 0;
    const char *readiness = roster->members[member].ready ? " · ready" : " · not ready";
    return phrase("%d ms%s", party_ping_ms(party, member), is_asked ? readiness : "");
}

static HeroCard card_of(const Party *party, HeroClass seat)
{
    const Roster *roster = party_roster(party);
    const Holder holder = roster->seats[seat];
    if (!roster_in_touch(roster, holder.member)) {
        return (HeroCard){.holder = phrase("Bot")};
    }
    const Member *member = &roster->members[holder.member];
    const bool mine = holder.member == party_me(party);
    const HeroClass wanted = roster_trade_of(roster, seat);
    return (HeroCard){
        holder.player > 0 ? phrase("%s %d", phrase_isolated(member->name).text, holder.player + 1)
                          : phrase("%s", member->name),
        wanted != NO_HERO ? phrase("would trade for the %s", HERO_TITLES[wanted])
                          : phrase("%s%s", mine ? "you · " : "",
                                   state_of(party, holder.member, roster->attention[seat]).text),
        .is_ours = mine,
        .is_ticked = member->ready && !party_attempt(party).playing,
        .stands_out = wanted != NO_HERO || roster->attention[seat] != ATTENTION_PAID,
    };
}

static bool asks_us_to_trade(const Party *party, HeroClass seat)
{
    const Roster *roster = party_roster(party);
    return hero_in(roster_seats_of(roster, party_me(party)), roster_trade_of(roster, seat));
}

static const char *card_help(const Party *party, HeroClass seat)
{
    const int member = party_roster(party)->seats[seat].member;
    if (!roster_has_guest(party_roster(party), member) && member != party_roster(party)->host) {
        return "Take this hero from the bot.";
    }
    if (member == party_me(party)) {
        return "Yours. A friend on your couch joins by pressing Start.";
    }
    if (roster_seats_of(party_roster(party), party_me(party)) == 0) {
        return "Taken. You can have a hero once one is free.";
    }
    return asks_us_to_trade(party, seat)
               ? "Accept the trade."
               : "Ask to trade heroes, or take that back. Not in a breach.";
}

void party_hero_cards(App *app, Party *party, HeroCardSize size)
{
    HeroCard cards[HERO_COUNT];
    FOR_EACH_HERO (seat) {
        cards[seat] = card_of(party, seat);
        cards[seat].help = card_help(party, seat);
    }
    const HeroClass used = hero_cards(&app->ui, cards, size);
    if (used != NO_HERO) {
        party_choose(party, int_max(local_players_holder(&app->locals, app->ui.event.device), 0),
                     used);
    }
}

Phrase party_people_label(const Party *party)
{
    const Roster *roster = party_roster(party);
    FOR_EACH_HERO (seat) {
        if (asks_us_to_trade(party, seat)) {
            return phrase("Party: a trade");
        }
    }
    const int watching = roster_spectator_count(roster);
    return watching > 0 ? phrase("Party: %d watching", watching) : phrase("Party");
}

static void stand_in_rows(Ui *ui, Party *party)
{
    const Roster *roster = party_roster(party);
    FOR_EACH_HERO_IN (seat, roster_humans(roster) & roster_idle_seats(roster)) {
        if (ui_button(ui, LABEL(phrase("Let a bot play the %s", HERO_TITLES[seat]).text,
                                .help = "Until its player touches anything again.",
                                .disabled = party_is_watching(party)))) {
            party_let_bot_stand_in(party, seat);
        }
    }
}

static void member_row(Ui *ui, PeoplePage *page, Party *party, int member)
{
    const Roster *roster = party_roster(party);
    const Phrase name = phrase_isolated(roster->members[member].name);
    const bool hosts = party_state(party) == PARTY_HOSTING;
    const Phrase line =
        phrase("%s · %s%s", name.text, roster_seats_of(roster, member) == 0 ? "watching · " : "",
               state_of(party, member, ATTENTION_PAID).text);
    ui_share_row(ui, hosts ? 3 : 1);
    const Rect row = ui_row(ui, hosts ? 40 : 24);
    ui_fitted_text(ui, line.text, vec2(row.x + 6 * ui->unit, rect_centre(row).y),
                   ui_style(ui, FONT_BOLD, 16, COLOUR_PARCHMENT), row.w - 8 * ui->unit);
    if (!hosts) {
        return;
    }
    if (ui_button(
            ui,
            LABEL(phrase("Let %s host", name.text).text,
                  .help = "Before the party goes into a room, and not while you serve a browser.",
                  .disabled = !party_may_hand_over(party) || !roster_in_touch(roster, member)))) {
        party_hand_over(party, member);
    }
    const bool is_doomed = page->doomed == member;
    if (ui_button(ui, LABEL(phrase(is_doomed ? "Really remove %s?" : "Remove %s", name.text).text,
                            .help = "They cannot come back into this party."))) {
        page->doomed = is_doomed ? NO_MEMBER : member;
        if (is_doomed) {
            party_remove(party, member);
        }
    }
}

static void draw(App *app, void *self)
{
    PeoplePage *page = self;
    Ui *ui = &app->ui;
    Party *party = party_link_party(&page->screen->party);
    const Roster *roster = party_roster(party);
    ui_begin_wide_page(ui, &page->menu, "The party");
    party_hero_cards(app, party, HERO_CARDS_FULL);
    stand_in_rows(ui, party);
    for (int member = 0; member < MEMBER_CAPACITY; member++) {
        if (member != party_me(party) && roster->members[member].presence != MEMBER_VACANT) {
            member_row(ui, page, party, member);
        }
    }
    ui_share_row(ui, 2);
    const bool may_watch =
        !party_is_watching(party) && roster_spectator_count(roster) < SPECTATOR_CAPACITY;
    if (ui_button(ui, LABEL("Just watch", .help = "Frees your hero. You can still ping and chat.",
                            .disabled = !may_watch))) {
        for (int player = 0; player < app->locals.count; player++) {
            party_choose(party, player, NO_HERO);
        }
    }
    if (ui_back_button(ui, "Back")) {
        app_close(app, self);
    }
    ui_end_page(ui);
}

void party_people_open(App *app, PlayScreen *screen)
{
    static const ScreenType TYPE = {"party", sizeof(PeoplePage), .draw = draw};
    *(PeoplePage *)app_push(app, &TYPE) = (PeoplePage){.screen = screen, .doomed = NO_MEMBER};
}
