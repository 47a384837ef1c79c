#include "content/inventory_json.h"
#include "content/rules_file_internal.h"

static void read_bounties(Json json, Rules *rules)
{
    enum { BOUNTY_LIMIT = 1000 };
    const char *names[ENEMY_KIND_CAPACITY] = {""};
    for (int i = 0; i < rules->enemy_kind_count; i++) {
        names[i] = rules->enemy_kinds[i].name;
    }
    json_object(json, names, rules->enemy_kind_count);
    for (int i = 0; i < rules->enemy_kind_count; i++) {
        rules->enemy_kinds[i].bounty = json_int_or(json_get(json, names[i]), 0, 0, BOUNTY_LIMIT);
    }
}

static void read_meal(Json json, const Rules *rules, MovePool pools[RANGE_COUNT])
{
    if (json_exists(json)) {
        json_object(json, RANGE_NAMES, RANGE_COUNT);
        rules_read_pools(json, rules, pools);
    }
}

static void read_mimic(Json json, const Rules *rules, MimicProfile *mimic)
{
    static const char *const KEYS[] = {"enemy", "waking_ticks", "crit_damage", "close",
                                       "mid",   "long",         "meals"};
    const Json enemy = json_get(json, "enemy");
    const Json meals = json_get(json, "meals");
    json_object(json, KEYS, COUNT_OF(KEYS));
    mimic->kind = enemy_kind_from_json(enemy, rules);
    const EnemyProfile *profile = &rules->enemy_kinds[mimic->kind];
    if (profile->weapon_count > 0 || profile->phase_count > 0) {
        json_fail(enemy,
                  "the Mimic fights with the moves given here, and has no weapons or phases");
    }
    mimic->waking_ticks = rules_read_ticks(json, "waking_ticks");
    mimic->crit_damage = json_int(json_get(json, "crit_damage"), 0, 1000);
    rules_read_pools(json, rules, mimic->pools);
    json_object(meals, ITEM_KIND_NAMES, ITEM_PASS);
    for (ItemKind kind = ITEM_MELEE; kind < ITEM_PASS; kind++) {
        read_meal(json_get(meals, ITEM_KIND_NAMES[kind]), rules, mimic->meals[kind]);
    }
}

static void read_bonus_limits(Json json, GearRules *gear)
{
    json_object(json, EFFECT_NAMES, EFFECT_PAY);
    for (EffectKind kind = BONUS_CRIT; kind < EFFECT_PAY; kind++) {
        const bool is_share = kind == BONUS_SPEED || kind == BONUS_HASTE || kind == BONUS_DISCOUNT;
        const int most = is_share ? 100 : PRICE_LIMIT;
        gear->bonus_limits[kind] = json_int_or(json_get(json, EFFECT_NAMES[kind]), most, 0, most);
    }
}

void rules_read_gear(Json root, Rules *rules)
{
    static const char *const KEYS[] = {"format",       "pickup_range", "ware_range", "settle_ticks",
                                       "streak_ticks", "bonus_limits", "bounties",   "weapons",
                                       "enemies",      "mimic",        "items"};
    GearRules *gear = &rules->gear;
    json_object(root, KEYS, COUNT_OF(KEYS));
    gear->pickup_range = json_real(json_get(root, "pickup_range"), 0.1, 20);
    gear->shop_range = json_real(json_get(root, "ware_range"), 0.1, 20);
    gear->settle_ticks = rules_read_ticks(root, "settle_ticks");
    gear->streak_ticks = rules_read_ticks(root, "streak_ticks");
    read_bonus_limits(json_get(root, "bonus_limits"), gear);
    rules_read_weapon_list(json_get(root, "weapons"), rules);
    rules_read_enemy_list(json_get(root, "enemies"), rules);
    read_bounties(json_get(root, "bounties"), rules);
    read_mimic(json_get(root, "mimic"), rules, &gear->mimic);
    rules_read_items(json_get(root, "items"), rules);
}
