#include "gfx/sheet.h"

#include "base/text.h"
#include "content/rules_file.h"
#include "render/level/doors.h"
#include "render/level/landmark_kinds.h"
#include "render/level/outside.h"
#include "render/painter.h"
#include "render/theme.h"

static int set_up(void **state)
{
    *state = sheet_create(96, 96);
    return 0;
}

static int tear_down(void **state)
{
    canvas_destroy(*state);
    return 0;
}

static void assert_drawn(Canvas *canvas, const char *prefix, const char *name, const char *suffix)
{
    const Phrase whole = phrase("%s%s%s", prefix, name, suffix);
    if (!canvas_has_sprite(canvas, whole.text)) {
        fail_msg("assets/sprites/%s.svg is missing", whole.text);
    }
}

static void every_sprite_loads_and_shows(void **state)
{
    Listing listing;
    Error err;
    assert_true(folder_list(SOURCE_DIR "/assets/sprites", &listing, &err));
    assert_true(listing.count > 100);
    for (int i = 0; i < listing.count; i++) {
        Phrase name = phrase("%s", path_name(listing.paths[i].text));
        assert_true(text_ends_with(name.text, ".svg"));
        name.text[strlen(name.text) - strlen(".svg")] = '\0';
        canvas_rect(*state, canvas_bounds(*state), COLOUR_STONE);
        const double blank = sheet_ink(*state);
        canvas_sprite(*state, (SpriteDraw){.name = name.text, .at = {48, 48}, .height = 48});
        if (sheet_ink(*state) == blank) {
            fail_msg("%s draws nothing", name.text);
        }
    }
    listing_free(&listing);
}

static void every_name_in_the_rules_has_its_sprites(void **state)
{
    Error err;
    Rulebook *book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &err);
    assert_non_null(book);
    const Rules *rules = &book->rules;
    FOR_EACH_HERO (hero) {
        assert_drawn(*state, "", HERO_NAMES[hero], "");
        assert_drawn(*state, "", HERO_NAMES[hero], "_weapon");
        assert_drawn(*state, "ghost_", HERO_NAMES[hero], "");
        assert_drawn(*state, "emblem_", HERO_NAMES[hero], "");
        assert_drawn(*state, "portrait_", HERO_NAMES[hero], "");
    }
    for (int i = 0; i < ALERT_LEVEL_COUNT; i++) {
        assert_drawn(*state, "badge_", ALERT_NAMES[i], "");
    }
    for (int i = 0; i < rules->enemy_kind_count; i++) {
        assert_drawn(*state, "", rules->enemy_kinds[i].name, "");
    }
    for (int i = 0; i < rules->prop_kind_count; i++) {
        assert_drawn(*state, "", rules->prop_kinds[i].name, "");
    }
    for (int i = 0; i < rules->weapon_count; i++) {
        if (rules->weapons[i].delivery == DELIVERY_SHOT) {
            assert_drawn(*state, "shot_", rules->weapons[i].name, "");
        }
    }
    rulebook_destroy(book);
}

static void assert_moves_drawn(Canvas *canvas, const Rules *rules, const MovePool *pools)
{
    for (const MovePool *pool = pools; pool < pools + RANGE_COUNT; pool++) {
        for (int i = 0; i < pool->count; i++) {
            const Weapon *move = &rules->weapons[pool->weapons[i]];
            const int next = move->counter != NO_WEAPON ? move->counter : move->follow_up;
            assert_drawn(canvas, "move_", move->name, "");
            assert_drawn(canvas, "move_", (next != NO_WEAPON ? &rules->weapons[next] : move)->name,
                         "");
        }
    }
}

static void every_item_and_every_move_of_the_mimic_has_its_sprites(void **state)
{
    Error err;
    Rulebook *book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &err);
    assert_non_null(book);
    const GearRules *gear = &book->rules.gear;
    assert_true(gear->item_count > FIRST_ITEM);
    for (const Item *item = &gear->items[FIRST_ITEM]; item < gear->items + gear->item_count;
         item++) {
        assert_drawn(*state, "item_", item->name, "");
        if (item_kind_is_weapon(item->kind) && item->price > 0) {
            assert_drawn(*state, "held_", item->name, "");
        }
    }
    assert_moves_drawn(*state, &book->rules, gear->mimic.pools);
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        assert_moves_drawn(*state, &book->rules, gear->mimic.meals[kind]);
    }
    rulebook_destroy(book);
}

static void every_door_has_its_sprite(void **state)
{
    for (int i = 0; i < DOOR_LOOK_COUNT; i++) {
        assert_drawn(*state, "", DOOR_LOOKS[i], "");
    }
}

static void every_theme_has_its_sprites(void **state)
{
    for (const Theme *theme = THEMES; theme < THEMES + THEME_COUNT; theme++) {
        assert_drawn(*state, "floor_", theme->name, "");
        assert_drawn(*state, "wall_", theme->name, "");
        for (int i = 0; i < THEME_HANGINGS; i++) {
            assert_drawn(*state, "hanging_", theme->hangings[i], "");
        }
        for (int i = 0; i < THEME_LITTER; i++) {
            assert_drawn(*state, "litter_", theme->litter[i], "");
        }
    }
}

static void assert_belt_drawn(Canvas *canvas, const Belt *belt)
{
    assert_drawn(canvas, "outside_", belt->ground, "");
    for (int i = 0; i < BELT_LARGE_PIECES; i++) {
        assert_drawn(canvas, "outside_", belt->large[i], "");
        assert_drawn(canvas, "outside_", belt->small[i % BELT_SMALL_PIECES], "");
    }
}

static void every_landmark_and_all_that_lies_outside_has_its_sprite(void **state)
{
    for (int i = 0; i < LANDMARK_KIND_COUNT; i++) {
        assert_drawn(*state, "landmark_", LANDMARK_KINDS[i].name, "");
    }
    for (const Outside *outside = OUTSIDES; outside < OUTSIDES + OUTSIDE_KIND_COUNT; outside++) {
        assert_belt_drawn(*state, outside->north);
        assert_belt_drawn(*state, outside->south);
        const char *const optional[] = {outside->border, outside->tower, outside->wall_foot};
        for (int i = 0; i < COUNT_OF(optional); i++) {
            if (optional[i] != NULL) {
                assert_drawn(*state, "outside_", optional[i], "");
            }
        }
    }
}

static void an_unknown_theme_is_the_gatehouse(void **state)
{
    assert_string_equal(theme_find("Cellar")->name, "cellar");
    assert_string_equal(theme_find("")->name, "gatehouse");
    assert_string_equal(theme_find("../spaceship")->name, "gatehouse");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sprite_loads_and_shows),
        cmocka_unit_test(every_name_in_the_rules_has_its_sprites),
        cmocka_unit_test(every_item_and_every_move_of_the_mimic_has_its_sprites),
        cmocka_unit_test(every_door_has_its_sprite),
        cmocka_unit_test(every_theme_has_its_sprites),
        cmocka_unit_test(every_landmark_and_all_that_lies_outside_has_its_sprite),
        cmocka_unit_test(an_unknown_theme_is_the_gatehouse),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
