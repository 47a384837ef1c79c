#include "game/autopilot.h"

#include <time.h>

#include "base/memory.h"
#include "sim/actors/alert.h"
#include "sim/combat/hazard.h"
#include "sim/loot/gear.h"
#include "sim/loot/offer.h"
#include "solver/search.h"
#include "support/check.h"
#include "support/waypoint.h"

enum { PATIENCE_TICKS = 120 * TICKS_PER_SECOND, ROLLOUT_LIMIT = 1500 };

void autopilot_free(Autopilot *party)
{
    match_destroy(party->match);
    room_set_destroy(party->set);
    *party = (Autopilot){.expedition = party->expedition};
}

static void stepped(void *expedition, const Match *match, const TickInput *input)
{
    expedition_note(expedition, match, input);
}

Match *autopilot_match(Expedition *expedition, const RoomSet *set)
{
    const ExpeditionRun *run = &expedition->run;
    return match_create(&(MatchDef){expedition->book,
                                    set,
                                    ALL_HEROES,
                                    {.fallen = run->fallen, .earlier_ticks = run->ticks},
                                    .watcher = {stepped, expedition}});
}

void autopilot_enter(Autopilot *party)
{
    autopilot_free(party);
    while ((party->set = expedition_lead(party->expedition)) == NULL) {
        assert_string_equal(party->expedition->error.text, "");
        assert_int_equal(party->expedition->phase, EXPEDITION_BETWEEN);
        nanosleep(&(struct timespec){.tv_nsec = 2L * 1000 * 1000}, NULL);
    }
    party->match = autopilot_match(party->expedition, party->set);
}

static HeroSet living(const Autopilot *party)
{
    return world_heroes_with(party->match->world, LIFE_ALIVE);
}

static void step(Autopilot *party, TickInput input, HeroSet bots)
{
    if (party->match->world->tick > PATIENCE_TICKS) {
        fail_msg("stuck in %s: %s", party->set->name, party->set->sources[0].text);
    }
    match_step(party->match, &input, bots);
}

static bool goes_on(const Autopilot *party)
{
    return !run_attempt_is_over(party->match->world);
}

static void play_along(void *party, const TickInput *input)
{
    step(party, *input, 0);
}

/* The solver's search alone: measuring how forgiving the plan is would take ten times as long. */
static Plan first_clean_plan(const Problem *problem, const Source *room)
{
    Search *search = NEW(Search, 1);
    RoomInfo *info = room_info_create(problem);
    *search = (Search){.info = info, .workers = workers_create(problem, 1), .random = {1}};
    const Trial *best = NULL;
    while (best == NULL || (!trial_is_clean(best) && search->rollouts < ROLLOUT_LIMIT)) {
        search_round(search, ROLLOUT_LIMIT - search->rollouts);
        best = &archive_best(&search->archive, niche_by_outcome)->best;
    }
    if (!best->cleared) {
        fail_msg("no plan for %s", room->text);
    }
    const Plan plan = best->plan;
    workers_destroy(search->workers);
    room_info_destroy(info);
    free(search);
    return plan;
}

void autopilot_breach(Autopilot *party)
{
    const World *world = party->match->world;
    const Problem problem = {world->rules, world->room, .party = living(party)};
    const Plan plan = first_clean_plan(&problem, &party->set->sources[0]);
    Rollout *rollout = rollout_create(&problem);
    rollout_watch(rollout, play_along, party);
    rollout_play(rollout, &plan);
    rollout_destroy(rollout);
}

static Command towards(const World *world, PathFinder *finder, HeroClass seat, Vec2 goal)
{
    const Hero *hero = &world->heroes[seat];
    const CellKinds fire = world->outcome == OUTCOME_CLEARED ? 0 : TILE_BIT(TILE_FIRE);
    const PathQuery query = {world_shape_of(world, actor_hero(seat)), goal,
                             .solid = TILES_UNWALKABLE | fire};
    const Vec2 next = hero->life == LIFE_DEAD ? goal : path_next_waypoint(finder, world, &query);
    Command command = {0};
    command_set_move(&command, vec2_scale(vec2_sub(next, hero->at), 10));
    return command;
}

/* Spikes are stepped onto only as they go down. */
static bool must_wait(const World *world, const Hero *hero, const Command *command)
{
    const Vec2 ahead = vec2_along(hero->at, command_move(command), 0.15);
    return world->outcome != OUTCOME_CLEARED && world_tile(world, cell_at(ahead)) == TILE_SPIKES &&
           world_tile(world, cell_at(hero->at)) != TILE_SPIKES &&
           hazard_ticks_to_spikes(world) < world->rules->spike_down_ticks - 1;
}

/* Until all of them are there, or for as long as the room lasts if they are to `stay`. */
static void walk(Autopilot *party, HeroSet walkers, Vec2 goal, bool stay)
{
    const World *world = party->match->world;
    PathFinder *finder = path_finder_create(world->room);
    for (bool walking = true; (walking || stay) && goes_on(party);) {
        TickInput input = {0};
        walking = false;
        FOR_EACH_HERO (seat) {
            if (hero_in(walkers, seat) && !vec2_within(world->heroes[seat].at, goal, 0.3)) {
                const Command command = towards(world, finder, seat, goal);
                input.commands[seat] =
                    must_wait(world, &world->heroes[seat], &command) ? (Command){0} : command;
                walking = true;
            }
        }
        step(party, input, 0);
    }
    path_finder_destroy(finder);
}

void autopilot_walk(Autopilot *party, HeroClass hero, Vec2 goal)
{
    walk(party, hero_bit(hero), goal, false);
}

void autopilot_leave_by_exit(Autopilot *party)
{
    const Room *room = party->match->world->room;
    const uint8_t *exit = memchr(room->tiles, TILE_EXIT, (size_t)room->width * room->height);
    assert_non_null(exit);
    walk(party, ALL_HEROES, cell_centre(room_cell(room, (int)(exit - room->tiles))), true);
}

void autopilot_leave_by_gate(Autopilot *party, int gate)
{
    walk(party, ALL_HEROES, party->match->world->room->gates[gate].at, true);
}

void autopilot_shop(Autopilot *party, int reserve)
{
    const World *world = party->match->world;
    const Shop *shop = &world->room->shop;
    for (int shop_item = 0; shop_item < shop->item_count && living(party) != 0; shop_item++) {
        const HeroClass buyer = world_nearest_hero(world, shop->items[shop_item].at, living(party));
        const int price = shop->items[shop_item].price;
        if (price > 0 && price > purse_gold(world) - reserve) {
            continue;
        }
        autopilot_walk(party, buyer, shop->items[shop_item].at);
        TickInput input = {0};
        input.commands[buyer].buttons =
            offer_shop_item_at(world, buyer) == shop_item ? button_bit(BUTTON_ATTACK) : 0;
        step(party, input, 0);
        step(party, (TickInput){0}, 0);
        while (alert_is_up(world) && goes_on(party)) {
            step(party, (TickInput){0}, ALL_HEROES);
        }
    }
}
