#include "game/race_ghost.h"

#include <string.h>

#include "game/run_log.h"

enum { LONGEST_STAGING_TICKS = 20 * TICKS_PER_SECOND, LONGEST_TICKS = 180 * TICKS_PER_SECOND };

int race_ghost_attempt_in(const Replay *replay, const Room *room)
{
    for (int attempt = replay->attempt_count - 1; attempt >= 0; attempt--) {
        const Room *theirs = replay_room(replay, attempt);
        if (replay->attempts[attempt].end.outcome == OUTCOME_CLEARED &&
            strcmp(theirs->name, room->name) == 0 && theirs->width == room->width &&
            theirs->height == room->height) {
            return attempt;
        }
    }
    return -1;
}

Replay *race_ghost_of_plan(const Rulebook *book, const RoomSet *set, int room, const Plan *plan)
{
    RunLog log = {0};
    Match *match = match_create(
        &(MatchDef){book, set, ALL_HEROES, .run.room = room, .watcher = run_log_watcher(&log)});
    const World *world = match->world;
    *match_plan(match) = *plan;
    while (world->outcome == OUTCOME_RUNNING && world->tick < LONGEST_TICKS) {
        TickInput input = {0};
        match_step(match, &input, ALL_HEROES);
        if (match->memory.go_tick == 0 && (world->tick >= LONGEST_STAGING_TICKS ||
                                           bots_in_place(&match->memory, world, ALL_HEROES))) {
            match->memory.go_tick = world->tick + 1;
        }
    }
    Replay *replay = replay_of_recorder(log.recorder, IGNORE_ERROR);
    recorder_destroy(log.recorder);
    match_destroy(match);
    return replay;
}
