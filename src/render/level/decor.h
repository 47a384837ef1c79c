/* Where a room's carpet, landmarks, torches and hangings go, and the light that they give. Rooms
 * do not say: it follows from the layout, so that every room, hand-made or generated, is dressed.
 */
#ifndef RENDER_LEVEL_DECOR_H
#define RENDER_LEVEL_DECOR_H

#include "render/level/landmarks.h"
#include "render/level/walls.h"

typedef enum {
    FIXTURE_HANGING,
    FIXTURE_WINDOW, /* a hanging that lets in moonlight */
    FIXTURE_TORCH,
    FIXTURE_LAMP, /* a landmark's light, with nothing to draw */
} FixtureKind;

typedef struct {
    FixtureKind kind;
    const char *hanging; /* which of the theme's; NULL for a torch or a lamp */
    Vec2 at;
    Vec2 foot; /* the floor in front of it, where its light spreads from */
} Fixture;

typedef struct {
    const Room *room;
    const Theme *theme;
    Rect carpet; /* empty for none */
    Landmarks landmarks;
    Fixture *fixtures;
    int count, capacity;
    int hanging_count; /* among them */
} Decor;

/* Borrows `room`. */
Decor decor_plan(const Room *room);
void decor_free(Decor *decor);

/* Fills a grid with the light at the centres of its cells, which divide `area`. */
void decor_light(const Decor *decor, Rect area, Colour *grid, int columns, int rows);

#endif
