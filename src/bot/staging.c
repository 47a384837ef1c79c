#include "bot/staging.h"

#include "bot/aim.h"
#include "bot/target_choice.h"
#include "bot/walk.h"
#include "sim/level/vision.h"

enum { SPOT_TICKS = 30, STACK_CHOICES = 16, THRESHOLD_CHOICES = 24 };

/* The shield stands nearest to the door, and then the bow that must follow it. */
static const int PLACE_IN_STACK[HERO_COUNT] = {
    [HERO_WARRIOR] = 0, [HERO_HUNTER] = 1, [HERO_MAGE] = 2, [HERO_ROGUE] = 3};

/* How long the breach would take from there, in ticks. */
static double ticks_from(const Turn *turn, Vec2 threshold, Goal goal)
{
    const Trail trail = walk_find_trail(turn, threshold, goal, GAIT_DIRECT);
    return walk_trail_length(&trail, threshold) / turn->stride +
           aim_flight_ticks(turn->weapon, vec2_distance(trail.end, goal.at));
}

/* Of the safe tiles that are one step from a door or from sight, the best to set off from. */
static Vec2 best_threshold(const Turn *turn, Vec2 start, Goal goal)
{
    Cell thresholds[THRESHOLD_CHOICES];
    int count = 0;
    walk_flood(turn, start, GAIT_SNEAK);
    while (count < THRESHOLD_CHOICES && flood_next(turn->bots->flood, &thresholds[count])) {
        count += survey_is_threshold(turn->bots->survey, thresholds[count]);
    }
    Vec2 best = start;
    double least = INFINITY;
    for (int i = 0; i < count; i++) {
        const double ticks = ticks_from(turn, cell_centre(thresholds[i]), goal);
        if (ticks < least) {
            best = cell_centre(thresholds[i]);
            least = ticks;
        }
    }
    return best;
}

/* Beside the threshold, where opening the door shows nobody, if there is such a place. */
static Vec2 place_in_stack(const Turn *turn, Vec2 threshold)
{
    const int place = PLACE_IN_STACK[turn->seat];
    Vec2 spot = threshold;
    int covered = 0;
    Cell cell;
    walk_flood(turn, threshold, GAIT_SNEAK);
    for (int i = 0; i < STACK_CHOICES && flood_next(turn->bots->flood, &cell); i++) {
        if (survey_at(turn->bots->survey, cell_centre(cell))->seen_open == 0 &&
            covered++ == place) {
            return cell_centre(cell);
        }
        spot = i == place ? cell_centre(cell) : spot;
    }
    return spot;
}

static Goal first_goal(const Turn *turn)
{
    const Orders *orders = &turn->plan->orders[turn->seat];
    for (int i = 0; i < orders->step_count; i++) {
        const PlanStep *step = &orders->steps[i];
        if (step->kind == PLAN_WAYPOINT) {
            return (Goal){.at = step->at};
        }
        if (step->kind == PLAN_TARGET && world_has(turn->world, step->target)) {
            return (Goal){step->target, actor_at(turn->world, step->target)};
        }
    }
    const Actor target = orders->has_spot ? (Actor){0} : choice_target(turn);
    return (Goal){target,
                  target.kind != ACTOR_NONE ? actor_at(turn->world, target) : turn->hero->at};
}

/* It is reckoned from the start, so that the answer does not drift as the hero walks. */
static Vec2 own_spot(const Turn *turn, Goal goal)
{
    const Vec2 start = turn->world->room->starts[turn->seat];
    return turn->hero->hidden ? walk_find_trail(turn, start, goal, GAIT_DIRECT).end
                              : place_in_stack(turn, best_threshold(turn, start, goal));
}

static void choose_spot(Turn *turn)
{
    Mind *mind = turn->mind;
    const Orders *orders = &turn->plan->orders[turn->seat];
    Vec2 spot = orders->has_spot ? orders->spot : mind->spot;
    if (turn->tick >= mind->spot_tick) {
        const Goal goal = first_goal(turn);
        mind->target = goal.target;
        mind->kill_ticks = NEVER_TICKS;
        mind->spot_tick = turn->tick + SPOT_TICKS;
        spot = orders->has_spot ? spot : own_spot(turn, goal);
    }
    mind->in_place = mind->in_place && vec2_within(spot, mind->spot, 0);
    mind->spot = spot;
}

static bool is_seen_at(const Turn *turn, Vec2 point)
{
    const Shape body = shape_circle(point, turn->radius);
    return vision_watcher(turn->world, &body) >= 0;
}

/* Keeps a hair's breadth off walls and doors, so that it knows just where the step will end. */
static Vec2 tiptoe(const Turn *turn, Vec2 step)
{
    const double clearance = turn->radius + 0.03;
    const Grid walls = world_grid(turn->world, TILES_BARRED | TILE_BIT(TILE_DOOR));
    Vec2 to = vec2_add(turn->hero->at, step);
    for (int round = 0; round < 2; round++) {
        const Gap gap = grid_gap(&walls, to, clearance);
        to = vec2_along(to, gap.away, clearance - gap.distance);
    }
    step = vec2_clamp(vec2_sub(to, turn->hero->at), turn->stride);
    return is_seen_at(turn, vec2_along(turn->hero->at, step, 1.2)) ? vec2(0, 0) : step;
}

Intent staging_intent(Turn *turn)
{
    Mind *mind = turn->mind;
    /* A landing has no door to wait at. */
    if (turn->world->room->gate_count > 0 && !turn->plan->orders[turn->seat].has_spot) {
        mind->in_place = true;
        return (Intent){0};
    }
    choose_spot(turn);
    if (mind->in_place) {
        const bool has_target = mind->target.kind != ACTOR_NONE;
        return (Intent){.aim = has_target ? actor_at(turn->world, mind->target) : vec2(0, 0)};
    }
    const bool hidden = turn->hero->hidden;
    Intent intent = walk_towards(turn, (Goal){.at = mind->spot}, hidden ? GAIT_DIRECT : GAIT_SNEAK);
    intent.step = hidden ? intent.step : tiptoe(turn, intent.step);
    if (vec2_length(intent.step) < CRAWL * turn->stride || mind->stuck_ticks > STUCK_TICKS) {
        mind->in_place = true;
        mind->stuck_ticks = 0;
        intent.step = vec2(0, 0);
    }
    return intent;
}
