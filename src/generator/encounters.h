/* The encounter tables of assets/data/encounters.json: who stands in generated rooms, and how the
 * garrison grows with depth. docs/reference/assets.md describes the file. */
#ifndef GENERATOR_ENCOUNTERS_H
#define GENERATOR_ENCOUNTERS_H

#include "base/random.h"
#include "content/source.h"
#include "sim/room.h"

#define ENCOUNTERS_FILE "encounters.json" /* beside the rule files */

enum {
    ENCOUNTERS_FORMAT = 1,
    ENCOUNTERS_SIZE_LIMIT = 1 << 20,
    ENCOUNTER_CAPACITY = 64,
    TIER_CAPACITY = 32,
    CHANCE_CAPACITY = 8, /* kinds at one node */
    WORD_CAPACITY = 48,
    TITLE_SIZE = 48,
    DANGER_LIMIT = 3,
    DEPTH_LIMIT = 1000 * 1000,
    NODE_COUNT_LIMIT = 12, /* of one kind in a room */
};

typedef enum { PLACE_CASTLE, PLACE_BANK, PLACE_COUNT } Place;

/* Where in a room an enemy may stand. */
typedef enum {
    NODE_SENTRY,  /* watches a door, and is always ready */
    NODE_PERCH,   /* out of any blade's reach */
    NODE_POST,    /* on the hall's floor */
    NODE_SEAT,    /* at a table, in one fireball's blast with the others */
    NODE_CHAMBER, /* in a side chamber */
    NODE_KIND_COUNT,
} NodeKind;

/* What a room may be built and furnished with. */
typedef enum {
    FITTING_MOAT, /* the first three can fence off a perch */
    FITTING_BARS,
    FITTING_FIRE,
    FITTING_PILLARS,
    FITTING_TABLES,
    FITTING_CRATES,
    FITTING_BARRICADES,
    FITTING_KEGS,
    FITTING_ICE,
    FITTING_SPIKES,
    FITTING_COUNT,
} Fitting;

typedef unsigned Fittings; /* a bit for each */
#define FITTING_BIT(fitting) (1U << (fitting))

extern const char *const PLACE_NAMES[PLACE_COUNT];
extern const char *const NODE_NAMES[NODE_KIND_COUNT];

/* Whatever the percentages leave of 100 is the chance that the node stays empty. */
typedef struct {
    int count;
    int kinds[CHANCE_CAPACITY]; /* index the Rules' enemy kinds */
    int percents[CHANCE_CAPACITY];
} Chances;

/* How the draws at a room's nodes fell. */
typedef struct {
    int nodes[NODE_KIND_COUNT];
    int spawns[NODE_KIND_COUNT][CHANCE_CAPACITY]; /* in the order of the node's Chances */
} SpawnCounts;

typedef struct {
    int count;
    char items[WORD_CAPACITY][TITLE_SIZE];
} Words;

typedef struct {
    char name[NAME_SIZE];         /* for files and the command line */
    char title[TITLE_SIZE];       /* for players */
    char warning[ROOM_HINT_SIZE]; /* a short line on its danger */
    int danger;                   /* 1..DANGER_LIMIT */
    Place place;
    int first_depth, last_depth; /* both included */
    int weight;
    char theme[NAME_SIZE];
    Words rooms; /* what its rooms are called: "Guardroom" */
    Fittings fittings;
    Chances chances[NODE_KIND_COUNT];
} Encounter;

/* How strong the garrison is, from some level until the next tier's. */
typedef struct {
    int level;
    int nodes[NODE_KIND_COUNT];      /* at most this many of each */
    int alert_percents[ALERT_NEVER]; /* of all but the sentries; they add up to 100 */
    int perched_percent;             /* of rooms, in which a sentry is out of the Rogue's reach */
    int grace_ticks;         /* that an archer's badge leaves, once a sure shot at it is reached */
    int reliability_percent; /* asked of the team's plan */
} Tier;

/* Plain data, which any number of threads may read. */
typedef struct {
    int count;
    Encounter items[ENCOUNTER_CAPACITY];
    int tier_count;
    Tier tiers[TIER_CAPACITY]; /* by rising level, from 1 */
    int danger_levels, bank_levels;
    int armour_per_level; /* past the last tier's */
    Words epithets;       /* the "Old" of "The Old Guardroom" */
} Encounters;

/* Each returns tables for the caller to destroy, or NULL. They go only with these `rules`. In
 * tables that load, each place has an encounter for every depth. `folder` is assets/data. */
Encounters *encounters_load(const char *folder, const Rules *rules, Warnings *warnings, Error *err);
Encounters *encounters_parse(const Source *source, const Rules *rules, Warnings *warnings,
                             Error *err);
void encounters_destroy(Encounters *tables); /* Accepts NULL. */

/* By its name in any letter case, or NULL. */
const Encounter *encounters_find(const Encounters *tables, const char *name);

typedef struct {
    uint64_t seed;
    int depth; /* from 1; any past DEPTH_LIMIT counts as that */
    Place place;
    int count;
} PickDef;

/* Draws different encounters by weight into `picked`, and returns how many: `count`, or all that
 * appear there if those are fewer, but never none. */
int encounters_pick(const Encounters *tables, PickDef def, const Encounter *picked[]);

/* The tier of a room at that depth, which the encounter's danger and place both raise. */
const Tier *encounters_tier(const Encounters *tables, const Encounter *encounter, int depth);

/* How much armour its garrison shares: none up to the last tier, and from there ever more. */
int encounters_armour(const Encounters *tables, const Encounter *encounter, int depth);

bool encounter_appears(const Encounter *encounter, Place place, int depth);

/* Lists the enemy kinds that its rooms may hold, each once, and returns how many. */
int encounter_kinds(const Encounter *encounter, int kinds[KIND_CAPACITY]);

#endif
