#include "game/held_count.h"

#include "game/skip.h"
#include "sim/actors/alert.h"
#include "sim/signals.h"

enum { SETTLING_TICKS = 12 };

static int ticks_to_hold(const Match *match, HeroSet humans)
{
    const World *world = match->world;
    if (world->outcome != OUTCOME_RUNNING || world->go_tick > world->tick || alert_is_up(world)) {
        return 0;
    }
    return skip_ticks_to_places(match, match_active_bots(match, ~humans)) + SETTLING_TICKS -
           signal_count_ticks(world->rules);
}

void held_count_apply(HeldCount *held, const Match *match, TickInput *input, HeroSet steered,
                      int skip_tick)
{
    const World *world = match->world;
    const Buttons count = button_bit(BUTTON_COUNTDOWN);
    HeroSet pressing = 0;
    FOR_EACH_HERO_IN (seat, steered) {
        if (!button_in(input->commands[seat].buttons, BUTTON_COUNTDOWN)) {
            continue;
        }
        pressing |= hero_bit(seat);
        input->commands[seat].buttons &= ~count;
        if (!hero_in(held->pressing, seat)) {
            const int wait = held->due_tick == 0 ? ticks_to_hold(match, input->humans) : 0;
            held->due_tick = int_max(world->tick + int_max(wait, 0), skip_tick) + 1;
            held->caller = seat;
        }
    }
    held->pressing = pressing;
    if (held->due_tick != 0 && (world->tick + 1 >= held->due_tick || alert_is_up(world))) {
        input->commands[held->caller].buttons |= count;
        held->due_tick = 0;
    } else if (world->go_tick > world->tick) { /* A friend has called one. */
        held->due_tick = 0;
    }
}
