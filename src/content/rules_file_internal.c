#include "content/rules_file_internal.h"

#include <string.h>

#include "base/text.h"

int rules_read_ticks_or(Json object, const char *key, int fallback)
{
    return json_int_or(json_get(object, key), fallback, 0, LONGEST_TICKS);
}

int rules_read_ticks(Json object, const char *key)
{
    return json_int(json_get(object, key), 0, LONGEST_TICKS);
}

/* Names become file names of sprites and sounds, and may come from another player's machine. */
void rules_read_name(Json json, char name[NAME_SIZE])
{
    json_text(json, name, NAME_SIZE);
    for (char *letter = name; *letter != '\0'; letter++) {
        *letter = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
    }
    if (name[0] == '\0' || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")] != '\0') {
        json_fail(json, "a name is made of the letters a to z, digits and _");
    }
}

void rules_read_own_name(Json list, Json item, char name[NAME_SIZE])
{
    rules_read_name(json_get(item, "name"), name);
    for (Json other = json_first(list); json_more(other) && other.index < item.index;
         other = json_next(other)) {
        if (text_same(json_string(json_get(other, "name")), name)) {
            json_fail(json_get(item, "name"), "\"%s\" is taken by %s", name, other.place);
        }
    }
}

int rules_read_weapon_name(Json json, const Rules *rules)
{
    const char *names[WEAPON_CAPACITY] = {0};
    for (int i = 0; i < rules->weapon_count; i++) {
        names[i] = rules->weapons[i].name;
    }
    return json_choice(json, "weapon", names, rules->weapon_count);
}

Json rules_read_only_list(Json root, const char *key, int limit)
{
    json_object(root, (const char *const[]){"format", key}, 2);
    json_list(json_get(root, key), limit, key);
    return json_get(root, key);
}

bool rules_read_flag(Json object, const char *key)
{
    return json_bool_or(json_get(object, key), false);
}

double rules_read_amount(Json object, const char *key, double max)
{
    return json_real_or(json_get(object, key), 0, 0, max);
}
