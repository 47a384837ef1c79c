/* A modelled person's errors of time and place. Each follows from the seed, the seat and what it is
 * an error in, so it is the same however often it is asked for, and on whichever machine. All are
 * zero for a bot that is no person. */
#ifndef BOT_PEOPLE_SLIPS_H
#define BOT_PEOPLE_SLIPS_H

#include "bot/context.h"

enum { SLIP_AT_SPOT = -1 }; /* in place of a step's number */

int slip_ticks_of_ms(double ms);

/* For what it sees until its next attack. */
int slip_reaction_ticks(const BotContext *ctx);

/* How late it acts on a cue and the delay after it, at that step. Negative is early. */
int slip_cue_ticks(const BotContext *ctx, int step, bool is_counted, int delay_ticks);
int slip_wait_ticks(const BotContext *ctx, int step, int ticks);

/* Where it takes that step's point to be. */
Vec2 slip_place(const BotContext *ctx, int step, Vec2 point);

/* Of its next attack. */
int slip_strike_ticks(const BotContext *ctx);
double slip_aim_degrees(const BotContext *ctx);

#endif
