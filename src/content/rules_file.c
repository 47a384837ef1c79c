#include "content/rules_file.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "content/json.h"

enum { RULES_FORMAT = 1, LONGEST_TICKS = 60 * TICKS_PER_SECOND };
#define BODY_RADIUS 0.4
#define FASTEST_WALK 20.0
#define LONGEST_REACH 400.0

static int ticks_or(Json object, const char *key, int fallback)
{
    return json_int_or(json_get(object, key), fallback, 0, LONGEST_TICKS);
}

static int ticks(Json object, const char *key)
{
    return json_int(json_get(object, key), 0, LONGEST_TICKS);
}

static void read_general(Json root, Rules *rules)
{
    static const char *const KEYS[] = {
        "format",     "reaction_ticks",    "calm_ticks",       "shield_safe_ticks",
        "stun_ticks", "stun_immune_ticks", "count_beat_ticks", "reset_percent",
        "ping_radius"};
    json_object(root, KEYS, COUNT_OF(KEYS));
    const Json reactions = json_get(root, "reaction_ticks");
    json_object(reactions, ALERT_NAMES, ALERT_NEVER);
    for (int level = 0; level < ALERT_NEVER; level++) {
        rules->reaction_ticks[level] = ticks(reactions, ALERT_NAMES[level]);
    }
    rules->calm_ticks = ticks(root, "calm_ticks");
    rules->shield_safe_ticks = ticks(root, "shield_safe_ticks");
    rules->stun_ticks = ticks(root, "stun_ticks");
    rules->stun_immune_ticks = ticks(root, "stun_immune_ticks");
    rules->count_beat_ticks = json_int(json_get(root, "count_beat_ticks"), 1, LONGEST_TICKS);
    rules->reset_percent = json_int(json_get(root, "reset_percent"), 1, 100);
    rules->ping_radius = json_real(json_get(root, "ping_radius"), 0.1, 4);
    rules->shots_betray = true;
    rules->shots_vanish = true;
}

/* Names become file names of sprites and sounds, and may come from another player's machine. */
static void read_name(Json json, char name[NAME_SIZE])
{
    json_text(json, name, NAME_SIZE);
    for (char *letter = name; *letter != '\0'; letter++) {
        *letter = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
    }
    if (name[0] == '\0' || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")] != '\0') {
        json_fail(json, "a name is made of the letters a to z, digits and _");
    }
}

/* Reads the name of a list's item, which no earlier item may have. */
static void read_own_name(Json list, Json item, char name[NAME_SIZE])
{
    read_name(json_get(item, "name"), name);
    for (Json other = json_first(list); json_more(other) && other.index < item.index;
         other = json_next(other)) {
        if (text_same(json_string(json_get(other, "name")), name)) {
            json_fail(json_get(item, "name"), "\"%s\" is taken by %s", name, other.place);
        }
    }
}

static int weapon_named(Json json, const Rules *rules)
{
    const char *names[WEAPON_CAPACITY] = {0};
    for (int i = 0; i < rules->weapon_count; i++) {
        names[i] = rules->weapons[i].name;
    }
    return json_choice(json, "weapon", names, rules->weapon_count);
}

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

static void read_weapon(Json json, const Rules *rules, Weapon *weapon)
{
    static const char *const KEYS[] = {
        "name",           "sound",         "delivery",     "hits",        "damage", "windup_ticks",
        "cooldown_ticks", "root_ticks",    "reach",        "arc_degrees", "speed",  "burst",
        "carries_on",     "ignores_walls", "needs_vision", "repeats"};
    static const char *const DELIVERIES[DELIVERY_COUNT] = {"sweep", "shot", "instant"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    read_name(json_get(json, json_exists(json_get(json, "sound")) ? "sound" : "name"),
              weapon->sound);
    weapon->delivery =
        (Delivery)json_choice(json_get(json, "delivery"), "delivery", DELIVERIES, DELIVERY_COUNT);
    weapon->factions = read_factions(json_get(json, "hits"));
    weapon->damage = json_int_or(json_get(json, "damage"), 1, 0, 1000);
    weapon->windup_ticks = ticks_or(json, "windup_ticks", 0);
    weapon->cooldown_ticks = json_int_or(json_get(json, "cooldown_ticks"), 1, 1, LONGEST_TICKS);
    weapon->root_ticks = ticks_or(json, "root_ticks", 0);
    weapon->reach = json_real_or(json_get(json, "reach"), LONGEST_REACH, 0, LONGEST_REACH);
    weapon->arc_degrees = json_real_or(json_get(json, "arc_degrees"), 180, 0, 180);
    weapon->carries_on = json_bool_or(json_get(json, "carries_on"), false);
    weapon->ignores_walls = json_bool_or(json_get(json, "ignores_walls"), false);
    weapon->needs_vision = json_bool_or(json_get(json, "needs_vision"), false);
    weapon->repeats = json_bool_or(json_get(json, "repeats"), false);
    if (weapon->delivery == DELIVERY_SHOT) {
        weapon->speed = json_real(json_get(json, "speed"), 0.1, 10000);
    }
    const Json burst = json_get(json, "burst");
    weapon->burst = json_exists(burst) ? weapon_named(burst, rules) : NO_WEAPON;
    if (weapon->burst != NO_WEAPON && rules->weapons[weapon->burst].delivery != DELIVERY_SWEEP) {
        json_fail(burst, "a burst must be a sweep");
    }
}

/* The one list that a file holds. */
static Json list_in(Json root, const char *key, int limit)
{
    json_object(root, (const char *const[]){"format", key}, 2);
    json_list(json_get(root, key), limit, key);
    return json_get(root, key);
}

static void read_weapons(Json root, Rules *rules)
{
    const Json list = list_in(root, "weapons", WEAPON_CAPACITY);
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        read_weapon(item, rules, &rules->weapons[item.index]);
        read_own_name(list, item, rules->weapons[item.index].name);
        rules->weapon_count++;
    }
}

