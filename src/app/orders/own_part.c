#include "app/orders/own_part.h"

#include "bot/cue.h"
#include "ui/plan_words.h"

enum { RING_TICKS = TICKS_PER_SECOND, SIGNAL_TICKS = 2 * TICKS_PER_SECOND / 3 };

#define WAYPOINT_REACH 1.0
#define RING_TILES 0.7
#define RING_SPREAD_TILES 1.5

static bool is_hold(const PlanStep *step)
{
    return step->kind != PLAN_WAYPOINT && step->kind != PLAN_TARGET;
}

static bool is_dealt_with(const World *world, Actor target)
{
    if (!world_has(world, target)) {
        return true;
    }
    return target.kind == ACTOR_ENEMY ? !enemy_is_alive(&world->enemies[target.index])
                                      : world->props[target.index].state != PROP_WHOLE;
}

/* People cut corners, so a waypoint is also behind them once the target after it is. */
static bool is_past_waypoint(const World *world, const Orders *orders, int step, HeroClass hero)
{
    int next = step;
    while (next < orders->step_count && orders->steps[next].kind == PLAN_WAYPOINT) {
        next++;
    }
    return vec2_within(world->heroes[hero].at, orders->steps[step].at, WAYPOINT_REACH) ||
           (next < orders->step_count && orders->steps[next].kind == PLAN_TARGET &&
            is_dealt_with(world, orders->steps[next].target));
}

static bool step_is_done(const OwnPart *part, const Match *match, HeroClass hero)
{
    const World *world = match->world;
    const Orders *orders = &match->plans[match->run.room].orders[hero];
    const PlanStep *step = &orders->steps[part->step];
    const HeroProfile *profile = &world->rules->heroes[hero];
    switch (step->kind) {
    case PLAN_WAYPOINT:
        return is_past_waypoint(world, orders, part->step, hero);
    case PLAN_TARGET:
        return is_dealt_with(world, step->target);
    case PLAN_WAIT:
        return world->tick >= part->step_tick + step->ticks;
    case PLAN_RECOVER:
        return (!profile->shield || world->heroes[hero].shielded) &&
               (!profile->stealth || world->heroes[hero].hidden);
    default:
        return cue_has_come(&match->memory, world, step->cue, part->step_tick);
    }
}

static bool has_a_part(const Match *match, HeroClass hero)
{
    return match->world->outcome == OUTCOME_RUNNING &&
           match->world->heroes[hero].life == LIFE_ALIVE &&
           !orders_are_empty(&match->plans[match->run.room].orders[hero]);
}

bool own_part_observe(OwnPart *part, const Match *match, HeroClass hero)
{
    const Plan *plan = &match->plans[match->run.room];
    const Orders *orders = &plan->orders[hero];
    const int tick = match->world->tick;
    const int due_tick = has_a_part(match, hero) ? cue_due_tick(&match->memory, plan, hero) : 0;
    if (due_tick == 0 || tick < due_tick) {
        *part = (OwnPart){.due_tick = due_tick};
        return false;
    }
    bool is_released = !part->has_set_off;
    if (!part->has_set_off) {
        *part = (OwnPart){.has_set_off = true, .step_tick = tick};
    }
    while (part->step < orders->step_count && step_is_done(part, match, hero)) {
        is_released = is_released || is_hold(&orders->steps[part->step]);
        part->step++;
        part->step_tick = tick;
    }
    const PlanStep *step = part->step < orders->step_count ? &orders->steps[part->step] : NULL;
    part->due_tick = step != NULL && step->kind == PLAN_WAIT ? part->step_tick + step->ticks : 0;
    const bool goes = is_released && (step == NULL || !is_hold(step));
    part->signal_tick = goes ? tick : part->signal_tick;
    return goes;
}

static Phrase hold_words(const OwnPart *part, const World *world, const Orders *orders)
{
    if (!part->has_set_off) {
        const bool is_plain = orders->cue.kind == CUE_GO && orders->delay_ticks == 0;
        return is_plain ? (Phrase){""} : phrase("You go %s", start_in_words(world, orders).text);
    }
    return part->step < orders->step_count && is_hold(&orders->steps[part->step])
               ? hold_in_words(world, &orders->steps[part->step])
               : (Phrase){""};
}

void own_part_draw(const OwnPart *part, RoomLabels *labels, const Match *match, HeroClass hero)
{
    if (!has_a_part(match, hero)) {
        return;
    }
    const World *world = match->world;
    const Ui *ui = labels->ui;
    const Vec2 at = view_place_of(labels->view, actor_hero(hero));
    const Vec2 centre = view_to_pixel(labels->view, at);
    const double tile = view_tile_pixels(labels->view);
    const Colour colour = colour_of_hero(hero);
    const double wait = (double)(part->due_tick - world->tick) / RING_TICKS;
    if (part->due_tick != 0 && wait <= 1) {
        canvas_ring(ui->canvas, centre, RING_TILES * tile, (Stroke){2 * ui->unit, COLOUR_WHITE});
        canvas_ring(ui->canvas, centre, (RING_TILES + RING_SPREAD_TILES * wait) * tile,
                    (Stroke){4 * ui->unit, colour_fade(colour, 1.2 - wait)});
    }
    const Phrase hold = hold_words(part, world, &match->plans[match->run.room].orders[hero]);
    const double age = (double)(world->tick - part->signal_tick) / SIGNAL_TICKS;
    if (hold.text[0] == '\0' && part->signal_tick != 0 && age < 1) {
        canvas_glow(ui->canvas, centre, 2 * tile, colour_fade(COLOUR_SUCCESS, 0.7 * (1 - age)));
        canvas_ring(ui->canvas, centre, RING_TILES * tile,
                    (Stroke){6 * ui->unit, colour_fade(COLOUR_SUCCESS, 2 * (1 - age))});
        room_label(labels, at, "NOW!", COLOUR_SUCCESS);
    }
    room_label(labels, at, hold.text, colour);
}
