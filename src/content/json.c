#include "content/json.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

PRINTF_LIKE(2, 0)
static Error message_at(const Json *json, const char *format, va_list arguments)
{
    Error message;
    vsnprintf(message.text, sizeof message.text, format, arguments);
    if (json->place[0] != '\0') {
        error_wrap(&message, "%s", json->place);
    }
    text_mend(message.text);
    error_wrap(&message, "%s", json->file->name);
    return message;
}

void json_fail(Json json, const char *format, ...)
{
    if (!json.file->failed) {
        va_list arguments;
        va_start(arguments, format);
        *json.file->err = message_at(&json, format, arguments);
        va_end(arguments);
        json.file->failed = true;
    }
}

void json_warn(Json json, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Error warning = message_at(&json, format, arguments);
    va_end(arguments);
    warnings_add(json.file->warnings, &warning);
}

#define ENCODING_ADVICE "not UTF-8: save the file again, with UTF-8 as its encoding"

/* Columns count characters, as an editor's do. */
static Json place_in_text(JsonFile *file, const char *place)
{
    int line = 1;
    int column = 1;
    for (const char *at = file->cursor.start; at < place;
         at += *at == '\0' ? 1 : text_character(at).size) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + 1;
    }
    Json json = {.file = file};
    text_format(json.place, sizeof json.place, "line %d, column %d", line, column);
    return json;
}

static void fail_to_parse(JsonFile *file)
{
    const JsonCursor *cursor = &file->cursor;
    const Json place = place_in_text(file, cursor->at);
    if (cursor->fault == SYNTAX_TOO_MANY_VALUES) {
        json_fail(place, "over the limit of %d values", JSON_VALUE_LIMIT);
    } else if (cursor->fault != SYNTAX_BROKEN) {
        json_fail(place, "not valid JSON: a comma before the closing %s; remove it",
                  cursor->fault == SYNTAX_COMMA_ENDS_LIST ? "bracket" : "brace");
    } else if (cursor->at >= cursor->end) {
        json_fail(place, "not valid JSON: the file ends too soon");
    } else if (text_character(cursor->at).is_stray) {
        json_fail(place, ENCODING_ADVICE);
    } else {
        json_fail(place, "not valid JSON (it must be UTF-8, with no comments)");
    }
}

static void check_encoding(JsonFile *file)
{
    const char *stray = file->cursor.start + text_sound_length(file->cursor.start);
    if (*stray != '\0') {
        json_warn(place_in_text(file, stray), ENCODING_ADVICE);
    }
}

static Json parse(JsonFile *file, const Source *source, int newest_format, bool defers_lists)
{
    file->cursor = syntax_cursor(source);
    file->tree = syntax_parse(&file->cursor, defers_lists);
    const Json root = {.file = file, .node = file->tree};
    if (file->warnings != NULL && file->tree != NULL) {
        check_encoding(file);
    }
    if (file->tree == NULL) {
        fail_to_parse(file);
    } else if (!cJSON_IsObject(file->tree)) {
        json_fail(root, "expected an object in { }");
    }
    const Json format = json_get(root, "format");
    file->format = json_int(format, 1, INT_MAX);
    if (file->format > newest_format) {
        json_fail(format, "%d is newer than this version of the game reads (up to %d); update it",
                  file->format, newest_format);
    }
    return root;
}

Json json_open(JsonFile *file, const Source *source, int newest_format, Warnings *warnings,
               Error *err)
{
    *file = (JsonFile){.name = source->name, .err = err, .warnings = warnings};
    return parse(file, source, newest_format, false);
}

Json json_open_long(JsonFile *file, const Source *source, int newest_format, Warnings *warnings,
                    Error *err)
{
    *file = (JsonFile){.name = source->name, .err = err, .warnings = warnings};
    return parse(file, source, newest_format, true);
}

Json json_load(JsonFile *file, const char *path, int newest_format, Warnings *warnings, Error *err)
{
    Source source = {0};
    *file = (JsonFile){.name = path, .err = err, .warnings = warnings};
    file->failed = !source_load(&source, path, STORED_SIZE_LIMIT, err);
    const Json root =
        file->failed ? (Json){.file = file} : parse(file, &source, newest_format, false);
    source_free(&source);
    return root;
}

