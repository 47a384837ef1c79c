/* The game's colours. The sprites use the same values; docs/reference/assets.md explains each. */
#ifndef GFX_PALETTE_H
#define GFX_PALETTE_H

#include <stdint.h>

/* 0xRRGGBBAA, with straight alpha. */
typedef uint32_t Colour;

#define COLOUR_INK 0x140f1cffU   /* outlines and shadows */
#define COLOUR_NIGHT 0x0d0b16ffU /* behind everything */
#define COLOUR_PANEL 0x1f1a2effU
#define COLOUR_SLATE 0x3a3450ffU /* edges of panels, empty gauges */
#define COLOUR_STONE 0x6f6a86ffU /* what is switched off */
#define COLOUR_MIST 0xaaa5bfffU  /* text of second rank */
#define COLOUR_PARCHMENT 0xf4e9d0ffU
#define COLOUR_WHITE 0xffffffffU
#define COLOUR_GOLD 0xf2b84bffU /* focus, stars, the way on */
#define COLOUR_EMBER 0xff8a2bffU
#define COLOUR_FLAME 0xffe08affU
#define COLOUR_CRIMSON 0xc42b3cffU /* the garrison's livery */
#define COLOUR_DANGER 0xff4a4affU  /* what is about to hurt */
#define COLOUR_ALARM 0xffb4a0ffU   /* edges it: red alone is as bright as a floor */
#define COLOUR_SUCCESS 0x6fe3a0ffU
#define COLOUR_ICE 0xbfeeffffU

#define COLOUR_MAGE 0x4db8ffffU
#define COLOUR_HUNTER 0x7ddc4fffU
#define COLOUR_WARRIOR 0xffc93cffU
#define COLOUR_ROGUE 0xc98bffffU

/* Multiplies the colour's alpha by `opacity`, which is clamped to 0..1. */
Colour colour_fade(Colour colour, double opacity);
/* `from` at 0, `to` at 1; clamped likewise. */
Colour colour_mix(Colour from, Colour to, double fraction);

#endif
