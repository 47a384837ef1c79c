#include "net/link/reliable_stream.h"

#include "base/random.h"
#include "support/check.h"

enum { RECORDS = 20000, IN_FLIGHT = 8, SLICE_LIMIT = 300 };

typedef struct {
    StreamSlice slice;
    Sequence ack;
    uint8_t bytes[SLICE_LIMIT];
} Flight;

static Span record_number(int number, uint8_t *bytes)
{
    memset(bytes, number, STREAM_RECORD_LIMIT);
    return (Span){bytes, number % 40};
}

static int count_fresh(Stream *receiver, StreamSlice slice, int received)
{
    Wire acked = stream_receive(receiver, slice);
    for (Span record; stream_next_record(&acked, &record); received++) {
        uint8_t bytes[STREAM_RECORD_LIMIT];
        assert_int_equal(record.size, record_number(received, bytes).size);
        assert_memory_equal(record.bytes, bytes, record.size);
    }
    assert_false(acked.failed);
    return received;
}

static void every_record_arrives_once_and_in_order_through_loss_repeats_and_shuffling(void **state)
{
    Random random = {1};
    Stream sender = {0};
    Stream receiver = {0};
    Flight flights[IN_FLIGHT] = {0};
    int sent = 0;
    int received = 0;
    for (int round = 0; round < 5 * RECORDS; round++) {
        uint8_t bytes[STREAM_RECORD_LIMIT];
        if (sent < RECORDS && random_chance(&random, 0.3)) {
            stream_append(&sender, record_number(sent++, bytes));
        }
        Flight *leaving = &flights[random_int(&random, 0, IN_FLIGHT - 1)];
        leaving->slice = stream_next_slice(&sender, SLICE_LIMIT, round, IN_FLIGHT);
        if (leaving->slice.records.size > 0) {
            leaving->slice.records.bytes =
                memcpy(leaving->bytes, leaving->slice.records.bytes, leaving->slice.records.size);
        }
        leaving->ack = sequence_of(receiver.received);

        const Flight *landing = &flights[random_int(&random, 0, IN_FLIGHT - 1)];
        received = count_fresh(&receiver, landing->slice, received);
        stream_acknowledge(&sender, landing->ack);
    }
    assert_int_equal(received, RECORDS);
    assert_int_equal(sender.size, 0);
    stream_free(&sender);
}

static void what_follows_an_entrusted_slice_waits_for_it(void **state)
{
    Stream sender = {0};
    Stream receiver = {0};
    uint8_t bytes[STREAM_RECORD_LIMIT];
    for (int number = 0; number < 3; number++) {
        stream_append(&sender, record_number(number, bytes));
    }
    const StreamSlice bulk = stream_slice(&sender, 3);
    stream_entrust(&sender, bulk);
    const StreamSlice rest = stream_slice(&sender, SLICE_LIMIT);
    assert_int_equal(count_fresh(&receiver, rest, 0), 0);
    assert_int_equal(count_fresh(&receiver, bulk, 0), 2);
    assert_int_equal(count_fresh(&receiver, rest, 2), 3);
    stream_free(&sender);
}

static void an_ack_for_part_of_a_record_or_for_more_than_was_sent_is_ignored(void **state)
{
    Stream sender = {0};
    uint8_t bytes[STREAM_RECORD_LIMIT];
    stream_append(&sender, record_number(9, bytes));
    stream_acknowledge(&sender, sequence_of(4));
    stream_acknowledge(&sender, sequence_of(11));
    assert_int_equal(stream_backlog(&sender), 10);
    stream_free(&sender);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_record_arrives_once_and_in_order_through_loss_repeats_and_shuffling),
        cmocka_unit_test(what_follows_an_entrusted_slice_waits_for_it),
        cmocka_unit_test(an_ack_for_part_of_a_record_or_for_more_than_was_sent_is_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
