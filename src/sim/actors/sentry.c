#include "sim/actors/sentry.h"

#include <stdlib.h>

#include "sim/actors/alert.h"
#include "sim/level/vision.h"
#include "sim/tick.h"

Vec2 round_corner(const EnemySpawn *sentry, int corner)
{
    const Round *round = &sentry->round;
    return corner > 0 && corner <= round->stop_count ? round->stops[corner - 1] : sentry->at;
}

/* Of the walk that ends at that corner. */
static int leg_ticks(const EnemySpawn *sentry, int corner)
{
    const double length =
        vec2_distance(round_corner(sentry, corner - 1), round_corner(sentry, corner));
    return int_max(real_round(length * TICKS_PER_SECOND / sentry->round.pace), 1);
}

int round_arrival_ticks(const EnemySpawn *sentry, int corner)
{
    int ticks = 0;
    for (int i = 1; i <= corner; i++) {
        ticks += leg_ticks(sentry, i) + (i < corner ? sentry->round.pause_ticks : 0);
    }
    return ticks;
}

int round_length_ticks(const EnemySpawn *sentry)
{
    const Round *round = &sentry->round;
    return round->stop_count > 0
               ? round_arrival_ticks(sentry, round->stop_count + 1) + round->pause_ticks
               : 0;
}

Vec2 round_place_after(const EnemySpawn *sentry, int ticks)
{
    for (int corner = 1; corner <= sentry->round.stop_count + 1; corner++) {
        const int leg = leg_ticks(sentry, corner);
        if (ticks < leg) {
            return vec2_lerp(round_corner(sentry, corner - 1), round_corner(sentry, corner),
                             (double)int_max(ticks, 0) / leg);
        }
        ticks -= leg + sentry->round.pause_ticks;
    }
    return sentry->at;
}

/* How many ticks of its round to cover on this one: back, if negative. */
static int wanted_advance(const World *world, int done, int length)
{
    if (world->tick > world->go_tick) {
        return world->go_tick != 0 || world->breach_tick != 0;
    }
    /* It is home a tick early, so that it is at rest on GO. */
    const int left = int_max(world->go_tick - world->tick, 1);
    const bool goes_back = done <= length / 2;
    const int haste = ((goes_back ? done : length - done) + left - 1) / left;
    return goes_back ? -haste : haste;
}

static bool runs_into(const World *world, const Shape *body, Vec2 to, Actor other)
{
    const Shape shape = world_shape_of(world, other);
    return shape_is_nearer(&shape, to, body->radius) &&
           vec2_distance(to, shape.centre) < vec2_distance(body->centre, shape.centre);
}

static bool is_held_up(const World *world, int index, Vec2 to)
{
    const Shape body = world_shape_of(world, actor_enemy(index));
    FOR_EACH_HERO_IN (seat, world_heroes_with(world, LIFE_ALIVE)) {
        if (runs_into(world, &body, to, actor_hero(seat))) {
            return true;
        }
    }
    for (int i = 0; i < world->prop_count; i++) {
        const Prop *prop = &world->props[i];
        if (prop_stands(prop) && vec2_within(prop->at, to, prop->bound + body.radius) &&
            runs_into(world, &body, to, actor_prop(i))) {
            return true;
        }
    }
    return false;
}

static void walk(World *world, int index)
{
    const EnemySpawn *sentry = &world->room->enemies[index];
    Enemy *enemy = &world->enemies[index];
    const int length = round_length_ticks(sentry);
    const int advance = wanted_advance(world, enemy->round_ticks, length);
    const Vec2 from = enemy->at;
    for (int step = 0; step < abs(advance); step++) {
        const int ticks = (enemy->round_ticks + (advance > 0 ? 1 : -1)) % length;
        const Vec2 to = round_place_after(sentry, ticks);
        if (is_held_up(world, index, to)) {
            break;
        }
        if (enemy->round_ticks == 0) {
            world_emit(world, (Event){EVENT_SET_OUT, .who = actor_enemy(index), .at = from});
        }
        enemy->round_ticks = ticks;
        enemy->at = to;
    }
    enemy->velocity = vec2_sub(enemy->at, from);
    enemy->facing = vec2_is_zero(enemy->velocity) ? enemy->facing : vec2_unit(enemy->velocity);
}

/* The others notice only what happens before their eyes. A sentry also comes upon it later. */
static void look_for_trouble(World *world, int index)
{
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *other = &world->enemies[i];
        if (other->state != ENEMY_IDLE && !enemy_has_escaped(world, other) &&
            vision_is_clear(world, world->enemies[index].at, other->at)) {
            alert_raise(world, index, actor_enemy(i));
            return;
        }
    }
}

void sentries_walk(World *world)
{
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy->state == ENEMY_IDLE && enemy_has_round(world, i) &&
            !enemy_is_staggered(world, enemy)) {
            walk(world, i);
            look_for_trouble(world, i);
        }
    }
}
