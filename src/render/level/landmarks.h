/* Which landmarks a room has, and where. They follow from its title, theme and layout, and take no
 * part in play: each is on a wall or flat on the floor, and is painted under all that moves. */
#ifndef RENDER_LEVEL_LANDMARKS_H
#define RENDER_LEVEL_LANDMARKS_H

#include "render/level/landmark_kinds.h"
#include "render/painter.h"
#include "render/theme.h"

enum { LANDMARK_CAPACITY = 4 };

typedef struct {
    const LandmarkKind *kind;
    Rect tiles;
} Landmark;

typedef struct {
    Landmark items[LANDMARK_CAPACITY];
    int count; /* 0 only in a room too small for any */
} Landmarks;

/* Those on the floor keep off `carpet`. */
Landmarks landmarks_plan(const Room *room, const Theme *theme, Rect carpet);
/* Whether one takes up the tile that holds `point`. */
bool landmarks_cover(const Landmarks *landmarks, Vec2 point);
/* Where its sprite's (0, 0) goes. */
Vec2 landmark_anchor(const Landmark *landmark);

/* These lie under the room's light. */
void landmarks_paint_flat(const Landmarks *landmarks, const Painter *painter);
/* These rise above a wall's top, and are lit by themselves. */
void landmarks_paint_standing(const Landmarks *landmarks, const Painter *painter);

#endif
