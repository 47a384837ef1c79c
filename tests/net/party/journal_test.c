#include "base/maths.h"
#include "base/random.h"
#include "net/party/journal_codec.h"
#include "net/party/message.h"
#include "support/check.h"

static void change_at_random(Entry *entry, Random *random)
{
    enum { FARTHEST = AIM_LIMIT * AIM_STEPS };
    Command *command = &entry->command;
    const int kind = random_int(random, 0, 9);
    const int reach = random_chance(random, 0.5) ? 7 : 2 * STICK_STEPS;
    if (kind < 5) {
        command->move_x += random_int(random, -reach, reach);
        command->move_y += random_int(random, -reach, reach);
        command->move_x = int_clamp(command->move_x, -STICK_STEPS, STICK_STEPS);
        command->move_y = int_clamp(command->move_y, -STICK_STEPS, STICK_STEPS);
    }
    if (kind % 4 == 1) {
        command->aim_x = random_int(random, -FARTHEST, FARTHEST) / (kind == 1 ? 1 : 100);
        command->aim_y = random_int(random, -FARTHEST, FARTHEST) / (kind == 1 ? 1 : 100);
    }
    if (kind == 4 || kind == 6) {
        command->buttons = (Buttons)random_int(random, 0, (1 << BUTTON_COUNT) - 1);
    }
    entry->human ^= kind == 7;
    entry->idle ^= kind == 2;
    entry->absent ^= kind == 8;
}

static void grow_at_random(Lane *lane, HeroClass seat, Random *random)
{
    Entry entry = lane_run_at(lane, lane_length(lane)).entry;
    while (random_chance(random, 0.1)) {
        const ClaimKind kind = (ClaimKind)random_int(random, 0, CLAIM_KIND_COUNT - 1);
        const bool hits = kind == CLAIM_HIT || kind == CLAIM_KILL;
        lane_add_claim(lane, &(Claim){kind, .stamp.seat = seat,
                                      .enemy = hits ? random_int(random, 0, 999) : 0,
                                      .ticks = kind == CLAIM_COUNTDOWN ? 99 : 0});
    }
    if (random_chance(random, 0.7)) {
        change_at_random(&entry, random);
    }
    lane_append(lane, &entry, random_chance(random, 0.01) ? 70000 : random_int(random, 1, 20));
}

static void assert_same_lane(const Lane *a, const Lane *b)
{
    assert_int_equal(a->run_count, b->run_count);
    for (int i = 0; i < a->run_count; i++) {
        assert_int_equal(a->runs[i].last_tick, b->runs[i].last_tick);
        assert_true(entry_same(&a->runs[i].entry, &b->runs[i].entry));
    }
    assert_int_equal(a->claims.count, b->claims.count);
    for (int i = 0; i < a->claims.count; i++) {
        const Claim *claim = &a->claims.items[i];
        assert_int_equal(claim->kind, b->claims.items[i].kind);
        assert_int_equal(claim->stamp.tick, b->claims.items[i].stamp.tick);
        assert_int_equal(claim->enemy, b->claims.items[i].enemy);
    }
}

static void any_journal_arrives_whole_in_parts_of_any_size(void **state)
{
    for (uint64_t seed = 0; seed < 50; seed++) {
        Random random = {seed};
        Journal sent = {0};
        Journal heard = {0};
        JournalCursor cursor = {0};
        for (int round = 0; round < 2000; round++) {
            const HeroClass seat = (HeroClass)random_int(&random, 0, LANE_COUNT - 1);
            grow_at_random(&sent.lanes[seat], seat, &random);
            while (cursor_is_behind(&cursor, &sent) &&
                   (round == 1999 || random_chance(&random, 0.2))) {
                uint8_t bytes[JOURNAL_PART_LIMIT];
                Wire wire = {.out = bytes, .size = (size_t)random_int(&random, 30, sizeof bytes)};
                journal_write(&sent, &cursor, &wire);
                wire = span_reader(span_written(&wire));
                assert_true(journal_read(&heard, &wire, ALL_LANES, TICK_LIMIT));
            }
        }
        FOR_EACH_LANE (seat) {
            assert_same_lane(&sent.lanes[seat], &heard.lanes[seat]);
        }
        journal_free(&sent);
        journal_free(&heard);
    }
}

static void
no_bytes_reach_another_lane_pass_the_last_tick_or_give_an_impossible_command(void **state)
{
    enum { LAST_TICK = 500 };
    Random random = {3};
    int ticks = 0;
    for (int round = 0; round < 20000; round++) {
        uint8_t bytes[12] = {(uint8_t)random_int(&random, 0, 40)};
        for (size_t i = 1; i < sizeof bytes; i++) {
            bytes[i] = (uint8_t)random_int(&random, 0, 255);
        }
        Journal journal = {0};
        journal_read(&journal, &(Wire){.in = bytes, .size = sizeof bytes}, hero_bit(HERO_HUNTER),
                     LAST_TICK);
        FOR_EACH_LANE (seat) {
            const Lane *lane = &journal.lanes[seat];
            const Command last = lane_run_at(lane, lane_length(lane)).entry.command;
            assert_in_range(lane_length(lane), 0, seat == HERO_HUNTER ? LAST_TICK : 0);
            assert_in_range(int_max(abs(last.move_x), abs(last.move_y)), 0, STICK_STEPS);
            assert_in_range(int_max(abs(last.aim_x), abs(last.aim_y)), 0, AIM_LIMIT * AIM_STEPS);
            ticks += lane_length(lane);
        }
        journal_free(&journal);
    }
    assert_true(ticks > 20000);
}

static void the_codes_keep_their_bytes(void **state)
{
    static const uint8_t EXPECTED[] = {0x13, 0x8d, 0xd4, 0x00, 0x64, 0x81, 0x7f,
                                       0x01, 0xea, 0x15, 0x07, 0x00, 0x11};
    Journal journal = {0};
    Lane *lane = &journal.lanes[HERO_HUNTER];
    lane_append(lane, &(Entry){0}, 3);
    lane_append(lane, &(Entry){.command.move_x = 1}, 1);
    lane_append(lane, &(Entry){.command = {-100, .aim_x = 2, .buttons = 1}}, 1);
    lane_add_claim(lane, &(Claim){CLAIM_MARK, .stamp.seat = HERO_HUNTER, .enemy = 7});
    lane_append(lane, &(Entry){.command = {-100, .aim_x = 2, .buttons = 1}}, 1);
    uint8_t bytes[JOURNAL_PART_LIMIT];
    Wire wire = {.out = bytes, .size = sizeof bytes};
    journal_write(&journal, &(JournalCursor){0}, &wire);
    assert_int_equal(wire.used, sizeof EXPECTED);
    assert_memory_equal(bytes, EXPECTED, sizeof EXPECTED);
    journal_free(&journal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_journal_arrives_whole_in_parts_of_any_size),
        cmocka_unit_test(
            no_bytes_reach_another_lane_pass_the_last_tick_or_give_an_impossible_command),
        cmocka_unit_test(the_codes_keep_their_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
