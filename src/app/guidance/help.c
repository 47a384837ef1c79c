#include "app/guidance/help.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "records/campaign.h"
#include "solver/rollout.h"

void help_free(Help *help)
{
    free(help->rooms);
    *help = (Help){0};
}

static uint64_t key_of(const Source *source)
{
    Hash hash = hash_start();
    hash_bytes(&hash, source->name, strlen(source->name));
    hash_bytes(&hash, source->text, strlen(source->text));
    return hash.value;
}

static void enter(Help *help, const Match *match)
{
    const uint64_t key = key_of(&match->def.set->sources[match->run.room]);
    if (help->room_count > 0 && help_here(help)->key == key) {
        return;
    }
    for (help->room = 0; help->room < help->room_count && help_here(help)->key != key;) {
        help->room++;
    }
    if (help->room == help->room_count) {
        help->rooms =
            memory_reserve(help->rooms, &help->room_capacity, ++help->room_count, sizeof(RoomHelp));
        help->rooms[help->room] = (RoomHelp){.key = key};
    }
    KnownPlans known;
    help->has_known = campaign_known_plans(match->def.set, match->run.room, &known);
    help->known = help->has_known ? known.plans[0].plan : (Plan){0};
    help->known_deaths = help->has_known ? known.plans[0].deaths : 0;
}

static bool follows_known_plan(const Help *help, const Game *game)
{
    return help->has_known && plan_same(match_plan(game->play.match), &help->known);
}

/* Online, a plan arrives a hero at a time. */
static bool shares_a_role(const Plan *plan, const Plan *known)
{
    FOR_EACH_HERO (seat) {
        if (!orders_are_empty(&known->orders[seat]) &&
            orders_same(&plan->orders[seat], &known->orders[seat])) {
            return true;
        }
    }
    return false;
}

/* The same room's, in the game that waits for practice to end; or NULL. */
static Plan *waiting_plan(const Help *help, const Game *game)
{
    Match *match = game->waiting.match;
    for (int room = 0; match != NULL && room < match->def.set->count; room++) {
        if (key_of(&match->def.set->sources[room]) == help_here(help)->key) {
            return &match->plans[room];
        }
    }
    return NULL;
}

static void mark_adoption(const Help *help, Game *game)
{
    game_flag(game, REPLAY_ASSISTED);
    if (waiting_plan(help, game) != NULL) {
        play_flag(&game->waiting, REPLAY_ASSISTED);
    }
}

/* What reaches a guest as an attempt begins is the host's saved plan, and no adoption. */
static void notice_adoption(Help *help, App *app, Game *game)
{
    const bool has_known_plan = follows_known_plan(help, game);
    if (has_known_plan && !help->had_known_plan && game_is_online(game) &&
        help_is_offered(help, game) &&
        (game_leads(game) || game->play.match->world->tick > help->scene_tick + TICKS_PER_SECOND)) {
        mark_adoption(help, game);
        toasts_add(&app->toasts, "A friend has adopted the known plan: the run is assisted",
                   COLOUR_GOLD);
    }
    help->had_known_plan = has_known_plan;
}

void help_follow(Help *help, App *app, Game *game)
{
    Match *match = game->play.match;
    if (match == NULL) {
        return;
    }
    const World *world = match->world;
    if (help->room_count == 0 || help->scene != game->scene) {
        if (help->is_failing && world->breach_tick == 0) {
            help->rooms[help->room].failures++;
        }
        help->scene = game->scene;
        help->scene_tick = world->tick;
        enter(help, match);
        help->had_known_plan = follows_known_plan(help, game);
    }
    help->is_failing = world->breach_tick != 0 &&
                       (world->outcome != OUTCOME_CLEARED || world->departure == DEPARTURE_RESET);
    RoomHelp *here = &help->rooms[help->room];
    if (!shares_a_role(match_plan(match), &help->known)) {
        here->own_plan = *match_plan(match);
    }
    notice_adoption(help, app, game);
    if (here->step != HELP_ROLE && here->step != HELP_PLAN) {
        return;
    }
    /* A timed run that has not asked for it stays unassisted. */
    if (game->mode == &PRACTICE_MODE || here->run_id == game->play.def.run_id) {
        game_flag(game, REPLAY_ASSISTED);
    } else {
        here->step = HELP_NUDGE;
    }
}

