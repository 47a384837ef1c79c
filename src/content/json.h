/* Checked reading of JSON files.
 *
 * The first fault sticks, with the file, the place and the cause, and later reads return harmless
 * values: so a reader is written straight through, and asks json_close how it went. Keys match in
 * any letter case. A missing value is a fault unless json_exists or an `_or` call allows it. */
#ifndef CONTENT_JSON_H
#define CONTENT_JSON_H

#include <stdint.h>

#include "base/maths.h"
#include "content/json_syntax.h"

enum { JSON_PLACE_SIZE = 96, STORED_SIZE_LIMIT = 1 << 20 };

#define JSON_LAST_DATE INT64_C(30000000000) /* within the years that every C library can print */

typedef struct {
    const char *name;
    cJSON *tree;
    int format;
    bool failed;
    Error *err;
    Warnings *warnings;
    JsonCursor cursor;
    cJSON *item; /* the present one of a long list */
} JsonFile;

/* A place in a file, such as `enemies[2].at`, and the value there if there is one. */
typedef struct {
    JsonFile *file;
    const cJSON *node;
    int index; /* within its list */
    char place[JSON_PLACE_SIZE];
} Json;

/* Parses an object whose "format" is 1..newest_format. Always call json_close, which returns
 * whether there was no fault. */
Json json_open(JsonFile *file, const Source *source, int newest_format, Warnings *warnings,
               Error *err);
/* The same for a file whose outermost lists may be of any length. Their items are parsed as they
 * are walked, one list at a time, and json_list counts none. The source must last until json_close.
 */
Json json_open_long(JsonFile *file, const Source *source, int newest_format, Warnings *warnings,
                    Error *err);
/* The same for a file that the game stores, of at most STORED_SIZE_LIMIT bytes. Borrows `path`. */
Json json_load(JsonFile *file, const char *path, int newest_format, Warnings *warnings, Error *err);
/* A missing file is no fault here: json_exists is false for its root. */
Json json_load_if_any(JsonFile *file, const char *path, int newest_format, Warnings *warnings,
                      Error *err);
bool json_close(JsonFile *file);

void json_fail(Json json, const char *format, ...) PRINTF_LIKE(2, 3);
void json_warn(Json json, const char *format, ...) PRINTF_LIKE(2, 3);

/* False for a missing value or null, and after any fault. */
bool json_exists(Json json);

/* Expects an object with no key twice, and warns of keys that are not among `keys`. */
void json_object(Json json, const char *const *keys, int count);
Json json_get(Json object, const char *key);

/* Expects a list of at most `limit` things called `plural`, and returns its length. Walk it with
 * `for (Json item = json_first(list); json_more(item); item = json_next(item))`. */
int json_list(Json json, int limit, const char *plural);
int json_list_or_none(Json json, int limit, const char *plural);
Json json_first(Json list);
bool json_more(Json item);
Json json_next(Json item);

int json_int(Json json, int min, int max);
int json_int_or(Json json, int fallback, int min, int max);
double json_real(Json json, double min, double max);
double json_real_or(Json json, double fallback, double min, double max);
bool json_bool_or(Json json, bool fallback);
int64_t json_date(Json json);       /* seconds since 1970 */
Vec2 json_point(Json json);         /* [x, y], each within a million */
const char *json_string(Json json); /* lasts until json_close */
void json_text(Json json, char *buffer, size_t size);

/* The index of the value among `names`, in any letter case. `what` is their noun. */
int json_choice(Json json, const char *what, const char *const *names, int count);
int json_choice_or(Json json, int fallback, const char *what, const char *const *names, int count);
/* A list of such values, as a bit for each. `plural` is as for json_list. */
unsigned json_choices(Json list, const char *what, const char *plural, const char *const *names,
                      int count);

/* For writing. */
/* An object with its "format", for json_save. */
cJSON *json_create(int format);
/* Returns a new object at the end of the list. */
cJSON *json_append_object(cJSON *list);
/* Takes over the value, and puts it last in place of any with that key. */
void json_set(cJSON *object, const char *key, cJSON *value);
cJSON *json_from_point(Vec2 point);
/* A list of those `names` whose bit is set. */
cJSON *json_from_names(unsigned bits, const char *const *names, int count);
/* Frees the tree. */
bool json_save(cJSON *tree, const char *path, Error *err);

#endif
