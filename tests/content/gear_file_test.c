/* gear.json, and the keys of a room that go with it. */
#include "base/random.h"
#include "base/text.h"
#include "content/inventory_json.h"
#include "content/room_file.h"
#include "support/loot.h"

enum { GEAR = RULES_FILE_COUNT - 1 };

/* A room with these further keys, which are written with ' for ". */
static Error parse_room(Scene *scene, const Rules *rules, const char *keys, Warnings *warnings)
{
    char text[2048];
    text_format(
        text, sizeof text,
        "{'format': 1, 'tiles': ['####', '#..E', '####'], 'enemies': [], 'starts': {'mage': "
        "[1.5, 1.5], 'hunter': [1.5, 1.5], 'warrior': [1.5, 1.5], 'rogue': [1.5, 1.5]}, %s}",
        keys);
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    Error err = {""};
    room_destroy(scene->room);
    scene->room =
        room_parse(&(Source){"shop.json", text, .size = strlen(text)}, rules, warnings, &err);
    return err;
}

static void shops_stock_twelve_weapons_twelve_charms_and_every_kind(void **state)
{
    const GearRules *gear = &((Scene *)*state)->rules->gear;
    int counts[ITEM_KIND_COUNT] = {0};
    for (int i = FIRST_ITEM; i < gear->item_count; i++) {
        counts[gear->items[i].kind] += gear->items[i].price > 0;
    }
    assert_true(counts[ITEM_MELEE] + counts[ITEM_RANGED] >= 12 && counts[ITEM_CHARM] >= 12);
    for (ItemKind kind = ITEM_MELEE; kind < ITEM_PASS; kind++) {
        assert_true(counts[kind] > 0);
    }
}

static void each_fault_in_the_gear_names_its_place_and_cause(void **state)
{
    static const char *const FAULTS[][3] = {
        {"\"name\": \"shiv\"", "\"name\": \"Claw\"", "\"claw\" is taken in weapons.json"},
        {"\"name\": \"gorger\"", "\"name\": \"knight\"", "\"knight\" is taken in enemies.json"},
        {"\"does\": \"discount\"", "\"does\": \"rebate\"", "effects[0].does: unknown effect"},
        {"\"does\": \"discount\"", "\"does\": \"discount\", \"cost\": 1", "a bonus just holds"},
        {"\"on\": \"cleared\"", "\"on\": \"use\"", "only a consumable is used"},
        {"\"on\": \"death_blow\"", "\"on\": \"kill\"", "go only with each other"},
        {"\"weapon\": \"thorns\"", "\"weapon\": \"flash\"", "\"flash\" must be a shot"},
        {"\"weapon\": \"arbalest\"", "\"weapon\": \"halberd\"", "\"halberd\" must be a shot"},
        {"\"class\": \"rogue\"", "\"class\": \"mage\"", "the rogue's own weapon is missing"},
        {"\"enemy\": \"mimic\"", "\"enemy\": \"king\"", "gear.json: mimic.enemy: the Mimic fights"},
    };
    const Scene *scene = *state;
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        Source sources[RULES_FILE_COUNT];
        memcpy(sources, scene->book->sources, sizeof sources);
        const char *old = sources[GEAR].text;
        const char *at = strstr(old, FAULTS[i][0]);
        assert_non_null(at);
        char text[1 << 16];
        text_format(text, sizeof text, "%.*s%s%s", (int)(at - old), old, FAULTS[i][1],
                    at + strlen(FAULTS[i][0]));
        sources[GEAR] = (Source){sources[GEAR].name, text, .size = strlen(text)};
        Error err = {""};
        assert_null(rulebook_parse(sources, NULL, &err));
        assert_contains(err.text, FAULTS[i][2]);
    }
}

static void without_the_gear_the_other_rules_are_the_same_and_a_party_is_refused(void **state)
{
    Scene *scene = *state;
    Source sources[RULES_FILE_COUNT] = {0};
    memcpy(sources, scene->book->sources, CAMPAIGN_RULES_FILE_COUNT * sizeof(Source));
    Error err;
    Rulebook *book = rulebook_parse(sources, NULL, &err);
    assert_non_null(book);
    assert_memory_equal(book->rules.weapons, scene->rules->weapons,
                        (size_t)book->rules.weapon_count * sizeof(Weapon));
    assert_contains(parse_room(scene, &book->rules, "'party': {}", NULL).text, "gear.json");
    rulebook_destroy(book);
}