Json json_load_if_any(JsonFile *file, const char *path, int newest_format, Warnings *warnings,
                      Error *err)
{
    *file = (JsonFile){.name = path, .err = err};
    return file_exists(path) ? json_load(file, path, newest_format, warnings, err)
                             : (Json){.file = file};
}

bool json_close(JsonFile *file)
{
    cJSON_Delete(file->tree);
    cJSON_Delete(file->item);
    file->tree = file->item = NULL;
    return !file->failed;
}

bool json_exists(Json json)
{
    return !json.file->failed && json.node != NULL && !cJSON_IsNull(json.node);
}

static bool expect(Json json, bool fits, const char *wanted)
{
    if (!fits) {
        json_fail(json, "%sexpected %s", json.node == NULL ? "missing: " : "", wanted);
    }
    return !json.file->failed && json.node != NULL;
}

/* A long script asks for millions, so a place that fits is put together without formatting. */
static Json member(Json object, const char *key, const cJSON *node)
{
    Json child = object;
    child.node = node;
    child.index = 0;
    size_t used = strlen(child.place);
    if (used > 0 && used + 1 < sizeof child.place) {
        child.place[used++] = '.';
    }
    if (used + strlen(key) < sizeof child.place) {
        memcpy(child.place + used, key, strlen(key) + 1);
    } else {
        text_copy(child.place + used, sizeof child.place - used, key);
    }
    return child;
}

static const cJSON *find_member(const cJSON *object, const char *key)
{
    const cJSON *node = cJSON_IsObject(object) ? object->child : NULL;
    while (node != NULL && !text_same(node->string, key)) {
        node = node->next;
    }
    return node;
}

Json json_get(Json object, const char *key)
{
    return member(object, key, find_member(object.node, key));
}

void json_object(Json json, const char *const *keys, int count)
{
    if (!expect(json, cJSON_IsObject(json.node), "an object in { }")) {
        return;
    }
    for (const cJSON *node = json.node->child; node != NULL && !json.file->failed;
         node = node->next) {
        if (text_find(node->string, keys, count) < 0) {
            json_warn(member(json, node->string, node), "unknown key, ignored");
        } else if (find_member(json.node, node->string) != node) {
            json_fail(member(json, node->string, node), "given twice");
        }
    }
}

int json_list(Json json, int limit, const char *plural)
{
    if (!expect(json, cJSON_IsArray(json.node), "a list in [ ]")) {
        return 0;
    }
    const int count = cJSON_GetArraySize(json.node);
    if (count > limit) {
        json_fail(json, "%d %s, over the limit of %d", count, plural, limit);
        return 0;
    }
    return count;
}

int json_list_or_none(Json json, int limit, const char *plural)
{
    return json_exists(json) ? json_list(json, limit, plural) : 0;
}

static const cJSON *hold_item(JsonFile *file, cJSON *item)
{
    cJSON_Delete(file->item);
    file->item = item;
    return item;
}

Json json_first(Json list)
{
    Json item = {.file = list.file, .node = cJSON_IsArray(list.node) ? list.node->child : NULL};
    if (syntax_is_deferred(list.node)) {
        item.node = hold_item(list.file, syntax_first_item(&list.file->cursor, list.node));
    }
    text_format(item.place, sizeof item.place, "%s[0]", list.place);
    return item;
}

bool json_more(Json item)
{
    return !item.file->failed && item.node != NULL;
}

Json json_next(Json item)
{
    char *bracket = strrchr(item.place, '[');
    item.node = item.node == item.file->item
                    ? hold_item(item.file, syntax_next_item(&item.file->cursor))
                    : item.node->next;
    item.index++;
    if (bracket != NULL) {
        text_format(bracket, sizeof item.place - (size_t)(bracket - item.place), "[%d]",
                    item.index);
    }
    return item;
}

