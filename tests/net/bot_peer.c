/* One player of the first set, as a process: `bot_peer CLASS` hosts, and `bot_peer CLASS ADDRESS`
 * joins. A bot works this machine's controls, seeing only this machine's world, and follows the
 * host's plan. It prints how each attempt ended, for comparing with the other peers. */
#include <stdio.h>

#include "base/text.h"
#include "bot/plan_file.h"
#include "match/online.h"
#include "net/wall_clock.h"
#include "physics/physics.h"
#include "sim/path.h"

#define FIRST_SET SOURCE_DIR "/rooms/campaign/01-gatehouse"

enum { STAGING_TICKS = 4 * TICKS_PER_SECOND, STALEMATE_TICKS = 30 * TICKS_PER_SECOND };

typedef struct {
    HeroClass seat;
    Online *online;
    Rulebook *book; /* the host's, as are the set and the plans */
    RoomSet *set;
    Plan plans[SET_ROOM_CAPACITY];
    int attempt;
    BotMemory memory;
    char ending[2048]; /* of the attempt, if it went no further */
} Player;

static void note_ending(Player *player, const Match *match)
{
    static const char *const outcomes[] = {"given up", "cleared", "wiped"};
    const World *world = match->world;
    text_format(player->ending, sizeof player->ending, "room %d %s;", match->run.room + 1,
                outcomes[world->outcome]);
    for (int i = 0; i < HERO_COUNT + world->enemy_count; i++) {
        const Blow *death =
            i < HERO_COUNT ? &world->heroes[i].death : &world->enemies[i - HERO_COUNT].death;
        char text[64];
        text_format(text, sizeof text, " %s at %d by %d", i < HERO_COUNT ? HERO_NAMES[i] : "enemy",
                    death->stamp.tick, death->attack.owner.index);
        text_append(player->ending, sizeof player->ending, death->stamp.tick != 0 ? text : "");
    }
    text_append(player->ending, sizeof player->ending, "\n");
}

static void notice_new_attempt(Player *player, Match *match)
{
    if (match->attempts == player->attempt) {
        return;
    }
    fputs(player->ending, stdout);
    player->attempt = match->attempts;
    player->memory = (BotMemory){0};
    if (player->set != NULL) {
        *match_plan(match) = player->plans[match->run.room];
    }
}

static Command walk_to_the_exit(const World *world, HeroClass seat)
{
    int exit = 0;
    while (world->tiles[exit] != TILE_OPEN_EXIT) {
        exit++;
    }
    const PathQuery query = {world_shape_of(world, actor_hero(seat)),
                             cell_centre(room_cell(world->room, exit)), .solid = TILES_UNWALKABLE};
    PathFinder *finder = path_finder_create(world->room);
    Command command = {0};
    command_set_move(&command,
                     vec2_towards(query.walker.centre, path_next_waypoint(finder, world, &query)));
    path_finder_destroy(finder);
    return command;
}

static void step(Player *player, Match *match)
{
    const World *world = match->world;
    Command commands[HERO_COUNT] = {0};
    Command *command = &commands[player->seat];
    *command = world->outcome == OUTCOME_CLEARED ? walk_to_the_exit(world, player->seat)
                                                 : bot_command(match->bots, &player->memory, world,
                                                               match_plan(match), player->seat);
    if (player->seat == HERO_ROGUE && world->tick == STAGING_TICKS) {
        command->buttons |= button_bit(BUTTON_COUNTDOWN);
    }
    if (world->tick == STALEMATE_TICKS) {
        command->buttons |= button_bit(BUTTON_RESET);
    }
    online_step(player->online, commands);
    note_ending(player, match);
}

static bool run_frame(Player *player, Error *err)
{
    Online *online = player->online;
    wall_sleep(0.004);
    online_update(online, wall_seconds());
    if (online_phase(online) == ONLINE_FAILED) {
        *err = online_status(online);
        return false;
    }
    if (player->set != NULL && online_phase(online) == ONLINE_LOBBY &&
        roster_size(party_roster(online_party(online))) == PARTY_SIZE &&
        !online_start(online, &(MatchDef){player->book, player->set, .party = ALL_HEROES}, err)) {
        return false;
    }
    Match *match = online_match(online);
    if (match != NULL) {
        notice_new_attempt(player, match);
    }
    while (match != NULL && online_tick_is_due(online)) {
        step(player, match);
    }
    online_flush(online);
    return true;
}

static bool load_the_set(Player *player, Error *err)
{
    player->book = rulebook_load(SOURCE_DIR "/assets/data", NULL, err);
    if (player->book != NULL) {
        player->set = room_set_load(FIRST_SET, &player->book->rules, NULL, err);
    }
    for (int i = 0; player->set != NULL && i < player->set->count; i++) {
        KnownPlans known;
        const Path path = known_plans_path(player->set->sources[i].name);
        if (!known_plans_load(&known, path.text, player->set->rooms[i], NULL, err)) {
            return false;
        }
        player->plans[i] = known.plans[0].plan;
    }
    return player->set != NULL;
}

static bool enter(Player *player, const char *address, Error *err)
{
    OnlineDef def = {
        .session = {.hosts = address == NULL,
                    .application = {.players = 1, .wishes = {player->seat}, .insists = true}}};
    if (address != NULL ? invite_parse(address, &def.session.invite, err)
                        : load_the_set(player, err)) {
        player->online = online_create(&def, wall_seconds(), err);
    }
    if (player->online != NULL) {
        fprintf(stderr, "On UDP port %d.\n", session_port(online_session(player->online)));
    }
    return player->online != NULL;
}

int main(int argc, char **argv)
{
    physics_silence_banner();
    Player player = {.seat = text_find(argv[1], HERO_NAMES, HERO_COUNT)};
    Error err;
    bool well = enter(&player, argc > 2 ? argv[2] : NULL, &err);
    while (well && (online_phase(player.online) != ONLINE_FINISHED ||
                    !party_is_settled(online_party(player.online)))) {
        well = run_frame(&player, &err);
    }
    fputs(well ? player.ending : err.text, stdout);
    online_destroy(player.online);
    room_set_destroy(player.set);
    rulebook_destroy(player.book);
    return !well;
}
