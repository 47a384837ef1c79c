/* Each shape is a function that gives the distance to its outline. */
#include "base/maths.h"
#include "gfx/arc_mesh.h"
#include "gfx/canvas_internal.h"
#include "gfx/raster.h"

void canvas_rect(Canvas *canvas, Rect rect, Colour colour)
{
    const SDL_Rect place = rect_to_sdl(rect);
    if (!SDL_RectEmpty(&place) && colour_to_sdl(colour).a != 0) {
        canvas_fill_rects(canvas, &place, 1, colour);
    }
}

void canvas_gradient(Canvas *canvas, Rect rect, Colour top, Colour bottom)
{
    const SDL_Rect place = rect_to_sdl(rect);
    for (int row = 0; row < place.h; row++) {
        canvas_rect(canvas, (Rect){place.x, place.y + row, place.w, 1},
                    colour_mix(top, bottom, (row + 0.5) / place.h));
    }
}

typedef struct {
    Rect rect;
    double radius;
    double thickness; /* INFINITY fills it */
} Box;

static double box_distance(const void *shape, Vec2 point)
{
    const Box *box = shape;
    const Vec2 offset = vec2_sub(point, rect_centre(box->rect));
    const Vec2 past = {fabs(offset.x) - box->rect.w / 2 + box->radius,
                       fabs(offset.y) - box->rect.h / 2 + box->radius};
    const double to_core = past.x > 0 && past.y > 0 ? vec2_length(past) : real_max(past.x, past.y);
    const double outer = to_core - box->radius;
    return real_max(outer, -outer - box->thickness);
}

/* Each is a quarter of the smallest box that has such corners. */
static void draw_corners(Canvas *canvas, Box box, int side, Colour colour)
{
    const SDL_Rect whole = rect_to_sdl(box.rect);
    box.rect = (Rect){0, 0, 2 * side, 2 * side};
    Hash key = hash_start();
    hash_vec2(&key, vec2(box.radius, box.thickness));
    Picture *mask = raster_mask(canvas, key, (Outline){box_distance, &box, box.rect});
    for (int i = 0; i < 4; i++) {
        const int right = i % 2;
        const int lower = i / 2;
        canvas_picture_part(
            canvas, mask, (SDL_Rect){right * side, lower * side, side, side},
            (SDL_Point){whole.x + right * (whole.w - side), whole.y + lower * (whole.h - side)},
            colour);
    }
}

/* Only the corners are curved: the straight parts between them are plain rectangles. */
void canvas_frame(Canvas *canvas, Rect rect, double radius, Stroke stroke)
{
    const SDL_Rect whole = rect_to_sdl(rect);
    const Rect r = {whole.x, whole.y, whole.w, whole.h};
    const double half = floor(real_min(r.w, r.h) / 2);
    const double thickness = real_max(1, round(stroke.width));
    const bool filled = thickness >= half;
    const Box box = {r, real_clamp(radius, 0, half), filled ? INFINITY : thickness};
    const double corner = ceil(filled ? box.radius : real_max(box.radius, thickness));
    if (corner > 0) {
        draw_corners(canvas, box, (int)corner, stroke.colour);
    }
    const Vec2 straight = {r.w - 2 * corner, r.h - 2 * corner};
    const double bar = filled ? corner : thickness;
    canvas_rect(canvas, (Rect){r.x + corner, r.y, straight.x, bar}, stroke.colour);
    canvas_rect(canvas, (Rect){r.x + corner, r.y + r.h - bar, straight.x, bar}, stroke.colour);
    canvas_rect(canvas, (Rect){r.x, r.y + corner, filled ? r.w : bar, straight.y}, stroke.colour);
    if (!filled) {
        canvas_rect(canvas, (Rect){r.x + r.w - bar, r.y + corner, bar, straight.y}, stroke.colour);
    }
}

void canvas_round_rect(Canvas *canvas, Rect rect, double radius, Colour colour)
{
    canvas_frame(canvas, rect, radius, (Stroke){INFINITY, colour});
}

