/* Tiled's tilesets and project offer all that the game knows. scripts/make-tilesets draws them. */
#include "base/text.h"
#include "content/room_file.h"
#include "content/rules_file.h"
#include "render/theme.h"
#include "support/check.h"
#include "support/room.h"
#include "support/rulebook.h"

#define EXTENSION SOURCE_DIR "/tiled/extensions/kingsbreach"

static void assert_file_holds(const char *path, const char *part)
{
    Source source;
    assert_true(source_load(&source, path, 1 << 20, &(Error){""}));
    const bool found = strstr(source.text, part) != NULL;
    source_free(&source);
    if (!found) {
        fail_msg("%s lacks %s", path, part);
    }
}

static void assert_has_tile(const char *tileset, const char *kind, const char *alert)
{
    char properties[256] = "";
    if (alert != NULL) {
        text_format(properties, sizeof properties, "value=\"%s\"/>", alert);
    }
    text_append(properties, sizeof properties, "<property name=\"kind\" value=\"");
    text_append(properties, sizeof properties, kind);
    text_append(properties, sizeof properties, "\"/>");
    assert_file_holds(path_join(EXTENSION, tileset).text, properties);
}

static void every_enemy_has_a_tile_for_every_alert_level(void **state)
{
    const Rules *rules = &((const Rulebook *)*state)->rules;
    assert_true(rules->enemy_kind_count > 0);
    for (int kind = 0; kind < rules->enemy_kind_count; kind++) {
        for (int alert = 0; alert < ALERT_LEVEL_COUNT; alert++) {
            assert_has_tile("enemies.tsx", rules->enemy_kinds[kind].name, ALERT_NAMES[alert]);
        }
    }
}

static void every_prop_and_class_has_a_tile(void **state)
{
    const Rules *rules = &((const Rulebook *)*state)->rules;
    assert_true(rules->prop_kind_count > 0);
    for (int kind = 0; kind < rules->prop_kind_count; kind++) {
        assert_has_tile("props.tsx", rules->prop_kinds[kind].name, NULL);
    }
    FOR_EACH_HERO (seat) {
        assert_has_tile("starts.tsx", HERO_NAMES[seat], NULL);
    }
}

static void the_project_offers_every_theme(void **state)
{
    for (int i = 0; i < THEME_COUNT; i++) {
        char quoted[NAME_SIZE + 2];
        text_format(quoted, sizeof quoted, "\"%s\"", THEMES[i].name);
        assert_file_holds(SOURCE_DIR "/tiled/kingsbreach.tiled-project", quoted);
    }
}

static void the_starter_room_loads_without_a_warning(void **state)
{
    Warnings warnings = {0};
    Error err = {""};
    room_destroy(
        room_load(EXTENSION "/starter.json", &((const Rulebook *)*state)->rules, &warnings, &err));
    assert_string_equal(err.text, "");
    assert_string_equal(warnings.items[0].text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_enemy_has_a_tile_for_every_alert_level),
        cmocka_unit_test(every_prop_and_class_has_a_tile),
        cmocka_unit_test(the_project_offers_every_theme),
        cmocka_unit_test(the_starter_room_loads_without_a_warning),
    };
    return cmocka_run_group_tests(tests, load_rules, free_rules);
}
