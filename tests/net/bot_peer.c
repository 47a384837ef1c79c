/* One player of the campaign, as a process. A bot works this machine's controls, seeing only this
 * machine's world, and follows the host's plan. It prints how each attempt ended, for comparing
 * with the other peers.
 *
 *     bot_peer once|endless CLASS [ADDRESS]
 *
 * With no address it hosts. `once` plays the first set; `endless` goes round them all. SIGUSR1 has
 * a guest leave and come back. */
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/wall_clock.h"
#include "bot/cue.h"
#include "bot/plan_file.h"
#include "game/drivers/net_driver.h"
#include "game/game.h"
#include "physics/physics.h"
#include "support/waypoint.h"

#define CAMPAIGN SOURCE_DIR "/rooms/campaign"
#define TEST_SET SOURCE_DIR "/tests/rooms/gatehouse" /* which is played instead, `once` */

enum {
    STAGING_TICKS = 4 * TICKS_PER_SECOND,
    BEAT_TICKS = 7 * TICKS_PER_SECOND, /* from one GO to calling the next */
    STALEMATE_TICKS = 30 * TICKS_PER_SECOND,
    RESTARTS_BEFORE_MOVING_ON = 2,
    ABSENCE_SECONDS = 2,
};

typedef struct {
    HeroClass seat;
    bool endless;
    const char *address;
    Game *game;
    NetDriver *net; /* its driver */
    bool together;
    int scene;
    Error attempt; /* its name, the same on every peer */
    BotMemory memory;
    char ending[2048]; /* of the attempt, if it went no further */
} Player;

static volatile sig_atomic_t told_to_leave;

static void note_ending(Player *player, const Match *match)
{
    static const char *const outcomes[] = {"given up", "cleared", "wiped"};
    const World *world = match->settled;
    text_format(player->ending, sizeof player->ending, "%s %s;", player->attempt.text,
                outcomes[world->outcome]);
    for (int i = 0; i < HERO_COUNT + world->enemy_count; i++) {
        const HitInfo *death =
            i < HERO_COUNT ? &world->heroes[i].death : &world->enemies[i - HERO_COUNT].death;
        char text[64];
        text_format(text, sizeof text, " %s at %d by %d", i < HERO_COUNT ? HERO_NAMES[i] : "enemy",
                    death->tick, death->attack.owner.index);
        text_append(player->ending, sizeof player->ending, death->tick != 0 ? text : "");
    }
    text_append(player->ending, sizeof player->ending, "\n");
}

static void take_the_known_plan(const Player *player, Match *match)
{
    const RoomSet *set = match->def.set;
    const Path folder = player->endless ? path_join(CAMPAIGN, set->id) : (Path){TEST_SET};
    const Path room = path_join(folder.text, path_name(set->sources[match->run.room].name));
    KnownPlans known;
    const bool loaded = known_plans_load(&known, known_plans_path(room.text).text,
                                         match->world->room, NULL, &(Error){""});
    assert(loaded);
    *match_plan(match) = known.plans[0].plan;
}

static void notice_new_attempt(Player *player, Match *match)
{
    Error name;
    error_set(&name, "%s from tick %d: room %d", match->def.set->id, match->run.earlier_ticks,
              match->run.room + 1);
    if (player->game->scene == player->scene ||
        (strcmp(name.text, player->attempt.text) == 0 && match->world->tick > 0)) {
        return;
    }
    fputs(player->ending, stdout);
    fflush(stdout);
    player->ending[0] = '\0';
    player->scene = player->game->scene;
    player->attempt = name;
    player->memory = (BotMemory){0};
    if (net_driver_hosts(player->net)) {
        take_the_known_plan(player, match);
    }
}

static Command walk_to_the_exit(const World *world, HeroClass seat)
{
    int exit = 0;
    while (world->tiles[exit] != TILE_OPEN_EXIT) {
        exit++;
    }
    return command_walking_to(world, seat, cell_centre(room_cell(world->room, exit)));
}

static void step(Player *player, Match *match)
{
    const World *world = match->world;
    Command commands[HERO_COUNT] = {0};
    Command *command = &commands[player->seat];
    *command = world->outcome == OUTCOME_CLEARED ? walk_to_the_exit(world, player->seat)
                                                 : bot_command(match->bots, &player->memory, world,
                                                               match_plan(match), player->seat);
    const bool awaits_go = cues_awaits_next_go(&player->memory, world, player->seat) &&
                           world->tick == world->go_tick + BEAT_TICKS;
    if ((player->seat == HERO_ROGUE && world->tick == STAGING_TICKS) || awaits_go) {
        command->buttons |= button_bit(BUTTON_COUNTDOWN);
    }
    if (world->tick % STALEMATE_TICKS == STALEMATE_TICKS - 1) {
        command->buttons |= button_bit(BUTTON_RESET);
    }
    game_step(player->game, commands);
    note_ending(player, match);
}

