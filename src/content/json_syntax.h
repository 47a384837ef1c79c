/* JSON text to cJSON trees, in bounded memory. A tree takes up to forty times its text, so a limit
 * on bytes is not enough. Only json.c uses this. */
#ifndef CONTENT_JSON_SYNTAX_H
#define CONTENT_JSON_SYNTAX_H

#include <cjson/cJSON.h>

#include "content/source.h"

enum { JSON_VALUE_LIMIT = 1 << 19 }; /* in one tree: as many as fit in 1 MiB */

typedef enum {
    SYNTAX_SOUND,
    SYNTAX_BROKEN,
    SYNTAX_COMMA_ENDS_OBJECT,
    SYNTAX_COMMA_ENDS_LIST,
    SYNTAX_TOO_MANY_VALUES,
} SyntaxFault;

typedef struct {
    const char *start, *end;
    const char *at; /* after a fault, its place */
    SyntaxFault fault;
} JsonCursor;

/* Borrows the text. */
JsonCursor syntax_cursor(const Source *source);

/* The whole text, for the caller to delete, or NULL. With `defers_lists`, each list directly in the
 * outermost object is checked but left empty. */
cJSON *syntax_parse(JsonCursor *cursor, bool defers_lists);

bool syntax_is_deferred(const cJSON *node);
/* The items of a deferred list, each for the caller to delete; NULL after the last. */
cJSON *syntax_first_item(JsonCursor *cursor, const cJSON *list);
cJSON *syntax_next_item(JsonCursor *cursor);

#endif
