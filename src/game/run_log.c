#include "game/run_log.h"

#include "base/text.h"

static void begin_attempt(RunLog *log, const Match *match, int set)
{
    World *world = match_opening_world(match);
    recorder_begin(log->recorder,
                   (Opening){set, match->run.room, match->def.party, match->run.fallen}, world);
    world_destroy(world);
}

void run_log_note(RunLog *log, const Match *match, int set, const TickInput *input)
{
    const World *world = match->settled;
    if (world->tick == 1) {
        begin_attempt(log, match, set);
    }
    recorder_step(log->recorder, input, world);
    log->breached = log->breached || world->breach_tick != 0 || world->outcome != OUTCOME_RUNNING ||
                    world_heroes_with(world, LIFE_DEAD) != match->run.fallen;
}

void run_log_flag(RunLog *log, ReplayFlag flag)
{
    if (log->recorder != NULL && (log->flags >> flag & 1) == 0) {
        log->flags |= 1U << flag;
        recorder_flag(log->recorder, flag);
    }
}

static void open_for(RunLog *log, const Match *match)
{
    if (log->recorder == NULL || match->attempts == 1) {
        RecorderDef def = {
            log->path, {.origin = log->origin}, match->def.book, match->def.set, .set_count = 1};
        text_copy(def.header.title, sizeof def.header.title, match->def.set->name);
        recorder_destroy(log->recorder);
        log->recorder = recorder_create(&def);
    }
}

static void stepped(void *log, const Match *match, const TickInput *input)
{
    if (match->settled->tick == 1) {
        open_for(log, match);
    }
    run_log_note(log, match, 0, input);
}

MatchWatcher run_log_watcher(RunLog *log)
{
    return (MatchWatcher){stepped, log};
}

bool run_log_finish(RunLog *log, const Match *match, Error *err)
{
    if (match->settled->tick == 0) {
        open_for(log, match);
        begin_attempt(log, match, 0);
    }
    return recorder_finish(log->recorder, err);
}
