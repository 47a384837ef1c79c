#include "audio/sound_bank.h"

#include "audio/vorbis_file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

enum { SAMPLE_LIMIT = 1 << 22 }; /* over a minute */

bool sound_bank_open(SoundBank *bank, const char *folder, Error *err)
{
    *bank = (SoundBank){0};
    if (!folder_list(folder, &bank->files, err)) {
        return false;
    }
    bank->sounds = NEW(Sound, bank->files.count);
    return true;
}

void sound_bank_close(SoundBank *bank)
{
    for (int i = 0; i < bank->files.count; i++) {
        free(bank->sounds[i].samples);
    }
    free(bank->sounds);
    listing_free(&bank->files);
}

static int16_t mono_sample(float *const *channels, int channel_count, int index)
{
    double sum = 0;
    for (int i = 0; i < channel_count; i++) {
        sum += channels[i][index];
    }
    return (int16_t)real_round(real_clamp(sum / channel_count, -1, 1) * INT16_MAX);
}

/* As much of it as can be decoded. */
static Sound sound_load(const char *path)
{
    Error err;
    OggVorbis_File *stream = vorbis_file_open(path, &err);
    if (stream == NULL) {
        return (Sound){0};
    }
    const vorbis_info *info = ov_info(stream, 0);
    const int total = (int)real_clamp((double)ov_pcm_total(stream, 0), 0, SAMPLE_LIMIT);
    Sound sound = {NEW(int16_t, total), .rate_hz = (int)info->rate};
    for (long count = 1; count > 0 && sound.count < total;) {
        float **channels = NULL;
        count = ov_read_float(stream, &channels, total - sound.count, NULL);
        for (int i = 0; i < count; i++) {
            sound.samples[sound.count++] = mono_sample(channels, info->channels, i);
        }
    }
    vorbis_file_close(stream);
    return sound;
}

static Sound *decoded(SoundBank *bank, int index)
{
    const char *path = bank->files.paths[index].text;
    Sound *sound = &bank->sounds[index];
    if (sound->samples == NULL && text_ends_with(path, ".ogg")) {
        *sound = sound_load(path);
    }
    return sound->count > 0 ? sound : NULL;
}

Sound *sound_bank_get(SoundBank *bank, const char *name)
{
    const Path wanted = path_format("%s.ogg", name);
    for (int i = 0; i < bank->files.count; i++) {
        if (text_same(path_name(bank->files.paths[i].text), wanted.text)) {
            return decoded(bank, i);
        }
    }
    return NULL;
}

bool sound_bank_warm(SoundBank *bank)
{
    if (bank->warmed == bank->files.count) {
        return false;
    }
    decoded(bank, bank->warmed++);
    return true;
}
