#include "audio/sound_bank.h"

#include "audio/sample_format.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"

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

static Sound sound_load(const char *path)
{
    Mix_Chunk *chunk = Mix_LoadWAV(path);
    if (chunk == NULL) {
        return (Sound){0};
    }
    const AudioFrame *frames = (const void *)chunk->abuf;
    const int count = (int)(chunk->alen / sizeof *frames);
    const Sound sound = {NEW(int16_t, count), count};
    for (int i = 0; i < count; i++) {
        const double level = real_clamp((frames[i].left + frames[i].right) / 2, -1, 1);
        sound.samples[i] = (int16_t)real_round(level * INT16_MAX);
    }
    Mix_FreeChunk(chunk);
    return sound;
}

Mix_Chunk sound_unfold(const Sound *sound)
{
    AudioFrame *frames = NEW(AudioFrame, sound->count);
    for (int i = 0; i < sound->count; i++) {
        const float level = (float)sound->samples[i] * (1.0F / INT16_MAX);
        frames[i] = (AudioFrame){level, level};
    }
    return (Mix_Chunk){.abuf = (Uint8 *)frames,
                       .alen = (Uint32)((size_t)sound->count * sizeof *frames),
                       .volume = MIX_MAX_VOLUME};
}

static const Sound *decoded(SoundBank *bank, int index)
{
    const char *path = bank->files.paths[index].text;
    Sound *sound = &bank->sounds[index];
    if (sound->samples == NULL && text_ends_with(path, ".ogg")) {
        *sound = sound_load(path);
    }
    return sound->count > 0 ? sound : NULL;
}

const Sound *sound_bank_get(SoundBank *bank, const char *name)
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
