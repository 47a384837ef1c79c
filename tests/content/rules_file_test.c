#include "base/text.h"
#include "support/scene.h"

/* Parses the shipped rules with the file that holds `old` changed, and takes them if they are good.
 */
static Error parse_with(Scene *scene, const char *old, const char *new)
{
    Source sources[RULES_FILE_COUNT];
    char text[1 << 16];
    memcpy(sources, scene->book->sources, sizeof sources);
    for (int i = 0; i < RULES_FILE_COUNT; i++) {
        const char *at = strstr(sources[i].text, old);
        if (at != NULL) {
            text_format(text, sizeof text, "%.*s%s%s", (int)(at - sources[i].text), sources[i].text,
                        new, at + strlen(old));
            sources[i] = (Source){sources[i].name, text, .size = strlen(text)};
            break;
        }
    }
    Error err = {""};
    Rulebook *book = rulebook_parse(sources, NULL, &err);
    if (book != NULL) {
        *scene->rules = book->rules;
    }
    rulebook_destroy(book);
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
        {"\"guard\": 63", "\"guard\": -1", "rules.json: reaction_ticks.guard: -1 is outside"},
        {"\"weapon\": \"bow\"", "\"weapon\": \"gun\"",
         "heroes.json: hunter.weapon: unknown weapon"},
        {"\"name\": \"dummy\"", "\"name\": \"Archer\"", "\"archer\" is taken by enemies[0]"},
        {"\"name\": \"table\"", "\"name\": \"../table\"", "a name is made of the letters"},
        {"\"pieces\": 2", "\"pieces\": 5", "props.json: props[0].pieces: 5 is outside"},
        {"\"ice\", \"size\"", "\"ice\", \"balls\": 1, \"size\"", "only a prop of iron can have"},
        {"\"weapon\": \"keg_blast\",", "", "props[4].weapon: missing"},
        {"\"height\"", "\"mass\": 1, \"height\"", "is fixed, and has no mass"},
        {"\"windup_ticks\": 75,", "", "a charge must be a sweep that is a blast, with a wind-up"},
        {"{\"class\": \"hunter\"}", "{\"class\": \"mage\"}", "the mage already has a ward"},
        {"{\"class\": \"mage\"}", "{\"class\": \"mage\", \"heavy\": true}",
         "phases[0].wards[0].heavy: the mage has no heavy blow"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        const Error err = parse_with(*state, FAULTS[i][0], FAULTS[i][1]);
        assert_contains(err.text, FAULTS[i][2]);
    }
}

static void an_enemy_that_is_only_data_fights_like_the_rest(void **state)
{
    Scene *scene = *state;
    const Error err = parse_with(
        scene, "{\"name\": \"dummy\"",
        "{\"name\": \"warlock\", \"speed\": 3, \"reach\": 1, \"weapons\": [\"claw\", \"hex\"]},"
        "{\"name\": \"dummy\"");
    assert_string_equal(err.text, "");
    given_unkillable(scene, HERO_HUNTER);
    given_room(scene, "########\n#H.....#\n########\n");
    given_enemy(scene, "warlock", vec2(4.5, 1.5), ALERT_READY);
    for (int attack = 0; attack < 2; attack++) {
        when_waiting_for(scene, EVENT_WOUND_UP);
        assert_string_equal(scene->rules->weapons[the_enemy(scene, 0)->windup.weapon].name,
                            attack == 0 ? "hex" : "claw");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_shipped_rules_load_without_a_warning),
        SCENARIO(each_fault_names_the_file_the_place_and_the_cause),
        SCENARIO(an_enemy_that_is_only_data_fights_like_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
