#include "bot/threat.h"

#include "bot/aim.h"
#include "bot/walk.h"
#include "sim/actors/boss_moves.h"
#include "sim/combat/hazard.h"
#include "sim/level/pillar.h"
#include "sim/level/vision.h"

enum {
    TRAJECTORY_TICKS = 28,
    SHOT_HORIZON_TICKS = 40,
    HOMING_TICKS = 6,
    CHARGE_TICKS = 8,
    FLOOR_LOOK_TICKS = 3,
    FLOOR_NOTICE_TICKS = 25,
};

#define CLEARANCE 0.15
#define ARC_CLEARANCE_DEGREES 10
#define NOTICE_RANGE 10.0

/* In a full list, the farthest makes way. */
static void add(const BotContext *ctx, Threats *threats, Threat threat)
{
    const Vec2 at = ctx->hero->at;
    if (!vec2_within(threat.area.centre, at, NOTICE_RANGE)) {
        return;
    }
    if (threats->count < THREAT_LIMIT) {
        threats->items[threats->count++] = threat;
        return;
    }
    Threat *farthest = &threat;
    double distance = vec2_distance(threat.area.centre, at);
    for (Threat *other = threats->items; other < threats->items + THREAT_LIMIT; other++) {
        if (!vec2_within(other->area.centre, at, distance)) {
            farthest = other;
            distance = vec2_distance(other->area.centre, at);
        }
    }
    *farthest = threat;
}

static bool is_beaten_to_it(const BotContext *ctx, int index, int ticks)
{
    const BotState *state = ctx->state;
    const Enemy *enemy = &ctx->world->enemies[index];
    const Windup *own = &ctx->hero->windup;
    if (aim_doom_ticks(ctx, index, ALL_HEROES) < ticks) {
        return true;
    }
    if (!actor_same(state->target, actor_enemy(index)) || enemy_draws_moves(ctx->world, enemy)) {
        return false;
    }
    return own->release_tick != 0 ? own->release_tick <= enemy->windup.release_tick
                                  : state->kill_ticks + 2 < ticks && state->barring == 0 &&
                                        ctx->weapon->damage >= enemy->health;
}

static void add_windup(const BotContext *ctx, Threats *threats, int index)
{
    const Enemy *enemy = &ctx->world->enemies[index];
    const Weapon *weapon = &ctx->world->rules->weapons[enemy->windup.weapon];
    Threat threat = {weapon, actor_enemy(index), shape_circle(enemy->at, 0),
                     vec2_towards(enemy->at, enemy->windup.aim),
                     .ticks = enemy->windup.release_tick - ctx->tick + 1};
    /* One who charges is taken to blow up a little further on, whenever that may be. */
    if (weapon->charge_speed > 0) {
        threat.ticks = int_min(threat.ticks, CHARGE_TICKS);
        threat.area.centre = vec2_along(enemy->at, enemy->velocity, threat.ticks);
    }
    if (weapon->delivery == DELIVERY_INSTANT || weapon->factions == 0 ||
        is_beaten_to_it(ctx, index, threat.ticks - 1)) {
        return;
    }
    const Vec2 middle = threat.direction;
    const int count = weapon->delivery == DELIVERY_SHOT ? weapon->shots : 1;
    for (int i = 0; i < count; i++) {
        const double degrees = (i - (count - 1) / 2.0) * weapon->spread_degrees;
        threat.direction = count > 1 ? vec2_rotate(middle, vec2_from_degrees(degrees)) : middle;
        add(ctx, threats, threat);
    }
}

static void add_prop(const BotContext *ctx, Threats *threats, int index, int ticks)
{
    const World *world = ctx->world;
    const Prop *prop = &world->props[index];
    add(ctx, threats,
        (Threat){&world->rules->weapons[prop_profile(world, prop)->weapon], actor_prop(index),
                 prop->state == PROP_FALLING ? pillar_bed(world, prop) : shape_circle(prop->at, 0),
                 .direction = {1, 0}, .ticks = ticks});
}

