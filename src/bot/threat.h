/* The dangers that a bot can predict: wind-ups, shots, falling pillars and floor hazards. */
#ifndef BOT_THREAT_H
#define BOT_THREAT_H

#include "bot/context.h"

enum { THREAT_LIMIT = 48 };

typedef struct {
    const Weapon *weapon;
    Actor source;
    Shape area;     /* a shot's or a blow's starting point, or where stone lands */
    Vec2 direction; /* of a shot or a blow */
    int ticks;      /* of the hero's moves, until the blow falls or the shot is loosed */
    bool homes;
} Threat;

typedef struct {
    int wait_ticks; /* before the hero can answer them */
    int count;
    Threat items[THREAT_LIMIT];
} Threats;

/* A hero who waits, and then keeps to one step until something stops it. */
typedef struct {
    Vec2 from, step;
    int wait_ticks;
    double walk_ticks;
} Trajectory;

void threats_gather(const BotContext *ctx, Threats *threats);

Trajectory trajectory_of(const BotContext *ctx, Vec2 step);
Vec2 trajectory_at(const Trajectory *trajectory, double ticks);

/* These are 0 if it does no harm. A graze counts for less, as the next tick may mend it. */
double threat_danger(const BotContext *ctx, const Threat *threat, const Trajectory *trajectory);
double floor_danger(const BotContext *ctx, Vec2 step, int wait_ticks);

#endif
