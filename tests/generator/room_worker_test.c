#include <time.h>

#include "generator/room_worker.h"
#include "generator/shipped.h"

static RoomRequest request_of(const Shipped *shipped, uint64_t seed, int depth)
{
    return (RoomRequest){seed, depth, &shipped->tables->items[0]};
}

static Workshop *open_workshop(const Shipped *shipped)
{
    Error err;
    Workshop *workshop = workshop_create(shipped->rules, shipped->tables, &err);
    assert_non_null(workshop);
    return workshop;
}

static void pause_briefly(void)
{
    nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
}

static RequestStatus await(Workshop *workshop, RoomRequest request, GeneratedRoom *room, Error *err)
{
    RequestStatus status = REQUEST_PENDING;
    while ((status = workshop_take(workshop, request, room, err)) == REQUEST_PENDING) {
        pause_briefly();
    }
    return status;
}

static void a_hurried_room_comes_first_and_is_the_same_for_being_broken_off(void **state)
{
    const Shipped *shipped = *state;
    const RoomRequest wanted = request_of(shipped, 1, 1);
    const RoomRequest other = request_of(shipped, 2, 30);
    Workshop *workshop = open_workshop(shipped);
    workshop_request(workshop, wanted);
    pause_briefly();
    workshop_hurry(workshop, other);
    pause_briefly();
    workshop_hurry(workshop, wanted);

    GeneratedRoom taken;
    GeneratedRoom direct;
    Error err;
    assert_int_equal(await(workshop, wanted, &taken, &err), REQUEST_DONE);
    assert_int_equal(workshop_take(workshop, other, &direct, &err), REQUEST_PENDING);
    workshop_destroy(workshop);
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
    Workshop *workshop = open_workshop(shipped);
    Random random = {1};
    for (int i = 0; i < 60; i++) {
        void (*const calls[])(Workshop *, RoomRequest) = {workshop_request, workshop_hurry,
                                                          workshop_drop};
        const RoomRequest request = request_of(shipped, random_bits(&random) % 3, 30);
        calls[random_int(&random, 0, COUNT_OF(calls) - 1)](workshop, request);
        pause_briefly();
    }
    workshop_drop_all(workshop);
    GeneratedRoom room;
    Error err;
    assert_int_equal(await(workshop, (RoomRequest){1, 1, &unmanned}, &room, &err), REQUEST_FAILED);
    assert_contains(err.text, "no acceptable room");
    workshop_destroy(workshop);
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
