/* Heroes handling their gear, and the moments of a fight that gear takes note of. */
#ifndef SIM_OUTFIT_H
#define SIM_OUTFIT_H

#include "sim/offer.h"

/* For the host. */
void outfit_refuse(World *world, HeroClass seat, Refusal refusal);

#endif
