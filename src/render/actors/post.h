/* What an enemy does at its post until it is alerted. Its badge decides, so its posture tells it.
 */
#ifndef RENDER_ACTORS_POST_H
#define RENDER_ACTORS_POST_H

#include "sim/world_state.h"

typedef enum {
    PASTIME_NONE, /* it never reacts, or begins as a statue */
    PASTIME_READY,
    PASTIME_WATCH,
    PASTIME_PATROL,
    /* From here on it is off its feet, on something that stays when it leaves. */
    PASTIME_DICE,
    PASTIME_EAT,
    PASTIME_READ,
    PASTIME_SLEEP,
} Pastime;

typedef struct {
    Pastime pastime;
    Vec2 heading;     /* while it is off its feet */
    Vec2 bed;         /* its middle, which is near the post but clear of the walls */
    bool lies_across; /* a bed runs east to west; without room for that, north to south */
} Post;

/* It depends on the room alone. */
Post post_plan(const World *world, int index);

static inline bool post_is_furnished(const Post *post)
{
    return post->pastime >= PASTIME_DICE;
}

#endif
