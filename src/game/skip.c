#include "game/skip.h"

#include "sim/signals.h"

enum {
    LONGEST_WALK_TICKS = 20 * TICKS_PER_SECOND,
    EFFORT = 100000, /* ticks times actors that a look ahead may cost */
};

bool skip_has_a_plan(const Match *match)
{
    return match->go_spots[match->run.room].are_known ||
           !plan_same(&match->plans[match->run.room], &(Plan){0});
}

bool skip_may_leave(const World *world)
{
    bool has_loot = false;
    for (int i = 0; i < world->room->shop.item_count; i++) {
        has_loot = has_loot || world->loot.shop_items[i] == SHOP_ITEM_ON_SALE;
    }
    for (int i = 0; i < world->loot.coin_count; i++) {
        has_loot = has_loot || world->loot.coins[i].gold > 0;
    }
    return world->outcome == OUTCOME_CLEARED && !has_loot;
}

bool skip_is_asked_to_leave(const World *world)
{
    const int called_tick = world->go_tick - signal_count_ticks(world->rules);
    return skip_may_leave(world) && called_tick > world_end_tick(world);
}

/* A person whose orders name no spot goes where they stood at the last GO. */
static Plan plan_for_walking(const Match *match, HeroSet humans)
{
    const GoSpots *spots = &match->go_spots[match->run.room];
    Plan plan = match->plans[match->run.room];
    FOR_EACH_HERO_IN (seat, humans) {
        if (spots->are_known && !plan.orders[seat].has_spot) {
            orders_add_point(&plan.orders[seat], spots->at[seat]);
        }
    }
    return plan;
}

void skip_steer(Match *match, TickInput *input, HeroSet seats)
{
    const Plan plan = plan_for_walking(match, input->humans);
    const World *world = match->world;
    FOR_EACH_HERO_IN (seat, seats & match->def.party) {
        const Buttons signals = input->commands[seat].buttons & SIGNAL_BUTTONS;
        input->commands[seat] = world->outcome == OUTCOME_CLEARED
                                    ? bot_command_to_exit(match->bots, &match->memory, world, seat)
                                    : bot_command(match->bots, &match->memory, world, &plan, seat);
        input->commands[seat].buttons |= signals;
    }
}

static int last_tick_to_try(const World *world)
{
    return world->tick + int_min(LONGEST_WALK_TICKS, EFFORT / (HERO_COUNT + world->enemy_count));
}

static bool is_there(const Match *match)
{
    return match->world->outcome == OUTCOME_CLEARED
               ? match->world->departure != DEPARTURE_NONE
               : bots_in_place(&match->memory, match->world, ALL_HEROES);
}

int skip_end_tick(const Match *match, HeroSet humans)
{
    const World *now = match->world;
    Match fork = match_fork(match);
    while (!is_there(&fork) && fork.world->tick < last_tick_to_try(now)) {
        TickInput input = {.humans = humans};
        skip_steer(&fork, &input, ALL_HEROES);
        match_step(&fork, &input, 0);
    }
    const bool is_safe =
        is_there(&fork) && fork.world->breach_tick == now->breach_tick &&
        world_heroes_with(fork.world, LIFE_ALIVE) == world_heroes_with(now, LIFE_ALIVE);
    const int end_tick = is_safe ? fork.world->tick : 0;
    match_fork_free(&fork);
    return end_tick;
}

int skip_ticks_to_places(const Match *match, HeroSet bots)
{
    const World *now = match->world;
    Match fork = match_fork(match);
    do {
        match_step(&fork, &(TickInput){0}, bots);
    } while (!bots_in_place(&fork.memory, fork.world, bots) &&
             fork.world->tick < last_tick_to_try(now));
    const int ticks =
        bots_in_place(&fork.memory, fork.world, bots) ? fork.world->tick - now->tick : 0;
    match_fork_free(&fork);
    return ticks;
}
