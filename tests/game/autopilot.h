/* Four bots on an expedition with no player. They have the solver plan each room, and walk to shop
 * items and gates through real commands. */
#ifndef GAME_AUTOPILOT_H
#define GAME_AUTOPILOT_H

#include "game/modes/expedition.h"

typedef struct {
    Expedition *expedition;
    RoomSet *set;
    Match *match;
} Autopilot;

/* A match in the expedition's present room, which it watches. The caller owns the result. */
Match *autopilot_match(Expedition *expedition, const RoomSet *set);

/* Waits for the next room to be made, and goes in. */
void autopilot_enter(Autopilot *party);
void autopilot_free(Autopilot *party); /* all but the expedition */

/* Fights until the room is cleared or lost. */
void autopilot_breach(Autopilot *party);
void autopilot_leave_by_exit(Autopilot *party);

/* Takes the passes and gifts, and buys what the purse allows beyond `reserve`. If that wakes a
 * Mimic, they fight it. */
void autopilot_shop(Autopilot *party, int reserve);
void autopilot_leave_by_gate(Autopilot *party, int gate);

/* Walks one hero there, and waits out the spikes on the way. */
void autopilot_walk(Autopilot *party, HeroClass hero, Vec2 goal);

#endif
