#include "game/match.h"

#include <assert.h>

#include "base/memory.h"
#include "bot/cue.h"

Match *match_create(const MatchDef *def)
{
    Match *match = NEW(Match, 1);
    match->def = *def;
    match_begin(match, &def->run);
    return match;
}

void match_destroy(Match *match)
{
    if (match != NULL) {
        bots_destroy(match->bots);
        world_destroy(match->world);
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
    world_destroy(match->world);
    match->run = *run;
    match->world = match_opening_world(match);
    match->attempts++;
    match->memory = (BotMemory){0};
    if (match->def.sloppy_bots) {
        match->memory.sloppiness = sloppiness_human((uint64_t)match->attempts);
    }
}

void match_step(Match *match, TickInput *input, HeroSet bots)
{
    const Plan *plan = match_plan(match);
    cues_watch(&match->memory, match->world, plan);
    FOR_EACH_HERO (seat) {
        if (hero_in(bots & match->def.party, seat)) {
            const bool idles = match->def.idle_bots && orders_are_empty(&plan->orders[seat]);
            input->commands[seat] =
                idles ? (Command){0}
                      : bot_command(match->bots, &match->memory, match->world, plan, seat);
        }
    }
    world_step(match->world, input);
    if (match->def.watcher.stepped != NULL) {
        match->def.watcher.stepped(match->def.watcher.self, match, input);
    }
}

int match_run_ticks(const Match *match)
{
    return run_ticks(&match->run, match->world, match->def.set->count);
}
