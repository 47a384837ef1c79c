/* The shipped sets, each at a place: the training yard, the castle's sets in order, then the master
 * sets. And what clearing one earns. */
#ifndef RECORDS_CAMPAIGN_H
#define RECORDS_CAMPAIGN_H

#include "bot/plan_file.h"
#include "records/run.h"

enum { CAMPAIGN_CAPACITY = 32, STAR_COUNT = 3 };

typedef struct {
    int count;
    int first_set; /* 1 if there is a training yard before it */
    RoomSet *sets[CAMPAIGN_CAPACITY];
    int master_count; /* the last of them */
} Campaign;

/* Reads `folder`/training, and the folders of `folder`/campaign and `folder`/masters. Only the
 * campaign must be there. Free it whatever the result. */
bool campaign_load(Campaign *campaign, const char *folder, const Rules *rules, Error *err);
void campaign_free(Campaign *campaign);

/* The place of the set with that id, or -1. */
int campaign_find(const Campaign *campaign, const char *id);

static inline bool campaign_is_training(const Campaign *campaign, int place)
{
    return place >= 0 && place < campaign->first_set;
}

/* The place after the castle's last set, whether or not a master set has it. */
static inline int campaign_first_master(const Campaign *campaign)
{
    return campaign->count - campaign->master_count;
}

static inline bool campaign_is_master(const Campaign *campaign, int place)
{
    return place >= campaign_first_master(campaign);
}

/* How many stars open a master set. The castle's own are enough for all. */
int campaign_stars_to_open(const Campaign *campaign, int place);

/* The plans kept beside a room's file. Returns false if there are none, or it is no file of this
 * machine's. */
bool campaign_known_plans(const RoomSet *set, int room, KnownPlans *known);

/* The breach time that earns the third star, with a human margin over the solver's time; 0 if some
 * room has no known plan. */
int campaign_par_ticks(const RoomSet *set);

/* Of a finished run: one for the clear, two with no deaths, three if also within par. */
int campaign_stars(const Run *run, int par_ticks);
int campaign_breach_ticks(const Run *run);

#endif
