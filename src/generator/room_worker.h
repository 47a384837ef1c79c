/* Makes rooms on a thread of its own, one at a time, in the order asked. A request is known by its
 * three values. Call it from one thread; no call waits for a room to be finished. */
#ifndef GENERATOR_ROOM_WORKER_H
#define GENERATOR_ROOM_WORKER_H

#include "generator/generator.h"

typedef struct Workshop Workshop;

typedef enum { REQUEST_PENDING, REQUEST_DONE, REQUEST_FAILED } RequestStatus;

/* The caller owns the result, which the rules and tables must outlive. Returns NULL if the system
 * refuses a thread. */
Workshop *workshop_create(const Rules *rules, const Encounters *tables, Error *err);
void workshop_destroy(Workshop *workshop); /* Accepts NULL. Breaks off the room in hand. */

/* Puts it last in the queue, unless it has been placed already. */
void workshop_request(Workshop *workshop, RoomRequest request);

/* Puts it first, placing it if need be. Any other room in hand is begun again later. */
void workshop_hurry(Workshop *workshop, RoomRequest request);

/* Places the request if need be, and says how it stands. Unless it is pending it is then forgotten,
 * and either `room`, whose source the caller frees, or `err` is filled in. */
RequestStatus workshop_take(Workshop *workshop, RoomRequest request, GeneratedRoom *room,
                            Error *err);

/* Forgets a request, finished or not, if it was placed; or all of them. */
void workshop_drop(Workshop *workshop, RoomRequest request);
void workshop_drop_all(Workshop *workshop);

#endif
