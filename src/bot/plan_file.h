/* Plans on disk, a player's own and those known for a room. See docs/reference/solver.md. */
#ifndef BOT_PLAN_FILE_H
#define BOT_PLAN_FILE_H

#include "bot/people/person.h"
#include "bot/plan.h"
#include "content/json.h"

enum { PLAN_FORMAT = 2, KNOWN_PLAN_CAPACITY = 8 };

/* A target that `room` lacks is an error. A failed load leaves the plan empty. */
bool plan_load(Plan *plan, const char *path, const Room *room, Warnings *warnings, Error *err);
bool plan_save(const Plan *plan, const char *path, Error *err);

/* The orders alone, as members of an object. The second adds them, and returns that object. */
Plan plan_from_json(Json json, const Room *room);
cJSON *plan_add_to_json(cJSON *json, const Plan *plan);

/* How a plan goes for a party of modelled people at mice. */
typedef struct {
    int runs;                  /* at each skill; with 0 it was not measured */
    int percents[SKILL_COUNT]; /* that clear with no death */
    int practised_ticks;       /* the median breach time of those; 0 if there was none */
} PeopleRates;

/* A plan, and how it goes when bots play it. */
typedef struct {
    Plan plan;
    int breach_ticks, deaths; /* with exact timing; 0 if a file does not say */
    int reliability_percent;  /* of sloppy runs that clear with no death */
    int skipped_runs;         /* of those, for lack of time; not stored */
    PeopleRates people;
} KnownPlan;

typedef struct {
    HeroSet party;
    KnownPlan fastest; /* its breach time is the room's par */
    int count;
    KnownPlan plans[KNOWN_PLAN_CAPACITY]; /* distinct, the best for people first; at least one */
} KnownPlans;

/* Where a room's known plans are kept: "a/b.json" gives "a/b.plans". */
Path known_plans_path(const char *room_path);

/* As for plan_load. */
bool known_plans_load(KnownPlans *known, const char *path, const Room *room, Warnings *warnings,
                      Error *err);
bool known_plans_save(const KnownPlans *known, const char *path, Error *err);

/* As in the file. The caller owns the result. */
cJSON *known_plan_to_json(const KnownPlan *known);
/* Adds its members as the file has them, with a null `people` if it was not measured. */
void people_add_to_json(cJSON *json, const PeopleRates *people);

#endif
