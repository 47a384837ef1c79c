/* Makes one room at a time in the background. Two requests with equal fields are the same request.
 * Call it from one thread; no call waits for a room to be finished. */
#ifndef GENERATOR_ROOM_WORKER_H
#define GENERATOR_ROOM_WORKER_H

#include "generator/generator.h"

typedef struct RoomWorker RoomWorker;

typedef enum { REQUEST_PENDING, REQUEST_DONE, REQUEST_FAILED } RequestStatus;

/* The caller owns the result, which the rules and tables must outlive. */
RoomWorker *room_worker_create(const Rules *rules, const Encounters *tables);
void room_worker_destroy(RoomWorker *worker); /* Accepts NULL. Breaks off the room in hand. */

/* Begins that room if none is in hand, and says how it stands. Ask until it is no longer pending:
 * it is then forgotten, and either `room`, whose source the caller frees, or `err` is filled in. */
RequestStatus room_worker_take(RoomWorker *worker, RoomRequest request, GeneratedRoom *room,
                               Error *err);

/* Breaks off any other room in hand, to make way for this one. */
void room_worker_hurry(RoomWorker *worker, RoomRequest request);

/* Breaks off the room in hand, finished or not, if it is that one; or whichever it is. */
void room_worker_drop(RoomWorker *worker, RoomRequest request);
void room_worker_drop_all(RoomWorker *worker);

#endif
