#include "app/orders/room_parts.h"

#define MARK_REACH 0.45
#define HERO_REACH 0.55
#define HERO_MIDDLE 0.2 /* a figure is drawn this far above where it stands */
#define PROP_CORE 0.4   /* its edge counts as this far from it, as an enemy's does */
#define PROP_REACH 0.6

typedef struct {
    OrderPart part;
    double slack;
    double share; /* of its reach that the point is from it */
} Nearest;

static void consider(Nearest *nearest, OrderPart part, double distance, double reach)
{
    const double share = distance / (reach + nearest->slack);
    if (share < nearest->share) {
        nearest->part = part;
        nearest->share = share;
    }
}

static void consider_targets(Nearest *nearest, const World *world, Vec2 point)
{
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_is_alive(&world->enemies[i])) {
            consider(nearest, (OrderPart){PART_TARGET, .who = actor_enemy(i)},
                     vec2_distance(world->enemies[i].at, point), world->rules->ping_radius);
        }
    }
    for (int i = 0; i < world->prop_count; i++) {
        if (prop_stands(&world->props[i])) {
            const Shape shape = world_shape_of(world, actor_prop(i));
            consider(nearest, (OrderPart){PART_TARGET, .who = actor_prop(i)},
                     real_max(shape_gap(&shape, point).distance + PROP_CORE, 0), PROP_REACH);
        }
    }
}

Actor room_target_at(const World *world, Vec2 point, double slack)
{
    Nearest nearest = {.slack = slack, .share = 1};
    consider_targets(&nearest, world, point);
    return nearest.part.who;
}

OrderPart room_part_at(const World *world, const Orders *orders, Vec2 point, double slack)
{
    Nearest nearest = {{.kind = PART_FLOOR}, slack, .share = 1};
    if (orders->has_spot) {
        consider(&nearest, (OrderPart){.kind = PART_SPOT}, vec2_distance(orders->spot, point),
                 MARK_REACH);
    }
    for (int i = 0; i < orders->step_count; i++) {
        if (orders->steps[i].kind == PLAN_WAYPOINT) {
            consider(&nearest, (OrderPart){PART_STEP, .step = i},
                     vec2_distance(orders->steps[i].at, point), MARK_REACH);
        }
    }
    /* Heroes stand on marks, which must stay within reach. */
    const bool is_on_mark = nearest.part.kind != PART_FLOOR;
    consider_targets(&nearest, world, point);
    FOR_EACH_HERO (hero) {
        if (!is_on_mark && world->heroes[hero].life == LIFE_ALIVE) {
            const Vec2 middle = vec2_sub(world->heroes[hero].at, vec2(0, HERO_MIDDLE));
            consider(&nearest, (OrderPart){PART_HERO, .who = actor_hero(hero)},
                     vec2_distance(middle, point), HERO_REACH);
        }
    }
    const int step =
        nearest.part.kind == PART_TARGET ? orders_find_target(orders, nearest.part.who) : -1;
    return step >= 0 ? (OrderPart){PART_STEP, step, .who = nearest.part.who} : nearest.part;
}

bool room_part_place(const World *world, const Orders *orders, OrderPart part, Vec2 *place)
{
    if (part.kind == PART_SPOT) {
        *place = orders->spot;
        return orders->has_spot;
    }
    if (part.kind == PART_STEP && orders->steps[part.step].kind == PLAN_WAYPOINT) {
        *place = orders->steps[part.step].at;
        return true;
    }
    const Actor who = part.kind == PART_CHOICE ? part.cue.who : part.who;
    if (who.kind == ACTOR_NONE || !world_has(world, who)) {
        return false;
    }
    *place = world_shape_of(world, who).centre;
    return true;
}

Cue room_cue_for(const World *world, Actor who, Cue present)
{
    if (who.kind == ACTOR_HERO) {
        return (Cue){CUE_HERO_GOES, who};
    }
    if (who.kind != ACTOR_ENEMY || !world_has(world, who)) {
        return (Cue){.kind = present.kind == CUE_GO ? CUE_NEXT_GO : CUE_GO};
    }
    const bool on_shot = actor_same(present.who, who)
                             ? present.kind != CUE_ENEMY_SHOOTS
                             : enemy_bow_slot(world, &world->enemies[who.index]) >= 0;
    return (Cue){on_shot ? CUE_ENEMY_SHOOTS : CUE_ENEMY_FALLS, who};
}
