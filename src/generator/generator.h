/* Makes rooms that the solver has checked. One request gives the same bytes on every machine and
 * any number of threads, as long as the rules and the tables are the same. */
#ifndef GENERATOR_GENERATOR_H
#define GENERATOR_GENERATOR_H

#include <stdatomic.h>

#include "bot/plan_file.h"
#include "generator/encounters.h"

enum { CANDIDATE_LIMIT = 40 }; /* that are drawn for one room */

/* It borrows all that it points to, and only reads it. */
typedef struct {
    const Rules *rules;
    const Encounters *tables;
    int threads;             /* for the solver; 0 counts as 1 */
    const atomic_bool *halt; /* optional: once another thread sets it, the work soon fails */
} Generator;

typedef struct {
    uint64_t seed;
    int depth;                  /* from 1 */
    const Encounter *encounter; /* of the generator's tables; it need not appear at that depth */
} RoomRequest;

typedef struct {
    Source source;   /* a room file, under the room's name */
    KnownPlan plan;  /* with which four bots with no gear clear it, unarmoured, and none dies */
    int candidates;  /* that were drawn, this one included */
    int tiers_eased; /* by which it falls short of its depth's, as too many were turned down */
    SpawnCounts counts;
} GeneratedRoom;

/* Takes about a second of one core. On success the caller frees `room->source`. It fails only if it
 * is halted, or the tables give no acceptable room even in their first tier. */
bool generate_room(const Generator *generator, RoomRequest request, GeneratedRoom *room,
                   Error *err);

/* One of the rooms that generate_room picks from, counted from 0, unchecked. These do not depend on
 * the bots. The caller frees it. It has no text if it cannot be built. */
Source generator_candidate(const Generator *generator, RoomRequest request, int number);

#endif
