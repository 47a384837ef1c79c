/* Keeps a frequent sound from wearing thin: each play is a little higher or lower, and louder or
 * softer, than the one before. */
#ifndef AUDIO_VARIATION_H
#define AUDIO_VARIATION_H

#include "base/random.h"

typedef struct {
    double semitones, decibels;
} Variation;

/* How to play the named sound this time. `last_take` is that sound's own, and starts at 0. */
Variation variation_next(const char *sound, int *last_take, Random *random);

#endif
