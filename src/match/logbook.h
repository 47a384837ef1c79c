/* What the rooms of an expedition's replay add up to, and whether each follows from the last. Start
 * from zero, and show it each attempt as that ends. */
#ifndef MATCH_LOGBOOK_H
#define MATCH_LOGBOOK_H

#include <stdio.h>

#include "content/json.h"
#include "modes/journey.h"

typedef struct {
    bool is_expedition; /* the first room was one of an expedition's; if not, the rest is zero */
    bool irregular;
    Journey journey; /* as the latest room ended */
    Journey entered; /* as it began */
    bool is_passed;
    Outcome outcome;
    int attempts, restarts;
    int rooms, ticks;
} Logbook;

/* A peer may not have heard all of a room's last moments, so belongings are compared only offline.
 */
void logbook_note(Logbook *log, const Source *room, const World *world, bool online);

cJSON *logbook_to_json(const Logbook *log);
void logbook_print(const Logbook *log, FILE *out);

#endif
