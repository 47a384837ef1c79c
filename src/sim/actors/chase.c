#include "sim/actors/chase.h"

#include "sim/actors/boss.h"
#include "sim/actors/flanking.h"
#include "sim/actors/motion.h"
#include "sim/actors/targeting.h"
#include "sim/level/bell.h"
#include "sim/level/door.h"
#include "sim/level/vision.h"
#include "sim/loot/hooks.h"
#include "sim/tick.h"

enum { RETHINK_TICKS = 12, HASTY_RETHINK_TICKS = 6, YIELD_TICKS = 5, ORBIT_DEGREES = 35 };
enum { TURN_STRIDE = 37 }; /* from the enemy who goes first on one tick to the next one's */
#define ELBOW_ROOM 1.6     /* tiles between the centres of those who wait */
#define NEAR 8.0           /* beyond this many tiles, a way stays good for longer */

/* One enemy's view, for one tick, of where it stands. */
typedef struct {
    World *world;
    int index;
    Enemy *enemy;
    const EnemyProfile *profile;
    Vec2 target;
    double distance;
    bool must_wait; /* its target has no place free for it */
} Chaser;

static void head_for(const Chaser *chaser, EnemyState state, Vec2 waypoint)
{
    chaser->enemy->state = state;
    chaser->enemy->waypoint = waypoint;
}

static void stand(const Chaser *chaser)
{
    head_for(chaser, chaser->enemy->engaged ? ENEMY_ENGAGED : ENEMY_READY, chaser->enemy->at);
    chaser->enemy->yield_tick = 0;
}

/* Heads there if the way is straight, and returns whether it is. */
static bool try_for(const Chaser *chaser, EnemyState state, Vec2 waypoint)
{
    const Shape body = world_shape_of(chaser->world, actor_enemy(chaser->index));
    const bool open =
        vision_is_walkable(chaser->world, &body, waypoint, TILES_UNWALKABLE | TILES_HAZARDOUS);
    if (open) {
        head_for(chaser, state, waypoint);
    }
    return open;
}

/* The point at `radius` from the target, turned that far round it from the enemy and away from an
 * ally. */
static Vec2 round_target(const Chaser *chaser, const Enemy *ally, double degrees, double radius)
{
    const Vec2 outward = vec2_towards(chaser->target, chaser->enemy->at);
    const bool ally_is_ahead = vec2_cross(outward, vec2_sub(ally->at, chaser->target)) > 0;
    const Vec2 turn = vec2_from_degrees(ally_is_ahead ? -degrees : degrees);
    return vec2_along(chaser->target, vec2_rotate(outward, turn), radius);
}

/* The nearest within `range` that is engaged with the same hero if this one is, or else not. */
static const Enemy *nearest_fellow(const Chaser *chaser, double range)
{
    const Enemy *self = chaser->enemy;
    const Enemy *nearest = NULL;
    for (int i = 0; i < chaser->world->enemy_count; i++) {
        const Enemy *other = &chaser->world->enemies[i];
        if (vec2_within(other->at, self->at, range) && other != self && enemy_is_active(other) &&
            other->engaged == self->engaged && other->target == self->target) {
            nearest = other;
            range = vec2_distance(other->at, self->at);
        }
    }
    return nearest;
}

static void pursue(const Chaser *chaser)
{
    const Advance approach = flanking_plan(chaser->world, chaser->index, chaser->target);
    const EnemyState running = chaser->enemy->engaged ? ENEMY_ENGAGED : ENEMY_CHASE;
    if (!approach.lurks) {
        head_for(chaser, running, approach.waypoint);
    } else if (vec2_within(approach.waypoint, chaser->enemy->at, 0)) {
        stand(chaser);
    } else {
        head_for(chaser, ENEMY_REPOSITION, approach.waypoint);
    }
}

/* The second to arrive makes for the hero's side, so that one swing cannot meet both. */
static bool flank(const Chaser *chaser)
{
    const Enemy *partner = nearest_fellow(chaser, chaser->distance);
    return partner != NULL && vec2_within(partner->at, chaser->target, chaser->distance) &&
           try_for(chaser, ENEMY_ENGAGED,
                   round_target(chaser, partner, 75, chaser->profile->reach));
}

