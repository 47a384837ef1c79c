#include "game/splice.h"

#include "base/memory.h"
#include "records/run.h"

/* A script does not say whose reset votes count, so that is taken from the old attempt. */
static void play(Recorder *recorder, Resim *old, const Script *script)
{
    const Opening opening = old->replay->attempts[old->attempt].opening;
    WorldDef def = replay_world_def(old->replay, old->attempt);
    def.pings = &old->world->pings;
    World *world = world_create(&def);
    recorder_begin(recorder, opening, world);
    const bool is_edited = script_length(script) != old->replay->attempts[old->attempt].end.tick;
    while (world->tick < script_length(script)) {
        if (!resim_is_over(old)) {
            resim_step(old, IGNORE_ERROR);
        }
        TickInput input = script_input(script, world->tick + 1);
        input.humans = old->inputs.input.humans;
        world_step(world, &input);
        recorder_step(recorder, &input, world);
        if (run_attempt_is_over(world) && (is_edited || !run_attempt_is_over(old->world))) {
            break;
        }
    }
    world_destroy(world);
}

static Recorder *recorder_like(const Replay *replay, const char *path)
{
    RoomSet *sets = NEW(RoomSet, replay->set_count);
    for (int i = 0; i < replay->set_count; i++) {
        sets[i] = *replay->sets[i];
    }
    RecorderDef def = {path, replay->header, replay->book, sets, replay->set_count};
    def.header.origin = ORIGIN_SCRIPT;
    Recorder *recorder = recorder_create(&def);
    free(sets);
    return recorder;
}

bool splice_script(const Replay *replay, int attempt, const Script *script, const char *path,
                   Error *err)
{
    if ((script->party & ~replay->attempts[attempt].opening.party) != 0) {
        return error_set(err, "the script names a class that is not in attempt %d", attempt + 1);
    }
    const bool is_new = !file_exists(path);
    Recorder *recorder = recorder_like(replay, path);
    Resim old = {0};
    bool sound = true;
    for (int i = 0; i < replay->attempt_count && sound; i++) {
        Script kept;
        sound = replay_to_script(replay, i, &kept, err) && resim_begin(&old, replay, i, err);
        if (sound) {
            play(recorder, &old, i == attempt ? script : &kept);
        }
        script_free(&kept);
    }
    resim_free(&old);
    sound = sound && recorder_finish(recorder, err);
    recorder_destroy(recorder);
    if (!sound && is_new) {
        remove(path);
    }
    return sound;
}
