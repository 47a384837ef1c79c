/* How one part of the castle is dressed and lit. Its floor and walls are the sprites
 * floor_<name> and wall_<name>. */
#ifndef RENDER_THEME_H
#define RENDER_THEME_H

#include "gfx/palette.h"
#include "sim/room.h"

enum { THEME_COUNT = 17, THEME_HANGINGS = 5, THEME_LITTER = 3, THEME_LANDMARKS = 3 };

/* What lies round a room. */
typedef enum {
    OUTSIDE_WARD,
    OUTSIDE_VILLAGE,
    OUTSIDE_ROOFS,
    OUTSIDE_SPIRES,
    OUTSIDE_CRAG,
    OUTSIDE_ROCK,
    OUTSIDE_ICE,
    OUTSIDE_MINE,
    OUTSIDE_KIND_COUNT,
} OutsideKind;

typedef struct {
    const char *name;
    Colour ambient, torchlight, wall_top;
    Colour carpet;    /* 0 for none; never blue like a moat, or red like a warning */
    const char *moat; /* a sprite; NULL for plain water */
    OutsideKind outside;
    const char *hangings[THEME_HANGINGS];   /* each a sprite hanging_<name> */
    const char *litter[THEME_LITTER];       /* likewise litter_<name>, the commonest first */
    const char *landmarks[THEME_LANDMARKS]; /* for rooms whose title asks for none */
    const char *trophies[THEME_LANDMARKS];  /* the King's, for a spare wall; or all NULL */
} Theme;

extern const Theme THEMES[THEME_COUNT];

/* In any letter case. An unknown name gives the gatehouse. */
const Theme *theme_find(const char *name);
/* The one that the room names, except that each master set has one of its own. */
const Theme *theme_of_room(const Room *room);

#endif
