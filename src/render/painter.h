/* Draws on a canvas through a camera, in world coordinates: positions and lengths are in tiles. */
#ifndef RENDER_PAINTER_H
#define RENDER_PAINTER_H

#include "base/text.h"
#include "render/camera.h"

/* A sprite that stands in a room is drawn with this many SVG units to a tile. */
#define SPRITE_UNITS 64.0

typedef struct {
    Canvas *canvas;
    Camera camera;
    double seconds; /* drives whatever flickers, bobs or marches */
} Painter;

/* A number in 0..1 that looks random but depends only on the arguments. */
double noise_at(int a, int b, int salt);

Vec2 paint_pixel(const Painter *painter, Vec2 point);
/* Whether anything within `reach` of the point can be on screen. */
bool paint_shows(const Painter *painter, Vec2 point, double reach);
/* Swings between -1 and 1 so many times a second. */
double paint_wave(const Painter *painter, double hertz, double phase);

/* `draw.scale` is relative to the sprite's natural size, and 0 means 1. */
void paint_sprite(const Painter *painter, SpriteDraw draw);
/* Draws only the part of a sprite that lies in `rect`. */
void paint_fill(const Painter *painter, Rect rect, SpriteDraw pattern);
void paint_rect(const Painter *painter, Rect rect, Colour colour);
void paint_line(const Painter *painter, Vec2 from, Vec2 to, Stroke stroke);
void paint_dashes(const Painter *painter, Vec2 from, Vec2 to, Stroke stroke);
void paint_streak(const Painter *painter, Vec2 from, Vec2 to, Stroke stroke);
void paint_disc(const Painter *painter, Vec2 centre, double radius, Colour colour);
void paint_ring(const Painter *painter, Vec2 centre, double radius, Stroke stroke);
void paint_arc(const Painter *painter, Arc arc, Stroke stroke);
void paint_pie(const Painter *painter, Arc arc, Colour colour);
void paint_glow(const Painter *painter, Vec2 centre, double radius, Colour colour);
void paint_text(const Painter *painter, const char *text, Vec2 at, TextStyle style);
/* A ring, dark but for `fraction` of it, clockwise from the top. */
void paint_gauge(const Painter *painter, Vec2 centre, double radius, double fraction,
                 Colour colour);

static inline double radians_of(Vec2 direction)
{
    return atan2(direction.y, direction.x);
}

static inline Vec2 raised(Vec2 point, double height)
{
    return vec2(point.x, point.y - height);
}

#endif
