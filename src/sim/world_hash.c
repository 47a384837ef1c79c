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

static void hash_hit(Hash *hash, const HitInfo *hit)
{
    HASH_INTS(hash, hit->tick, hit->seat, hit->weapon);
    HASH_POINTS(hash, hit->from, hit->at);
    hash_attack_id(hash, hit->attack);
}

static void hash_windup(Hash *hash, const Windup *windup)
{
    HASH_INTS(hash, windup->weapon, windup->release_tick, windup->target);
    hash_vec2(hash, windup->aim);
}

static void hash_hero(Hash *hash, const Hero *hero)
{
    HASH_INTS(hash, hero->life, hero->held, hero->pressed, hero->hidden, hero->shielded,
              hero->attack_tick, hero->ready_tick, hero->free_tick, hero->safe_tick,
              hero->calm_ticks, hero->guard_tick, hero->shoving, hero->cannon);
    HASH_POINTS(hash, hero->at, hero->velocity, hero->aim, hero->facing);
    hash_windup(hash, &hero->windup);
    hash_hit(hash, &hero->shield_hit);
    hash_hit(hash, &hero->death);
}

static void hash_enemy(Hash *hash, const Enemy *enemy)
{
    HASH_INTS(hash, enemy->kind, enemy->state, enemy->alert, enemy->health, enemy->alert_tick,
              enemy->wake_tick, enemy->seen, enemy->rethink_tick, enemy->yield_tick,
              enemy->steady_tick, enemy->target, enemy->engaged, enemy->doorway, enemy->boss.phase,
              enemy->boss.phase_tick, enemy->boss.move_count);
    HASH_POINTS(hash, enemy->at, enemy->velocity, enemy->facing, enemy->waypoint, enemy->sidestep);
    hash_windup(hash, &enemy->windup);
    FOR_EACH_HERO (seat) {
        hash_int(hash, enemy->boss.ward_ticks[seat]);
    }
    for (int slot = 0; slot < ENEMY_WEAPON_CAPACITY; slot++) {
        const WeaponUse *use = &enemy->uses[slot];
        HASH_INTS(hash, use->attack_tick, use->target, use->ready_tick, use->last_ready_tick);
    }
    hash_hit(hash, &enemy->death);
}

static void hash_drift(Hash *hash, const Drift *drift)
{
    hash_vec2(hash, drift->velocity);
    hash_real(hash, drift->spin);
    hash_int(hash, drift->restless);
}

static void hash_prop(Hash *hash, const Prop *prop)
{
    HASH_INTS(hash, prop->kind, prop->state, prop->health, prop->balls, prop->due_tick,
              prop->moved);
    HASH_POINTS(hash, prop->at, prop->facing, vec2(prop->bound, prop->length));
    hash_drift(hash, &prop->drift);
    hash_hit(hash, &prop->hit);
}

static void hash_debris(Hash *hash, const Debris *piece)
{
    hash_int(hash, piece->prop);
    HASH_POINTS(hash, piece->at, piece->facing);
    hash_drift(hash, &piece->drift);
}

/* Stored hashes cover a shot's latest victims, as a ring. */
static void hash_victims(Hash *hash, const World *world, const Attack *shot)
{
    Actor ring[8] = {0};
    int link = shot->last_victim;
    for (int back = 1; back <= COUNT_OF(ring) && link != 0; back++) {
        ring[(shot->victim_count - back) % COUNT_OF(ring)] = world->victims[link - 1].who;
        link = world->victims[link - 1].previous;
    }
    for (int i = 0; i < COUNT_OF(ring); i++) {
        HASH_INTS(hash, ring[i].kind, ring[i].index);
    }
}

static void hash_shot(Hash *hash, const World *world, const Attack *shot)
{
    HASH_INTS(hash, shot->weapon, shot->victim_count, 0, shot->spent, shot->target.kind,
              shot->target.index);
    HASH_POINTS(hash, shot->origin, shot->at, shot->direction);
    hash_attack_id(hash, shot->id);
    hash_victims(hash, world, shot);
}

static void hash_gear(Hash *hash, const HeroGear *gear)
{
    for (int slot = 0; slot < WEAPON_SLOTS; slot++) {
        hash_int(hash, gear->loadout.weapons[slot]);
    }
    for (int slot = 0; slot < CHARM_SLOTS; slot++) {
        hash_int(hash, gear->loadout.charms[slot]);
    }
    HASH_INTS(hash, gear->loadout.consumable, gear->hand, gear->drawn_tick, gear->drawn_by,
              gear->pickup_tick, gear->kill_tick, gear->streak, gear->cloak_tick, gear->daze_tick,
              gear->pull_tick, gear->revived_tick, gear->buyoff_tick, 0);
    hash_vec2(hash, gear->pull_to);
    hash_bytes(hash, gear->times, sizeof gear->times);
}

static void hash_loot(Hash *hash, const World *world)
{
    const LootState *loot = &world->loot;
    HASH_INTS(hash, loot->gold, loot->minted, loot->spent, (int64_t)loot->passes, loot->meal,
              loot->buyer, loot->coin_count);
    FOR_EACH_HERO (seat) {
        hash_gear(hash, &loot->gear[seat]);
    }
    for (int i = 0; i < world->room->shop.item_count; i++) {
        hash_int(hash, loot->shop_items[i]);
    }
    for (int i = 0; i < loot->coin_count; i++) {
        HASH_INTS(hash, loot->coins[i].gold, loot->coins[i].tick);
        HASH_POINTS(hash, loot->coins[i].at, loot->coins[i].from);
    }
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        HASH_INTS(hash, enemy->gold, enemy->theft_tick, enemy->growth, enemy->looted);
    }
}

/* The zeros keep the hashes of stored replays. */
uint64_t world_hash(const World *world)
{
    Hash hash = hash_start();
    HASH_INTS(&hash, world->tick, 0, 0, 0, world->outcome, world->departure, world->breach_tick,
              world->go_tick, world->votes, world->enemy_count, world->enemies_left,
              world->prop_count, world->shot_count, world->debris_count, world->pings.spotted);
    hash_points(&hash, world->pings.spots, HERO_COUNT);
    hash_bytes(&hash, world->pings.enemies, (size_t)world->enemy_count);
    FOR_EACH_HERO (seat) {
        hash_hero(&hash, &world->heroes[seat]);
    }
    for (int i = 0; i < world->enemy_count; i++) {
        hash_enemy(&hash, &world->enemies[i]);
    }
    for (int i = 0; i < world->prop_count; i++) {
        hash_prop(&hash, &world->props[i]);
    }
    for (int i = 0; i < world->debris_count; i++) {
        hash_debris(&hash, &world->debris[i]);
    }
    for (int i = 0; i < world->shot_count; i++) {
        hash_shot(&hash, world, &world->shots[i]);
    }
    hash_bytes(&hash, world->tiles, (size_t)world->room->width * (size_t)world->room->height);
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy->round_ticks != 0 || enemy->ring_tick != 0) {
            HASH_INTS(&hash, i, enemy->round_ticks, enemy->ring_tick);
        }
    }
    if (world->room->has_inventory) {
        hash_loot(&hash, world);
    }
    if (world->room->gate_count > 0) {
        HASH_INTS(&hash, world->poll.closing_tick, world->poll.is_decided, world->poll.choice);
    }
    return hash.value;
}
