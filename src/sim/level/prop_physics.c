#include "sim/level/prop_physics.h"

#include <string.h>

#include "sim/combat/attack.h"
#include "sim/combat/hit.h"
#include "sim/level/prop.h"
#include "sim/tick.h"

enum { LITTER_PIECES = 64 }; /* that are left lying about */

#define TOUCH 1e-3
#define SQUARELY 0.9 /* the cosine of the widest slant that shoves, and does not slide off */
#define FLYING_SPEED (4.0 / TICKS_PER_SECOND)
#define DEBRIS_SPEED (10.0 / TICKS_PER_SECOND)
#define SPIN_PER_TILE 0.9 /* radians, for what is thrown */
#define FAN_DEGREES 24    /* from one piece to the next */

static bool is_loose(const World *world, const Prop *prop)
{
    return prop->state == PROP_WHOLE && prop_profile(world, prop)->mass > 0;
}

static bool is_adrift(const Drift *drift)
{
    return drift->restless || !vec2_is_zero(drift->velocity) || drift->spin != 0;
}

/* How the hero stands to a loose prop that is within `range` of its edge; otherwise very far. */
static Gap gap_to(const World *world, int index, HeroClass seat, double range)
{
    if (!is_loose(world, &world->props[index]) || !prop_is_at_hand(world, index, seat, range)) {
        return (Gap){.distance = INFINITY};
    }
    const Shape shape = world_shape_of(world, actor_prop(index));
    return shape_gap(&shape, world->heroes[seat].at);
}

bool prop_is_shoved(const World *world, HeroClass seat, Vec2 step)
{
    if (vec2_within(step, world->heroes[seat].velocity, 1e-9)) {
        return false;
    }
    for (int i = 0; i < world->prop_count; i++) {
        if (vec2_dot(gap_to(world, i, seat, TOUCH).away, vec2_unit(step)) < -SQUARELY) {
            return true;
        }
    }
    return false;
}

static void shove(World *world, HeroClass seat)
{
    const double speed = world->rules->shove_speed / TICKS_PER_SECOND;
    Prop *prop = NULL;
    Gap nearest = {.distance = INFINITY};
    for (int i = 0; i < world->prop_count; i++) {
        const Gap gap = gap_to(world, i, seat, TOUCH + speed);
        if (gap.distance < nearest.distance) {
            prop = &world->props[i];
            nearest = gap;
        }
    }
    if (prop != NULL) {
        const double lacking = speed / real_max(prop_profile(world, prop)->mass, 1) +
                               vec2_dot(prop->drift.velocity, nearest.away);
        prop->drift.velocity =
            vec2_along(prop->drift.velocity, nearest.away, -real_max(lacking, 0));
    }
}

void prop_throw(World *world, int index, Vec2 from, double speed)
{
    Prop *prop = &world->props[index];
    if (!is_loose(world, prop)) {
        return;
    }
    const Vec2 dir = vec2_towards(from, prop->at);
    const double gained = speed / TICKS_PER_SECOND / prop_profile(world, prop)->mass;
    /* It spins most when struck between a face and a corner. */
    const double slant = 2 * vec2_cross(prop->facing, dir) * vec2_dot(prop->facing, dir);
    prop->drift.velocity = vec2_along(prop->drift.velocity, dir, gained);
    prop->drift.spin += SPIN_PER_TILE * real_min(gained, RIGID_SPEED_LIMIT) * slant;
}

/* Old pieces make way for new ones, but none while it could still hit something. */
static void add_debris(World *world, const Debris *piece)
{
    int gone = 0;
    while (world->debris_count - gone >= LITTER_PIECES && !is_adrift(&world->debris[gone].drift)) {
        gone++;
    }
    if (gone > 0) {
        world->debris_count -= gone;
        memmove(world->debris, world->debris + gone, (size_t)world->debris_count * sizeof *piece);
    }
    world->debris[world->debris_count++] = *piece;
}

