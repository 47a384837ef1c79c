/* Listens to the game's mix: offline, and once through SDL's disk driver. */
#include "audio/audio.h"

#include <SDL.h>

#include "audio/mixer.h"
#include "audio/stage.h"
#include "audio/variation.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/subprocess.h"
#include "base/text.h"

#define TAPE "mix_test.f32"
#define REPORT "mix_test.txt"

enum { FILE_SIZE_LIMIT = 64 << 20, PATIENCE_MS = 60 * 1000, SOUND_TICKS = 3 * TICKS_PER_SECOND };

static const double AUDIBLE = 0.01;

static Audio *open_offline(void)
{
    Error err;
    Audio *audio = audio_open_offline(SOURCE_DIR, &err);
    assert_non_null(audio);
    return audio;
}

static void set_mood(Audio *audio, Mood mood)
{
    Error err;
    assert_true(audio_set_mood(audio, mood, &err));
}

static AudioFrame peaks_of(const AudioFrame *frames, int count)
{
    AudioFrame peaks = {0};
    for (int i = 0; i < count; i++) {
        peaks.left = fmaxf(peaks.left, fabsf(frames[i].left));
        peaks.right = fmaxf(peaks.right, fabsf(frames[i].right));
    }
    return peaks;
}

static AudioFrame peaks_of_next(Audio *audio, int ticks)
{
    AudioFrame *frames = NEW(AudioFrame, ticks * AUDIO_TICK_FRAMES);
    for (int at = 0; at < ticks * AUDIO_TICK_FRAMES; at += AUDIO_TICK_FRAMES) {
        audio_read_tick(audio, &frames[at]);
    }
    const AudioFrame peaks = peaks_of(frames, ticks * AUDIO_TICK_FRAMES);
    free(frames);
    return peaks;
}

static float louder(AudioFrame peaks)
{
    return fmaxf(peaks.left, peaks.right);
}

static AudioFrame peaks_of_event(Audio *audio, Stage *stage, Event event)
{
    stage_event(stage, event);
    audio_play_events(audio, stage->world);
    return peaks_of_next(audio, TICKS_PER_SECOND);
}

static void with_no_device_the_game_is_told_why_and_plays_on(void **state)
{
    Stage *stage = *state;
    static const char *const DRIVERS[] = {"none", "disk"}; /* fails to start; fails to open */
    SDL_setenv("SDL_DISKAUDIOFILE", "no-such-folder/" TAPE, 1);
    for (int i = 0; i < COUNT_OF(DRIVERS); i++) {
        SDL_setenv("SDL_AUDIODRIVER", DRIVERS[i], 1);
        Error err;
        assert_null(audio_open(SOURCE_DIR, &err));
        assert_contains(err.text, "playing without sound: no audio device");
    }

    audio_set_volumes(NULL, 50, 50);
    set_mood(NULL, mood_calm(MUSIC_TITLE));
    audio_set_view(NULL, 0, 10);
    audio_play(NULL, UI_SOUND_ACCEPT);
    while (stage_step(stage)) {
        audio_play_events(NULL, stage->world);
    }
    audio_close(NULL);
    assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
}

/* The only clock is the length of the recording, so a busy machine makes this slow, not wrong. */
static void a_device_gets_what_is_mixed_offline(void **state)
{
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", TAPE, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
    Error err;
    Audio *audio = audio_open(SOURCE_DIR, &err);
    assert_non_null(audio);
    audio_play(audio, UI_SOUND_YOUR_CUE);
    const int64_t end = file_size(TAPE) + AUDIO_RATE_HZ * (int64_t)sizeof(AudioFrame);
    for (int waited = 0; file_size(TAPE) < end; waited++) {
        assert_true(waited < PATIENCE_MS);
        SDL_Delay(1);
    }
    audio_close(audio);

    size_t size = 0;
    AudioFrame *frames = (void *)file_read(TAPE, FILE_SIZE_LIMIT, &size, &err);
    assert_non_null(frames);
    const float peak = louder(peaks_of(frames, (int)(size / sizeof *frames)));
    free(frames);
    audio = open_offline();
    audio_play(audio, UI_SOUND_YOUR_CUE);
    assert_true(peak > AUDIBLE);
    assert_near(louder(peaks_of_next(audio, TICKS_PER_SECOND)), peak, 0);
    audio_close(audio);
}