static void a_shop_is_read_as_written(void **state)
{
    Scene *scene = *state;
    Warnings warnings = {0};
    parse_room(scene, scene->rules,
               "'party': {'gold': 7, 'passes': ['Red_Pass'], 'rogue': {'consumable': 'draught'}}, "
               "'bounty': 200, 'coins': [{'at': [2.5, 1.5], 'gold': 5}], 'expedition': {'x': 1}, "
               "'wares': [{'item': 'pick', 'at': [2.5, 1.5]}], 'keeper': {'at': [2.5, 1.5]}",
               &warnings);
    const Room *room = scene->room;
    assert_non_null(room);
    assert_string_equal(warnings.items[0].text, "");
    assert_int_equal(room->inventory.gold, 7);
    assert_int_equal(room->inventory.passes, item_bit(the_item(scene, "red_pass")));
    assert_int_equal(room->inventory.loadouts[HERO_ROGUE].consumable, the_item(scene, "draught"));
    assert_int_equal(room->bounty_percent, 200);
    assert_int_equal(room->coins[0].gold, 5);
    assert_int_equal(room->shop.items[0].price,
                     scene->rules->gear.items[the_item(scene, "pick")].price);
    assert_true(room->shop.has_keeper && !room->shop.is_mimic);
}

static void each_fault_in_a_room_names_its_place_and_cause(void **state)
{
    static const char *const FAULTS[][2] = {
        {"'party': {'gold': -1}", "shop.json: party.gold: -1 is outside"},
        {"'party': {'mage': {'weapons': ['pick']}}", "\"pick\" is no weapon of the mage"},
        {"'party': {'mage': {'charms': ['draught']}}", "charms[0]: \"draught\" is no charm"},
        {"'party': {'mage': {'consumable': 'pick'}}", "\"pick\" is no consumable"},
        {"'party': {'passes': ['a']}", "passes[0]: unknown item \"a\""},
        {"'party': {}, 'coins': [{'at': [0.5, 1.5]}]", "the coin at [0.5, 1.5] is inside a wall"},
        {"'party': {}, 'wares': [{'item': 'red_pass', 'at': [2.5, 1.5], 'price': 1}]", "no price"},
        {"'party': {}, 'keeper': {'at': [2.5, 1.5], 'mimic': true}", "needs a room with gates"},
    };
    Scene *scene = *state;
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        const Error err = parse_room(scene, scene->rules, FAULTS[i][0], NULL);
        assert_contains(err.text, FAULTS[i][1]);
    }
    Warnings warnings = {0};
    parse_room(scene, scene->rules, "'coins': []", &warnings);
    assert_contains(warnings.items[0].text, "coins: ignored");
}

static void any_inventory_survives_being_written_and_read(void **state)
{
    Scene *scene = *state;
    const GearRules *gear = &scene->rules->gear;
    Random random = {3};
    for (int round = 0; round < 100; round++) {
        given_hall(scene, ALL_HEROES, random_int(&random, 0, GOLD_LIMIT));
        for (int i = 0; i < round % 30; i++) {
            const int index = random_int(&random, FIRST_ITEM, gear->item_count - 1);
            const Item *item = &gear->items[index];
            if (item->kind == ITEM_PASS) {
                scene->room->inventory.passes |= item_bit(index);
            } else {
                given_item(scene, item->hero != ANY_HERO ? item->hero : (HeroClass)(i % HERO_COUNT),
                           item->name);
            }
        }
        const Inventory inventory = gear_carried_out(the_world(scene));
        JsonFile file = {
            .name = "", .tree = inventory_to_json(&inventory, scene->rules), .err = &(Error){""}};
        const Inventory read =
            inventory_from_json((Json){.file = &file, .node = file.tree}, scene->rules);
        assert_true(json_close(&file));
        assert_int_equal(read.gold, inventory.gold);
        assert_int_equal(read.passes, inventory.passes);
        assert_memory_equal(read.loadouts, inventory.loadouts, sizeof read.loadouts);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(shops_stock_twelve_weapons_twelve_charms_and_every_kind),
        SCENARIO(each_fault_in_the_gear_names_its_place_and_cause),
        SCENARIO(without_the_gear_the_other_rules_are_the_same_and_a_party_is_refused),
        SCENARIO(a_shop_is_read_as_written),
        SCENARIO(each_fault_in_a_room_names_its_place_and_cause),
        SCENARIO(any_inventory_survives_being_written_and_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
