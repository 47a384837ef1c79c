#include "base/random.h"
#include "cli/bench/bench.h"
#include "game/run_log.h"
#include "game/verify/verification.h"
#include "replay/playback.h"

enum { RUN_TICKS = 20 * 60 * TICKS_PER_SECOND, SEEKS = 300 };

/* A player who never rests: both hands swing about, and tremble by a step on every tick. */
typedef struct {
    Vec2 stick, stick_goal, aim, aim_goal;
    Buttons buttons;
} Hands;

static Command random_command(Hands *hands, const World *world, HeroClass seat, Random *random)
{
    if (random_chance(random, 0.03)) {
        const Vec2 target = world->enemies[random_int(random, 0, world->enemy_count - 1)].at;
        const Vec2 swerve = vec2_from_degrees(random_real(random, -120, 120));
        hands->stick_goal = vec2_rotate(vec2_towards(world->heroes[seat].at, target), swerve);
        hands->aim_goal = vec2_add(target, swerve);
        hands->buttons = random_chance(random, 0.3) ? button_bit(BUTTON_ATTACK) : 0;
    }
    hands->stick = vec2_lerp(hands->stick, hands->stick_goal, 0.3);
    hands->aim = vec2_lerp(hands->aim, hands->aim_goal, 0.15);
    const Vec2 tremor = vec2_from_degrees(random_real(random, 0, 360));
    Command command = {.buttons = hands->buttons};
    command_set_move(&command, vec2_along(hands->stick, tremor, 0.7 / STICK_STEPS));
    command_set_aim(&command, vec2_along(hands->aim, tremor, 1.0 / AIM_STEPS));
    return command;
}

static Recorder *record_long_run(const Rulebook *book, const RoomSet *set)
{
    RunLog log = {0};
    Match *match =
        match_create(&(MatchDef){book, set, ALL_HEROES, .watcher = run_log_watcher(&log)});
    Random random = {20};
    Hands hands[HERO_COUNT] = {0};
    for (int tick = 0; tick < RUN_TICKS; tick++) {
        if (run_attempt_is_over(match->world)) {
            match_begin(match, &(Run){0});
        }
        TickInput input = {.humans = ALL_HEROES};
        FOR_EACH_HERO (seat) {
            input.commands[seat] = random_command(&hands[seat], match->world, seat, &random);
        }
        match_step(match, &input, 0);
    }
    match_destroy(match);
    return log.recorder;
}

/* From a playback that has only just opened the replay, and then from one that has looked ahead. */
static double slowest_seek_ms(const Replay *replay, bool prepared)
{
    Playback *playback = playback_create(replay);
    Random random = {7};
    double slowest = 0;
    playback_prepare(playback, prepared ? 2 * RUN_TICKS : 0);
    for (int i = 0; i < SEEKS; i++) {
        const double start = bench_cpu_seconds();
        playback_seek(playback, random_int(&random, 0, replay->length));
        slowest = real_max(slowest, bench_cpu_seconds() - start);
    }
    playback_destroy(playback);
    return slowest * 1000;
}

bool bench_replay(Bench *bench, Error *err)
{
    const Stage *stage = &bench->mess_hall;
    Recorder *recorder = record_long_run(stage->book, stage->set);
    recorder_finish(recorder, err);
    const double start = bench_cpu_seconds();
    Replay *replay = replay_of_recorder(recorder, err);
    Verification *result = replay != NULL ? verify_replay(replay, err) : NULL;
    const double seconds = bench_cpu_seconds() - start;
    const bool verified = result != NULL;
    if (verified) {
        bench_report(bench, "replay_20_minutes_size", spool_size(recorder_spool(recorder)) / 1e3,
                     "kB", AT_MOST(1000));
        bench_report(bench, "replay_20_minutes_verify", seconds, "s", AT_MOST(2));
        bench_report(bench, "replay_slowest_seek", slowest_seek_ms(replay, true), "ms",
                     AT_MOST(50));
        bench_report(bench, "replay_slowest_first_seek", slowest_seek_ms(replay, false), "ms",
                     NO_LIMIT);
    }
    verification_destroy(result);
    replay_destroy(replay);
    recorder_destroy(recorder);
    return verified;
}
