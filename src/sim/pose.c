#include "sim/pose.h"

#include "sim/actors/hero.h"
#include "sim/actors/targeting.h"

typedef enum {
    LOOK_HIDDEN = 1,
    LOOK_SHIELDED = 2,
    LOOK_DYING = 4,
    LOOK_GUARDING = 8,
    LOOK_SHOVING = 16,
} HeroLook;

static int hero_look(const World *world, const Hero *hero)
{
    return (hero->hidden ? LOOK_HIDDEN : 0) | (hero->shielded ? LOOK_SHIELDED : 0) |
           (hero->life == LIFE_DYING ? LOOK_DYING : 0) |
           (hero_is_guarding(world, hero) ? LOOK_GUARDING : 0) | (hero->shoving ? LOOK_SHOVING : 0);
}

int poses_gather(const World *world, Pose *poses)
{
    int count = 0;
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        if (world_plays(world, seat)) {
            poses[count++] =
                (Pose){actor_hero(seat), hero->at, hero->facing, hero_look(world, hero)};
        }
    }
    for (int i = 0; i < world->enemy_count && !world->authority.guest; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy_is_active(enemy) && enemy_profile(world, enemy)->speed > 0) {
            poses[count++] = (Pose){actor_enemy(i), enemy->at, enemy->facing, (int)enemy->state};
        }
    }
    for (int i = 0; i < world->prop_count && !world->authority.guest; i++) {
        const Prop *prop = &world->props[i];
        if (prop->moved && prop->state == PROP_WHOLE) {
            poses[count++] = (Pose){actor_prop(i), prop->at, prop->facing, .look = 0};
        }
    }
    return count;
}

static void pose_hero(World *world, const Pose *pose, Vec2 at)
{
    Hero *hero = &world->heroes[pose->who.index];
    hero->velocity = vec2_sub(at, hero->at);
    hero->at = at;
    hero->facing = vec2_unit(pose->facing);
    hero->aim = vec2_add(at, hero->facing);
    if (hero->life != LIFE_DEAD) {
        hero->life = (pose->look & LOOK_DYING) != 0 ? LIFE_DYING : LIFE_ALIVE;
        hero->hidden = (pose->look & LOOK_HIDDEN) != 0;
        hero->shielded = (pose->look & LOOK_SHIELDED) != 0;
    }
    hero->shoving = (pose->look & LOOK_SHOVING) != 0;
    if ((pose->look & LOOK_GUARDING) != 0) {
        hero_raise_guard(world, (HeroClass)pose->who.index);
    }
}

static void pose_enemy(World *world, const Pose *pose, Vec2 at)
{
    Enemy *enemy = &world->enemies[pose->who.index];
    if (!enemy_is_alive(enemy)) {
        return;
    }
    enemy->velocity = vec2_sub(at, enemy->at);
    enemy->at = at;
    /* Waking and dying are told by claims, which say when. */
    if (enemy->state > ENEMY_ALERTED && pose->look > ENEMY_ALERTED && pose->look < ENEMY_DEAD) {
        enemy->state = (EnemyState)pose->look;
    }
    if (!enemy_is_winding_up(enemy) && !targeting_faces_target(world, enemy)) {
        enemy->facing = vec2_unit(pose->facing);
    }
}

static void pose_prop(World *world, const Pose *pose, Vec2 at)
{
    Prop *prop = &world->props[pose->who.index];
    if (prop->state == PROP_WHOLE && prop_profile(world, prop)->mass > 0) {
        prop->at = at;
        prop->facing = vec2_unit(pose->facing);
        prop->moved = true;
    }
}

void pose_apply(World *world, const Pose *pose)
{
    if (!world_has(world, pose->who)) {
        return;
    }
    const Vec2 at = room_confine(world->room, pose->at, 0);
    if (pose->who.kind == ACTOR_HERO && !world_plays(world, (HeroClass)pose->who.index)) {
        pose_hero(world, pose, at);
    } else if (pose->who.kind == ACTOR_ENEMY && world->authority.guest) {
        pose_enemy(world, pose, at);
    } else if (pose->who.kind == ACTOR_PROP && world->authority.guest) {
        pose_prop(world, pose, at);
    }
}

/* One byte round a diamond: nearly as even as an angle, with no arc tangent. */
static void facing_wire(Wire *wire, Vec2 *facing)
{
    enum { QUARTER = 64, TURN = 4 * QUARTER };
    const Vec2 unit = vec2_unit(*facing);
    const double south = unit.y / (fabs(unit.x) + fabs(unit.y));
    int steps = (real_round((unit.x < 0 ? 2 - south : south) * QUARTER) + QUARTER) % TURN;
    wire_int(wire, &steps, 0, TURN - 1);
    if (wire->out == NULL) {
        const double quarters = (double)steps / QUARTER - 1;
        const double y = quarters > 1 ? 2 - quarters : quarters;
        *facing = vec2_unit(vec2(quarters > 1 ? fabs(y) - 1 : 1 - fabs(y), y));
    }
}

void pose_wire(Wire *wire, Pose *pose)
{
    actor_wire(wire, &pose->who);
    point_wire(wire, &pose->at);
    facing_wire(wire, &pose->facing);
    wire_int(wire, &pose->look, 0, 255);
}

Pose pose_rounded(Pose pose)
{
    uint8_t bytes[POSE_WIRE_SIZE];
    Pose rounded = {0};
    pose_wire(&(Wire){.out = bytes, .size = sizeof bytes}, &pose);
    pose_wire(&(Wire){.in = bytes, .size = sizeof bytes}, &rounded);
    return rounded;
}
