#include "render/camera.h"

#include "base/maths.h"

/* Room is left above for the back wall's height, and for the badges of those who stand at it. */
#define MARGIN_TOP 0.8
#define MARGIN_BOTTOM 0.45
#define MARGIN_SIDE 0.2

/* How many rows of tiles the frame's height holds, or a tall frame's width would at 16:9. */
#define CLOSEST_ROWS 9.5
#define FOLLOWING_ROWS 17.0
#define WHOLE_ROOM_ROWS 28.0
#define FARTHEST_ROWS 48.0

/* Each zoom means new pictures of everything, so a following camera keeps to a few. */
#define ZOOM_STEP 1.3

static double fitting_tile(Rect frame, Rect area)
{
    return real_min(frame.w / area.w, frame.h / area.h);
}

static double choose_tile(Rect frame, Rect room, Rect interest)
{
    const double whole = fitting_tile(frame, room);
    const double height = real_min(frame.h, frame.w * 9 / 16);
    if (whole >= height / WHOLE_ROOM_ROWS) {
        return real_min(whole, frame.h / CLOSEST_ROWS);
    }
    const double wanted = fitting_tile(frame, rect_grow(interest, 3));
    double tile = height / FOLLOWING_ROWS;
    while (tile > wanted && tile / ZOOM_STEP >= height / FARTHEST_ROWS) {
        tile /= ZOOM_STEP;
    }
    return real_max(tile, whole);
}

static double choose_middle(double wanted, double start, double length, double shown)
{
    return shown >= length ? start + length / 2
                           : real_clamp(wanted, start + shown / 2, start + length - shown / 2);
}

Camera camera_frame(Rect frame, Vec2 size, Rect interest)
{
    const Rect room = {-MARGIN_SIDE, -MARGIN_TOP, size.x + 2 * MARGIN_SIDE,
                       size.y + MARGIN_TOP + MARGIN_BOTTOM};
    const double tile = real_max(1, floor(choose_tile(frame, room, interest)));
    const Vec2 wanted = rect_centre(interest);
    const Vec2 middle = {choose_middle(wanted.x, room.x, room.w, frame.w / tile),
                         choose_middle(wanted.y, room.y, room.h, frame.h / tile)};
    const Vec2 origin = vec2_along(rect_centre(frame), middle, -tile);
    return (Camera){frame, {round(origin.x), round(origin.y)}, tile};
}

Vec2 camera_to_pixel(const Camera *camera, Vec2 point)
{
    return vec2_along(camera->origin, point, camera->tile);
}

Vec2 camera_to_room(const Camera *camera, Vec2 pixel)
{
    return vec2_scale(vec2_sub(pixel, camera->origin), 1 / camera->tile);
}

Rect camera_visible(const Camera *camera)
{
    const Vec2 corner = camera_to_room(camera, vec2(camera->frame.x, camera->frame.y));
    return (Rect){corner.x, corner.y, camera->frame.w / camera->tile,
                  camera->frame.h / camera->tile};
}
