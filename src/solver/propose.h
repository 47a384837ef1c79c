/* Makes random plans from scratch, and the parts of them that mutations reuse. */
#ifndef SOLVER_PROPOSE_H
#define SOLVER_PROPOSE_H

#include "solver/room_info.h"

/* So long after another hero that people seldom get the two in the wrong order. */
int propose_safe_gap(Random *random);

/* A guess of the kind that a party might make on first seeing the room. */
Plan propose_plan(const RoomInfo *info, Random *random);
/* The same, against only those enemies, and with no pause to regroup. */
Plan propose_beat(const RoomInfo *info, EnemySet enemies, Random *random);

HeroClass propose_hero(const RoomInfo *info, Random *random); /* one of the party */
HeroClass propose_killer(const RoomInfo *info, int enemy, Random *random);

/* Somewhere to wait that suits the first step of the orders. */
Vec2 propose_spot(const RoomInfo *info, const Orders *orders, HeroClass seat, Random *random);

/* Where a hero is, more or less, once it has done the steps before `place`. */
Vec2 propose_whereabouts(const RoomInfo *info, const Orders *orders, HeroClass seat, int place);

/* Inserts a piece of dirty play: a peek, a retreat, an ambush, a wait for shield or stealth. */
void propose_trick(const RoomInfo *info, Orders *orders, HeroClass seat, int place, Random *random);

/* Has one of the party who can, work one of the room's devices; or break any prop. The enemies that
 * this may see to are left out of everyone's orders, or given to the gunner. */
void propose_use_of_prop(const RoomInfo *info, Plan *plan, int prop, Random *random);

/* Makes the earliest of those who go by the count set off at GO, which changes nothing else. */
void propose_align_delays(const RoomInfo *info, Plan *plan);

#endif
