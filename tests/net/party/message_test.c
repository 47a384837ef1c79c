#include "net/party/message.h"

#include <stdio.h>

#include "base/maths.h"
#include "net/codec/version.h"
#include "support/check.h"

#define BYTES                          \
    {                                  \
        (const uint8_t *)"\xab\xcd", 2 \
    }

enum { SIZE_LIMIT = 160 };

static void assert_bytes(const Wire *wire, const char *expected)
{
    char hex[2 * SIZE_LIMIT + 1] = "";
    for (size_t i = 0; i < wire->used; i++) {
        snprintf(hex + 2 * i, 3, "%02x", wire->out[i]);
    }
    assert_false(wire->failed);
    assert_string_equal(hex, expected);
}

/* When these change, so must PROTOCOL_VERSION and docs/reference/protocol.md. */
static const struct {
    Message message;
    const char *hex;
} MESSAGES[] = {
    {{MESSAGE_JOIN,
      .join = {{"Al", {{9}}, {{8}}, 1, {HERO_ROGUE}, true}, {7, 1, true, false, 2, 3}}},
     "0002416c09000000000000000000000000000000"
     "08000000000000000000000000000000"
     "01030107000000010100020300"},
    {{MESSAGE_REFUSAL, .refusal = {REFUSAL_ELSEWHERE, {0x01020304, 5}}}, "0107040302010500"},
    {{MESSAGE_ROSTER, .roster = {1,
                                 {7,
                                  2,
                                  0,
                                  true,
                                  {{MEMBER_PRESENT, "Al", {{9}}, 3, {4, 5}, true}},
                                  {{NO_MEMBER, 0}},
                                  {ATTENTION_IDLE},
                                  {2},
                                  {6}}}},
     "020107000000020000010302416c0900000000000000000000000000000003000000040000000500010000000000"
     "0000000001020100000001000000010000000600000000000000"},
    {{MESSAGE_CHOICE, .choice = {1, HERO_WARRIOR}}, "030102"},
    {{MESSAGE_READY, .ready = true}, "0401"},
    {{MESSAGE_CHAT, .chat = {2, "Go"}}, "050202476f"},
    {{MESSAGE_SHARE, .share = {1, HERO_ROGUE, BYTES}}, "0601030200abcd"},
    {{MESSAGE_FETCH, .piece = {.bundle = 7, .offset = 8}}, "070700000008000000"},
    {{MESSAGE_PIECE, .piece = {7, 8, BYTES}}, "0807000000080000000200abcd"},
    {{MESSAGE_PAUSE, .pause = true}, "0901"},
    {{MESSAGE_ATTENTION, .attention = {HERO_ROGUE, ATTENTION_IDLE}}, "0a0301"},
    {{MESSAGE_POINT, .point = {7, {1, 2}}}, "0b0780400041"},
    {{MESSAGE_SUCCESSION, .succession = {SUCCESSION_OFF, 5}}, "0c0205"},
    {{MESSAGE_QUESTION, .asked_at = 0.256}, "0d00010000"},
    {{MESSAGE_ANSWER, .answer = {0.001, 0.002, 0.003}}, "0e010000000200000003000000"},
    {{MESSAGE_PINGS, .pings_ms = {0, 1, 2, 256}}, "0f00000100020000010000000000000000"},
    {{MESSAGE_ACK, .ack = {258}}, "100201"},
    {{MESSAGE_UPDATES, .updates = {{258}, BYTES}}, "1102010200abcd"},
};

static void every_message_keeps_its_bytes_and_reads_back_only_when_whole(void **state)
{
    assert_int_equal(PROTOCOL_VERSION, 3);
    assert_int_equal(COUNT_OF(MESSAGES), MESSAGE_KIND_COUNT);
    for (int i = 0; i < COUNT_OF(MESSAGES); i++) {
        uint8_t bytes[SIZE_LIMIT];
        Message message = MESSAGES[i].message;
        Wire writer = {.out = bytes, .size = sizeof bytes};
        message_wire(&writer, &message);
        assert_bytes(&writer, MESSAGES[i].hex);

        for (size_t size = 0; size <= writer.used; size++) {
            Wire reader = {.in = bytes, .size = size};
            memset(&message, 0, sizeof message);
            message_wire(&reader, &message);
            assert_int_equal(read_whole(&reader), size == writer.used);
        }
        Wire again = {.out = (uint8_t[SIZE_LIMIT]){0}, .size = SIZE_LIMIT};
        message_wire(&again, &message);
        assert_bytes(&again, MESSAGES[i].hex);
    }
}

static void the_notes_of_the_network_keep_their_bytes(void **state)
{
    Update updates[] = {
        {UPDATE_ATTEMPT, .attempt = {1, {2, 3, 1, 5}, {0xab}, 1}},
        {UPDATE_SCHEDULE, .schedule = {true, 0.256, 3, 4, 2, 100, 5}},
        {UPDATE_ENTERED, .number = 7},
        {UPDATE_WRITING, .number = 8},
        {UPDATE_HANDOVER, .seat = HERO_ROGUE},
        {UPDATE_CHECK, .check = {1, 2}},
        {UPDATE_JOURNAL, .journal = BYTES},
    };
    Wire wire = {.out = (uint8_t[SIZE_LIMIT]){0}, .size = SIZE_LIMIT};
    for (int i = 0; i < COUNT_OF(updates); i++) {
        update_wire(&wire, &updates[i]);
    }
    assert_bytes(&wire, "01010200000003000000010000000500000001ab0301000100000300000400000263050000"
                        "0507"
                        "0408"
                        "0203"
                        "0601000002000000"
                        "00abcd");
}

static void the_version_keeps_its_bytes_in_every_release(void **state)
{
    Wire wire = {.out = (uint8_t[SIZE_LIMIT]){0}, .size = SIZE_LIMIT};
    version_wire(&wire, &(Version){258, "1.2"});
    assert_bytes(&wire, "4b425243020103312e32");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_message_keeps_its_bytes_and_reads_back_only_when_whole),
        cmocka_unit_test(the_notes_of_the_network_keep_their_bytes),
        cmocka_unit_test(the_version_keeps_its_bytes_in_every_release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
