#include "bot/cue_check.h"

#include "bot/keg.h"

/* How far each hero is known to get, counted as cues_steps_reached counts. */
typedef struct {
    const World *world;
    const Plan *plan;
    int reached[HERO_COUNT];
} Progress;

static bool is_alive(const Progress *progress, HeroClass seat)
{
    return progress->world->heroes[seat].life == LIFE_ALIVE;
}

/* Among the first `count` steps. Whom its blast would reach is not judged. */
static bool sets_off_a_keg(const World *world, const Orders *orders, int count)
{
    for (int i = 0; i < count; i++) {
        const Actor target = orders->steps[i].target;
        if (orders->steps[i].kind == PLAN_TARGET && target.kind == ACTOR_PROP &&
            world_has(world, target) && prop_is_keg(world, &world->props[target.index])) {
            return true;
        }
    }
    return false;
}

/* By a hero who gets as far as that order or a keg, or who has run out of orders and takes what is
 * left. */
static bool may_fall(const Progress *progress, Actor enemy)
{
    FOR_EACH_HERO (seat) {
        const Orders *orders = &progress->plan->orders[seat];
        const int place = orders_find_target(orders, enemy);
        const int reached = progress->reached[seat];
        if (is_alive(progress, seat) &&
            (reached == orders->step_count || (place >= 0 && place < reached) ||
             sets_off_a_keg(progress->world, orders, reached))) {
            return true;
        }
    }
    return false;
}

static bool anyone_goes(const Progress *progress)
{
    FOR_EACH_HERO (seat) {
        if (is_alive(progress, seat) && progress->reached[seat] >= 0) {
            return true;
        }
    }
    return false;
}

static bool may_come(const Progress *progress, Cue cue)
{
    const World *world = progress->world;
    if (!world_has(world, cue.who)) {
        return true;
    }
    if (cue.kind == CUE_HERO_GOES) {
        return !is_alive(progress, (HeroClass)cue.who.index) ||
               progress->reached[cue.who.index] >= 0;
    }
    const Enemy *enemy = &world->enemies[cue.who.index];
    if (!enemy_is_alive(enemy)) {
        return true;
    }
    return cue.kind == CUE_ENEMY_FALLS
               ? may_fall(progress, cue.who)
               : enemy_is_watching(enemy) && enemy_profile(world, enemy)->weapon_count > 0 &&
                     anyone_goes(progress);
}

/* Returns whether the hero got one step further. */
static bool advance(Progress *progress, HeroClass seat)
{
    const Orders *orders = &progress->plan->orders[seat];
    const int place = progress->reached[seat];
    if (place == orders->step_count) {
        return false;
    }
    const bool passes = place < 0 ? may_come(progress, orders->cue)
                                  : orders->steps[place].kind != PLAN_CUE ||
                                        may_come(progress, orders->steps[place].cue);
    progress->reached[seat] += passes;
    return passes;
}

int cues_steps_reached(const World *world, const Plan *plan, HeroClass seat)
{
    Progress progress = {world, plan, {-1, -1, -1, -1}};
    for (bool moved = true; moved;) {
        moved = false;
        FOR_EACH_HERO (each) {
            moved = advance(&progress, each) || moved;
        }
    }
    return progress.reached[seat];
}
