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

static void names_match_in_any_letter_case(void **state)
{
    static const char *const NAMES[] = {"mage", "warrior"};
    assert_int_equal(text_find("WARRIOR", NAMES, 2), 1);
    assert_int_equal(text_find("war", NAMES, 2), -1);
    assert_true(text_ends_with("Hall.JSON", ".json"));
    assert_false(text_ends_with("son", ".json"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_text_is_cut_between_characters),
        cmocka_unit_test(dropping_the_last_character_drops_all_its_bytes),
        cmocka_unit_test(names_match_in_any_letter_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
