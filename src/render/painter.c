#include "render/painter.h"

#include "base/maths.h"
#include "base/random.h"

double noise_at(int a, int b, int salt)
{
    Random random = {(uint64_t)a * 73856093 + (uint64_t)b * 19349663 + (uint64_t)salt * 83492791};
    return random_real(&random, 0, 1);
}

Vec2 easel_pixel(const Easel *easel, Vec2 point)
{
    return camera_to_pixel(&easel->camera, point);
}

bool easel_shows(const Easel *easel, Vec2 point, double reach)
{
    return rect_holds(rect_grow(easel->camera.frame, reach * easel->camera.tile),
                      easel_pixel(easel, point));
}

double easel_wave(const Easel *easel, double hertz, double phase)
{
    return sin(2 * PI * (easel->seconds * hertz + phase));
}

static Stroke in_pixels(const Easel *easel, Stroke stroke)
{
    return (Stroke){real_max(1, stroke.width * easel->camera.tile), stroke.colour};
}

static Arc arc_in_pixels(const Easel *easel, Arc arc)
{
    return (Arc){easel_pixel(easel, arc.centre), arc.radius * easel->camera.tile, arc.start,
                 arc.sweep};
}

void easel_sprite(const Easel *easel, SpriteDraw draw)
{
    draw.at = easel_pixel(easel, draw.at);
    draw.scale = (draw.scale != 0 ? draw.scale : 1) * easel->camera.tile / SPRITE_UNITS;
    canvas_sprite(easel->canvas, draw);
}

static Rect rect_in_pixels(const Easel *easel, Rect rect)
{
    const Vec2 corner = easel_pixel(easel, vec2(rect.x, rect.y));
    return (Rect){corner.x, corner.y, rect.w * easel->camera.tile, rect.h * easel->camera.tile};
}

void easel_fill(const Easel *easel, Rect rect, SpriteDraw pattern)
{
    const Rect shown = rect_overlap(rect_in_pixels(easel, rect), easel->camera.frame);
    if (shown.w >= 1 && shown.h >= 1) {
        canvas_clip(easel->canvas, shown);
        easel_sprite(easel, pattern);
        canvas_clip(easel->canvas, easel->camera.frame);
    }
}

void easel_rect(const Easel *easel, Rect rect, Colour colour)
{
    canvas_rect(easel->canvas, rect_in_pixels(easel, rect), colour);
}

void easel_line(const Easel *easel, Vec2 from, Vec2 to, Stroke stroke)
{
    canvas_line(easel->canvas, easel_pixel(easel, from), easel_pixel(easel, to),
                in_pixels(easel, stroke));
}

void easel_dashes(const Easel *easel, Vec2 from, Vec2 to, Stroke stroke)
{
    canvas_dashed_line(easel->canvas, easel_pixel(easel, from), easel_pixel(easel, to),
                       in_pixels(easel, stroke), easel->seconds * 2);
}

void easel_streak(const Easel *easel, Vec2 from, Vec2 to, Stroke stroke)
{
    canvas_streak(easel->canvas, easel_pixel(easel, from), easel_pixel(easel, to),
                  in_pixels(easel, stroke));
}

void easel_disc(const Easel *easel, Vec2 centre, double radius, Colour colour)
{
    easel_pie(easel, (Arc){centre, radius, 0, 2 * PI}, colour);
}

void easel_ring(const Easel *easel, Vec2 centre, double radius, Stroke stroke)
{
    easel_arc(easel, (Arc){centre, radius, 0, 2 * PI}, stroke);
}

void easel_arc(const Easel *easel, Arc arc, Stroke stroke)
{
    canvas_arc(easel->canvas, arc_in_pixels(easel, arc), in_pixels(easel, stroke));
}

void easel_pie(const Easel *easel, Arc arc, Colour colour)
{
    canvas_pie(easel->canvas, arc_in_pixels(easel, arc), colour);
}

void easel_glow(const Easel *easel, Vec2 centre, double radius, Colour colour)
{
    canvas_glow(easel->canvas, easel_pixel(easel, centre), radius * easel->camera.tile, colour);
}

void easel_text(const Easel *easel, const char *text, Vec2 at, TextStyle style)
{
    style.size *= easel->camera.tile;
    canvas_text(easel->canvas, text, easel_pixel(easel, at), style);
}

void easel_gauge(const Easel *easel, Vec2 centre, double radius, double fraction, Colour colour)
{
    easel_ring(easel, centre, radius, (Stroke){0.17, COLOUR_INK});
    easel_arc(easel, (Arc){centre, radius, -PI / 2, 2 * PI * real_clamp(fraction, 0, 1)},
              (Stroke){0.1, colour});
}
