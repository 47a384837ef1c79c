/* An inventory as JSON, by the names of items: a room's "party" in docs/reference/formats.md. */
#ifndef CONTENT_INVENTORY_JSON_H
#define CONTENT_INVENTORY_JSON_H

#include "content/json.h"
#include "sim/rules.h"

/* Expects an object. Faults stick to the file, as with any other read. */
Inventory inventory_from_json(Json json, const Rules *rules);

/* The caller owns the result. */
cJSON *inventory_to_json(const Inventory *inventory, const Rules *rules);

/* Expects the name of an item. */
int item_from_json(Json json, const Rules *rules);
int enemy_kind_from_json(Json json, const Rules *rules);

#endif
