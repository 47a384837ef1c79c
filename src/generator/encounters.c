#include "generator/encounters.h"

#include <assert.h>

#include "base/text.h"

const char *const PLACE_NAMES[PLACE_COUNT] = {"castle", "bank"};
const char *const NODE_NAMES[NODE_KIND_COUNT] = {"sentry", "perch", "post", "seat", "chamber"};

const Encounter *encounters_find(const Encounters *tables, const char *name)
{
    for (int i = 0; i < tables->count; i++) {
        if (text_same(tables->items[i].name, name)) {
            return &tables->items[i];
        }
    }
    return NULL;
}

bool encounter_appears(const Encounter *encounter, Place place, int depth)
{
    return encounter->place == place && depth >= encounter->first_depth &&
           int_min(depth, DEPTH_LIMIT) <= encounter->last_depth;
}

int encounters_pick(const Encounters *tables, PickDef def, const Encounter *picked[])
{
    assert(def.depth >= 1 && def.count >= 1);
    int weights[ENCOUNTER_CAPACITY] = {0};
    for (int i = 0; i < tables->count; i++) {
        const Encounter *encounter = &tables->items[i];
        weights[i] = encounter_appears(encounter, def.place, def.depth) ? encounter->weight : 0;
    }
    Random random = {def.seed};
    random.state = random_bits(&random) + (uint64_t)def.depth;
    int count = 0;
    while (count < def.count) {
        const int index = random_weighted(&random, weights, tables->count);
        if (index < 0) {
            break;
        }
        picked[count++] = &tables->items[index];
        weights[index] = 0;
    }
    return count;
}

static int level_of(const Encounters *tables, const Encounter *encounter, int depth)
{
    return int_min(depth, DEPTH_LIMIT) + (encounter->danger - 1) * tables->danger_levels +
           (encounter->place == PLACE_BANK ? tables->bank_levels : 0);
}

int encounters_armour(const Encounters *tables, const Encounter *encounter, int depth)
{
    const int last_level = tables->tiers[tables->tier_count - 1].level;
    return int_max(level_of(tables, encounter, depth) - last_level, 0) * tables->armour_per_level;
}

const Tier *encounters_tier(const Encounters *tables, const Encounter *encounter, int depth)
{
    const int level = level_of(tables, encounter, depth);
    int index = tables->tier_count - 1;
    while (index > 0 && tables->tiers[index].level > level) {
        index--;
    }
    return &tables->tiers[index];
}

int encounter_kinds(const Encounter *encounter, int kinds[KIND_CAPACITY])
{
    bool listed[KIND_CAPACITY] = {false};
    int count = 0;
    for (int node = 0; node < NODE_KIND_COUNT; node++) {
        const Chances *chances = &encounter->chances[node];
        for (int i = 0; i < chances->count; i++) {
            if (chances->percents[i] > 0 && !listed[chances->kinds[i]]) {
                listed[chances->kinds[i]] = true;
                kinds[count++] = chances->kinds[i];
            }
        }
    }
    return count;
}
