/* What lies round a room, without end: yards, roofs, the night sky or rock. Any part of it follows
 * from its place alone, so it can be painted a piece at a time, for a frame of any shape. */
#ifndef RENDER_LEVEL_OUTSIDE_H
#define RENDER_LEVEL_OUTSIDE_H

#include "render/painter.h"
#include "render/theme.h"

enum { BELT_LARGE_PIECES = 6, BELT_SMALL_PIECES = 3 };

/* Ground, and what stands on it. Every name here is that of a sprite outside_<name>. */
typedef struct {
    const char *ground;                   /* a pattern of 4 x 4 tiles */
    double crowding;                      /* the share of its plots that hold a large piece */
    const char *large[BELT_LARGE_PIECES]; /* about 3 tiles each way, anchored at the foot */
    const char *small[BELT_SMALL_PIECES]; /* about 1 tile */
} Belt;

typedef struct {
    const Belt *north, *south;
    const char *border;    /* between them, 4 x 6 tiles and repeated sideways; NULL for none */
    const char *tower;     /* stands along the border */
    double level;          /* where the border begins, as a share of the room's height */
    const char *wall_foot; /* lies along the foot of the room's outer wall */
    int wall_rows;         /* how far down that wall is seen; 0 below ground */
    bool has_moon;
} Outside;

extern const Outside OUTSIDES[OUTSIDE_KIND_COUNT];

/* Covers the painter's whole frame, whose edges must be those of tiles. The room goes on top. */
void outside_paint(const Outside *outside, const Room *room, const Painter *painter);
/* The light at a point that is not in the room: dim, and dimmer under its walls. */
Colour outside_light_at(const Room *room, Vec2 point);

#endif
