#include "modes/run.h"

bool run_attempt_is_over(const World *world)
{
    return world->departure != DEPARTURE_NONE ||
           (world->outcome == OUTCOME_WIPED &&
            world->tick >= world_end_tick(world) + WIPE_PAUSE_TICKS);
}

static bool is_won(const Run *run, const World *world, int room_count)
{
    return run->room == room_count - 1 && world->outcome == OUTCOME_CLEARED;
}

int run_ticks(const Run *run, const World *world, int room_count)
{
    if (run->finished) {
        return run->earlier_ticks;
    }
    return run->earlier_ticks +
           (is_won(run, world, room_count) ? world_end_tick(world) : world->tick);
}

Run run_after(const Run *run, const World *world, int room_count)
{
    if (world->departure != DEPARTURE_EXIT) {
        return (Run){.restarts = run->restarts + 1,
                     .earlier_ticks = run->earlier_ticks + world->tick};
    }
    const bool finished = is_won(run, world, room_count);
    return (Run){
        .room = finished ? run->room : run->room + 1,
        .fallen = world_heroes_with(world, LIFE_DEAD),
        .restarts = run->restarts,
        .earlier_ticks = run_ticks(run, world, room_count),
        .finished = finished,
    };
}
