/* A world as a picture. It only reads the world, and has its own random numbers.
 *
 * Call view_enter when an attempt begins or the world jumps, view_tick after every world_step, and
 * view_draw for every frame. Effects run on ticks and their fractions, never on a clock: they stop
 * when the game is paused and slow down with it. */
#ifndef RENDER_VIEW_H
#define RENDER_VIEW_H

#include "render/hero_colour.h"
#include "render/painter.h"
#include "sim/world.h"

typedef struct View View;

View *view_create(void);
void view_destroy(View *view); /* Accepts NULL. */

/* Forgets all motion and effects. Borrows the world's room until the next call. */
void view_enter(View *view, const World *world);
/* Notes where everyone is, and starts the effects for `world->events`. If the world has not been
 * stepped since the last call, it only lets the effects run on by a tick. */
void view_tick(View *view, const World *world);
/* Whether the King's entrance begins on the world's tick, for its fanfare. */
bool view_king_enters(const View *view, const World *world);

/* Something of the caller's that is drawn within the room, and so hides no badge. */
typedef struct {
    void (*draw)(void *self, const Painter *painter); /* may be NULL */
    void *self;
} RoomMarks;

typedef struct {
    Rect frame;      /* the pixels to fill */
    double fraction; /* 0..1, of the way from the last tick but one to the last */
    HeroSet steered; /* by people at this screen: marked, given aim lines, kept in the frame */
    bool no_shake, no_flashes;
    bool show_sight; /* shades the floor where an enemy would see a revealed hero */
    int held_ticks;  /* until a world that stands still goes on: they are counted down */
    Actor watcher;   /* an enemy whose sight alone is to be shaded; or nobody */
    RoomMarks marks;
    RoomMarks raised_marks; /* over the figures instead, but under their badges */
} ViewDef;

void view_draw(View *view, Canvas *canvas, const World *world, const ViewDef *def);

/* The rest go by the last view_draw. The conversions leave out the shake, so that aim is steady. */

Vec2 view_to_room(const View *view, Vec2 pixel);
Vec2 view_to_pixel(const View *view, Vec2 point);
const Painter *view_painter(const View *view);
double view_tile_pixels(const View *view);
/* Where the actor was drawn, in the room. */
Vec2 view_place_of(const View *view, Actor actor);

/* These draw over the room, at points of it, in a hero's colour. */
void view_draw_mark(const View *view, Vec2 at, HeroClass hero);
void view_draw_spot(const View *view, Vec2 at, HeroClass hero);
void view_draw_cursor(const View *view, Vec2 at, HeroClass hero);
/* A dashed way through `count` points, with an arrowhead on the last. */
void view_draw_route(const View *view, const Vec2 *points, int count, HeroClass hero);
/* A see-through hero, such as one from a best run. */
void view_draw_ghost(const View *view, Vec2 at, Vec2 facing, HeroClass hero);

#endif
