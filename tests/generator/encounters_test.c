#include "base/text.h"
#include "generator/shipped.h"

static const char SMALL[] =
    "{\"format\": 1, \"danger_levels\": 1, \"bank_levels\": 3, \"epithets\": [\"Old\"],"
    " \"tiers\": [{\"level\": 1, \"nodes\": {\"sentry\": 1}, \"alerts\": {\"asleep\": 100},"
    "   \"grace_ticks\": 60, \"reliability\": 90}],"
    " \"encounters\": ["
    "  {\"name\": \"watch\", \"title\": \"Watch\", \"warning\": \"Bows.\", \"danger\": 1,"
    "   \"weight\": 3, \"theme\": \"yard\", \"rooms\": [\"Ward\"], \"fittings\": [\"moat\"],"
    "   \"nodes\": {\"sentry\": [{\"kind\": \"archer\", \"percent\": 70},"
    "                            {\"kind\": \"knight\", \"percent\": 30}],"
    "               \"post\": [{\"kind\": \"ARCHER\", \"percent\": 5},"
    "                          {\"kind\": \"sapper\", \"percent\": 0}]}},"
    "  {\"name\": \"vault\", \"title\": \"Vault\", \"warning\": \"Gold.\", \"danger\": 2,"
    "   \"place\": \"bank\", \"weight\": 1, \"theme\": \"bank\", \"rooms\": [\"Vault\"],"
    "   \"fittings\": [\"bars\"],"
    "   \"nodes\": {\"post\": [{\"kind\": \"gorger\", \"percent\": 100}]}}]}";

/* SMALL, with its first `from` changed. */
static Encounters *parse_with(const Shipped *shipped, const char *from, const char *to, Error *err)
{
    char text[2 * sizeof SMALL];
    const char *at = strstr(SMALL, from);
    assert_non_null(at);
    text_format(text, sizeof text, "%.*s%s%s", (int)(at - SMALL), SMALL, to, at + strlen(from));
    Source source = source_from("mine.json", text, strlen(text));
    Encounters *tables = encounters_parse(&source, shipped->rules, NULL, err);
    source_free(&source);
    return tables;
}

