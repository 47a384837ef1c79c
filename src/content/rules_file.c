#include "content/rules_file.h"

#include "base/file.h"
#include "base/memory.h"
#include "content/rules_file_internal.h"

enum { RULES_FORMAT = 1 };

static void read_melee(Json json, Rules *rules)
{
    static const char *const KEYS[] = {"engaged_limit",        "engage_range",    "wait_range",
                                       "interrupt_percent",    "interrupt_ticks", "guard_ticks",
                                       "guard_cooldown_ticks", "parried_ticks"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    rules->engaged_limit = json_int(json_get(json, "engaged_limit"), 1, ENGAGED_CAPACITY);
    rules->engage_range = json_real(json_get(json, "engage_range"), 1, 20);
    rules->wait_range = json_real(json_get(json, "wait_range"), 1, 20);
    rules->interrupt_percent = json_int(json_get(json, "interrupt_percent"), 0, 100);
    rules->interrupt_ticks = rules_read_ticks(json, "interrupt_ticks");
    rules->guard_ticks = rules_read_ticks(json, "guard_ticks");
    rules->guard_cooldown_ticks =
        json_int(json_get(json, "guard_cooldown_ticks"), rules->guard_ticks, LONGEST_TICKS);
    rules->parried_ticks = rules_read_ticks(json, "parried_ticks");
}

static void read_floor(Json json, Rules *rules)
{
    static const char *const KEYS[] = {"shove_speed", "friction",         "fire",
                                       "spikes",      "spike_down_ticks", "spike_up_ticks"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    rules->shove_speed = json_real(json_get(json, "shove_speed"), 0, 3.5);
    rules->floor_friction = json_real(json_get(json, "friction"), 1, 1000);
    rules->fire_weapon = rules_read_weapon_name(json_get(json, "fire"), rules);
    rules->spike_weapon = rules_read_weapon_name(json_get(json, "spikes"), rules);
    rules->spike_down_ticks = rules_read_ticks(json, "spike_down_ticks");
    rules->spike_up_ticks = json_int(json_get(json, "spike_up_ticks"), 1, LONGEST_TICKS);
}

static void read_bosses(Json json, Rules *rules)
{
    static const char *const KEYS[] = {"close_range", "mid_range", "phase_pause_ticks",
                                       "rest_ticks"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    rules->boss_ranges[RANGE_CLOSE] = json_real(json_get(json, "close_range"), 0, LONGEST_REACH);
    rules->boss_ranges[RANGE_MID] =
        json_real(json_get(json, "mid_range"), rules->boss_ranges[RANGE_CLOSE], LONGEST_REACH);
    rules->phase_pause_ticks = rules_read_ticks(json, "phase_pause_ticks");
    rules->rest_ticks =
        json_int_or(json_get(json, "rest_ticks"), rules->phase_pause_ticks, 0, LONGEST_TICKS);
}

static void read_general(Json root, Rules *rules)
{
    static const char *const KEYS[] = {"format",
                                       "reaction_ticks",
                                       "calm_ticks",
                                       "shield_safe_ticks",
                                       "stun_ticks",
                                       "stun_immune_ticks",
                                       "count_beat_ticks",
                                       "reset_percent",
                                       "ping_radius",
                                       "melee",
                                       "floor",
                                       "bosses"};
    json_object(root, KEYS, COUNT_OF(KEYS));
    const Json reactions = json_get(root, "reaction_ticks");
    json_object(reactions, ALERT_NAMES, ALERT_NEVER);
    for (int level = 0; level < ALERT_NEVER; level++) {
        rules->reaction_ticks[level] = rules_read_ticks(reactions, ALERT_NAMES[level]);
    }
    rules->calm_ticks = rules_read_ticks(root, "calm_ticks");
    rules->shield_safe_ticks = rules_read_ticks(root, "shield_safe_ticks");
    rules->stun_ticks = rules_read_ticks(root, "stun_ticks");
    rules->stun_immune_ticks = rules_read_ticks(root, "stun_immune_ticks");
    rules->count_beat_ticks = json_int(json_get(root, "count_beat_ticks"), 1, LONGEST_TICKS);
    rules->reset_percent = json_int(json_get(root, "reset_percent"), 1, 100);
    rules->ping_radius = json_real(json_get(root, "ping_radius"), 0.1, 4);
    read_melee(json_get(root, "melee"), rules);
    read_floor(json_get(root, "floor"), rules);
    read_bosses(json_get(root, "bosses"), rules);
    rules->shots_betray = true;
    rules->shots_vanish = true;
}

static void read_heroes(Json root, Rules *rules)
{
    static const char *const CLASSES[] = {"format", "mage", "hunter", "warrior", "rogue"};
    static const char *const KEYS[] = {"speed",  "radius",  "weapon", "heavy_weapon",
                                       "shield", "stealth", "parries"};
    json_object(root, CLASSES, COUNT_OF(CLASSES));
    FOR_EACH_HERO (seat) {
        const Json json = json_get(root, HERO_NAMES[seat]);
        const Json heavy = json_get(json, "heavy_weapon");
        HeroProfile *hero = &rules->heroes[seat];
        json_object(json, KEYS, COUNT_OF(KEYS));
        hero->speed = json_real(json_get(json, "speed"), 0.1, FASTEST_WALK);
        hero->radius = json_real_or(json_get(json, "radius"), BODY_RADIUS, 0.2, 0.49);
        hero->weapon = rules_read_weapon_name(json_get(json, "weapon"), rules);
        hero->heavy_weapon = json_exists(heavy) ? rules_read_weapon_name(heavy, rules) : NO_WEAPON;
        hero->shield = rules_read_flag(json, "shield");
        hero->stealth = rules_read_flag(json, "stealth");
        hero->parries = rules_read_flag(json, "parries");
    }
}

/* Weapons come before all that names them. */
static const struct {
    const char *name;
    void (*read)(Json root, Rules *rules);
} FILES[RULES_FILE_COUNT] = {
    {"weapons.json", rules_read_weapons}, {"rules.json", read_general},
    {"heroes.json", read_heroes},         {"enemies.json", rules_read_enemies},
    {"props.json", rules_read_props},     {"gear.json", rules_read_gear},
};

Rulebook *rulebook_parse(const Source sources[RULES_FILE_COUNT], Warnings *warnings, Error *err)
{
    Rulebook *book = NEW(Rulebook, 1);
    for (int i = 0; i < RULES_FILE_COUNT; i++) {
        if (i >= CAMPAIGN_RULES_FILE_COUNT && sources[i].size == 0) {
            book->sources[i] = source_from(FILES[i].name, "", 0);
            continue;
        }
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
        const bool is_left_out = i >= CAMPAIGN_RULES_FILE_COUNT && !file_exists(path.text);
        loaded =
            is_left_out || (source_load(&sources[i], path.text, RULES_SIZE_LIMIT, err) &&
                            (sources[i].size > 0 || error_set(err, "%s: is empty", path.text)));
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
