/* Keeps a mix under full scale by turning it down just before it would clip. A mix that is
 * quiet enough passes unchanged, one block late. Start one with `(Limiter){0}`. */
#ifndef AUDIO_LIMITER_H
#define AUDIO_LIMITER_H

#include "audio/sample_format.h"

enum { LIMITER_BLOCK_FRAMES = 32 };
#define LIMITER_CEILING 0.89F /* -1 dB, as a device that resamples overshoots a little */

typedef struct {
    AudioFrame held[LIMITER_BLOCK_FRAMES];
    float cut; /* 0 leaves the level alone, 1 is silence */
} Limiter;

/* Works in place. `count` must be a whole number of blocks. */
void limiter_apply(Limiter *limiter, AudioFrame *frames, int count);

#endif
