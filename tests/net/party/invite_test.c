#include "net/party/invite.h"

#include <ctype.h>

#include "base/maths.h"
#include "base/random.h"
#include "base/text.h"
#include "net/codec/typed_text.h"
#include "support/check.h"

static JoinCode code_of(const char *text)
{
    JoinCode code;
    Error err;
    assert_true(code_parse(text, &code, &err));
    return code;
}

static void a_generated_code_has_sixteen_symbols_of_five_bits_each(void **state)
{
    bool used[19][128] = {0};
    for (int round = 0; round < 2000; round++) {
        const JoinCode code = code_generate();
        assert_int_equal(strlen(code.text), 19);
        assert_string_equal(code_of(code.text).text, code.text);
        for (int i = 0; i < 19; i++) {
            used[i][(int)code.text[i]] = true;
        }
    }
    for (int i = 0; i < 19; i++) {
        int symbols = 0;
        for (int letter = 0; letter < 128; letter++) {
            symbols += used[i][letter];
        }
        assert_int_equal(symbols, i % 5 == 4 ? 1 : 32);
    }
}

static void a_generated_code_forgives_how_it_is_typed_and_any_other_does_not(void **state)
{
    assert_string_equal(code_of(" 7kq2 m9xd-o4tbzc6l\r\n").text, "7KQ2-M9XD-04TB-ZC61");
    assert_string_equal(code_of(" Open sesame ").text, "Open sesame");
    assert_string_equal(code_of(NULL).text, "");
}

static void the_relay_id_tells_codes_apart_and_is_no_part_of_the_key(void **state)
{
    const Secret secret = code_secret(&(JoinCode){"raven"});
    const Secret again = code_secret(&(JoinCode){"raven"});
    const Secret other = code_secret(&(JoinCode){"Raven"});
    assert_memory_equal(secret.key, again.key, KEY_BYTES);
    assert_memory_equal(secret.relay_id.bytes, again.relay_id.bytes, RELAY_ID_BYTES);
    assert_memory_not_equal(secret.relay_id.bytes, other.relay_id.bytes, RELAY_ID_BYTES);
    for (int i = 0; i + 4 <= KEY_BYTES; i++) {
        assert_memory_not_equal(secret.key + i, secret.relay_id.bytes, 4);
    }
}

static void any_invite_survives_being_pasted_from_a_sentence(void **state)
{
    static const char *const pieces[] = {"a", "Z", "7", " ", "%", "/", ".", "%s", "é", "שלום", "-"};
    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        char code[CODE_SIZE] = "";
        for (int i = random_int(&random, 0, 30); i > 0; i--) {
            text_append(code, sizeof code, pieces[random_int(&random, 0, COUNT_OF(pieces) - 1)]);
        }
        const Invite sent = {{"castle.example", random_int(&random, 1, PORT_MAX)},
                             round % 2 == 0,
                             .code = code_of(code)};
        char sentence[2 * sizeof(InviteText)];
        text_format(sentence, sizeof sentence, "Come along: %s. Now!", invite_text(&sent).text);

        Invite read;
        Error err;
        assert_true(invite_parse(sentence, &read, &err));
        assert_string_equal(read.endpoint.host, sent.endpoint.host);
        assert_int_equal(read.endpoint.port, sent.endpoint.port);
        assert_int_equal(read.by_relay, sent.by_relay);
        assert_string_equal(read.code.text, sent.code.text);
    }
}

static void an_invite_keeps_all_its_addresses_through_capitals_and_other_lines(void **state)
{
    Invite sent = {.code = code_generate(), .punch = {0x0b000102, 4000}};
    const Address addresses[] = {
        {0xc0a8010b, 1}, {0x64400001, 2}, {0xc0a8010b, 1}, {0x0a000001, 3}};
    for (int i = 0; i < COUNT_OF(addresses); i++) {
        invite_add(&sent, addresses[i]);
    }
    assert_int_equal(sent.other_count, 2);
    for (int capitals = 0; capitals < 2; capitals++) {
        char message[2 * sizeof(InviteText)];
        text_format(message, sizeof message, "Kingsbreach: now?\r\n\r\n<%s>.\n8:30",
                    invite_text(&sent).text);
        for (char *letter = message; *letter != '\0'; letter++) {
            *letter = (char)(capitals ? toupper(*letter) : tolower(*letter));
        }
        Invite read;
        assert_true(invite_parse(message, &read, IGNORE_ERROR));
        assert_string_equal(invite_text(&read).text, invite_text(&sent).text);
    }
}

