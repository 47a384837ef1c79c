/* A landing's gates: the mat, the sprite gate_<look> or gate_<look>_shut on the wall east of it,
 * and a placard beyond that. */
#ifndef RENDER_LEVEL_GATES_H
#define RENDER_LEVEL_GATES_H

#include "render/scene.h"

void gates_draw_ground(const Scene *scene);
/* The placards, and the poll's countdown. */
void gates_draw_above(const Scene *scene);

#endif
