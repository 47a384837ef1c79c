#include "replay/replay.h"

#include "base/memory.h"
#include "base/text.h"
#include "replay/scan.h"
#include "replay/track_reader.h"

static void tell_good_part(Replay *replay)
{
    const Error cause = replay->damage;
    error_set(&replay->damage, "%s; it is good up to tick %d of attempt %d", cause.text,
              replay->attempts[replay->attempt_count - 1].end.tick, replay->attempt_count);
}

/* Takes over the spool. */
static Replay *replay_open(const char *name, const Spool *spool, Error *err)
{
    Replay *replay = NEW(Replay, 1);
    text_copy(replay->name.text, sizeof replay->name.text, name);
    replay->spool = *spool;
    replay->ghost = NEW(TrackReader, 1);
    replay->whole = replay_scan(replay, &replay->damage);
    error_wrap(&replay->damage, "%s", name);
    /* An attempt whose first second is lost has nothing to show. */
    while (replay->attempt_count > 0 &&
           replay->attempts[replay->attempt_count - 1].stop_offset == 0) {
        replay->attempt_count--;
        if (replay->whole) {
            replay->whole = error_set(&replay->damage, "%s: its last attempt is empty", name);
        }
    }
    if (replay->attempt_count == 0) {
        *err = replay->damage;
        replay_destroy(replay);
        return NULL;
    }
    if (replay->whole) {
        replay->damage.text[0] = '\0';
    } else {
        tell_good_part(replay);
    }
    return replay;
}

Replay *replay_parse(const char *name, const uint8_t *bytes, size_t size, Error *err)
{
    Spool spool = {0};
    bytes_append(&spool.rest, bytes, size);
    return replay_open(name, &spool, err);
}

Replay *replay_load(const char *path, Error *err)
{
    Spool spool;
    return spool_load(&spool, path, err) ? replay_open(path, &spool, err) : NULL;
}

Replay *replay_of_recorder(Recorder *recorder, Error *err)
{
    const Spool *theirs = recorder_spool(recorder);
    Spool spool = {theirs->path, .stored = theirs->stored};
    bytes_append(&spool.rest, theirs->rest.data, (size_t)theirs->rest.size);
    return replay_open("this run", &spool, err);
}

void replay_destroy(Replay *replay)
{
    if (replay == NULL) {
        return;
    }
    track_reader_free(replay->ghost);
    free(replay->ghost);
    free(replay->marks);
    free(replay->deaths);
    bytes_free(&replay->spool.rest);
    for (int i = 0; i < replay->set_count; i++) {
        room_set_destroy(replay->sets[i]);
    }
    rulebook_destroy(replay->book);
    free(replay->attempts);
    free(replay);
}

bool replay_is_current(const Replay *replay, Error *err)
{
    const int simulation = replay->header.simulation;
    return simulation_is_compatible(simulation) ||
           error_set(err, "%s simulation: recorded with simulation %d, and this release runs %d",
                     simulation < SIMULATION_VERSION ? "older" : "newer", simulation,
                     SIMULATION_VERSION);
}

const Room *replay_room(const Replay *replay, int attempt)
{
    const Opening *opening = &replay->attempts[attempt].opening;
    return replay->sets[opening->set]->rooms[opening->room];
}

const Source *replay_room_source(const Replay *replay, int attempt)
{
    const Opening *opening = &replay->attempts[attempt].opening;
    return &replay->sets[opening->set]->sources[opening->room];
}

WorldDef replay_world_def(const Replay *replay, int attempt)
{
    const Opening *opening = &replay->attempts[attempt].opening;
    return (WorldDef){.rules = &replay->book->rules,
                      .room = replay_room(replay, attempt),
                      .party = opening->party,
                      .fallen = opening->fallen,
                      .simulation = replay->attempts[attempt].simulation};
}

bool replay_hero_pose(const Replay *replay, int attempt, HeroClass seat, double tick, Pose *pose)
{
    TrackReader *ghost = replay->ghost;
    if (ghost->batches.replay == NULL || ghost->attempt != attempt ||
        ghost->cursor.tick > tick + TRACK_STRIDE_TICKS) {
        track_reader_begin(ghost, replay, attempt);
    }
    return track_reader_pose(ghost, actor_hero(seat), tick, pose);
}

int replay_attempt_at(const Replay *replay, int position)
{
    int attempt = replay->attempt_count - 1;
    while (attempt > 0 && replay->attempts[attempt].start >= position) {
        attempt--;
    }
    return attempt;
}

int replay_best_attempt(const Replay *replay)
{
    for (int attempt = replay->attempt_count - 1; attempt >= 0; attempt--) {
        if (replay->attempts[attempt].end.outcome == OUTCOME_CLEARED) {
            return attempt;
        }
    }
    return replay->attempt_count - 1;
}