static bool is_in_reach(const Chaser *chaser)
{
    return chaser->distance <= chaser->profile->reach &&
           !vision_obstacle(chaser->world, chaser->enemy->at, chaser->target).found;
}

static void close_in(const Chaser *chaser)
{
    const Enemy *ally = targeting_ally_between(chaser->world, chaser->index, chaser->target);
    const double radius = real_max(chaser->distance - 0.5, chaser->profile->reach);
    if (ally != NULL &&
        (try_for(chaser, ENEMY_REPOSITION, round_target(chaser, ally, ORBIT_DEGREES, radius)) ||
         try_for(chaser, ENEMY_REPOSITION, round_target(chaser, ally, -ORBIT_DEGREES, radius)))) {
        return;
    }
    if (is_in_reach(chaser)) {
        stand(chaser);
    } else if (!flank(chaser)) {
        pursue(chaser);
    }
}

static bool back_away(const Chaser *chaser)
{
    static const double DEGREES[] = {0, 45, -45, 90, -90};
    const Vec2 away = vec2_towards(chaser->target, chaser->enemy->at);
    for (int i = 0; i < COUNT_OF(DEGREES); i++) {
        const Vec2 dir = vec2_rotate(away, vec2_from_degrees(DEGREES[i]));
        if (try_for(chaser, ENEMY_REPOSITION, vec2_add(chaser->enemy->at, dir))) {
            return true;
        }
    }
    return false;
}

/* Those who wait spread out round the hero, and leave room for those who fight. */
static void wait_turn(const Chaser *chaser)
{
    const double range = chaser->world->rules->wait_range;
    const Enemy *neighbour = nearest_fellow(chaser, ELBOW_ROOM);
    stand(chaser);
    if (chaser->distance < range - 0.75) {
        back_away(chaser);
    } else if (neighbour != NULL) {
        try_for(chaser, ENEMY_REPOSITION,
                round_target(chaser, neighbour, ORBIT_DEGREES / 2.0, range - 0.2));
    }
}

/* One that shoots from afar must not stop where it would shut the others in. */
static bool plugs_doorway(const Chaser *chaser)
{
    const Vec2 at = chaser->enemy->at;
    const Vec2 ahead = vec2_towards(at, chaser->target);
    for (int step = -1; step <= 1 && chaser->distance > chaser->world->rules->wait_range; step++) {
        if (flanking_is_doorway(chaser->world, cell_at(vec2_along(at, ahead, step)))) {
            return chaser->distance > chaser->profile->keeps_distance + 1;
        }
    }
    return false;
}

static void rethink(const Chaser *chaser)
{
    Enemy *enemy = chaser->enemy;
    const int leisure = real_floor(2 * real_max(chaser->distance - NEAR, 0));
    enemy->rethink_tick =
        chaser->world->tick + (enemy->engaged ? HASTY_RETHINK_TICKS : RETHINK_TICKS + leisure);
    if (enemy->engaged) {
        close_in(chaser);
    } else if (chaser->must_wait) {
        wait_turn(chaser);
    } else if (!is_in_reach(chaser) || plugs_doorway(chaser)) {
        pursue(chaser);
    } else if (chaser->distance >= chaser->profile->keeps_distance || !back_away(chaser)) {
        stand(chaser);
    }
}

static bool needs_rethinking(const Chaser *chaser, double stride)
{
    const Enemy *enemy = chaser->enemy;
    const bool running = enemy->state == ENEMY_CHASE;
    if (chaser->world->tick >= enemy->rethink_tick || (running && chaser->must_wait)) {
        return true;
    }
    return (running || enemy->state == ENEMY_REPOSITION) &&
           vec2_within(enemy->at, enemy->waypoint, stride);
}

/* In tiles a tick; 0 if it cannot walk just now. */
static double stride_of(const World *world, const Enemy *enemy)
{
    const BossPhase *phase = boss_phase(world, enemy);
    if (enemy->state == ENEMY_REACT || (phase != NULL && phase->rooted)) {
        return 0;
    }
    if (enemy_is_fleeing(enemy)) {
        return enemy_profile(world, enemy)->flight.speed / TICKS_PER_SECOND;
    }
    return (enemy_is_winding_up(enemy) ? world->rules->weapons[enemy->windup.weapon].charge_speed
                                       : enemy_profile(world, enemy)->speed) /
           TICKS_PER_SECOND;
}

