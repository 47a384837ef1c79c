/* What would happen if..., found by trying it on a copy of the world. */
#ifndef SIM_FORECAST_H
#define SIM_FORECAST_H

#include "sim/snapshot.h"

/* `by` alerts, kills, lights or topples `who`. */
typedef struct {
    Actor by, who;
} Consequence;

typedef struct {
    int count;
    Consequence items[ENEMY_CAPACITY];
} Consequences;

/* Start from zeroes. Each question replaces the last one's answer. */
typedef struct {
    World *after; /* the copy, as the question left it */
    Snapshot snapshot;
    Consequences alerted; /* in the order of the chain; none of them is killed */
    Consequences killed;
    Consequences set_off; /* kegs and pillars */
} Forecast;

/* Call it before asking about another room, and at the end. */
void forecast_clear(Forecast *forecast);

/* If that enemy were alerted or killed, or that prop were broken, lit or pulled. It runs until
 * nothing burns or falls, with the heroes out of the way. */
void forecast_disturb(Forecast *forecast, const World *world, Actor subject);

/* If a revealed hero stood there. Those who would see it are alerted by that hero, and those who
 * would once every door is open by nobody. The chain is left out. */
void forecast_stand(Forecast *forecast, const World *world, HeroClass hero, Vec2 at);

#endif