static void a_fault_in_the_tables_is_named_with_its_place(void **state)
{
    static const char *const CASES[][3] = {
        {"\"format\": 1", "\"format\": 2", "mine.json: format: 2 is newer"},
        {"knight", "knave", "encounters[0].nodes.sentry[1].kind: unknown enemy kind \"knave\""},
        {"70", "71", "encounters[0].nodes.sentry: the percentages add up to 101"},
        {"\"percent\": 100", "\"percent\": 0", "encounters[1].nodes: nobody has a chance"},
        {"\"vault\"", "\"WATCH\"", "encounters[1].name: \"WATCH\" is given twice"},
        {"\"moat\"", "\"kegs\"", "encounters[0].fittings: expected moat, bars or fire"},
        {"\"danger\": 1", "\"danger\": 4", "encounters[0].danger: 4 is outside"},
        {"\"weight\": 3", "\"weight\": 3, \"last_depth\": 9", "in the castle at depth 10"},
        {"\"weight\": 1", "\"weight\": 1, \"first_depth\": 2", "in the bank at depth 1"},
        {"\"level\": 1", "\"level\": 2", "tiers[0].level: the tiers must start at level 1"},
        {"\"asleep\": 100", "\"asleep\": 90", "tiers[0].alerts: the percentages add up to 90"},
        {"\"sentry\": 1", "\"sentry\": 13", "tiers[0].nodes.sentry: 13 is outside"},
        {"[\"Old\"]", "[]", "epithets: the list of names is empty"},
        {"\"Watch\"", "\"\"", "encounters[0].title: must not be empty"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error err = {""};
        assert_null(parse_with(*state, CASES[i][0], CASES[i][1], &err));
        assert_contains(err.text, CASES[i][2]);
    }
}

static void an_encounter_lists_each_kind_that_has_a_chance_once(void **state)
{
    const Shipped *shipped = *state;
    Error err;
    Encounters *tables = parse_with(shipped, "", "", &err);
    assert_non_null(tables);
    int kinds[KIND_CAPACITY];
    assert_int_equal(encounter_kinds(encounters_find(tables, "Watch"), kinds), 2);
    assert_string_equal(shipped->rules->enemy_kinds[kinds[0]].name, "archer");
    assert_string_equal(shipped->rules->enemy_kinds[kinds[1]].name, "knight");
    encounters_destroy(tables);
}

static void every_depth_offers_three_different_encounters_that_belong_there(void **state)
{
    const Encounters *tables = ((const Shipped *)*state)->tables;
    for (int i = 0; i < 2 * 60; i++) {
        const PickDef def = {(uint64_t)i, i < 118 ? 1 + i / 2 : INT32_MAX, (Place)(i % 2), 3};
        const Encounter *picked[3];
        assert_int_equal(encounters_pick(tables, def, picked), 3);
        for (int one = 0; one < 3; one++) {
            assert_true(encounter_appears(picked[one], def.place, def.depth));
            assert_ptr_not_equal(picked[one], picked[(one + 1) % 3]);
        }
    }
}

static void encounters_are_picked_by_weight(void **state)
{
    enum { SEEDS = 20000, DEPTH = 5 };
    const Encounters *tables = ((const Shipped *)*state)->tables;
    int counts[ENCOUNTER_CAPACITY] = {0};
    int weights[ENCOUNTER_CAPACITY] = {0};
    int total = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Encounter *picked = NULL;
        encounters_pick(tables, (PickDef){seed, DEPTH, PLACE_CASTLE, 1}, &picked);
        counts[picked - tables->items]++;
    }
    for (int i = 0; i < tables->count; i++) {
        const Encounter *encounter = &tables->items[i];
        weights[i] = encounter_appears(encounter, PLACE_CASTLE, DEPTH) ? encounter->weight : 0;
        total += weights[i];
    }
    for (int i = 0; i < tables->count; i++) {
        assert_true(matches_chance(counts[i], SEEDS, (double)weights[i] / total));
    }
}

static int nodes_in(const Tier *tier)
{
    int count = 0;
    for (int kind = 0; kind < NODE_KIND_COUNT; kind++) {
        count += tier->nodes[kind];
    }
    return count;
}

static void each_tier_is_harder_than_the_last(void **state)
{
    const Encounters *tables = ((const Shipped *)*state)->tables;
    for (const Tier *tier = &tables->tiers[1]; tier < &tables->tiers[tables->tier_count]; tier++) {
        assert_true(nodes_in(tier) >= nodes_in(tier - 1));
        assert_true(tier->alert_percents[ALERT_GUARD] >= tier[-1].alert_percents[ALERT_GUARD]);
        assert_true(tier->grace_ticks < tier[-1].grace_ticks);
    }
}

static void the_bank_is_harder_than_the_castle_throughout_a_standard_run(void **state)
{
    const Encounters *tables = ((const Shipped *)*state)->tables;
    for (int depth = 1; depth <= 9; depth++) {
        for (int i = 0; i < tables->count * tables->count; i++) {
            const Encounter *bank = &tables->items[i / tables->count];
            const Encounter *castle = &tables->items[i % tables->count];
            if (encounter_appears(bank, PLACE_BANK, depth) &&
                encounter_appears(castle, PLACE_CASTLE, depth)) {
                const ptrdiff_t lead =
                    encounters_tier(tables, bank, depth) - encounters_tier(tables, castle, depth);
                assert_true(lead >= (bank->danger >= castle->danger ? 1 : 0));
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_in_the_tables_is_named_with_its_place),
        cmocka_unit_test(an_encounter_lists_each_kind_that_has_a_chance_once),
        cmocka_unit_test(every_depth_offers_three_different_encounters_that_belong_there),
        cmocka_unit_test(encounters_are_picked_by_weight),
        cmocka_unit_test(each_tier_is_harder_than_the_last),
        cmocka_unit_test(the_bank_is_harder_than_the_castle_throughout_a_standard_run),
    };
    return cmocka_run_group_tests(tests, shipped_load, shipped_free);
}
