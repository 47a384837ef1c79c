/* Finds room on the screen for a card or a sign, where it hides nobody. */
#ifndef RENDER_OVERLAYS_PLACEMENT_H
#define RENDER_OVERLAYS_PLACEMENT_H

#include "render/camera.h"

typedef struct {
    Vec2 size, near; /* in pixels */
    const Vec2
        *figures; /* points of the room to keep clear of, with a badge above and a number below */
    int figure_count;
} PlacementDef;

/* The pixels that a figure takes up, with its badge and number. */
Rect placement_of_figure(const Camera *camera, Vec2 at);

/* Within the camera's frame, the nearest place that hides no figure, or else the one that hides the
 * least. */
Rect placement_find(const Camera *camera, const PlacementDef *def);

#endif
