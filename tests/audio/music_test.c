#include "audio/music.h"

#include "audio/vorbis_file.h"
#include "base/file.h"
#include "base/memory.h"
#include "support/check.h"

#define FOLDER SOURCE_DIR "/assets/music"

enum { SECOND = AUDIO_RATE_HZ };

static const Mood SILENCE = {MUSIC_WARD, PACE_SILENT};
static const Mood WARD_CALM = {MUSIC_WARD, PACE_CALM};
static const Mood WARD_BREACH = {MUSIC_WARD, PACE_BREACH};

static void set_mood(Music *music, Mood mood)
{
    Error err;
    if (!music_set_mood(music, mood, &err)) {
        fail_msg("%s", err.text);
    }
}

static Music *music_in(Mood mood)
{
    Music *music = music_create(FOLDER);
    set_mood(music, mood);
    return music;
}

/* The caller frees the result. */
static AudioFrame *listen(Music *music, int count)
{
    AudioFrame *frames = NEW(AudioFrame, count);
    music_read(music, frames, count);
    return frames;
}

static double level_of_next(Music *music, int count)
{
    AudioFrame *frames = listen(music, count);
    double power = 0;
    for (int i = 0; i < count; i++) {
        power += frames[i].left * frames[i].left;
    }
    free(frames);
    return sqrt(power / count);
}

/* How far it is from where the two frames before it were heading. */
static float kink_at(const AudioFrame *frame)
{
    return fabsf(frame[0].left - 2 * frame[-1].left + frame[-2].left) +
           fabsf(frame[0].right - 2 * frame[-1].right + frame[-2].right);
}

static void assert_loops(Mood mood, int length)
{
    Music *music = music_in(mood);
    AudioFrame *frames = listen(music, length + 3 * SECOND);
    const int faded_in = 2 * SECOND;
    assert_memory_equal(&frames[faded_in], &frames[length + faded_in], SECOND * sizeof *frames);

    float largest_before = 0;
    for (int i = length - SECOND / 100; i < length; i++) {
        largest_before = fmaxf(largest_before, kink_at(&frames[i]));
    }
    assert_true(kink_at(&frames[length]) < 1.5 * largest_before);
    free(frames);
    music_destroy(music);
}

static int frames_of(const char *theme, const char *pace)
{
    Error err;
    OggVorbis_File *stream =
        vorbis_file_open(path_format(FOLDER "/%s_%s.ogg", theme, pace).text, &err);
    assert_non_null(stream);
    const int count = (int)ov_pcm_total(stream, -1);
    vorbis_file_close(stream);
    return count;
}

static void five_minutes_of_tunes_each_loop_in_time_and_without_a_click(void **state)
{
    static const char *const NAMES[MUSIC_THEME_COUNT] = {"ward",       "depths", "halls",
                                                         "expedition", "king",   "ending"};
    int total = 0;
    for (MusicTheme theme = 0; theme < MUSIC_THEME_COUNT; theme++) {
        const Pace last = theme == MUSIC_ENDING ? PACE_CALM : PACE_BREACH;
        for (Pace pace = PACE_CALM; pace <= last; pace++) {
            const int length = frames_of(NAMES[theme], pace == PACE_CALM ? "calm" : "breach");
            assert_loops((Mood){theme, pace}, length);
            total += length;
        }
    }
    assert_true(total >= 5 * 60 * SECOND);
}

static void a_change_of_mood_cross_fades(void **state)
{
    Music *changed = music_in(WARD_BREACH);
    Music *steady = music_in(WARD_BREACH);
    Music *calm = music_in(mood_calm(MUSIC_DEPTHS));
    free(listen(changed, SECOND));
    free(listen(steady, SECOND));

    set_mood(changed, mood_calm(MUSIC_DEPTHS));
    const double breach_level = level_of_next(steady, SECOND / 20);
    assert_near(level_of_next(changed, SECOND / 20), breach_level, breach_level / 10);
    free(listen(changed, 2 * SECOND - SECOND / 20));
    free(listen(calm, 2 * SECOND));
    assert_near(level_of_next(changed, SECOND), level_of_next(calm, SECOND), 1e-9);

    set_mood(changed, SILENCE);
    assert_true(level_of_next(changed, SECOND) > 0.001);
    assert_near(level_of_next(changed, SECOND), 0, 0);
    music_destroy(changed);
    music_destroy(steady);
    music_destroy(calm);
}

static void a_calm_tune_goes_on_after_a_breach_and_does_not_start_over(void **state)
{
    Music *music = music_in(WARD_CALM);
    free(listen(music, 2 * SECOND));
    const double opening = level_of_next(music, SECOND);
    set_mood(music, WARD_BREACH);
    free(listen(music, SECOND / 2));
    set_mood(music, WARD_CALM);
    free(listen(music, 2 * SECOND));
    assert_true(level_of_next(music, SECOND) != opening);
    music_destroy(music);
}

static void in_every_theme_each_breach_breaks_loose_at_once_on_the_next_phrase(void **state)
{
    for (MusicTheme theme = 0; theme < MUSIC_ENDING; theme++) {
        const int phrases = theme == MUSIC_KING ? 6 : 4;
        Music *music = music_in(mood_calm(theme));
        double levels[7];
        for (int attempt = 0; attempt <= phrases; attempt++) {
            set_mood(music, (Mood){theme, PACE_BREACH});
            assert_true(level_of_next(music, SECOND / 10) > 0.04);
            levels[attempt] = level_of_next(music, SECOND / 10);
            set_mood(music, (Mood){theme, PACE_SILENT});
            free(listen(music, SECOND * 6 / 10));
        }
        assert_true(levels[1] != levels[0]);
        assert_near(levels[phrases], levels[0], 1e-9);
        music_destroy(music);
    }
}

static void a_missing_tune_is_named_when_it_is_wanted_and_is_silent(void **state)
{
    Error err;
    Music *music = music_create(SOURCE_DIR "/assets/sounds");
    set_mood(music, SILENCE);
    assert_false(music_set_mood(music, WARD_CALM, &err));
    assert_contains(err.text, "ward_calm.ogg");
    assert_near(level_of_next(music, SECOND), 0, 0);
    music_destroy(music);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(five_minutes_of_tunes_each_loop_in_time_and_without_a_click),
        cmocka_unit_test(a_change_of_mood_cross_fades),
        cmocka_unit_test(a_calm_tune_goes_on_after_a_breach_and_does_not_start_over),
        cmocka_unit_test(in_every_theme_each_breach_breaks_loose_at_once_on_the_next_phrase),
        cmocka_unit_test(a_missing_tune_is_named_when_it_is_wanted_and_is_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
