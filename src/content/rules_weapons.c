#include "base/text.h"
#include "content/rules_file_internal.h"

static unsigned read_factions(Json list)
{
    static const char *const NAMES[] = {"hero", "enemy", "prop"};
    return json_choices(list, "faction", "factions", NAMES, COUNT_OF(NAMES)) << ACTOR_HERO;
}

static void read_flight(Json json, Weapon *weapon)
{
    weapon->speed = json_real(json_get(json, "speed"), 0.1, 10000);
    weapon->girth = rules_read_amount(json, "girth", 1);
    weapon->shots = json_int_or(json_get(json, "shots"), 1, 1, 36);
    weapon->spread_degrees = rules_read_amount(json, "spread_degrees", 180);
    weapon->homing_degrees = rules_read_amount(json, "homing_degrees", 3600);
}

static int read_optional_weapon(Json json, const Rules *rules)
{
    return json_exists(json) ? rules_read_weapon_name(json, rules) : NO_WEAPON;
}

/* What follows on another attack must give warning of its own. */
static int read_sequel(Json json, const Rules *rules)
{
    const int weapon = read_optional_weapon(json, rules);
    if (weapon != NO_WEAPON && rules->weapons[weapon].windup_ticks == 0) {
        json_fail(json, "\"%s\" needs a wind-up", rules->weapons[weapon].name);
    }
    return weapon;
}

static void read_tricks(Json json, const Rules *rules, Weapon *weapon)
{
    weapon->follow_up = read_sequel(json_get(json, "follow_up"), rules);
    weapon->counter = read_sequel(json_get(json, "counter"), rules);
    weapon->guard_ticks = json_int_or(json_get(json, "guard_ticks"), 0, 0, weapon->windup_ticks);
    weapon->stun_ticks = rules_read_ticks_or(json, "stun_ticks", 0);
    weapon->pull_speed = rules_read_amount(json, "pull_speed", FASTEST_WALK);
    weapon->gold_cost = json_int_or(json_get(json, "gold_cost"), 0, 0, PRICE_LIMIT);
    weapon->steals = json_int_or(json_get(json, "steals"), 0, 0, PRICE_LIMIT);
    weapon->heals = json_int_or(json_get(json, "heals"), 0, 0, 1000);
    if (weapon->steals > 0 && weapon->damage > 0) {
        json_fail(json_get(json, "steals"), "a weapon that steals must have a damage of 0");
    }
}

static void read_weapon(Json json, const Rules *rules, Weapon *weapon)
{
    static const char *const KEYS[] = {
        "name",         "sound",          "delivery",    "hits",           "damage",
        "windup_ticks", "cooldown_ticks", "root_ticks",  "reach",          "arc_degrees",
        "speed",        "burst",          "carries_on",  "ignores_walls",  "needs_vision",
        "repeats",      "range",          "shots",       "spread_degrees", "homing_degrees",
        "charge_speed", "push",           "noise",       "heavy",          "blast",
        "follow_up",    "counter",        "guard_ticks", "stun_ticks",     "pull_speed",
        "gold_cost",    "steals",         "heals",       "girth"};
    static const char *const DELIVERIES[DELIVERY_COUNT] = {"sweep", "shot", "instant"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    rules_read_name(json_get(json, json_exists(json_get(json, "sound")) ? "sound" : "name"),
                    weapon->sound);
    weapon->delivery =
        (Delivery)json_choice(json_get(json, "delivery"), "delivery", DELIVERIES, DELIVERY_COUNT);
    weapon->factions = read_factions(json_get(json, "hits"));
    weapon->damage = json_int_or(json_get(json, "damage"), 1, 0, 1000);
    weapon->windup_ticks = rules_read_ticks_or(json, "windup_ticks", 0);
    weapon->cooldown_ticks = json_int_or(json_get(json, "cooldown_ticks"), 1, 1, LONGEST_TICKS);
    weapon->root_ticks = rules_read_ticks_or(json, "root_ticks", 0);
    weapon->reach = json_real_or(json_get(json, "reach"), LONGEST_REACH, 0, LONGEST_REACH);
    weapon->arc_degrees = json_real_or(json_get(json, "arc_degrees"), 180, 0, 180);
    weapon->range = json_real_or(json_get(json, "range"), weapon->reach, 0, LONGEST_REACH);
    weapon->push = rules_read_amount(json, "push", 100);
    weapon->noise = rules_read_amount(json, "noise", LONGEST_REACH);
    weapon->carries_on = rules_read_flag(json, "carries_on");
    weapon->ignores_walls = rules_read_flag(json, "ignores_walls");
    weapon->needs_vision = rules_read_flag(json, "needs_vision");
    weapon->repeats = rules_read_flag(json, "repeats");
    weapon->heavy = rules_read_flag(json, "heavy");
    weapon->blast = rules_read_flag(json, "blast");
    weapon->charge_speed = rules_read_amount(json, "charge_speed", FASTEST_WALK);
    if (weapon->charge_speed > 0 &&
        (weapon->delivery != DELIVERY_SWEEP || !weapon->blast || weapon->windup_ticks == 0)) {
        json_fail(json_get(json, "charge_speed"),
                  "a charge must be a sweep that is a blast, with a wind-up for its fuse");
    }
    if (weapon->delivery == DELIVERY_SHOT) {
        read_flight(json, weapon);
    }
    const Json burst = json_get(json, "burst");
    weapon->burst = read_optional_weapon(burst, rules);
    if (weapon->burst != NO_WEAPON && rules->weapons[weapon->burst].delivery != DELIVERY_SWEEP) {
        json_fail(burst, "a burst must be a sweep");
    }
    read_tricks(json, rules, weapon);
}

void rules_read_weapon_list(Json list, Rules *rules)
{
    const int earlier = rules->weapon_count;
    json_list(list, WEAPON_LIST_LIMIT, "weapons");
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        Weapon *weapon = &rules->weapons[rules->weapon_count];
        read_weapon(item, rules, weapon);
        rules_read_own_name(list, item, weapon->name);
        for (int i = 0; i < earlier; i++) {
            if (text_same(rules->weapons[i].name, weapon->name)) {
                json_fail(json_get(item, "name"), "\"%s\" is taken in weapons.json", weapon->name);
            }
        }
        rules->weapon_count++;
    }
}

void rules_read_weapons(Json root, Rules *rules)
{
    rules_read_weapon_list(rules_read_only_list(root, "weapons", WEAPON_LIST_LIMIT), rules);
}
