#include "base/text.h"
#include "support/scene.h"

/* Parses the shipped rules with the file that holds `old` changed. */
static Error parse_with(const Scene *scene, const char *old, const char *new)
{
    Source sources[RULES_FILE_COUNT];
    char text[1 << 16];
    memcpy(sources, scene->book->sources, sizeof sources);
    for (int i = 0; i < RULES_FILE_COUNT; i++) {
        const char *at = strstr(sources[i].text, old);
        if (at != NULL) {
            text_format(text, sizeof text, "%.*s%s%s", (int)(at - sources[i].text), sources[i].text,
                        new, at + strlen(old));
            sources[i] = (Source){sources[i].name, text, strlen(text)};
            break;
        }
    }
    Error err = {""};
    rulebook_destroy(rulebook_parse(sources, NULL, &err));
    return err;
}

static void the_shipped_rules_load_without_a_warning(void **state)
{
    Warnings warnings = {0};
    Error err;
    rulebook_destroy(rulebook_load(SOURCE_DIR "/assets/data", &warnings, &err));
    assert_string_equal(warnings.items[0].text, "");
}

static void each_fault_names_the_file_the_place_and_the_cause(void **state)
{
    static const char *const FAULTS[][3] = {
        {"\"guard\": 45", "\"guard\": -1", "rules.json: reaction_ticks.guard: -1 is outside"},
        {"\"weapon\": \"bow\"", "\"weapon\": \"gun\"",
         "heroes.json: hunter.weapon: unknown weapon"},
        {"\"name\": \"dummy\"", "\"name\": \"Archer\"", "\"archer\" is taken by enemies[0]"},
        {"\"name\": \"table\"", "\"name\": \"../table\"", "a name is made of the letters"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        const Error err = parse_with(*state, FAULTS[i][0], FAULTS[i][1]);
        assert_contains(err.text, FAULTS[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_shipped_rules_load_without_a_warning),
        SCENARIO(each_fault_names_the_file_the_place_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
