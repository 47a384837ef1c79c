/* Adds up the effects and the music. It knows no device and no clock, so the same calls give the
 * same samples in the game and in a clip. Start one from zero, with its music and gains set. */
#ifndef AUDIO_MIXER_H
#define AUDIO_MIXER_H

#include "audio/limiter.h"
#include "audio/music.h"
#include "audio/sound_bank.h"

enum { MIXER_CHANNEL_COUNT = 32 };

typedef struct {
    const Sound *sound; /* borrowed until it ends */
    double semitones, decibels;
    double pan;      /* from -1, left, to 1 */
    bool is_fanfare; /* it waits for any other to end, and the music makes way for it */
} EffectDef;

typedef struct {
    const Sound *sound; /* NULL while it is free */
    double position;    /* in its samples; below 0 while it waits */
    double stride;      /* samples for each frame */
    AudioFrame gains;
    bool is_fanfare;
} Channel;

typedef struct {
    Music *music; /* borrowed */
    float effects_gain, music_gain;
    Channel channels[MIXER_CHANNEL_COUNT];
    float duck; /* the share of the music's level that a fanfare has taken */
    Limiter limiter;
} Mixer;

/* With every channel busy, the effect that is nearest its end gives way. */
void mixer_play(Mixer *mixer, EffectDef effect);

/* Writes the next `count` frames, which must be a whole number of the limiter's blocks. */
void mixer_read(Mixer *mixer, AudioFrame *frames, int count);

#endif