void threats_gather(const BotContext *ctx, Threats *threats)
{
    const World *world = ctx->world;
    threats->wait_ticks = 0;
    threats->count = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_is_winding_up(&world->enemies[i])) {
            add_windup(ctx, threats, i);
        }
    }
    for (int i = 0; i < world->shot_count; i++) {
        const Attack *shot = &world->shots[i];
        const Weapon *weapon = &world->rules->weapons[shot->weapon];
        if ((weapon->factions & 1U << ACTOR_HERO) != 0) {
            add(ctx, threats,
                (Threat){weapon, shot->id.owner, shape_circle(shot->at, 0), shot->direction,
                         .homes = weapon->homing_degrees > 0 &&
                                  actor_same(shot->target, actor_hero(ctx->seat))});
        }
    }
    for (int i = 0; i < world->prop_count; i++) {
        if (world->props[i].state == PROP_FALLING) {
            add_prop(ctx, threats, i, world->props[i].due_tick - ctx->tick + 1);
        }
    }
    for (int i = 0; i < ctx->impact_count; i++) {
        const Impact *impact = &ctx->impacts[i];
        for (int keg = 0; keg < impact->chain.count; keg++) {
            add_prop(ctx, threats, impact->chain.kegs[keg], impact->ticks + 1);
        }
    }
}

/* How far the hero gets along a unit vector before it runs into an enemy. */
static double room_among_enemies(const BotContext *ctx, Vec2 direction)
{
    double room = INFINITY;
    for (int i = 0; i < ctx->world->enemy_count; i++) {
        const Enemy *enemy = &ctx->world->enemies[i];
        const Vec2 offset = vec2_sub(enemy->at, ctx->hero->at);
        const double contact = ctx->radius + enemy_profile(ctx->world, enemy)->radius;
        const double along = vec2_dot(offset, direction);
        if (enemy_is_alive(enemy) && along > 0 &&
            fabs(vec2_cross(offset, direction)) < 0.7 * contact) {
            room = real_min(room, real_max(along - contact, 0));
        }
    }
    return room;
}

Trajectory trajectory_of(const BotContext *ctx, Vec2 step)
{
    const Shape body = shape_circle(ctx->hero->at, ctx->radius);
    Trajectory trajectory = {body.centre, step, int_max(ctx->hero->free_tick - ctx->tick, 0),
                             TRAJECTORY_TICKS};
    if (vec2_is_zero(step)) {
        return trajectory;
    }
    const Vec2 nose = vec2_along(body.centre, vec2_unit(step), 0.9 * ctx->radius);
    while (trajectory.walk_ticks > 0 &&
           !vision_is_walkable(ctx->world, &body, vec2_along(nose, step, trajectory.walk_ticks),
                               TILES_BARRED)) {
        trajectory.walk_ticks = trajectory.walk_ticks > 3 ? trajectory.walk_ticks * 0.6 : 0;
    }
    trajectory.walk_ticks = real_min(trajectory.walk_ticks,
                                     room_among_enemies(ctx, vec2_unit(step)) / vec2_length(step));
    return trajectory;
}

Vec2 trajectory_at(const Trajectory *trajectory, double ticks)
{
    return vec2_along(trajectory->from, trajectory->step,
                      real_clamp(ticks - trajectory->wait_ticks, 0, trajectory->walk_ticks));
}

static double depth_in_swing(const BotContext *ctx, const Threat *swing,
                             const Trajectory *trajectory)
{
    const Vec2 from = swing->area.centre;
    const Vec2 at = trajectory_at(trajectory, swing->ticks);
    if (!vec2_is_zero(swing->area.half)) {
        return ctx->radius + CLEARANCE - shape_gap(&swing->area, at).distance;
    }
    const double arc = real_min(swing->weapon->arc_degrees + ARC_CLEARANCE_DEGREES, 180);
    const double depth = swing->weapon->reach + ctx->radius + CLEARANCE - vec2_distance(from, at);
    const bool hit =
        depth > 0 &&
        vec2_dot(swing->direction, vec2_towards(from, at)) >= vec2_from_degrees(arc).x &&
        !vision_wall(ctx->world, from, at).found;
    return hit ? depth : 0;
}

/* The next moment at which the hero or the shot changes course. */
static double next_bend(const Threat *shot, const Trajectory *trajectory, double ticks, double end)
{
    const double bends[] = {trajectory->wait_ticks, trajectory->wait_ticks + trajectory->walk_ticks,
                            shot->homes ? ticks + HOMING_TICKS : end};
    for (int i = 0; i < COUNT_OF(bends); i++) {
        end = bends[i] > ticks ? real_min(end, bends[i]) : end;
    }
    return end;
}

