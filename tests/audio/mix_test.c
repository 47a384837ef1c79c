/* Listens to the real mixer through SDL's disk driver. The only clock is the length of the
 * recording, so a busy machine makes these tests slower but never wrong. */
#include "audio/audio.h"

#include <SDL.h>
#include <sys/stat.h>

#include "audio/limiter.h"
#include "audio/sound_bank.h"
#include "audio/stage.h"
#include "base/maths.h"
#include "base/text.h"

#define TAPE "mix_test.f32"

enum {
    TICK_FRAMES = AUDIO_RATE_HZ / TICKS_PER_SECOND,
    LAG_FRAMES = 3 * 512, /* mixed, but not yet on tape: a buffer each in SDL and in stdio */
    TAPE_SIZE_LIMIT = 64 << 20,
    PATIENCE_MS = 60 * 1000,
};

static const double AUDIBLE = 0.01;

static Audio *start_recording(void)
{
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", TAPE, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
    Error err;
    Audio *audio = audio_open(SOURCE_DIR, &err);
    assert_non_null(audio);
    return audio;
}

static int batch_reader_frames(void)
{
    struct stat status;
    assert_int_equal(stat(TAPE, &status), 0);
    return (int)(status.st_size / (off_t)sizeof(AudioFrame));
}

static void wait_frames(int count)
{
    const int end = batch_reader_frames() + count;
    for (int waited = 0; batch_reader_frames() < end; waited++) {
        assert_true(waited < PATIENCE_MS);
        SDL_Delay(1);
    }
}

static void wait_for_effects_to_end(void)
{
    while (Mix_Playing(-1) > 0) {
        wait_frames(1);
    }
    wait_frames(2 * LAG_FRAMES);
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

static AudioFrame peaks_on_tape(int from, int to)
{
    Error err;
    size_t size = 0;
    AudioFrame *frames = (void *)file_read(TAPE, TAPE_SIZE_LIMIT, &size, &err);
    assert_non_null(frames);
    assert_true(size >= (size_t)to * sizeof *frames);
    const AudioFrame peaks = peaks_of(&frames[from], to - from);
    free(frames);
    return peaks;
}

static float louder(AudioFrame peaks)
{
    return fmaxf(peaks.left, peaks.right);
}

static AudioFrame peaks_of_event(Audio *audio, Stage *stage, Event event)
{
    const int start = batch_reader_frames();
    stage_event(stage, event);
    audio_play_events(audio, stage->world);
    wait_for_effects_to_end();
    return peaks_on_tape(start, batch_reader_frames());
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
    audio_set_mood(NULL, MOOD_BREACH);
    audio_set_view(NULL, 0, 10);
    audio_play(NULL, UI_SOUND_ACCEPT);
    while (stage_step(stage)) {
        audio_play_events(NULL, stage->world);
    }
    audio_close(NULL);
    assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
}

static void every_sound_loads_is_audible_and_starts_and_ends_without_a_click(void **state)
{
    Audio *audio = start_recording();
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
        const Mix_Chunk chunk = sound_unfold(sound);
        const AudioFrame *frames = (void *)chunk.abuf;
        const int count = (int)(chunk.alen / sizeof *frames);
        assert_near(louder(peaks_of(frames, count)), 0.5, 0.4);
        assert_near(frames[0].left, 0, AUDIBLE / 4);
        assert_near(frames[count - 1].left, 0, AUDIBLE / 4);
        free(chunk.abuf);
    }
    assert_null(sound_bank_get(&bank, "no_such_sound"));
    sound_bank_close(&bank);
    audio_close(audio);
}

/* The breach waits for each sound to end, so that what is on tape belongs to one tick. */
static void a_breach_has_sound_at_its_events_and_silence_between(void **state)
{
    Stage *stage = *state;
    Audio *audio = start_recording();
    int quiet_since = 0;
    int moments = 0;
    while (stage_step(stage)) {
        const int before = batch_reader_frames();
        audio_play_events(audio, stage->world);
        if (cues_of_step(stage->world).count == 0) {
            wait_frames(TICK_FRAMES);
            continue;
        }
        const int deadline = batch_reader_frames() + LAG_FRAMES + TICK_FRAMES;
        wait_for_effects_to_end();
        assert_near(louder(peaks_on_tape(quiet_since, before)), 0, 0);
        assert_true(louder(peaks_on_tape(before, deadline)) > AUDIBLE);
        quiet_since = batch_reader_frames();
        moments++;
    }
    assert_true(moments >= 3); /* the door, the cast and the blast */
    audio_close(audio);
}

static void nothing_clips_when_a_fireball_kills_six_even_ten_times_over(void **state)
{
    Stage *stage = *state;
    Audio *audio = start_recording();
    while (stage_step(stage)) {
        audio_set_mood(audio, cue_mood(stage->world));
        audio_play_events(audio, stage->world);
        wait_frames(TICK_FRAMES);
    }
    assert_int_equal(stage->world->enemies_left, 0);
    for (int again = 1; again < 10; again++) {
        audio_play_events(audio, stage->world);
    }
    wait_for_effects_to_end();
    assert_near(louder(peaks_on_tape(0, batch_reader_frames())), LIMITER_CEILING - 0.05, 0.0501);
    audio_close(audio);
}

static void a_sound_comes_from_its_side_of_the_room_or_of_the_view(void **state)
{
    Audio *audio = start_recording();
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
    Audio *audio = start_recording();
    const Event knock = {.kind = EVENT_BLOCKED};
    const float full = louder(peaks_of_event(audio, *state, knock));

    audio_set_volumes(audio, 50, 0);
    audio_set_mood(audio, MOOD_BREACH);
    assert_near(louder(peaks_of_event(audio, *state, knock)), full / 4, 0.001);
    audio_set_volumes(audio, 0, 0);
    assert_near(louder(peaks_of_event(audio, *state, knock)), 0, 0);
    audio_set_volumes(audio, 0, 100);
    assert_true(louder(peaks_of_event(audio, *state, knock)) > AUDIBLE);
    audio_close(audio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(with_no_device_the_game_is_told_why_and_plays_on),
        cmocka_unit_test(every_sound_loads_is_audible_and_starts_and_ends_without_a_click),
        STAGED(a_breach_has_sound_at_its_events_and_silence_between),
        STAGED(nothing_clips_when_a_fireball_kills_six_even_ten_times_over),
        STAGED(a_sound_comes_from_its_side_of_the_room_or_of_the_view),
        STAGED(effects_and_music_each_have_a_volume),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    remove(TAPE);
    return failed;
}
