#include "base/text.h"
#include "base/wall_clock.h"
#include "cli/input_lines.h"
#include "cli/interrupt.h"
#include "cli/peer.h"
#include "game/run_log.h"

static const double NAP_SECONDS = 0.003;
static const double LINGER_SECONDS = 1.5; /* a host's, for its guests to finish and leave first */

typedef struct {
    Script script;
    Rulebook *book; /* a host's, as is the set */
    RoomSet *set;
    int peers_needed, tick_limit;
    bool waits_for_guests; /* past its limit, as their scripts may be longer */
    Game *game;
    NetDriver *net; /* its driver */

    int chat_count;
    Error advice;
    InviteText invite; /* these two as last printed */
    ReplyText reply;
    InputLines input;
    int attempt;      /* counted from 1; the next three belong to it */
    int joined_tick;  /* the last that passed without this peer */
    int script_tick;  /* the last played */
    int outcome_tick; /* when the outcome was settled */
} Headless;

static RoomSet *load_first_set(const Rules *rules, Error *err)
{
    const Path campaign = path_join(cli_data_folder().text, "rooms/campaign");
    Listing listing;
    RoomSet *set = NULL;
    if (folder_list(campaign.text, &listing, err)) {
        set = room_set_load(listing.count > 0 ? listing.paths[0].text : campaign.text, rules, NULL,
                            err);
    }
    listing_free(&listing);
    return set;
}

static bool load(Headless *peer, const Arguments *arguments, bool hosts, Error *err)
{
    Warnings warnings = {0};
    const char *room = argument_text(arguments, "--room");
    bool loaded = script_load(&peer->script, argument_text(arguments, "--script"), &warnings, err);
    if (loaded && hosts) {
        peer->book = cli_load_rules(err);
    }
    if (peer->book != NULL) {
        peer->set = room != NULL ? room_set_load(room, &peer->book->rules, &warnings, err)
                                 : load_first_set(&peer->book->rules, err);
    }
    cli_print_warnings(&warnings);
    return loaded && (!hosts || peer->set != NULL);
}

/* One that already insists has come to watch. */
static void apply_for(JoinRequest *request, HeroSet party, bool hosts)
{
    party = request->insists ? 0 : party;
    request->insists = true;
    FOR_EACH_HERO_IN (seat, party) {
        request->wishes[request->players++] = seat;
    }
    if (request->name[0] == '\0') {
        const char *role = hosts ? "host" : "onlooker";
        text_format(request->name, sizeof request->name, "The %s",
                    party != 0 ? HERO_NAMES[request->wishes[0]] : role);
    }
}

/* Nobody is there to agree to a server, but the host's address may happen to be open. */
static void do_without_stun(SessionDef *def)
{
    if (def->invite.punch.port != 0 && def->stun.host[0] == '\0') {
        fputs("This invite asks for a reply, which needs --stun ADDR. Trying without.\n", stderr);
        invite_add(&def->invite, def->invite.punch);
        def->invite.punch = (Address){0};
    }
}

static void print_ways_in(Headless *peer)
{
    const Session *session = net_driver_session(peer->net);
    const ReplyText reply = session_reply(session);
    const Advice advice = session_advice(session);
    const Error words = reply.text[0] != '\0' ? session_status(session) : advice.words;
    if (words.text[0] != '\0' && strcmp(words.text, peer->advice.text) != 0) {
        fprintf(stderr, "%s\n", words.text);
    }
    peer->advice = words;
    if (reply.text[0] != '\0' && strcmp(reply.text, peer->reply.text) != 0) {
        fprintf(stderr, "Reply: %s\n", reply.text);
        peer->reply = reply;
    }
    /* With no network it names the loopback, which serves a script on this machine. */
    if (net_driver_hosts(peer->net) && advice.range != INVITE_PENDING) {
        Invite invite = session_invite(session);
        const InviteText shown = invite_text(&invite);
        if (strcmp(shown.text, peer->invite.text) != 0) {
            fprintf(stderr, "Invite: %s\n", shown.text);
            peer->invite = shown;
            invite.page = session_relay_page(session);
            if (invite.page.text[0] != '\0') {
                fprintf(stderr, "Link: %s\n", invite_text(&invite).text);
            }
        }
    }
}

static void read_replies(Headless *peer)
{
    Session *session = net_driver_session(peer->net);
    InputLine line;
    Error err;
    if (session_takes_replies(session) && input_lines_next(&peer->input, &line) &&
        line.text[strspn(line.text, " \r")] != '\0' &&
        !session_take_replies(session, line.text, &err)) {
        fprintf(stderr, "%s\n", err.text);
    }
}

static void print_changes(Headless *peer)
{
    print_ways_in(peer);
    const Party *party = net_driver_party(peer->net);
    for (; party != NULL && peer->chat_count < party_chat(party)->count; peer->chat_count++) {
        const Chat *chat = party_chat(party);
        const ChatLine *line = chat_line(chat, chat->count - 1 - peer->chat_count);
        if (line != NULL) {
            fprintf(stderr, "%s%s%s\n", line->name, line->member != NO_MEMBER ? ": " : "",
                    line->text);
        }
    }
}

static int company(const Headless *peer)
{
    return roster_size(party_roster(net_driver_party(peer->net)));
}

