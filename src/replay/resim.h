/* One attempt of a current replay, simulated again from its inputs. Start from `(Resim){0}`. */
#ifndef REPLAY_RESIM_H
#define REPLAY_RESIM_H

#include "content/script.h"
#include "replay/batch_reader.h"
#include "replay/inputs.h"
#include "sim/snapshot.h"

typedef struct {
    const Replay *replay; /* borrowed */
    int attempt;
    World *world;
    InputReader inputs;  /* its `input` is the last tick's */
    BatchReader batches; /* at the batch that holds the next */
    int checked_tick;
} Resim;

/* Each returns false, saying where, if the inputs make no sense or lead to another state than the
 * one recorded. The world is there to be read all the same. */
bool resim_begin(Resim *resim, const Replay *replay, int attempt, Error *err);
bool resim_step(Resim *resim, Error *err);

bool resim_is_over(const Resim *resim);
void resim_free(Resim *resim);

/* A moment of a resimulation. Start from zero, and free its snapshot. */
typedef struct {
    Snapshot snapshot;
    int offset;  /* of the batch */
    size_t used; /* of its inputs */
    InputRow last;
    TickInput input; /* without claims */
    int checked_tick;
} Keyframe;

void resim_keep(const Resim *resim, Keyframe *keyframe);
/* The resimulation must be in the same attempt. */
bool resim_return(Resim *resim, const Keyframe *keyframe, Error *err);

bool input_is_offline(const TickInput *input);

/* The commands of an attempt that was played on one machine. On failure the script is empty. */
bool replay_to_script(const Replay *replay, int attempt, Script *script, Error *err);

#endif
