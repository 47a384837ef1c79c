/* The party's plan, drawn on the room. Each ping has its hero's emblem as well as the colour. */
#ifndef RENDER_OVERLAYS_PINGS_H
#define RENDER_OVERLAYS_PINGS_H

#include "render/scene.h"

void ping_draw_emblem(const Painter *painter, Vec2 at, HeroClass hero, double scale);
/* A marked enemy has a ring under it, shared out among `heroes`, and their emblems in front. */
void ping_draw_target_ring(const Painter *painter, Vec2 at, HeroSet heroes);
void ping_draw_target_emblems(const Painter *painter, Vec2 at, HeroSet heroes);
void ping_draw_spot(const Painter *painter, Vec2 at, HeroClass hero);
void ping_draw_route(const Painter *painter, const Vec2 *points, int count, HeroClass hero);

/* The world's own pings: what lies on the floor, and what goes over the characters. */
void pings_draw_ground(const Scene *scene);
void pings_draw_above(const Scene *scene);

#endif
