#include "bot/plan_file.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "content/json.h"

typedef enum { KEY_TO, KEY_ENEMY, KEY_PROP, KEY_WAIT, KEY_RECOVER, STEP_KEY_COUNT } StepKey;

static const char *const STEP_KEYS[STEP_KEY_COUNT] = {"to", "enemy", "prop", "wait", "recover"};

static Vec2 read_point(Json json, const Room *room)
{
    const Vec2 point = json_point(json);
    if (!vec2_within(point, room_confine(room, point, 0), 0)) {
        json_fail(json, "lies outside the room, which is %d by %d tiles", room->width,
                  room->height);
    }
    return plan_point(point);
}

static PlanStep read_target(Json json, ActorKind kind, int count)
{
    const int index = json_int(json, 0, INT_MAX);
    if (index >= count) {
        json_fail(json, "the room has only %d, numbered from 0", count);
    }
    return (PlanStep){PLAN_TARGET, .target = {kind, index}};
}

static PlanStep read_step(Json json, const Room *room)
{
    json_object(json, STEP_KEYS, STEP_KEY_COUNT);
    StepKey key = KEY_TO;
    int given = 0;
    for (StepKey each = 0; each < STEP_KEY_COUNT; each++) {
        if (json_exists(json_get(json, STEP_KEYS[each]))) {
            key = each;
            given++;
        }
    }
    if (given != 1) {
        json_fail(json, "expected exactly one of: to, enemy, prop, wait, recover");
    }
    const Json value = json_get(json, STEP_KEYS[key]);
    switch (key) {
    case KEY_TO:
        return (PlanStep){PLAN_WAYPOINT, .at = read_point(value, room)};
    case KEY_ENEMY:
        return read_target(value, ACTOR_ENEMY, room->enemy_count);
    case KEY_PROP:
        return read_target(value, ACTOR_PROP, room->prop_count);
    case KEY_WAIT:
        return (PlanStep){PLAN_WAIT, .ticks = json_int(value, 0, PLAN_TICK_LIMIT)};
    default:
        return (PlanStep){.kind = json_bool_or(value, true) ? PLAN_RECOVER : PLAN_WAIT};
    }
}

static void read_orders(Json json, const Room *room, Orders *orders)
{
    static const char *const KEYS[] = {"spot", "delay_ticks", "steps"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    const Json spot = json_get(json, "spot");
    const Json steps = json_get(json, "steps");
    if (json_exists(spot)) {
        orders_add_point(orders, read_point(spot, room));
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

static void read_known_plan(Json json, const Room *room, KnownPlan *known)
{
    static const char *const KEYS[] = {"breach_ticks", "deaths",  "reliability", "mage",
                                       "hunter",       "warrior", "rogue"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    known->breach_ticks = json_int(json_get(json, "breach_ticks"), 0, INT_MAX);
    known->deaths = json_int_or(json_get(json, "deaths"), 0, 0, HERO_COUNT);
    known->reliability_percent = real_round(100 * json_real(json_get(json, "reliability"), 0, 1));
    known->plan = plan_from_json(json, room);
}

static void read_known_plans(Json root, const Room *room, KnownPlans *known)
{
    static const char *const KEYS[] = {"format", "classes", "fastest", "plans"};
    json_object(root, KEYS, COUNT_OF(KEYS));
    const Json classes = json_get(root, "classes");
    const Json plans = json_get(root, "plans");
    if (json_list(classes, HERO_COUNT, "classes") == 0) {
        json_fail(classes, "expected at least one class");
    }
    for (Json name = json_first(classes); json_more(name); name = json_next(name)) {
        known->party |= hero_bit((HeroClass)json_choice(name, "class", HERO_NAMES, HERO_COUNT));
    }
    read_known_plan(json_get(root, "fastest"), room, &known->fastest);
    if (json_list(plans, KNOWN_PLAN_CAPACITY, "plans") == 0) {
        json_fail(plans, "expected at least one plan");
    }
    for (Json plan = json_first(plans); json_more(plan); plan = json_next(plan)) {
        read_known_plan(plan, room, &known->plans[known->count++]);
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

cJSON *known_plan_to_json(const KnownPlan *known)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "breach_ticks", known->breach_ticks);
    cJSON_AddNumberToObject(json, "deaths", known->deaths);
    cJSON_AddNumberToObject(json, "reliability", known->reliability_percent / 100.0);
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
