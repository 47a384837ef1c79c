/* Heroes handling their gear, and the moments of a fight that gear takes note of. */
#ifndef SIM_OUTFIT_H
#define SIM_OUTFIT_H

#include "sim/offer.h"

/* The local heroes' swapping, using and buying. For rooms with baggage, as is the next. */
void outfits_follow_buttons(World *world);

/* Takes note of a claim that has just settled how an enemy died. */
void outfit_note_kill(World *world, const Claim *claim, bool is_news);

/* For a local hero who is dying and past rescue: asks the host, once, to buy the death off.
 * Returns whether the hero is spared or must wait for the answer. */
bool outfit_pleads(World *world, HeroClass seat);

/* For the host. */
void outfit_refuse(World *world, HeroClass seat, Refusal refusal);

ClaimHandler outfit_apply_swap, outfit_apply_use, outfit_apply_plea, outfit_apply_refusal;

#endif
