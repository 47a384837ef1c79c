#include "game/match.h"

#include <assert.h>

#include "base/memory.h"
#include "bot/cue.h"
#include "sim/actors/alert.h"
#include "sim/snapshot.h"

Match *match_create(const MatchDef *def)
{
    Match *match = NEW(Match, 1);
    match->def = *def;
    match_begin(match, &def->run);
    return match;
}

static void destroy_worlds(Match *match)
{
    world_destroy(match->def.online ? match->settled : NULL);
    world_destroy(match->world);
}

void match_destroy(Match *match)
{
    if (match != NULL) {
        bots_destroy(match->bots);
        destroy_worlds(match);
        free(match);
    }
}

World *match_opening_world(const Match *match)
{
    const Run *run = &match->run;
    return world_create(&(WorldDef){&match->def.book->rules, match->def.set->rooms[run->room],
                                    match->def.party, run->fallen,
                                    .pings = &match->pings[run->room]});
}

void match_begin(Match *match, const Run *run)
{
    assert(run->room < match->def.set->count);
    const Rules *rules = &match->def.book->rules;
    const Room *room = match->def.set->rooms[run->room];
    if (match->world != NULL) {
        match->pings[match->run.room] = match->world->pings;
    }
    if (match->world == NULL || match->world->room != room) {
        bots_destroy(match->bots);
        match->bots = bots_create(rules, room);
    }
    destroy_worlds(match);
    match->run = *run;
    match->world = match_opening_world(match);
    match->settled = match->def.online ? match_opening_world(match) : match->world;
    match->attempts++;
    match->shown.is_on = false;
    match->memory = (BotMemory){0};
    if (match->def.sloppy_bots) {
        match_seed_bots(match, match->attempts);
    }
}

void match_seed_bots(Match *match, int seed)
{
    match->memory.sloppiness = sloppiness_practised((uint64_t)seed);
}

Match match_fork(const Match *match)
{
    Match fork = *match;
    fork.def.watcher = (MatchWatcher){0};
    fork.def.online = false;
    fork.world = fork.settled = match_opening_world(match);
    snapshot_copy(fork.world, match->world);
    return fork;
}

void match_fork_free(Match *fork)
{
    world_destroy(fork->world);
}

HeroSet match_active_bots(const Match *match, HeroSet seats)
{
    FOR_EACH_HERO (seat) {
        if (match->def.idle_bots && orders_are_empty(&match->plans[match->run.room].orders[seat])) {
            seats &= ~hero_bit(seat);
        }
    }
    return seats & match->def.party;
}

static void note_go_spots(Match *match)
{
    const World *world = match->world;
    GoSpots *spots = &match->go_spots[match->run.room];
    if (world->tick + 1 == world->go_tick && !alert_is_up(world) && world->enemies_left > 0) {
        spots->are_known = true;
        FOR_EACH_HERO (seat) {
            spots->at[seat] = world->heroes[seat].at;
        }
    }
}

void match_think(Match *match, TickInput *input, HeroSet bots)
{
    note_go_spots(match);
    cues_watch(&match->memory, match->world, match_plan(match));
    bots = match_active_bots(match, bots);
    FOR_EACH_HERO_IN (seat, bots) {
        Command command =
            bot_command(match->bots, &match->memory, match->world, match_plan(match), seat);
        command.buttons |= input->commands[seat].buttons & SIGNAL_BUTTONS;
        input->commands[seat] = hero_in(input->authority.remote, seat) ? (Command){0} : command;
    }
}

void match_tell_watcher(const Match *match, const TickInput *input)
{
    if (match->def.watcher.stepped != NULL) {
        match->def.watcher.stepped(match->def.watcher.self, match, input);
    }
}

void match_step(Match *match, TickInput *input, HeroSet bots)
{
    match_think(match, input, bots);
    world_step(match->world, input);
    match_tell_watcher(match, input);
}

bool match_is_planning(const Match *match)
{
    return match->world->outcome == OUTCOME_RUNNING &&
           !cues_have_begun(&match->memory, match->world);
}

int match_run_ticks(const Match *match)
{
    return run_ticks(&match->run, match->world, match->def.set->count);
}
