#include "sim/chase.h"

#include "sim/door.h"
#include "sim/motion.h"
#include "sim/step.h"
#include "sim/vision.h"

enum { RETHINK_TICKS = 12 };

static HeroSet exposed_heroes(const World *world)
{
    HeroSet exposed = 0;
    FOR_EACH_HERO (seat) {
        exposed |= hero_is_exposed(&world->heroes[seat]) ? hero_bit(seat) : 0;
    }
    return exposed;
}

static Vec2 step_towards(World *world, int index, Vec2 quarry)
{
    Enemy *enemy = &world->enemies[index];
    const Shape body = world_shape_of(world, actor_enemy(index));
    const double stride = enemy_profile(world, enemy)->speed / TICKS_PER_SECOND;
    if (world->tick >= enemy->rethink_tick || vec2_within(enemy->at, enemy->waypoint, stride)) {
        const PathQuery query = {.walker = body, .goal = quarry, .solid = TILES_UNWALKABLE};
        enemy->waypoint = path_next_waypoint(world->scratch->paths, world, &query);
        enemy->rethink_tick = world->tick + RETHINK_TICKS;
    }
    return vec2_clamp(vec2_sub(enemy->waypoint, enemy->at), stride);
}

static void steer(World *world, int index, HeroSet exposed)
{
    Enemy *enemy = &world->enemies[index];
    const EnemyProfile *profile = enemy_profile(world, enemy);
    enemy->state = ENEMY_READY;
    if (exposed == 0 || enemy_is_winding_up(enemy) || enemy_is_stunned(world, enemy)) {
        return;
    }
    const Vec2 quarry = world->heroes[world_nearest_hero(world, enemy->at, exposed)].at;
    const double reach = profile->weapon_count > 0
                             ? world->rules->weapons[profile->weapons[0]].reach
                             : profile->radius;
    if (vec2_within(enemy->at, quarry, reach) && !vision_obstacle(world, enemy->at, quarry).found) {
        enemy->facing = vec2_towards(enemy->at, quarry);
        return;
    }
    enemy->state = ENEMY_CHASE;
    enemy->velocity = step_towards(world, index, quarry);
    if (!vec2_is_zero(enemy->velocity)) {
        enemy->facing = vec2_unit(enemy->velocity);
    }
}

void enemies_chase(World *world)
{
    if (world->authority.guest) {
        return;
    }
    const HeroSet exposed = exposed_heroes(world);
    bool anyone_walks = false;
    for (int i = 0; i < world->enemy_count; i++) {
        Enemy *enemy = &world->enemies[i];
        enemy->velocity = vec2(0, 0);
        if (enemy->state > ENEMY_ALERTED && enemy->state != ENEMY_DEAD &&
            enemy_profile(world, enemy)->speed > 0) {
            steer(world, i, exposed);
            anyone_walks = anyone_walks || !vec2_is_zero(enemy->velocity);
        }
    }
    if (!anyone_walks) {
        return;
    }
    motion_move(world, ACTOR_ENEMY);
    for (int i = 0; i < world->enemy_count; i++) {
        if (world->enemies[i].state == ENEMY_CHASE) {
            doors_open_to(world, actor_enemy(i), SEAT_HOST);
        }
    }
}