double json_real(Json json, double min, double max)
{
    if (!expect(json, cJSON_IsNumber(json.node), "a number")) {
        return min;
    }
    const double value = json.node->valuedouble;
    if (!(value >= min && value <= max)) {
        json_fail(json, "%.10g is outside the limits of %.10g to %.10g", value, min, max);
        return min;
    }
    return value;
}

double json_real_or(Json json, double fallback, double min, double max)
{
    return json_exists(json) ? json_real(json, min, max) : fallback;
}

int json_int(Json json, int min, int max)
{
    const double value = json_real(json, min, max);
    if (value != (int)value) {
        json_fail(json, "expected a whole number, not %.10g", value);
    }
    return (int)value;
}

int json_int_or(Json json, int fallback, int min, int max)
{
    return json_exists(json) ? json_int(json, min, max) : fallback;
}

bool json_bool_or(Json json, bool fallback)
{
    return json_exists(json) && expect(json, cJSON_IsBool(json.node), "true or false")
               ? cJSON_IsTrue(json.node)
               : fallback;
}

int64_t json_date(Json json)
{
    return (int64_t)json_real(json, 0, (double)JSON_LAST_DATE);
}

Vec2 json_point(Json json)
{
    const bool is_pair = cJSON_IsArray(json.node) && cJSON_GetArraySize(json.node) == 2;
    if (!expect(json, is_pair, "two numbers, as [x, y]")) {
        return vec2(0, 0);
    }
    const Json first = json_first(json);
    const double x = json_real(first, -1e6, 1e6);
    return vec2(x, json_real(json_next(first), -1e6, 1e6));
}

const char *json_string(Json json)
{
    return expect(json, cJSON_IsString(json.node), "text in quotes") ? json.node->valuestring : "";
}

void json_text(Json json, char *buffer, size_t size)
{
    if (!text_copy(buffer, size, json_string(json))) {
        json_fail(json, "longer than the limit of %d bytes", (int)size - 1);
    }
}

int json_choice(Json json, const char *what, const char *const *names, int count)
{
    const char *name = json_string(json);
    const int index = text_find(name, names, count);
    if (index < 0) {
        char choices[ERROR_TEXT_SIZE / 2] = "";
        for (int i = 0; i < count; i++) {
            text_append(choices, sizeof choices, i > 0 ? ", " : "");
            text_append(choices, sizeof choices, names[i]);
        }
        json_fail(json, "unknown %s \"%.40s\"; expected one of: %s", what, name, choices);
    }
    return int_max(index, 0);
}

int json_choice_or(Json json, int fallback, const char *what, const char *const *names, int count)
{
    return json_exists(json) ? json_choice(json, what, names, count) : fallback;
}

unsigned json_choices(Json list, const char *what, const char *plural, const char *const *names,
                      int count)
{
    unsigned bits = 0;
    json_list(list, count, plural);
    for (Json item = json_first(list); json_more(item); item = json_next(item)) {
        bits |= 1U << json_choice(item, what, names, count);
    }
    return bits;
}

cJSON *json_create(int format)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "format", format);
    return root;
}

cJSON *json_append_object(cJSON *list)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(list, object);
    return object;
}

void json_set(cJSON *object, const char *key, cJSON *value)
{
    cJSON_DeleteItemFromObject(object, key);
    cJSON_AddItemToObject(object, key, value);
}

cJSON *json_from_point(Vec2 point)
{
    return cJSON_CreateDoubleArray((const double[]){point.x, point.y}, 2);
}

cJSON *json_from_names(unsigned bits, const char *const *names, int count)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        if ((bits & 1U << i) != 0) {
            cJSON_AddItemToArray(list, cJSON_CreateString(names[i]));
        }
    }
    return list;
}

bool json_save(cJSON *tree, const char *path, Error *err)
{
    char *text = cJSON_Print(tree);
    const size_t length = strlen(text);
    text[length] = '\n';
    const bool saved = file_write(path, text, length + 1, err);
    cJSON_free(text);
    cJSON_Delete(tree);
    return saved;
}
