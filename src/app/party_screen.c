#include "app/party_screen.h"

#include "app/screens.h"
#include "base/text.h"
#include "base/wall_clock.h"

#define SERVICE_SECONDS 0.02
enum { PAGE_REDRAWS_PER_SECOND = 5 };

const RoomSet *party_screen_next_set(const App *app, const PartyScreen *screen)
{
    return screen->place < 0 ? screen->own_set : app->campaign.sets[screen->place];
}

void party_screen_start(App *app, PartyScreen *screen)
{
    if (screen->has_choice) {
        screen->has_choice = false;
        expedition_set_out(app, screen->outing.expedition, &screen->choice);
        return;
    }
    const Settings *settings = &app->profile.settings;
    const bool training = campaign_is_training(&app->campaign, screen->place);
    const MatchDef def = {app->book,
                          party_screen_next_set(app, screen),
                          ALL_HEROES,
                          {.room_checkpoints = training || settings->room_checkpoints},
                          settings->sloppy_bots,
                          .idle_bots = training};
    Error err;
    if (!online_start(screen->online, &def, &err)) {
        notices_warn(&app->notices, err.text);
    }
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
static void follow_roster(Couch *couch, const Party *party)
{
    for (int i = 0; i < couch->count; i++) {
        couch->players[i].hero = NO_HERO;
        FOR_EACH_HERO (seat) {
            const Holder holder = party_roster(party)->seats[seat];
            if (holder.member == party_me(party) && holder.player == i) {
                couch->players[i].hero = seat;
            }
        }
    }
}

void party_screen_seat_players(App *app, PartyScreen *screen)
{
    Party *party = online_party(screen->online);
    const Couch before = app->couch;
    arena_seat_players(app,
                       screen->phase == ONLINE_PLAYING ? online_match(screen->online)->world : NULL,
                       open_seats(party, screen->phase == ONLINE_LOBBY));
    for (int i = 0; i < app->couch.count; i++) {
        if (i >= before.count || app->couch.players[i].hero != before.players[i].hero) {
            party_choose(party, i, app->couch.players[i].hero);
        }
    }
    follow_roster(&app->couch, party);
}

void party_screen_couch_row(App *app, PartyScreen *screen)
{
    const int last = app->couch.count - 1;
    if (pause_screen_leaver_row(app)) {
        party_choose(online_party(screen->online), last, NO_HERO);
    }
}

/* Each room of an expedition is a set of its own to the connection, but not to the players. */
static OnlinePhase phase_to_show(const PartyScreen *screen)
{
    const OnlinePhase phase = online_phase(screen->online);
    const Outing *outing = &screen->outing;
    if (outing->match == NULL || (phase != ONLINE_PLAYING && phase != ONLINE_LOADING)) {
        return phase;
    }
    if (outing->expedition->phase == EXPEDITION_OVER && outing->match->world->tick > 0) {
        return ONLINE_FINISHED;
    }
    return screen->phase == ONLINE_PLAYING ? ONLINE_PLAYING : phase;
}

static void lead_expedition(App *app, PartyScreen *screen)
{
    Expedition *expedition = screen->outing.expedition;
    const bool was_between = expedition->phase == EXPEDITION_BETWEEN;
    RoomSet *set = expedition_lead(expedition);
    if (set != NULL) {
        const MatchDef def = expedition_match(expedition, set);
        app_log(app, "expedition %s", set->name);
        if (!online_start(screen->online, &def, &expedition->trouble)) {
            expedition_put_aside(expedition);
        }
        room_set_destroy(set);
    }
    const Match *match = screen->outing.match;
    const bool is_at_a_door = was_between || (match != NULL && run_attempt_is_over(match->world));
    if (is_at_a_door && expedition->phase == EXPEDITION_IDLE &&
        online_phase(screen->online) == ONLINE_PLAYING) {
        party_return_to_lobby(online_party(screen->online));
    }
}

static void follow_expedition(App *app, PartyScreen *screen)
{
    Outing *outing = &screen->outing;
    Match *match = online_match(screen->online);
    if (outing->expedition == NULL) {
        return;
    }
    if (screen->phase != ONLINE_LOBBY && online_phase(screen->online) == ONLINE_LOBBY) {
        expedition_put_aside(outing->expedition);
    }
    Match *const before = outing->match;
    outing->match = match != NULL && match->def.one_attempt ? match : NULL;
    /* The pages that are open may be those of the other kind of game. */
    screen->has_page = screen->has_page && (before == NULL) == (outing->match == NULL);
    outing->is_guest = !online_hosts(screen->online);
    if (!outing->is_guest) {
        lead_expedition(app, screen);
    }
    expedition_tell_trouble(app, outing->expedition);
}

static void follow_phase(App *app, PartyScreen *screen)
{
    const OnlinePhase phase = phase_to_show(screen);
    if (screen->has_page && phase == screen->phase) {
        return;
    }
    screen->has_played = phase == ONLINE_PLAYING || (screen->has_played && phase != ONLINE_LOBBY);
    screen->phase = phase;
    screen->has_page = true;
    if (phase == ONLINE_FINISHED && screen->outing.match == NULL) {
        const Match *match = online_match(screen->online);
        screen->checkpoint =
            screen->has_played ? checkpoint_save(app, match, false) : (Checkpoint){.place = -1};
    }
    app_close_above(app, screen);
    party_page_open(app, screen);
}

static void follow_scene(App *app, PartyScreen *screen)
{
    const Match *match = online_match(screen->online);
    if (match != NULL && screen->scene != online_scene(screen->online)) {
        screen->scene = online_scene(screen->online);
        arena_enter(&screen->arena, app, match);
        checkpoint_reach_room(app, match);
    }
}

static void follow_chat(App *app, PartyScreen *screen, const Chat *chat)
{
    for (; screen->chat_count < chat->count; screen->chat_count++) {
        const ChatLine *line = chat_line(chat, chat->count - 1 - screen->chat_count);
        if (line == NULL) {
            continue;
        }
        char text[PLAYER_NAME_SIZE + CHAT_SIZE + 2];
        const bool is_news = line->member == NO_MEMBER;
        text_format(text, sizeof text, "%s%s%s", is_news ? "" : line->name, is_news ? "" : ": ",
                    line->text);
        app_log(app, "chat %s", text);
        app->needs_redraw = true;
        if (screen->phase != ONLINE_LOBBY) {
            notices_add(&app->notices, text, is_news ? COLOUR_MIST : COLOUR_PARCHMENT);
        }
    }
}

static void read_keys(App *app, PartyScreen *screen)
{
    Party *party = online_party(screen->online);
    if (screen->holds_pause) {
        screen->holds_pause = false;
        party_pause(party, false);
    }
    party_screen_seat_players(app, screen);
    if (arena_take(app, ACTION_PAUSE)) {
        screen->holds_pause = !world_is_breaching(online_match(screen->online)->world);
        if (screen->holds_pause) {
            party_pause(party, true);
        }
        party_pause_open(app, screen);
    } else if (arena_take(app, ACTION_CHAT)) {
        party_chat_open(app, screen);
    } else if (party_paused_by(party) != NO_MEMBER) {
        app_release_input(app);
    }
}

static void play(App *app, PartyScreen *screen)
{
    Online *online = screen->online;
    const bool has_hands = app_is_on_top(app, screen);
    while (online_tick_is_due(online)) {
        Command commands[HERO_COUNT] = {0};
        if (has_hands) {
            const HeroSet bots = ALL_HEROES & ~roster_humans(party_roster(online_party(online)));
            arena_steer(&screen->arena, app, online_match(online), bots, commands);
        }
        online_lend_seats(online, ~couch_steered(&app->couch));
        online_step(online, commands);
        follow_scene(app, screen);
        arena_observe(&screen->arena, app, online_match(online)->world);
    }
}

static void advance(App *app, void *self, double seconds)
{
    PartyScreen *screen = self;
    const double now = wall_seconds();
    online_update(screen->online, now);
    follow_expedition(app, screen);
    follow_phase(app, screen);
    follow_scene(app, screen);
    const Party *party = online_party(screen->online);
    if (party != NULL) {
        follow_roster(&app->couch, party);
        follow_chat(app, screen, party_chat(party));
    }
    if (screen->phase == ONLINE_PLAYING && app_is_on_top(app, screen)) {
        read_keys(app, screen);
    }
    play(app, screen);
    online_flush(screen->online);
    archivist_update(screen->archivist, screen->phase == ONLINE_FINISHED ||
                                            screen->phase == ONLINE_SEARCHING ||
                                            screen->phase == ONLINE_FAILED ||
                                            (party != NULL && party_paused_by(party) != NO_MEMBER));

    app->rest_seconds = real_min(app->rest_seconds, SERVICE_SECONDS);
    if (screen->phase == ONLINE_PLAYING) {
        app->mood = cue_mood(online_match(screen->online)->world);
        app_animate(app);
    } else if (floor(now * PAGE_REDRAWS_PER_SECOND) !=
               floor((now - seconds) * PAGE_REDRAWS_PER_SECOND)) {
        app->needs_redraw = true;
    }
}

static HudDef hud_of(const App *app, const PartyScreen *screen)
{
    const Match *match = online_match(screen->online);
    const Party *party = online_party(screen->online);
    const Roster *roster = party_roster(party);
    HudDef hud = {match,
                  .prompts = screen->outing.match != NULL
                                 ? outing_prompts(app, &screen->outing, roster_humans(roster))
                                 : prompts_for_set(app, match, roster_humans(roster))};
    prompts_add(&hud.prompts, ACTION_CHAT, "Chat");
    if (party_paused_by(party) != NO_MEMBER) {
        hud.prompts =
            (Prompts){.lead = phrase("Paused by %s", roster->members[party_paused_by(party)].name)};
        prompts_add(&hud.prompts, ACTION_PAUSE, "Menu");
        prompts_add(&hud.prompts, ACTION_CHAT, "Chat");
    }
    FOR_EACH_HERO (seat) {
        if (hero_in(roster_humans(roster), seat)) {
            hud.players[seat] = phrase("%s", roster->members[roster->seats[seat].member].name);
        }
    }
    return hud;
}

static void backdrop(App *app, void *self)
{
    PartyScreen *screen = self;
    const Match *match = online_match(screen->online);
    const Party *party = online_party(screen->online);
    follow_scene(app, screen);
    if (match == NULL || party == NULL || screen->phase == ONLINE_LOBBY) {
        title_draw_backdrop(app);
        return;
    }
    const HudDef hud = hud_of(app, screen);
    arena_draw(&screen->arena, app, match,
               (ArenaLook){.fraction = online_fraction(screen->online)});
    arena_draw_hud(&screen->arena, app, &hud);
}

static void close_screen(App *app, void *self)
{
    PartyScreen *screen = self;
    arena_close(&screen->arena, app);
    archivist_destroy(screen->archivist);
    expedition_close(app, screen->outing.expedition);
    online_destroy(screen->online);
    room_set_destroy(screen->own_set);
    for (int i = 0; i < app->couch.count; i++) {
        Player *player = &app->couch.players[i];
        if (player->hero == NO_HERO) {
            player->hero = hero_after(NO_HERO, ~couch_heroes(&app->couch));
        }
    }
}

bool party_screen_open(App *app, const SessionDef *session, RoomSet *own_set, Error *err)
{
    static const ScreenType TYPE = {"party", sizeof(PartyScreen), advance, backdrop,
                                    .close = close_screen};
    Expedition *expedition = expedition_open(app);
    Archivist *archivist =
        archivist_create(app, (ArchivistDef){.online = true, .expedition = expedition});
    OnlineDef def = {.session = *session, .watcher = archivist_watcher(archivist)};
    Application *application = &def.session.application;
    if (application->name[0] == '\0') {
        typed_text_tidy(application->name, sizeof application->name, app->profile.settings.name);
    }
    if (application->name[0] == '\0') {
        text_copy(application->name, sizeof application->name, session->hosts ? "Host" : "Guest");
    }
    application->players = app->couch.count;
    for (int i = 0; i < app->couch.count; i++) {
        application->wishes[i] = app->couch.players[i].hero;
    }
    Online *online = online_create(&def, wall_seconds(), err);
    if (online == NULL) {
        archivist_destroy(archivist);
        expedition_destroy(expedition);
        room_set_destroy(own_set);
        return false;
    }
    const int next =
        int_max(progress_next(&app->profile.progress, &app->campaign), app->campaign.first_set);
    PartyScreen *screen = app_push(app, &TYPE);
    *screen = (PartyScreen){online,
                            .own_set = own_set,
                            .archivist = archivist,
                            .outing.expedition = expedition,
                            .place = own_set != NULL ? -1 : next,
                            .scene = online_scene(online)};
    arena_open(&screen->arena, app);
    follow_phase(app, screen);
    return true;
}
