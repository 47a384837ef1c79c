#include <time.h>

#include "generator/room_worker.h"
#include "generator/shipped.h"

static RoomRequest request_of(const Shipped *shipped, uint64_t seed, int depth)
{
    return (RoomRequest){seed, depth, &shipped->tables->items[0]};
}

static RoomWorker *open_room_worker(const Shipped *shipped)
{
    return room_worker_create(shipped->rules, shipped->tables);
}

static void pause_briefly(void)
{
    nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
}

static void ask_once(RoomWorker *worker, RoomRequest request)
{
    GeneratedRoom room = {0};
    room_worker_take(worker, request, &room, IGNORE_ERROR);
    source_free(&room.source);
}

static RequestStatus await(RoomWorker *worker, RoomRequest request, GeneratedRoom *room, Error *err)
{
    RequestStatus status = REQUEST_PENDING;
    while ((status = room_worker_take(worker, request, room, err)) == REQUEST_PENDING) {
        pause_briefly();
    }
    return status;
}

static void a_hurried_room_comes_first_and_is_the_same_for_being_broken_off(void **state)
{
    const Shipped *shipped = *state;
    const RoomRequest wanted = request_of(shipped, 1, 1);
    const RoomRequest other = request_of(shipped, 2, 30);
    RoomWorker *worker = open_room_worker(shipped);
    ask_once(worker, wanted);
    pause_briefly();
    room_worker_hurry(worker, other);
    for (int i = 0; i < 10; i++) {
        pause_briefly();
        ask_once(worker, other);
    }
    room_worker_hurry(worker, wanted);

    GeneratedRoom taken;
    GeneratedRoom direct;
    Error err;
    assert_int_equal(await(worker, wanted, &taken, &err), REQUEST_DONE);
    assert_int_equal(room_worker_take(worker, other, &direct, &err), REQUEST_PENDING);
    room_worker_destroy(worker);
    assert_true(generate_room(&(Generator){shipped->rules, shipped->tables, .threads = 2}, wanted,
                              &direct, &err));
    assert_string_equal(taken.source.text, direct.source.text);
    source_free(&taken.source);
    source_free(&direct.source);
}

static void a_failure_is_handed_over_whatever_was_dropped_before_it(void **state)
{
    const Shipped *shipped = *state;
    Encounter unmanned = shipped->tables->items[0];
    memset(unmanned.chances, 0, sizeof unmanned.chances);
    RoomWorker *worker = open_room_worker(shipped);
    Random random = {1};
    for (int i = 0; i < 60; i++) {
        void (*const calls[])(RoomWorker *, RoomRequest) = {ask_once, room_worker_hurry,
                                                            room_worker_drop};
        const RoomRequest request = request_of(shipped, random_bits(&random) % 3, 30);
        calls[random_int(&random, 0, COUNT_OF(calls) - 1)](worker, request);
        pause_briefly();
    }
    room_worker_drop_all(worker);
    GeneratedRoom room;
    Error err;
    assert_int_equal(await(worker, (RoomRequest){1, 1, &unmanned}, &room, &err), REQUEST_FAILED);
    assert_contains(err.text, "no acceptable room");
    room_worker_destroy(worker);
}

static void a_halted_generator_gives_no_room(void **state)
{
    const Shipped *shipped = *state;
    const atomic_bool halt = true;
    GeneratedRoom room;
    Error err;
    assert_false(generate_room(&(Generator){shipped->rules, shipped->tables, 1, &halt},
                               request_of(shipped, 1, 1), &room, &err));
    assert_int_equal(room.candidates, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hurried_room_comes_first_and_is_the_same_for_being_broken_off),
        cmocka_unit_test(a_failure_is_handed_over_whatever_was_dropped_before_it),
        cmocka_unit_test(a_halted_generator_gives_no_room),
    };
    return cmocka_run_group_tests(tests, shipped_load, shipped_free);
}
