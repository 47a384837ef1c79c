/* What the whole game plays, and what its clips carry. */
#include "app/replays/clip.h"
#include "app/rig.h"
#include "app/story/storybook.h"
#include "base/subprocess.h"
#include "base/text.h"
#include "replay/recorder.h"

enum { LEAD_TICKS = 9, TAIL_TICKS = 8, FILE_SIZE_LIMIT = 1 << 20 };

static void assert_mood(const Rig *rig, MusicTheme theme, Pace pace)
{
    assert_int_equal(rig->app->mood.theme, theme);
    assert_int_equal(rig->app->mood.pace, pace);
}

static void the_title_has_its_tune_and_a_room_keeps_its_own_through_a_pause(void **state)
{
    Rig *rig = *state;
    assert_mood(rig, MUSIC_TITLE, PACE_CALM);
    rig_play(rig, "throne.json", HERO_MAGE);
    rig_wait(rig, 2);
    assert_mood(rig, MUSIC_KING, PACE_CALM);
    rig_tap_key(rig, SDL_SCANCODE_ESCAPE);
    assert_string_equal(rig_screen(rig), "pause");
    assert_mood(rig, MUSIC_KING, PACE_CALM);
}

static void the_ending_has_its_own_tune(void **state)
{
    Rig *rig = *state;
    storybook_open_ending(rig->app, true);
    rig_wait(rig, 1);
    assert_mood(rig, MUSIC_ENDING, PACE_CALM);
    rig_back(rig);
    assert_string_equal(rig_screen(rig), "credits");
    assert_mood(rig, MUSIC_ENDING, PACE_CALM);
}

/* Of a count on which nobody goes. The caller destroys it. */
static Replay *replay_of_a_count(const Rig *rig, int *go_position)
{
    const Rulebook *book = rig->app->book;
    RoomSet *set = rig_load_set(rig, "door.json");
    Recorder *recorder = recorder_create(&(RecorderDef){.book = book, .sets = set, .set_count = 1});
    World *world = world_create(&(WorldDef){&book->rules, set->rooms[0], .party = ALL_HEROES});
    recorder_begin(recorder, (Opening){.party = ALL_HEROES}, world);
    TickInput input = {.commands[HERO_MAGE].buttons = button_bit(BUTTON_COUNTDOWN)};
    while (world->tick < world->go_tick + TAIL_TICKS) {
        world_step(world, &input);
        recorder_step(recorder, &input, world);
        input = (TickInput){0};
    }
    *go_position = world->go_tick;
    Error err;
    Replay *replay = replay_of_recorder(recorder, &err);
    assert_non_null(replay);
    world_destroy(world);
    recorder_destroy(recorder);
    room_set_destroy(set);
    return replay;
}

/* What the command prints, given the path as $FILE. The caller frees it. */
static void *output_of(const Rig *rig, const char *command, const char *path, size_t *size)
{
    const Path output = path_join(rig->home.text, "output");
    setenv("FILE", path, 1);
    setenv("OUTPUT", output.text, 1);
    assert_true(subprocess_finish(subprocess_start(path_format("%s >\"$OUTPUT\"", command).text)));
    Error err;
    char *bytes = file_read(output.text, FILE_SIZE_LIMIT, size, &err);
    assert_non_null(bytes);
    return bytes;
}

static float *samples_of(const Rig *rig, const char *path, int *count)
{
    size_t size = 0;
    float *samples = output_of(rig, "ffmpeg -v error -i \"$FILE\" -ac 1 -f f32le -", path, &size);
    *count = (int)(size / sizeof *samples);
    return samples;
}

/* Where in the clip the first tick of the sound fits best. */
static int find_sound(const float *clip, int count, const float *sound)
{
    int best = 0;
    double best_fit = 0;
    for (int at = 0; at + AUDIO_TICK_FRAMES <= count; at += 2) {
        double product = 0;
        double power = 1e-3;
        for (int i = 0; i < AUDIO_TICK_FRAMES; i += 2) {
            product += clip[at + i] * sound[i];
            power += clip[at + i] * clip[at + i];
        }
        if (product / sqrt(power) > best_fit) {
            best_fit = product / sqrt(power);
            best = at;
        }
    }
    return best;
}

static void a_video_has_sound_as_long_as_its_picture_with_go_at_its_tick(void **state)
{
    Rig *rig = *state;
    int go = 0;
    Replay *replay = replay_of_a_count(rig, &go);
    const Path path = path_join(rig->home.text, "clip.mp4");
    const TickRange range = {go - LEAD_TICKS, go + TAIL_TICKS};
    Error err;
    Clip *clip = clip_start(
        &(ClipDef){replay, range, CLIP_VIDEO, path.text, rig->app->data_folder.text}, &err);
    assert_non_null(clip);
    while (clip_continue(clip)) {
    }
    assert_true(clip_finish(clip, &err));
    assert_false(file_exists(path_format("%s.sound", path.text).text));
    replay_destroy(replay);

    size_t size = 0;
    char *streams = output_of(
        rig,
        "ffprobe -v error -show_entries stream=codec_name,start_time,duration -of csv \"$FILE\"",
        path.text, &size);
    assert_string_equal(streams, "stream,h264,0.000000,0.300000\nstream,aac,0.000000,0.300000\n");
    free(streams);

    int count = 0;
    float *horns = samples_of(rig, SOURCE_DIR "/assets/sounds/go.ogg", &count);
    float *heard = samples_of(rig, path.text, &count);
    assert_near((double)find_sound(heard, count, horns) / AUDIO_TICK_FRAMES, LEAD_TICKS, 0.1);
    free(heard);
    free(horns);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_RIG(the_title_has_its_tune_and_a_room_keeps_its_own_through_a_pause),
        ON_THE_RIG(the_ending_has_its_own_tune),
        ON_THE_RIG(a_video_has_sound_as_long_as_its_picture_with_go_at_its_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
