#include "content/rules_parts.h"

static unsigned read_factions(Json list)
{
    static const char *const NAMES[] = {"hero", "enemy", "prop"};
    unsigned factions = 0;
    json_list(list, COUNT_OF(NAMES), "factions");
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        factions |= 1U << (ACTOR_HERO + json_choice(item, "faction", NAMES, COUNT_OF(NAMES)));
    }
    return factions;
}

static void read_flight(Json json, Weapon *weapon)
{
    weapon->speed = json_real(json_get(json, "speed"), 0.1, 10000);
    weapon->shots = json_int_or(json_get(json, "shots"), 1, 1, 36);
    weapon->spread_degrees = read_amount(json, "spread_degrees", 180);
    weapon->homing_degrees = read_amount(json, "homing_degrees", 3600);
}

static void read_weapon(Json json, const Rules *rules, Weapon *weapon)
{
    static const char *const KEYS[] = {
        "name",         "sound",          "delivery",   "hits",           "damage",
        "windup_ticks", "cooldown_ticks", "root_ticks", "reach",          "arc_degrees",
        "speed",        "burst",          "carries_on", "ignores_walls",  "needs_vision",
        "repeats",      "range",          "shots",      "spread_degrees", "homing_degrees",
        "charge_speed", "push",           "noise",      "heavy",          "blast"};
    static const char *const DELIVERIES[DELIVERY_COUNT] = {"sweep", "shot", "instant"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    read_name(json_get(json, json_exists(json_get(json, "sound")) ? "sound" : "name"),
              weapon->sound);
    weapon->delivery =
        (Delivery)json_choice(json_get(json, "delivery"), "delivery", DELIVERIES, DELIVERY_COUNT);
    weapon->factions = read_factions(json_get(json, "hits"));
    weapon->damage = json_int_or(json_get(json, "damage"), 1, 0, 1000);
    weapon->windup_ticks = read_ticks_or(json, "windup_ticks", 0);
    weapon->cooldown_ticks = json_int_or(json_get(json, "cooldown_ticks"), 1, 1, LONGEST_TICKS);
    weapon->root_ticks = read_ticks_or(json, "root_ticks", 0);
    weapon->reach = json_real_or(json_get(json, "reach"), LONGEST_REACH, 0, LONGEST_REACH);
    weapon->arc_degrees = json_real_or(json_get(json, "arc_degrees"), 180, 0, 180);
    weapon->range = json_real_or(json_get(json, "range"), weapon->reach, 0, LONGEST_REACH);
    weapon->push = read_amount(json, "push", 100);
    weapon->noise = read_amount(json, "noise", LONGEST_REACH);
    weapon->carries_on = read_flag(json, "carries_on");
    weapon->ignores_walls = read_flag(json, "ignores_walls");
    weapon->needs_vision = read_flag(json, "needs_vision");
    weapon->repeats = read_flag(json, "repeats");
    weapon->heavy = read_flag(json, "heavy");
    weapon->blast = read_flag(json, "blast");
    weapon->charge_speed = read_amount(json, "charge_speed", FASTEST_WALK);
    if (weapon->charge_speed > 0 &&
        (weapon->delivery != DELIVERY_SWEEP || !weapon->blast || weapon->windup_ticks == 0)) {
        json_fail(json_get(json, "charge_speed"),
                  "a charge must be a sweep that is a blast, with a wind-up for its fuse");
    }
    if (weapon->delivery == DELIVERY_SHOT) {
        read_flight(json, weapon);
    }
    const Json burst = json_get(json, "burst");
    weapon->burst = json_exists(burst) ? read_weapon_name(burst, rules) : NO_WEAPON;
    if (weapon->burst != NO_WEAPON && rules->weapons[weapon->burst].delivery != DELIVERY_SWEEP) {
        json_fail(burst, "a burst must be a sweep");
    }
}

void read_weapons(Json root, Rules *rules)
{
    const Json list = read_only_list(root, "weapons", WEAPON_CAPACITY);
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        read_weapon(item, rules, &rules->weapons[item.index]);
        read_own_name(list, item, rules->weapons[item.index].name);
        rules->weapon_count++;
    }
}
