#include "render/painter.h"

#include "base/maths.h"
#include "base/random.h"

double noise_at(int a, int b, int salt)
{
    Random random = {(uint64_t)a * 73856093 + (uint64_t)b * 19349663 + (uint64_t)salt * 83492791};
    return random_real(&random, 0, 1);
}

Vec2 paint_pixel(const Painter *painter, Vec2 point)
{
    return camera_to_pixel(&painter->camera, point);
}

bool paint_shows(const Painter *painter, Vec2 point, double reach)
{
    return rect_holds(rect_grow(painter->camera.frame, reach * painter->camera.tile),
                      paint_pixel(painter, point));
}

double paint_wave(const Painter *painter, double hertz, double phase)
{
    return sin(2 * PI * (painter->seconds * hertz + phase));
}

static Stroke in_pixels(const Painter *painter, Stroke stroke)
{
    return (Stroke){real_max(1, stroke.width * painter->camera.tile), stroke.colour};
}

static Arc arc_in_pixels(const Painter *painter, Arc arc)
{
    return (Arc){paint_pixel(painter, arc.centre), arc.radius * painter->camera.tile, arc.start,
                 arc.sweep};
}

void paint_sprite(const Painter *painter, SpriteDraw draw)
{
    draw.at = paint_pixel(painter, draw.at);
    draw.scale = (draw.scale != 0 ? draw.scale : 1) * painter->camera.tile / SPRITE_UNITS;
    canvas_sprite(painter->canvas, draw);
}

static Rect rect_in_pixels(const Painter *painter, Rect rect)
{
    const Vec2 corner = paint_pixel(painter, vec2(rect.x, rect.y));
    return (Rect){corner.x, corner.y, rect.w * painter->camera.tile, rect.h * painter->camera.tile};
}

void paint_fill(const Painter *painter, Rect rect, SpriteDraw pattern)
{
    const Rect shown = rect_overlap(rect_in_pixels(painter, rect), painter->camera.frame);
    if (shown.w >= 1 && shown.h >= 1) {
        canvas_clip(painter->canvas, shown);
        paint_sprite(painter, pattern);
        canvas_clip(painter->canvas, painter->camera.frame);
    }
}

void paint_rect(const Painter *painter, Rect rect, Colour colour)
{
    canvas_rect(painter->canvas, rect_in_pixels(painter, rect), colour);
}

void paint_line(const Painter *painter, Vec2 from, Vec2 to, Stroke stroke)
{
    canvas_line(painter->canvas, paint_pixel(painter, from), paint_pixel(painter, to),
                in_pixels(painter, stroke));
}

void paint_dashes(const Painter *painter, Vec2 from, Vec2 to, Stroke stroke)
{
    canvas_dashed_line(painter->canvas, paint_pixel(painter, from), paint_pixel(painter, to),
                       in_pixels(painter, stroke), painter->seconds * 2);
}

void paint_streak(const Painter *painter, Vec2 from, Vec2 to, Stroke stroke)
{
    canvas_streak(painter->canvas, paint_pixel(painter, from), paint_pixel(painter, to),
                  in_pixels(painter, stroke));
}

void paint_disc(const Painter *painter, Vec2 centre, double radius, Colour colour)
{
    paint_pie(painter, (Arc){centre, radius, 0, 2 * PI}, colour);
}

void paint_ring(const Painter *painter, Vec2 centre, double radius, Stroke stroke)
{
    paint_arc(painter, (Arc){centre, radius, 0, 2 * PI}, stroke);
}

void paint_arc(const Painter *painter, Arc arc, Stroke stroke)
{
    canvas_arc(painter->canvas, arc_in_pixels(painter, arc), in_pixels(painter, stroke));
}

void paint_pie(const Painter *painter, Arc arc, Colour colour)
{
    canvas_pie(painter->canvas, arc_in_pixels(painter, arc), colour);
}

void paint_glow(const Painter *painter, Vec2 centre, double radius, Colour colour)
{
    canvas_glow(painter->canvas, paint_pixel(painter, centre), radius * painter->camera.tile,
                colour);
}

void paint_text(const Painter *painter, const char *text, Vec2 at, TextStyle style)
{
    style.size *= painter->camera.tile;
    canvas_text(painter->canvas, text, paint_pixel(painter, at), style);
}

void paint_gauge(const Painter *painter, Vec2 centre, double radius, double fraction, Colour colour)
{
    paint_ring(painter, centre, radius, (Stroke){0.17, COLOUR_INK});
    paint_arc(painter, (Arc){centre, radius, -PI / 2, 2 * PI * real_clamp(fraction, 0, 1)},
              (Stroke){0.1, colour});
}
