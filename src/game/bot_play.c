#include "game/bot_play.h"

#include "bot/status.h"

enum { LONGEST_STAGING_TICKS = 30 * TICKS_PER_SECOND };

bool bot_play_awaits_next_go(Match *match, HeroSet bots)
{
    bool awaits = false;
    FOR_EACH_HERO_IN (seat, bots) {
        const BotStatus status = bot_status(&match->memory, match->world, match_plan(match), seat);
        const Activity activity = status.activity;
        if (activity == ACTIVITY_WALKING || activity == ACTIVITY_ATTACKING ||
            activity == ACTIVITY_BAITING || activity == ACTIVITY_PAUSING) {
            return false;
        }
        awaits |= activity == ACTIVITY_AWAITING_CUE && status.cue.kind == CUE_NEXT_GO;
    }
    return awaits && match->world->tick > match->world->go_tick;
}

static bool count_is_due(Match *match, HeroSet bots)
{
    const World *world = match->world;
    if (world->go_tick != 0) {
        return bot_play_awaits_next_go(match, bots);
    }
    return world->breach_tick == 0 && world->tick > 0 &&
           (bots_in_place(&match->memory, world, bots) || world->tick >= LONGEST_STAGING_TICKS);
}

TickInput bot_play_step(Match *match, HeroSet idle)
{
    TickInput input = {.humans = idle};
    const HeroSet bots = match->def.party & ~idle;
    if (count_is_due(match, bots)) {
        input.commands[__builtin_ctz(bots)].buttons = button_bit(BUTTON_COUNTDOWN);
    }
    match_step(match, &input, bots);
    return input;
}
