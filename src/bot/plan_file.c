#include "bot/plan_file.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "content/json.h"

typedef enum {
    KEY_TO,
    KEY_ENEMY,
    KEY_PROP,
    KEY_WAIT,
    KEY_RECOVER,
    KEY_CUE,
    STEP_KEY_COUNT
} StepKey;

static const char *const STEP_KEYS[STEP_KEY_COUNT] = {"to",   "enemy",   "prop",
                                                      "wait", "recover", "cue"};
static const char *const CUE_KEYS[CUE_KIND_COUNT] = {"go", "goes", "shoots", "falls", "next_go"};

static Vec2 read_point(Json json, const Room *room)
{
    const Vec2 point = json_point(json);
    if (!vec2_within(point, room_confine(room, point, 0), 0)) {
        json_fail(json, "lies outside the room, which is %d by %d tiles", room->width,
                  room->height);
    }
    return plan_point(point);
}

static Actor read_actor(Json json, ActorKind kind, int count)
{
    const int index = json_int(json, 0, INT_MAX);
    if (index >= count) {
        json_fail(json, "the room has only %d, numbered from 0", count);
    }
    return (Actor){kind, index};
}

/* Which of the keys the object has. */
static int read_only_key(Json json, const char *const *keys, int count)
{
    json_object(json, keys, count);
    char expected[64] = "";
    int key = 0;
    int given = 0;
    for (int each = 0; each < count; each++) {
        const size_t used = strlen(expected);
        text_format(expected + used, sizeof expected - used, each > 0 ? ", %s" : "%s", keys[each]);
        if (json_exists(json_get(json, keys[each]))) {
            key = each;
            given++;
        }
    }
    if (given != 1) {
        json_fail(json, "expected exactly one of: %s", expected);
    }
    return key;
}

static Cue read_cue(Json json, const Room *room)
{
    const CueKind kind = (CueKind)read_only_key(json, CUE_KEYS, CUE_KIND_COUNT);
    const Json value = json_get(json, CUE_KEYS[kind]);
    if (kind == CUE_HERO_GOES) {
        return (Cue){kind, {ACTOR_HERO, json_choice(value, "class", HERO_NAMES, HERO_COUNT)}};
    }
    if (cue_names_an_enemy(kind)) {
        return (Cue){kind, read_actor(value, ACTOR_ENEMY, room->enemy_count)};
    }
    return (Cue){.kind = json_bool_or(value, true) ? kind : CUE_GO};
}

static PlanStep read_step(Json json, const Room *room)
{
    const StepKey key = (StepKey)read_only_key(json, STEP_KEYS, STEP_KEY_COUNT);
    const Json value = json_get(json, STEP_KEYS[key]);
    switch (key) {
    case KEY_TO:
        return (PlanStep){PLAN_WAYPOINT, .at = read_point(value, room)};
    case KEY_ENEMY:
        return (PlanStep){PLAN_TARGET, .target = read_actor(value, ACTOR_ENEMY, room->enemy_count)};
    case KEY_PROP:
        return (PlanStep){PLAN_TARGET, .target = read_actor(value, ACTOR_PROP, room->prop_count)};
    case KEY_WAIT:
        return (PlanStep){PLAN_WAIT, .ticks = json_int(value, 0, PLAN_TICK_LIMIT)};
    case KEY_CUE:
        return (PlanStep){PLAN_CUE, .cue = read_cue(value, room)};
    default:
        return (PlanStep){.kind = json_bool_or(value, true) ? PLAN_RECOVER : PLAN_WAIT};
    }
}

