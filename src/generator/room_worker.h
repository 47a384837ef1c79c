/* Makes rooms on a thread of its own, one at a time, in the order asked. Two requests with equal
 * fields are the same request. Call it from one thread; no call waits for a room to be finished. */
#ifndef GENERATOR_ROOM_WORKER_H
#define GENERATOR_ROOM_WORKER_H

#include "generator/generator.h"

typedef struct RoomWorker RoomWorker;

typedef enum { REQUEST_PENDING, REQUEST_DONE, REQUEST_FAILED } RequestStatus;

/* The caller owns the result, which the rules and tables must outlive. Returns NULL if the system
 * refuses a thread. */
RoomWorker *room_worker_create(const Rules *rules, const Encounters *tables, Error *err);
void room_worker_destroy(RoomWorker *worker); /* Accepts NULL. Breaks off the room in hand. */

/* Puts it last in the queue, unless it has been placed already. */
void room_worker_request(RoomWorker *worker, RoomRequest request);

/* Puts it first, placing it if need be. Any other room in hand is begun again later. */
void room_worker_hurry(RoomWorker *worker, RoomRequest request);

/* Places the request if need be, and says how it stands. Unless it is pending it is then forgotten,
 * and either `room`, whose source the caller frees, or `err` is filled in. */
RequestStatus room_worker_take(RoomWorker *worker, RoomRequest request, GeneratedRoom *room,
                               Error *err);

/* Forgets a request, finished or not, if it was placed; or all of them. */
void room_worker_drop(RoomWorker *worker, RoomRequest request);
void room_worker_drop_all(RoomWorker *worker);

#endif
