#include "expedition/room_cache.h"

#include "expedition/rolls.h"
#include "expedition/room_builder.h"

/* From a Bank floor, the others are this many rooms away. */
enum { HORIZON_STEPS = 3, FRONTIER_CAPACITY = 32 };

void cached_rooms_free(CachedRooms *rooms)
{
    for (int i = 0; i < rooms->count; i++) {
        source_free(&rooms->rooms[i].source);
    }
    *rooms = (CachedRooms){0};
}

/* Its place among them, or -1. */
static int find(const CachedRooms *rooms, uint64_t seed)
{
    for (int i = 0; i < rooms->count; i++) {
        if (rooms->rooms[i].request.seed == seed) {
            return i;
        }
    }
    return -1;
}

static bool is_generated(const ExpeditionRun *run, const ExpeditionTables *tables)
{
    return !expedition_run_is_over(run) && room_builder_hall(run, tables) == NULL;
}

static CachedRooms rooms_within_reach(const ExpeditionRun *from, const ExpeditionTables *tables)
{
    CachedRooms wanted = {0};
    ExpeditionRun frontier[FRONTIER_CAPACITY] = {*from};
    int count = 1;
    for (int next = 0; next < count && wanted.count < ROOM_CACHE_CAPACITY; next++) {
        const ExpeditionRun *run = &frontier[next];
        if (is_generated(run, tables)) {
            const RoomRequest request = roll_room_request(run, tables);
            if (find(&wanted, request.seed) < 0) {
                wanted.rooms[wanted.count++].request = request;
            }
        }
        const Destinations dests = run->step < from->step + HORIZON_STEPS
                                       ? expedition_run_dests(run, tables)
                                       : (Destinations){0};
        for (int i = 0; i < dests.count && count < FRONTIER_CAPACITY; i++) {
            frontier[count++] = expedition_run_take(run, &dests.items[i]);
        }
    }
    return wanted;
}

void room_cache_follow(RoomCache *cache, const ExpeditionRun *run)
{
    CachedRooms wanted = rooms_within_reach(run, cache->tables);
    for (int i = 0; i < cache->held.count; i++) {
        CachedRoom *old = &cache->held.rooms[i];
        const int kept = find(&wanted, old->request.seed);
        if (kept >= 0 && wanted.rooms[kept].source.text == NULL) {
            wanted.rooms[kept].source = old->source;
        } else {
            room_worker_drop(cache->worker, old->request);
            source_free(&old->source);
        }
    }
    cache->held = wanted;
}

void room_cache_put(RoomCache *cache, const ExpeditionRun *run, const Source *room)
{
    CachedRoom *present = &cache->held.rooms[0];
    if (is_generated(run, cache->tables) && present->source.text == NULL) {
        room_worker_drop(cache->worker, present->request);
        present->source = source_from(room->name, room->text, room->size);
    }
}

static RequestStatus fetch(RoomCache *cache, CachedRoom *room, Error *err)
{
    if (room->source.text != NULL) {
        return REQUEST_DONE;
    }
    GeneratedRoom made;
    const RequestStatus status = room_worker_take(cache->worker, room->request, &made, err);
    if (status == REQUEST_DONE) {
        room->source = made.source;
    }
    return status;
}

/* A failure is told of if the party comes to that room. */
void room_cache_prefetch(RoomCache *cache)
{
    for (int i = 0; i < cache->held.count; i++) {
        fetch(cache, &cache->held.rooms[i], IGNORE_ERROR);
    }
}

RequestStatus room_cache_get(RoomCache *cache, const ExpeditionRun *run, RoomSet **set, Error *err)
{
    const Source *bare = room_builder_hall(run, cache->tables);
    if (bare == NULL) {
        CachedRoom *present = &cache->held.rooms[0];
        const RequestStatus status = fetch(cache, present, err);
        if (status == REQUEST_PENDING) {
            room_worker_hurry(cache->worker, present->request);
        }
        if (status != REQUEST_DONE) {
            return status;
        }
        bare = &present->source;
    }
    *set = room_builder_build(bare, run, cache->tables, err);
    if (*set == NULL && bare == &cache->held.rooms[0].source) {
        /* Only one from a damaged save can be unsound. The seed still says what to make. */
        source_free(&cache->held.rooms[0].source);
        error_wrap(err, "This room is being made again");
        return REQUEST_PENDING;
    }
    return *set != NULL ? REQUEST_DONE : REQUEST_FAILED;
}

RoomSet *room_cache_peek(const RoomCache *cache, const ExpeditionRun *run)
{
    const Source *bare = room_builder_hall(run, cache->tables);
    if (is_generated(run, cache->tables)) {
        const int place = find(&cache->held, roll_room_request(run, cache->tables).seed);
        bare = place >= 0 ? &cache->held.rooms[place].source : NULL;
    }
    return bare != NULL && bare->text != NULL
               ? room_builder_build(bare, run, cache->tables, IGNORE_ERROR)
               : NULL;
}
