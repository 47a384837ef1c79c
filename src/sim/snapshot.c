#include "sim/snapshot.h"

#include <string.h>

#include "base/memory.h"

typedef struct {
    size_t offset, size;
} Span;

enum { SPAN_COUNT = 7, LOOT_SPAN_COUNT = 2 };

/* The count that sizes a span is in an earlier one. */
static Span span_of(const World *world, int index)
{
    const Span spans[SPAN_COUNT] = {
        {offsetof(World, tick), offsetof(World, pings.enemies) - offsetof(World, tick)},
        {offsetof(World, pings.enemies), (size_t)world->enemy_count},
        {offsetof(World, enemies), (size_t)world->enemy_count * sizeof(Enemy)},
        {offsetof(World, props), (size_t)world->prop_count * sizeof(Prop)},
        {offsetof(World, tiles), (size_t)world->room->width * (size_t)world->room->height},
        {offsetof(World, loot), offsetof(LootState, coins)},
        {offsetof(World, loot.coins), (size_t)world->loot.coin_count * sizeof(Coin)},
    };
    return spans[index];
}

static int span_count(const World *world)
{
    return world->room->has_inventory ? SPAN_COUNT : SPAN_COUNT - LOOT_SPAN_COUNT;
}

/* An empty list may be NULL, which memcpy does not allow. */
static void copy(void *to, const void *from, size_t size)
{
    if (size > 0) {
        memcpy(to, from, size);
    }
}

static void put(Snapshot *snapshot, const void *from, size_t size)
{
    const int end = snapshot->size + (int)size;
    RESERVE(snapshot->bytes, snapshot->capacity, end);
    copy(snapshot->bytes + snapshot->size, from, size);
    snapshot->size = end;
}

static void get(const uint8_t **next, void *to, size_t size)
{
    copy(to, *next, size);
    *next += size;
}

void snapshot_take(Snapshot *snapshot, const World *world)
{
    snapshot->size = 0;
    for (int i = 0; i < span_count(world); i++) {
        const Span span = span_of(world, i);
        put(snapshot, (const uint8_t *)world + span.offset, span.size);
    }
    put(snapshot, world->shots, (size_t)world->shot_count * sizeof(Attack));
    put(snapshot, world->victims, (size_t)world->victim_count * sizeof(Victim));
    put(snapshot, world->debris, (size_t)world->debris_count * sizeof(Debris));
}

/* For a world whose counts have just been overwritten. */
static void fit_lists(World *world)
{
    RESERVE(world->shots, world->shot_capacity, world->shot_count);
    RESERVE(world->victims, world->victim_capacity, world->victim_count);
    world->events.count = 0;
    world->claims.count = 0;
}

void snapshot_restore(const Snapshot *snapshot, World *world)
{
    const uint8_t *next = snapshot->bytes;
    for (int i = 0; i < span_count(world); i++) {
        const Span span = span_of(world, i);
        get(&next, (uint8_t *)world + span.offset, span.size);
    }
    fit_lists(world);
    get(&next, world->shots, (size_t)world->shot_count * sizeof(Attack));
    get(&next, world->victims, (size_t)world->victim_count * sizeof(Victim));
    get(&next, world->debris, (size_t)world->debris_count * sizeof(Debris));
}

void snapshot_free(Snapshot *snapshot)
{
    free(snapshot->bytes);
    *snapshot = (Snapshot){0};
}

void snapshot_copy(World *to, const World *from)
{
    for (int i = 0; i < span_count(from); i++) {
        const Span span = span_of(from, i);
        copy((uint8_t *)to + span.offset, (const uint8_t *)from + span.offset, span.size);
    }
    fit_lists(to);
    copy(to->shots, from->shots, (size_t)from->shot_count * sizeof(Attack));
    copy(to->victims, from->victims, (size_t)from->victim_count * sizeof(Victim));
    copy(to->debris, from->debris, (size_t)from->debris_count * sizeof(Debris));
}
