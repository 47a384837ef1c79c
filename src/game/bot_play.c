#include "game/bot_play.h"

enum { LONGEST_STAGING_TICKS = 30 * TICKS_PER_SECOND };

bool bot_play_count_is_due(const Match *match, HeroSet bots)
{
    const World *world = match->world;
    if (world->go_tick != 0) {
        return bots_await_next_go(&match->memory, world, bots);
    }
    return world->breach_tick == 0 && world->tick > 0 &&
           (bots_in_place(&match->memory, world, bots) || world->tick >= LONGEST_STAGING_TICKS);
}

TickInput bot_play_step(Match *match, HeroSet idle)
{
    TickInput input = {.humans = idle};
    const HeroSet bots = match->def.party & ~idle;
    if (bot_play_count_is_due(match, bots)) {
        input.commands[__builtin_ctz(bots)].buttons = button_bit(BUTTON_COUNTDOWN);
    }
    match_step(match, &input, bots);
    return input;
}
