#include "bot/status.h"

static bool is_open_target(const World *world, Actor target)
{
    if (!world_has(world, target)) {
        return false;
    }
    return target.kind == ACTOR_ENEMY ? enemy_is_alive(&world->enemies[target.index])
                                      : world->props[target.index].state == PROP_WHOLE;
}

static Actor next_target(const BotState *state, const World *world, const Orders *orders)
{
    if (is_open_target(world, state->target)) {
        return state->target;
    }
    for (int i = 0; i < orders->step_count; i++) {
        const PlanStep *step = &orders->steps[i];
        if ((state->steps_done & 1U << i) == 0 && step->kind == PLAN_TARGET &&
            is_open_target(world, step->target)) {
            return step->target;
        }
    }
    return (Actor){0};
}

BotStatus bot_status(const BotMemory *memory, const World *world, const Plan *plan, HeroClass seat)
{
    const BotState *state = &memory->states[seat];
    const Orders *orders = &plan->orders[seat];
    const Hero *hero = &world->heroes[seat];
    BotStatus status = {.cue = orders->cue, .at = hero->at};
    if (state->tick < world->tick) {
        return status;
    }
    if (hero->life != LIFE_ALIVE) {
        const bool haunts = hero->life == LIFE_DEAD && world->outcome == OUTCOME_RUNNING;
        status.activity = haunts ? ACTIVITY_HAUNTING : ACTIVITY_NONE;
        return status;
    }
    status.activity = state->activity;
    status.obstacle = state->obstacle;
    status.target = next_target(state, world, orders);
    if (state->activity == ACTIVITY_AWAITING_CUE && state->start_tick != 0) {
        status.cue = state->cue;
    }
    if (state->walking && state->trail.stale_tick > world->tick) {
        status.at = state->trail.end;
    }
    return status;
}

Orders bot_own_orders(const BotMemory *memory, HeroClass seat)
{
    const BotState *state = &memory->states[seat];
    Orders orders = {0};
    if (state->start_tick == 0 && !vec2_is_zero(state->spot)) {
        orders_add_point(&orders, state->spot);
    }
    if (state->target.kind != ACTOR_NONE) {
        orders_toggle_target(&orders, state->target);
    }
    return orders;
}
