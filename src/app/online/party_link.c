#include "app/online/identity.h"
#include "app/online/next_set.h"
#include "app/play/play_screen.h"
#include "base/text.h"
#include "game/drivers/keep_alive.h"

#define SERVICE_SECONDS 0.02
enum { PAGE_REDRAWS_PER_SECOND = 5 };

Party *party_link_party(const PartyLink *link)
{
    return link->net != NULL ? net_driver_party(link->net) : NULL;
}

static HeroSet open_seats(const Party *party)
{
    HeroSet seats = 0;
    FOR_EACH_HERO (seat) {
        const int member = party_roster(party)->seats[seat].member;
        const bool is_open =
            !roster_in_touch(party_roster(party), member) || member == party_me(party);
        seats |= is_open ? hero_bit(seat) : 0;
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
    game_view_seat_players(app, match != NULL ? match->world : NULL, open_seats(party));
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
        const bool is_notice = line->member == NO_MEMBER;
        char text[2 * CHAT_SIZE];
        if (is_notice) {
            text_copy(text, sizeof text, line->text);
        } else {
            text_format(text, sizeof text, "%s: ", phrase_isolated(line->name).text);
            text_isolate(text + strlen(text), sizeof text - strlen(text), line->text);
        }
        app_log(app, "chat %s", text);
        app->needs_redraw = true;
        if (net_driver_phase(link->net) != ONLINE_LOBBY) {
            toasts_add(&app->toasts, text, is_notice ? COLOUR_MIST : COLOUR_PARCHMENT);
        }
    }
}

static void note_activity(App *app, Party *party)
{
    for (int device = 0; device < DEVICE_CAPACITY; device++) {
        const int player = app->locals.count == 1 ? 0 : local_players_holder(&app->locals, device);
        if (app->devices.all[device].was_stirred && player >= 0) {
            party_note_activity(party, player);
        }
        app->devices.all[device].was_stirred = false;
    }
}

void party_link_advance(App *app, PlayScreen *screen, double seconds)
{
    PartyLink *link = &screen->party;
    Party *party = party_link_party(link);
    if (party != NULL) {
        follow_roster(&app->locals, party);
        follow_chat(app, link, party_chat(party));
        pointings_follow(&link->pointings, app, party);
        note_activity(app, party);
        next_set_share(app, screen, party);
        recent_parties_follow(&app->profile, net_driver_session(link->net), &link->recent);
    }
    if (link->net != NULL) {
        app->rest_seconds = real_min(app->rest_seconds, SERVICE_SECONDS);
        app->needs_redraw |= floor(app->seconds * PAGE_REDRAWS_PER_SECOND) !=
                             floor((app->seconds - seconds) * PAGE_REDRAWS_PER_SECOND);
    }
}

void party_link_read_keys(App *app, PlayScreen *screen, double seconds)
{
    if (screen->party.holds_pause) {
        screen->party.holds_pause = false;
        game_pause(screen->game, false);
    }
    party_link_seat_players(app, screen);
    if (screen->game_view.drawn) {
        spectators_read_keys(app, party_link_party(&screen->party), screen->game_view.view,
                             screen->game_view.room, seconds);
    }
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
    if (party_is_watching(party)) {
        hud->prompts = (Prompts){.lead = phrase("You are watching")};
        prompts_add(&hud->prompts, ACTION_PING, "Ping");
        if (open_seats(party) != 0) {
            prompts_add(&hud->prompts, ACTION_SWAP, "Take a seat");
        }
    }
    if (party_paused_by(party) != NO_MEMBER) {
        hud->prompts = (Prompts){
            .lead = phrase("Paused by %s",
                           phrase_isolated(roster->members[party_paused_by(party)].name).text)};
        prompts_add(&hud->prompts, ACTION_PAUSE, "Menu");
    } else if (net_driver_phase(link->net) == ONLINE_LOADING) {
        hud->prompts = (Prompts){.lead = phrase("%s", net_driver_status(link->net).text)};
    }
    prompts_add(&hud->prompts, ACTION_CHAT, "Chat");
    FOR_EACH_HERO_IN (seat, roster_humans(roster)) {
        hud->players[seat] = phrase("%s", roster->members[roster->seats[seat].member].name);
    }
    hud->idle = roster_idle_seats(roster);
    const HeroSet own = roster_seats_of(roster, party_me(party));
    FOR_EACH_HERO_IN (seat, own != 0 ? ~own : 0) {
        if (hero_in(own, roster_trade_of(roster, seat)) ||
            hero_in(hud->idle & roster_humans(roster), seat)) {
            prompts_add(&hud->prompts, ACTION_PAUSE,
                        hero_in(hud->idle, seat) ? "Party: someone is idle" : "Party: a trade");
            break;
        }
    }
}

void party_link_draw(App *app, const PlayScreen *screen)
{
    const Party *party = party_link_party(&screen->party);
    if (party != NULL && screen->game_view.drawn) {
        pointings_draw(&screen->party.pointings, app, party, screen->game_view.view);
    }
}

void party_link_close(App *app, PartyLink *link)
{
    if (link->net != NULL) {
        keep_alive_destroy(app->keep_alive);
        app->keep_alive = NULL;
    }
    room_set_destroy(link->picked.own);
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
    const Path own_page = path_join(app->data_folder.text, "web");
    def.web_folder = def.web_folder != NULL ? def.web_folder : own_page.text;
    request->identity = identity_of(&app->profile);
    request->players = request->insists ? 0 : app->locals.count;
    request->insists = false;
    app->devices.all[app->locals.players[0].device].was_stirred = true;
    for (int i = 0; i < app->locals.count; i++) {
        request->wishes[i] = app->locals.players[i].hero;
    }
    NetDriver *net = net_driver_create(&def, app->seconds, err);
    if (net == NULL) {
        room_set_destroy(own_set);
        return false;
    }
    PlayScreen *screen = play_screen_open(app, net_driver_base(net));
    screen->party = (PartyLink){net, .picked = {own_set, own_set}};
    app->keep_alive = keep_alive_create(net);
    screen->page = PAGE_WAITING;
    party_waiting_open(app, screen);
    return true;
}
