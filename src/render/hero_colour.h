/* The colour by which each class is known. */
#ifndef RENDER_HERO_COLOUR_H
#define RENDER_HERO_COLOUR_H

#include "gfx/palette.h"
#include "sim/actor.h"

static inline Colour colour_of_hero(HeroClass hero)
{
    static const Colour COLOURS[HERO_COUNT] = {[HERO_MAGE] = COLOUR_MAGE,
                                               [HERO_HUNTER] = COLOUR_HUNTER,
                                               [HERO_WARRIOR] = COLOUR_WARRIOR,
                                               [HERO_ROGUE] = COLOUR_ROGUE};
    return COLOURS[hero];
}

#endif
