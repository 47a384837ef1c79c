#include "game/plan_refit.h"

#include "records/campaign.h"
#include "solver/rollout.h"

enum { GONE = -1 };

const Room LARGEST_ROOM = {.width = ROOM_SIDE_LIMIT,
                           .height = ROOM_SIDE_LIMIT,
                           .enemy_count = ENEMY_CAPACITY,
                           .prop_count = PROP_CAPACITY};

typedef struct {
    int kind;
    Vec2 at;
} Thing;

static int count_like(const Room *room, Actor actor)
{
    return actor.kind == ACTOR_ENEMY ? room->enemy_count : room->prop_count;
}

static Thing thing_like(const Room *room, Actor actor, int index)
{
    return actor.kind == ACTOR_ENEMY ? (Thing){room->enemies[index].kind, room->enemies[index].at}
                                     : (Thing){room->props[index].kind, room->props[index].at};
}

static bool is_same(Thing a, Thing b)
{
    return a.kind == b.kind && vec2_within(a.at, b.at, 0);
}

static int find_like(const Room *room, Actor actor, Thing thing)
{
    for (int i = 0; i < count_like(room, actor); i++) {
        if (is_same(thing_like(room, actor, i), thing)) {
            return i;
        }
    }
    return GONE;
}

/* One that stands where it stood, or else a newcomer of its kind in its place in the list: that
 * is the same one, moved. `before` may be NULL. */
static int follow(Actor target, const Room *before, const Room *after)
{
    const bool is_in_range = target.index < count_like(after, target);
    if (before == NULL) {
        return is_in_range ? target.index : GONE;
    }
    if (target.index >= count_like(before, target)) {
        return GONE;
    }
    const Thing was = thing_like(before, target, target.index);
    if (is_in_range) {
        const Thing now = thing_like(after, target, target.index);
        const bool has_moved = now.kind == was.kind && find_like(before, target, now) == GONE &&
                               find_like(after, target, was) == GONE;
        if (is_same(was, now) || has_moved) {
            return target.index;
        }
    }
    return find_like(after, target, was);
}

static bool is_lost(Vec2 point, const Room *before, const Room *after)
{
    const Tile tile = room_tile(after, cell_at(point));
    return !vec2_within(point, room_confine(after, point, 0), 0) ||
           (before != NULL && tile != room_tile(before, cell_at(point)) &&
            (TILE_BIT(tile) & TILES_UNWALKABLE) != 0);
}

/* False if the enemy that it names is gone. */
static bool refit_cue(Cue *cue, const Room *before, const Room *after)
{
    if (cue_names_an_enemy(cue->kind)) {
        cue->who.index = follow(cue->who, before, after);
    }
    return cue->who.index != GONE;
}

static void refit_orders(Orders *orders, const Room *before, const Room *after)
{
    if (orders->has_spot && is_lost(orders->spot, before, after)) {
        orders->has_spot = false;
        orders->spot = vec2(0, 0);
    }
    if (!refit_cue(&orders->cue, before, after)) {
        orders->cue = (Cue){0};
    }
    for (int i = orders->step_count - 1; i >= 0; i--) {
        PlanStep *step = &orders->steps[i];
        if (step->kind == PLAN_TARGET) {
            step->target.index = follow(step->target, before, after);
        }
        if ((step->kind == PLAN_TARGET && step->target.index == GONE) ||
            (step->kind == PLAN_CUE && !refit_cue(&step->cue, before, after)) ||
            (step->kind == PLAN_WAYPOINT && is_lost(step->at, before, after))) {
            orders_remove(orders, i);
        }
    }
}

Plan refit_plan(const Plan *plan, const Room *before, const Room *after)
{
    Plan fitted = *plan;
    FOR_EACH_HERO (seat) {
        refit_orders(&fitted.orders[seat], before, after);
    }
    return fitted;
}

bool refit_load_plan(Plan *plan, const char *path, const Room *room, Error *err)
{
    const bool loaded = plan_load(plan, path, &LARGEST_ROOM, NULL, err);
    *plan = refit_plan(plan, NULL, room);
    return loaded;
}

static bool retime(Rollout *rollout, KnownPlan *known)
{
    const World *world = rollout_play(rollout, &known->plan);
    known->breach_ticks = world_breach_ticks(world);
    return world->outcome == OUTCOME_CLEARED &&
           hero_set_size(world_heroes_with(world, LIFE_DEAD)) <= known->deaths;
}

bool refit_known_plans(const RoomSet *set, int room, const Rules *rules, KnownPlans *known)
{
    if (!campaign_known_plans(set, room, known)) {
        return false;
    }
    Rollout *rollout =
        rollout_create(&(Problem){.rules = rules, .room = set->rooms[room], .party = known->party});
    const bool hold = retime(rollout, &known->fastest) && retime(rollout, &known->plans[0]);
    rollout_destroy(rollout);
    return hold;
}
