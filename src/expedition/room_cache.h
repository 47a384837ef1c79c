/* Keeps the generated rooms that an expedition is in or may soon come to, and has the missing ones
 * made in the background. No call waits for one. */
#ifndef EXPEDITION_ROOM_CACHE_H
#define EXPEDITION_ROOM_CACHE_H

#include "content/room_set.h"
#include "expedition/expedition_run.h"
#include "generator/room_worker.h"

enum { GUIDE_CAPACITY = 16 };

typedef struct {
    RoomRequest request; /* one from a save is known by its seed alone */
    Source source;       /* zeroed until it is made */
} HeldRoom;

typedef struct {
    int count;
    HeldRoom rooms[GUIDE_CAPACITY]; /* nearest first */
} Holdings;

void holdings_free(Holdings *holdings);

typedef struct {
    const Almanac *almanac; /* borrowed */
    Workshop *workshop;     /* owned by whoever made the guide */
    Holdings held;
} Guide;

/* Forgets the rooms that are out of the journey's reach, and lists those that have come into it. */
void guide_follow(Guide *guide, const Journey *journey);

/* Copies a room, dressed or not, as the present one, if that is generated and not yet held. */
void guide_hold(Guide *guide, const Journey *journey, const Source *room);

/* Requests all that is listed, and takes what is finished. */
void guide_work_ahead(Guide *guide);

/* The room of the journey that was last followed. Once it is done, the caller destroys `*set`.
 * While it is pending, `err` may be given news for the player. */
RequestStatus guide_room(Guide *guide, const Journey *journey, RoomSet **set, Error *err);
/* The same for any journey within reach, if its room is at hand. Otherwise NULL. */
RoomSet *guide_peek(const Guide *guide, const Journey *journey);

#endif
