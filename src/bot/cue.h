/* When each hero is to set off: GO, and the cues that follow it. */
#ifndef BOT_CUE_H
#define BOT_CUE_H

#include "bot/bot.h"

/* Keeps the memory's cues up for the world's next tick, for every seat, whoever plays it. Only the
 * first call on a tick does anything, and bot_command makes one.
 *
 * A GO that has roused nobody is called off by a change of plan, or once the bots have nothing left
 * to do. They then take their places again. */
void cues_watch(BotMemory *memory, const World *world, const Plan *plan);

/* Whether that bot stands waiting for another count. */
bool cues_awaits_next_go(const BotMemory *memory, const World *world, HeroClass seat);

/* A bot that chooses for itself starts nothing while a friend awaits the next GO. Nor does it while
 * no bot has orders, unless a living player is walking or attacking. This is the hero whom it waits
 * for, or nobody. */
Actor cues_awaited_leader(const BotMemory *memory, const World *world, const Plan *plan);

/* The tick on which that hero is to set off (cue and delay), or 0 while it is not known. */
int cue_due_tick(const BotMemory *memory, const Plan *plan, HeroClass seat);

/* Whether a hero who has waited since `since_tick` may go on the world's next tick. A cue that can
 * no longer come, as its hero or enemy is dead or absent, counts as given. */
bool cue_has_come(const BotMemory *memory, const World *world, Cue cue, int since_tick);

/* The first tick on which it may: the next, or a GO that is being counted to; 0 if not known. */
int cue_tick_of(const BotMemory *memory, const World *world, Cue cue, int since_tick);

static inline bool cues_have_begun(const BotMemory *memory, const World *world)
{
    return memory->go_tick != 0 && memory->go_tick <= world->tick + 1;
}

#endif
