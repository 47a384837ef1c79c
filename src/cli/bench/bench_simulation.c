#include "cli/bench/bench.h"
#include "sim/snapshot.h"

enum { COPIES = 200000 };

static void play_out(const Script *script, World *world)
{
    while (world->outcome == OUTCOME_RUNNING && world->tick < script_length(script)) {
        script_step(script, world);
    }
}

/* Times the breach alone: the walk to the doors is cheap, and would flatter the figure. */
static double ticks_per_second(const Script *script, World *world, const Snapshot *breach)
{
    const double start = bench_cpu_seconds();
    double ticks = 0;
    while (bench_cpu_seconds() < start + 1) {
        snapshot_restore(breach, world);
        ticks -= world->tick;
        play_out(script, world);
        ticks += world->tick;
    }
    return ticks / (bench_cpu_seconds() - start);
}

static double copy_microseconds(World *world, Snapshot *snapshot)
{
    const double start = bench_cpu_seconds();
    for (int i = 0; i < COPIES; i++) {
        snapshot_take(snapshot, world);
        snapshot_restore(snapshot, world);
    }
    return (bench_cpu_seconds() - start) * 1e6 / COPIES;
}

bool bench_simulation(Bench *bench, Error *err)
{
    const Stage *stage = &bench->mess_hall;
    World *world = stage_world(stage);
    Snapshot snapshot = {0};
    while (world->breach_tick == 0 && world->tick < script_length(&stage->script)) {
        snapshot_take(&snapshot, world);
        script_step(&stage->script, world);
    }
    play_out(&stage->script, world);
    const bool cleared = world->outcome == OUTCOME_CLEARED;
    if (cleared) {
        bench_report(bench, "breach_ticks_per_second",
                     ticks_per_second(&stage->script, world, &snapshot), "ticks/s",
                     AT_LEAST(50000));
        bench_report(bench, "snapshot_and_restore", copy_microseconds(world, &snapshot), "us",
                     AT_MOST(5));
    }
    snapshot_free(&snapshot);
    world_destroy(world);
    return cleared || error_set(err, "the benchmark's script no longer clears the mess hall");
}
