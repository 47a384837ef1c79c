/* Remembers what rays met. Enemies stand still, heroes wait, and bots try the same tiles over and
 * over, so most rays have been cast before: on the last tick, or in an earlier attempt.
 *
 * Doors and props change in many ways, so nobody reports it. Whoever has many questions about a
 * world opens its cache first and closes it after; without that, nothing is remembered. */
#ifndef SIM_LEVEL_RAY_CACHE_H
#define SIM_LEVEL_RAY_CACHE_H

#include "sim/level/vision.h"

typedef struct RayCache RayCache;

/* For world_create. The caller owns the result. */
RayCache *ray_cache_create(const Room *room);
void ray_cache_destroy(RayCache *cache);

/* The cache is working memory and no part of the state, but only one thread may then use the world.
 * No door or prop may change until it is closed or opened again. */
void ray_cache_open(const World *world);
void ray_cache_close(const World *world);

typedef struct {
    Vec2 from, to;
    double from_radius, to_radius; /* of two who look at each other; zero for a shot */
} RayKey;

typedef struct {
    bool is_known; /* if not, the caller is to fill it in */
    Obstacle obstacle;
} CachedRay;

/* Whether walls and shut doors plainly stop every ray between the two points, or any that are
 * within `margin` of them. It says no if in doubt, or if the cache is closed. */
bool ray_cache_is_screened(const World *world, Vec2 from, Vec2 to, double margin);

/* The ray's place, until the next call; or NULL if the cache is closed. */
CachedRay *ray_cache_find(const World *world, const RayKey *key);

#endif
