/* The party's plan, drawn on the room. Each mark has its hero's emblem as well as the colour. */
#ifndef RENDER_OVERLAYS_PINGS_H
#define RENDER_OVERLAYS_PINGS_H

#include "render/scene.h"

void mark_draw_emblem(const Easel *easel, Vec2 at, HeroClass hero, double scale);
/* A marked enemy has a ring under it, shared out among `heroes`, and their emblems in front. */
void mark_draw_target_ring(const Easel *easel, Vec2 at, HeroSet heroes);
void mark_draw_target_emblems(const Easel *easel, Vec2 at, HeroSet heroes);
void mark_draw_spot(const Easel *easel, Vec2 at, HeroClass hero);
void mark_draw_route(const Easel *easel, const Vec2 *points, int count, HeroClass hero);

/* The world's own marks: what lies on the floor, and what goes over the figures. */
void marks_draw_ground(const Scene *scene);
void marks_draw_above(const Scene *scene);

#endif
