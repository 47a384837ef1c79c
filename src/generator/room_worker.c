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

struct Workshop {
    Generator generator;
    atomic_bool halt;
    pthread_t thread;
    pthread_mutex_t lock; /* over all below, and never held while a room is made */
    pthread_cond_t called;
    Ticket *queue;
    Ticket *in_hand; /* or NULL, also once the thread's present work is no longer wanted */
    bool closing;
};

static Ticket *first_pending(const Workshop *workshop)
{
    Ticket *ticket = workshop->queue;
    while (ticket != NULL && ticket->status != REQUEST_PENDING) {
        ticket = ticket->next;
    }
    return ticket;
}

/* Called, and returns, with the lock held. */
static void fill(Workshop *workshop, Ticket *ticket)
{
    const RoomRequest request = ticket->request;
    GeneratedRoom room;
    Error err = {""};
    workshop->in_hand = ticket;
    workshop->halt = false;
    pthread_mutex_unlock(&workshop->lock);
    const bool made = generate_room(&workshop->generator, request, &room, &err);
    pthread_mutex_lock(&workshop->lock);
    if (workshop->in_hand == NULL) {
        source_free(&room.source);
        return;
    }
    ticket->status = made ? REQUEST_DONE : REQUEST_FAILED;
    ticket->room = room;
    ticket->err = err;
    workshop->in_hand = NULL;
}

static void *work(void *argument)
{
    Workshop *workshop = argument;
    pthread_mutex_lock(&workshop->lock);
    while (!workshop->closing) {
        Ticket *ticket = first_pending(workshop);
        if (ticket != NULL) {
            fill(workshop, ticket);
        } else {
            pthread_cond_wait(&workshop->called, &workshop->lock);
        }
    }
    pthread_mutex_unlock(&workshop->lock);
    return NULL;
}

static void release(Workshop *workshop)
{
    pthread_cond_destroy(&workshop->called);
    pthread_mutex_destroy(&workshop->lock);
    free(workshop);
}

Workshop *workshop_create(const Rules *rules, const Encounters *tables, Error *err)
{
    Workshop *workshop = NEW(Workshop, 1);
    workshop->generator = (Generator){rules, tables, .threads = 1, .halt = &workshop->halt};
    pthread_mutex_init(&workshop->lock, NULL);
    pthread_cond_init(&workshop->called, NULL);
    if (pthread_create(&workshop->thread, NULL, work, workshop) != 0) {
        release(workshop);
        error_set(err, "cannot start a thread to make rooms on");
        return NULL;
    }
    return workshop;
}

void workshop_destroy(Workshop *workshop)
{
    if (workshop == NULL) {
        return;
    }
    workshop_drop_all(workshop);
    pthread_mutex_lock(&workshop->lock);
    workshop->closing = true;
    pthread_cond_signal(&workshop->called);
    pthread_mutex_unlock(&workshop->lock);
    pthread_join(workshop->thread, NULL);
    release(workshop);
}

static bool is_for(const Ticket *ticket, RoomRequest request)
{
    return ticket->request.seed == request.seed && ticket->request.depth == request.depth &&
           ticket->request.encounter == request.encounter;
}

/* The link that points to the request's ticket, or else the empty one at the queue's end. */
static Ticket **link_to(Workshop *workshop, RoomRequest request)
{
    Ticket **link = &workshop->queue;
    while (*link != NULL && !is_for(*link, request)) {
        link = &(*link)->next;
    }
    return link;
}

static Ticket **place(Workshop *workshop, RoomRequest request)
{
    Ticket **link = link_to(workshop, request);
    if (*link == NULL) {
        *link = NEW(Ticket, 1);
        (*link)->request = request;
        pthread_cond_signal(&workshop->called);
    }
    return link;
}

static void break_off(Workshop *workshop)
{
    workshop->in_hand = NULL;
    workshop->halt = true;
}

static void discard(Workshop *workshop, Ticket **link)
{
    Ticket *ticket = *link;
    if (ticket == workshop->in_hand) {
        break_off(workshop);
    }
    *link = ticket->next;
    source_free(&ticket->room.source);
    free(ticket);
}

void workshop_request(Workshop *workshop, RoomRequest request)
{
    pthread_mutex_lock(&workshop->lock);
    place(workshop, request);
    pthread_mutex_unlock(&workshop->lock);
}

void workshop_hurry(Workshop *workshop, RoomRequest request)
{
    pthread_mutex_lock(&workshop->lock);
    Ticket **link = place(workshop, request);
    Ticket *ticket = *link;
    *link = ticket->next;
    ticket->next = workshop->queue;
    workshop->queue = ticket;
    if (ticket->status == REQUEST_PENDING && ticket != workshop->in_hand) {
        break_off(workshop);
    }
    pthread_mutex_unlock(&workshop->lock);
}

RequestStatus workshop_take(Workshop *workshop, RoomRequest request, GeneratedRoom *room,
                            Error *err)
{
    pthread_mutex_lock(&workshop->lock);
    Ticket **link = place(workshop, request);
    Ticket *ticket = *link;
    const RequestStatus status = ticket->status;
    if (status == REQUEST_DONE) {
        *room = ticket->room;
        ticket->room.source = (Source){0};
    } else if (status == REQUEST_FAILED) {
        *err = ticket->err;
    }
    if (status != REQUEST_PENDING) {
        discard(workshop, link);
    }
    pthread_mutex_unlock(&workshop->lock);
    return status;
}

void workshop_drop(Workshop *workshop, RoomRequest request)
{
    pthread_mutex_lock(&workshop->lock);
    Ticket **link = link_to(workshop, request);
    if (*link != NULL) {
        discard(workshop, link);
    }
    pthread_mutex_unlock(&workshop->lock);
}

void workshop_drop_all(Workshop *workshop)
{
    pthread_mutex_lock(&workshop->lock);
    while (workshop->queue != NULL) {
        discard(workshop, &workshop->queue);
    }
    pthread_mutex_unlock(&workshop->lock);
}
