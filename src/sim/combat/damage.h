/* Applies a hit's damage, on the machine that has authority over it, and undoes it if a claim shows
 * that the attack never happened. */
#ifndef SIM_COMBAT_DAMAGE_H
#define SIM_COMBAT_DAMAGE_H

#include "sim/world_state.h"

/* `seat` answers for it. */
void damage_deal(World *world, const Attack *attack, Actor target, HeroClass seat);

bool damage_is_parried(const World *world, const Attack *attack, Actor target);

/* The claim of this kind that tells of a blow, and the blow that such a claim tells of. */
Claim claim_of(ClaimKind kind, const HitInfo *hit, Actor victim);
HitInfo hit_info_of(const World *world, const Claim *claim);

/* For the host. It is told as a death by nobody, so that an earlier kill on another peer beats it
 * as it would any other. */
void damage_let_escape(World *world, int enemy);

/* Makes ghosts of the local heroes whose time for dying is over. */
void damage_settle(World *world);

/* Takes back all that `attacker`, or anything but a hero if that is nobody, released after `since`:
 * its shots vanish, and a local hero who is dying of it, or lost a shield to it, is made whole. */
void damage_undo(World *world, Actor attacker, Stamp since, Rescue reason);

ClaimHandler damage_apply, damage_apply_kill, damage_apply_shield;

#endif
