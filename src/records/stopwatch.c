#include "records/stopwatch.h"

#include <assert.h>

static void predict_next(Stopwatch *watch, const Course *course, const World *world)
{
    const CoursePlace place = course_place(course, watch->room);
    const Run run = {.room = place.room, .room_checkpoints = watch->room_checkpoints};
    const Run next = run_after(&run, world, course->sets[place.set].count);
    watch->next_room = course_number(course, (CoursePlace){place.set, next.room}) + next.finished;
    watch->next_fallen = next.finished ? 0 : next.fallen;
    watch->is_unbreached =
        world->breach_tick == 0 && world->outcome == OUTCOME_RUNNING && !run_attempt_is_over(world);
    watch->fallen = world_heroes_with(world, LIFE_DEAD);
}

void stopwatch_begin(Stopwatch *watch, const Course *course, const World *world)
{
    if (watch->finished) {
        return;
    }
    const int room = course_find(course, world->room);
    const HeroSet fallen = world_heroes_with(world, LIFE_DEAD);
    assert(room >= 0);
    const bool follows = (room == watch->next_room && fallen == watch->next_fallen) ||
                         (watch->is_unbreached && room == watch->room && fallen == watch->fallen);
    watch->room = room;
    watch->irregular = watch->irregular || !follows || room > watch->split_count ||
                       world_heroes_with(world, LIFE_ABSENT) != 0;
    watch->split_count = int_min(watch->split_count, watch->room);
    watch->earlier_ticks = watch->ticks;
    watch->attempts++;
    predict_next(watch, course, world);
}

void stopwatch_note(Stopwatch *watch, const Course *course, const World *world)
{
    if (watch->finished) {
        return;
    }
    watch->ticks = watch->earlier_ticks + run_attempt_ticks(world);
    if (world->outcome == OUTCOME_CLEARED && watch->split_count == watch->room) {
        const Split split = {watch->earlier_ticks + world_end_tick(world),
                             world_breach_ticks(world)};
        watch->splits[watch->split_count++] = split;
        watch->finished = watch->split_count == course->room_count;
        watch->ticks = watch->finished ? split.run_ticks : watch->ticks;
    }
    predict_next(watch, course, world);
}

int stopwatch_segment(const Stopwatch *watch, int room)
{
    return watch->splits[room].run_ticks - (room > 0 ? watch->splits[room - 1].run_ticks : 0);
}

int stopwatch_breach_ticks(const Stopwatch *watch)
{
    int ticks = 0;
    for (int room = 0; room < watch->split_count; room++) {
        ticks += watch->splits[room].breach_ticks;
    }
    return ticks;
}
