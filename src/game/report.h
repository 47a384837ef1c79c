/* What happened in one attempt, as `simulate` and its kin print it. Start from
 * `(Report){0}`. */
#ifndef GAME_REPORT_H
#define GAME_REPORT_H

#include <stdio.h>

#include "content/json.h"
#include "records/recap/recaps.h"

typedef struct {
    EventList events;
    Recaps recaps;
} Report;

/* Call after each step. */
void report_note(Report *report, const World *world);
void report_free(Report *report);

/* Each tells of the world as it is now. The caller deletes the tree. */
cJSON *report_to_json(const Report *report, const World *world);
void report_print(const Report *report, const World *world, FILE *out);

#endif
