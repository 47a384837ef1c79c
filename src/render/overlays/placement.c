#include "render/overlays/placement.h"

#include "base/maths.h"

enum { RINGS = 16, HEADINGS = 16 };

Rect placement_of_figure(const Camera *camera, Vec2 at)
{
    const Vec2 corner = camera_to_pixel(camera, vec2(at.x - 0.7, at.y - 1.45));
    return (Rect){corner.x, corner.y, 1.5 * camera->tile, 2.6 * camera->tile};
}

static Rect kept_within(Rect frame, Rect rect)
{
    rect.x = round(real_max(real_min(rect.x, frame.x + frame.w - rect.w), frame.x));
    rect.y = round(real_max(real_min(rect.y, frame.y + frame.h - rect.h), frame.y));
    return rect;
}

static double area_hidden(const Camera *camera, const PlacementDef *def, Rect rect)
{
    const Vec2 centre = camera_to_room(camera, rect_centre(rect));
    const Vec2 reach = {rect.w / 2 / camera->tile + 1, rect.h / 2 / camera->tile + 2};
    double area = 0;
    for (int i = 0; i < def->figure_count; i++) {
        const Vec2 offset = vec2_sub(def->figures[i], centre);
        if (fabs(offset.x) > reach.x || fabs(offset.y) > reach.y) {
            continue;
        }
        const Rect shared = rect_overlap(rect, placement_of_figure(camera, def->figures[i]));
        area += real_max(shared.w, 0) * real_max(shared.h, 0);
    }
    return area;
}

Rect placement_find(const Camera *camera, const PlacementDef *def)
{
    const Rect frame = rect_grow(camera->frame, -camera->frame.h / 100);
    Rect best = {0};
    double least = INFINITY;
    for (int ring = 0; ring < RINGS && least > 0; ring++) {
        for (int heading = 0; heading < HEADINGS && least > 0; heading++) {
            const Vec2 centre = vec2_along(def->near, vec2_from_degrees(heading * 360.0 / HEADINGS),
                                           ring * frame.w / 2 / RINGS);
            const Rect rect = kept_within(frame, rect_around(centre, def->size.x, def->size.y));
            const double area = area_hidden(camera, def, rect);
            if (area < least) {
                least = area;
                best = rect;
            }
        }
    }
    return best;
}
