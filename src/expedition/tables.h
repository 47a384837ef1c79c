/* All that expeditions are made from: the odds and prices of assets/data/expedition.json, the
 * encounter tables, and the halls of rooms/expedition, which are fixed.
 */
#ifndef EXPEDITION_TABLES_H
#define EXPEDITION_TABLES_H

#include "content/rules_file.h"
#include "generator/encounters.h"

enum { ODDS_FORMAT = 1, BANK_CHANCE_CAPACITY = 32, COURSE_COUNT = 2 };

/* What waits beyond a room. */
typedef enum { REWARD_GIFT, REWARD_PURSE, REWARD_SHOP, REWARD_NONE, REWARD_COUNT } Reward;

extern const char *const REWARD_NAMES[REWARD_COUNT];

typedef struct {
    int start_gold;
    int three_ways_percent; /* of crossroads; the rest have two */
    int reward_weights[REWARD_NONE];
    int purse_bounty_percent;
    int price_rise_percent; /* for each room of depth */
    /* By the rooms passed since the start or the last Bank; the last holds from there on. */
    int bank_chances_percent[BANK_CHANCE_CAPACITY];
    int bank_chance_count;
    int bank_bounty_percent, gold_floor_bounty_percent;
    int gold_floor_price;
} Odds;

typedef enum {
    HALL_CROSSROADS,
    HALL_SHOP,
    HALL_KING,
    HALL_LIFT,
    HALL_COUNTER,
    HALL_COURSE,
    HALL_COUNT = HALL_COURSE + COURSE_COUNT,
} HallName;

/* The Bank's passes, named after the floors that they open. */
typedef enum { FLOOR_RED, FLOOR_BLUE, FLOOR_GREEN, FLOOR_GOLD, FLOOR_COUNT } Floor;

typedef struct {
    const Rules *rules; /* borrowed */
    Odds odds;
    Encounters *encounters;
    int passes[FLOOR_COUNT]; /* the item that opens each; the gold floor has NO_ITEM */
    Source halls[HALL_COUNT];
    uint64_t edition; /* of its files */
} ExpeditionTables;

/* `folder` holds assets and rooms. Returns the tables for the caller to destroy, or NULL. */
ExpeditionTables *expedition_tables_load(const char *folder, const Rules *rules, Warnings *warnings,
                                         Error *err);
void expedition_tables_destroy(ExpeditionTables *tables); /* Accepts NULL. */

/* Of the simulation, the rule data and the tables together. */
uint64_t expedition_edition(const ExpeditionTables *tables, const Rulebook *book);

#endif
