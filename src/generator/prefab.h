/* Pieces of a room, drawn as text, and the rules for where one may go.
 *
 * Tiles are as in a room file, and a space leaves the plot alone. On the floor stand the props
 * t table, c crate, b barricade, i ice, k keg and I pillar, and the nodes p perch, g post, s seat
 * and z chamber. A comma is floor that must stay free. */
#ifndef GENERATOR_PREFAB_H
#define GENERATOR_PREFAB_H

#include "generator/draft.h"

typedef enum {
    /* These are built onto the hall. Their last row replaces a stretch of its wall. */
    ROLE_APSE,    /* holds the exit */
    ROLE_GALLERY, /* holds perches */
    ROLE_CHAMBER,
    ROLE_NICHE,
    /* These go on its floor. */
    ROLE_ISLAND, /* holds perches */
    ROLE_MESS,   /* holds seats */
    ROLE_CENTREPIECE,
    ROLE_COLUMN,   /* repeated in rows */
    ROLE_SCREEN,   /* juts out from opposite walls, and so parts the hall into bays */
    ROLE_WALLSIDE, /* with its last row against a wall */
} Role;

enum { PREFAB_ROW_CAPACITY = 7, PREFAB_WIDTH_LIMIT = 11 };

typedef struct {
    Role role;
    Fittings needs;
    const char *rows[PREFAB_ROW_CAPACITY]; /* of one length, up to the first NULL */
} Prefab;

extern const Prefab PREFABS[];
extern const int PREFAB_COUNT;

/* Where the middle of a prefab's last row goes, and which ways its rows and columns then run. */
typedef struct {
    Cell anchor;
    Cell right, down;
} Placing;

/* One of those that the fittings allow, or NULL if there is none. */
const Prefab *prefab_pick(Role role, Fittings fittings, Random *random);
int prefab_height(const Prefab *prefab);

/* The name of the prop for a letter, or NULL if it is not a prop's. */
const char *prefab_prop_name(char letter);

/* The mirror image in the line through `centre` that runs along `axis`. */
Placing placing_mirrored(Placing placing, Cell centre, Cell axis);

/* Draws it at all of the placings, or returns false and leaves the draft alone: if one would
 * touch something else, outgrow the window, cut floor off or put a perch out of easy shot. */
bool prefab_apply(const Prefab *prefab, Draft *draft, const Placing *placings, int count);

#endif