void canvas_panel(Canvas *canvas, Rect rect, double radius, Stroke border)
{
    const double lip = real_max(1, round(border.width));
    const Rect shadow = {rect.x - lip, rect.y - lip, rect.w + 2 * lip, rect.h + 4 * lip};
    canvas_round_rect(canvas, shadow, radius + lip, COLOUR_INK);
    canvas_round_rect(canvas, rect, radius, COLOUR_PANEL);
    canvas_frame(canvas, rect, radius, border);
}

typedef struct {
    Vec2 from, dir;
    double length;
    double from_radius, to_radius;
} Capsule;

static double capsule_distance(const void *shape, Vec2 point)
{
    const Capsule *capsule = shape;
    const double along =
        real_clamp(vec2_dot(vec2_sub(point, capsule->from), capsule->dir), 0, capsule->length);
    const double taper = (capsule->to_radius - capsule->from_radius) / capsule->length;
    return vec2_distance(point, vec2_along(capsule->from, capsule->dir, along)) -
           (capsule->from_radius + taper * along);
}

static Rect bounds_of(const Vec2 *points, int count)
{
    Vec2 low = points[0];
    Vec2 high = points[0];
    for (int i = 1; i < count; i++) {
        low = vec2(real_min(low.x, points[i].x), real_min(low.y, points[i].y));
        high = vec2(real_max(high.x, points[i].x), real_max(high.y, points[i].y));
    }
    return (Rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static void fill_capsule(Canvas *canvas, Vec2 from, Vec2 to, Stroke stroke, double from_width)
{
    const Capsule capsule = {from, vec2_towards(from, to), real_max(vec2_distance(from, to), 0.01),
                             from_width / 2, stroke.width / 2};
    const Rect bounds = rect_grow(bounds_of((Vec2[]){from, to}, 2), stroke.width / 2);
    raster_fill(canvas, (Outline){capsule_distance, &capsule, bounds}, stroke.colour);
}

void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, Stroke stroke)
{
    fill_capsule(canvas, from, to, stroke, stroke.width);
}

void canvas_streak(Canvas *canvas, Vec2 from, Vec2 to, Stroke stroke)
{
    fill_capsule(canvas, from, to, stroke, 0);
}

void canvas_dashed_line(Canvas *canvas, Vec2 from, Vec2 to, Stroke stroke, double phase)
{
    const double period = real_max(8, stroke.width * 5);
    const double length = vec2_distance(from, to);
    const Vec2 dir = vec2_towards(from, to);
    for (int i = -1; i * period < length; i++) {
        const double start = (i + phase - floor(phase)) * period;
        const double end = real_min(start + period * 0.45, length);
        if (end > 0 && start < length) {
            canvas_line(canvas, vec2_along(from, dir, real_max(start, 0)),
                        vec2_along(from, dir, end), stroke);
        }
    }
}

typedef struct {
    Vec2 corners[3];
    Vec2 outwards[3];
} Triangle;

static double triangle_distance(const void *shape, Vec2 point)
{
    const Triangle *triangle = shape;
    double distance = -INFINITY;
    for (int i = 0; i < 3; i++) {
        const Vec2 offset = vec2_sub(point, triangle->corners[i]);
        distance = real_max(distance, vec2_dot(offset, triangle->outwards[i]));
    }
    return distance;
}

void canvas_triangle(Canvas *canvas, Vec2 a, Vec2 b, Vec2 c, Colour colour)
{
    const bool clockwise = vec2_cross(vec2_sub(b, a), vec2_sub(c, a)) > 0;
    Triangle triangle = {.corners = {a, clockwise ? c : b, clockwise ? b : c}};
    for (int i = 0; i < 3; i++) {
        triangle.outwards[i] =
            vec2_perpendicular(vec2_towards(triangle.corners[i], triangle.corners[(i + 1) % 3]));
    }
    raster_fill(canvas, (Outline){triangle_distance, &triangle, bounds_of(triangle.corners, 3)},
                colour);
}

/* What lies between two radii, and within an angle either side of `middle`. */
typedef struct {
    Vec2 centre;
    double inner_radius, outer_radius;
    Vec2 middle, half_angle; /* both as (cos, sin) */
    bool closed;
} Sector;

/* How far to the right of `offset` the row next meets a circle, or INFINITY. */
static double run_to_circle(Vec2 offset, double radius)
{
    if (radius <= fabs(offset.y)) {
        return INFINITY;
    }
    const double half = sqrt(radius * radius - offset.y * offset.y);
    if (offset.x > half) {
        return INFINITY;
    }
    return (offset.x < -half ? -half : half) - offset.x;
}

static double sector_distance(const void *shape, Vec2 point)
{
    const Sector *sector = shape;
    const Vec2 offset = vec2_sub(point, sector->centre);
    const double radius = vec2_length(offset);
    const double to_mesh = real_max(radius - sector->outer_radius, sector->inner_radius - radius);
    if (to_mesh > 0.5) {
        const bool is_outside = radius > sector->outer_radius;
        return real_max(to_mesh, run_to_circle(offset, is_outside ? sector->outer_radius + 0.5
                                                                  : sector->inner_radius - 0.5));
    }
    if (sector->closed && to_mesh < -0.5) {
        return real_min(to_mesh, -real_min(run_to_circle(offset, sector->outer_radius - 0.5),
                                           run_to_circle(offset, sector->inner_radius + 0.5)));
    }
    if (sector->closed) {
        return to_mesh;
    }
    const Vec2 folded = {vec2_dot(offset, sector->middle),
                         fabs(vec2_cross(offset, sector->middle))};
    const double past_side = vec2_cross(sector->half_angle, folded);
    const bool beside = vec2_dot(folded, sector->half_angle) > 0;
    return real_max(to_mesh, beside ? past_side : copysign(radius, past_side));
}

/* Its corners, and each point of the compass that it sweeps past. */
static Rect sector_bounds(const Sector *sector)
{
    static const Vec2 COMPASS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    Vec2 points[2 * COUNT_OF(COMPASS)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(COMPASS); i++) {
        if (sector->closed || vec2_dot(COMPASS[i], sector->middle) >= sector->half_angle.x) {
            points[count++] = vec2_along(sector->centre, COMPASS[i], sector->outer_radius);
        }
    }
    for (int side = -1; side <= 1 && !sector->closed; side += 2) {
        const Vec2 dir =
            vec2_along(vec2_scale(sector->middle, sector->half_angle.x),
                       vec2_perpendicular(sector->middle), side * sector->half_angle.y);
        points[count++] = vec2_along(sector->centre, dir, real_max(sector->inner_radius, 0));
        points[count++] = vec2_along(sector->centre, dir, sector->outer_radius);
    }
    return bounds_of(points, count);
}

static void fill_sector(Canvas *canvas, Arc arc, double inner_radius, Colour colour)
{
    const Sector sector = {.centre = arc.centre,
                           .inner_radius = inner_radius,
                           .outer_radius = arc.radius,
                           .middle = vec2_from_radians(arc.start + arc.sweep / 2),
                           .half_angle = vec2_from_radians(fabs(arc.sweep) / 2),
                           .closed = fabs(arc.sweep) >= 2 * PI};
    if (arc.sweep != 0 && arc.radius > 0) {
        raster_fill(canvas, (Outline){sector_distance, &sector, sector_bounds(&sector)}, colour);
    }
}

void canvas_pie(Canvas *canvas, Arc arc, Colour colour)
{
    fill_sector(canvas, arc, -INFINITY, colour);
}

void canvas_arc(Canvas *canvas, Arc arc, Stroke stroke)
{
    if (canvas->atlas.texture != NULL && arc.sweep != 0 && arc.radius > stroke.width) {
        arc_mesh_draw(canvas, arc, stroke);
        return;
    }
    arc.radius += stroke.width / 2;
    fill_sector(canvas, arc, arc.radius - stroke.width, stroke.colour);
}

void canvas_disc(Canvas *canvas, Vec2 centre, double radius, Colour colour)
{
    canvas_pie(canvas, (Arc){centre, radius, 0, 2 * PI}, colour);
}

void canvas_ring(Canvas *canvas, Vec2 centre, double radius, Stroke stroke)
{
    canvas_arc(canvas, (Arc){centre, radius, 0, 2 * PI}, stroke);
}
