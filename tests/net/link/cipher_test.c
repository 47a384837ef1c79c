#include "net/link/cipher.h"

#include "support/check.h"

static const Secret SECRET = {.key = {1}};
static const char WORDS[] = "the rogue goes first";

typedef struct {
    Seal caller, called;
} Pair;

typedef struct {
    uint8_t bytes[sizeof WORDS + SEAL_OVERHEAD];
    size_t size;
    Carriage carriage;
} Sealed;

static Pair pair_with(const Secret *callers)
{
    Pair pair;
    seal_start(&pair.caller);
    seal_start(&pair.called);
    assert_true(seal_agree(&pair.caller, callers, pair.called.offer, true));
    assert_true(seal_agree(&pair.called, &SECRET, pair.caller.offer, false));
    return pair;
}

static Sealed sealed_by(Seal *seal, Carriage carriage)
{
    Sealed sealed = {.carriage = carriage};
    sealed.size =
        seal_close(seal, (Packet){carriage, (const uint8_t *)WORDS, sizeof WORDS}, sealed.bytes)
            .size;
    return sealed;
}

static bool opens(Seal *seal, Sealed sealed)
{
    uint8_t buffer[sizeof sealed.bytes];
    Packet plain;
    if (!seal_open(seal, (Packet){sealed.carriage, sealed.bytes, sealed.size}, buffer, &plain)) {
        return false;
    }
    assert_int_equal(plain.size, sizeof WORDS);
    assert_memory_equal(plain.bytes, WORDS, sizeof WORDS);
    return true;
}

static void a_packet_opens_only_at_the_far_end_of_its_own_line_with_the_same_code(void **state)
{
    Pair pair = pair_with(&SECRET);
    Pair next_line = pair_with(&SECRET);
    Pair wrong = pair_with(&(Secret){.key = {2}});
    const Sealed sealed = sealed_by(&pair.caller, CARRIAGE_SURE);
    assert_false(opens(&pair.caller, sealed));
    assert_false(opens(&next_line.called, sealed));
    assert_true(opens(&pair.called, sealed));
    assert_false(opens(&wrong.called, sealed_by(&wrong.caller, CARRIAGE_SURE)));
}

static void no_bit_can_be_changed_and_no_byte_cut_off(void **state)
{
    Pair pair = pair_with(&SECRET);
    const Sealed sealed = sealed_by(&pair.caller, CARRIAGE_LOSSY);
    for (size_t bit = 0; bit < 8 * sealed.size; bit++) {
        Sealed changed = sealed;
        changed.bytes[bit / 8] ^= 1U << bit % 8;
        assert_false(opens(&pair.called, changed));
        Sealed cut = sealed;
        cut.size = bit / 8;
        assert_false(opens(&pair.called, cut));
    }
    assert_true(opens(&pair.called, sealed));
}

static void sure_packets_open_only_in_turn(void **state)
{
    Pair pair = pair_with(&SECRET);
    const Sealed first = sealed_by(&pair.caller, CARRIAGE_SURE);
    const Sealed second = sealed_by(&pair.caller, CARRIAGE_SURE);
    assert_false(opens(&pair.called, second));
    assert_true(opens(&pair.called, first));
    assert_false(opens(&pair.called, first));
    assert_true(opens(&pair.called, second));
}

static void lossy_packets_open_out_of_order_but_never_twice_however_long_the_game(void **state)
{
    Pair pair = pair_with(&SECRET);
    const Sealed ancient = sealed_by(&pair.caller, CARRIAGE_LOSSY);
    assert_true(opens(&pair.called, ancient));
    for (int round = 0; round < 35000; round++) {
        const Sealed early = sealed_by(&pair.caller, CARRIAGE_LOSSY);
        const Sealed late = sealed_by(&pair.caller, CARRIAGE_LOSSY);
        assert_true(opens(&pair.called, late));
        assert_true(opens(&pair.called, early));
        assert_false(opens(&pair.called, early) || opens(&pair.called, late));
        assert_false(opens(&pair.called, ancient));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packet_opens_only_at_the_far_end_of_its_own_line_with_the_same_code),
        cmocka_unit_test(no_bit_can_be_changed_and_no_byte_cut_off),
        cmocka_unit_test(sure_packets_open_only_in_turn),
        cmocka_unit_test(lossy_packets_open_out_of_order_but_never_twice_however_long_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
