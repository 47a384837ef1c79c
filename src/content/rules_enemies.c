#include "base/text.h"
#include "content/rules_file_internal.h"

static void read_hint(Json json, char hint[HINT_SIZE])
{
    if (json_exists(json)) {
        json_text(json, hint, HINT_SIZE);
    }
}

HeroClass rules_read_class(Json json)
{
    return (HeroClass)json_choice(json, "class", HERO_NAMES, HERO_COUNT);
}

static void read_ward(Json json, const Rules *rules, Ward *ward)
{
    static const char *const KEYS[] = {"class", "side", "distance", "heavy", "hint"};
    static const char *const SIDES[SIDE_COUNT] = {"any", "front", "flank", "back"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    ward->hero = rules_read_class(json_get(json, "class"));
    ward->side =
        (WardSide)json_choice_or(json_get(json, "side"), SIDE_ANY, "side", SIDES, SIDE_COUNT);
    ward->distance = rules_read_amount(json, "distance", LONGEST_REACH);
    ward->heavy = rules_read_flag(json, "heavy");
    read_hint(json_get(json, "hint"), ward->hint);
    if (ward->heavy && rules->heroes[ward->hero].heavy_weapon == NO_WEAPON) {
        json_fail(json_get(json, "heavy"), "the %s has no heavy blow", HERO_NAMES[ward->hero]);
    }
}

static void read_wards(Json list, const Rules *rules, BossPhase *phase)
{
    HeroSet warded = 0;
    phase->ward_count = json_list(list, HERO_COUNT, "wards");
    if (phase->ward_count == 0) {
        json_fail(list, "a phase needs at least one ward");
    }
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        Ward *ward = &phase->wards[item.index];
        read_ward(item, rules, ward);
        if (hero_in(warded, ward->hero)) {
            json_fail(item, "the %s already has a ward in this phase", HERO_NAMES[ward->hero]);
        }
        warded |= hero_bit(ward->hero);
    }
}

static void read_pool(Json list, const Rules *rules, MovePool *pool)
{
    static const char *const KEYS[] = {"weapon", "weight"};
    pool->count = json_list_or_none(list, POOL_CAPACITY, "moves");
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        json_object(item, KEYS, COUNT_OF(KEYS));
        pool->weapons[item.index] = rules_read_weapon_name(json_get(item, "weapon"), rules);
        pool->weights[item.index] = json_int_or(json_get(item, "weight"), 1, 1, 1000);
    }
}

void rules_read_pools(Json object, const Rules *rules, MovePool pools[RANGE_COUNT])
{
    for (MoveRange range = RANGE_CLOSE; range < RANGE_COUNT; range++) {
        read_pool(json_get(object, RANGE_NAMES[range]), rules, &pools[range]);
    }
}

static void read_phase(Json json, const Rules *rules, BossPhase *phase)
{
    static const char *const KEYS[] = {"close",      "mid",     "long",   "hint",  "wards",
                                       "down_ticks", "ordered", "rooted", "hunts", "rest_hint"};
    const Json hunts = json_get(json, "hunts");
    json_object(json, KEYS, COUNT_OF(KEYS));
    json_text(json_get(json, "hint"), phase->hint, sizeof phase->hint);
    read_hint(json_get(json, "rest_hint"), phase->rest_hint);
    read_wards(json_get(json, "wards"), rules, phase);
    phase->down_ticks = json_int(json_get(json, "down_ticks"), 1, LONGEST_TICKS);
    phase->ordered = rules_read_flag(json, "ordered");
    phase->rooted = rules_read_flag(json, "rooted");
    phase->hunts = json_exists(hunts) ? hero_bit(rules_read_class(hunts)) : 0;
    rules_read_pools(json, rules, phase->pools);
}

static void read_phases(Json list, Rules *rules, EnemyProfile *enemy)
{
    enemy->first_phase = rules->phase_count;
    enemy->phase_count = json_list_or_none(list, PHASE_CAPACITY - rules->phase_count, "phases");
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        read_phase(item, rules, &rules->phases[rules->phase_count++]);
    }
}

