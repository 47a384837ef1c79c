#include "generator/encounters.h"

#include "base/memory.h"
#include "content/inventory_json.h"

static const char *const FITTING_NAMES[FITTING_COUNT] = {
    "moat", "bars", "fire", "pillars", "tables", "crates", "barricades", "kegs", "ice", "spikes"};

static void read_text(Json json, char *buffer, size_t size)
{
    json_text(json, buffer, size);
    if (buffer[0] == '\0') {
        json_fail(json, "must not be empty");
    }
}

static int read_filled_list(Json list, int limit, const char *plural)
{
    const int count = json_list(list, limit, plural);
    if (count == 0) {
        json_fail(list, "the list of %s is empty", plural);
    }
    return count;
}

static void read_words(Json list, Words *words)
{
    words->count = read_filled_list(list, WORD_CAPACITY, "names");
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        read_text(item, words->items[item.index], TITLE_SIZE);
    }
}

static Fittings read_fittings(Json list)
{
    const Fittings fences =
        FITTING_BIT(FITTING_MOAT) | FITTING_BIT(FITTING_BARS) | FITTING_BIT(FITTING_FIRE);
    const Fittings fittings =
        json_choices(list, "fitting", "fittings", FITTING_NAMES, FITTING_COUNT);
    if ((fittings & fences) == 0) {
        json_fail(list, "expected moat, bars or fire among them, to fence off the perches");
    }
    return fittings;
}

static void read_chances(Json list, const Rules *rules, Chances *chances)
{
    static const char *const KEYS[] = {"kind", "percent"};
    int total = 0;
    chances->count = json_list_or_none(list, CHANCE_CAPACITY, "kinds");
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        json_object(item, KEYS, COUNT_OF(KEYS));
        chances->kinds[item.index] = enemy_kind_from_json(json_get(item, "kind"), rules);
        chances->percents[item.index] = json_int(json_get(item, "percent"), 0, 100);
        total += chances->percents[item.index];
    }
    if (total > 100) {
        json_fail(list, "the percentages add up to %d, over 100", total);
    }
}

static void read_nodes(Json json, const Rules *rules, Encounter *encounter)
{
    int kinds[KIND_CAPACITY];
    json_object(json, NODE_NAMES, NODE_KIND_COUNT);
    for (int node = 0; node < NODE_KIND_COUNT; node++) {
        read_chances(json_get(json, NODE_NAMES[node]), rules, &encounter->chances[node]);
    }
    if (encounter_kinds(encounter, kinds) == 0) {
        json_fail(json, "nobody has a chance to stand at any node");
    }
}

static void read_encounter(Json json, const Rules *rules, Encounter *encounter)
{
    static const char *const KEYS[] = {"name",  "title",       "warning",    "danger",
                                       "place", "first_depth", "last_depth", "weight",
                                       "theme", "rooms",       "fittings",   "nodes"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    read_text(json_get(json, "name"), encounter->name, sizeof encounter->name);
    read_text(json_get(json, "title"), encounter->title, sizeof encounter->title);
    read_text(json_get(json, "warning"), encounter->warning, sizeof encounter->warning);
    encounter->danger = json_int(json_get(json, "danger"), 1, DANGER_LIMIT);
    encounter->place = (Place)json_choice_or(json_get(json, "place"), PLACE_CASTLE, "place",
                                             PLACE_NAMES, PLACE_COUNT);
    encounter->first_depth = json_int_or(json_get(json, "first_depth"), 1, 1, DEPTH_LIMIT);
    encounter->last_depth =
        json_int_or(json_get(json, "last_depth"), DEPTH_LIMIT, encounter->first_depth, DEPTH_LIMIT);
    encounter->weight = json_int(json_get(json, "weight"), 1, 1000);
    read_text(json_get(json, "theme"), encounter->theme, sizeof encounter->theme);
    read_words(json_get(json, "rooms"), &encounter->rooms);
    encounter->fittings = read_fittings(json_get(json, "fittings"));
    read_nodes(json_get(json, "nodes"), rules, encounter);
}

/* The first depth at which the place has no encounter, or one past DEPTH_LIMIT. */
static int first_bare_depth(const Encounters *tables, Place place)
{
    int depth = 1;
    for (int pass = 0; pass < tables->count; pass++) {
        for (int i = 0; i < tables->count; i++) {
            if (encounter_appears(&tables->items[i], place, depth)) {
                depth = tables->items[i].last_depth + 1;
            }
        }
    }
    return depth;
}

static void read_encounters(Json list, const Rules *rules, Encounters *tables)
{
    tables->count = json_list(list, ENCOUNTER_CAPACITY, "encounters");
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        Encounter *encounter = &tables->items[item.index];
        read_encounter(item, rules, encounter);
        if (encounters_find(tables, encounter->name) != encounter) {
            json_fail(json_get(item, "name"), "\"%s\" is given twice", encounter->name);
        }
    }
    for (int place = 0; place < PLACE_COUNT; place++) {
        const int depth = first_bare_depth(tables, (Place)place);
        if (depth <= DEPTH_LIMIT) {
            json_fail(list, "none appears in the %s at depth %d", PLACE_NAMES[place], depth);
        }
    }
}

