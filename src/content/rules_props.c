#include "content/rules_file_internal.h"

static void read_outline(Json json, PropProfile *prop)
{
    const Json size = json_get(json, "size");
    if (!json_exists(size)) {
        prop->radius = json_real(json_get(json, "radius"), 0.1, 2);
        return;
    }
    prop->size = json_point(size);
    if (real_min(prop->size.x, prop->size.y) < 0.1 || real_max(prop->size.x, prop->size.y) > 4) {
        json_fail(size, "each side must be 0.1 to 4 tiles");
    }
}

/* The value of a key that only props of one material may have. */
static Json only_for(Json json, const char *key, const PropProfile *prop, Material material)
{
    const Json value = json_get(json, key);
    if (json_exists(value) && prop->material != material) {
        json_fail(value, "only a prop of %s can have this", MATERIAL_NAMES[material]);
    }
    return value;
}

static void read_prop(Json json, const Rules *rules, PropProfile *prop)
{
    static const char *const KEYS[] = {"name",        "material", "size",  "radius", "stops_sight",
                                       "stops_shots", "health",   "mass",  "noise",  "weapon",
                                       "pieces",      "height",   "balls", "lever",  "ring_ticks"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    prop->material = (Material)json_choice(json_get(json, "material"), "material", MATERIAL_NAMES,
                                           MATERIAL_COUNT);
    read_outline(json, prop);
    prop->stops_sight = rules_read_flag(json, "stops_sight");
    prop->stops_shots = rules_read_flag(json, "stops_shots");
    prop->health = json_int_or(json_get(json, "health"), 1, 1, 1000);
    prop->mass = json_real_or(json_get(json, "mass"), 0, 0.1, 100);
    prop->noise = rules_read_amount(json, "noise", LONGEST_REACH);
    prop->pieces =
        json_int_or(only_for(json, "pieces", prop, MATERIAL_WOOD), 0, 2, PIECES_PER_PROP);
    prop->height = json_real_or(only_for(json, "height", prop, MATERIAL_STONE), 0, 0.5, 8);
    prop->balls = json_int_or(only_for(json, "balls", prop, MATERIAL_IRON), 0, 1, 99);
    prop->lever = json_bool_or(only_for(json, "lever", prop, MATERIAL_IRON), false);
    prop->ring_ticks = json_int_or(json_get(json, "ring_ticks"), 0, 1, LONGEST_TICKS);
    if (prop->mass > 0 && prop->ring_ticks > 0) {
        json_fail(json_get(json, "mass"), "a bell is fixed, and has no mass");
    }
    if (prop->mass > 0 && (prop->height > 0 || prop->balls > 0 || prop->lever)) {
        json_fail(json_get(json, "mass"), "a pillar, cannon or lever is fixed, and has no mass");
    }
    const Json weapon = json_get(json, "weapon");
    const bool needs_weapon =
        prop->material == MATERIAL_POWDER || prop->height > 0 || prop->balls > 0;
    prop->weapon =
        needs_weapon || json_exists(weapon) ? rules_read_weapon_name(weapon, rules) : NO_WEAPON;
}

void rules_read_props(Json root, Rules *rules)
{
    const Json list = rules_read_only_list(root, "props", KIND_CAPACITY);
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        PropProfile *prop = &rules->prop_kinds[rules->prop_kind_count++];
        read_prop(item, rules, prop);
        rules_read_own_name(list, item, prop->name);
    }
}