static void read_arms(Json list, const Rules *rules, EnemyProfile *enemy)
{
    enemy->weapon_count = json_list_or_none(list, ENEMY_WEAPON_CAPACITY, "weapons");
    if (enemy->weapon_count > 0 && enemy->phase_count > 0) {
        json_fail(list, "a boss fights with the moves of its phases, and has no weapons");
    }
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        enemy->weapons[item.index] = rules_read_weapon_name(item, rules);
        enemy->melee = enemy->melee || weapon_is_melee(&rules->weapons[enemy->weapons[item.index]]);
    }
}

static void read_flight(Json json, Flight *flight)
{
    static const char *const KEYS[] = {"speed", "escape_ticks"};
    if (json_exists(json)) {
        json_object(json, KEYS, COUNT_OF(KEYS));
        flight->speed = json_real(json_get(json, "speed"), 0.1, FASTEST_WALK);
        flight->escape_ticks = json_int(json_get(json, "escape_ticks"), 1, LONGEST_TICKS);
    }
}

static void read_appetite(Json json, Appetite *appetite)
{
    static const char *const KEYS[] = {"range", "gold", "times", "radius"};
    if (json_exists(json)) {
        json_object(json, KEYS, COUNT_OF(KEYS));
        appetite->range = json_real(json_get(json, "range"), 0.1, LONGEST_REACH);
        appetite->gold = json_int(json_get(json, "gold"), 1, PRICE_LIMIT);
        appetite->times = json_int(json_get(json, "times"), 0, 10);
        appetite->radius = rules_read_amount(json, "radius", 0.1);
    }
}

static void read_enemy(Json json, Rules *rules, EnemyProfile *enemy)
{
    static const char *const KEYS[] = {
        "name",  "speed",          "radius",        "health",       "alert",  "weapons",
        "reach", "keeps_distance", "front_degrees", "turn_degrees", "phases", "lost_hint",
        "flees", "gorges",         "retinue_hint",  "least_phases"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    enemy->speed = rules_read_amount(json, "speed", FASTEST_WALK);
    enemy->radius = json_real_or(json_get(json, "radius"), BODY_RADIUS, 0.2, 2);
    enemy->health = json_int_or(json_get(json, "health"), 1, 1, 1000);
    enemy->alert = (AlertLevel)json_choice_or(json_get(json, "alert"), ALERT_GUARD, "alert level",
                                              ALERT_NAMES, ALERT_LEVEL_COUNT);
    read_phases(json_get(json, "phases"), rules, enemy);
    enemy->least_phases =
        json_int_or(json_get(json, "least_phases"), enemy->phase_count, 1, enemy->phase_count);
    read_hint(json_get(json, "lost_hint"), enemy->lost_hint);
    read_hint(json_get(json, "retinue_hint"), enemy->retinue_hint);
    read_arms(json_get(json, "weapons"), rules, enemy);
    read_flight(json_get(json, "flees"), &enemy->flight);
    read_appetite(json_get(json, "gorges"), &enemy->appetite);
    const double usual_reach =
        enemy->weapon_count > 0 ? rules->weapons[enemy->weapons[0]].range : enemy->radius + 1;
    enemy->reach = json_real_or(json_get(json, "reach"), usual_reach, 0, LONGEST_REACH);
    enemy->keeps_distance = rules_read_amount(json, "keeps_distance", enemy->reach);
    enemy->front_degrees = json_real_or(json_get(json, "front_degrees"), 180, 1, 180);
    enemy->turn_degrees =
        json_real_or(json_get(json, "turn_degrees"), 900, 1, 180 * TICKS_PER_SECOND);
}

void rules_read_enemy_list(Json list, Rules *rules)
{
    const int earlier = rules->enemy_kind_count;
    json_list(list, KIND_CAPACITY, "enemies");
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        EnemyProfile *enemy = &rules->enemy_kinds[rules->enemy_kind_count++];
        read_enemy(item, rules, enemy);
        rules_read_own_name(list, item, enemy->name);
        for (int i = 0; i < earlier; i++) {
            if (text_same(rules->enemy_kinds[i].name, enemy->name)) {
                json_fail(json_get(item, "name"), "\"%s\" is taken in enemies.json", enemy->name);
            }
        }
    }
}

void rules_read_enemies(Json root, Rules *rules)
{
    rules_read_enemy_list(rules_read_only_list(root, "enemies", KIND_CAPACITY), rules);
    rules->gear.first_enemy_kind = rules->enemy_kind_count;
    rules->gear.mimic.kind = NO_KIND;
}
