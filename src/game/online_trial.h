/* Four whole peers on a network in memory, each with one hero and a clock of its own. It measures
 * what lag does to a breach. Equal definitions give equal results, however fast the machine. */
#ifndef GAME_ONLINE_TRIAL_H
#define GAME_ONLINE_TRIAL_H

#include "content/script.h"
#include "game/match.h"

typedef struct {
    const Rulebook *book; /* borrowed */
    int round_trip_ms;    /* between the host and each guest, with a tenth as jitter */
    double loss;          /* on each leg */
    HeroClass host;
    uint64_t seed;
} TrialDef;

typedef struct {
    bool is_clean; /* cleared with no death */
    bool agreed;   /* all four settled on one world, and none was dropped */
    /* Summed over the peers, as they were shown. */
    int strikes, rescues, kills_taken_back;
    double longest_step;    /* of any hero or enemy on one tick, in tiles */
    double most_bytes_down; /* a second, to any guest, from the breach on */
} TrialResult;

typedef struct OnlineTrial OnlineTrial;

/* The caller owns the result. */
OnlineTrial *online_trial_create(const TrialDef *def);
void online_trial_destroy(OnlineTrial *trial);

/* Has the party enter the first room of a set. The set is copied. */
bool online_trial_enter(OnlineTrial *trial, const RoomSet *set, Error *err);

/* Each plays one attempt at it. A peer plays its own hero's part of the script; or has a sloppy bot
 * follow the plan, seeing only that peer's world, as the bots of a Match's attempt of that number
 * would. */
TrialResult online_trial_play_script(OnlineTrial *trial, const Script *script);
TrialResult online_trial_play_plan(OnlineTrial *trial, const Plan *plan, int attempt);

/* The same plan on one machine. With attempt 0 the bots are exact. Unless it is NULL, the empty
 * `script` gets their commands. Returns whether they cleared the room with no death. */
bool offline_trial_play_plan(const Rulebook *book, const RoomSet *set, const Plan *plan,
                             int attempt, Script *script);

#endif
