/* The 3, 2, 1 and GO. */
#ifndef RENDER_OVERLAYS_COUNTDOWN_H
#define RENDER_OVERLAYS_COUNTDOWN_H

#include "render/scene.h"

/* The pixels that it fills: near the top, and clear of where enemies and props begin. */
Rect countdown_place(const Camera *camera, const Room *room);

/* The world's count, or else one with `held_ticks` to go. Draw it before whatever it must not hide.
 */
void countdown_draw(const Scene *scene, int held_ticks);

#endif