static void every_sound_loads_is_audible_and_starts_and_ends_without_a_click(void **state)
{
    Error err;
    SoundBank bank;
    assert_true(sound_bank_open(&bank, SOURCE_DIR "/assets/sounds", &err));
    for (int i = 0; i < bank.files.count; i++) {
        char name[CUE_NAME_SIZE];
        text_copy(name, sizeof name, path_name(bank.files.paths[i].text));
        if (!text_ends_with(name, ".ogg")) {
            continue;
        }
        *strrchr(name, '.') = '\0';
        const Sound *sound = sound_bank_get(&bank, name);
        assert_non_null(sound);
        int peak = 0;
        for (int at = 0; at < sound->count; at++) {
            peak = int_max(peak, abs(sound->samples[at]));
        }
        assert_near((double)peak / INT16_MAX, 0.5, 0.4);
        assert_near(sound->samples[0], 0, INT16_MAX * AUDIBLE / 4);
        assert_near(sound->samples[sound->count - 1], 0, INT16_MAX * AUDIBLE / 4);
    }
    assert_null(sound_bank_get(&bank, "no_such_sound"));
    sound_bank_close(&bank);
}

/* The breach waits for each sound to end, so that what is heard belongs to one tick. */
static void a_breach_has_sound_at_its_events_and_silence_between(void **state)
{
    Stage *stage = *state;
    Audio *audio = open_offline();
    int moments = 0;
    while (stage_step(stage)) {
        audio_play_events(audio, stage->world);
        if (cues_of_step(stage->world).count == 0) {
            assert_near(louder(peaks_of_next(audio, 1)), 0, 0);
            continue;
        }
        assert_true(louder(peaks_of_next(audio, 1)) > AUDIBLE);
        peaks_of_next(audio, SOUND_TICKS);
        moments++;
    }
    assert_true(moments >= 3); /* the door, the cast and the blast */
    audio_close(audio);
}

static double figure_after(const char *text, const char *label)
{
    const char *found = strstr(text, label);
    assert_non_null(found);
    return strtod(found + strlen(label), NULL);
}

/* Plays the stage to its end at full volume, with its last tick's sounds that many times over, and
 * has ffmpeg measure it. */
static void assert_stays_under_full_scale(Stage *stage, int times)
{
    const Subprocess meter =
        subprocess_start("ffmpeg -nostats -f f32le -ar 48000 -ac 2 -i - -af "
                         "ebur128=peak=true:framelog=verbose -f null - 2>" REPORT);
    Audio *audio = open_offline();
    for (int tail = TICKS_PER_SECOND; tail > 0;) {
        const bool stepped = stage_step(stage);
        const int plays = stage->world->outcome == OUTCOME_RUNNING ? 1 : times;
        for (int i = 0; stepped && i < plays; i++) {
            audio_play_events(audio, stage->world);
        }
        tail -= !stepped;
        set_mood(audio, mood_of(stage->world));
        AudioFrame frames[AUDIO_TICK_FRAMES];
        audio_read_tick(audio, frames);
        assert_true(louder(peaks_of(frames, AUDIO_TICK_FRAMES)) < LIMITER_CEILING + 1e-4);
        fwrite(frames, sizeof frames, 1, meter.input);
    }
    audio_close(audio);
    assert_true(subprocess_finish(meter));
    assert_int_equal(stage->world->enemies_left, 0);

    Error err;
    size_t size = 0;
    char *report = file_read(REPORT, FILE_SIZE_LIMIT, &size, &err);
    assert_non_null(report);
    const double lufs = figure_after(report, " I:");
    const double true_peak = figure_after(report, " Peak:");
    free(report);
    print_message("%s: %.1f LUFS, true peak %.1f dB\n", stage->room->name, lufs, true_peak);
    assert_true(lufs > -20 && (times > 1 || lufs < -14));
    assert_true(true_peak < 0);
}

static void a_loud_breach_does_not_clip(void **state)
{
    stage_change(*state, "assets/bench/mess-hall");
    assert_stays_under_full_scale(*state, 1);
}

static void nothing_clips_when_a_fireball_kills_six_even_ten_times_over(void **state)
{
    assert_stays_under_full_scale(*state, 10);
}

static void a_sound_comes_from_its_side_of_the_room_or_of_the_view(void **state)
{
    Audio *audio = open_offline();
    const Event west = {EVENT_BLOCKED, .at = {1, 2}};
    const Event east = {EVENT_BLOCKED, .at = {15, 2}};
    AudioFrame peaks = peaks_of_event(audio, *state, west);
    assert_true(peaks.left > 2 * peaks.right);
    peaks = peaks_of_event(audio, *state, east);
    assert_true(peaks.right > 2 * peaks.left);
    peaks = peaks_of_event(audio, *state, (Event){EVENT_COUNTED, .value = 3});
    assert_true(peaks.left > AUDIBLE && peaks.left == peaks.right);

    audio_set_view(audio, 15, 30);
    peaks = peaks_of_event(audio, *state, east);
    assert_true(peaks.left > 2 * peaks.right);
    audio_close(audio);
}

