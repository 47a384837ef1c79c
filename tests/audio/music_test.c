#include "audio/music.h"

#include "base/memory.h"
#include "support/check.h"

enum {
    SECOND = AUDIO_RATE_HZ,
    CALM_FRAMES = 16 * 6 * SECOND * 4 / 10, /* bars, steps and their length, as in the score */
    BREACH_FRAMES = 16 * 16 * SECOND / 10,
};

static Music *music_in(Mood mood)
{
    Error err;
    Music *music = music_open(SOURCE_DIR "/assets/music", &err);
    assert_non_null(music);
    music_set_mood(music, mood);
    return music;
}

/* The caller frees the result. */
static AudioFrame *listen(Music *music, int count)
{
    AudioFrame *frames = NEW(AudioFrame, count);
    music_mix(music, frames, count);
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

static float step_at(const AudioFrame *frame)
{
    return fabsf(frame[0].left - frame[-1].left) + fabsf(frame[0].right - frame[-1].right);
}

static void assert_loops(Mood mood, int length)
{
    Music *music = music_in(mood);
    AudioFrame *frames = listen(music, length + 3 * SECOND);
    const int faded_in = 2 * SECOND;
    assert_memory_equal(&frames[faded_in], &frames[length + faded_in], SECOND * sizeof *frames);

    float largest_before = 0;
    for (int i = length - SECOND / 100; i < length; i++) {
        largest_before = fmaxf(largest_before, step_at(&frames[i]));
    }
    assert_true(step_at(&frames[length]) < largest_before);
    free(frames);
    music_close(music);
}

static void both_tunes_loop_in_time_and_without_a_click(void **state)
{
    assert_loops(MOOD_CALM, CALM_FRAMES);
    assert_loops(MOOD_BREACH, BREACH_FRAMES);
}

static void a_change_of_mood_cross_fades(void **state)
{
    Music *changed = music_in(MOOD_BREACH);
    Music *steady = music_in(MOOD_BREACH);
    Music *calm = music_in(MOOD_CALM);
    free(listen(changed, SECOND));
    free(listen(steady, SECOND));

    music_set_mood(changed, MOOD_CALM);
    const double breach_level = level_of_next(steady, SECOND / 20);
    assert_near(level_of_next(changed, SECOND / 20), breach_level, breach_level / 10);
    free(listen(changed, 2 * SECOND - SECOND / 20));
    free(listen(calm, 2 * SECOND));
    assert_near(level_of_next(changed, SECOND), level_of_next(calm, SECOND), 1e-9);

    music_set_mood(changed, MOOD_SILENT);
    assert_true(level_of_next(changed, SECOND) > 0.001);
    assert_near(level_of_next(changed, SECOND), 0, 0);
    music_close(changed);
    music_close(steady);
    music_close(calm);
}

static void each_breach_breaks_loose_at_once_on_the_next_phrase(void **state)
{
    Music *music = music_in(MOOD_SILENT);
    double levels[5];
    for (int attempt = 0; attempt < 5; attempt++) {
        music_set_mood(music, MOOD_BREACH);
        assert_true(level_of_next(music, SECOND / 10) > 0.04);
        levels[attempt] = level_of_next(music, SECOND);
        music_set_mood(music, MOOD_SILENT);
        free(listen(music, SECOND));
    }
    assert_true(levels[2] != levels[0]);
    assert_near(levels[4], levels[0], 1e-9);
    music_close(music);
}

static void a_missing_tune_is_named(void **state)
{
    Error err;
    assert_null(music_open(SOURCE_DIR "/assets/sounds", &err));
    assert_contains(err.text, "calm.ogg");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_tunes_loop_in_time_and_without_a_click),
        cmocka_unit_test(a_change_of_mood_cross_fades),
        cmocka_unit_test(each_breach_breaks_loose_at_once_on_the_next_phrase),
        cmocka_unit_test(a_missing_tune_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