static void replies_are_found_in_a_chat_and_another_partys_is_told_apart(void **state)
{
    const Secret ours = {.key = {1}};
    const Secret theirs = {.key = {2}};
    const Address ben = {0x0b000202, 40000};
    const Address cat = {0xcb007101, 7};
    char chat[256];
    text_format(chat, sizeof chat, "my reply-- %s.\n%s\nCat: %s", reply_text(ben, &ours).text,
                reply_text(ben, &theirs).text, reply_text(cat, &ours).text);
    const Address expected[] = {ben, {0}, cat};
    const char *rest = chat;
    Address guest;
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_true(reply_next(&rest, &ours, &guest));
        assert_true(address_same(guest, expected[i]));
    }
    assert_false(reply_next(&rest, &ours, &guest));
}

static void a_bare_address_is_an_invite_to_the_usual_port(void **state)
{
    Invite invite;
    Error err;
    assert_true(invite_parse(" 192.168.1.20\r\n", &invite, &err));
    assert_string_equal(invite_text(&invite).text, "kingsbreach://join/192.168.1.20:24817/");
}

static void what_is_no_address_is_refused_with_the_reason(void **state)
{
    static const char *const cases[][2] = {
        {" ", "address is missing"},
        {"kingsbreach://join/castle/A/or/10.0.0", "cut short"},
        {"kingsbreach://join/castle/A/punch/10.0.0.1:", "cut short"},
        {"my castle", "not an address"},
        {"http://castle.example", "not an address"},
        {"castle:", "not a port"},
        {"castle:0", "not a port"},
        {"castle:65536", "not a port"},
        {"castle:99999999999999999999", "not a port"},
        {"[::1]:24817", "IPv6"},
        {"kingsbreach://join/castle:248", "cut short"},
        {"kingsbreach://portal/castle/", "newer version"},
        {"kingsbreach://relay/castle/AB%4", "damaged"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Invite invite;
        Error err;
        assert_false(invite_parse(cases[i][0], &invite, &err));
        assert_contains(err.text, cases[i][1]);
    }
}

static void home_and_vpn_addresses_are_private_and_their_neighbours_are_not(void **state)
{
    static const uint32_t private[] = {0x0a000001, 0x64400001, 0x7f000001, 0xac1fffff, 0xc0a80114};
    static const uint32_t public[] = {0x0b000001, 0x64800001, 0xac200001, 0xc0a90001, 0xcb007101};
    for (int i = 0; i < COUNT_OF(private); i++) {
        assert_true(address_is_private((Address){.ip = private[i]}));
        assert_false(address_is_private((Address){.ip = public[i]}));
    }
}

static void a_players_words_lose_only_what_could_harm_a_screen(void **state)
{
    char text[16];
    assert_true(typed_text_tidy(text, sizeof text, "\xef\xbb\xbf Zoë\x1b[2J\xff%n\n"));
    assert_string_equal(text, "Zoë [2J?%n");
    assert_true(typed_text_tidy(text, sizeof text, "\xc0\xaf\xed\xa0\x80\xe2\x82"));
    assert_string_equal(text, "???????");
    assert_false(typed_text_tidy(text, 6, "ééé"));
    assert_string_equal(text, "éé");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_generated_code_has_sixteen_symbols_of_five_bits_each),
        cmocka_unit_test(a_generated_code_forgives_how_it_is_typed_and_any_other_does_not),
        cmocka_unit_test(the_relay_id_tells_codes_apart_and_is_no_part_of_the_key),
        cmocka_unit_test(any_invite_survives_being_pasted_from_a_sentence),
        cmocka_unit_test(an_invite_keeps_all_its_addresses_through_capitals_and_other_lines),
        cmocka_unit_test(replies_are_found_in_a_chat_and_another_partys_is_told_apart),
        cmocka_unit_test(a_bare_address_is_an_invite_to_the_usual_port),
        cmocka_unit_test(what_is_no_address_is_refused_with_the_reason),
        cmocka_unit_test(home_and_vpn_addresses_are_private_and_their_neighbours_are_not),
        cmocka_unit_test(a_players_words_lose_only_what_could_harm_a_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
