/* Keeps the generated rooms that an expedition is in or may soon come to, and has the missing ones
 * made in the background. No call waits for one. */
#ifndef EXPEDITION_ROOM_CACHE_H
#define EXPEDITION_ROOM_CACHE_H

#include "content/room_set.h"
#include "expedition/expedition_run.h"
#include "generator/room_worker.h"

enum { ROOM_CACHE_CAPACITY = 16 };

typedef struct {
    RoomRequest request; /* one from a save is known by its seed alone */
    Source source;       /* zeroed until it is made */
} CachedRoom;

typedef struct {
    int count;
    CachedRoom rooms[ROOM_CACHE_CAPACITY]; /* nearest first */
} CachedRooms;

void cached_rooms_free(CachedRooms *rooms);

typedef struct {
    const ExpeditionTables *tables; /* borrowed */
    RoomWorker *worker;             /* owned by whoever made the cache */
    CachedRooms held;
} RoomCache;

/* Forgets the rooms that are out of the run's reach, and lists those that have come into it. */
void room_cache_follow(RoomCache *cache, const ExpeditionRun *run);

/* Copies a room, dressed or not, as the present one, if that is generated and not yet held. */
void room_cache_put(RoomCache *cache, const ExpeditionRun *run, const Source *room);

/* Takes the room that is finished, and begins the next that is missing. Call it on every frame. */
void room_cache_prefetch(RoomCache *cache);

/* The room of the run that was last followed. Once it is done, the caller destroys `*set`. While it
 * is pending, `err` may be given news for the player. */
RequestStatus room_cache_get(RoomCache *cache, const ExpeditionRun *run, RoomSet **set, Error *err);
/* The same for any run within reach, if its room is at hand. Otherwise NULL. */
RoomSet *room_cache_peek(const RoomCache *cache, const ExpeditionRun *run);

#endif
