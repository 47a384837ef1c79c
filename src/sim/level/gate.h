/* A landing is left by one of its gates, and each player votes by standing at one. The poll closes
 * soon after every voter stands at a gate, or some seconds after half of them do. */
#ifndef SIM_LEVEL_GATE_H
#define SIM_LEVEL_GATE_H

#include "sim/world_state.h"

/* Of a gate's mat, which a hero's centre must be on. */
#define GATE_RADIUS 1.1

enum { POLL_SHORT_TICKS = 45, POLL_LONG_TICKS = 10 * TICKS_PER_SECOND };

typedef enum {
    GATE_OPEN,
    GATE_SHUT, /* for good, or while an enemy is awake */
    GATE_NEEDS_PASS,
    GATE_NEEDS_GOLD,
} GateState;

GateState gate_state(const World *world, int gate);

/* Those on its mat, ghosts and bots too. Only the humans' votes count, if there are any. */
HeroSet gate_heroes(const World *world, int gate);

/* Until the poll closes; 0 if none is open. */
int gates_poll_ticks(const World *world);

/* The gate that the party has left by, or NULL. */
const Gate *gate_taken(const World *world);

/* For the step alone. */
void gates_judge(World *world, HeroSet humans);

#endif
