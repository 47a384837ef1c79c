#include "render/palette.h"

#include "base/maths.h"

Colour colour_of_hero(HeroClass hero)
{
    static const Colour COLOURS[HERO_COUNT] = {[HERO_MAGE] = COLOUR_MAGE,
                                               [HERO_HUNTER] = COLOUR_HUNTER,
                                               [HERO_WARRIOR] = COLOUR_WARRIOR,
                                               [HERO_ROGUE] = COLOUR_ROGUE};
    return COLOURS[hero];
}

Colour colour_fade(Colour colour, double opacity)
{
    return colour_mix(colour & ~0xffU, colour, opacity);
}

Colour colour_mix(Colour from, Colour to, double fraction)
{
    const double share = real_clamp(fraction, 0, 1);
    Colour mixed = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        const double a = (from >> shift) & 0xffU;
        const double b = (to >> shift) & 0xffU;
        mixed |= (Colour)real_round(a + (b - a) * share) << shift;
    }
    return mixed;
}
