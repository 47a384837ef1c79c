#include "net/link/cipher.h"

#include "support/check.h"

static const Secret SECRET = {.key = {1}};
static const char WORDS[] = "the rogue goes first";

typedef struct {
    Cipher caller, called;
} Pair;

typedef struct {
    uint8_t bytes[sizeof WORDS + CIPHER_OVERHEAD];
    size_t size;
    Channel channel;
} Encrypted;

static Pair pair_with(const Secret *callers)
{
    Pair pair;
    cipher_start(&pair.caller);
    cipher_start(&pair.called);
    assert_true(cipher_agree(&pair.caller, callers, pair.called.offer, true));
    assert_true(cipher_agree(&pair.called, &SECRET, pair.caller.offer, false));
    return pair;
}

static Encrypted encrypted_by(Cipher *cipher, Channel channel)
{
    Encrypted encrypted = {.channel = channel};
    encrypted.size = cipher_encrypt(cipher, (Packet){channel, (const uint8_t *)WORDS, sizeof WORDS},
                                    encrypted.bytes)
                         .size;
    return encrypted;
}

static bool opens(Cipher *cipher, Encrypted encrypted)
{
    uint8_t buffer[sizeof encrypted.bytes];
    Packet plain;
    if (!cipher_decrypt(cipher, (Packet){encrypted.channel, encrypted.bytes, encrypted.size},
                        buffer, &plain)) {
        return false;
    }
    assert_int_equal(plain.size, sizeof WORDS);
    assert_memory_equal(plain.bytes, WORDS, sizeof WORDS);
    return true;
}

static void
a_packet_decrypts_only_at_the_far_end_of_its_own_connection_with_the_same_code(void **state)
{
    Pair pair = pair_with(&SECRET);
    Pair next_conn = pair_with(&SECRET);
    Pair wrong = pair_with(&(Secret){.key = {2}});
    const Encrypted encrypted = encrypted_by(&pair.caller, CHANNEL_RELIABLE);
    assert_false(opens(&pair.caller, encrypted));
    assert_false(opens(&next_conn.called, encrypted));
    assert_true(opens(&pair.called, encrypted));
    assert_false(opens(&wrong.called, encrypted_by(&wrong.caller, CHANNEL_RELIABLE)));
}

static void no_bit_can_be_changed_and_no_byte_cut_off(void **state)
{
    Pair pair = pair_with(&SECRET);
    const Encrypted encrypted = encrypted_by(&pair.caller, CHANNEL_UNRELIABLE);
    for (size_t bit = 0; bit < 8 * encrypted.size; bit++) {
        Encrypted changed = encrypted;
        changed.bytes[bit / 8] ^= 1U << bit % 8;
        assert_false(opens(&pair.called, changed));
        Encrypted cut = encrypted;
        cut.size = bit / 8;
        assert_false(opens(&pair.called, cut));
    }
    assert_true(opens(&pair.called, encrypted));
}

static void sure_packets_open_only_in_turn(void **state)
{
    Pair pair = pair_with(&SECRET);
    const Encrypted first = encrypted_by(&pair.caller, CHANNEL_RELIABLE);
    const Encrypted second = encrypted_by(&pair.caller, CHANNEL_RELIABLE);
    assert_false(opens(&pair.called, second));
    assert_true(opens(&pair.called, first));
    assert_false(opens(&pair.called, first));
    assert_true(opens(&pair.called, second));
}

static void
unreliable_packets_decrypt_out_of_order_but_never_twice_however_long_the_game(void **state)
{
    Pair pair = pair_with(&SECRET);
    const Encrypted ancient = encrypted_by(&pair.caller, CHANNEL_UNRELIABLE);
    assert_true(opens(&pair.called, ancient));
    for (int round = 0; round < 35000; round++) {
        const Encrypted early = encrypted_by(&pair.caller, CHANNEL_UNRELIABLE);
        const Encrypted late = encrypted_by(&pair.caller, CHANNEL_UNRELIABLE);
        assert_true(opens(&pair.called, late));
        assert_true(opens(&pair.called, early));
        assert_false(opens(&pair.called, early) || opens(&pair.called, late));
        assert_false(opens(&pair.called, ancient));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_packet_decrypts_only_at_the_far_end_of_its_own_connection_with_the_same_code),
        cmocka_unit_test(no_bit_can_be_changed_and_no_byte_cut_off),
        cmocka_unit_test(sure_packets_open_only_in_turn),
        cmocka_unit_test(
            unreliable_packets_decrypt_out_of_order_but_never_twice_however_long_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
