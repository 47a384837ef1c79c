/* Rooms that are played in a row, between two checkpoints. */
#ifndef CONTENT_ROOM_SET_H
#define CONTENT_ROOM_SET_H

#include "content/json.h"
#include "content/room_file.h"

enum { SET_ROOM_CAPACITY = 16 };

typedef struct {
    char id[ROOM_NAME_SIZE];   /* the folder's or the lone file's name: "01-gatehouse" */
    char name[ROOM_NAME_SIZE]; /* as shown: "Gatehouse" */
    int count;
    Room *rooms[SET_ROOM_CAPACITY];
    Source sources[SET_ROOM_CAPACITY]; /* for a peer or a replay to read again */
} RoomSet;

/* An empty set named after `id`. The caller owns the result. */
RoomSet *room_set_create(const char *id);
/* A set of one room, as if from a file of that name; or NULL. Frees the tree. */
RoomSet *room_set_of_json(const char *id, const char *name, cJSON *room, const Rules *rules,
                          Error *err);
void room_set_destroy(RoomSet *set); /* Accepts NULL. */
void room_set_clear(RoomSet *set);   /* Destroys only its rooms. */

/* Copies the source. */
bool room_set_add(RoomSet *set, const Source *source, const Rules *rules, Warnings *warnings,
                  Error *err);

/* Loads a folder's .json files in name order, or one file as a set of one. NULL on failure.
 * A .tmj or .tmx map in the folder is left out, with a warning. */
RoomSet *room_set_load(const char *path, const Rules *rules, Warnings *warnings, Error *err);

/* Whether a folder's file of that name counts as one of its rooms. */
bool room_set_takes(const char *path);

/* Whether a player would expect it to load: such a file, a folder, or a Tiled map. */
bool room_set_may_load(const char *path);

/* A copy, for the caller to own, with that room read from its file again. NULL on failure. */
RoomSet *room_set_reread(const RoomSet *set, int room, const Rules *rules, Warnings *warnings,
                         Error *err);

#endif
