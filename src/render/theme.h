/* How one part of the castle is dressed and lit. Its floor and walls are the sprites
 * floor_<name> and wall_<name>. */
#ifndef RENDER_THEME_H
#define RENDER_THEME_H

#include "gfx/palette.h"

enum { THEME_COUNT = 12, THEME_HANGINGS = 3, THEME_LITTER = 3 };

typedef struct {
    const char *name;
    Colour ambient, torchlight, wall_top;
    Colour carpet; /* 0 for none; never blue like a moat, or red like a warning */
    const char *hangings[THEME_HANGINGS];
    const char *litter[THEME_LITTER]; /* the commonest first */
} Theme;

extern const Theme THEMES[THEME_COUNT];

/* In any letter case. An unknown name gives the gatehouse. */
const Theme *theme_find(const char *name);

#endif
