#include "app/play/play_screen.h"
#include "base/text.h"
#include "game/drivers/keep_alive.h"

#define SERVICE_SECONDS 0.02
enum { PAGE_REDRAWS_PER_SECOND = 5 };

Party *party_link_party(const PartyLink *link)
{
    return link->net != NULL ? net_driver_party(link->net) : NULL;
}

/* A dropped player's seat is kept for them until the party is back in the lobby. */
static HeroSet open_seats(const Party *party, bool in_lobby)
{
    HeroSet seats = 0;
    FOR_EACH_HERO (seat) {
        const int member = party_roster(party)->seats[seat].member;
        const bool vacant =
            in_lobby ? !roster_in_touch(party_roster(party), member) : member == NO_MEMBER;
        seats |= vacant || member == party_me(party) ? hero_bit(seat) : 0;
    }
    return seats;
}

/* The host's roster has the last word on who steers whom. */
static void follow_roster(LocalPlayers *locals, const Party *party)
{
    for (int i = 0; i < locals->count; i++) {
        locals->players[i].hero = NO_HERO;
        FOR_EACH_HERO (seat) {
            const Holder holder = party_roster(party)->seats[seat];
            if (holder.member == party_me(party) && holder.player == i) {
                locals->players[i].hero = seat;
            }
        }
    }
}

void party_link_seat_players(App *app, PlayScreen *screen)
{
    Party *party = party_link_party(&screen->party);
    const Match *match = screen->page != PAGE_LOBBY ? screen->game->play.match : NULL;
    const LocalPlayers before = app->locals;
    game_view_seat_players(app, match != NULL ? match->world : NULL,
                           open_seats(party, match == NULL));
    for (int i = 0; i < app->locals.count; i++) {
        if (i >= before.count || app->locals.players[i].hero != before.players[i].hero) {
            party_choose(party, i, app->locals.players[i].hero);
        }
    }
    follow_roster(&app->locals, party);
}

static void follow_chat(App *app, PartyLink *link, const Chat *chat)
{
    for (; link->chat_count < chat->count; link->chat_count++) {
        const ChatLine *line = chat_line(chat, chat->count - 1 - link->chat_count);
        if (line == NULL) {
            continue;
        }
        char text[PLAYER_NAME_SIZE + CHAT_SIZE + 2];
        const bool is_notice = line->member == NO_MEMBER;
        text_format(text, sizeof text, "%s%s%s", is_notice ? "" : line->name, is_notice ? "" : ": ",
                    line->text);
        app_log(app, "chat %s", text);
        app->needs_redraw = true;
        if (net_driver_phase(link->net) != ONLINE_LOBBY) {
            toasts_add(&app->toasts, text, is_notice ? COLOUR_MIST : COLOUR_PARCHMENT);
        }
    }
}

void party_link_advance(App *app, PartyLink *link, double seconds)
{
    const Party *party = party_link_party(link);
    if (party != NULL) {
        follow_roster(&app->locals, party);
        follow_chat(app, link, party_chat(party));
    }
    if (link->net != NULL) {
        app->rest_seconds = real_min(app->rest_seconds, SERVICE_SECONDS);
        app->needs_redraw |= floor(app->seconds * PAGE_REDRAWS_PER_SECOND) !=
                             floor((app->seconds - seconds) * PAGE_REDRAWS_PER_SECOND);
    }
}

void party_link_read_keys(App *app, PlayScreen *screen)
{
    if (screen->party.holds_pause) {
        screen->party.holds_pause = false;
        game_pause(screen->game, false);
    }
    party_link_seat_players(app, screen);
    if (game_view_take(app, ACTION_CHAT)) {
        party_chat_open(app, screen);
    }
}

void party_link_add_to_hud(const PartyLink *link, HudDef *hud)
{
    const Party *party = party_link_party(link);
    if (party == NULL) {
        return;
    }
    const Roster *roster = party_roster(party);
    if (party_paused_by(party) != NO_MEMBER) {
        hud->prompts =
            (Prompts){.lead = phrase("Paused by %s", roster->members[party_paused_by(party)].name)};
        prompts_add(&hud->prompts, ACTION_PAUSE, "Menu");
    } else if (net_driver_phase(link->net) == ONLINE_LOADING) {
        hud->prompts = (Prompts){.lead = phrase("%s", net_driver_status(link->net).text)};
    }
    prompts_add(&hud->prompts, ACTION_CHAT, "Chat");
    FOR_EACH_HERO_IN (seat, roster_humans(roster)) {
        hud->players[seat] = phrase("%s", roster->members[roster->seats[seat].member].name);
    }
}

void party_link_close(App *app, PartyLink *link)
{
    if (link->net != NULL) {
        keep_alive_destroy(app->keep_alive);
        app->keep_alive = NULL;
    }
    room_set_destroy(link->own_set);
    for (int i = 0; i < app->locals.count; i++) {
        Player *player = &app->locals.players[i];
        if (player->hero == NO_HERO) {
            player->hero = hero_after(NO_HERO, ~local_players_heroes(&app->locals));
        }
    }
}

bool party_link_open(App *app, const SessionDef *session, RoomSet *own_set, Error *err)
{
    SessionDef def = *session;
    JoinRequest *request = &def.request;
    if (request->name[0] == '\0') {
        typed_text_tidy(request->name, sizeof request->name, app->profile.settings.name);
    }
    if (request->name[0] == '\0') {
        text_copy(request->name, sizeof request->name, session->hosts ? "Host" : "Guest");
    }
    request->players = app->locals.count;
    for (int i = 0; i < app->locals.count; i++) {
        request->wishes[i] = app->locals.players[i].hero;
    }
    NetDriver *net = net_driver_create(&def, app->seconds, err);
    if (net == NULL) {
        room_set_destroy(own_set);
        return false;
    }
    PlayScreen *screen = play_screen_open(app, net_driver_base(net));
    screen->party = (PartyLink){net, .own_set = own_set};
    app->keep_alive = keep_alive_create(net);
    screen->page = PAGE_WAITING;
    party_waiting_open(app, screen);
    return true;
}
