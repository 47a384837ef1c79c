/* The canvas seen through a camera at one moment: here, positions and lengths are in tiles. */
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
} Easel;

/* A number in 0..1 that looks random but depends only on the arguments. */
double noise_at(int a, int b, int salt);

Vec2 easel_pixel(const Easel *easel, Vec2 point);
/* Whether anything within `reach` of the point can be on screen. */
bool easel_shows(const Easel *easel, Vec2 point, double reach);
/* Swings between -1 and 1 so many times a second. */
double easel_wave(const Easel *easel, double hertz, double phase);

/* `draw.scale` is relative to the sprite's natural size, and 0 means 1. */
void easel_sprite(const Easel *easel, SpriteDraw draw);
/* Draws only the part of a sprite that lies in `rect`. */
void easel_fill(const Easel *easel, Rect rect, SpriteDraw pattern);
void easel_rect(const Easel *easel, Rect rect, Colour colour);
void easel_line(const Easel *easel, Vec2 from, Vec2 to, Stroke stroke);
void easel_dashes(const Easel *easel, Vec2 from, Vec2 to, Stroke stroke);
void easel_streak(const Easel *easel, Vec2 from, Vec2 to, Stroke stroke);
void easel_disc(const Easel *easel, Vec2 centre, double radius, Colour colour);
void easel_ring(const Easel *easel, Vec2 centre, double radius, Stroke stroke);
void easel_arc(const Easel *easel, Arc arc, Stroke stroke);
void easel_pie(const Easel *easel, Arc arc, Colour colour);
void easel_glow(const Easel *easel, Vec2 centre, double radius, Colour colour);
void easel_text(const Easel *easel, const char *text, Vec2 at, TextStyle style);
/* A ring, dark but for `fraction` of it, clockwise from the top. */
void easel_gauge(const Easel *easel, Vec2 centre, double radius, double fraction, Colour colour);

static inline double radians_of(Vec2 direction)
{
    return atan2(direction.y, direction.x);
}

static inline Vec2 raised(Vec2 point, double height)
{
    return vec2(point.x, point.y - height);
}

#endif
