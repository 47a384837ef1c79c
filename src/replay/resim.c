#include "replay/resim.h"

static const ReplayAttempt *attempt_of(const Reel *reel)
{
    return &reel->replay->attempts[reel->attempt];
}

/* Compares the world with each batch that it has come to the end of, and reads on. */
static bool passes_checks(Reel *reel, Error *err)
{
    const Tally *stored = &reel->tape.batch.tally;
    while (stored->tick <= reel->world->tick) {
        const Tally computed = tally_of(reel->world);
        if (!tally_same(&computed, stored)) {
            return error_set(
                err,
                "%sthe inputs do not lead to the recorded state, between ticks %d and "
                "%d of attempt %d",
                reel->replay->label.simulation < SIMULATION_VERSION ? "older simulation: " : "",
                reel->checked_tick, stored->tick, reel->attempt + 1);
        }
        reel->checked_tick = stored->tick;
        if (tape_is_over(&reel->tape)) {
            break;
        }
        if (!tape_next(&reel->tape, err)) {
            return false;
        }
    }
    return true;
}

static bool fail_to_read(const Reel *reel, Error *err)
{
    return error_set(err, "the inputs make no sense after tick %d of attempt %d", reel->world->tick,
                     reel->attempt + 1);
}

bool reel_begin(Reel *reel, const Replay *replay, int attempt, Error *err)
{
    reel->replay = replay;
    reel->attempt = attempt;
    reel->checked_tick = 0;
    const bool found = tape_begin(&reel->tape, replay, attempt, err);
    WorldDef def = replay_world_def(replay, attempt);
    Marks marks;
    const bool read = inputs_read_marks(&reel->inputs, &reel->tape.batch.inputs, def.room, &marks);
    def.marks = read ? &marks : NULL;
    world_destroy(reel->world);
    reel->world = world_create(&def);
    return found && (read ? passes_checks(reel, err) : fail_to_read(reel, err));
}

bool reel_step(Reel *reel, Error *err)
{
    if (!inputs_read(&reel->inputs, &reel->tape.batch.inputs)) {
        return fail_to_read(reel, err);
    }
    world_step(reel->world, &reel->inputs.input);
    return passes_checks(reel, err);
}

bool reel_is_over(const Reel *reel)
{
    return reel->world->tick >= attempt_of(reel)->end.tick;
}

void reel_free(Reel *reel)
{
    world_destroy(reel->world);
    input_reader_free(&reel->inputs);
    tape_free(&reel->tape);
    *reel = (Reel){0};
}

void reel_keep(const Reel *reel, Keyframe *keyframe)
{
    snapshot_take(&keyframe->snapshot, reel->world);
    keyframe->offset = reel->tape.offset;
    keyframe->used = reel->tape.batch.inputs.used;
    keyframe->last = reel->inputs.last;
    keyframe->checked_tick = reel->checked_tick;
    keyframe->input = reel->inputs.input;
    keyframe->input.pose_count = keyframe->input.claim_count = 0;
}

bool reel_return(Reel *reel, const Keyframe *keyframe, Error *err)
{
    snapshot_restore(&keyframe->snapshot, reel->world);
    reel->inputs.last = keyframe->last;
    reel->inputs.input = keyframe->input;
    reel->checked_tick = keyframe->checked_tick;
    const bool found = tape_return(&reel->tape, keyframe->offset, err);
    Wire *inputs = &reel->tape.batch.inputs;
    inputs->used = keyframe->used < inputs->size ? keyframe->used : inputs->size;
    return found;
}

bool input_is_offline(const TickInput *input)
{
    return input->authority.remote == 0 && !input->authority.guest &&
           input->authority.grace_ticks == 0 && input->pose_count == 0 && input->claim_count == 0;
}

bool replay_to_script(const Replay *replay, int attempt, Script *script, Error *err)
{
    *script = (Script){.party = replay->attempts[attempt].opening.party};
    Reel reel = {0};
    bool sound = replay_is_current(replay, err) && reel_begin(&reel, replay, attempt, err);
    while (sound && !reel_is_over(&reel)) {
        sound = reel_step(&reel, err) &&
                (input_is_offline(&reel.inputs.input) ||
                 error_set(err, "attempt %d was played online, so it lacks the other peers' inputs",
                           attempt + 1));
        FOR_EACH_HERO (seat) {
            track_append(&script->tracks[seat], &reel.inputs.input.commands[seat],
                         hero_in(script->party, seat));
        }
    }
    reel_free(&reel);
    if (!sound) {
        script_free(script);
    }
    return sound;
}