static void read_alerts(Json json, Tier *tier)
{
    int total = 0;
    json_object(json, ALERT_NAMES, ALERT_NEVER);
    for (int alert = 0; alert < ALERT_NEVER; alert++) {
        tier->alert_percents[alert] = json_int_or(json_get(json, ALERT_NAMES[alert]), 0, 0, 100);
        total += tier->alert_percents[alert];
    }
    if (total != 100) {
        json_fail(json, "the percentages add up to %d; expected 100", total);
    }
}

static void read_tier(Json json, int level_before, Tier *tier)
{
    static const char *const KEYS[] = {"level",          "nodes",       "alerts",
                                       "perched_sentry", "grace_ticks", "reliability"};
    const Json level = json_get(json, "level");
    const Json nodes = json_get(json, "nodes");
    json_object(json, KEYS, COUNT_OF(KEYS));
    tier->level = json_int(level, 1, DEPTH_LIMIT);
    if (level_before == 0 ? tier->level != 1 : tier->level <= level_before) {
        json_fail(level, "the tiers must start at level 1, and rise");
    }
    json_object(nodes, NODE_NAMES, NODE_KIND_COUNT);
    for (int node = 0; node < NODE_KIND_COUNT; node++) {
        tier->nodes[node] = json_int_or(json_get(nodes, NODE_NAMES[node]), 0, 0, NODE_COUNT_LIMIT);
    }
    read_alerts(json_get(json, "alerts"), tier);
    tier->perched_percent = json_int_or(json_get(json, "perched_sentry"), 0, 0, 100);
    tier->grace_ticks = json_int(json_get(json, "grace_ticks"), 0, 600);
    tier->reliability_percent = json_int(json_get(json, "reliability"), 0, 100);
}

static void read_tiers(Json list, Encounters *tables)
{
    int level = 0;
    tables->tier_count = read_filled_list(list, TIER_CAPACITY, "tiers");
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        read_tier(item, level, &tables->tiers[item.index]);
        level = tables->tiers[item.index].level;
    }
}

Encounters *encounters_parse(const Source *source, const Rules *rules, Warnings *warnings,
                             Error *err)
{
    static const char *const KEYS[] = {"format", "danger_levels", "bank_levels", "armour_per_level",
                                       "tiers",  "epithets",      "encounters"};
    JsonFile file;
    const Json root = json_open(&file, source, ENCOUNTERS_FORMAT, warnings, err);
    Encounters *tables = NEW(Encounters, 1);
    json_object(root, KEYS, COUNT_OF(KEYS));
    tables->danger_levels = json_int(json_get(root, "danger_levels"), 0, 100);
    tables->bank_levels = json_int(json_get(root, "bank_levels"), 0, 100);
    tables->armour_per_level = json_int_or(json_get(root, "armour_per_level"), 0, 0, 100);
    read_tiers(json_get(root, "tiers"), tables);
    read_words(json_get(root, "epithets"), &tables->epithets);
    read_encounters(json_get(root, "encounters"), rules, tables);
    if (!json_close(&file)) {
        encounters_destroy(tables);
        return NULL;
    }
    return tables;
}

Encounters *encounters_load(const char *folder, const Rules *rules, Warnings *warnings, Error *err)
{
    Source source;
    if (!source_load(&source, path_join(folder, ENCOUNTERS_FILE).text, ENCOUNTERS_SIZE_LIMIT,
                     err)) {
        return NULL;
    }
    Encounters *tables = encounters_parse(&source, rules, warnings, err);
    source_free(&source);
    return tables;
}

void encounters_destroy(Encounters *tables)
{
    free(tables);
}
