/* One sentence on a room's key idea, which gives no orders away. */
#ifndef UI_NUDGE_H
#define UI_NUDGE_H

#include "sim/world.h"

enum { NUDGE_MARK_CAPACITY = 16 };

typedef struct {
    char text[ROOM_HINT_SIZE];
    int mark_count;
    Actor marks[NUDGE_MARK_CAPACITY]; /* the enemies and props that it means */
} Nudge;

/* From the world as a plan that cleared it has left it. */
Nudge nudge_from(const World *cleared);

#endif
