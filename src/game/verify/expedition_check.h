/* What the rooms of an expedition's replay add up to, and whether each follows from the last. Start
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
    Baggage at_clear; /* which is what the save holds, if the game is killed soon after */
} Visit;

typedef struct {
    bool is_expedition; /* the first room was one of an expedition's; if not, the rest is zero */
    Error fault;        /* the first thing that makes it irregular; empty if nothing does */
    Journey journey;    /* as the latest room ended */
    Journey entered;    /* as it began */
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
} Logbook;

/* Call the first after each step, and the second as each attempt ends. */
void logbook_step(Logbook *log, const Reel *reel);
void logbook_note(Logbook *log, const Reel *reel);
void logbook_free(Logbook *log);

/* Makes it irregular, unless it is already. Attempts count from 0. */
void logbook_fault(Logbook *log, int attempt, const char *fault);

cJSON *logbook_to_json(const Logbook *log);
void logbook_print(const Logbook *log, FILE *out);

#endif
