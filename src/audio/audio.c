#include "audio/audio.h"

#include <SDL.h>

#include "audio/limiter.h"
#include "audio/sound_bank.h"
#include "base/maths.h"
#include "base/memory.h"

enum {
    VOICE_COUNT = 32,
    BUFFER_FRAMES = 8 * LIMITER_BLOCK_FRAMES, /* 11 ms, under a tick */
};

/* What the far ear loses of a sound at the edge. Losing all of it is tiring on headphones. */
static const double PAN_DEPTH = 0.7;

struct Audio {
    SoundBank bank;
    Mix_Chunk voices[VOICE_COUNT]; /* what each last played */
    Music *music;
    Limiter limiter; /* the mixer's thread has this to itself */
    double view_left, view_right;
};

/* Runs on the mixer's thread, once the effects are in `bytes`. */
static void finish_mix(void *context, Uint8 *bytes, int size)
{
    Audio *audio = context;
    AudioFrame *frames = (void *)bytes;
    const int count = size / (int)sizeof *frames;
    music_mix(audio->music, frames, count);
    limiter_apply(&audio->limiter, frames, count);
}

static bool open_files(Audio *audio, const char *data_folder, Error *err)
{
    const Path sounds = path_join(data_folder, "assets/sounds");
    const Path tunes = path_join(data_folder, "assets/music");
    audio->music = music_open(tunes.text, err);
    return audio->music != NULL && sound_bank_open(&audio->bank, sounds.text, err);
}

static bool open_device(Audio *audio, Error *err)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return error_set(err, "no audio device (%s)", SDL_GetError());
    }
    /* No change of format is allowed: SDL converts the finished mix for the device. */
    if (Mix_OpenAudioDevice(AUDIO_RATE_HZ, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        error_set(err, "no audio device (%s)", SDL_GetError());
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    Mix_AllocateChannels(VOICE_COUNT);
    Mix_SetPostMix(finish_mix, audio);
    return true;
}

static void release(Audio *audio)
{
    for (int i = 0; i < VOICE_COUNT; i++) {
        free(audio->voices[i].abuf);
    }
    sound_bank_close(&audio->bank);
    music_close(audio->music);
    free(audio);
}

Audio *audio_open(const char *data_folder, Error *err)
{
    Audio *audio = NEW(Audio, 1);
    if (!open_files(audio, data_folder, err) || !open_device(audio, err)) {
        error_wrap(err, "playing without sound");
        release(audio);
        return NULL;
    }
    return audio;
}

void audio_close(Audio *audio)
{
    if (audio == NULL) {
        return;
    }
    Mix_SetPostMix(NULL, NULL);
    Mix_HaltChannel(-1);
    release(audio);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

/* The ear hears ratios, so a straight line would crowd every change into the bottom end. */
static double gain_of(int percent)
{
    const double share = int_clamp(percent, 0, 100) / 100.0;
    return share * share;
}

void audio_set_volumes(Audio *audio, int effects_percent, int music_percent)
{
    if (audio != NULL) {
        Mix_Volume(-1, (int)ceil(gain_of(effects_percent) * MIX_MAX_VOLUME));
        music_set_gain(audio->music, (float)gain_of(music_percent));
    }
}

void audio_set_mood(Audio *audio, Mood mood)
{
    if (audio != NULL) {
        music_set_mood(audio->music, mood);
    }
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

static Uint8 ear_level(double pan_away)
{
    return (Uint8)real_round(UINT8_MAX * (1 - PAN_DEPTH * real_clamp(pan_away, 0, 1)));
}

/* `pan` runs from -1, left, to 1. With every voice busy, the oldest gives way. */
static void play(Audio *audio, const Sound *sound, double pan)
{
    if (sound == NULL) {
        return;
    }
    int voice = Mix_GroupAvailable(-1);
    if (voice < 0) {
        voice = int_max(Mix_GroupOldest(-1), 0);
    }
    Mix_HaltChannel(voice); /* first, as a voice that stops forgets its panning */
    free(audio->voices[voice].abuf);
    audio->voices[voice] = sound_unfold(sound);
    Mix_SetPanning(voice, ear_level(pan), ear_level(-pan));
    Mix_PlayChannel(voice, &audio->voices[voice], 0);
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
        const Sound *sound = sound_bank_get(&audio->bank, cue->sound);
        play(audio, sound != NULL ? sound : sound_bank_get(&audio->bank, cue->fallback),
             cue->placed ? pan_of(audio, world->room, cue->x) : 0);
    }
}

void audio_play(Audio *audio, UiSound sound)
{
    if (audio != NULL) {
        play(audio, sound_bank_get(&audio->bank, cue_ui_sound(sound)), 0);
    }
}
