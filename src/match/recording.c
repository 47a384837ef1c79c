#include "match/recording.h"

#include "base/text.h"

void recording_open_attempt(Recorder *recorder, const Match *match, int set)
{
    World *world = match_opening_world(match);
    recorder_begin(recorder, (Opening){set, match->run.room, match->def.party, match->run.fallen},
                   world);
    world_destroy(world);
}

static void begin_attempt(Recording *recording, const Match *match)
{
    if (recording->recorder == NULL || match->attempts == 1) {
        RecorderDef def = {recording->path,
                           {.origin = recording->origin},
                           match->def.book,
                           match->def.set,
                           .set_count = 1};
        text_copy(def.label.title, sizeof def.label.title, match->def.set->name);
        recorder_destroy(recording->recorder);
        recording->recorder = recorder_create(&def);
    }
    recording_open_attempt(recording->recorder, match, 0);
}

static void stepped(void *self, const Match *match, const TickInput *input)
{
    Recording *recording = self;
    if (match->world->tick == 1) {
        begin_attempt(recording, match);
    }
    recorder_step(recording->recorder, input, match->world);
}

MatchWatcher recording_watcher(Recording *recording)
{
    return (MatchWatcher){stepped, recording};
}

bool recording_finish(Recording *recording, const Match *match, Error *err)
{
    if (match->world->tick == 0) {
        begin_attempt(recording, match);
    }
    return recorder_finish(recording->recorder, err);
}
