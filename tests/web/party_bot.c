/* A player for the browser checks, as a process or in a page, whose hero a bot works from this
 * machine. It prints how each room ended.
 *
 *     party_bot CLASS LINK
 *     party_bot CLASS PAGE_FOLDER OWN_FOLDER PEERS GAME...
 *
 * The second hosts, prints its link, and plays each game once that many are in: a room for one try
 * by its known plan, a folder of rooms to its end, or "expedition". In a folder of rooms it stands
 * still, and leaves the work to others. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/wall_clock.h"
#include "bot/plan_file.h"
#include "game/drivers/net_driver.h"
#include "game/modes/expedition_mode.h"
#include "physics/physics.h"
#include "support/waypoint.h"

#ifdef __EMSCRIPTEN__
#include "base/page.h"
#endif

enum { COUNT_TICK = 4 * TICKS_PER_SECOND, TRY_TICKS = 25 * TICKS_PER_SECOND, SEED = 4711 };
static const double FRAME_SECONDS = 0.008, INTERVAL_SECONDS = 1;

typedef struct {
    HeroClass seat;
    Game *game;
    NetDriver *net; /* its driver */
    int scene;
    bool has_told;

    /* A host's. */
    GameOwner owner;
    int peers;
    bool were_all_in;
    char **games;        /* those to come, up to a NULL */
    const char *current; /* NULL before the first */
    double next_at;      /* 0 while the current one lasts */
} Player;

static void no_plans_to_load(void *self, Match *match)
{
}

static void no_plans_to_save(void *self, const Match *match)
{
}

static bool is_one_try(const Player *player)
{
    return player->current != NULL && file_is_regular(player->current);
}

static void begin_room(Player *player, Match *match)
{
    KnownPlans known;
    player->scene = player->game->scene;
    player->has_told = false;
    if (is_one_try(player) && known_plans_load(&known, known_plans_path(player->current).text,
                                               match->world->room, NULL, IGNORE_ERROR)) {
        *match_plan(match) = known.plans[0].plan;
    }
}

static void tell_ending(Player *player, const Match *match)
{
    static const char *const OUTCOMES[] = {"undecided", "cleared", "wiped"};
    const World *world = match->settled;
    const bool is_late = match->def.set->count == 1 && world->tick > TRY_TICKS;
    if (player->has_told || world->enemy_count == 0 ||
        (world->outcome == OUTCOME_RUNNING && !is_late)) {
        return;
    }
    player->has_told = true;
    printf("%s with %d dead: %s\n", OUTCOMES[world->outcome],
           hero_set_size(world_heroes_with(world, LIFE_DEAD)), world->room->name);
    if (is_one_try(player) && player->next_at == 0) {
        player->next_at = wall_seconds() + INTERVAL_SECONDS;
    }
}

static void step(Player *player, Match *match)
{
    const World *world = match->world;
    Command commands[HERO_COUNT] = {0};
    Command *command = &commands[player->seat];
    bool is_own = true;
    if (world->enemy_count == 0) {
        *command = command_walking_to(world, player->seat, world->room->gates[0].at);
    } else if (player->game->mode == &EXPEDITION_MODE && world->breach_tick == 0 &&
               world->tick > 2 * COUNT_TICK) { /* With no plan, bots wait for someone to go in. */
        *command = command_walking_to(world, player->seat, world->enemies[0].at);
    } else if (match->def.set->count == 1) {
        is_own = net_driver_hosts(player->net) && world->tick == COUNT_TICK;
        command->buttons = button_bit(BUTTON_COUNTDOWN);
    }
    game_step(player->game, is_own ? commands : NULL);
    tell_ending(player, match);
}

static void start_next_game(Player *player)
{
    const Rulebook *book = player->owner.book;
    player->current = *player->games++;
    player->next_at = 0;
    if (player->current == NULL) {
        game_destroy(player->game);
        exit(0);
    }
    if (strcmp(player->current, "expedition") == 0) {
        game_set_out(player->game, &(ExpeditionChoice){EXPEDITION_CASTLE, .seed = SEED});
    } else {
        RoomSet *set = room_set_load(player->current, &book->rules, NULL, IGNORE_ERROR);
        game_start_set(player->game, book, set, ALL_HEROES);
        room_set_destroy(set);
    }
}

static void lead(Player *player)
{
    const bool are_all_in =
        roster_size(party_roster(net_driver_party(player->net))) == player->peers;
    if (player->were_all_in && !are_all_in) {
        puts("Apart.");
    }
    player->were_all_in = are_all_in;
    const bool is_over =
        player->current == NULL
            ? are_all_in
            : net_driver_phase(player->net) == ONLINE_FINISHED && !player->game->is_setting_out;
    if (is_over && player->next_at == 0) {
        player->next_at = wall_seconds() + INTERVAL_SECONDS;
    } else if (player->next_at != 0 && wall_seconds() > player->next_at) {
        start_next_game(player);
    }
}

static double run_frame(void *context)
{
    Player *player = context;
    Game *game = player->game;
    game_update(game, wall_seconds());
    game->seats = net_driver_seats(player->net);
    while (game_next_tick(game)) {
        if (game->scene != player->scene) {
            begin_room(player, game->play.match);
        }
        step(player, game->play.match);
    }
    if (player->games != NULL && net_driver_hosts(player->net)) {
        lead(player);
    }
    game_flush(game);
    return FRAME_SECONDS;
}

int main(int argc, char **argv)
{
    static const Campaign NO_ROOMS;
    physics_silence_banner();
    setvbuf(stdout, NULL, _IOLBF, 0);
    Player *player = NEW(Player, 1);
    player->seat = text_find(argv[1], HERO_NAMES, HERO_COUNT);
    SessionDef def = {.hosts = argc > 3, .request = {.players = 1, .wishes = {player->seat}}};
    text_copy(def.request.name, PLAYER_NAME_SIZE, argv[1]);
    Error err;
    if (def.hosts) {
        def.takes_browsers = true;
        def.web_folder = argv[2];
        player->owner =
            (GameOwner){argv[1],         argv[3],
                        SOURCE_DIR,      rulebook_load(SOURCE_DIR "/assets/data", NULL, &err),
                        &NO_ROOMS,       .load_plans = no_plans_to_load,
                        no_plans_to_save};
        player->peers = (int)strtol(argv[4], NULL, 10);
        player->games = argv + 5;
    }
    if (def.hosts || invite_parse(argv[2], &def.invite, &err)) {
        player->net = net_driver_create(&def, wall_seconds(), &err);
    }
    if (player->net == NULL) {
        puts(err.text);
        free(player);
        return 1;
    }
    player->game = game_create(
        &(GameDef){net_driver_base(player->net), .owner = def.hosts ? &player->owner : NULL});
    if (def.hosts) {
        const Invite invite = session_invite(net_driver_session(player->net));
        printf("Invite: %s\n", invite_text(&invite).text);
    }
#ifdef __EMSCRIPTEN__
    page_run_frames(run_frame, player);
#else
    for (;;) {
        wall_sleep(run_frame(player));
    }
#endif
}
