#include "generator/intended_plan.h"

#include "solver/propose.h"

enum { DOOR_TICKS = 6 }; /* from a threshold into the archers' sight */

/* The archer with the least time left that nobody is sent for, or -1. Of ready ones the farthest
 * comes first, as the Rogue can walk anywhere; of others the nearest. */
static int most_urgent(const World *world, const Plan *plan)
{
    int best = -1;
    double least = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        const int ticks = enemy_reaction_left(world, enemy);
        const double distance = vec2_distance(enemy->at, world->room->starts[HERO_WARRIOR]);
        const double leisure = ticks == 0 ? -distance : ticks + distance;
        bool is_open = enemy_bow_slot(world, enemy) >= 0;
        FOR_EACH_HERO (seat) {
            is_open = is_open && orders_find_target(&plan->orders[seat], actor_enemy(i)) < 0;
        }
        if (is_open && (best < 0 || leisure < least)) {
            best = i;
            least = leisure;
        }
    }
    return best;
}

static HeroClass shooter_for(const Plan *plan, Random *random)
{
    const bool hunter_is_busy = plan->orders[HERO_HUNTER].step_count > 0;
    const bool mage_is_free = plan->orders[HERO_MAGE].step_count == 0;
    return mage_is_free && random_chance(random, hunter_is_busy ? 0.7 : 0.3) ? HERO_MAGE
                                                                             : HERO_HUNTER;
}

static HeroClass hero_for(const World *world, const Plan *plan, int archer, Random *random)
{
    if (enemy_reaction_left(world, &world->enemies[archer]) > 0) {
        return shooter_for(plan, random);
    }
    return plan->orders[HERO_ROGUE].step_count == 0 ? HERO_ROGUE : HERO_WARRIOR;
}

/* The Hunter follows in the Warrior's steps, so that the gap between them is the one planned. */
static void draw_and_shoot(Plan *plan, Draw draw)
{
    static const HeroClass PAIR[] = {HERO_WARRIOR, HERO_HUNTER};
    for (int i = 0; i < COUNT_OF(PAIR); i++) {
        orders_add_point(&plan->orders[PAIR[i]], draw.threshold);
        orders_add_point(&plan->orders[PAIR[i]], draw.stand);
    }
    orders_toggle_target(&plan->orders[HERO_HUNTER], actor_enemy(draw.archer));
}

/* Unless the Rogue can stab the only ready archer, the shield must draw before anyone else shows.
 */
static void time_the_breach(const RoomInfo *info, Plan *plan, Random *random)
{
    Orders *warrior = &plan->orders[HERO_WARRIOR];
    const bool draws = warrior->step_count > 0;
    const int gap = propose_safe_gap(random);
    plan->orders[HERO_HUNTER].delay_ticks = gap;
    plan->orders[HERO_MAGE].delay_ticks = draws ? gap + DOOR_TICKS : gap;
    plan->orders[HERO_ROGUE].delay_ticks = draws ? gap + DOOR_TICKS : 0;
    warrior->delay_ticks = draws ? 0 : gap;
    if (draws && !warrior->has_spot) {
        const Vec2 target = info->world->enemies[warrior->steps[0].target.index].at;
        warrior->has_spot = true;
        warrior->spot = places_near(&info->thresholds, target, 4 * info->thresholds.count, random);
    }
}

Plan intended_plan(const RoomInfo *info, Draw draw, Random *random)
{
    const World *world = info->world;
    Plan plan = {0};
    if (draw.archer >= 0) {
        draw_and_shoot(&plan, draw);
    }
    int archer = most_urgent(world, &plan);
    while (archer >= 0 && orders_toggle_target(&plan.orders[hero_for(world, &plan, archer, random)],
                                               actor_enemy(archer))) {
        archer = most_urgent(world, &plan);
    }
    time_the_breach(info, &plan, random);
    return plan;
}
