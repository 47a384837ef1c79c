#include "audio/music.h"

#include <math.h>
#include <string.h>

#include "audio/vorbis_file.h"
#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"

static const struct {
    const char *name;
    int phrases; /* equal parts of its breach, each a place to come in */
} THEMES[MUSIC_THEME_COUNT] = {
    [MUSIC_WARD] = {"ward", 4},   [MUSIC_DEPTHS] = {"depths", 4},
    [MUSIC_HALLS] = {"halls", 4}, [MUSIC_EXPEDITION] = {"expedition", 4},
    [MUSIC_KING] = {"king", 6},   [MUSIC_ENDING] = {"ending", 1},
};

static const struct {
    const char *name;
    float fade_seconds; /* of the cross-fade into it */
} PACES[PACE_COUNT] = {
    [PACE_SILENT] = {.fade_seconds = 0.5F},
    [PACE_CALM] = {"calm", 1.5F},
    [PACE_BREACH] = {"breach", 0.04F},
};

typedef struct {
    OggVorbis_File *stream; /* NULL while it is closed */
    float fade;             /* 0..1; its sine is the level, so two that cross keep a steady power */
    int next_phrase;
} Tune;

struct Music {
    Path folder;
    Mood mood;
    Tune tunes[MUSIC_THEME_COUNT][PACE_COUNT];
};

Music *music_create(const char *folder)
{
    Music *music = NEW(Music, 1);
    music->folder = path_trim(folder);
    return music;
}

static void tune_close(Tune *tune)
{
    vorbis_file_close(tune->stream);
    tune->stream = NULL;
}

void music_destroy(Music *music)
{
    for (MusicTheme theme = 0; theme < MUSIC_THEME_COUNT && music != NULL; theme++) {
        for (Pace pace = 0; pace < PACE_COUNT; pace++) {
            tune_close(&music->tunes[theme][pace]);
        }
    }
    free(music);
}

static bool tune_open(Tune *tune, const char *path, Error *err)
{
    tune->stream = vorbis_file_open(path, err);
    if (tune->stream == NULL) {
        return false;
    }
    const vorbis_info *info = ov_info(tune->stream, 0);
    if (info->channels != 2 || info->rate != AUDIO_RATE_HZ) {
        tune_close(tune);
        return error_set(err, "%s: expected stereo at %d Hz", path, AUDIO_RATE_HZ);
    }
    return true;
}

/* A breach lasts seconds and is tried dozens of times, so each begins on another phrase. */
static void tune_cue_phrase(Tune *tune, int phrases)
{
    const ogg_int64_t start = ov_pcm_total(tune->stream, -1) * tune->next_phrase / phrases;
    ov_pcm_seek_lap(tune->stream, start);
    tune->next_phrase = (tune->next_phrase + 1) % phrases;
}

/* The present theme's stay open, so that its calm tune goes on from where a breach broke in. */
static void close_other_themes(Music *music)
{
    for (MusicTheme theme = 0; theme < MUSIC_THEME_COUNT; theme++) {
        for (Pace pace = 0; pace < PACE_COUNT && theme != music->mood.theme; pace++) {
            if (music->tunes[theme][pace].fade == 0) {
                tune_close(&music->tunes[theme][pace]);
            }
        }
    }
}

bool music_set_mood(Music *music, Mood mood, Error *err)
{
    const bool is_new = !mood_same(mood, music->mood);
    music->mood = mood;
    close_other_themes(music);
    if (mood.pace == PACE_SILENT) {
        return true;
    }
    Tune *tune = &music->tunes[mood.theme][mood.pace];
    const Path path = path_format("%s/%s_%s.ogg", music->folder.text, THEMES[mood.theme].name,
                                  PACES[mood.pace].name);
    if (tune->stream == NULL && !tune_open(tune, path.text, err)) {
        return false;
    }
    if (is_new && mood.pace == PACE_BREACH) {
        tune_cue_phrase(tune, THEMES[mood.theme].phrases);
    }
    return true;
}

/* Decodes up to `limit` frames and returns how many: none if the file is damaged. The seek that
 * laps blends the end into the start, where the codec's small errors would otherwise click. */
static int tune_read(Tune *tune, float ***channels, int limit)
{
    long count = ov_read_float(tune->stream, channels, limit, NULL);
    if (count == 0 && ov_pcm_seek_lap(tune->stream, 0) == 0) {
        count = ov_read_float(tune->stream, channels, limit, NULL);
    }
    return int_max((int)count, 0);
}

static void tune_mix(Tune *tune, AudioFrame *frames, int count, float fade_step)
{
    while (tune->stream != NULL && count > 0 && (tune->fade > 0 || fade_step > 0)) {
        float **channels = NULL;
        const int decoded = tune_read(tune, &channels, count);
        if (decoded == 0) {
            return;
        }
        for (int i = 0; i < decoded; i++) {
            tune->fade = (float)real_clamp(tune->fade + fade_step, 0, 1);
            const float level = tune->fade == 1 ? 1 : sinf(tune->fade * (float)PI / 2);
            frames[i].left += channels[0][i] * level;
            frames[i].right += channels[1][i] * level;
        }
        frames += decoded;
        count -= decoded;
    }
}

void music_read(Music *music, AudioFrame *frames, int count)
{
    memset(frames, 0, (size_t)count * sizeof *frames);
    const float step = 1 / (PACES[music->mood.pace].fade_seconds * AUDIO_RATE_HZ);
    for (MusicTheme theme = 0; theme < MUSIC_THEME_COUNT; theme++) {
        for (Pace pace = 0; pace < PACE_COUNT; pace++) {
            const bool is_wanted = mood_same((Mood){theme, pace}, music->mood);
            tune_mix(&music->tunes[theme][pace], frames, count, is_wanted ? step : -step);
        }
    }
}
