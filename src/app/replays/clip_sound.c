#include "app/replays/clip_sound.h"

#include <SDL_endian.h>
#include <assert.h>

#include "base/text.h"

static_assert(AUDIO_RATE_HZ == 48000, "CLIP_SOUND_FORMAT names the rate");

enum { FADE_OUT_TICKS = 6 }; /* or the music would end on a click */

bool clip_sound_open(ClipSound *sound, const char *path, const char *data_folder, Error *err)
{
    *sound = (ClipSound){.audio = audio_open_offline(data_folder, err)};
    if (sound->audio == NULL) {
        return false;
    }
    sound->file = fopen(path, "wb");
    if (sound->file == NULL) {
        return error_set(err, "%s cannot be written.", path);
    }
    text_copy(sound->path.text, sizeof sound->path.text, path);
    return true;
}

void clip_sound_close(ClipSound *sound)
{
    audio_close(sound->audio);
    if (sound->file != NULL) {
        fclose(sound->file);
    }
    if (sound->path.text[0] != '\0') {
        remove(sound->path.text);
    }
}

static Uint16 stored_sample(double level)
{
    return SDL_SwapLE16((Uint16)real_round(level * INT16_MAX));
}

/* `ticks_left` counts this one. */
static bool write_tick(ClipSound *sound, int ticks_left)
{
    AudioFrame frames[AUDIO_TICK_FRAMES];
    Uint16 samples[AUDIO_TICK_FRAMES][2];
    audio_read_tick(sound->audio, frames);
    for (int i = 0; i < AUDIO_TICK_FRAMES; i++) {
        const double fade =
            real_min((ticks_left - (double)i / AUDIO_TICK_FRAMES) / FADE_OUT_TICKS, 1);
        samples[i][0] = stored_sample(frames[i].left * fade);
        samples[i][1] = stored_sample(frames[i].right * fade);
    }
    return fwrite(samples, sizeof samples, 1, sound->file) == 1;
}

void clip_sound_continue(ClipSound *sound, ReplayView *replay_view, int last)
{
    Error no_tune; /* the clip is still worth having */
    audio_set_mood(sound->audio, mood_of(playback_world(replay_view->playback)), &no_tune);
    const int ticks_to_come = last - playback_position(replay_view->playback);
    const bool written = write_tick(sound, ticks_to_come + 1);
    if (written && ticks_to_come > 0) {
        replay_view_step(replay_view, sound->audio);
        return;
    }
    sound->is_whole = fclose(sound->file) == 0 && written;
    sound->file = NULL;
}
