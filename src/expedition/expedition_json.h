/* An ExpeditionRun as the "party" and "expedition" of a room or a save, which
 * docs/reference/formats.md describes.
 */
#ifndef EXPEDITION_EXPEDITION_JSON_H
#define EXPEDITION_EXPEDITION_JSON_H

#include "content/json.h"
#include "expedition/expedition_run.h"

extern const char *const EXPEDITION_NAMES[EXPEDITION_KIND_COUNT];

/* Sets both keys of the object. */
void expedition_to_json(const ExpeditionRun *run, const Rules *rules, cJSON *root);
ExpeditionRun expedition_from_json(Json root, const Rules *rules);

/* Returns false unless the room is one of an expedition's. */
bool expedition_run_of_room(const Source *room, const Rules *rules, ExpeditionRun *run);

/* Seeds are written as strings, since a JSON number holds only 53 bits. */
void seed_to_json(cJSON *object, const char *key, uint64_t seed);
uint64_t seed_from_json(Json json);

#endif
