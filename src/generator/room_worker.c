#include "generator/room_worker.h"

#include <pthread.h>

#include "base/memory.h"

typedef struct Ticket Ticket;
struct Ticket {
    RoomRequest request;
    RequestStatus status;
    GeneratedRoom room;
    Error err;
    Ticket *next;
};

struct RoomWorker {
    Generator generator;
    atomic_bool halt;
    pthread_t thread;
    pthread_mutex_t lock; /* over all below, and never held while a room is made */
    pthread_cond_t called;
    Ticket *queue;
    Ticket *in_hand; /* or NULL, also once the thread's present work is no longer wanted */
    bool closing;
};

static Ticket *first_pending(const RoomWorker *worker)
{
    Ticket *ticket = worker->queue;
    while (ticket != NULL && ticket->status != REQUEST_PENDING) {
        ticket = ticket->next;
    }
    return ticket;
}

/* Called, and returns, with the lock held. */
static void fill(RoomWorker *worker, Ticket *ticket)
{
    const RoomRequest request = ticket->request;
    GeneratedRoom room;
    Error err = {""};
    worker->in_hand = ticket;
    worker->halt = false;
    pthread_mutex_unlock(&worker->lock);
    const bool made = generate_room(&worker->generator, request, &room, &err);
    pthread_mutex_lock(&worker->lock);
    if (worker->in_hand == NULL) {
        source_free(&room.source);
        return;
    }
    ticket->status = made ? REQUEST_DONE : REQUEST_FAILED;
    ticket->room = room;
    ticket->err = err;
    worker->in_hand = NULL;
}

static void *work(void *argument)
{
    RoomWorker *worker = argument;
    pthread_mutex_lock(&worker->lock);
    while (!worker->closing) {
        Ticket *ticket = first_pending(worker);
        if (ticket != NULL) {
            fill(worker, ticket);
        } else {
            pthread_cond_wait(&worker->called, &worker->lock);
        }
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

static void release(RoomWorker *worker)
{
    pthread_cond_destroy(&worker->called);
    pthread_mutex_destroy(&worker->lock);
    free(worker);
}

RoomWorker *room_worker_create(const Rules *rules, const Encounters *tables, Error *err)
{
    RoomWorker *worker = NEW(RoomWorker, 1);
    worker->generator = (Generator){rules, tables, .threads = 1, .halt = &worker->halt};
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->called, NULL);
    if (pthread_create(&worker->thread, NULL, work, worker) != 0) {
        release(worker);
        error_set(err, "cannot start a thread to make rooms on");
        return NULL;
    }
    return worker;
}

void room_worker_destroy(RoomWorker *worker)
{
    if (worker == NULL) {
        return;
    }
    room_worker_drop_all(worker);
    pthread_mutex_lock(&worker->lock);
    worker->closing = true;
    pthread_cond_signal(&worker->called);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    release(worker);
}

static bool is_for(const Ticket *ticket, RoomRequest request)
{
    return ticket->request.seed == request.seed && ticket->request.depth == request.depth &&
           ticket->request.encounter == request.encounter;
}

/* The link that points to the request's ticket, or else the empty one at the queue's end. */
static Ticket **link_to(RoomWorker *worker, RoomRequest request)
{
    Ticket **link = &worker->queue;
    while (*link != NULL && !is_for(*link, request)) {
        link = &(*link)->next;
    }
    return link;
}

static Ticket **place(RoomWorker *worker, RoomRequest request)
{
    Ticket **link = link_to(worker, request);
    if (*link == NULL) {
        *link = NEW(Ticket, 1);
        (*link)->request = request;
        pthread_cond_signal(&worker->called);
    }
    return link;
}

static void break_off(RoomWorker *worker)
{
    worker->in_hand = NULL;
    worker->halt = true;
}

static void discard(RoomWorker *worker, Ticket **link)
{
    Ticket *ticket = *link;
    if (ticket == worker->in_hand) {
        break_off(worker);
    }
    *link = ticket->next;
    source_free(&ticket->room.source);
    free(ticket);
}

void room_worker_request(RoomWorker *worker, RoomRequest request)
{
    pthread_mutex_lock(&worker->lock);
    place(worker, request);
    pthread_mutex_unlock(&worker->lock);
}

void room_worker_hurry(RoomWorker *worker, RoomRequest request)
{
    pthread_mutex_lock(&worker->lock);
    Ticket **link = place(worker, request);
    Ticket *ticket = *link;
    *link = ticket->next;
    ticket->next = worker->queue;
    worker->queue = ticket;
    if (ticket->status == REQUEST_PENDING && ticket != worker->in_hand) {
        break_off(worker);
    }
    pthread_mutex_unlock(&worker->lock);
}

RequestStatus room_worker_take(RoomWorker *worker, RoomRequest request, GeneratedRoom *room,
                               Error *err)
{
    pthread_mutex_lock(&worker->lock);
    Ticket **link = place(worker, request);
    Ticket *ticket = *link;
    const RequestStatus status = ticket->status;
    if (status == REQUEST_DONE) {
        *room = ticket->room;
        ticket->room.source = (Source){0};
    } else if (status == REQUEST_FAILED) {
        *err = ticket->err;
    }
    if (status != REQUEST_PENDING) {
        discard(worker, link);
    }
    pthread_mutex_unlock(&worker->lock);
    return status;
}

void room_worker_drop(RoomWorker *worker, RoomRequest request)
{
    pthread_mutex_lock(&worker->lock);
    Ticket **link = link_to(worker, request);
    if (*link != NULL) {
        discard(worker, link);
    }
    pthread_mutex_unlock(&worker->lock);
}

void room_worker_drop_all(RoomWorker *worker)
{
    pthread_mutex_lock(&worker->lock);
    while (worker->queue != NULL) {
        discard(worker, &worker->queue);
    }
    pthread_mutex_unlock(&worker->lock);
}
