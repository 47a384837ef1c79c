#include "base/wire.h"

#include <limits.h>

#include "base/random.h"
#include "support/check.h"

static void any_number_in_any_range_comes_back_the_same(void **state)
{
    Random random = {1};
    for (int round = 0; round < 10000; round++) {
        const int min = random_int(&random, INT_MIN, 0) >> (round % 31);
        const int max = random_int(&random, 0, INT_MAX) >> (round % 29);
        int sent = random_int(&random, min, max);
        uint8_t bytes[4];
        Wire writer = {.out = bytes, .size = sizeof bytes};
        wire_int(&writer, &sent, min, max);

        int received = 0;
        Wire reader = {.in = bytes, .size = writer.used};
        wire_int(&reader, &received, min, max);
        assert_false(writer.failed || reader.failed);
        assert_int_equal(received, sent);
        assert_int_equal(reader.used, writer.used);
    }
}

static void a_number_takes_the_bytes_that_its_range_needs_low_first(void **state)
{
    uint8_t bytes[8];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    wire_uint(&wire, &(uint32_t){7}, 255);
    wire_uint(&wire, &(uint32_t){0x102}, 0x10000);
    assert_int_equal(wire.used, 4);
    assert_memory_equal(bytes, "\x07\x02\x01\x00", 4);
}

static void a_value_out_of_range_or_cut_short_fails_for_good(void **state)
{
    uint32_t value = 3;
    Wire too_large = {.in = (const uint8_t[]){9, 1}, .size = 2};
    wire_uint(&too_large, &value, 8);
    wire_uint(&too_large, &value, 8);
    assert_true(too_large.failed);

    Wire cut_short = {.in = (const uint8_t[]){1}, .size = 1};
    wire_uint(&cut_short, &value, 1000);
    assert_true(cut_short.failed);
    assert_int_equal(value, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_in_any_range_comes_back_the_same),
        cmocka_unit_test(a_number_takes_the_bytes_that_its_range_needs_low_first),
        cmocka_unit_test(a_value_out_of_range_or_cut_short_fails_for_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
