#include "render/actors/post.h"

#include "render/scene.h"
#include "sim/actors/sentry.h"

#define DICE_RANGE 2.3
#define BED_LENGTH 1.5
#define BED_WIDTH 0.8

static bool is_on_bed(Vec2 bed, Vec2 other)
{
    return fabs(other.x - bed.x) < BED_LENGTH / 2 + 0.45 && fabs(other.y - bed.y) < BED_WIDTH;
}

static bool has_room_across(const Room *room, int index, Vec2 bed)
{
    bool is_clear = true;
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 end = vec2(bed.x + side * (BED_LENGTH / 2 - 0.02), bed.y);
        is_clear = is_clear && room_tile(room, cell_at(end)) == TILE_FLOOR;
    }
    for (int i = 0; i < room->enemy_count && is_clear; i++) {
        is_clear = i == index || !is_on_bed(bed, room->enemies[i].at);
    }
    for (int i = 0; i < room->prop_count && is_clear; i++) {
        is_clear = !is_on_bed(bed, room->props[i].at);
    }
    return is_clear;
}

/* A bed that is moved aside has its foot that way, which keeps the sleeper's chest on the post. */
static Post bed_of(const Room *room, int index, double side)
{
    static const double SHIFTS[] = {0, 0.25, -0.25};
    const Vec2 at = room->enemies[index].at;
    for (int i = 0; i < COUNT_OF(SHIFTS); i++) {
        const Vec2 bed = {at.x + SHIFTS[i], at.y};
        if (has_room_across(room, index, bed)) {
            return (Post){
                PASTIME_SLEEP, {copysign(0.28, i > 0 ? SHIFTS[i] : side), 0.96}, bed, true};
        }
    }
    return (Post){PASTIME_SLEEP, {0.28 * side, 0.96}, raised(at, 0.14), false};
}

/* The first other unaware enemy who sits near enough, and to one side; or NULL. */
static const EnemySpawn *dice_partner(const Room *room, const EnemySpawn *spawn)
{
    for (const EnemySpawn *other = room->enemies; other < room->enemies + room->enemy_count;
         other++) {
        if (other->alert == ALERT_UNAWARE && fabs(other->at.x - spawn->at.x) > 0.5 &&
            vec2_within(other->at, spawn->at, DICE_RANGE)) {
            return other;
        }
    }
    return NULL;
}

static Post leisure_of(const Room *room, int index, double side)
{
    const EnemySpawn *spawn = &room->enemies[index];
    const EnemySpawn *partner = dice_partner(room, spawn);
    static const Pastime ALONE[] = {PASTIME_EAT, PASTIME_READ, PASTIME_DICE};
    Pastime pastime = ALONE[index % COUNT_OF(ALONE)];
    if (text_same(room->theme, "library") || text_same(room->theme, "chapel")) {
        pastime = PASTIME_READ;
    } else if (text_same(room->theme, "kitchens")) {
        pastime = PASTIME_EAT;
    } else if (partner != NULL) {
        pastime = index % 4 == 2 ? PASTIME_EAT : PASTIME_DICE;
        side = partner->at.x < spawn->at.x ? -1 : 1;
    }
    return (Post){pastime, .heading = {0.8 * side, 0.6}};
}

Post post_plan(const World *world, int index)
{
    const Room *room = world->room;
    if (index >= room->enemy_count || room->enemies[index].phase > 1 ||
        room->enemies[index].alert == ALERT_NEVER) {
        return (Post){.pastime = PASTIME_NONE};
    }
    const EnemySpawn *spawn = &room->enemies[index];
    const double side = room->starts[HERO_WARRIOR].x < spawn->at.x ? -1 : 1;
    if (enemy_has_round(world, index)) {
        return (Post){.pastime = PASTIME_PATROL};
    }
    if (spawn->alert == ALERT_READY) {
        return (Post){.pastime = PASTIME_READY};
    }
    /* One who fits no doorway fits no bed. */
    if (spawn->alert == ALERT_GUARD || world->rules->enemy_kinds[spawn->kind].radius > 0.5) {
        return (Post){.pastime = PASTIME_WATCH};
    }
    if (spawn->alert == ALERT_UNAWARE) {
        return leisure_of(room, index, side);
    }
    return bed_of(room, index, side);
}