void prop_scatter(World *world, int index)
{
    const Prop *prop = &world->props[index];
    const int count = prop_profile(world, prop)->pieces;
    const Vec2 dir = vec2_towards(prop->hit.from, prop->at);
    for (int i = 0; i < count; i++) {
        const double rank = i - (count - 1) / 2.0;
        const Vec2 heading = vec2_rotate(dir, vec2_from_degrees(rank * FAN_DEGREES));
        /* Uneven, but not random. */
        const double speed = DEBRIS_SPEED * (1 + 0.1 * ((index + 2 * i) % 3));
        add_debris(world,
                   &(Debris){index, prop->at, heading,
                             .drift = {vec2_scale(heading, speed),
                                       .spin = (i % 2 == 0 ? 2 : -3) * SPIN_PER_TILE * speed}});
    }
}

static Body body_of(Shape shape, const Drift *drift, double mass)
{
    return (Body){shape, vec2_clamp(drift->velocity, RIGID_SPEED_LIMIT), drift->spin, mass,
                  .restless = drift->restless};
}

/* The share of a speed that is left after `drag` has been taken off it. */
static double kept_of(double speed, double drag)
{
    return speed > drag ? 1 - drag / speed : 0;
}

/* What is left of a body's motion after the floor has dragged on it for a tick. */
static Drift drift_of(const World *world, const Body *body)
{
    const double drag = world->rules->floor_friction / (TICKS_PER_SECOND * TICKS_PER_SECOND);
    const double rim_speed = fabs(body->spin) * shape_bound(&body->shape);
    return (Drift){vec2_scale(body->velocity, kept_of(vec2_length(body->velocity), drag)),
                   body->spin * kept_of(rim_speed, drag), body->restless};
}

/* Flying wood sets off powder, and knocks those on foot off balance. It leaves an archer be, or a
 * lone Hunter could disarm one with a crate. */
static bool is_hurt_by_debris(const World *world, Actor target)
{
    if (target.kind == ACTOR_PROP) {
        const Prop *prop = &world->props[target.index];
        return prop->state == PROP_WHOLE && prop_profile(world, prop)->material == MATERIAL_POWDER;
    }
    const Enemy *enemy = &world->enemies[target.index];
    return target.kind == ACTOR_ENEMY && enemy_is_alive(enemy) &&
           enemy_profile(world, enemy)->speed > 0 && !enemy_is_staggered(world, enemy) &&
           !enemy_is_boss(world, enemy);
}

static void strike_in_flight(World *world, int prop, const Body *body)
{
    const PropProfile *profile = prop_profile(world, &world->props[prop]);
    if (profile->material != MATERIAL_WOOD || profile->weapon == NO_WEAPON ||
        vec2_length(body->velocity) < FLYING_SPEED) {
        return;
    }
    const Vec2 dir = vec2_unit(body->velocity);
    const Vec2 front = vec2_along(body->shape.centre, dir, body->shape.radius + body->shape.half.y);
    Attack attack = {{actor_prop(prop), world->tick},
                     profile->weapon,
                     body->shape.centre,
                     front,
                     .direction = dir};
    for (Actor target = {0}; hit_next_candidate(world, &attack, &target);) {
        if (is_hurt_by_debris(world, target) && attack_covers(world, &attack, target)) {
            hit_try(world, &attack, target);
        }
    }
}

static void step_bodies(World *world, int count)
{
    const Grid walls = world_grid(world, TILES_UNWALKABLE | TILE_BIT(TILE_DOOR));
    physics_step_rigid(world->scratch->physics, &walls, world->scratch->bodies, count);
}