/* How far along its drift an offset is at its shortest, from 0 to 1. */
static double closest_share(Vec2 offset, Vec2 drift)
{
    const double length_squared = vec2_dot(drift, drift);
    return length_squared > 0 ? real_clamp(-vec2_dot(offset, drift) / length_squared, 0, 1) : 0;
}

static double depth_in_shot(const BotContext *ctx, const Threat *shot, const Trajectory *trajectory)
{
    const double stride = shot->weapon->speed / TICKS_PER_SECOND;
    const int burst = shot->weapon->burst;
    const double range = ctx->radius + CLEARANCE +
                         (burst != NO_WEAPON ? ctx->world->rules->weapons[burst].reach : 0);
    const double end = SHOT_HORIZON_TICKS + trajectory->wait_ticks;
    Vec2 at = shot->area.centre;
    Vec2 direction = shot->direction;
    Vec2 nearest = at;
    double depth = 0;
    for (double ticks = int_max(shot->ticks - 1, 0); ticks < end;) {
        const double until = next_bend(shot, trajectory, ticks, end);
        const Vec2 offset = vec2_sub(trajectory_at(trajectory, ticks), at);
        if (shot->homes) {
            const double bend = shot->weapon->homing_degrees * PI / 180 / TICKS_PER_SECOND;
            const double aside = vec2_cross(direction, vec2_unit(offset));
            const double limit = bend * (until - ticks);
            direction =
                vec2_unit(vec2_rotate(direction, vec2(1, real_clamp(aside, -limit, limit))));
        }
        const Vec2 next = vec2_along(at, direction, stride * (until - ticks));
        const Vec2 drift = vec2_sub(vec2_sub(trajectory_at(trajectory, until), next), offset);
        const double share = closest_share(offset, drift);
        const Vec2 miss = vec2_along(offset, drift, share);
        if (vec2_within(miss, vec2(0, 0), range - depth)) {
            depth = range - vec2_length(miss);
            nearest = vec2_lerp(at, next, share);
        }
        at = next;
        ticks = until;
    }
    if (depth <= 0) {
        return 0;
    }
    const double fraction = vision_obstacle(ctx->world, shot->area.centre, nearest).fraction;
    const double short_by = (1 - fraction) * vec2_distance(shot->area.centre, nearest);
    return short_by == 0 || (burst != NO_WEAPON && short_by < range) ? depth : 0;
}

double threat_danger(const BotContext *ctx, const Threat *threat, const Trajectory *trajectory)
{
    const bool flies = threat->weapon->delivery == DELIVERY_SHOT;
    /* Leaving no sooner than it must keeps a blade in reach for longer. */
    const double escape_ticks = (threat->weapon->reach + ctx->radius) / ctx->stride;
    if (!flies && vec2_is_zero(threat->area.half) &&
        threat->ticks > trajectory->wait_ticks + escape_ticks + TRAJECTORY_TICKS / 4.0) {
        return 0;
    }
    const double depth = (flies ? depth_in_shot : depth_in_swing)(ctx, threat, trajectory);
    if (depth <= 0) {
        return 0;
    }
    return depth < CLEARANCE / 2 ? 0.3 + 4 * depth : 1 + 4 * depth;
}

/* Follows the step for as long as that stays on spikes, to see if it is off them in time. */
double floor_danger(const BotContext *ctx, Vec2 step, int wait_ticks)
{
    const World *world = ctx->world;
    const int cycle_ticks = world->rules->spike_down_ticks + world->rules->spike_up_ticks;
    const int safe_ticks = hazard_ticks_to_spikes(world) - 2;
    const int limit = vec2_is_zero(step) ? FLOOR_NOTICE_TICKS : cycle_ticks;
    Vec2 at = ctx->hero->at;
    for (int ticks = 1; ticks <= wait_ticks + limit; ticks++) {
        const Vec2 next = ticks > wait_ticks ? vec2_add(at, step) : at;
        const Tile ahead = world_tile(world, cell_at(next));
        at = (TILE_BIT(ahead) & TILES_UNWALKABLE) == 0 ? next : at;
        const Tile tile = world_tile(world, cell_at(at));
        if (tile == TILE_FIRE || (tile == TILE_SPIKES && ticks >= safe_ticks)) {
            return 2 + 8.0 / ticks;
        }
        if (tile != TILE_SPIKES && ticks >= FLOOR_LOOK_TICKS) {
            return 0;
        }
    }
    return 0;
}