static void read_orders(Json json, const Room *room, Orders *orders)
{
    static const char *const KEYS[] = {"spot", "cue", "delay_ticks", "steps"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    const Json spot = json_get(json, "spot");
    const Json cue = json_get(json, "cue");
    const Json steps = json_get(json, "steps");
    if (json_exists(spot)) {
        orders_add_point(orders, read_point(spot, room));
    }
    if (json_exists(cue)) {
        orders->cue = read_cue(cue, room);
    }
    orders->delay_ticks = json_int_or(json_get(json, "delay_ticks"), 0, 0, PLAN_TICK_LIMIT);
    if (json_exists(steps)) {
        json_list(steps, PLAN_STEP_CAPACITY, "steps");
    }
    for (Json step = json_first(steps); json_more(step); step = json_next(step)) {
        orders_insert(orders, orders->step_count, read_step(step, room));
    }
}

Plan plan_from_json(Json json, const Room *room)
{
    Plan plan = {0};
    FOR_EACH_HERO (seat) {
        const Json orders = json_get(json, HERO_NAMES[seat]);
        if (json_exists(orders)) {
            read_orders(orders, room, &plan.orders[seat]);
        }
    }
    return plan;
}

bool plan_load(Plan *plan, const char *path, const Room *room, Warnings *warnings, Error *err)
{
    static const char *const KEYS[] = {"format", "mage", "hunter", "warrior", "rogue"};
    JsonFile file;
    const Json root = json_load(&file, path, PLAN_FORMAT, warnings, err);
    json_object(root, KEYS, COUNT_OF(KEYS));
    *plan = plan_from_json(root, room);
    const bool loaded = json_close(&file);
    if (!loaded) {
        *plan = (Plan){0};
    }
    return loaded;
}

static int read_percent(Json json)
{
    return real_round(100 * json_real_or(json, 0, 0, 1));
}

static PeopleRates read_people(Json json)
{
    PeopleRates people = {.runs = json_int_or(json_get(json, "people_runs"), 0, 0, INT_MAX)};
    if (people.runs > 0) {
        const Json rates = json_get(json, "people");
        json_object(rates, SKILL_NAMES, SKILL_COUNT);
        for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
            people.percents[skill] = read_percent(json_get(rates, SKILL_NAMES[skill]));
        }
        people.practised_ticks =
            json_int_or(json_get(json, "practised_ticks"), 0, 0, INT_MAX / 256);
    }
    return people;
}

