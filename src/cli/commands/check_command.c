#include <limits.h>

#include "cli/commands.h"
#include "cli/common.h"
#include "content/room_set.h"

static cJSON *result_to_json(const char *path, const Error *err, const Warnings *warnings)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "file", path);
    cJSON_AddBoolToObject(json, "valid", err == NULL);
    if (err != NULL) {
        cJSON_AddStringToObject(json, "error", err->text);
    }
    cJSON *list = cJSON_AddArrayToObject(json, "warnings");
    for (int i = 0; i < int_min(warnings->count, WARNING_CAPACITY); i++) {
        cJSON_AddItemToArray(list, cJSON_CreateString(warnings->items[i].text));
    }
    return json;
}

/* Adds the result to `results`, or prints it if that is NULL. */
static bool check_one(const char *path, const Rules *rules, cJSON *results)
{
    Warnings warnings = {0};
    Error err;
    RoomSet *set = room_set_load(path, rules, &warnings, &err);
    const bool valid = set != NULL;
    room_set_destroy(set);

    cli_print_warnings(&warnings);
    if (!valid) {
        fprintf(stderr, "error: %s\n", err.text);
    }
    if (results != NULL) {
        cJSON_AddItemToArray(results, result_to_json(path, valid ? NULL : &err, &warnings));
    } else if (valid) {
        printf("%s: ok\n", path);
    }
    return valid;
}

static Status run_check(const Arguments *arguments)
{
    Error err;
    Rulebook *book = cli_load_rules(&err);
    if (book == NULL) {
        return cli_fail(arguments, &err);
    }
    cJSON *results = argument_given(arguments, "--json") ? cJSON_CreateArray() : NULL;
    bool all_valid = true;
    for (int i = 0; i < arguments->operand_count; i++) {
        all_valid = check_one(arguments->operands[i], &book->rules, results) && all_valid;
    }
    if (results != NULL) {
        cli_print_json(results);
    }
    rulebook_destroy(book);
    return all_valid ? STATUS_DONE : STATUS_NO;
}

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .operands = "ROOM...",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .summary = "Validates room files, or folders of them.",
    .run = run_check,
    .options = {JSON_OPTION},
};
