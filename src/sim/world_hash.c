#include "base/hash.h"
#include "sim/world.h"

/* Fields and not bytes, since padding and layout differ between compilers. */
#define HASH_INTS(hash, ...) \
    hash_ints(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))
#define HASH_POINTS(hash, ...) \
    hash_points(hash, (const Vec2[]){__VA_ARGS__}, COUNT_OF(((const Vec2[]){__VA_ARGS__})))

static void hash_ints(Hash *hash, const int64_t *values, int count)
{
    for (int i = 0; i < count; i++) {
        hash_int(hash, values[i]);
    }
}

static void hash_points(Hash *hash, const Vec2 *points, int count)
{
    for (int i = 0; i < count; i++) {
        hash_vec2(hash, points[i]);
    }
}

static void hash_attack_id(Hash *hash, AttackId id)
{
    HASH_INTS(hash, id.owner.kind, id.owner.index, id.tick);
}

static void hash_blow(Hash *hash, const Blow *blow)
{
    HASH_INTS(hash, blow->stamp.tick, blow->stamp.seat, blow->weapon);
    HASH_POINTS(hash, blow->from, blow->at);
    hash_attack_id(hash, blow->attack);
}

static void hash_hero(Hash *hash, const Hero *hero)
{
    HASH_INTS(hash, hero->life, hero->held, hero->pressed, hero->hidden, hero->shielded,
              hero->attack_tick, hero->ready_tick, hero->free_tick, hero->safe_tick,
              hero->calm_ticks);
    HASH_POINTS(hash, hero->at, hero->velocity, hero->aim, hero->facing);
    hash_blow(hash, &hero->shield_blow);
    hash_blow(hash, &hero->death);
}

static void hash_enemy(Hash *hash, const Enemy *enemy)
{
    HASH_INTS(hash, enemy->kind, enemy->state, enemy->alert, enemy->health, enemy->alert_tick,
              enemy->wake_tick, enemy->seen, enemy->rethink_tick, enemy->windup.weapon,
              enemy->windup.release_tick, enemy->windup.target);
    HASH_POINTS(hash, enemy->at, enemy->velocity, enemy->facing, enemy->waypoint,
                enemy->windup.aim);
    for (int slot = 0; slot < ENEMY_WEAPON_CAPACITY; slot++) {
        const WeaponUse *use = &enemy->uses[slot];
        HASH_INTS(hash, use->last.tick, use->last.seat, use->ready_tick, use->last_ready_tick);
    }
    hash_blow(hash, &enemy->death);
}

static void hash_shot(Hash *hash, const Attack *shot)
{
    HASH_INTS(hash, shot->weapon, shot->victim_count, shot->held_tick, shot->spent);
    HASH_POINTS(hash, shot->origin, shot->at, shot->direction);
    hash_attack_id(hash, shot->id);
    for (int i = 0; i < ATTACK_MEMORY; i++) {
        HASH_INTS(hash, shot->victims[i].kind, shot->victims[i].index);
    }
}

uint64_t world_hash(const World *world)
{
    Hash hash = hash_start();
    HASH_INTS(&hash, world->tick, world->authority.remote, world->authority.guest,
              world->authority.grace_ticks, world->outcome, world->departure, world->breach_tick,
              world->go_tick, world->votes, world->enemy_count, world->enemies_left,
              world->prop_count, world->shot_count, world->marks.spotted);
    hash_points(&hash, world->marks.spots, HERO_COUNT);
    hash_bytes(&hash, world->marks.claimed, (size_t)world->enemy_count);
    FOR_EACH_HERO (seat) {
        hash_hero(&hash, &world->heroes[seat]);
    }
    for (int i = 0; i < world->enemy_count; i++) {
        hash_enemy(&hash, &world->enemies[i]);
    }
    for (int i = 0; i < world->prop_count; i++) {
        HASH_INTS(&hash, world->props[i].kind);
        HASH_POINTS(&hash, world->props[i].at, world->props[i].facing);
    }
    for (int i = 0; i < world->shot_count; i++) {
        hash_shot(&hash, &world->shots[i]);
    }
    hash_bytes(&hash, world->tiles, (size_t)world->room->width * (size_t)world->room->height);
    return hash.value;
}
