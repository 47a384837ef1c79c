/* A jointed figure, drawn from the parts of one sprite; docs/reference/assets.md lists them. A
 * sprite with no parts is drawn in one piece. */
#ifndef RENDER_ACTORS_RIG_H
#define RENDER_ACTORS_RIG_H

#include "render/actors/pose.h"
#include "render/painter.h"

/* A weapon's sprite is held this far along it. */
#define GRIP_UNITS 18.0

typedef struct {
    const char *name; /* of the sprite; borrowed */
    Phrase costume;   /* a sprite whose parts are worn instead of those; or "" */
    bool is_jointed;
    /* From between the feet, in sprite units. The hip and the shoulder are the front ones. */
    Vec2 hip, neck, shoulder;
    double arm_length;
} Rig;

Rig rig_find(Canvas *canvas, const char *name);

/* As phrase("%s%c%s"), at a cost that suits a dozen calls for each figure of a crowd. */
Phrase sprite_name(const char *stem, char joiner, const char *ending);
/* The sprite of that part, from the costume if it has one. */
Phrase rig_part(Canvas *canvas, const Rig *rig, const char *part);

typedef struct {
    Rig rig;
    Pose pose;
    Vec2 feet;    /* in the room */
    Vec2 heading; /* the way that the body faces there */
    double scale; /* 0 means 1 */
    Colour tint;
    Phrase weapon;       /* a sprite, or "" */
    const char *carried; /* a sprite for the off hand, in place of its own part; or NULL */
    bool is_hatless;
    bool is_plain; /* for a crowd: it has no arms, and its parts move but do not turn */
    bool is_flash; /* drawn as light */
} Figure;

void figure_draw(const Painter *painter, const Figure *figure);

/* 1 if it is drawn as its pose has it, and -1 if mirrored. */
static inline double figure_side(const Figure *figure)
{
    return figure->heading.x < 0 ? -1 : 1;
}

/* Where a point of its pose, in sprite units from its feet, is in the room. */
Vec2 figure_point(const Figure *figure, Vec2 point);
/* Where its hands are in the room. */
Vec2 figure_hand(const Figure *figure);
Vec2 figure_off_hand(const Figure *figure);

#endif
