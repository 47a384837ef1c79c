#include "sim/snapshot.h"

#include <string.h>

#include "base/memory.h"

typedef struct {
    size_t offset, size;
} Span;

enum { SPAN_COUNT = 9, HOARD_SPAN_COUNT = 2 };

/* The count that sizes a span is in an earlier one. */
static Span span_of(const World *world, int index)
{
    const Span spans[SPAN_COUNT] = {
        {offsetof(World, tick), offsetof(World, marks.enemies) - offsetof(World, tick)},
        {offsetof(World, marks.enemies), (size_t)world->enemy_count},
        {offsetof(World, enemies), (size_t)world->enemy_count * sizeof(Enemy)},
        {offsetof(World, props), (size_t)world->prop_count * sizeof(Prop)},
        {offsetof(World, shots), (size_t)world->shot_count * sizeof(Attack)},
        {offsetof(World, pieces), (size_t)world->piece_count * sizeof(Piece)},
        {offsetof(World, tiles), (size_t)world->room->width * (size_t)world->room->height},
        {offsetof(World, hoard), offsetof(Hoard, coins)},
        {offsetof(World, hoard.coins), (size_t)world->hoard.coin_count * sizeof(Coin)},
    };
    return spans[index];
}

static int span_count(const World *world)
{
    return world->room->has_baggage ? SPAN_COUNT : SPAN_COUNT - HOARD_SPAN_COUNT;
}

void snapshot_take(Snapshot *snapshot, const World *world)
{
    snapshot->size = 0;
    for (int i = 0; i < span_count(world); i++) {
        const Span span = span_of(world, i);
        const int end = snapshot->size + (int)span.size;
        snapshot->bytes = memory_reserve(snapshot->bytes, &snapshot->capacity, end, 1);
        memcpy(snapshot->bytes + snapshot->size, (const uint8_t *)world + span.offset, span.size);
        snapshot->size = end;
    }
}

void snapshot_restore(const Snapshot *snapshot, World *world)
{
    const uint8_t *next = snapshot->bytes;
    for (int i = 0; i < span_count(world); i++) {
        const Span span = span_of(world, i);
        memcpy((uint8_t *)world + span.offset, next, span.size);
        next += span.size;
    }
    world->events.count = 0;
    world->claims.count = 0;
}

void snapshot_free(Snapshot *snapshot)
{
    free(snapshot->bytes);
    *snapshot = (Snapshot){0};
}
