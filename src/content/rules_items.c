#include "content/rules_file_internal.h"

static void read_condition(Json json, Effect *effect)
{
    static const char *const NAMES[CONDITION_COUNT] = {
        "always", "rich", "poor", "after_pickup", "after_kill", "streak", "ambush"};
    effect->condition = (Condition)json_choice_or(json_get(json, "if"), CONDITION_ALWAYS,
                                                  "condition", NAMES, CONDITION_COUNT);
    if (effect->condition != CONDITION_ALWAYS && effect->condition != CONDITION_AMBUSH) {
        effect->threshold = json_int(json_get(json, "threshold"), 1, PRICE_LIMIT);
    }
}

static void read_trigger(Json json, ItemKind holder, Effect *effect)
{
    static const char *const NAMES[TRIGGER_COUNT - 1] = {
        "use", "kill", "crit", "pickup", "shield_broke", "death_blow", "cleared"};
    const Json on = json_get(json, "on");
    if (effect->does < EFFECT_PAY) {
        if (json_exists(on) || effect->cost > 0 || effect->limit > 0) {
            json_fail(json, "a bonus just holds, and has no \"on\", \"cost\" or \"limit\"");
        }
        return;
    }
    effect->on = (Trigger)(TRIGGER_USE + json_choice(on, "occasion", NAMES, COUNT_OF(NAMES)));
    if (effect->on == TRIGGER_USE && !item_kind_is_consumable(holder)) {
        json_fail(on, "only a consumable is used");
    }
    if ((effect->does == EFFECT_SPARE) != (effect->on == TRIGGER_DEATH_BLOW)) {
        json_fail(on, "\"spare\" and \"death_blow\" go only with each other");
    }
}

/* Only a shot gives its owner away, and the corner rule stands on that. */
static int read_shot_name(Json json, const Rules *rules)
{
    const int weapon = rules_read_weapon_name(json, rules);
    if (rules->weapons[weapon].delivery != DELIVERY_SHOT) {
        json_fail(json, "\"%s\" must be a shot", rules->weapons[weapon].name);
    }
    return weapon;
}

static void read_effect(Json json, const Rules *rules, ItemKind holder, Effect *effect)
{
    static const char *const KEYS[] = {"does",     "on",   "if",    "threshold", "amount",
                                       "per_gold", "cost", "limit", "weapon"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    effect->does =
        (EffectKind)json_choice(json_get(json, "does"), "effect", EFFECT_NAMES, EFFECT_KIND_COUNT);
    const bool has_amount = effect->does != BONUS_CRIT && effect->does != EFFECT_SHIELD &&
                            effect->does != EFFECT_ATTACK;
    effect->amount = has_amount ? json_int(json_get(json, "amount"), 1, PRICE_LIMIT) : 1;
    effect->per_gold = json_int_or(json_get(json, "per_gold"), 0, 0, PRICE_LIMIT);
    effect->cost = json_int_or(json_get(json, "cost"), 0, 0, PRICE_LIMIT);
    effect->limit = json_int_or(json_get(json, "limit"), 0, 0, UINT8_MAX);
    effect->weapon =
        effect->does == EFFECT_ATTACK ? read_shot_name(json_get(json, "weapon"), rules) : NO_WEAPON;
    read_condition(json, effect);
    read_trigger(json, holder, effect);
}

/* A class that has a heavy blow keeps one, as the King's wards may ask for it. */
static void read_blows(Json json, const Rules *rules, Item *item)
{
    const HeroProfile *profile = &rules->heroes[item->hero];
    const Json light = json_get(json, "weapon");
    const Json heavy = json_get(json, "heavy_weapon");
    int (*const read)(Json, const Rules *) =
        item->kind == ITEM_RANGED ? read_shot_name : rules_read_weapon_name;
    item->weapon = json_exists(light) ? read(light, rules) : profile->weapon;
    item->heavy_weapon = json_exists(heavy) ? read(heavy, rules) : profile->heavy_weapon;
}

static void read_item(Json json, const Rules *rules, Item *item)
{
    static const char *const KEYS[] = {"name",  "title",  "text",         "kind",   "price",
                                       "class", "weapon", "heavy_weapon", "effects"};
    const Json hero = json_get(json, "class");
    const Json effects = json_get(json, "effects");
    json_object(json, KEYS, COUNT_OF(KEYS));
    json_text(json_get(json, "title"), item->title, sizeof item->title);
    json_text(json_get(json, "text"), item->text, sizeof item->text);
    item->kind = (ItemKind)json_choice(json_get(json, "kind"), "kind of item", ITEM_KIND_NAMES,
                                       ITEM_KIND_COUNT);
    item->price =
        json_int_or(json_get(json, "price"), 0, 0, item->kind == ITEM_PASS ? 0 : PRICE_LIMIT);
    item->hero =
        item_kind_is_weapon(item->kind) || json_exists(hero) ? rules_read_class(hero) : ANY_HERO;
    item->weapon = NO_WEAPON;
    item->heavy_weapon = NO_WEAPON;
    if (item_kind_is_weapon(item->kind)) {
        read_blows(json, rules, item);
    }
    item->effect_count = json_list_or_none(effects, ITEM_EFFECT_CAPACITY, "effects");
    for (Json effect = json_first(effects); json_more(effect); effect = json_next(effect)) {
        read_effect(effect, rules, item->kind, &item->effects[effect.index]);
    }
}

void rules_read_items(Json list, Rules *rules)
{
    GearRules *gear = &rules->gear;
    gear->item_count = FIRST_ITEM + json_list(list, ITEM_CAPACITY - FIRST_ITEM, "items");
    for (Json json = json_first(list); json_more(json); json = json_next(json)) {
        Item *item = &gear->items[FIRST_ITEM + json.index];
        read_item(json, rules, item);
        rules_read_own_name(list, json, item->name);
        if (item_kind_is_weapon(item->kind) && !json_exists(json_get(json, "weapon")) &&
            gear->class_weapons[item->hero] == NO_ITEM) {
            gear->class_weapons[item->hero] = FIRST_ITEM + json.index;
        }
    }
    FOR_EACH_HERO (seat) {
        if (gear->class_weapons[seat] == NO_ITEM) {
            json_fail(list,
                      "the %s's own weapon is missing: an item of that class with no \"weapon\"",
                      HERO_NAMES[seat]);
        }
    }
}