bool help_is_offered(const Help *help, const Game *game)
{
    return help->has_known &&
           (game->mode == &PRACTICE_MODE || help_here(help)->failures >= HELP_FAILURES);
}

HelpStep help_step(const Help *help, const Game *game)
{
    const HelpStep step = help_here(help)->step;
    /* Bots that follow it as an option of practice have not made it the player's own. */
    if (follows_known_plan(help, game) && (!game->play.def.known_plan || step == HELP_ADOPTED)) {
        return HELP_ADOPTED;
    }
    return step == HELP_ADOPTED ? HELP_NONE : step;
}

/* Fails if the room or the rules have changed so much that the plan no longer works. */
static bool find_nudge(Help *help, const World *world)
{
    Rollout *rollout = rollout_create(&(Problem){world->rules, world->room, .party = ALL_HEROES});
    const World *end = rollout_play(rollout, &help->known);
    help->has_known = end->outcome == OUTCOME_CLEARED &&
                      hero_set_size(world_heroes_with(end, LIFE_DEAD)) <= help->known_deaths;
    if (help->has_known) {
        help->rooms[help->room].nudge = nudge_from(end);
    }
    rollout_destroy(rollout);
    return help->has_known;
}

static void give_plan(Help *help, Game *game, const Plan *plan)
{
    Plan *waiting = waiting_plan(help, game);
    *match_plan(game->play.match) = game->play.def.known_plan ? help->known : *plan;
    if (waiting != NULL) {
        *waiting = *plan;
    }
    help->had_known_plan = follows_known_plan(help, game);
}

static void adopt(Help *help, App *app, Game *game)
{
    const Match *match = game->play.match;
    const Plan *waiting = waiting_plan(help, game);
    RoomHelp *here = &help->rooms[help->room];
    here->own_plan = *match_plan(game->play.match);
    /* The training yard keeps no plans. */
    here->has_saved_plan = !game->play.def.idle_bots;
    if (here->has_saved_plan) {
        here->saved_plan = profile_load_plan(&app->profile, match->def.set, match->run.room);
        profile_save_plan(&app->profile, match->def.set, match->run.room, &help->known);
    }
    if (game->play.def.known_plan) {
        here->own_plan = waiting != NULL ? *waiting : here->saved_plan;
    }
    give_plan(help, game, &help->known);
    mark_adoption(help, game);
}

static void drop(Help *help, App *app, Game *game)
{
    const Match *match = game->play.match;
    RoomHelp *here = &help->rooms[help->room];
    give_plan(help, game, plan_same(&here->own_plan, &help->known) ? &(Plan){0} : &here->own_plan);
    if (here->has_saved_plan) {
        profile_save_plan(&app->profile, match->def.set, match->run.room, &here->saved_plan);
    }
    here->has_saved_plan = false;
}

void help_advance(Help *help, App *app, Game *game, HeroClass asker)
{
    static const char *const NAMES[HELP_STEP_COUNT] = {"dropped", "nudge", "role", "plan",
                                                       "adopted"};
    RoomHelp *here = &help->rooms[help->room];
    const HelpStep next = (help_step(help, game) + 1) % HELP_STEP_COUNT;
    if (next == HELP_NUDGE && !find_nudge(help, game->play.match->world)) {
        toasts_add(&app->toasts, "The plan that was known for this room no longer works",
                   COLOUR_EMBER);
        return;
    }
    here->step = next;
    here->run_id = game->play.def.run_id;
    if (next == HELP_ROLE) {
        here->role = asker != NO_HERO ? asker : HERO_MAGE;
    } else if (next == HELP_ADOPTED) {
        adopt(help, app, game);
    } else if (next == HELP_NONE) {
        drop(help, app, game);
    }
    help_follow(help, app, game);
    app_log(app, "help %s", NAMES[next]);
}

void help_put_away(Help *help)
{
    help->rooms[help->room].step = HELP_NONE;
}
