/* The cues that make a fight readable: badges, wind-ups, aim and cooldowns, the countdown, and who
 * killed whom. All of it is read from the world's state, so it is right after a seek or a late
 * join. */
#ifndef RENDER_OVERLAYS_TELEGRAPHS_H
#define RENDER_OVERLAYS_TELEGRAPHS_H

#include "render/scene.h"

void telegraphs_draw_ground(const Scene *scene);
void telegraphs_draw_above(const Scene *scene);

#endif
