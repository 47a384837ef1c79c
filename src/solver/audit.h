/* Holds rooms to the bar that docs/reference/solver.md sets for the campaign's. What a search does
 * not find may still exist: these are measurements, for one seed and one number of rollouts. */
#ifndef SOLVER_AUDIT_H
#define SOLVER_AUDIT_H

#include "solver/naive_tactics.h"
#include "solver/solver.h"

enum {
    AUDIT_SET_SIZE = 3,
    SOUND_PLAN_PERCENT = 30,
    SOUND_PLANS_WANTED = 2,
    PLAIN_ROOM_PERCENT = 80,
    RUSH_FATAL_PERCENT = 90,
    RECIPE_CLEAR_PERCENT = 50,
    SHORTEST_PAR_TICKS = TICKS_PER_SECOND / 2,
    LONG_PAR_TICKS = 2 * TICKS_PER_SECOND,
    LONGEST_PAR_TICKS = 10 * TICKS_PER_SECOND,
    BOSS_PAR_TICKS = 45 * TICKS_PER_SECOND,
    NEEDED_ROOMS_WANTED = 6,
};

/* In the order of their cost, which is the order in which they are looked for. */
typedef enum {
    MISS_RUSH,
    MISS_RECIPE,
    MISS_DEATHLESS,
    MISS_PAR,
    MISS_PLANS,
    MISS_RELIABILITY,
    MISS_TWIST, /* a third room as reliable as one of the two before it */
    MISS_SINGLE,
    MISS_PAIR,
    MISS_COUNT,
} Miss;

typedef struct {
    SolverDef search; /* its party is ignored */
    int rollouts;     /* for each search */
    bool in_first_set, is_third;
    int percent_to_undercut; /* a third room's: the lower of the two before it; 0 if not known */
    bool stops_at_a_miss;
} AuditDef;

typedef struct {
    unsigned misses;       /* a bit for each Miss */
    bool complete;         /* if not, nothing after the first miss or the halt was measured */
    bool cut_short;        /* by the problem's halt; the stage in hand is left out whole */
    bool has_naive_scores; /* the next three were measured */
    NaiveScore rush, recipe;
    int recipe_victim; /* as naive_recipe_victim */
    Solution solution; /* of all four; it has no rollouts if the audit stopped short of it */
    bool deathless;
    int sound_plans, best_percent;
    HeroSet too_few;   /* the first lone class, or else pair, found to clear it */
    Solution shortcut; /* theirs, if the audit stopped there */
    HeroSet needed;    /* the classes without which no deathless plan was found */
} Audit;

Audit audit_room(const AuditDef *def);

static inline bool audit_has(const Audit *audit, Miss miss)
{
    return (audit->misses & 1U << miss) != 0;
}

static inline int audit_par_ticks(const Audit *audit)
{
    return audit->solution.known.fastest.breach_ticks;
}

/* What is asked of a campaign as a whole. Start from zero. */
typedef struct {
    int rooms, sound_rooms, long_rooms;
    int needed_rooms[HERO_COUNT];
} Census;

void census_add(Census *census, const Audit *audit);
bool census_has_enough_long_rooms(const Census *census);
HeroSet census_neglected_classes(const Census *census);

#endif
