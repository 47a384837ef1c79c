#include "sim/room.h"

#include <stdlib.h>

void room_destroy(Room *room)
{
    if (room != NULL) {
        free(room->tiles);
        free(room->enemies);
        free(room->props);
        free(room);
    }
}

Vec2 room_confine(const Room *room, Vec2 point, double margin)
{
    return vec2(real_clamp(point.x, margin, room->width - margin),
                real_clamp(point.y, margin, room->height - margin));
}