static void move_debris(World *world)
{
    Scratch *scratch = world->scratch;
    int count = 0;
    for (int i = 0; i < world->debris_count; i++) {
        const Debris *piece = &world->debris[i];
        if (is_adrift(&piece->drift)) {
            const Shape shape = {piece->at, vec2_scale(PLANK_SIZE, 0.5), .facing = piece->facing};
            scratch->bodies[count] = body_of(shape, &piece->drift, 1);
            scratch->bodies[count].loner = true;
            scratch->owners[count++] = actor_prop(piece->prop);
        }
    }
    if (count > 0) {
        step_bodies(world, count);
    }
    const Body *body = scratch->bodies;
    for (Debris *piece = world->debris; body < scratch->bodies + count; piece++) {
        if (is_adrift(&piece->drift)) {
            *piece = (Debris){piece->prop, body->shape.centre, body->shape.facing,
                              drift_of(world, body)};
            body++;
        }
    }
    for (int i = 0; i < count; i++) {
        strike_in_flight(world, scratch->owners[i].index, &scratch->bodies[i]);
    }
}

static void add_body(World *world, int *count, Actor owner, Body body)
{
    world->scratch->owners[*count] = owner;
    world->scratch->bodies[(*count)++] = body;
}

/* Characters stop props, and are never moved by them. */
static int gather_bodies(World *world)
{
    int count = 0;
    for (int i = 0; i < world->prop_count; i++) {
        const Prop *prop = &world->props[i];
        if (prop_stands(prop)) {
            const double mass = is_loose(world, prop) ? prop_profile(world, prop)->mass : 0;
            add_body(world, &count, actor_prop(i),
                     body_of(world_shape_of(world, actor_prop(i)), &prop->drift, mass));
        }
    }
    FOR_EACH_HERO (seat) {
        if (world->heroes[seat].life == LIFE_ALIVE) {
            add_body(world, &count, actor_hero(seat),
                     (Body){.shape = world_shape_of(world, actor_hero(seat))});
        }
    }
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_is_alive(&world->enemies[i])) {
            add_body(world, &count, actor_enemy(i),
                     (Body){.shape = world_shape_of(world, actor_enemy(i))});
        }
    }
    return count;
}

static Vec2 resting_place(Vec2 at)
{
    enum { STEPS = 128 };
    return vec2((double)real_round(at.x * STEPS) / STEPS, (double)real_round(at.y * STEPS) / STEPS);
}

/* One of 256, round a diamond: nearly as even as angles, with no arc tangent. */
static Vec2 resting_facing(Vec2 facing)
{
    enum { QUARTER = 64, TURN = 4 * QUARTER };
    const Vec2 unit = vec2_unit(facing);
    const double south = unit.y / (fabs(unit.x) + fabs(unit.y));
    const int steps = (real_round((unit.x < 0 ? 2 - south : south) * QUARTER) + QUARTER) % TURN;
    const double quarters = (double)steps / QUARTER - 1;
    const double y = quarters > 1 ? 2 - quarters : quarters;
    return vec2_unit(vec2(quarters > 1 ? fabs(y) - 1 : 1 - fabs(y), y));
}

static void place(World *world, int index, const Body *body)
{
    Prop *prop = &world->props[index];
    const Drift drift = drift_of(world, body);
    if (!is_adrift(&drift) && !is_adrift(&prop->drift)) {
        return;
    }
    prop->at = is_adrift(&drift) ? body->shape.centre : resting_place(body->shape.centre);
    prop->facing = is_adrift(&drift) ? body->shape.facing : resting_facing(body->shape.facing);
    prop->drift = drift;
    prop->moved = true;
}

static void move_props(World *world)
{
    const Scratch *scratch = world->scratch;
    const int count = gather_bodies(world);
    step_bodies(world, count);
    for (int i = 0; i < count; i++) {
        if (scratch->bodies[i].mass > 0) {
            place(world, scratch->owners[i].index, &scratch->bodies[i]);
        }
    }
    for (int i = 0; i < count; i++) {
        if (scratch->bodies[i].mass > 0) {
            strike_in_flight(world, scratch->owners[i].index, &scratch->bodies[i]);
        }
    }
}

void props_move(World *world)
{
    move_debris(world);
    FOR_EACH_HERO (seat) {
        if (world->heroes[seat].shoving) {
            shove(world, seat);
        }
    }
    for (int i = 0; i < world->prop_count; i++) {
        if (is_adrift(&world->props[i].drift)) {
            move_props(world);
            return;
        }
    }
}
