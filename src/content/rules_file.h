/* The files of assets/data, read into Rules. */
#ifndef CONTENT_RULES_FILE_H
#define CONTENT_RULES_FILE_H

#include "content/source.h"
#include "sim/rules.h"

/* The campaign is played by the first five alone. The last, gear.json, is left out by giving a
 * zeroed or empty source, and is then kept as an empty one. */
enum { CAMPAIGN_RULES_FILE_COUNT = 5, RULES_FILE_COUNT = 6, RULES_SIZE_LIMIT = 1 << 20 };

/* Rules along with the texts that they came from, for a peer or a replay to read again. */
typedef struct {
    Rules rules;
    Source sources[RULES_FILE_COUNT];
} Rulebook;

/* Each returns a Rulebook for the caller to destroy, or NULL. Parsing copies its sources. */
Rulebook *rulebook_load(const char *folder, Warnings *warnings, Error *err);
Rulebook *rulebook_parse(const Source sources[RULES_FILE_COUNT], Warnings *warnings, Error *err);
void rulebook_destroy(Rulebook *book); /* Accepts NULL. */

#endif