static Path set_after(const Match *match)
{
    Listing sets;
    folder_list(CAMPAIGN, &sets, &(Error){""});
    int next = 0;
    for (int i = 0; match != NULL && i < sets.count - 1; i++) {
        next = strcmp(path_name(sets.paths[i].text), match->def.set->id) == 0 ? i + 1 : next;
    }
    const Path path = sets.paths[next];
    listing_free(&sets);
    return path;
}

static bool start_the_next_set(const Player *player, Error *err)
{
    Game *game = player->game;
    const Path path = player->endless ? set_after(game->play.match) : (Path){TEST_SET};
    Rulebook *book = rulebook_load(SOURCE_DIR "/assets/data", NULL, err);
    RoomSet *set = room_set_load(path.text, &book->rules, NULL, err);
    const bool started = game_start_set(game, book, set, ALL_HEROES);
    room_set_destroy(set);
    rulebook_destroy(book);
    return started;
}

static bool needs_a_set(const Player *player)
{
    const NetDriver *net = player->net;
    switch (net_driver_phase(net)) {
    case ONLINE_LOBBY:
        return roster_size(party_roster(net_driver_party(net))) == PARTY_SIZE;
    case ONLINE_PLAYING:
        return player->endless &&
               player->game->play.match->run.restarts >= RESTARTS_BEFORE_MOVING_ON &&
               player->game->play.match->world->tick > TICKS_PER_SECOND &&
               player->game->play.match->world->breach_tick == 0;
    case ONLINE_FINISHED:
        return player->endless;
    default:
        return false;
    }
}

static void tell_of_company(Player *player)
{
    const Party *party = net_driver_party(player->net);
    const bool together = party != NULL && party_state(party) != PARTY_SEARCHING &&
                          roster_humans(party_roster(party)) == ALL_HEROES;
    if (together != player->together) {
        fputs(together ? "Together.\n" : "Apart.\n", stderr);
    }
    player->together = together;
}

static bool run_frame(Player *player, Error *err)
{
    NetDriver *net = player->net;
    wall_sleep(0.004);
    game_update(player->game, wall_seconds());
    if (net_driver_phase(net) == ONLINE_FAILED) {
        *err = net_driver_status(net);
        return false;
    }
    tell_of_company(player);
    while (game_next_tick(player->game)) {
        notice_new_attempt(player, player->game->play.match);
        step(player, player->game->play.match);
    }
    const bool well =
        !net_driver_hosts(net) || !needs_a_set(player) || start_the_next_set(player, err);
    game_flush(player->game);
    return well;
}

static bool enter(Player *player, Error *err)
{
    SessionDef def = {.hosts = player->address == NULL,
                      .request = {.players = 1, .wishes = {player->seat}, .insists = true}};
    text_copy(def.request.name, PLAYER_NAME_SIZE, HERO_NAMES[player->seat]);
    if (player->address == NULL || invite_parse(player->address, &def.invite, err)) {
        player->net = net_driver_create(&def, wall_seconds(), err);
    }
    if (player->net != NULL) {
        player->game = game_create(&(GameDef){.driver = net_driver_base(player->net)});
        fprintf(stderr, "On UDP port %d.\n", session_port(net_driver_session(player->net)));
    }
    return player->net != NULL;
}

static bool leave_and_come_back(Player *player, Error *err)
{
    told_to_leave = 0;
    game_destroy(player->game);
    *player = (Player){player->seat, player->endless, .address = player->address};
    wall_sleep(ABSENCE_SECONDS);
    return enter(player, err);
}

static void tell_to_leave(int number)
{
    told_to_leave = 1;
}

static bool is_done(const Player *player)
{
    return !player->endless && net_driver_phase(player->net) == ONLINE_FINISHED;
}

static void linger(const Player *player)
{
    Party *party = player->net != NULL ? net_driver_party(player->net) : NULL;
    if (party != NULL) {
        for (party_mark(party); !party_has_delivered(party); wall_sleep(0.004)) {
            net_driver_mind_links(player->net, wall_seconds());
        }
    }
}

int main(int argc, char **argv)
{
    physics_silence_banner();
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = tell_to_leave}, NULL);
    Player player = {.seat = text_find(argv[2], HERO_NAMES, HERO_COUNT),
                     .endless = text_same(argv[1], "endless"),
                     .address = argc > 3 ? argv[3] : NULL};
    Error err;
    bool well = enter(&player, &err);
    while (well && !is_done(&player)) {
        well = told_to_leave ? leave_and_come_back(&player, &err) : run_frame(&player, &err);
    }
    linger(&player);
    fputs(well ? player.ending : err.text, stdout);
    game_destroy(player.game);
    return !well;
}