static bool start_if_all_are_in(Headless *peer, Error *err)
{
    if (!net_driver_hosts(peer->net) || net_driver_phase(peer->net) != ONLINE_LOBBY) {
        return true;
    }
    if (peer->set == NULL) {
        return error_set(err, "The host left before the attempt began.");
    }
    if (company(peer) < peer->peers_needed) {
        return true;
    }
    const HeroSet party = roster_humans(party_roster(net_driver_party(peer->net)));
    if (party == 0) {
        return error_set(err, "No peer's script names a class, so nobody is in the room.");
    }
    return game_start_set(peer->game, peer->book, peer->set, party) ||
           error_set(err, "%s", peer->game->error.text);
}

static const World *world_of(const Headless *peer)
{
    return peer->game->play.match->settled;
}

static bool is_done(const Headless *peer)
{
    if (peer->attempt == 0) {
        return false;
    }
    const World *world = world_of(peer);
    if (peer->outcome_tick != 0) {
        return true;
    }
    return peer->game->play.match->run.finished ||
           (world->tick - peer->joined_tick >= peer->tick_limit &&
            !(peer->waits_for_guests && net_driver_hosts(peer->net) && company(peer) > 1));
}

/* A change of host begins the attempt again, and the script with it. */
static void notice_new_attempt(Headless *peer)
{
    const OnlinePhase phase = net_driver_phase(peer->net);
    if ((phase == ONLINE_PLAYING || phase == ONLINE_FINISHED) &&
        peer->game->play.match->attempts != peer->attempt) {
        peer->attempt = peer->game->play.match->attempts;
        peer->joined_tick = peer->game->play.match->world->tick;
        peer->script_tick = 0;
        peer->outcome_tick = 0;
        fprintf(stderr, "Playing from tick %d.\n", peer->joined_tick + 1);
    }
}

static void step(Headless *peer)
{
    Command commands[HERO_COUNT] = {0};
    if (peer->outcome_tick == 0 && net_driver_seats(peer->net) != 0) {
        peer->script_tick++;
        FOR_EACH_HERO (seat) {
            commands[seat] = track_command(&peer->script.tracks[seat], peer->script_tick);
        }
    }
    game_step(peer->game, commands);
    if (peer->outcome_tick == 0 && world_of(peer)->outcome != OUTCOME_RUNNING) {
        peer->outcome_tick = world_of(peer)->tick;
    }
}

static bool play(Headless *peer, Error *err)
{
    while (!is_done(peer) && !interrupt_came()) {
        wall_sleep(NAP_SECONDS);
        game_update(peer->game, wall_seconds());
        print_changes(peer);
        read_replies(peer);
        if (net_driver_phase(peer->net) == ONLINE_FAILED) {
            *err = net_driver_status(peer->net);
            return false;
        }
        if (peer->outcome_tick == 0 && !start_if_all_are_in(peer, err)) {
            return false;
        }
        notice_new_attempt(peer);
        while (!is_done(peer) && game_next_tick(peer->game)) {
            step(peer);
        }
        game_flush(peer->game);
    }
    return peer->attempt != 0 || error_set(err, "Stopped before the attempt began.");
}

static void linger(Headless *peer)
{
    Party *party = net_driver_party(peer->net);
    const double until = wall_seconds() + (interrupt_came() ? 0 : LINGER_SECONDS);
    party_mark(party);
    while (!party_has_delivered(party) ||
           (net_driver_hosts(peer->net) && company(peer) > 1 && wall_seconds() < until)) {
        wall_sleep(NAP_SECONDS);
        net_driver_mind_links(peer->net, wall_seconds());
    }
}

Status peer_run_headless(const Arguments *arguments, const SessionDef *def)
{
    Headless peer = {.peers_needed = argument_int(arguments, "--peers", 1),
                     .waits_for_guests = !argument_given(arguments, "--ticks")};
    SessionDef session = *def;
    GameDef game = {.no_bots = true, .one_attempt = true};
    RunLog log = {argument_text(arguments, "--record"), .origin = ORIGIN_SCRIPT};
    const bool replaces = log.path != NULL && file_size(log.path) > 0;
    if (log.path != NULL) {
        game.watcher = run_log_watcher(&log);
    }
    Error err;
    if (load(&peer, arguments, def->hosts, &err)) {
        peer.tick_limit =
            argument_int(arguments, "--ticks", script_length(&peer.script) + SCRIPT_EXTRA_TICKS);
        apply_for(&session.request, peer.script.party, def->hosts);
        do_without_stun(&session);
        interrupt_catch();
        peer.net = net_driver_create(&session, wall_seconds(), &err);
    }
    if (peer.net != NULL) {
        game.driver = net_driver_base(peer.net);
        peer.game = game_create(&game);
    }
    bool played = peer.net != NULL && play(&peer, &err);
    if (played) {
        linger(&peer);
    }
    if (played && log.path != NULL) {
        played = run_log_finish(&log, peer.game->play.match, &err);
    } else if (log.recorder != NULL && !replaces) {
        recorder_finish(log.recorder, IGNORE_ERROR);
    }
    recorder_destroy(log.recorder);
    if (played) {
        if (argument_given(arguments, "--json")) {
            cli_print_json(report_to_json(&peer.game->report, world_of(&peer)));
        } else {
            report_print(&peer.game->report, world_of(&peer), stdout);
        }
    }
    input_lines_end(&peer.input);
    game_destroy(peer.game);
    room_set_destroy(peer.set);
    rulebook_destroy(peer.book);
    script_free(&peer.script);
    return played ? STATUS_DONE : cli_fail(arguments, &err);
}
