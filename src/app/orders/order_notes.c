#include "app/orders/order_notes.h"

#include "ui/plan_words.h"

static Vec2 fault_place(const World *world, const Orders *orders, const BotRoute *route,
                        OrderFault fault)
{
    if (fault.step < 0) {
        return route->points[0];
    }
    const PlanStep *step = &orders->steps[fault.step];
    if (step->kind == PLAN_TARGET) {
        return world_shape_of(world, step->target).centre;
    }
    return step->kind == PLAN_WAYPOINT ? step->at : route->points[route->step_ends[fault.step]];
}

/* Its words call the enemy by a number, so that is shown too. */
static void name_enemy(RoomLabels *labels, Actor who, Colour colour)
{
    const World *world = labels->world;
    if (who.kind == ACTOR_ENEMY && world_has(world, who)) {
        room_label(labels, world_shape_of(world, who).centre, target_in_words(world, who).text,
                   colour);
    }
}

static void draw_holds(RoomLabels *labels, const Orders *orders, const BotRoute *route,
                       HeroClass hero)
{
    const Colour colour = colour_of_hero(hero);
    name_enemy(labels, orders->cue.who, colour);
    for (int i = 0; i < orders->step_count; i++) {
        room_label(labels, route->points[route->step_ends[i]],
                   hold_in_words(labels->world, &orders->steps[i]).text, colour);
        name_enemy(labels, orders->steps[i].cue.who, colour);
    }
}

void order_notes_draw(OrderNotes *notes, RoomLabels *labels, const PlanOverlay *overlay,
                      const PlanOverlayDef *def)
{
    const Match *match = def->match;
    const World *world = match->world;
    if (!match_is_planning(match)) {
        *notes = (OrderNotes){0};
        return;
    }
    if (!plan_same(&notes->checked, def->plan)) {
        notes->checked = *def->plan;
        FOR_EACH_HERO (hero) {
            notes->faults[hero] = orders_check(match->bots, world, def->plan, hero);
        }
    }
    FOR_EACH_HERO (hero) {
        const Orders *orders = &def->plan->orders[hero];
        const BotRoute *route = &overlay->routes[hero].route;
        const OrderFault fault = notes->faults[hero];
        if (!plan_overlay_shows(def, hero)) {
            continue;
        }
        if (fault.kind != FAULT_NONE) {
            room_label(labels, fault_place(world, orders, route, fault),
                       fault_in_words(world, hero, fault).text, COLOUR_DANGER);
            name_enemy(labels, fault.kind == FAULT_SPOT_SEEN ? fault.who : (Actor){0},
                       COLOUR_DANGER);
        }
        if (hero_in(def->picked, hero)) {
            draw_holds(labels, orders, route, hero);
        } else if (hero_in(def->steered, hero)) {
            name_enemy(labels, orders->cue.who, colour_of_hero(hero));
        }
    }
}
