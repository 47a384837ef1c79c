/* Where a room lies on the screen. */
#ifndef RENDER_CAMERA_H
#define RENDER_CAMERA_H

#include "gfx/canvas.h"

typedef struct {
    Rect frame;  /* the pixels that the room is shown in */
    Vec2 origin; /* the pixel of the room's (0, 0); whole */
    double tile; /* pixels to a tile; whole, so that tiles meet without seams */
} Camera;

/* Shows all of a room of `size` tiles if that leaves the characters legible. Otherwise it shows as
 * much of `interest` (in tiles) as it can, and as little as it can of what is outside the room. */
Camera camera_frame(Rect frame, Vec2 size, Rect interest);

Vec2 camera_to_pixel(const Camera *camera, Vec2 point);
Vec2 camera_to_room(const Camera *camera, Vec2 pixel);
/* The part of the room that is in the frame, in tiles. */
Rect camera_visible(const Camera *camera);

#endif
