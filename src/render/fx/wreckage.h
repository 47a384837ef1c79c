/* What flies from doors, furniture, kegs, pillars and a fallen boss, and then lies on the floor. It
 * is worked out from the world on every frame, so it is right after any rewind, leap or correction.
 */
#ifndef RENDER_FX_WRECKAGE_H
#define RENDER_FX_WRECKAGE_H

#include "render/fx/knocks.h"
#include "render/scene.h"

typedef enum {
    WRECKAGE_FLOOR, /* what has landed, and the shadows of the rest */
    WRECKAGE_AIR,
} WreckageLayer;

/* Of all props and bosses. */
void wreckage_draw(const Scene *scene, const Knocks *dents, WreckageLayer layer);
void wreckage_draw_of_door(const Scene *scene, const Knock *burst, WreckageLayer layer);

/* Ticks since the knock. */
static inline double knock_age(const Scene *scene, const Knock *knock)
{
    return knock->tick != 0 ? real_max(scene_since(scene, knock->tick), 0) : INFINITY;
}

/* Whatever lies on the floor is dimmed so, not to be taken for something in play. */
static inline Colour wreckage_tint(const Scene *scene)
{
    return colour_mix(scene->theme->ambient, COLOUR_WHITE, 0.45);
}

#endif
