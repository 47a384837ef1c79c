#include "game/race_ghost.h"

#include <string.h>

#include "game/bot_play.h"
#include "game/run_log.h"

enum { LONGEST_TICKS = 180 * TICKS_PER_SECOND };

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
        bot_play_step(match, 0);
    }
    Replay *replay = replay_of_recorder(log.recorder, IGNORE_ERROR);
    recorder_destroy(log.recorder);
    match_destroy(match);
    return replay;
}
