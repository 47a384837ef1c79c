#include "content/script.h"

#include "base/maths.h"
#include "base/memory.h"

int track_length(const Track *track)
{
    return track->count > 0 ? track->steps[track->count - 1].last_tick : 0;
}

void track_append(Track *track, const Command *command, int ticks)
{
    const int last_tick = track_length(track) + ticks;
    if (ticks == 0) {
        return;
    }
    if (track->count == 0 || !command_same(&track->steps[track->count - 1].command, command)) {
        RESERVE(track->steps, track->capacity, track->count + 1);
        track->count++;
    }
    track->steps[track->count - 1] = (ScriptStep){last_tick, *command};
}

/* The step that covers the tick, or the count of steps if none does. */
static int step_at(const Track *track, int tick)
{
    int low = 0;
    int high = track->count;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (track->steps[middle].last_tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void track_cut(Track *track, int ticks)
{
    const int last = step_at(track, ticks);
    if (ticks <= 0) {
        track->count = 0;
    } else if (last < track->count) {
        track->steps[last].last_tick = ticks;
        track->count = last + 1;
    }
}

Command track_command(const Track *track, int tick)
{
    const int index = step_at(track, tick);
    if (index < track->count) {
        return track->steps[index].command;
    }
    const Command last = index > 0 ? track->steps[index - 1].command : (Command){0};
    return (Command){.aim_x = last.aim_x, .aim_y = last.aim_y};
}

void track_free(Track *track)
{
    free(track->steps);
    *track = (Track){0};
}

TickInput script_input(const Script *script, int tick)
{
    TickInput input = {0};
    FOR_EACH_HERO (seat) {
        input.commands[seat] = track_command(&script->tracks[seat], tick);
    }
    return input;
}

const EventList *script_step(const Script *script, World *world)
{
    const TickInput input = script_input(script, world->tick + 1);
    return world_step(world, &input);
}

int script_length(const Script *script)
{
    int length = 0;
    FOR_EACH_HERO (seat) {
        length = int_max(length, track_length(&script->tracks[seat]));
    }
    return length;
}

void script_free(Script *script)
{
    FOR_EACH_HERO (seat) {
        track_free(&script->tracks[seat]);
    }
    script->party = 0;
}
