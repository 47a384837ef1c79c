#include "base/text.h"

#include "support/check.h"

static void a_long_text_is_cut_between_characters(void **state)
{
    static const char *const CUTS[] = {"", "a", "a", "aé", "aé", "aé", "aé城"};
    for (size_t size = 1; size <= 7; size++) {
        char buffer[7];
        assert_int_equal(text_copy(buffer, size, "aé城"), size == 7);
        assert_string_equal(buffer, CUTS[size - 1]);
    }
}

static void dropping_the_last_character_drops_all_its_bytes(void **state)
{
    char text[] = "a城";
    text_drop_last(text);
    assert_string_equal(text, "a");
    text_drop_last(text);
    text_drop_last(text);
    assert_string_equal(text, "");
}

static void every_character_decodes_from_its_shortest_form_alone(void **state)
{
    static const uint32_t LEADS[] = {0, 0, 0xc0, 0xe0, 0xf0};
    for (uint32_t code = 1; code < 0x120000; code++) {
        const size_t shortest = 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
        const bool exists = code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
        for (size_t size = shortest; size <= 4; size++) {
            char text[5] = {(char)(LEADS[size] | code >> 6 * (size - 1))};
            for (size_t i = 1; i < size; i++) {
                text[i] = (char)(0x80 | (code >> 6 * (size - 1 - i) & 0x3f));
            }
            const bool sound = exists && size == shortest;
            const Character read = text_character(text);
            assert_true(read.is_stray == !sound && read.code == (sound ? code : 0));
            assert_int_equal(read.size, sound ? size : 1);
            text[size - 1] = '\0';
            assert_true(size == 1 || text_character(text).is_stray);
        }
    }
    assert_true(text_character("\xa9\xa9").is_stray);
    assert_true(text_character("\xf9\x80\x80\x80").is_stray);
    assert_int_equal(text_character("").size, 0);
}

static void names_match_in_any_letter_case(void **state)
{
    static const char *const NAMES[] = {"mage", "warrior"};
    assert_int_equal(text_find("WARRIOR", NAMES, 2), 1);
    assert_int_equal(text_find("war", NAMES, 2), -1);
    assert_true(text_ends_with("Hall.JSON", ".json"));
    assert_false(text_ends_with("son", ".json"));
}

static void only_text_that_could_reorder_a_sentence_is_isolated(void **state)
{
    assert_string_equal(phrase_isolated("Zoë 王 😀").text, "Zoë 王 😀");
    assert_string_equal(phrase_isolated("דנה").text, "\u2068דנה\u2069");

    char cut[sizeof "\u2068דנ\u2069" + 1];
    text_isolate(cut, sizeof cut, "דנה");
    assert_string_equal(cut, "\u2068דנ\u2069");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_text_is_cut_between_characters),
        cmocka_unit_test(dropping_the_last_character_drops_all_its_bytes),
        cmocka_unit_test(every_character_decodes_from_its_shortest_form_alone),
        cmocka_unit_test(names_match_in_any_letter_case),
        cmocka_unit_test(only_text_that_could_reorder_a_sentence_is_isolated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
