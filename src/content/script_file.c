#include "content/script.h"

#include <limits.h>

#include "base/text.h"
#include "content/json.h"
#include "sim/rules.h"

/* The buttons come first, in the order of their enum. */
static const char *const STEP_KEYS[] = {"attack", "heavy", "guard", "ping", "countdown", "reset",
                                        "swap",   "use",   "ticks", "move", "aim"};

static void read_step(Json json, Track *track, Command *command)
{
    const Json move = json_get(json, "move");
    const Json aim = json_get(json, "aim");
    json_object(json, STEP_KEYS, COUNT_OF(STEP_KEYS));
    const int ticks = json_int(json_get(json, "ticks"), 0, SCRIPT_TICK_LIMIT);
    if (ticks > SCRIPT_TICK_LIMIT - track_length(track)) {
        json_fail(json, "runs past the limit of %d ticks", SCRIPT_TICK_LIMIT);
    }
    command_set_move(command, json_exists(move) ? json_point(move) : vec2(0, 0));
    if (cJSON_IsFalse(aim.node)) {
        command->aim_x = command->aim_y = 0;
    } else if (json_exists(aim)) {
        command_set_aim(command, json_point(aim));
    }
    command->buttons = 0;
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        if (json_bool_or(json_get(json, STEP_KEYS[button]), false)) {
            command->buttons |= button_bit(button);
        }
    }
    track_append(track, command, ticks);
}

/* A list under any other key is a hero that the author expects to be in the room. */
static void refuse_unknown_classes(Json root)
{
    for (const cJSON *node = json_exists(root) ? root.node->child : NULL; node != NULL;
         node = node->next) {
        if (cJSON_IsArray(node) && text_find(node->string, HERO_NAMES, HERO_COUNT) < 0) {
            json_fail(json_get(root, node->string),
                      "unknown class; expected one of: mage, hunter, warrior, rogue");
            return;
        }
    }
}

bool script_parse(Script *script, const Source *source, Warnings *warnings, Error *err)
{
    static const char *const KEYS[] = {"format", "mage", "hunter", "warrior", "rogue"};
    JsonFile file;
    const Json root = json_open_long(&file, source, SCRIPT_FORMAT, warnings, err);
    refuse_unknown_classes(root);
    json_object(root, KEYS, COUNT_OF(KEYS));
    *script = (Script){0};
    FOR_EACH_HERO (seat) {
        const Json steps = json_get(root, HERO_NAMES[seat]);
        if (json_exists(steps)) {
            script->party |= hero_bit(seat);
            json_list(steps, INT_MAX, "steps");
        }
        Command command = {0};
        for (Json step = json_first(steps); json_more(step); step = json_next(step)) {
            read_step(step, &script->tracks[seat], &command);
        }
    }
    if (!json_close(&file)) {
        script_free(script);
        return false;
    }
    return true;
}

bool script_load(Script *script, const char *path, Warnings *warnings, Error *err)
{
    Source source = {0};
    *script = (Script){0};
    const bool loaded = source_load(&source, path, SCRIPT_SIZE_LIMIT, err) &&
                        script_parse(script, &source, warnings, err);
    source_free(&source);
    return loaded;
}

static cJSON *step_to_json(const ScriptStep *step, const ScriptStep *before)
{
    const Command *command = &step->command;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "ticks", step->last_tick - before->last_tick);
    if (command->move_x != 0 || command->move_y != 0) {
        cJSON_AddItemToObject(json, "move", json_from_point(command_move(command)));
    }
    if (command->aim_x != before->command.aim_x || command->aim_y != before->command.aim_y) {
        cJSON_AddItemToObject(json, "aim",
                              command_has_aim(command) ? json_from_point(command_aim(command))
                                                       : cJSON_CreateFalse());
    }
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        if (button_in(command->buttons, button)) {
            cJSON_AddTrueToObject(json, STEP_KEYS[button]);
        }
    }
    return json;
}

/* Puts each step on a line of its own, where cJSON would spread it over six. */
static cJSON *track_to_json(const Track *track)
{
    static const ScriptStep START = {0};
    cJSON *steps = cJSON_CreateArray();
    for (int i = 0; i < track->count; i++) {
        cJSON *step = step_to_json(&track->steps[i], i > 0 ? &track->steps[i - 1] : &START);
        char line[256] = "\n\t\t";
        cJSON_PrintPreallocated(step, line + 3, sizeof line - 3, false);
        cJSON_AddItemToArray(steps, cJSON_CreateRaw(line));
        cJSON_Delete(step);
    }
    return steps;
}

bool script_save(const Script *script, const char *path, Error *err)
{
    cJSON *root = json_create(SCRIPT_FORMAT);
    FOR_EACH_HERO_IN (seat, script->party) {
        cJSON_AddItemToObject(root, HERO_NAMES[seat], track_to_json(&script->tracks[seat]));
    }
    return json_save(root, path, err);
}