static void read_heroes(Json root, Rules *rules)
{
    static const char *const CLASSES[] = {"format", "mage", "hunter", "warrior", "rogue"};
    static const char *const KEYS[] = {"speed", "radius", "weapon", "shield", "stealth"};
    json_object(root, CLASSES, COUNT_OF(CLASSES));
    FOR_EACH_HERO (seat) {
        const Json json = json_get(root, HERO_NAMES[seat]);
        HeroProfile *hero = &rules->heroes[seat];
        json_object(json, KEYS, COUNT_OF(KEYS));
        hero->speed = json_real(json_get(json, "speed"), 0.1, FASTEST_WALK);
        hero->radius = json_real_or(json_get(json, "radius"), BODY_RADIUS, 0.2, 0.49);
        hero->weapon = weapon_named(json_get(json, "weapon"), rules);
        hero->shield = json_bool_or(json_get(json, "shield"), false);
        hero->stealth = json_bool_or(json_get(json, "stealth"), false);
    }
}

static void read_enemy(Json json, const Rules *rules, EnemyProfile *enemy)
{
    static const char *const KEYS[] = {"name", "speed", "radius", "health", "alert", "weapons"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    enemy->speed = json_real_or(json_get(json, "speed"), 0, 0, FASTEST_WALK);
    enemy->radius = json_real_or(json_get(json, "radius"), BODY_RADIUS, 0.2, 2);
    enemy->health = json_int_or(json_get(json, "health"), 1, 1, 1000);
    const Json alert = json_get(json, "alert");
    enemy->alert = json_exists(alert) ? (AlertLevel)json_choice(alert, "alert level", ALERT_NAMES,
                                                                ALERT_LEVEL_COUNT)
                                      : ALERT_GUARD;
    const Json weapons = json_get(json, "weapons");
    if (json_exists(weapons)) {
        enemy->weapon_count = json_list(weapons, ENEMY_WEAPON_CAPACITY, "weapons");
    }
    for (Json item = json_first(weapons); json_more(item); item = json_next(item)) {
        enemy->weapons[item.index] = weapon_named(item, rules);
    }
}

static void read_enemies(Json root, Rules *rules)
{
    const Json list = list_in(root, "enemies", KIND_CAPACITY);
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        EnemyProfile *enemy = &rules->enemy_kinds[rules->enemy_kind_count++];
        read_enemy(item, rules, enemy);
        read_own_name(list, item, enemy->name);
    }
}

static void read_prop(Json json, PropProfile *prop)
{
    static const char *const KEYS[] = {"name", "size", "radius", "stops_sight", "stops_shots"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    const Json size = json_get(json, "size");
    if (json_exists(size)) {
        prop->size = json_point(size);
        if (real_min(prop->size.x, prop->size.y) < 0.1 ||
            real_max(prop->size.x, prop->size.y) > 4) {
            json_fail(size, "each side must be 0.1 to 4 tiles");
        }
    } else {
        prop->radius = json_real(json_get(json, "radius"), 0.1, 2);
    }
    prop->stops_sight = json_bool_or(json_get(json, "stops_sight"), false);
    prop->stops_shots = json_bool_or(json_get(json, "stops_shots"), false);
}

static void read_props(Json root, Rules *rules)
{
    const Json list = list_in(root, "props", KIND_CAPACITY);
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        PropProfile *prop = &rules->prop_kinds[rules->prop_kind_count++];
        read_prop(item, prop);
        read_own_name(list, item, prop->name);
    }
}

/* Weapons come before those who carry them. */
static const struct {
    const char *name;
    void (*read)(Json root, Rules *rules);
} FILES[RULES_FILE_COUNT] = {
    {"rules.json", read_general},   {"weapons.json", read_weapons}, {"heroes.json", read_heroes},
    {"enemies.json", read_enemies}, {"props.json", read_props},
};

Rulebook *rulebook_parse(const Source sources[RULES_FILE_COUNT], Warnings *warnings, Error *err)
{
    Rulebook *book = NEW(Rulebook, 1);
    for (int i = 0; i < RULES_FILE_COUNT; i++) {
        JsonFile file;
        book->sources[i] = source_from(sources[i].name, sources[i].text, sources[i].size);
        FILES[i].read(json_open(&file, &sources[i], RULES_FORMAT, warnings, err), &book->rules);
        if (!json_close(&file)) {
            rulebook_destroy(book);
            return NULL;
        }
    }
    return book;
}

Rulebook *rulebook_load(const char *folder, Warnings *warnings, Error *err)
{
    Source sources[RULES_FILE_COUNT] = {0};
    bool loaded = true;
    for (int i = 0; i < RULES_FILE_COUNT && loaded; i++) {
        const Path path = path_join(folder, FILES[i].name);
        loaded = source_load(&sources[i], path.text, RULES_SIZE_LIMIT, err);
    }
    Rulebook *book = loaded ? rulebook_parse(sources, warnings, err) : NULL;
    for (int i = 0; i < RULES_FILE_COUNT; i++) {
        source_free(&sources[i]);
    }
    return book;
}

void rulebook_destroy(Rulebook *book)
{
    for (int i = 0; book != NULL && i < RULES_FILE_COUNT; i++) {
        source_free(&book->sources[i]);
    }
    free(book);
}
