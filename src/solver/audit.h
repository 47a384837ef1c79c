/* Holds a room to the bar that docs/reference/solver.md sets for the campaign's. What a search does
 * not find may still exist: these are measurements, for one seed and one number of rollouts. */
#ifndef SOLVER_AUDIT_H
#define SOLVER_AUDIT_H

#include "solver/naive_tactics.h"
#include "solver/solver.h"

enum {
    AUDIT_SET_SIZE = 3,
    PRACTISED_AT_PADS = SKILL_COUNT, /* among an audit's playtests, after each skill's at mice */
    AUDIT_PLAYTEST_COUNT,
};

typedef enum {
    MISS_RUSH,
    MISS_RECIPE,
    MISS_PLAYS_ITSELF,
    MISS_DEATHLESS,
    MISS_PAR,
    MISS_PLANS,
    MISS_RELIABILITY,
    MISS_WALL,
    MISS_BAND,
    MISS_PAD,
    MISS_KING,
    MISS_SINGLE,
    MISS_PAIR,
    MISS_COUNT,
} Miss;

/* Where a room stands in the castle. The numbers count from 1, and are 0 if not known. */
typedef struct {
    bool is_for_masters;
    int set, room;
} RoomPlace;

typedef struct {
    SolverDef search; /* its party is ignored; if it is rough, so is every measurement */
    int rollouts;     /* for one hero or a pair; three get twice as many, and four twice again */
    RoomPlace place;
} AuditDef;

/* What a room is made of, and how its best plan goes. */
typedef struct {
    int width, height;
    int enemies, archers;
    bool has_boss;
    bool opens_with_stab_and_bait, warrior_is_bait;
    bool has_breath;
} Traits;

typedef struct {
    unsigned misses; /* a bit for each Miss */
    bool complete;   /* if not, the problem's halt fell due; the stage in hand is left out whole */
    Traits traits;

    bool has_naive_scores; /* this paragraph was measured */
    NaiveScore rush, recipe;
    int recipe_victim;   /* as naive_recipe_victim */
    HeroSet idle_clears; /* the seats in which a player need only stand */

    Solution solution; /* of all four; it has no rollouts if the audit stopped short of it */
    bool deathless;
    int sound_plans, best_percent;            /* by reliability */
    Playtest playtests[AUDIT_PLAYTEST_COUNT]; /* of the best plan; `plan` is not kept */
    Playtest given;  /* likewise, of the search's first opening, if it is rough */
    int given_ticks; /* that bots take with that; -1 unless they clear with no death */

    HeroSet too_few; /* the first lone class, or else pair, found to clear it */
    Plan shortcut;   /* theirs */

    HeroSet needed;                   /* the classes without which no deathless plan was found */
    int percents_without[HERO_COUNT]; /* the practised rate of the other three */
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

static inline int audit_practised_ticks(const Audit *audit)
{
    return playtest_median_ticks(&audit->playtests[SKILL_PRACTISED]);
}

bool audit_has_a_job_for_all(const Audit *audit);
bool audit_has_two_beats(const Audit *audit); /* with a breath, and of the right length */

#endif
