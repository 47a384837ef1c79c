/* Four bots on an expedition with no player. They have the solver plan each room, and walk to wares
 * and gates through real commands. */
#ifndef GAME_AUTOPILOT_H
#define GAME_AUTOPILOT_H

#include "game/modes/expedition.h"

typedef struct {
    Expedition *expedition;
    RoomSet *set;
    Match *match;
} Wayfarer;

/* A match in the expedition's present room, which it watches. The caller owns the result. */
Match *wayfarer_match(Expedition *expedition, const RoomSet *set);

/* Waits for the next room to be made, and goes in. */
void wayfarer_enter(Wayfarer *party);
void wayfarer_free(Wayfarer *party); /* all but the expedition */

/* Fights until the room is cleared or lost. */
void wayfarer_breach(Wayfarer *party);
void wayfarer_leave_by_exit(Wayfarer *party);

/* Takes the passes and gifts, and buys what the purse allows beyond `reserve`. If that wakes a
 * Mimic, they fight it. */
void wayfarer_shop(Wayfarer *party, int reserve);
void wayfarer_leave_by_gate(Wayfarer *party, int gate);

/* Walks one hero there, and waits out the spikes on the way. */
void wayfarer_walk(Wayfarer *party, HeroClass hero, Vec2 goal);

#endif
