/* Totals the rooms of an expedition's replay, and checks that each follows from the last. Start
 * from zero, and show it each attempt. */
#ifndef GAME_VERIFY_EXPEDITION_CHECK_H
#define GAME_VERIFY_EXPEDITION_CHECK_H

#include <stdio.h>

#include "content/json.h"
#include "expedition/expedition_run.h"
#include "replay/resim.h"

enum { ANY_GATE = -1 };

/* What is seen of an attempt while it is played. */
typedef struct {
    /* A guest may miss a room's last moments, so its belongings are not compared with the next. */
    bool as_guest;
    bool is_cleared;
    Inventory at_clear; /* which is what the save holds, if the game is killed soon after */
} Visit;

typedef struct {
    bool is_expedition;    /* the first room was one of an expedition's; if not, the rest is zero */
    Error fault;           /* the first thing that makes it irregular; empty if nothing does */
    ExpeditionRun run;     /* as the latest room ended */
    ExpeditionRun entered; /* as it began */
    bool is_passed;
    Outcome outcome;
    Visit latest, present;
    int attempts, restarts;
    int rooms, ticks;
    bool assisted, ever_guest;
    int *gates; /* by which each attempt was left, or ANY_GATE */
    int gate_capacity;

    /* Once it has been compared with an installation. */
    uint64_t edition;
    bool stock_rules, stock;
    bool is_unchecked; /* an older release made its rooms, by tables that this one lacks */
} ExpeditionCheck;

/* Call the first after each step, and the second as each attempt ends. */
void expedition_check_step(ExpeditionCheck *check, const Resim *resim);
void expedition_check_note(ExpeditionCheck *check, const Resim *resim);
void expedition_check_free(ExpeditionCheck *check);

/* Makes it irregular, unless it is already. Attempts count from 0. */
void expedition_check_fault(ExpeditionCheck *check, int attempt, const char *fault);

cJSON *expedition_check_to_json(const ExpeditionCheck *check);
void expedition_check_print(const ExpeditionCheck *check, FILE *out);

#endif
