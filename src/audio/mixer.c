#include "audio/mixer.h"

#include <math.h>

#include "base/maths.h"

/* What the far ear loses of a sound at the edge. Losing all of it is tiring on headphones. */
static const double PAN_DEPTH = 0.7;

/* A fanfare is in its own key, so the music drops 12 dB at once, and comes back in a second. */
static const float DUCK_DEPTH = 0.75F;
static const float DUCK_FALL = DUCK_DEPTH / (0.08F * AUDIO_RATE_HZ);
static const float DUCK_RISE = DUCK_DEPTH / AUDIO_RATE_HZ;

static double frames_left(const Channel *channel)
{
    return channel->sound == NULL ? 0
                                  : (channel->sound->count - channel->position) / channel->stride;
}

static double fanfare_frames_left(const Mixer *mixer)
{
    double longest = 0;
    for (int i = 0; i < MIXER_CHANNEL_COUNT; i++) {
        if (mixer->channels[i].is_fanfare) {
            longest = real_max(longest, frames_left(&mixer->channels[i]));
        }
    }
    return longest;
}

static Channel *channel_to_use(Mixer *mixer)
{
    Channel *best = &mixer->channels[0];
    for (int i = 1; i < MIXER_CHANNEL_COUNT; i++) {
        if (frames_left(&mixer->channels[i]) < frames_left(best)) {
            best = &mixer->channels[i];
        }
    }
    return best;
}

static bool is_playing(const Mixer *mixer, const Sound *sound)
{
    for (int i = 0; i < MIXER_CHANNEL_COUNT; i++) {
        if (mixer->channels[i].sound == sound) {
            return true;
        }
    }
    return false;
}

static float ear_gain(double decibels, double pan_away)
{
    return (float)(pow(10, decibels / 20) * (1 - PAN_DEPTH * real_clamp(pan_away, 0, 1)));
}

void mixer_play(Mixer *mixer, EffectDef effect)
{
    /* Or scrubbing over the King's fall would queue a dozen of them. */
    if (effect.is_fanfare && is_playing(mixer, effect.sound)) {
        return;
    }
    const double stride = exp2(effect.semitones / 12) * effect.sound->rate_hz / AUDIO_RATE_HZ;
    const double wait_frames = effect.is_fanfare ? fanfare_frames_left(mixer) : 0;
    *channel_to_use(mixer) = (Channel){
        effect.sound,
        .position = -wait_frames * stride,
        .stride = stride,
        .gains = {ear_gain(effect.decibels, effect.pan), ear_gain(effect.decibels, -effect.pan)},
        .is_fanfare = effect.is_fanfare,
    };
}

static float sample_of(const Sound *sound, int index)
{
    return index >= 0 && index < sound->count ? (float)sound->samples[index] / INT16_MAX : 0;
}

/* On a Catmull-Rom curve: straight lines between samples would dull and roughen the top end. */
static float sample_between(const Sound *sound, double position)
{
    const int index = real_floor(position);
    const float t = (float)(position - index);
    const float a = sample_of(sound, index - 1);
    const float b = sample_of(sound, index);
    const float c = sample_of(sound, index + 1);
    const float d = sample_of(sound, index + 2);
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

static void add_channel(Channel *channel, AudioFrame *frames, int count, float gain)
{
    for (int i = 0; i < count && channel->sound != NULL; i++) {
        const float sample = gain * sample_between(channel->sound, channel->position);
        frames[i].left += sample * channel->gains.left;
        frames[i].right += sample * channel->gains.right;
        channel->position += channel->stride;
        if (channel->position >= channel->sound->count) {
            channel->sound = NULL;
        }
    }
}

static void read_music(Mixer *mixer, AudioFrame *frames, int count)
{
    const bool makes_way = mixer->effects_gain > 0 && fanfare_frames_left(mixer) > 0;
    music_read(mixer->music, frames, count);
    for (int i = 0; i < count; i++) {
        const float duck = mixer->duck + (makes_way ? DUCK_FALL : -DUCK_RISE);
        mixer->duck = (float)real_clamp(duck, 0, DUCK_DEPTH);
        const float gain = mixer->music_gain * (1 - mixer->duck);
        frames[i] = (AudioFrame){frames[i].left * gain, frames[i].right * gain};
    }
}

void mixer_read(Mixer *mixer, AudioFrame *frames, int count)
{
    read_music(mixer, frames, count);
    for (int i = 0; i < MIXER_CHANNEL_COUNT; i++) {
        add_channel(&mixer->channels[i], frames, count, mixer->effects_gain);
    }
    limiter_apply(&mixer->limiter, frames, count);
}
