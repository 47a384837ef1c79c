/* Verifies a replay by simulating its inputs again. No stored time is used. */
#ifndef GAME_VERIFY_VERIFICATION_H
#define GAME_VERIFY_VERIFICATION_H

#include "game/report.h"
#include "game/verify/expedition_check.h"
#include "records/record.h"
#include "replay/resim.h"

typedef struct {
    const Replay *replay; /* borrowed */
    Resim resim;          /* at the end of the last attempt */
    Report report;        /* of that attempt */
    ExpeditionCheck expedition;
    bool is_run; /* the replay offers itself as a timed run, and what follows holds */
    Course course;
    Stopwatch watch;
    int fewest_players, most_players;
    bool online;
    const char *scope; /* as synopsis_scope gives it */
    uint64_t edition;
    bool stock; /* the rules and rooms are the installation's */
} Verification;

/* Returns a result for the caller to destroy. Returns NULL, saying where and why, for a replay that
 * is damaged, cut off, of another simulation, or not what its inputs lead to. */
Verification *verify_replay(const Replay *replay, Error *err);
void verification_destroy(Verification *result); /* Accepts NULL. */

/* Compares the rules and rooms with those in the folder that holds assets and rooms. Until then
 * nothing is stock, and an expedition's rooms are taken for what they say they are. Making them
 * again takes about a second of one core each. Fails if the folder's files cannot be read. */
bool verification_compare(Verification *result, const char *data_folder, int threads, Error *err);

/* The last attempt's report, as `simulate` gives it, and then the run's times or the expedition's
 * totals. */
cJSON *verification_to_json(const Verification *result);
void verification_print(const Verification *result, FILE *out);

#endif
