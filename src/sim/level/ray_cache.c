#include "sim/level/ray_cache.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"
#include "sim/tick.h"

enum { SLOT_BITS = 9 }; /* more would hit oftener, but crowd the processor's own cache */
enum { SCREEN_BITS = 12 };

#define SCREEN_MARGIN 0.49

static_assert(ROOM_SIDE_LIMIT <= UINT8_MAX + 1, "a row or a column must fit a byte");

/* The tiles that hide one tile from another for as long as they are all shut. */
typedef struct {
    uint32_t pair;
    uint8_t column, row, width, height; /* with no size, if there are none */
} Screen;

typedef struct {
    uint64_t layout;
    RayKey key;
    CachedRay ray;
} Slot;

struct RayCache {
    bool is_open;
    uint64_t layout; /* a hash of all that can change and stops a ray; 0 until it is needed */
    int door_count;
    int *doors; /* the tiles that stop rays until they open */
    Slot slots[1 << SLOT_BITS];
    Screen screens[1 << SCREEN_BITS];
};

RayCache *ray_cache_create(const Room *room)
{
    RayCache *cache = NEW(RayCache, 1);
    int capacity = 0;
    for (int i = 0; i < room->width * room->height; i++) {
        if ((TILE_BIT(room->tiles[i]) & TILES_OPAQUE & ~TILE_BIT(TILE_WALL)) != 0) {
            APPEND(cache->doors, cache->door_count, capacity) = i;
        }
    }
    return cache;
}

void ray_cache_destroy(RayCache *cache)
{
    free(cache->doors);
    free(cache);
}

void ray_cache_open(const World *world)
{
    world->scratch->rays->is_open = true;
    world->scratch->rays->layout = 0;
}

void ray_cache_close(const World *world)
{
    world->scratch->rays->is_open = false;
}

/* A word at a time, as base/hash.h would take longer than the ray. */
static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word ^ word >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

static uint64_t mix_point(uint64_t hash, Vec2 point)
{
    uint64_t words[2];
    memcpy(words, &point, sizeof words);
    return mix(mix(hash, words[0]), words[1]);
}

static uint64_t layout_of(const World *world, const RayCache *cache)
{
    uint64_t hash = 1;
    for (int i = 0; i < cache->door_count; i++) {
        hash = mix(hash, world->tiles[cache->doors[i]]);
    }
    for (int i = 0; i < world->prop_count; i++) {
        const Prop *prop = &world->props[i];
        const PropProfile *profile = prop_profile(world, prop);
        if ((prop->moved || prop->state != PROP_WHOLE) &&
            (profile->stops_shots || profile->stops_sight)) {
            hash = mix(mix(hash, (uint64_t)i), prop->state);
            if (prop_stands(prop)) {
                hash = mix_point(mix_point(hash, prop->at), prop->facing);
                hash = mix_point(hash, vec2(prop->length, prop->bound));
            }
        }
    }
    return hash | 1;
}

/* Walls are tried alone first, as they last. */
static Screen screen_between(const Room *room, Cell from, Cell to, uint32_t pair)
{
    const Grid walls = {room->tiles, room->width, room->height, TILE_BIT(TILE_WALL)};
    const Grid shut = {room->tiles, room->width, room->height, TILES_OPAQUE};
    Area area;
    if (!grid_find_screen(&walls, from, to, SCREEN_MARGIN, &area) &&
        !grid_find_screen(&shut, from, to, SCREEN_MARGIN, &area)) {
        return (Screen){.pair = pair};
    }
    const Cell low = {int_max(area.low.column, 0), int_max(area.low.row, 0)};
    return (Screen){pair, (uint8_t)low.column, (uint8_t)low.row,
                    (uint8_t)(area.high.column + 1 - low.column),
                    (uint8_t)(area.high.row + 1 - low.row)};
}

bool ray_cache_is_screened(const World *world, Vec2 from, Vec2 to, double margin)
{
    RayCache *cache = world->scratch->rays;
    const Room *room = world->room;
    const Cell a = cell_at(from);
    const Cell b = cell_at(to);
    if (!cache->is_open || margin >= SCREEN_MARGIN || !room_holds(room, a) ||
        !room_holds(room, b)) {
        return false;
    }
    const uint32_t pair = (uint32_t)room_index(room, a) << 16 | (uint32_t)room_index(room, b);
    Screen *screen = &cache->screens[pair * UINT32_C(0x9e3779b1) >> (32 - SCREEN_BITS)];
    if (screen->pair != pair) {
        *screen = screen_between(room, a, b, pair);
    }
    const Grid grid = world_grid(world, TILES_OPAQUE);
    const Cell last = {screen->column + screen->width - 1, screen->row + screen->height - 1};
    return screen->width > 0 && screen->height > 0 &&
           grid_is_all_solid(&grid, (Area){{screen->column, screen->row}, last});
}

static bool is_same_ray(const RayKey *a, const RayKey *b)
{
    return a->from.x == b->from.x && a->from.y == b->from.y && a->to.x == b->to.x &&
           a->to.y == b->to.y && a->from_radius == b->from_radius && a->to_radius == b->to_radius;
}

CachedRay *ray_cache_find(const World *world, const RayKey *key)
{
    RayCache *cache = world->scratch->rays;
    if (!cache->is_open) {
        return NULL;
    }
    if (cache->layout == 0) {
        cache->layout = layout_of(world, cache);
    }
    const uint64_t hash = mix_point(cache->layout, key->from) + mix_point(0, key->to);
    Slot *slot = &cache->slots[hash >> (64 - SLOT_BITS)];
    if (slot->layout != cache->layout || !is_same_ray(&slot->key, key)) {
        slot->layout = cache->layout;
        slot->key = *key;
        slot->ray.is_known = false;
    }
    return &slot->ray;
}