static void read_known_plan(Json json, const Room *room, KnownPlan *known)
{
    static const char *const KEYS[] = {
        "breach_ticks",    "deaths", "reliability", "people",  "people_runs",
        "practised_ticks", "mage",   "hunter",      "warrior", "rogue"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    known->breach_ticks = json_int_or(json_get(json, "breach_ticks"), 0, 0, INT_MAX);
    known->deaths = json_int_or(json_get(json, "deaths"), 0, 0, HERO_COUNT);
    known->reliability_percent = read_percent(json_get(json, "reliability"));
    known->people = read_people(json);
    known->plan = plan_from_json(json, room);
}

static HeroSet read_party(Json classes)
{
    HeroSet party = 0;
    if (json_list(classes, HERO_COUNT, "classes") == 0) {
        json_fail(classes, "expected at least one class");
    }
    for (Json name = json_first(classes); json_more(name); name = json_next(name)) {
        party |= hero_bit((HeroClass)json_choice(name, "class", HERO_NAMES, HERO_COUNT));
    }
    return party;
}

static void read_known_plans(Json root, const Room *room, KnownPlans *known)
{
    static const char *const KEYS[] = {"format", "classes", "fastest", "plans"};
    json_object(root, KEYS, COUNT_OF(KEYS));
    const Json classes = json_get(root, "classes");
    const Json fastest = json_get(root, "fastest");
    const Json plans = json_get(root, "plans");
    known->party = json_exists(classes) ? read_party(classes) : ALL_HEROES;
    if (json_list(plans, KNOWN_PLAN_CAPACITY, "plans") == 0) {
        json_fail(plans, "expected at least one plan");
    }
    for (Json plan = json_first(plans); json_more(plan); plan = json_next(plan)) {
        read_known_plan(plan, room, &known->plans[known->count++]);
    }
    if (json_exists(fastest)) {
        read_known_plan(fastest, room, &known->fastest);
    } else {
        known->fastest = known->plans[0];
    }
}

Path known_plans_path(const char *room_path)
{
    const size_t ending = text_ends_with(room_path, ".json") ? strlen(".json") : 0;
    Path path;
    text_format(path.text, sizeof path.text, "%.*s.plans", (int)(strlen(room_path) - ending),
                room_path);
    return path;
}

bool known_plans_load(KnownPlans *known, const char *path, const Room *room, Warnings *warnings,
                      Error *err)
{
    JsonFile file;
    *known = (KnownPlans){0};
    read_known_plans(json_load(&file, path, PLAN_FORMAT, warnings, err), room, known);
    const bool loaded = json_close(&file);
    if (!loaded) {
        *known = (KnownPlans){0};
    }
    return loaded;
}

static cJSON *cue_to_json(Cue cue)
{
    cJSON *json = cJSON_CreateObject();
    if (cue.kind == CUE_HERO_GOES) {
        cJSON_AddStringToObject(json, CUE_KEYS[cue.kind], HERO_NAMES[cue.who.index]);
    } else if (cue_names_an_enemy(cue.kind)) {
        cJSON_AddNumberToObject(json, CUE_KEYS[cue.kind], cue.who.index);
    } else {
        cJSON_AddTrueToObject(json, CUE_KEYS[cue.kind]);
    }
    return json;
}

static cJSON *step_to_json(const PlanStep *step)
{
    cJSON *json = cJSON_CreateObject();
    if (step->kind == PLAN_WAYPOINT) {
        cJSON_AddItemToObject(json, STEP_KEYS[KEY_TO], json_from_point(step->at));
    } else if (step->kind == PLAN_TARGET) {
        const StepKey key = step->target.kind == ACTOR_PROP ? KEY_PROP : KEY_ENEMY;
        cJSON_AddNumberToObject(json, STEP_KEYS[key], step->target.index);
    } else if (step->kind == PLAN_WAIT) {
        cJSON_AddNumberToObject(json, STEP_KEYS[KEY_WAIT], step->ticks);
    } else if (step->kind == PLAN_CUE) {
        cJSON_AddItemToObject(json, STEP_KEYS[KEY_CUE], cue_to_json(step->cue));
    } else {
        cJSON_AddTrueToObject(json, STEP_KEYS[KEY_RECOVER]);
    }
    return json;
}

/* On one line, where cJSON would spread it over dozens. */
static cJSON *orders_to_json(const Orders *orders)
{
    cJSON *json = cJSON_CreateObject();
    if (orders->has_spot) {
        cJSON_AddItemToObject(json, "spot", json_from_point(orders->spot));
    }
    if (orders->cue.kind != CUE_GO) {
        cJSON_AddItemToObject(json, "cue", cue_to_json(orders->cue));
    }
    cJSON_AddNumberToObject(json, "delay_ticks", orders->delay_ticks);
    cJSON *steps = cJSON_AddArrayToObject(json, "steps");
    for (int i = 0; i < orders->step_count; i++) {
        cJSON_AddItemToArray(steps, step_to_json(&orders->steps[i]));
    }
    char *text = cJSON_PrintUnformatted(json);
    cJSON *line = cJSON_CreateRaw(text);
    cJSON_free(text);
    cJSON_Delete(json);
    return line;
}

cJSON *plan_add_to_json(cJSON *json, const Plan *plan)
{
    FOR_EACH_HERO (seat) {
        if (!orders_are_empty(&plan->orders[seat])) {
            cJSON_AddItemToObject(json, HERO_NAMES[seat], orders_to_json(&plan->orders[seat]));
        }
    }
    return json;
}

bool plan_save(const Plan *plan, const char *path, Error *err)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "format", PLAN_FORMAT);
    return json_save(plan_add_to_json(root, plan), path, err);
}

void people_add_to_json(cJSON *json, const PeopleRates *people)
{
    if (people->runs == 0) {
        cJSON_AddNullToObject(json, "people");
        return;
    }
    cJSON *rates = cJSON_AddObjectToObject(json, "people");
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        cJSON_AddNumberToObject(rates, SKILL_NAMES[skill], people->percents[skill] / 100.0);
    }
    cJSON_AddNumberToObject(json, "people_runs", people->runs);
    cJSON_AddNumberToObject(json, "practised_ticks", people->practised_ticks);
}

cJSON *known_plan_to_json(const KnownPlan *known)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "breach_ticks", known->breach_ticks);
    cJSON_AddNumberToObject(json, "deaths", known->deaths);
    cJSON_AddNumberToObject(json, "reliability", known->reliability_percent / 100.0);
    if (known->people.runs > 0) {
        people_add_to_json(json, &known->people);
    }
    return plan_add_to_json(json, &known->plan);
}

bool known_plans_save(const KnownPlans *known, const char *path, Error *err)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "format", PLAN_FORMAT);
    cJSON_AddItemToObject(root, "classes", json_from_names(known->party, HERO_NAMES, HERO_COUNT));
    cJSON_AddItemToObject(root, "fastest", known_plan_to_json(&known->fastest));
    cJSON *plans = cJSON_AddArrayToObject(root, "plans");
    for (int i = 0; i < known->count; i++) {
        cJSON_AddItemToArray(plans, known_plan_to_json(&known->plans[i]));
    }
    return json_save(root, path, err);
}
