#include "gfx/palette.h"

#include "base/maths.h"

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
