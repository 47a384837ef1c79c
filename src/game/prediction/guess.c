#include "game/prediction/guess.h"

#include "bot/cue.h"
#include "sim/actors/alert.h"

enum {
    FARTHEST_TICKS = TICKS_PER_SECOND / 2, /* past the last that was heard */
    BREACH_TICKS = 2 * TICKS_PER_SECOND,   /* from GO, in which somebody is expected to go in */
    ANSWER_TICKS = 14, /* that a player takes to answer a cue that nobody counted down to */
    LATE_TICKS = 9,    /* a player who is heard to be this late is no longer expected */
};

static bool is_in_action(const World *world)
{
    const int since_go = world->tick + 1 - world->go_tick;
    return world->outcome == OUTCOME_RUNNING &&
           ((world->go_tick != 0 && since_go >= 0 && since_go < BREACH_TICKS) ||
            alert_is_up(world));
}

static bool sets_off(const BotMemory *memory, const Plan *plan, HeroClass seat, const Lane *lane,
                     int tick)
{
    const Orders *orders = &plan->orders[seat];
    const Command last = lane_run_at(lane, lane_length(lane)).entry.command;
    const bool is_counted = cue_is_counted(orders->cue.kind);
    const int cue_tick = cue_due_tick(memory, plan, seat);
    const int due_tick = cue_tick + (is_counted ? 0 : ANSWER_TICKS);
    return orders->step_count > 0 && cue_tick != 0 && tick >= due_tick &&
           lane_length(lane) < due_tick + LATE_TICKS && vec2_is_zero(command_move(&last));
}

void guess_commands(const Match *match, const Journal *journal, const World *world,
                    BotMemory *memory, TickInput *input)
{
    const Plan *plan = &match->plans[match->run.room];
    const int tick = world->tick + 1;
    Authority *authority = &input->authority;
    cues_watch(memory, world, plan);
    if (world->go_tick == 0 && world->breach_tick == 0) {
        return;
    }
    FOR_EACH_HERO_IN (seat, authority->remote & match->def.party) {
        const Lane *lane = &journal->lanes[seat];
        const Entry last = lane_run_at(lane, int_min(lane_length(lane), tick)).entry;
        const bool is_guessed = hero_in(authority->unheard, seat) && !last.absent &&
                                tick <= lane_length(lane) + FARTHEST_TICKS && is_in_action(world);
        Command command = {last.command.move_x, .move_y = last.command.move_y};
        /* A bot thinks on every tick, to keep its place in its orders. */
        if (last.human ? is_guessed && sets_off(memory, plan, seat, lane, tick)
                       : match_active_bots(match, hero_bit(seat)) != 0) {
            command = bot_command(match->bots, memory, world, plan, seat);
        }
        if (is_guessed) {
            input->commands[seat] = command;
            authority->unheard &= ~hero_bit(seat);
            authority->guessed |= hero_bit(seat);
        }
    }
}
