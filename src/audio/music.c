#include "audio/music.h"

#include <math.h>
#include <stdatomic.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"

typedef struct {
    const char *file;
    float fade_seconds; /* of the cross-fade into this mood */
    int phrases;        /* equal parts, each a place to come in; with none, the tune resumes */
} MoodDef;

static const MoodDef MOODS[MOOD_COUNT] = {
    [MOOD_SILENT] = {.fade_seconds = 0.5F},
    [MOOD_CALM] = {.file = "calm.ogg", .fade_seconds = 1.5F},
    [MOOD_BREACH] = {.file = "breach.ogg", .fade_seconds = 0.04F, .phrases = 4},
};

typedef struct {
    OggVorbis_File stream;
    float fade; /* 0..1; its sine is the level, so two that cross keep a steady power */
    int next_phrase;
} Tune;

struct Music {
    _Atomic Mood wanted;
    _Atomic float gain;
    Mood playing;
    Tune tunes[MOOD_COUNT];
};

static bool tune_open(Tune *tune, const char *path, Error *err)
{
    if (ov_fopen(path, &tune->stream) != 0) {
        return error_set(err, "%s: missing, or not an Ogg Vorbis file", path);
    }
    const vorbis_info *info = ov_info(&tune->stream, 0);
    if (info->channels != 2 || info->rate != AUDIO_RATE_HZ || ov_streams(&tune->stream) != 1) {
        return error_set(err, "%s: expected one stereo stream at %d Hz", path, AUDIO_RATE_HZ);
    }
    return true;
}

Music *music_open(const char *folder, Error *err)
{
    Music *music = NEW(Music, 1);
    music->gain = 1;
    for (Mood mood = MOOD_CALM; mood < MOOD_COUNT; mood++) {
        const Path path = path_join(folder, MOODS[mood].file);
        if (!tune_open(&music->tunes[mood], path.text, err)) {
            music_close(music);
            return NULL;
        }
    }
    return music;
}

void music_close(Music *music)
{
    if (music == NULL) {
        return;
    }
    for (Mood mood = MOOD_CALM; mood < MOOD_COUNT; mood++) {
        ov_clear(&music->tunes[mood].stream);
    }
    free(music);
}

void music_set_mood(Music *music, Mood mood)
{
    music->wanted = mood;
}

void music_set_gain(Music *music, float gain)
{
    music->gain = gain;
}

/* A breach lasts seconds and is tried dozens of times, so each begins on another phrase. */
static void tune_cue_phrase(Tune *tune, int phrases)
{
    const ogg_int64_t start = ov_pcm_total(&tune->stream, -1) * tune->next_phrase / phrases;
    ov_pcm_seek_lap(&tune->stream, start);
    tune->next_phrase = (tune->next_phrase + 1) % phrases;
}

/* Decodes up to `limit` frames and returns how many: none if the file is damaged. The seek that
 * laps blends the end into the start, where the codec's small errors would otherwise click. */
static int tune_read(Tune *tune, float ***channels, int limit)
{
    long count = ov_read_float(&tune->stream, channels, limit, NULL);
    if (count == 0 && ov_pcm_seek_lap(&tune->stream, 0) == 0) {
        count = ov_read_float(&tune->stream, channels, limit, NULL);
    }
    return int_max((int)count, 0);
}

static void tune_mix(Tune *tune, AudioFrame *frames, int count, float fade_step, float gain)
{
    while (count > 0 && (tune->fade > 0 || fade_step > 0)) {
        float **channels = NULL;
        const int decoded = tune_read(tune, &channels, count);
        if (decoded == 0) {
            return;
        }
        for (int i = 0; i < decoded; i++) {
            tune->fade = (float)real_clamp(tune->fade + fade_step, 0, 1);
            const float level = gain * sinf(tune->fade * (float)PI / 2);
            frames[i].left += channels[0][i] * level;
            frames[i].right += channels[1][i] * level;
        }
        frames += decoded;
        count -= decoded;
    }
}

void music_mix(Music *music, AudioFrame *frames, int count)
{
    const Mood wanted = music->wanted;
    const MoodDef *def = &MOODS[wanted];
    if (wanted != music->playing && def->phrases > 0) {
        tune_cue_phrase(&music->tunes[wanted], def->phrases);
    }
    music->playing = wanted;

    const float step = 1 / (def->fade_seconds * AUDIO_RATE_HZ);
    for (Mood mood = MOOD_CALM; mood < MOOD_COUNT; mood++) {
        tune_mix(&music->tunes[mood], frames, count, mood == wanted ? step : -step, music->gain);
    }
}