static void effects_and_music_each_have_a_volume(void **state)
{
    Audio *audio = open_offline();
    const Event count = {EVENT_COUNTED, .value = 3};
    const float full = louder(peaks_of_event(audio, *state, count));

    audio_set_volumes(audio, 50, 0);
    set_mood(audio, (Mood){MUSIC_WARD, PACE_BREACH});
    assert_near(louder(peaks_of_event(audio, *state, count)), full / 4, 0.001);
    audio_set_volumes(audio, 0, 0);
    assert_near(louder(peaks_of_event(audio, *state, count)), 0, 0);
    audio_set_volumes(audio, 0, 100);
    assert_true(louder(peaks_of_event(audio, *state, count)) > AUDIBLE);
    audio_close(audio);
}

static void a_frequent_sound_is_never_the_same_twice_running(void **state)
{
    Random random = {1};
    int take = 0;
    Variation last = {0};
    for (int i = 0; i < 200; i++) {
        const Variation next = variation_next("sword", &take, &random);
        assert_true(fabs(next.semitones - last.semitones) >= 0.5 && next.decibels != last.decibels);
        last = next;
        assert_near(variation_next("alert", &(int){0}, &random).semitones, 0, 0.15);
        assert_near(variation_next("go", &(int){0}, &random).semitones, 0, 0);
    }

    Audio *audio = open_offline();
    const Event knock = {.kind = EVENT_BLOCKED};
    const float first = louder(peaks_of_event(audio, *state, knock));
    assert_true(louder(peaks_of_event(audio, *state, knock)) != first);
    audio_close(audio);
}

static void an_effect_a_fifth_up_is_the_same_wave_half_as_fast_again(void **state)
{
    int16_t samples[2 * AUDIO_TICK_FRAMES];
    const double radians_a_sample = 2 * PI * 1000 / AUDIO_RATE_HZ;
    for (int i = 0; i < COUNT_OF(samples); i++) {
        samples[i] = (int16_t)real_round(sin(i * radians_a_sample) * INT16_MAX / 2);
    }
    const Sound sine = {samples, COUNT_OF(samples), .rate_hz = AUDIO_RATE_HZ};
    Mixer mixer = {music_create(SOURCE_DIR), .effects_gain = 1};
    mixer_play(&mixer, (EffectDef){&sine, .semitones = 7});
    AudioFrame frames[AUDIO_TICK_FRAMES];
    mixer_read(&mixer, frames, AUDIO_TICK_FRAMES);
    for (int i = 1; i < AUDIO_TICK_FRAMES - LIMITER_BLOCK_FRAMES; i++) {
        assert_near(frames[i + LIMITER_BLOCK_FRAMES].left, sin(i * 1.498307 * radians_a_sample) / 2,
                    0.001);
    }
    music_destroy(mixer.music);
}

static void a_fanfare_waits_its_turn_and_the_music_makes_way(void **state)
{
    Audio *alone = open_offline();
    Audio *both = open_offline();
    audio_play(alone, UI_SOUND_PERFECT);
    audio_play(both, UI_SOUND_PERFECT);
    audio_play(both, UI_SOUND_KING_ENTRANCE);
    assert_near(peaks_of_next(both, 100).left, peaks_of_next(alone, 100).left, 0);
    peaks_of_next(both, 60);
    assert_true(peaks_of_next(both, 30).left > 10 * AUDIBLE);
    audio_close(both);
    audio_close(alone);

    float music_peaks[2];
    for (int fanfares = 0; fanfares < 2; fanfares++) {
        Audio *audio = open_offline();
        audio_set_volumes(audio, 1, 100);
        set_mood(audio, (Mood){MUSIC_KING, PACE_BREACH});
        if (fanfares > 0) {
            audio_play(audio, UI_SOUND_PERFECT);
        }
        peaks_of_next(audio, 10);
        music_peaks[fanfares] = peaks_of_next(audio, 30).left;
        audio_close(audio);
    }
    assert_near(music_peaks[1] / music_peaks[0], 0.25, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(with_no_device_the_game_is_told_why_and_plays_on),
        cmocka_unit_test(a_device_gets_what_is_mixed_offline),
        cmocka_unit_test(every_sound_loads_is_audible_and_starts_and_ends_without_a_click),
        STAGED(a_breach_has_sound_at_its_events_and_silence_between),
        STAGED(a_loud_breach_does_not_clip),
        STAGED(nothing_clips_when_a_fireball_kills_six_even_ten_times_over),
        STAGED(a_sound_comes_from_its_side_of_the_room_or_of_the_view),
        STAGED(effects_and_music_each_have_a_volume),
        STAGED(a_frequent_sound_is_never_the_same_twice_running),
        cmocka_unit_test(an_effect_a_fifth_up_is_the_same_wave_half_as_fast_again),
        cmocka_unit_test(a_fanfare_waits_its_turn_and_the_music_makes_way),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    remove(TAPE);
    remove(REPORT);
    return failed;
}
