#include "generator/room_worker.h"

#include "base/async_job.h"
#include "base/memory.h"

typedef struct {
    Generator generator;
    RoomRequest request;
    bool is_made;
    GeneratedRoom room;
    Error err;
} Task;

struct RoomWorker {
    Task task;        /* the job's, or else the latest */
    AsyncJob *job;    /* NULL while it is idle */
    atomic_bool halt; /* the job's room is no longer wanted */
};

static void make_room(void *data)
{
    Task *task = data;
    task->is_made = generate_room(&task->generator, task->request, &task->room, &task->err);
}

static void finish(RoomWorker *worker)
{
    async_job_finish(worker->job, &worker->task, sizeof worker->task);
    worker->job = NULL;
    if (worker->halt) {
        source_free(&worker->task.room.source);
    }
}

static bool has_in_hand(const RoomWorker *worker, RoomRequest request)
{
    const RoomRequest *held = &worker->task.request;
    return worker->job != NULL && !worker->halt && held->seed == request.seed &&
           held->depth == request.depth && held->encounter == request.encounter;
}

RoomWorker *room_worker_create(const Rules *rules, const Encounters *tables)
{
    RoomWorker *worker = NEW(RoomWorker, 1);
    worker->task.generator = (Generator){rules, tables, .threads = 1, .halt = &worker->halt};
    return worker;
}

void room_worker_destroy(RoomWorker *worker)
{
    if (worker != NULL && worker->job != NULL) {
        room_worker_drop_all(worker);
        finish(worker);
    }
    free(worker);
}

RequestStatus room_worker_take(RoomWorker *worker, RoomRequest request, GeneratedRoom *room,
                               Error *err)
{
    const bool has_ended = worker->job != NULL && async_job_result(worker->job) != NULL;
    if (has_ended && has_in_hand(worker, request)) {
        finish(worker);
        if (!worker->task.is_made) {
            *err = worker->task.err;
            return REQUEST_FAILED;
        }
        *room = worker->task.room;
        return REQUEST_DONE;
    }
    if (has_ended && worker->halt) {
        finish(worker);
    }
    if (worker->job == NULL) {
        worker->halt = false;
        worker->task.request = request;
        worker->job = async_job_start(make_room, &worker->task, sizeof worker->task);
    }
    return REQUEST_PENDING;
}

void room_worker_hurry(RoomWorker *worker, RoomRequest request)
{
    worker->halt = !has_in_hand(worker, request);
}

void room_worker_drop(RoomWorker *worker, RoomRequest request)
{
    worker->halt = worker->halt || has_in_hand(worker, request);
}

void room_worker_drop_all(RoomWorker *worker)
{
    worker->halt = true;
}
