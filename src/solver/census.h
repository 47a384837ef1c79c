/* What is asked of the campaign as a whole, and of its sets. See docs/reference/solver.md. */
#ifndef SOLVER_CENSUS_H
#define SOLVER_CENSUS_H

#include "solver/audit.h"

enum { CAMPAIGN_ROOMS = 30, CENSUS_ROOM_CAPACITY = 192 };

typedef struct {
    RoomPlace place; /* of the latest of its rooms */
    int rooms;
    double tries[SKILL_COUNT]; /* that clearing them in a row takes on average; may be INFINITY */
} SetTries;

typedef struct {
    Traits traits;
    int percent; /* practised */
} CensusRoom;

/* Start from zero. Masters' rooms count only in the first two figures, and among the sets. */
typedef struct {
    int rooms, sound_rooms;
    int castle_rooms, long_rooms, job_rooms, two_beat_rooms;
    int needed_rooms[HERO_COUNT];
    CensusRoom castle[CENSUS_ROOM_CAPACITY]; /* the first of them */
    int set_count;
    SetTries sets[CENSUS_ROOM_CAPACITY];
} Census;

/* Give a set's rooms one after another. */
void census_add(Census *census, const Audit *audit, RoomPlace place);

typedef enum {
    GOAL_EARLY_TRIES,
    GOAL_NEWCOMER_TRIES,
    GOAL_PRACTISED_TRIES,
    GOAL_RISE,
    GOAL_JOBS,
    GOAL_BAIT,
    GOAL_STAB_AND_BAIT,
    GOAL_TWO_BEATS,
    GOAL_SAME_SIZE,
    GOAL_SIZE_RANGE,
    GOAL_ARCHERS,
    GOAL_KING,
    GOAL_LONG_ROOMS,
    GOAL_NEEDED,
    GOAL_COUNT,
} CampaignGoal;

typedef struct {
    double figure, bound;
    bool is_a_floor; /* the figure is to be at least the bound; if not, at most */
    bool met;
} Verdict;

/* The bounds are for CAMPAIGN_ROOMS rooms. */
Verdict census_judge(const Census *census, CampaignGoal goal);

#endif
