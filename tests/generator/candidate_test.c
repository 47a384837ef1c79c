#include "base/text.h"
#include "content/room_file.h"
#include "generator/candidate.h"
#include "generator/lanes.h"
#include "generator/prefab.h"
#include "generator/shipped.h"

static CandidateDef def_for(const Shipped *shipped, const Encounter *encounter, int depth)
{
    return (CandidateDef){shipped->rules, shipped->tables, encounter,
                          encounters_tier(shipped->tables, encounter, depth),
                          .garrison_seed = (uint64_t)depth};
}

static Room *read_back(const Draft *draft, const CandidateDef *def, Random *random)
{
    Source source = candidate_write(draft, def, random);
    Warnings warnings = {0};
    Error err;
    Room *room = room_parse(&source, def->rules, &warnings, &err);
    if (room == NULL || warnings.count > 0) {
        fail_msg("%s\n%s", room == NULL ? err.text : warnings.items[0].text, source.text);
    }
    source_free(&source);
    assert_non_null(room);
    return room;
}

static void every_prefab_is_a_rectangle_of_known_letters(void **state)
{
    for (const Prefab *prefab = PREFABS; prefab < PREFABS + PREFAB_COUNT; prefab++) {
        const size_t width = strlen(prefab->rows[0]);
        assert_in_range(width, 1, PREFAB_WIDTH_LIMIT);
        for (int row = 0; row < prefab_height(prefab); row++) {
            assert_int_equal(strlen(prefab->rows[row]), width);
            assert_int_equal(strspn(prefab->rows[row], " .,#DE~P*^tcbikIpgsz"), width);
        }
    }
}

static void assert_needs_the_team(const Draft *draft)
{
    int perched = 0;
    for (const Node *node = draft->nodes; node < draft->nodes + draft->node_count; node++) {
        assert_true((node->alert == ALERT_READY) == (node->kind == NODE_SENTRY));
        if (draft_plot(draft, node->cell).zone == ZONE_PERCH) {
            assert_int_not_equal(lanes_nearest_stand(draft, node->cell).steps, NO_WAY);
            perched++;
        }
    }
    assert_true(draft->counts.nodes[NODE_SENTRY] > 0 && perched > 0);
}

static void every_candidate_is_a_sound_room_that_fits_the_window(void **state)
{
    const Shipped *shipped = *state;
    Random random = {1};
    for (int i = 0; i < 16 * shipped->tables->count; i++) {
        const Encounter *encounter = &shipped->tables->items[i % shipped->tables->count];
        const CandidateDef def = def_for(shipped, encounter, 1 + i * i % 37);
        Draft draft;
        assert_true(candidate_draw(&draft, &def, &random));
        assert_needs_the_team(&draft);
        assert_true(lanes_reach_everywhere(&draft));
        Room *room = read_back(&draft, &def, &random);
        assert_in_range(room->width, 13, DRAFT_WIDTH_LIMIT);
        assert_in_range(room->height, 7, DRAFT_HEIGHT_LIMIT);
        assert_string_equal(room->theme, encounter->theme);
        assert_int_equal(room->coin_count > 0, encounter->place == PLACE_BANK);
        room_destroy(room);
    }
}

/* Counted from the nodes themselves, and not from the draft's own counts. */
static void spawns_match_their_chances(void **state)
{
    const Shipped *shipped = *state;
    CandidateDef def = def_for(shipped, encounters_find(shipped->tables, "battery"), 20);
    int nodes[NODE_KIND_COUNT] = {0};
    int spawns[NODE_KIND_COUNT][1 + KIND_CAPACITY] = {{0}};
    for (uint64_t seed = 0; seed < 300; seed++) {
        Draft draft;
        def.garrison_seed = seed;
        assert_true(candidate_draw(&draft, &def, &(Random){~seed}));
        for (const Node *node = draft.nodes; node < draft.nodes + draft.node_count; node++) {
            nodes[node->kind]++;
            spawns[node->kind][1 + node->enemy]++;
        }
    }
    for (int node = 0; node < NODE_KIND_COUNT; node++) {
        const Chances *chances = &def.encounter->chances[node];
        int empty_percent = 100;
        assert_true(nodes[node] >= 400);
        for (int i = 0; i < chances->count; i++) {
            assert_true(matches_chance(spawns[node][1 + chances->kinds[i]], nodes[node],
                                       chances->percents[i] / 100.0));
            empty_percent -= chances->percents[i];
        }
        assert_true(matches_chance(spawns[node][1 + NOBODY], nodes[node], empty_percent / 100.0));
    }
}

static void any_counts_and_fittings_give_a_sound_room_or_none(void **state)
{
    const Shipped *shipped = *state;
    Random random = {2};
    int built = 0;
    for (int i = 0; i < 40; i++) {
        Encounter encounter = shipped->tables->items[0];
        Tier tier = shipped->tables->tiers[0];
        encounter.fittings = (Fittings)random_int(&random, 0, FITTING_BIT(FITTING_COUNT) - 1);
        encounter.fittings |= FITTING_BIT(i % 3);
        text_copy(encounter.warning, sizeof encounter.warning, "a \"quote\", a \\ and 100%s");
        for (int kind = 0; kind < NODE_KIND_COUNT; kind++) {
            tier.nodes[kind] = random_int(&random, 0, i % 2 == 0 ? 3 : NODE_COUNT_LIMIT);
        }
        const CandidateDef def = {shipped->rules, shipped->tables, &encounter, &tier,
                                  .garrison_seed = (uint64_t)i};
        Draft draft;
        if (candidate_draw(&draft, &def, &random)) {
            Room *room = read_back(&draft, &def, &random);
            assert_string_equal(room->hint, encounter.warning);
            room_destroy(room);
            built++;
        }
    }
    assert_true(built >= 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_prefab_is_a_rectangle_of_known_letters),
        cmocka_unit_test(every_candidate_is_a_sound_room_that_fits_the_window),
        cmocka_unit_test(spawns_match_their_chances),
        cmocka_unit_test(any_counts_and_fittings_give_a_sound_room_or_none),
    };
    return cmocka_run_group_tests(tests, shipped_load, shipped_free);
}