static void walk(const World *world, Enemy *enemy, double stride)
{
    if (enemy->state != ENEMY_READY) {
        enemy->velocity = world->tick < enemy->yield_tick
                              ? vec2_scale(enemy->sidestep, stride)
                              : vec2_clamp(vec2_sub(enemy->waypoint, enemy->at), stride);
    }
    if (!vec2_is_zero(enemy->velocity) && !targeting_faces_target(world, enemy)) {
        enemy->facing = vec2_unit(enemy->velocity);
    }
}

/* If the stride divides the garrison, most never go first: so they take turns at one more search.
 */
static bool may_search(const World *world, int index)
{
    return flanking_is_affordable(world) || (world->enemy_count % TURN_STRIDE == 0 &&
                                             index == world_clock(world) % world->enemy_count);
}

static void steer(World *world, int index, HeroSet beset)
{
    Enemy *enemy = &world->enemies[index];
    Chaser chaser = {world, index, enemy, .profile = enemy_profile(world, enemy)};
    const double stride = stride_of(world, enemy);
    if (stride > 0 && bell_occupies(world, index)) {
        bell_steer(world, index);
        walk(world, enemy, stride);
        return;
    }
    if (stride > 0 && loot_steers(world, index)) {
        enemy->state = ENEMY_CHASE;
        walk(world, enemy, stride);
        return;
    }
    if (stride == 0 || enemy->target == NO_TARGET) {
        enemy->rethink_tick = 0;
        if (enemy->state != ENEMY_REACT) {
            stand(&chaser);
        }
        return;
    }
    chaser.target = world->heroes[enemy->target].at;
    chaser.distance = vec2_distance(enemy->at, chaser.target);
    chaser.must_wait = chaser.profile->melee && !enemy->engaged && hero_in(beset, enemy->target) &&
                       chaser.distance <= world->rules->wait_range;
    if (needs_rethinking(&chaser, stride) &&
        (chaser.distance < world->rules->engage_range || may_search(world, index))) {
        rethink(&chaser);
    }
    walk(world, enemy, stride);
}

/* One that has run into something tries a step aside; if that fails too, it waits a moment. */
static void give_way(World *world, int index)
{
    Enemy *enemy = &world->enemies[index];
    const Vec2 ahead = vec2_sub(enemy->waypoint, enemy->at);
    const double stride = stride_of(world, enemy);
    if (vec2_length(ahead) < stride || vec2_length(enemy->velocity) > 0.15 * stride) {
        return;
    }
    const bool tried = world->tick < enemy->yield_tick;
    const double side = (index + world_clock(world) / RETHINK_TICKS) % 2 == 0 ? 1 : -1;
    enemy->sidestep = vec2_scale(vec2_perpendicular(vec2_unit(ahead)), tried ? 0 : side);
    enemy->yield_tick = world->tick + YIELD_TICKS;
}

void enemies_chase(World *world)
{
    const HeroSet beset = targeting_beset_heroes(world);
    int walker_count = 0;
    int *walkers = world->scratch->walkers;
    world->scratch->search_effort = 0;
    for (int turn = 0; turn < world->enemy_count; turn++) {
        /* Another goes first on each tick, as there may not be time for everyone's search. */
        const int i =
            (turn + world_clock(world) % ENEMY_CAPACITY * TURN_STRIDE) % world->enemy_count;
        Enemy *enemy = &world->enemies[i];
        enemy->velocity = vec2(0, 0);
        if (enemy_is_active(enemy) && enemy_profile(world, enemy)->speed > 0) {
            steer(world, i, beset);
            walkers[walker_count] = i;
            walker_count += !vec2_is_zero(enemy->velocity);
        }
    }
    if (walker_count > 0) {
        motion_move(world, ACTOR_ENEMY);
    }
    for (int i = 0; i < walker_count; i++) {
        doors_open_to(world, actor_enemy(walkers[i]));
        give_way(world, walkers[i]);
    }
}
