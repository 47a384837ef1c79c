#include "replay/resim.h"

enum { FIRST_SIMULATION_WITH_ROLLBACK = 2 };

/* Compares the world with each batch that it has come to the end of, and reads on. */
static bool passes_checks(Resim *resim, Error *err)
{
    const AttemptSummary *stored = &resim->batches.batch.summary;
    while (stored->tick <= resim->world->tick) {
        const AttemptSummary computed = summary_of(resim->world);
        if (!summary_same(&computed, stored)) {
            return error_set(
                err,
                "%sthe inputs do not lead to the recorded state, between ticks %d and "
                "%d of attempt %d",
                resim->replay->header.simulation < SIMULATION_VERSION ? "older simulation: " : "",
                resim->checked_tick, stored->tick, resim->attempt + 1);
        }
        resim->checked_tick = stored->tick;
        if (batch_reader_is_over(&resim->batches)) {
            break;
        }
        if (!batch_reader_next(&resim->batches, err)) {
            return false;
        }
    }
    return true;
}

static bool fail_to_read(const Resim *resim, Error *err)
{
    return error_set(err, "the inputs make no sense after tick %d of attempt %d",
                     resim->world->tick, resim->attempt + 1);
}

bool resim_begin(Resim *resim, const Replay *replay, int attempt, Error *err)
{
    resim->replay = replay;
    resim->attempt = attempt;
    resim->checked_tick = 0;
    const bool found = batch_reader_begin(&resim->batches, replay, attempt, err);
    WorldDef def = replay_world_def(replay, attempt);
    Pings pings;
    const bool read =
        inputs_read_pings(&resim->inputs, &resim->batches.batch.inputs, def.room, &pings);
    def.pings = read ? &pings : NULL;
    world_destroy(resim->world);
    resim->world = world_create(&def);
    return found && (read ? passes_checks(resim, err) : fail_to_read(resim, err));
}

bool resim_step(Resim *resim, Error *err)
{
    const bool read =
        inputs_read(&resim->inputs, &resim->batches.batch.inputs, resim->world->tick + 1);
    if (resim->world->simulation < FIRST_SIMULATION_WITH_ROLLBACK &&
        !(read && input_is_offline(&resim->inputs.input))) {
        return error_set(err, "older simulation: attempt %d was played online", resim->attempt + 1);
    }
    if (!read) {
        return fail_to_read(resim, err);
    }
    world_step(resim->world, &resim->inputs.input);
    return passes_checks(resim, err);
}

bool resim_is_over(const Resim *resim)
{
    return resim->world->tick >= resim->replay->attempts[resim->attempt].end.tick;
}

void resim_free(Resim *resim)
{
    world_destroy(resim->world);
    input_reader_free(&resim->inputs);
    batch_reader_free(&resim->batches);
    *resim = (Resim){0};
}

void resim_keep(const Resim *resim, Keyframe *keyframe)
{
    snapshot_take(&keyframe->snapshot, resim->world);
    keyframe->offset = resim->batches.offset;
    keyframe->used = resim->batches.batch.inputs.used;
    keyframe->last = resim->inputs.last;
    keyframe->checked_tick = resim->checked_tick;
    keyframe->input = resim->inputs.input;
    keyframe->input.claim_count = 0;
}

bool resim_return(Resim *resim, const Keyframe *keyframe, Error *err)
{
    snapshot_restore(&keyframe->snapshot, resim->world);
    resim->inputs.last = keyframe->last;
    resim->inputs.input = keyframe->input;
    resim->checked_tick = keyframe->checked_tick;
    const bool found = batch_reader_return(&resim->batches, keyframe->offset, err);
    Wire *inputs = &resim->batches.batch.inputs;
    inputs->used = keyframe->used < inputs->size ? keyframe->used : inputs->size;
    return found;
}

bool input_is_offline(const TickInput *input)
{
    return input->authority.remote == 0 && !input->authority.guest &&
           input->authority.absent == 0 && input->claim_count == 0;
}

bool replay_to_script(const Replay *replay, int attempt, Script *script, Error *err)
{
    *script = (Script){.party = replay->attempts[attempt].opening.party};
    Resim resim = {0};
    bool sound = replay_is_current(replay, err) && resim_begin(&resim, replay, attempt, err);
    while (sound && !resim_is_over(&resim)) {
        sound = resim_step(&resim, err) &&
                (input_is_offline(&resim.inputs.input) ||
                 error_set(err, "attempt %d was played online, and a script cannot hold that",
                           attempt + 1));
        FOR_EACH_HERO (seat) {
            track_append(&script->tracks[seat], &resim.inputs.input.commands[seat],
                         hero_in(script->party, seat));
        }
    }
    resim_free(&resim);
    if (!sound) {
        script_free(script);
    }
    return sound;
}
