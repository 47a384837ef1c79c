#include "audio/audio.h"

#include <SDL.h>
#include <assert.h>

#include "audio/mixer.h"
#include "audio/variation.h"
#include "base/maths.h"
#include "base/memory.h"

enum { BUFFER_FRAMES = AUDIO_BUFFER_FRAMES };
static_assert(BUFFER_FRAMES % LIMITER_BLOCK_FRAMES == 0, "the mixer makes whole blocks");
static_assert(AUDIO_TICK_FRAMES % LIMITER_BLOCK_FRAMES == 0, "the mixer makes whole blocks");

struct Audio {
    SDL_AudioDeviceID device; /* 0 offline */
    Mixer mixer;              /* the device's thread reads it, so hold its lock */
    SoundBank bank;
    Random random;
    Mood mood;
    double view_left, view_right;
};

static void lock(const Audio *audio)
{
    if (audio->device != 0) {
        SDL_LockAudioDevice(audio->device);
    }
}

static void unlock(const Audio *audio)
{
    if (audio->device != 0) {
        SDL_UnlockAudioDevice(audio->device);
    }
}

Audio *audio_open_offline(const char *data_folder, Error *err)
{
    Audio *audio = NEW(Audio, 1);
    audio->mixer = (Mixer){music_create(path_join(data_folder, "assets/music").text),
                           .effects_gain = 1, .music_gain = 1};
    if (!sound_bank_open(&audio->bank, path_join(data_folder, "assets/sounds").text, err)) {
        audio_close(audio);
        return NULL;
    }
    return audio;
}

void audio_read_tick(Audio *audio, AudioFrame frames[AUDIO_TICK_FRAMES])
{
    assert(audio->device == 0);
    mixer_read(&audio->mixer, frames, AUDIO_TICK_FRAMES);
}

/* Runs on the device's thread. */
static void fill_buffer(void *mixer, Uint8 *bytes, int size)
{
    mixer_read(mixer, (void *)bytes, size / (int)sizeof(AudioFrame));
}

static bool open_device(Audio *audio, Error *err)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return error_set(err, "no audio device (%s)", SDL_GetError());
    }
    const SDL_AudioSpec format = {.freq = AUDIO_RATE_HZ,
                                  .format = AUDIO_F32SYS,
                                  .channels = 2,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill_buffer,
                                  .userdata = &audio->mixer};
    /* No change of format is allowed: SDL converts the finished mix for the device. */
    audio->device = SDL_OpenAudioDevice(NULL, false, &format, NULL, 0);
    if (audio->device == 0) {
        error_set(err, "no audio device (%s)", SDL_GetError());
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    SDL_PauseAudioDevice(audio->device, false);
    return true;
}

Audio *audio_open(const char *data_folder, Error *err)
{
    Audio *audio = audio_open_offline(data_folder, err);
    if (audio == NULL || !open_device(audio, err)) {
        error_wrap(err, "playing without sound");
        audio_close(audio);
        return NULL;
    }
    return audio;
}

void audio_close(Audio *audio)
{
    if (audio == NULL) {
        return;
    }
    if (audio->device != 0) {
        SDL_CloseAudioDevice(audio->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    sound_bank_close(&audio->bank);
    music_destroy(audio->mixer.music);
    free(audio);
}

/* The ear hears ratios, so a straight line would crowd every change into the bottom end. */
static float gain_of(int percent)
{
    const float share = (float)int_clamp(percent, 0, 100) / 100;
    return share * share;
}

void audio_set_volumes(Audio *audio, int effects_percent, int music_percent)
{
    if (audio != NULL) {
        lock(audio);
        audio->mixer.effects_gain = gain_of(effects_percent);
        audio->mixer.music_gain = gain_of(music_percent);
        unlock(audio);
    }
}

bool audio_set_mood(Audio *audio, Mood mood, Error *err)
{
    if (audio == NULL || mood_same(mood, audio->mood)) {
        return true;
    }
    audio->mood = mood;
    lock(audio);
    const bool has_tune = music_set_mood(audio->mixer.music, mood, err);
    unlock(audio);
    return has_tune;
}

bool audio_warm(Audio *audio)
{
    return audio != NULL && sound_bank_warm(&audio->bank);
}

void audio_set_view(Audio *audio, double left, double right)
{
    if (audio != NULL) {
        audio->view_left = left;
        audio->view_right = right;
    }
}

/* Returns false if there is no such sound. */
static bool play(Audio *audio, const char *name, double semitones, double pan)
{
    Sound *sound = sound_bank_get(&audio->bank, name);
    if (sound == NULL) {
        return false;
    }
    const Variation variation = variation_next(name, &sound->last_take, &audio->random);
    lock(audio);
    mixer_play(&audio->mixer, (EffectDef){sound, semitones + variation.semitones,
                                          variation.decibels, pan, cue_is_fanfare(name)});
    unlock(audio);
    return true;
}

static double pan_of(const Audio *audio, const Room *room, double x)
{
    const bool has_view = audio->view_right > audio->view_left;
    const double left = has_view ? audio->view_left : 0;
    const double right = has_view ? audio->view_right : room->width;
    return 2 * (x - left) / (right - left) - 1;
}

void audio_play_events(Audio *audio, const World *world)
{
    if (audio == NULL) {
        return;
    }
    const SoundCueList cues = cues_of_step(world);
    for (int i = 0; i < cues.count; i++) {
        const SoundCue *cue = &cues.items[i];
        const double pan = cue->placed ? pan_of(audio, world->room, cue->x) : 0;
        if (!play(audio, cue->sound, cue->semitones, pan)) {
            play(audio, cue->fallback, cue->semitones, pan);
        }
    }
}

void audio_play(Audio *audio, UiSound sound)
{
    if (audio != NULL) {
        play(audio, cue_ui_sound(sound), 0, 0);
    }
}
