/* One attempt of a current replay, simulated again from its inputs. Start from `(Reel){0}`. */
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
    InputReader inputs; /* its `input` is the last tick's */
    Tape tape;          /* at the batch that holds the next */
    int checked_tick;
} Reel;

/* Each returns false, saying where, if the inputs make no sense or lead to another state than the
 * one recorded. The world is there to be read all the same. */
bool reel_begin(Reel *reel, const Replay *replay, int attempt, Error *err);
bool reel_step(Reel *reel, Error *err);

bool reel_is_over(const Reel *reel);
void reel_free(Reel *reel);

/* A moment of a reel. Start from zero, and free its snapshot. */
typedef struct {
    Snapshot snapshot;
    int offset;  /* of the batch */
    size_t used; /* of its inputs */
    InputRow last;
    TickInput input; /* without poses or claims */
    int checked_tick;
} Keyframe;

void reel_keep(const Reel *reel, Keyframe *keyframe);
/* The reel must be in the same attempt. */
bool reel_return(Reel *reel, const Keyframe *keyframe, Error *err);

bool input_is_offline(const TickInput *input);

/* The commands of an attempt that was played on one machine. On failure the script is empty. */
bool replay_to_script(const Replay *replay, int attempt, Script *script, Error *err);

#endif
