#include "records/run.h"

#include <limits.h>

bool run_attempt_is_over(const World *world)
{
    return world->departure != DEPARTURE_NONE ||
           (world->outcome == OUTCOME_WIPED &&
            world->tick >= world_end_tick(world) + WIPE_PAUSE_TICKS);
}

int run_attempt_ticks(const World *world)
{
    const int ticks = world->departure != DEPARTURE_NONE ? world->departure_tick : world->tick;
    return world->outcome == OUTCOME_WIPED
               ? int_min(ticks, world_end_tick(world) + WIPE_PAUSE_TICKS)
               : ticks;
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
    const bool won = is_won(run, world, room_count);
    return run->earlier_ticks + (won ? world_end_tick(world) : run_attempt_ticks(world));
}

Run run_after(const Run *run, const World *world, int room_count)
{
    if (world->departure == DEPARTURE_EXIT) {
        return run_past(run, world, room_count);
    }
    Run next = *run;
    next.room = run->room_checkpoints ? run->room : 0;
    next.fallen = 0;
    next.restarts++;
    next.earlier_ticks += run_attempt_ticks(world);
    return next;
}

Run run_past(const Run *run, const World *world, int room_count)
{
    Run next = *run;
    next.splits[run->room] =
        (Split){run->earlier_ticks + world_end_tick(world), world_breach_ticks(world)};
    next.finished = run->room == room_count - 1;
    next.room += !next.finished;
    next.fallen = world_heroes_with(world, LIFE_DEAD);
    next.earlier_ticks = run_ticks(run, world, room_count);
    return next;
}

Run run_resumed(const Run *run, const World *world)
{
    Run next = *run;
    next.earlier_ticks = int_min(run->earlier_ticks + world->tick, TICK_LIMIT);
    if (world->breach_tick == 0) {
        next.fallen = run_fallen_for_good(run->fallen, world_heroes_with(world, LIFE_DEAD));
    }
    return next;
}

HeroSet run_fallen_for_good(HeroSet on_entering, HeroSet now)
{
    return (on_entering | now) != ALL_HEROES ? on_entering | now : now;
}

void run_wire(Wire *wire, Run *run)
{
    enum { LONGEST = INT_MAX / 2 };
    wire_int(wire, &run->room, 0, SET_ROOM_CAPACITY - 1);
    wire_uint(wire, &run->fallen, ALL_HEROES);
    wire_int(wire, &run->restarts, 0, LONGEST);
    wire_int(wire, &run->earlier_ticks, 0, LONGEST);
    wire_bool(wire, &run->room_checkpoints);
    wire_bool(wire, &run->finished);
    for (int i = 0; i < run->room + run->finished; i++) {
        wire_int(wire, &run->splits[i].run_ticks, 0, LONGEST);
        wire_int(wire, &run->splits[i].breach_ticks, 0, TICK_LIMIT);
    }
}
