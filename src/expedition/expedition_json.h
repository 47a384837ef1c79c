/* A Journey as the "party" and "expedition" of a room or a save, which docs/formats.md describes.
 */
#ifndef EXPEDITION_EXPEDITION_JSON_H
#define EXPEDITION_EXPEDITION_JSON_H

#include "content/json.h"
#include "expedition/expedition_run.h"

extern const char *const VENTURE_NAMES[VENTURE_COUNT];

/* Sets both keys of the object. */
void journey_to_json(const Journey *journey, const Rules *rules, cJSON *root);
Journey journey_from_json(Json root, const Rules *rules);

/* Returns false unless the room is one of an expedition's. */
bool journey_of_room(const Source *room, const Rules *rules, Journey *journey);

/* Seeds are written as strings, since a JSON number holds only 53 bits. */
void seed_to_json(cJSON *object, const char *key, uint64_t seed);
uint64_t seed_from_json(Json json);

#endif
