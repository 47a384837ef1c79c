#include "bot/footwork.h"

#include "bot/aim.h"
#include "bot/caution.h"
#include "bot/walk.h"
#include "sim/vision.h"

enum { DIRECTIONS = 16, THREAT_CAPACITY = 32, HORIZON_TICKS = 40 };

#define CLEARANCE 0.15
#define ELBOW_ROOM 3.0

/* A blow that is going to fall, or a shot on its way. */
typedef struct {
    Vec2 at;
    Vec2 velocity;  /* a tick; zero for a blow */
    Vec2 direction; /* of a blow's arc */
    double arc_cosine;
    double range; /* to the hero's centre */
    int ticks;    /* until a blow falls */
} Threat;

typedef struct {
    int count;
    Threat items[THREAT_CAPACITY];
} Threats;

/* A hero who keeps to one step until something stops it. */
typedef struct {
    Vec2 from, step;
    double ticks;
} Course;

static void add_threat(const Turn *turn, Threats *threats, Threat threat)
{
    const double notice =
        threat.range + HORIZON_TICKS * (turn->stride + vec2_length(threat.velocity));
    if (threats->count < THREAT_CAPACITY && vec2_within(threat.at, turn->hero->at, notice)) {
        threats->items[threats->count++] = threat;
    }
}

static void add_blow(const Turn *turn, Threats *threats, int index)
{
    const Enemy *enemy = &turn->world->enemies[index];
    const Weapon *weapon = &turn->world->rules->weapons[enemy->windup.weapon];
    const int ticks = enemy->windup.release_tick - turn->tick;
    const bool beaten_to_it =
        aim_doom_ticks(turn, index, ALL_HEROES) < ticks ||
        (actor_same(turn->mind->target, actor_enemy(index)) && turn->mind->kill_ticks + 2 < ticks &&
         turn->mind->barring == 0 && turn->weapon->damage >= enemy->health);
    if (weapon->delivery == DELIVERY_SWEEP && !beaten_to_it) {
        add_threat(
            turn, threats,
            (Threat){.at = enemy->at,
                     .direction = vec2_towards(enemy->at, enemy->windup.aim),
                     .arc_cosine = vec2_from_degrees(real_min(weapon->arc_degrees + 15, 180)).x,
                     .range = weapon->reach + turn->radius + CLEARANCE,
                     .ticks = ticks + 1});
    }
}

static void add_shot(const Turn *turn, Threats *threats, const Attack *shot)
{
    const Weapon *weapon = &turn->world->rules->weapons[shot->weapon];
    add_threat(turn, threats,
               (Threat){.at = shot->at,
                        .velocity = vec2_scale(shot->direction, weapon->speed / TICKS_PER_SECOND),
                        .range = turn->radius + CLEARANCE});
}

static void gather_threats(const Turn *turn, Threats *threats)
{
    const World *world = turn->world;
    threats->count = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_is_winding_up(&world->enemies[i])) {
            add_blow(turn, threats, i);
        }
    }
    for (int i = 0; i < world->shot_count; i++) {
        if (world->shots[i].id.owner.kind != ACTOR_HERO) {
            add_shot(turn, threats, &world->shots[i]);
        }
    }
}

static Course course_of(const Turn *turn, Vec2 step)
{
    const Shape body = shape_circle(turn->hero->at, turn->radius);
    Course course = {body.centre, step, 24};
    while (course.ticks >= 1 && !vec2_is_zero(step) &&
           !vision_is_walkable(
               turn->world, &body,
               vec2_along(body.centre, step, course.ticks + turn->radius / turn->stride),
               TILES_BARRED)) {
        course.ticks = course.ticks > 3 ? course.ticks / 2 : 0;
    }
    return course;
}

static Vec2 course_at(const Course *course, double ticks)
{
    return vec2_along(course->from, course->step, real_min(ticks, course->ticks));
}

static double depth_in_blow(const Threat *blow, const Course *course)
{
    const Vec2 at = course_at(course, blow->ticks);
    const bool in_arc = vec2_dot(blow->direction, vec2_towards(blow->at, at)) >= blow->arc_cosine;
    return in_arc ? blow->range - vec2_distance(blow->at, at) : 0;
}

static double depth_in_shot(const Turn *turn, const Threat *shot, const Course *course)
{
    double depth = 0;
    Vec2 nearest = shot->at;
    for (int ticks = 1; ticks <= HORIZON_TICKS; ticks++) {
        const Vec2 at = vec2_along(shot->at, shot->velocity, ticks);
        if (vec2_within(at, course_at(course, ticks), shot->range - depth)) {
            depth = shot->range - vec2_distance(at, course_at(course, ticks));
            nearest = at;
        }
    }
    return depth > 0 && !vision_obstacle(turn->world, shot->at, nearest).found ? depth : 0;
}

/* 0 if nothing hits. A graze counts for less than a full hit, as the next tick may mend it. */
static double danger_of(const Turn *turn, const Threats *threats, Vec2 step)
{
    const Course course = course_of(turn, step);
    double danger = 0;
    for (int i = 0; i < threats->count; i++) {
        const Threat *threat = &threats->items[i];
        const double depth = vec2_is_zero(threat->velocity) ? depth_in_blow(threat, &course)
                                                            : depth_in_shot(turn, threat, &course);
        danger += depth > 0 ? 1 + 4 * depth : 0;
    }
    return danger;
}

static Vec2 step_number(const Turn *turn, int direction)
{
    return vec2_scale(vec2_from_degrees(360.0 * direction / DIRECTIONS), turn->stride);
}

static bool keeps_clear_of_archers(const Turn *turn, Vec2 step)
{
    return caution_bars_step(turn, vec2_along(turn->hero->at, step, 4)) == 0;
}

Vec2 footwork_dodge(const Turn *turn, Vec2 step)
{
    Threats threats;
    gather_threats(turn, &threats);
    double least = threats.count > 0 ? danger_of(turn, &threats, step) : 0;
    if (least == 0) {
        return step;
    }
    Vec2 best = step;
    for (int i = 0; i <= DIRECTIONS; i++) {
        const Vec2 other = i < DIRECTIONS ? step_number(turn, i) : vec2(0, 0);
        const double cost =
            danger_of(turn, &threats, other) + 0.1 * vec2_distance(other, step) / turn->stride;
        if (cost < least && keeps_clear_of_archers(turn, other)) {
            best = other;
            least = cost;
        }
    }
    return best;
}

static double distance_to_chasers(const World *world, Vec2 point)
{
    double nearest = ELBOW_ROOM;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy_is_roused(enemy) && enemy_is_melee(world, enemy) &&
            enemy_reaction_left(world, enemy) == 0) {
            nearest = real_min(nearest, vec2_distance(enemy->at, point));
        }
    }
    return nearest;
}

Vec2 footwork_give_ground(const Turn *turn)
{
    double most = distance_to_chasers(turn->world, turn->hero->at);
    Vec2 best = vec2(0, 0);
    for (int i = 0; i < DIRECTIONS && most < ELBOW_ROOM; i++) {
        const Vec2 step = step_number(turn, i);
        const Course course = course_of(turn, step);
        const double room = distance_to_chasers(turn->world, course_at(&course, 6));
        if (room > most && keeps_clear_of_archers(turn, step)) {
            most = room;
            best = step;
        }
    }
    return best;
}
