#include "content/json_syntax.h"

#include <string.h>

static const char BOM[] = "\xef\xbb\xbf";

JsonCursor syntax_cursor(const Source *source)
{
    const bool marked = strncmp(source->text, BOM, strlen(BOM)) == 0;
    const char *start = source->text + (marked ? strlen(BOM) : 0);
    return (JsonCursor){start, source->text + source->size, .at = start};
}

static char peek(JsonCursor *cursor)
{
    while (cursor->at < cursor->end && (unsigned char)*cursor->at <= ' ') {
        cursor->at++;
    }
    return *cursor->at;
}

static bool take(JsonCursor *cursor, char mark)
{
    const bool found = cursor->fault == SYNTAX_SOUND && peek(cursor) == mark;
    cursor->at += found;
    return found;
}

static bool demand(JsonCursor *cursor, bool holds)
{
    if (!holds && cursor->fault == SYNTAX_SOUND) {
        cursor->fault = SYNTAX_BROKEN;
    }
    return cursor->fault == SYNTAX_SOUND;
}

/* Spends the budget on the values within the next one. Returns the mark at which it ran out, or the
 * end of the text. */
static const char *count_values(const JsonCursor *cursor, int *budget)
{
    const char *at = cursor->at;
    int depth = 0;
    bool quoted = false;
    do {
        const bool opens = !quoted && (*at == '[' || *at == '{');
        if ((opens || (!quoted && *at == ',')) && --*budget < 0) {
            return at;
        }
        depth += opens - (!quoted && (*at == ']' || *at == '}'));
        quoted = quoted != (*at == '"');
        at += quoted && *at == '\\' ? 2 : 1;
    } while (depth > 0 && at < cursor->end);
    return cursor->end;
}

static cJSON *parse_value(JsonCursor *cursor, int *budget)
{
    /* cJSON would pass over a BOM here, and so reach values that were not counted. */
    if (!demand(cursor, peek(cursor) != BOM[0])) {
        return NULL;
    }
    const char *last = count_values(cursor, budget);
    cJSON *value =
        cJSON_ParseWithLengthOpts(cursor->at, (size_t)(last - cursor->at) + 1, &cursor->at, false);
    if (value == NULL) {
        cursor->fault = *budget < 0 && cursor->at == last ? SYNTAX_TOO_MANY_VALUES : SYNTAX_BROKEN;
    }
    return value;
}

static cJSON *parse_item(JsonCursor *cursor)
{
    return parse_value(cursor, &(int){JSON_VALUE_LIMIT});
}

bool syntax_is_deferred(const cJSON *node)
{
    return cJSON_IsArray(node) && node->valueint > 0;
}

cJSON *syntax_first_item(JsonCursor *cursor, const cJSON *list)
{
    cursor->at = cursor->start + list->valueint;
    return take(cursor, ']') ? NULL : parse_item(cursor);
}

cJSON *syntax_next_item(JsonCursor *cursor)
{
    return take(cursor, ']') || !demand(cursor, take(cursor, ',')) ? NULL : parse_item(cursor);
}

static cJSON *defer_list(JsonCursor *cursor)
{
    cJSON *list = cJSON_CreateArray();
    list->valueint = (int)(cursor->at - cursor->start);
    for (cJSON *item = syntax_first_item(cursor, list); item != NULL;
         item = syntax_next_item(cursor)) {
        cJSON_Delete(item);
    }
    return list;
}

static void parse_member(JsonCursor *cursor, cJSON *object, int *budget)
{
    if (--*budget < 0) {
        cursor->fault = SYNTAX_TOO_MANY_VALUES;
    }
    cJSON *key = demand(cursor, peek(cursor) == '"') ? parse_value(cursor, budget) : NULL;
    if (key != NULL && demand(cursor, take(cursor, ':'))) {
        cJSON_AddItemToObject(object, key->valuestring,
                              take(cursor, '[') ? defer_list(cursor) : parse_value(cursor, budget));
    }
    cJSON_Delete(key);
}

static cJSON *parse_outline(JsonCursor *cursor, int *budget)
{
    cJSON *object = cJSON_CreateObject();
    if (!take(cursor, '}')) {
        do {
            parse_member(cursor, object, budget);
        } while (take(cursor, ','));
        demand(cursor, take(cursor, '}'));
    }
    return object;
}

/* cJSON stops at or after such a comma, and does not say why. */
static void blame_last_comma(JsonCursor *cursor)
{
    bool quoted = false;
    for (const char *at = cursor->start; at <= cursor->at && at < cursor->end; at++) {
        if (!quoted && *at == ',') {
            const char next = peek(&(JsonCursor){.at = at + 1, .end = cursor->end});
            if (next == '}' || next == ']') {
                cursor->at = at;
                cursor->fault = next == '}' ? SYNTAX_COMMA_ENDS_OBJECT : SYNTAX_COMMA_ENDS_LIST;
            }
        }
        quoted = quoted != (*at == '"');
        at += quoted && *at == '\\';
    }
}

cJSON *syntax_parse(JsonCursor *cursor, bool defers_lists)
{
    int budget = JSON_VALUE_LIMIT;
    cJSON *tree = defers_lists && take(cursor, '{') ? parse_outline(cursor, &budget)
                                                    : parse_value(cursor, &budget);
    if (cursor->fault != SYNTAX_SOUND || !demand(cursor, peek(cursor) == '\0')) {
        blame_last_comma(cursor);
        cJSON_Delete(tree);
        return NULL;
    }
    return tree;
}
