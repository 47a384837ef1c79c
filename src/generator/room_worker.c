#include "generator/room_worker.h"

#include <string.h>

#include "base/background_job.h"
#include "base/memory.h"

typedef struct {
    Rules rules;
    Encounters tables;
    Encounter encounter;
    uint64_t seed;
    int depth;
} Task;

typedef struct {
    bool is_made;
    Error err;
    GeneratedRoom room; /* of its source, only the size */
    Path name;
    char text[];
} Report;

struct RoomWorker {
    const Rules *rules;
    const Encounters *tables;
    RoomRequest request; /* the job's */
    BackgroundJob *job;  /* NULL while it is idle */
};

static void make_room(BackgroundJob *job, const void *input, const atomic_bool *halt)
{
    const Task *task = input;
    const Generator generator = {&task->rules, &task->tables, .threads = 1, .halt = halt};
    const RoomRequest request = {task->seed, task->depth, &task->encounter};
    GeneratedRoom room = {0};
    Error err = {""};
    const bool is_made = generate_room(&generator, request, &room, &err);

    const size_t size = sizeof(Report) + room.source.size;
    Report *report = memory_zeroed(1, size);
    report->is_made = is_made;
    report->err = err;
    if (is_made) {
        report->room = room;
        report->room.source = (Source){.size = room.source.size};
        report->name = path_format("%s", room.source.name);
        memcpy(report->text, room.source.text, room.source.size);
        source_free(&room.source);
    }
    background_job_report(job, report, size);
    free(report);
}

static void begin(RoomWorker *worker, RoomRequest request)
{
    Task *task = NEW(Task, 1);
    task->rules = *worker->rules;
    task->tables = *worker->tables;
    task->encounter = *request.encounter;
    task->seed = request.seed;
    task->depth = request.depth;
    worker->request = request;
    worker->job = background_job_start(make_room, task, sizeof *task);
}

static bool has_in_hand(const RoomWorker *worker, RoomRequest request)
{
    const RoomRequest *held = &worker->request;
    return worker->job != NULL && held->seed == request.seed && held->depth == request.depth &&
           held->encounter == request.encounter;
}

RoomWorker *room_worker_create(const Rules *rules, const Encounters *tables)
{
    RoomWorker *worker = NEW(RoomWorker, 1);
    *worker = (RoomWorker){.rules = rules, .tables = tables};
    return worker;
}

void room_worker_destroy(RoomWorker *worker)
{
    if (worker != NULL) {
        room_worker_drop_all(worker);
        free(worker);
    }
}

RequestStatus room_worker_take(RoomWorker *worker, RoomRequest request, GeneratedRoom *room,
                               Error *err)
{
    Report *report = has_in_hand(worker, request) ? background_job_take(worker->job) : NULL;
    if (worker->job == NULL) {
        begin(worker, request);
    }
    if (report == NULL) {
        return REQUEST_PENDING;
    }
    room_worker_drop_all(worker);
    const bool is_made = report->is_made;
    if (is_made) {
        *room = report->room;
        room->source = source_from(report->name.text, report->text, room->source.size);
    } else {
        *err = report->err;
    }
    free(report);
    return is_made ? REQUEST_DONE : REQUEST_FAILED;
}

void room_worker_hurry(RoomWorker *worker, RoomRequest request)
{
    if (!has_in_hand(worker, request)) {
        room_worker_drop_all(worker);
    }
}

void room_worker_drop(RoomWorker *worker, RoomRequest request)
{
    if (has_in_hand(worker, request)) {
        room_worker_drop_all(worker);
    }
}

void room_worker_drop_all(RoomWorker *worker)
{
    background_job_stop(worker->job);
    worker->job = NULL;
}
