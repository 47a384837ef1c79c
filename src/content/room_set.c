#include "content/room_set.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "content/tiled_map.h"

RoomSet *room_set_create(const char *id)
{
    RoomSet *set = NEW(RoomSet, 1);
    text_copy(set->id, sizeof set->id, id);
    text_copy(set->name, sizeof set->name, id + strspn(id, "0123456789-_ "));
    for (char *letter = set->name; *letter != '\0'; letter++) {
        if (*letter == '-' || *letter == '_') {
            *letter = ' ';
        } else if ((letter == set->name || letter[-1] == ' ') && *letter >= 'a' && *letter <= 'z') {
            *letter = (char)(*letter - 'a' + 'A');
        }
    }
    return set;
}

void room_set_clear(RoomSet *set)
{
    for (; set != NULL && set->count > 0; set->count--) {
        room_destroy(set->rooms[set->count - 1]);
        source_free(&set->sources[set->count - 1]);
    }
}

void room_set_destroy(RoomSet *set)
{
    room_set_clear(set);
    free(set);
}

bool room_set_add(RoomSet *set, const Source *source, const Rules *rules, Warnings *warnings,
                  Error *err)
{
    if (set->count == SET_ROOM_CAPACITY) {
        return error_set(err, "%s: over the limit of %d rooms in a set", source->name,
                         SET_ROOM_CAPACITY);
    }
    Room *room = room_parse(source, rules, warnings, err);
    if (room != NULL) {
        set->rooms[set->count] = room;
        set->sources[set->count] = source_from(source->name, source->text, source->size);
        set->sources[set->count++].is_a_file = source->is_a_file;
    }
    return room != NULL;
}

RoomSet *room_set_of_json(const char *id, const char *name, cJSON *room, const Rules *rules,
                          Error *err)
{
    char *text = cJSON_PrintUnformatted(room);
    Source source = source_from(name, text, strlen(text));
    RoomSet *set = room_set_create(id);
    if (!room_set_add(set, &source, rules, NULL, err)) {
        room_set_destroy(set);
        set = NULL;
    }
    source_free(&source);
    cJSON_free(text);
    cJSON_Delete(room);
    return set;
}

static bool add_file(RoomSet *set, const char *path, const Rules *rules, Warnings *warnings,
                     Error *err)
{
    Source source = {0};
    const bool added = source_load(&source, path, ROOM_SIZE_LIMIT, err) &&
                       room_set_add(set, &source, rules, warnings, err);
    source_free(&source);
    return added;
}

bool room_set_takes(const char *path)
{
    return text_ends_with(path, ".json") && !text_ends_with(path, ".script.json");
}

bool room_set_may_load(const char *path)
{
    return room_set_takes(path) || tiled_map_is_named(path) || folder_exists(path);
}

static bool add_folder(RoomSet *set, const char *path, const Rules *rules, Warnings *warnings,
                       Error *err)
{
    Listing listing;
    Error why_empty;
    error_set(&why_empty, "%s: holds no .json room", path);
    bool added = folder_list(path, &listing, err);
    for (int i = 0; added && i < listing.count; i++) {
        const char *file = listing.paths[i].text;
        if (room_set_takes(file)) {
            added = add_file(set, file, rules, warnings, err);
        } else if (tiled_map_is_named(file) && tiled_map_explain_file(file, &why_empty)) {
            warnings_add(warnings, &why_empty);
        }
    }
    listing_free(&listing);
    return added && (set->count > 0 || error_set(err, "%s", why_empty.text));
}

RoomSet *room_set_load(const char *path, const Rules *rules, Warnings *warnings, Error *err)
{
    const Path trimmed = path_trim(path);
    RoomSet *set = room_set_create(path_name(trimmed.text));
    const bool is_folder = folder_exists(path);
    if (!(is_folder ? add_folder : add_file)(set, trimmed.text, rules, warnings, err)) {
        room_set_destroy(set);
        return NULL;
    }
    if (!is_folder) {
        text_copy(set->name, sizeof set->name, set->rooms[0]->name);
    }
    return set;
}

RoomSet *room_set_reread(const RoomSet *set, int room, const Rules *rules, Warnings *warnings,
                         Error *err)
{
    RoomSet *copy = room_set_create(set->id);
    for (int i = 0; i < set->count; i++) {
        if (!(i == room ? add_file(copy, set->sources[i].name, rules, warnings, err)
                        : room_set_add(copy, &set->sources[i], rules, NULL, err))) {
            room_set_destroy(copy);
            return NULL;
        }
    }
    const bool is_lone_file = strcmp(set->id, path_name(set->sources[0].name)) == 0;
    text_copy(copy->name, sizeof copy->name, is_lone_file ? copy->rooms[0]->name : set->name);
    return copy;
}
